"""The deck, and every way in which a card can be played."""

from __future__ import annotations

from dataclasses import dataclass

from rulebook.core.moves import Move

SUITS = ("Y", "B", "G", "R")
WILDFIRE = "W"
FLAME = "F"
DECK = tuple(sorted([f"{suit}{n}" for suit in SUITS for n in range(1, 9)] + [f"W{n}" for n in range(1, 6)]))
HIGHEST_BOOST = 9
HALVES = ("", *(f"+{n}" for n in range(1, HIGHEST_BOOST + 1)), FLAME, *SUITS)
"""Every half that a strike token can have. The empty one is to use no token."""


@dataclass(frozen=True, slots=True, eq=False)
class Play:
    """A card as it lies in the fire line."""

    notation: str
    card: str
    suit: str | None
    """The suit that it counts as. None for a Wildfire played as no suit."""
    value: int
    half: str
    """The token's half in use: a suit, `+2`, `F`, or empty."""
    is_wild: bool
    move: Move


def _play(card: str, named: str | None, half: str) -> Play:
    """`named` is the suit that a Wildfire is played as."""
    notation, is_wild = "/".join(filter(None, (card, named, half))), card[0] == WILDFIRE
    suit = named if is_wild else half if half in SUITS else card[0]
    value = int(card[1]) + (int(half) if half.startswith("+") else 0)
    return Play(notation, card, suit, value, half, is_wild, Move("play", (notation,)))


def _plays_of(card: str) -> list[Play]:
    if card[0] == WILDFIRE:
        return [_play(card, named, half) for named in (*SUITS, None) for half in HALVES if half not in SUITS]
    return [_play(card, None, half) for half in HALVES]


PLAYS_OF = {card: _plays_of(card) for card in DECK}
PLAYS = {play.notation: play for plays in PLAYS_OF.values() for play in plays}
# A Wildfire's suit and its token may be typed in either order.
PLAYS |= {f"{p.card}/{p.half}/{p.suit}": p for p in PLAYS.values() if p.notation.count("/") == 2}
