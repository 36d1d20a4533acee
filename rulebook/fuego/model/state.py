"""A game of Fuego at one moment, and who sits where."""

from __future__ import annotations

from dataclasses import dataclass, field

from rulebook.fuego.model.cards import Play
from rulebook.fuego.model.components import Caliente, Parts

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
    "judge": "steal",
    "steal": "steal",
    "end-round": "round end",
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
    caliente: Caliente
    order: tuple[int, ...]
    """Who plays each slot of this trick."""
    step: str = "draw-white"
    to_move: int | None = None
    rounds: tuple[int, ...] = ()
    """The side that won each round so far."""
    caliente_used: tuple[str, ...] = ()
    hands: list[list[str]] = field(default_factory=list)
    torches: list[list[str]] = field(default_factory=list)
    """Seven places each: a face-up card, `DOWN` or `GONE`. Empty for a seat with no torch."""
    stock: list[str] = field(default_factory=list)
    """Cards that nobody has seen: those set aside, and those face down in torches."""
    discards: tuple[str, ...] = ()
    voids: list[str] = field(default_factory=list)
    """The suits that each hand is known to lack, because its owner did not follow them."""
    flames: list[int] = field(default_factory=list)
    white: int | None = None
    heat: int | None = None
    tokens: list[tuple[str, ...]] = field(default_factory=list)
    torch_tokens: list[str | None] = field(default_factory=list)
    spare_tokens: list[str] = field(default_factory=list)
    leader: int = 0
    trick: list[Play] = field(default_factory=list)
    face_up: list[int] = field(default_factory=list)
    """The slots that no match has turned over. The first is the lead."""
    match_prize: bool = False
    """A match has been struck, and its token not yet drawn."""
    last_trick: tuple[tuple[int, Play], ...] = ()

    @property
    def phase(self) -> str:
        return PHASE_OF_STEP[self.step]

    @property
    def winners(self) -> tuple[int, ...]:
        return self.seating.sides[self.rounds[-1]] if self.step == "over" else ()

    @property
    def tricks_played(self) -> int:
        return len(self.discards) // TRICK_SIZE

    @property
    def round_is_over(self) -> bool:
        return 0 in self.flames or self.tricks_played == TRICKS

    @property
    def lead_suit(self) -> str | None:
        """The suit of the first face-up card."""
        return self.trick[self.face_up[0]].suit if self.face_up else None

    @property
    def last_player(self) -> int:
        return self.order[len(self.trick) - 1]

    def playable(self, seat: int) -> list[str]:
        """The hand, and the face-up cards of the seat's torch."""
        if not self.torches[seat]:
            return self.hands[seat]
        return self.hands[seat] + [card for card in self.torches[seat] if card not in (DOWN, GONE)]

    def side_flames(self, side: int) -> int:
        return sum(self.flames[seat] for seat in self.seating.sides[side])

    def copy(self) -> State:
        return State(
            self.parts, self.players, self.seating, self.caliente_mode, self.caliente, self.order, self.step,
            self.to_move, self.rounds, self.caliente_used, [hand[:] for hand in self.hands],
            [torch[:] for torch in self.torches], self.stock[:], self.discards, self.voids[:], self.flames[:],
            self.white, self.heat, self.tokens[:], self.torch_tokens[:], self.spare_tokens[:], self.leader,
            self.trick[:], self.face_up[:], self.match_prize, self.last_trick,
        )  # fmt: skip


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
