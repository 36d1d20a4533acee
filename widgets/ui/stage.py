"""The one layout of every screen that has a table on it. `stage.css` and `stage.js` fit it to the window."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook_widgets.ui.markup import Markup, join, tag

ABOVE = '<div class="above">'


def stage(
    table: Markup,
    *,
    narrow: bool,
    heading: Any,
    words: Any = None,
    prompt: Any = None,
    actions: Any = None,
    log: Any = None,
    log_label: str = "What has happened",
    more: Any = None,
    key: object = None,
    form: bool = False,
) -> Markup:
    """`prompt` (what to do, the choices, the feedback) and `actions` (a few buttons) are always in view.

    `words` scroll when room is short, and go back to their start when `key` changes. `log` and `more` (rarely used
    controls) have what is left; on a phone they are in a drawer, with the `heading`. With `form`, the words are a
    form, and have the most room.
    """
    drawer = tag(
        "div",
        tag("div", log, class_="record", tabindex=0, role="group", aria_label=log_label),
        tag("div", more, class_="more"),
        class_="drawer",
    )
    side = tag(
        "div",
        tag("div", class_="above"),
        tag("div", heading, class_="heading"),
        tag("div", words, class_="words", data_key=key, tabindex=0 if words else None),
        tag("div", prompt, class_="prompt", tabindex=0, role="group", aria_label="What to do"),
        tag("div", actions, class_="actions row"),
        drawer,
        class_="side",
    )
    return tag("div", table, side, class_="stage form" if form else "stage", data_shape="narrow" if narrow else "wide")


def above(notices: Markup, screen: Markup) -> Markup:
    """Notices, then a screen. A stage takes them in beside its table, which so keeps its room."""
    before, found, after = str(screen).partition(ABOVE)
    return Markup(f"{before}{found}{notices}{after}") if found else join(notices, screen)


def phase_bar(labels: Sequence[str], now: int | None, drawer: str = "Log, more") -> Markup:
    """Where in the round we are, and the controls that the browser answers by itself."""
    strip = (tag("li", label, aria_current="step" if n == now else None) for n, label in enumerate(labels))
    return tag(
        "div",
        tag("ol", strip, class_="phases", aria_label="Phases"),
        tag("button", "−", type="button", data_view="out", aria_label="Zoom out"),
        tag("button", "+", type="button", data_view="in", aria_label="Zoom in"),
        tag("button", drawer, type="button", data_view="drawer"),
        class_="phase-bar",
    )
