"""Fuego's cards, flames and tokens. Each suit has a shape and a letter as well as a colour."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.fuego.model.cards import FLAME, WILDFIRE, Play
from rulebook.fuego.model.components import Caliente, Parts
from rulebook.fuego.phases.fire_line import face_up_slots, winning_slot
from rulebook_widgets.playing.scene import halo
from rulebook_widgets.ui.markup import Markup, at, join, tag, text

WIDTH, HEIGHT = 66, 92
FELT, PANEL, CREAM, FAINT, GOLD = "#26201f", "#3a302d", "#fff7e8", "#c9b8a8", "#ffd54a"
COLOURS = {"Y": "#b98300", "B": "#1f66c9", "G": "#22803f", "R": "#c62f35", WILDFIRE: "#ffffff"}
OTHER_FOURTH_SUITS = {"purple": "#8039b8", "orange": "#d9600a", "pink": "#cf3d8c"}
SHAPES = {
    "Y": "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0",
    "B": "M0-11 9 0 0 11-9 0z",
    "G": "M0-10 10 8H-10z",
    "R": "M-8-8H8V8H-8z",
    WILDFIRE: "M0-11 3-3.500 11-3.500 4.500 2 7 10 0 5-7 10-4.500 2-11-3.500-3-3.500z",
}
FLAME_SHAPE = "M1-12C2-5 8-3 8 4A8 8 0 0 1-8 4C-8 0-6-2-4-5C-3-3-3-2-1-2C0-5-1-8 1-12z"
SLOT_STEP = 96


def colour(suit: str, parts: Parts) -> str:
    return OTHER_FOURTH_SUITS.get(parts.suit_names[suit].casefold(), COLOURS[suit]) if suit == "R" else COLOURS[suit]


def suit_mark(suit: str, parts: Parts, x: float, y: float, scale: float = 1) -> Markup:
    return tag("path", d=SHAPES[suit], fill=colour(suit, parts), transform=at(x, y, scale))


def flame(x: float, y: float, scale: float = 1, white: bool = False) -> Markup:
    shape = tag("path", d=FLAME_SHAPE, fill="#fff" if white else "#ff7a1a", stroke="#8a3500", stroke_width=0.8)
    return tag("g", shape, white and text(0, 4.5, "W", 8, "#26201f", font_weight=700), transform=at(x, y, scale))


def card_face(card: str, parts: Parts) -> Markup:
    """Drawn at the origin. The left edge says it all, so that cards may overlap."""
    suit, ink = card[0], colour(card[0], parts)
    paper = "#17151a" if suit == WILDFIRE else CREAM
    return join(
        halo(0, 0, WIDTH, HEIGHT),
        tag("rect", width=WIDTH, height=HEIGHT, rx=8, fill=paper, stroke=ink, stroke_width=2.5),
        text(17, 20, card[1], 28, ink, font_weight=800),
        suit_mark(suit, parts, 17, 48, 0.9),
        (flame(50, 16 + 17 * n, 0.72) for n in range(min(parts.flames[card], 3))),
        parts.flames[card] > 3 and text(50, 66, f"×{parts.flames[card]}", 11, ink),
        text(WIDTH / 2, 79, parts.suit_names[suit][:9], 12, ink, font_weight=600),
    )


def card_back() -> Markup:
    return join(
        tag("rect", width=WIDTH, height=HEIGHT, rx=8, fill="#7c2d12", stroke="#d8a47f", stroke_width=2),
        tag(
            "rect", x=7, y=7, width=WIDTH - 14, height=HEIGHT - 14, rx=4, fill="none", stroke="#a8481f", stroke_width=2
        ),
        tag("path", d="M22 36 44 56M44 36 22 56", stroke="#a8481f", stroke_width=7, stroke_linecap="round"),
    )


def token_half(half: str, parts: Parts) -> Markup:
    """A 36 by 30 tile at the origin."""
    if half == FLAME:
        face = join(text(9, 15, "+", 15, "#26201f", font_weight=800), flame(23, 16, 0.8))
    else:
        face = text(18, 15, half, 17, "#26201f", font_weight=800) if half[0] == "+" else suit_mark(half, parts, 18, 15)
    return join(halo(0, 0, 36, 30, 5), tag("rect", width=36, height=30, rx=5, fill="#ecd9b0", stroke="#6b5535"), face)


def token(name: str, parts: Parts) -> Markup:
    return join(tag("g", token_half(half, parts), transform=at(36 * n, 0)) for n, half in enumerate(parts.halves[name]))


def fire_line(plays: Sequence[Play], names: Sequence[str], rules: Caliente, parts: Parts) -> Markup:
    """Four slots from the origin, 368 wide and 165 high, with who plays each and which card is best."""
    face_up = face_up_slots(plays, rules)
    best = winning_slot(plays, face_up, rules)
    slots = []
    for slot, name in enumerate(names):
        pieces = [
            tag("rect", width=80, height=111, rx=10, fill="none", stroke="#7d6a5f", stroke_dasharray="5 5"),
            text(40, 55, slot + 1, 30, "#7d6a5f"),
            text(40, 138, name[:11], 14, CREAM),
        ]
        if slot < len(plays):
            pieces.append(_played(plays[slot], slot in face_up, parts))
        if slot == best:
            label = "★ wins" if len(plays) == len(names) else "★ best so far"
            pieces.append(text(40, 156, label, 14, GOLD, font_weight=700))
        slots.append(tag("g", pieces, transform=at(slot * SLOT_STEP, 0)))
    return join(slots)


def _played(play: Play, face_up: bool, parts: Parts) -> Markup:
    card = tag("g", card_face(play.card, parts) if face_up else card_back(), transform=at(0, 0, 1.21))
    if not face_up:
        words = (text(40, 22, "matched", 13, CREAM), text(40, 89, f"was {play.value}", 13, CREAM))
        return tag("g", card, words, class_="arrives", data_key=f"{play.card} down")
    badges = []
    if (play.suit and play.suit != play.card[0]) or play.half.startswith("+"):
        suit = play.suit or WILDFIRE
        fill = "#17151a" if suit == WILDFIRE else colour(suit, parts)
        badges.append(tag("rect", x=-4, y=103, width=88, height=21, rx=10, fill=fill, stroke=CREAM))
        badges.append(text(40, 114, f"= {parts.suit_names[suit][:8]} {play.value}", 13, font_weight=700))
    if play.half:
        badges.append(tag("g", token_half(play.half, parts), transform=at(50, 62, 0.9)))
    return tag("g", card, badges, class_="arrives", data_key=play.card)
