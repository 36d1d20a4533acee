"""Heat's cards, drawn from the origin at any size. Their words stay readable, so a smaller card says less."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

from rulebook.heat.model.components import HEAT, STRESS, Card
from rulebook.heat.study.naming import speed_mark
from rulebook_widgets.heat.board.pieces import CREAM, INK, PAINTS, box, fitted, flame
from rulebook_widgets.heat.board.wording import card_symbols
from rulebook_widgets.playing.scene import halo
from rulebook_widgets.ui.markup import Markup, at, join, tag, text


class Size(NamedTuple):
    width: float
    height: float

    @property
    def is_tall(self) -> bool:
        return self.height > SMALL.height


FULL, IN_HAND, SMALL = Size(76, 94), Size(60, 76), Size(44, 48)
BANDS = {"starting": "#59626e", "basic": "#2d6a8a", "advanced": "#6b3fa0", "sponsor": "#1f7a55"}
CHEQUERS = "".join(f"M{6 * col - 15} {6 * row - 9}h6v6h-6z" for row in range(3) for col in range(row % 2, 5, 2))


def outline(size: Size) -> Markup:
    """Tucked under the card, so that lit neighbours stay apart."""
    return halo(2.4, 2.4, size.width - 4.8, size.height - 4.8, 4)


def _sheet(size: Size, paper: str, edge: str = "#0d0f12", **more: Any) -> Markup:
    return join(outline(size), box(0, 0, *size, paper, 6, stroke=edge, **more))


def _centred(size: Size, y: float, words: str, letters: float, ink: str, **more: object) -> Markup:
    return fitted(size.width / 2, y, words, size.width - 5, letters, ink, text_anchor="middle", **more)


@lru_cache(maxsize=512)
def face(card: Card, seat: int, size: Size) -> Markup:
    middle, down = size.width / 2, size.height
    if card.kind == HEAT or card.is_heat:
        title = _centred(size, 11, "HEAT", 11, CREAM, font_weight=800)
        return join(
            _sheet(size, "#a8231c"), title, flame(middle, down * 0.58 + 5, min(down / 44, middle / 11), "#ffb347")
        )
    if card.kind == STRESS:
        plus = text(middle, down * 0.4 + 11, "+", min(36, down * 0.55), INK, font_weight=800)
        hint = size.is_tall and _centred(size, down - 10, "flip", 11, INK)
        return join(_sheet(size, "#f0b429"), _centred(size, 11, "stress", 11, INK, font_weight=800), plus, hint)
    if card.kind == "speed":
        return join(_sheet(size, CREAM), _speed(card, seat, size))
    return join(_sheet(size, "#e9eef4"), _upgrade(card, size))


def _speed(card: Card, seat: int, size: Size) -> list[Markup]:
    x, y, reach = size.width / 2, size.height * 0.5 - 3 * size.is_tall, size.width * 0.38
    arc = f"M{x - 0.8 * reach:.1f} {y + 0.6 * reach:.1f}a{reach:.1f} {reach:.1f} 0 1 1 {1.6 * reach:.1f} 0"
    return [
        tag("path", d=arc, fill="none", stroke=PAINTS[seat], stroke_width=reach / 5.5),
        text(x, y, card.speeds[0], max(11, reach * (1.25 if card.speeds[0] < 10 else 1)), INK, font_weight=800),
        *[_centred(size, size.height - 10, "speed", 11, "#59626e")] * size.is_tall,
    ]


def _upgrade(card: Card, size: Size) -> list[Markup]:
    mark, symbols = speed_mark(card), card_symbols(card)
    name = "upgrade" if card.kind == "starting" else card.name.removesuffix(" system")
    letters = max(3, int(size.width / 5.6))
    name = name if len(name) <= letters else f"{name[: letters - 2].rstrip()}…"
    top = size.height * 0.28 if size.is_tall else size.height - 18
    step = min(14, (size.height - top - 17) / max(1, len(symbols)))
    drawn = [
        _centred(size, top / 2 + 1, mark, top * 0.8 if len(mark) < 4 else 12, INK, font_weight=800),
        box(0.5, top, size.width - 1, 14, BANDS[card.kind], 0),
        _centred(size, top + 7, name, 11, "#fff"),
    ]
    for n, words in enumerate(symbols if size.is_tall else ()):
        drawn.append(_centred(size, top + 15 + (n + 0.5) * step, words, 11, "#b3261e" if "!" in words else INK))
    if size.is_tall and not symbols:
        drawn.append(
            _centred(size, (top + 14 + size.height) / 2, mark, 24 if len(mark) < 4 else 13, INK, font_weight=800)
        )
    return drawn


@lru_cache(maxsize=64)
def back(seat: int, size: Size, flag_at: float = 0.5) -> Markup:
    return join(
        _sheet(size, "#39414c"),
        box(3, 3, size.width - 6, size.height - 6, "none", 4, stroke=PAINTS[seat], stroke_width=1.5),
        tag("path", d=CHEQUERS, fill="#737d8a", transform=at(size.width / 2, size.height * flag_at, size.width / 60)),
    )


def empty_slot(size: Size) -> Markup:
    return _sheet(size, "transparent", "#69727e", stroke_dasharray="4 4")
