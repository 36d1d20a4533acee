"""HTML and SVG, built so that any plain string stays text."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

__all__ = ["Markup", "at", "button", "join", "link", "note", "prose", "svg", "table", "tag", "text"]

VOID = ("br", "img", "input", "meta", "link", "hr")
PLAIN = frozenset((str, int, float, bool, type(None)))


def join(*children: Any) -> Markup:
    """Children in a row. Iterables are flattened, None and False are dropped, plain strings are escaped."""
    return _trusted(_joined(children))


def _joined(children: Iterable[Any]) -> str:
    pieces: list[str] = []
    for child in children:
        if isinstance(child, Markup):
            pieces.append(child)
        elif child is None or child is False:
            continue
        elif isinstance(child, str) or not isinstance(child, Iterable):
            pieces.append(escape(child))
        else:
            pieces.append(_joined(child))
    return "".join(pieces)


def _trusted(html: str) -> Markup:
    """`Markup(html)` without its checks, as a table is thousands of these."""
    return str.__new__(Markup, html)


def tag(name: str, /, *children: Any, **attributes: Any) -> Markup:
    """An element. Write `class_` for `class` and `stroke_width` for `stroke-width`.

    An element whose `data_key` changes is replaced rather than updated, which restarts its CSS animation.

    >>> tag("b", "Al & Bo", class_="name")
    Markup('<b class="name">Al &amp; Bo</b>')
    """
    written = "".join(
        [_attribute(key, value if type(value) in PLAIN else _plain(value)) for key, value in attributes.items()]
    )
    return _trusted(f"<{name}{written}>" if name in VOID else f"<{name}{written}>{_joined(children)}</{name}>")


def _plain(value: Any) -> str | float:
    return float(value) if isinstance(value, float) else f"{value}"


@lru_cache(maxsize=20_000, typed=True)
def _attribute(key: str, value: str | float | None) -> str:
    if value is None or value is False:
        return ""
    # Adding zero turns -0.0 into 0.0, which the cache takes for the same value.
    words = "" if value is True else round(value, 2) + 0.0 if isinstance(value, float) else escape(value)
    return f' {key.rstrip("_").replace("_", "-")}="{words}"'


def svg(width: float, height: float, label: str, *children: Any, **attributes: Any) -> Markup:
    """A picture that scales to its column."""
    attributes = {"class_": "picture", **attributes}
    return tag("svg", *children, viewBox=f"0 0 {width:g} {height:g}", role="group", aria_label=label, **attributes)


def at(x: float, y: float, scale: float = 1) -> str:
    """An SVG `transform`."""
    return f"translate({x:g} {y:g}) scale({scale:g})"


def text(x: float, y: float, words: Any, size: float = 14, fill: str = "#fff", **attributes: Any) -> Markup:
    """SVG text, centred on a point unless `text_anchor` says otherwise."""
    attributes = {"text_anchor": "middle", "dominant_baseline": "central", **attributes}
    return tag("text", words, x=x, y=y, font_size=size, fill=fill, **attributes)


def button(label: Any, act: str, style: str = "", enabled: bool = True, **attributes: Any) -> Markup:
    """A button that calls its panel's `on_<first word of act>` with the rest. Styles: main, quiet, on."""
    return tag("button", label, type="button", class_=style or None, data_act=act, disabled=not enabled, **attributes)


def link(label: Any, href: str, style: str = "") -> Markup:
    return tag("a", label, href=href, class_=style or None)


def note(*children: Any, tone: str = "") -> Markup:
    """A boxed remark. Tones: good, bad, hint, or none."""
    return tag("div", *children, class_=f"note {tone}".strip(), role="status")


def prose(words: str) -> Markup:
    """Our own text as paragraphs, with `**bold**`."""
    paragraphs = (re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", str(escape(part))) for part in words.split("\n\n"))
    return join(tag("p", Markup(paragraph)) for paragraph in paragraphs if paragraph.strip())


def table(headings: Iterable[Any], rows: Iterable[Iterable[Any]]) -> Markup:
    head = tag("thead", tag("tr", (tag("th", heading) for heading in headings)))
    body = tag("tbody", (tag("tr", (tag("td", cell) for cell in row)) for row in rows))
    return tag("div", tag("table", head, body), class_="scrolls")
