"""The one layout of every screen that has a table on it. `stage.css` and `stage.js` fit it to the window."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook_widgets.ui.markup import Markup, tag


def stage(
    table: Markup,
    *,
    narrow: bool,
    heading: Any,
    words: Any = None,
    prompt: Any = None,
    actions: Any = None,
    log: Any = None,
    more: Any = None,
    key: object = None,
) -> Markup:
    """`prompt` (what to do, the choices, the feedback) and `actions` (a few buttons) are always in view.

    `words` scroll when room is short, and go back to their start when `key` changes. `log` and `more` (rarely used
    controls) have what is left; on a phone they are in a drawer, with the `heading`.
    """
    drawer = tag(
        "div",
        tag("div", log, class_="record", tabindex=0, role="group", aria_label="What has happened"),
        tag("div", more, class_="more"),
        class_="drawer",
    )
    side = tag(
        "div",
        tag("div", heading, class_="heading"),
        tag("div", words, class_="words", data_key=key, tabindex=0 if words else None),
        tag("div", prompt, class_="prompt", tabindex=0, role="group", aria_label="What to do"),
        tag("div", actions, class_="actions row"),
        drawer,
        class_="side",
    )
    return tag("div", table, side, class_="stage", data_shape="narrow" if narrow else "wide")


def phase_bar(labels: Sequence[str], now: int | None) -> Markup:
    """Where in the round we are, and the controls that the browser answers by itself."""
    strip = (tag("li", label, aria_current="step" if n == now else None) for n, label in enumerate(labels))
    return tag(
        "div",
        tag("ol", strip, class_="phases", aria_label="Phases"),
        tag("button", "−", type="button", data_view="out", aria_label="Zoom out"),
        tag("button", "+", type="button", data_view="in", aria_label="Zoom in"),
        tag("button", "Log, more", type="button", data_view="drawer"),
        class_="phase-bar",
    )
