"""Fuego's cards, flames and tokens. Each suit has a shape and a letter as well as a colour."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook.core.events import counted
from rulebook.fuego.model.cards import FLAME, WILDFIRE, Play
from rulebook.fuego.model.components import Caliente, Parts
from rulebook.fuego.phases.fire_line import face_up_slots, winning_slot
from rulebook_widgets.playing.motion import enlarges, moves
from rulebook_widgets.playing.scene import halo
from rulebook_widgets.ui.markup import Markup, at, join, tag, text

WIDTH, HEIGHT = 66, 92
FELT, PANEL, CREAM, FAINT, GOLD = "#26201f", "#3a302d", "#fff7e8", "#c9b8a8", "#ffd54a"
COLOURS = {"Y": "#9c6f00", "B": "#1f66c9", "G": "#22803f", "R": "#c62f35", WILDFIRE: "#ffffff"}
OTHER_FOURTH_SUITS = {"purple": "#8039b8", "orange": "#d9600a", "pink": "#cf3d8c"}
SHAPES = {
    "Y": "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0",
    "B": "M0-11 9 0 0 11-9 0z",
    "G": "M0-10 10 8H-10z",
    "R": "M-8-8H8V8H-8z",
    WILDFIRE: "M0-11 3-3.500 11-3.500 4.500 2 7 10 0 5-7 10-4.500 2-11-3.500-3-3.500z",
}
FLAME_SHAPE = "M1-12C2-5 8-3 8 4A8 8 0 0 1-8 4C-8 0-6-2-4-5C-3-3-3-2-1-2C0-5-1-8 1-12z"
SMALL_WIDTH, SMALL_HEIGHT = 44, 56
SLOT_STEP, LINE_WIDTH, LINE_HEIGHT = 90, 360, 172


def colour(suit: str, parts: Parts) -> str:
    return OTHER_FOURTH_SUITS.get(parts.suit_names[suit].casefold(), COLOURS[suit]) if suit == "R" else COLOURS[suit]


def suit_mark(suit: str, parts: Parts, x: float, y: float, scale: float = 1) -> Markup:
    return tag("path", d=SHAPES[suit], fill=colour(suit, parts), transform=at(x, y, scale))


def flame(x: float, y: float, scale: float = 1, white: bool = False, **attributes: Any) -> Markup:
    shape = tag("path", d=FLAME_SHAPE, fill="#fff" if white else "#ff7a1a", stroke="#8a3500", stroke_width=0.8)
    letter = white and tag(
        "path", d="M-4.500 1-2.500 8 0 3 2.500 8 4.500 1", fill="none", stroke=FELT, stroke_width=1.5
    )
    return tag("g", shape, letter, transform=at(x, y, scale), **attributes)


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
        parts.flames[card] > 3 and text(50, 65, f"×{parts.flames[card]}", 13, ink),
        text(WIDTH / 2, 80, parts.suit_names[suit][:8], 13, ink, font_weight=600),
    )


def small_face(card: str, parts: Parts) -> Markup:
    """For a torch, a rival's hand or a crowded one."""
    suit, ink, flames = card[0], colour(card[0], parts), parts.flames[card]
    paper = "#17151a" if suit == WILDFIRE else CREAM
    return join(
        halo(0, 0, SMALL_WIDTH, SMALL_HEIGHT, 6),
        tag("rect", width=SMALL_WIDTH, height=SMALL_HEIGHT, rx=6, fill=paper, stroke=ink, stroke_width=2),
        text(11, 15, card[1], 21, ink, font_weight=800),
        suit_mark(suit, parts, 11, 40, 0.7),
        (flame(33, 12 + 15 * n, 0.6) for n in range(flames if flames <= 3 else 1)),
        flames > 3 and text(32, 30, f"×{flames}", 11, ink),
    )


