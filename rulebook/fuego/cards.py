"""The deck, and every way in which a card can be played."""

from __future__ import annotations

from dataclasses import dataclass

from rulebook.core.moves import Move

SUITS = ("Y", "B", "G", "R")
WILDFIRE = "W"
FLAME = "F"
DECK = tuple(sorted([f"{suit}{n}" for suit in SUITS for n in range(1, 9)] + [f"W{n}" for n in range(1, 6)]))
HIGHEST_BOOST = 9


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
    adds_flames: bool
    """It is a Wildfire, or carries a flame token."""
    move: Move


def _plays_of(card: str) -> list[Play]:
    halves = ["", *(f"+{n}" for n in range(1, HIGHEST_BOOST + 1)), FLAME]
    if card[0] == WILDFIRE:
        forms = [(suit, half, [card, suit or "", half]) for suit in (*SUITS, None) for half in halves]
    else:
        forms = [(half if half in SUITS else card[0], half, [card, half]) for half in (*halves, *SUITS)]
    plays = []
    for suit, half, pieces in forms:
        notation = "/".join(filter(None, pieces))
        value = int(card[1]) + (int(half) if half.startswith("+") else 0)
        adds_flames = card[0] == WILDFIRE or half == FLAME
        plays.append(Play(notation, card, suit, value, half, adds_flames, Move("play", (notation,))))
    return plays


PLAYS_OF = {card: _plays_of(card) for card in DECK}
PLAYS = {play.notation: play for plays in PLAYS_OF.values() for play in plays}
# A Wildfire's suit and its token may be typed in either order.
PLAYS |= {f"{p.card}/{p.half}/{p.suit}": p for p in PLAYS.values() if p.notation.count("/") == 2}
