"""Heat's colours, cars and tokens. Each car has a letter as well as a colour."""

from __future__ import annotations

from functools import cache, lru_cache

from rulebook_widgets.ui.markup import Markup, at, join, tag, text

TABLE, PANEL, INK, CREAM, FAINT = "#1d2126", "#2c323a", "#1d2126", "#fff7e8", "#b9c0ca"
GOLD, RED, ORANGE, ICE = "#ffd54a", "#d32f2f", "#ff9a4d", "#8fd8ff"
PAINTS = ("#e5383b", "#2f86eb", "#f5c518", "#3fbf5f", "#15161a", "#b4bac3")
LETTERS = "RBYGKS"
"""Black and Grey (silver) give way to Blue and Green."""
FLAME = "M1-12C2-5 8-3 8 4A8 8 0 0 1-8 4C-8 0-6-2-4-5C-3-3-3-2-1-2C0-5-1-8 1-12z"
CAR_BODY = "M-17-3.500Q-8-7 2-5.500L16-3Q19 0 16 3L2 5.500Q-8 7-17 3.500z"
WHEELS = "M-15-10h9v5h-9zM-15 5h9v5h-9zM7-9h7v4.500h-7zM7 4.500h7v4.500h-7z"
SKIES = {
    "sun": "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0M0-11v3M0 8v3M-11 0h3M8 0h3M-8-8l2 2M6 6l2 2M-8 8l2-2M6-6l2-2",
    "clouds": "M-7 6a4 4 0 0 1 0-8a7 7 0 0 1 13-1a4.500 4.500 0 0 1 1 9z",
    "rain": "M-7 2a4 4 0 0 1 0-8a7 7 0 0 1 13-1a4.500 4.500 0 0 1 1 9zM-5 6l-2 5M1 6l-2 5M7 6l-2 5",
    "storm": "M3-11-6 2h5l-2 9 9-13h-5z",
    "fog": "M-10-6h16M-6-2h16M-10 2h16M-6 6h16",
    "snow": "M0-10v20M-9-5 9 5M-9 5 9-5M-3-9 0-6 3-9M-3 9 0 6 3 9",
}


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 8, **more: object) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, **more)


def left(x: float, y: float, words: object, size: float = 12, fill: str = FAINT, **more: object) -> Markup:
    return text(x, y, words, size, fill, text_anchor="start", **more)


def _squeezed(words: str, size: float, room: float) -> dict[str, object]:
    """Attributes that keep a line of text within `room`."""
    return {"textLength": room, "lengthAdjust": "spacingAndGlyphs"} if len(words) * size * 0.56 > room else {}


def fitted(x: float, y: float, words: str, room: float, size: float = 11, fill: str = FAINT, **more: object) -> Markup:
    """A line of text, no wider than `room`. It starts at `x` unless `text_anchor` says otherwise."""
    if not words:
        return Markup()
    wide = size * (1.15 if more.get("font_weight") else 1) * (1.15 if words.isupper() else 1)
    return text(x, y, words, size, fill, **{"text_anchor": "start", **more}, **_squeezed(words, wide, room))


def flame(x: float, y: float, scale: float = 1, fill: str = ORANGE) -> Markup:
    return tag("path", d=FLAME, fill=fill, transform=at(x, y, scale))


def bolt(x: float, y: float) -> Markup:
    return tag("path", tag("title", "Adrenaline"), d=SKIES["storm"], fill=GOLD, transform=at(x, y, 0.6))


def sky(tile: str, x: float, y: float, scale: float = 1) -> Markup:
    lines = {"stroke_width": 1.8, "stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("path", d=SKIES.get(tile, SKIES["clouds"]), fill="none", stroke=ICE, transform=at(x, y, scale), **lines)


def camera(x: float, y: float) -> Markup:
    body = tag("path", d="M-10-5h5l2-3h6l2 3h5v12h-20z", fill=CREAM, stroke=INK)
    return tag("g", tag("title", "Press"), body, tag("circle", cy=1, r=3.6, fill=INK), transform=at(x, y))


@cache
def car_body(seat: int) -> Markup:
    """Facing right, 36 long."""
    return join(
        tag("path", d=WHEELS, fill="#0b0c0e", stroke="#c9ced6", stroke_width=0.6),
        tag("path", d=CAR_BODY, fill=PAINTS[seat], stroke="#fff", stroke_width=0.9),
    )


@lru_cache(maxsize=64)
def roundel(seat: int, x: float = 0, y: float = 0, radius: float = 7) -> Markup:
    disc = tag("circle", cx=x, cy=y, r=radius, fill=PAINTS[seat], stroke="#fff", stroke_width=0.9)
    ink = INK if LETTERS[seat] in "YGS" else "#fff"
    return join(disc, text(x, y, LETTERS[seat], max(11, radius * 1.3), ink, font_weight=800))
