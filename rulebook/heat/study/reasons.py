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
_ON_THE_MAT = {"hand", "engine", "deck", "discards", "play area", "upgrades"}


def claims(view: View[State], move: Move) -> list[Claim]:
    state, is_own = view.state, view.seat == view.to_move
    if state.asking in _SECRET:
        return list(_SECRET[state.asking](state, move)) if is_own else []
    if state.asking not in _OPEN:
        return []
    if is_own:
        return list(_OPEN[state.asking](state, move, True))
    state = state.copy()
    state.cars[state.to_move or 0].hand = []
    return [_off_the_mat(claim) for claim in _OPEN[state.asking](state, move, False)]


def _off_the_mat(claim: Claim) -> Claim:
    """The mat is the viewer's own, so another car is pointed at in the list of cars."""
    parts = ("standings" if part in _ON_THE_MAT else part for part in claim.points_at)
    return claim._replace(points_at=tuple(dict.fromkeys(parts)))
