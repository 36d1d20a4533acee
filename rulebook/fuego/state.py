"""A game of Fuego at one moment, and who sits where."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from rulebook.core.moves import CHANCE
from rulebook.fuego.cards import Play
from rulebook.fuego.components import Caliente, Parts

TRICKS = 8
TRICK_SIZE = 4
FLAMES_EACH = 3
ROUNDS_TO_WIN = 2
SET_ASIDE = 5
SOLO = 0

DOWN, GONE = "down", "gone"
COVERED_BY = ((), (0,), (0,), (1, 2), (3,), (3,), (4, 5))
"""For each place in a torch, from the bottom, the places that overlap it."""
TOKEN_PLACE = 3
FLAME_PLACES = (4, 5, 6)

PHASE_OF_STEP = {
    "draw-white": "set-up",
    "draw-caliente": "set-up",
    "deal-tokens": "set-up",
    "deal": "set-up",
    "light-torches": "set-up",
    "give-heat": "set-up",
    "play": "trick",
    "turn-up": "trick",
    "draw-token": "trick",
    "keep-token": "trick",
    "steal": "steal",
    "give-white": "round end",
    "over": "game over",
}
"""Every step at which a game can wait, and the phase that it is part of."""


@dataclass(frozen=True, slots=True)
class Seating:
    sides: tuple[tuple[int, ...], tuple[int, ...]]
    side_of: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    torch_seats: tuple[int, ...]


SEATING = {
    2: Seating(((0,), (1,)), (0, 1), (9, 9), (0, 1)),
    3: Seating(((SOLO,), (1, 2)), (0, 1, 1), (9, 8, 8), (SOLO,)),
    4: Seating(((0, 2), (1, 3)), (0, 1, 0, 1), (8, 8, 8, 8), ()),
}


@dataclass(slots=True)
class State:
    parts: Parts
    players: int
    seating: Seating
    caliente_mode: str
    step: str
    to_move: int | None
    rounds: tuple[int, ...]
    """The side that won each round so far."""
    caliente: Caliente
    caliente_used: tuple[str, ...]
    hands: list[list[str]]
    torches: list[list[str]]
    """Seven places each: a face-up card, `DOWN` or `GONE`. Empty for a seat with no torch."""
    stock: list[str]
    """Cards that nobody has seen: those set aside, and those face down in torches."""
    discards: tuple[str, ...]
    voids: list[str]
    """The suits that each hand is known to lack, because its owner did not follow them."""
    flames: list[int]
    white: int | None
    heat: int | None
    tokens: list[tuple[str, ...]]
    torch_tokens: list[str | None]
    spare_tokens: list[str]
    leader: int
    order: tuple[int, ...]
    """Who plays each slot of this trick."""
    trick: list[Play]
    face_up: list[int]
    """The slots that no match has turned over. The first is the lead."""
    lead_suit: str | None
    """The suit of the first face-up card."""
    match_prize: bool
    """A match has been struck, and its token not yet drawn."""
    last_trick: tuple[tuple[int, Play], ...]

    @property
    def phase(self) -> str:
        return PHASE_OF_STEP[self.step]

    @property
    def winners(self) -> tuple[int, ...]:
        return self.seating.sides[self.rounds[-1]] if self.step == "over" else ()

    @property
    def tricks_played(self) -> int:
        return len(self.discards) // TRICK_SIZE

    def playable(self, seat: int) -> list[str]:
        """The hand, and the face-up cards of the seat's torch."""
        if not self.torches[seat]:
            return self.hands[seat]
        return self.hands[seat] + [card for card in self.torches[seat] if card not in (DOWN, GONE)]

    def side_flames(self, side: int) -> int:
        total = 0
        for seat in self.seating.sides[side]:
            total += self.flames[seat]
        return total

    def wait(self, step: str, seat: int | None = CHANCE) -> None:
        self.step = step
        self.to_move = seat

    def copy(self) -> State:
        return State(
            self.parts,
            self.players,
            self.seating,
            self.caliente_mode,
            self.step,
            self.to_move,
            self.rounds,
            self.caliente,
            self.caliente_used,
            [hand[:] for hand in self.hands],
            [torch[:] for torch in self.torches],
            self.stock[:],
            self.discards,
            self.voids[:],
            self.flames[:],
            self.white,
            self.heat,
            self.tokens[:],
            self.torch_tokens[:],
            self.spare_tokens[:],
            self.leader,
            self.order,
            self.trick[:],
            self.face_up[:],
            self.lead_suit,
            self.match_prize,
            self.last_trick,
        )


@cache
def playing_order(players: int, leader: int, heat: int | None) -> tuple[int, ...]:
    """The seats that play the four slots of a trick."""
    if players == 2:
        return (leader, 1 - leader, leader, 1 - leader)
    if players == 4:
        return (leader, (leader + 1) % 4, (leader + 2) % 4, (leader + 3) % 4)
    if leader == SOLO:
        return (SOLO, heat or 1, SOLO, 3 - (heat or 1))
    return (leader, SOLO, 3 - leader, SOLO)


def uncovered(torch: list[str]) -> list[int]:
    """The places of face-down cards that nothing overlaps any more."""
    return [
        place
        for place, card in enumerate(torch)
        if card == DOWN and all(torch[cover] == GONE for cover in COVERED_BY[place])
    ]
