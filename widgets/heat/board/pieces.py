"""Heat's cards, cars and tokens. Each car has a letter as well as a colour."""

from __future__ import annotations

from functools import lru_cache

from rulebook.heat.model.components import HEAT, STRESS, Card
from rulebook_widgets.heat.board.wording import card_symbols, card_text, speed_mark
from rulebook_widgets.playing.scene import halo
from rulebook_widgets.ui.markup import Markup, at, join, tag, text

WIDTH, HEIGHT = 76, 94
TABLE, PANEL, INK, CREAM, FAINT = "#1d2126", "#2c323a", "#1d2126", "#fff7e8", "#b9c0ca"
GOLD, RED, ORANGE, ICE = "#ffd54a", "#d32f2f", "#ff9a4d", "#8fd8ff"
PAINTS = ("#e5383b", "#2f86eb", "#f5c518", "#3fbf5f", "#15161a", "#b4bac3")
LETTERS = "RBYGKS"
"""Black and Grey (silver) give way to Blue and Green."""
BANDS = {"starting": "#59626e", "basic": "#2d6a8a", "advanced": "#6b3fa0", "sponsor": "#1f7a55"}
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


def squeezed(words: str, size: float, room: float) -> dict[str, object]:
    """Attributes that keep a line of text within `room`."""
    return {"textLength": room, "lengthAdjust": "spacingAndGlyphs"} if len(words) * size * 0.54 > room else {}


def flame(x: float, y: float, scale: float = 1, fill: str = ORANGE) -> Markup:
    return tag("path", d=FLAME, fill=fill, transform=at(x, y, scale))


def sky(tile: str, x: float, y: float, scale: float = 1) -> Markup:
    lines = {"stroke_width": 1.8, "stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("path", d=SKIES.get(tile, SKIES["clouds"]), fill="none", stroke=ICE, transform=at(x, y, scale), **lines)


def camera(x: float, y: float) -> Markup:
    body = tag("path", d="M-10-5h5l2-3h6l2 3h5v12h-20z", fill=CREAM, stroke=INK)
    return tag("g", tag("title", "Press"), body, tag("circle", cy=1, r=3.6, fill=INK), transform=at(x, y))


def car_body(seat: int) -> Markup:
    """Facing right, 36 long."""
    return join(
        tag("path", d=WHEELS, fill="#0b0c0e", stroke="#c9ced6", stroke_width=0.6),
        tag("path", d=CAR_BODY, fill=PAINTS[seat], stroke="#fff", stroke_width=0.9),
    )


def roundel(seat: int, x: float = 0, y: float = 0, radius: float = 7) -> Markup:
    disc = tag("circle", cx=x, cy=y, r=radius, fill=PAINTS[seat], stroke="#fff", stroke_width=0.9)
    ink = INK if LETTERS[seat] in "YGS" else "#fff"
    return join(disc, text(x, y, LETTERS[seat], max(12, radius * 1.3), ink, font_weight=800))


@lru_cache(maxsize=512)
def card_face(card: Card, seat: int = 0) -> Markup:
    """Drawn at the origin. The top left corner says most, so that cards may overlap."""
    middle = WIDTH / 2
    if card.kind == HEAT or card.is_heat:
        paper, face = "#a8231c", [flame(middle, 52, 2.2, "#ffb347"), left(7, 14, "HEAT", 13, CREAM, font_weight=800)]
    elif card.kind == STRESS:
        title = left(7, 14, "STRESS", 13, INK, font_weight=800)
        paper, face = (
            "#f0b429",
            [title, text(middle, 48, "+", 44, INK, font_weight=800), text(middle, 82, "flip", 12, INK)],
        )
    elif card.kind == "speed":
        dial = tag("path", d="M15 70a27 27 0 1 1 46 0", fill="none", stroke=PAINTS[seat], stroke_width=5)
        number = text(middle, 55, card.speeds[0], 34, INK, font_weight=800)
        corner = left(6, 14, card.speeds[0], 17, INK, font_weight=800)
        paper, face = CREAM, [dial, number, corner, text(middle, 83, "speed", 12, "#59626e")]
    else:
        paper, face = "#e9eef4", _upgrade(card)
    sheet = box(0, 0, WIDTH, HEIGHT, paper, stroke="#0d0f12")
    return join(halo(0, 0, WIDTH, HEIGHT), tag("g", tag("title", f"{card.name}. {card_text(card)}"), sheet, face))


def _upgrade(card: Card) -> list[Markup]:
    mark, name = speed_mark(card), "upgrade" if card.kind == "starting" else card.name.removesuffix(" system")[:14]
    size, symbols = 23 if len(mark) < 5 else 16, card_symbols(card)
    step = min(14.5, 44 / max(1, len(symbols)))
    return [
        left(6, 16, mark, size, INK, font_weight=800, **squeezed(mark, size, 66)),
        box(0.5, 31, WIDTH - 1, 16, BANDS[card.kind], 0),
        left(5, 39, name, 12, "#fff", **squeezed(name, 12, 67)),
        *(left(5, 56 + n * step, words, 12, "#b3261e" if "!" in words else INK) for n, words in enumerate(symbols)),
        *([text(WIDTH / 2, 70, mark, 34, INK, font_weight=800)] if card.kind == "starting" else []),
    ]


def card_back(seat: int) -> Markup:
    flag = "".join(f"M{14 + 8 * col} {31 + 8 * row}h8v8h-8z" for row in range(4) for col in range(row % 2, 6, 2))
    return join(
        halo(0, 0, WIDTH, HEIGHT),
        box(0, 0, WIDTH, HEIGHT, "#39414c", stroke="#0d0f12"),
        box(5, 5, WIDTH - 10, HEIGHT - 10, "none", 5, stroke=PAINTS[seat], stroke_width=2),
        tag("path", d=flag, fill="#737d8a"),
    )


def empty_slot() -> Markup:
    return join(halo(0, 0, WIDTH, HEIGHT), box(0, 0, WIDTH, HEIGHT, "none", stroke="#69727e", stroke_dasharray="4 4"))