def tiny_face(card: str, parts: Parts) -> Markup:
    """14 by 28: the number and the suit."""
    paper = "#17151a" if card[0] == WILDFIRE else CREAM
    return join(
        tag("rect", width=13, height=28, rx=3, fill=paper),
        text(6.5, 8, card[1], 12, colour(card[0], parts), font_weight=800),
        suit_mark(card[0], parts, 6.5, 21, 0.48),
    )


def card_words(card: str, parts: Parts) -> str:
    return f"{parts.card_names[card]}: {counted(parts.flames[card], 'flame')}"


def small_back() -> Markup:
    return join(
        tag("rect", width=SMALL_WIDTH, height=SMALL_HEIGHT, rx=6, fill="#7c2d12", stroke="#d8a47f", stroke_width=1.5),
        tag("path", d="M15 21 29 35M29 21 15 35", stroke="#a8481f", stroke_width=5, stroke_linecap="round"),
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
        face = join(text(9, 15, "+", 16, "#26201f", font_weight=800), flame(23, 16, 0.8))
    else:
        face = text(18, 15, half, 17, "#26201f", font_weight=800) if half[0] == "+" else suit_mark(half, parts, 18, 15)
    return join(halo(0, 0, 36, 30, 5), tag("rect", width=36, height=30, rx=5, fill="#ecd9b0", stroke="#6b5535"), face)


def token(name: str, parts: Parts) -> Markup:
    return join(tag("g", token_half(half, parts), transform=at(36 * n, 0)) for n, half in enumerate(parts.halves[name]))


def fire_line(
    plays: Sequence[Play], names: Sequence[str], rules: Caliente, parts: Parts, tags: Sequence[dict[str, Any]] = ()
) -> Markup:
    """Four slots from the origin, with who plays each and which card is best. `tags` are for the cards."""
    face_up = face_up_slots(plays, rules)
    best = winning_slot(plays, face_up, rules)
    slots = []
    for slot, name in enumerate(names):
        pieces = [text(45, 9, name, 13, CREAM)]
        if slot < len(plays):
            pieces.append(tag("g", _played(plays[slot], name, slot in face_up, parts), **(tags[slot] if tags else {})))
        else:
            outline = {"fill": "none", "stroke": "#7d6a5f", "stroke_dasharray": "5 5"}
            pieces += [tag("rect", x=9, y=21, width=72, height=101, rx=9, **outline), text(45, 71, slot + 1, 30, FAINT)]
        if slot == best:
            label = "★ wins" if len(plays) == len(names) else "★ best so far"
            pieces.append(text(45, 162 if _is_changed(plays[slot]) else 136, label, 13, GOLD))
        slots.append(tag("g", pieces, transform=at(slot * SLOT_STEP, 0)))
    return join(slots)


def _is_changed(play: Play) -> bool:
    return bool(play.half or (play.suit and play.suit != play.card[0]))


def _played(play: Play, player: str, face_up: bool, parts: Parts) -> Markup:
    matched = [card_back(), text(33, 18, "matched", 12, CREAM), text(33, 74, f"was {play.value}", 12, CREAM)]
    card = tag(
        "g",
        card_face(play.card, parts) if face_up else matched,
        transform=at(9, 21, 1.1),
        **moves(play.card, f"card of {player}", comes_from=f"seat of {player}"),
        **enlarges(card_words(play.card, parts)),
    )
    return join(card, face_up and _is_changed(play) and _change(play, parts))


def _change(play: Play, parts: Parts) -> Markup:
    """Under a card: the token on it, and what it counts as."""
    suit, left = play.suit or WILDFIRE, 36 if play.half else 20
    half = play.half and tag("g", token_half(play.half, parts), transform=at(3, 127, 0.82))
    paper = "#17151a" if suit == WILDFIRE else CREAM
    return tag(
        "g",
        tag("title", f"Counts as {parts.suit_names[suit]} {play.value}"),
        half,
        tag("rect", x=left, y=127, width=51, height=24, rx=12, fill=paper),
        text(left + 19, 139, f"={play.value}", 13, colour(suit, parts), font_weight=800),
        suit_mark(suit, parts, left + 41, 139, 0.6),
    )
