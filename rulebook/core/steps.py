"""The three kinds of step that a game is made of. A game's `state.step` names the one that comes next."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, Generic, TypeVar

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move

S = TypeVar("S")

OVER: Final = "over"
"""`state.step` once the game has ended. It needs no row in the table."""


def no_objection(state: Any, seat: int, move: Move) -> Refusal | None:
    return None


@dataclass(frozen=True)
class Verb(Generic[S]):
    """One kind of move that a decision takes. Its functions get the state, the seat to move and the move."""

    name: str
    arguments: str
    """The kind of each word after the verb, as in `"card suit? die*"`. See `read_move`."""
    effect: Callable[[S, int, Move, Log], None]
    """Make a legal move in place, add its events to the log, and leave `state.step` naming what comes next."""
    objection: Callable[[S, int, Move], Refusal | None] = no_objection
    """The rule that a well-formed move breaks, if any. It reads nothing that the seat may not know."""


@dataclass(frozen=True, kw_only=True)
class Step(Generic[S]):
    """A row of a game's table: a `Decision`, a `Chance` or an `Automatic`."""

    name: str
    title: str
    """What happens here, as a player would say it: "Play a card"."""
    rule: str
    """The id of the rule that governs it."""
    then: tuple[str, ...]
    """Every step that can come straight after it."""


@dataclass(frozen=True, kw_only=True)
class Decision(Step[S]):
    """A player chooses. The legal moves are the candidates to which their verb has no objection."""

    seat: Callable[[S], int]
    """Who chooses. It reads no secret, so that being asked reveals nothing."""
    candidates: Callable[[S, int], Iterable[Move]]
    """The moves worth considering, each of one of its `verbs`, with no twins. At least one is legal."""
    verbs: tuple[Verb[S], ...]
    candidates_are_legal: bool = False
    """Skip the filter, where it is measurably slow. The contract tests then hold the two together."""
    other_verb: Callable[[S, int, Move], Refusal | None] = no_objection
    """A particular reason against a move of a verb that this decision does not take."""
    verb_named: dict[str, Verb[S]] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "verb_named", {verb.name: verb for verb in self.verbs})

    def moves(self, state: S, seat: int) -> list[Move]:
        if self.candidates_are_legal:
            return list(self.candidates(state, seat))
        verbs, legal = self.verb_named, []
        for move in self.candidates(state, seat):
            if verbs[move.verb].objection(state, seat, move) is None:
                legal.append(move)
        return legal

    def objection(self, state: S, seat: int, move: Move) -> Refusal | None:
        """None exactly when `moves` lists the move."""
        verb = self.verb_named.get(move.verb)
        refusal = (self.other_verb if verb is None else verb.objection)(state, seat, move)
        if refusal is not None or move in self.candidates(state, seat):
            return refusal
        return Refusal(self.rule, f"That move is not possible now. {self.title}.")


@dataclass(frozen=True, kw_only=True)
class Chance(Step[S]):
    """One card is drawn, or one die rolled. Its notation is the verb and the item that fell."""

    verb: str
    argument: str
    """The kind of word that the item is."""
    pile: Callable[[S], Sequence[Any]]
    """Equally likely items (words or whole numbers), repeats included.

    Their order must follow from the position alone (keep piles sorted), or a reloaded game would differ.
    """
    effect: Callable[[S, Any, Log], None]
    """Given the item that fell."""


@dataclass(frozen=True, kw_only=True)
class Automatic(Step[S]):
    """The rules act by themselves. A game runs straight through, unless it is asked to pause."""

    effect: Callable[[S, Log], None]
    cue: Move | None = None
    """Marks a moment worth predicting: a game with manual chance pauses here, until this move is played."""
