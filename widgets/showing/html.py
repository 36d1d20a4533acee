"""The pieces of a card. They take their colours from the page, and read well with every style removed, as on GitHub."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from rulebook.core.events import listed
from rulebook_widgets.ui.markup import Markup, join, tag

ACCENT, RED = "#e8590c", "#d93a3a"
LEFT = "text-align:left"
MOST_ROWS = 200
ROWS_UNSCROLLED = 24


def card(title: Any, *children: Any, colour: str = ACCENT) -> Markup:
    style = f"border-left:4px solid {colour};padding:4px 12px;margin:4px 0;max-width:860px;line-height:1.45"
    heading = tag("div", tag("b", title)) if title else None
    return tag("div", heading, children, style=style, class_="tex2jax_ignore mathjax_ignore")


def line(*words: Any) -> Markup:
    return tag("div", words, style="margin:4px 0")


def small(*words: Any) -> Markup:
    return tag("small", words, style="opacity:0.75")


def remarks(*sentences: str | bool) -> Markup:
    return join(tag("div", small(sentence)) for sentence in sentences if sentence)


def stand_in_words(stand_ins: Collection[str]) -> str:
    names = [name.replace("_", " ") for name in stand_ins]
    return f"Rests on our stand-ins, not the printed game's values: {listed(names)}." if names else ""


def table(headings: Iterable[Any], rows: Iterable[Iterable[Any]]) -> Markup:
    """A long table scrolls, and a very long one loses its middle."""
    columns, body = list(headings), list(rows)
    half, left_out = MOST_ROWS // 2, len(body) - MOST_ROWS
    gap = tag("tr", tag("td", f"… {left_out} more: take a slice to see them …", colspan=len(columns), style=LEFT))
    drawn = [map(_row, body[:half]), gap, map(_row, body[-half:])] if left_out > 0 else map(_row, body)
    head = tag("thead", tag("tr", (tag("th", column, style=LEFT) for column in columns)))
    whole = tag("table", head, tag("tbody", drawn), style="margin:4px 0;table-layout:auto;font-size:13px")
    return tag("div", whole, style="overflow:auto" + ";max-height:560px" * (len(body) > ROWS_UNSCROLLED))


def _row(cells: Iterable[Any]) -> Markup:
    return tag("tr", (tag("td", cell, style=LEFT) for cell in cells))


def percent(chance: float | Fraction) -> str:
    """Never rounded to impossible or certain.

    >>> percent(Fraction(1, 6)), percent(0.00001), percent(0.99999), percent(1)
    ('16.7%', '<0.1%', '>99.9%', '100.0%')
    """
    return "<0.1%" if 0 < chance < 0.001 else ">99.9%" if 0.999 < chance < 1 else f"{float(chance):.1%}"


def between(low: float, high: float) -> str:
    return f"{percent(max(low, 0))} to {percent(min(high, 1))}"


def bar(chance: float | Fraction, most: float | Fraction = 1) -> Markup:
    """A chance in figures, and as a bar that is full at `most`."""
    width = round(120 * chance / most) if most else 0
    figures = tag("span", percent(chance), style="display:inline-block;width:4.2em")
    drawn = tag("span", style=f"display:inline-block;width:{width}px;height:9px;background-color:{ACCENT}")
    return tag("span", figures, drawn, style="white-space:nowrap")


def spoken(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction | float):
        return f"{float(value):.2f}"
    if type(value) in (tuple, list):
        return ", ".join(f"({spoken(item)})" if type(item) is tuple else spoken(item) for item in value) or "–"
    return "–" if value is None else str(value)


def fields(record: Any) -> Mapping[str, Any]:
    """A dict, or a named tuple as one."""
    return record if isinstance(record, Mapping) else record._asdict() if hasattr(record, "_asdict") else {"": record}


def title_of(name: object) -> str:
    return str(name).replace("_", " ").capitalize()


def records(rows: Sequence[Any]) -> Markup:
    """Dicts or named tuples, one a row."""
    named = [fields(row) for row in rows]
    columns = list(dict.fromkeys(key for row in named for key in row))
    return table(map(title_of, columns), ([spoken(row.get(key)) for key in columns] for row in named))
