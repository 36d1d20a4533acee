"""The shape that every phase, stage of a pillage and pending choice takes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from rulebook.blood_rage.events import Log
from rulebook.blood_rage.state import State
from rulebook.core.errors import Refusal
from rulebook.core.moves import Move

DECLINE = Move("decline")


@dataclass(frozen=True, slots=True)
class Step:
    run: Callable[[State, Log], None]
    """Move things on, when `asks` names nobody."""
    asks: Callable[[State], int | None] = lambda state: None
    """Who must decide. It reads no secret, so being asked reveals nothing."""
    moves: Callable[[State, int], list[Move]] = lambda state, seat: []
    play: Callable[[State, int, Move, Log], None] = lambda state, seat, move, log: None
    objection: Callable[[State, int, Move], Refusal | None] = lambda state, seat, move: None
    """A particular reason against a move that `moves` leaves out. Without one, `prompt` is given."""
    rule: str = "blood_rage.age.phases"
    prompt: str = ""


def moves_with(verb: str, words: tuple[str, ...]) -> list[Move]:
    """One move for each different word."""
    return [Move(verb, (word,)) for word in dict.fromkeys(words)]


def not_held(state: State, seat: int, card: str, rule: str) -> Refusal | None:
    if card in state.clans[seat].hand:
        return None
    return Refusal(rule, f"{state.parts.cards[card]} ({card}) is not in your hand.")
