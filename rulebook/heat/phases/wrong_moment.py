"""Why a move that belongs to another step is refused."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rulebook.core.errors import Refusal
from rulebook.core.moves import Move
from rulebook.core.steps import Verb
from rulebook.heat.model.state import State


def not_now(task: str, passed: Sequence[Verb[State]] = ()) -> Callable[[State, int, Move], Refusal]:
    """A decision's `other_verb`. A step with nothing on offer is skipped, so the `passed` verbs say why it had none."""

    def objection(state: State, seat: int, move: Move) -> Refusal:
        if move.verb == "gear" and state.modes.tournament:
            return Refusal("heat.tournament.shift", "In a Tournament the number of cards you play sets your gear.")
        if move.verb == "slipstream" and state.turn.slipped:
            return Refusal("heat.slipstream.move", "You may slipstream only once a turn.")
        for verb in passed:
            if verb.name == move.verb and (refusal := verb.objection(state, seat, move)):
                return refusal
        return Refusal("heat.round.steps", f"This is not the moment for that. Now: {task}.")

    return objection
