"""A machine over a game's own dispatcher, for games that do not have a table of steps."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.luck import Dealer
from rulebook.core.machine import Machine
from rulebook.core.moves import CHANCE, Move


def move_of(verb: str, *args: str) -> Move:
    return Move(verb, args)


class OwnDispatcher(Machine[Any]):
    def __init__(self, grammar: Mapping[str, str], **functions: Callable[..., Any]) -> None:
        super().__init__({})
        self.grammar, self.functions, self.resuming_moves = dict(grammar), functions, set()

    def is_paused(self, state: Any) -> bool:
        return False

    def settle(self, state: Any) -> None:
        pass

    def moves(self, state: Any) -> list[Move]:
        return list(self.functions["moves"](state))

    def objection(self, state: Any, move: Move) -> Refusal | None:
        refusal: Refusal | None = self.functions["objection"](state, move)
        return refusal

    def chance(self, state: Any) -> tuple[str, Sequence[Any]]:
        verb, pile = self.functions["chance"](state)
        return verb, pile

    def apply(self, state: Any, move: Move | None, dealer: Dealer | None = None, pause: bool = False) -> Log:
        log: Log = [] if move is None else self.functions["apply"](state, move)
        while dealer is not None and state.to_move == CHANCE:
            verb, pile = self.chance(state)
            log += self.functions["apply"](state, Move(verb, (dealer.pick(verb, pile),)))
        return log
