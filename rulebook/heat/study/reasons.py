"""What can be said for or against each move. A claim's weight is roughly in spaces."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from rulebook.core.game import View
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim
from rulebook.heat.model.state import State
from rulebook.heat.study import reasons_garage, reasons_hand, reasons_playing, reasons_reacting

_SECRET: dict[str, Callable[[State, Move], Iterable[Claim]]] = {
    "shift": reasons_playing.of_gear,
    "play": reasons_playing.of_play,
}
_OPEN: dict[str, Callable[[State, Move, bool], Iterable[Claim]]] = {
    "choose": reasons_reacting.of_choice,
    "react": reasons_reacting.of_reaction,
    "slipstream": reasons_reacting.of_slipstream,
    "discard": reasons_hand.of_discard,
    "refresh": reasons_hand.of_refresh,
    "take": reasons_garage.of_pick,
    "keep": reasons_garage.of_pick,
    "swap": reasons_garage.of_swap,
}
"""Each is told whether the view is the mover's own."""


def claims(view: View[State], move: Move) -> list[Claim]:
    state, is_own = view.state, view.seat == view.to_move
    if state.asking in _SECRET:
        return list(_SECRET[state.asking](state, move)) if is_own else []
    if state.asking not in _OPEN:
        return []
    if not is_own:
        state = state.copy()
        state.cars[state.to_move or 0].hand = []
    return list(_OPEN[state.asking](state, move, is_own))
