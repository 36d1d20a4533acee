"""Monte Carlo search over a seat's information set.

Each trial deals the secrets afresh from the view alone, then tries every candidate move in that same deal
with the same luck, playing on with the heuristic bot. Comparing moves deal by deal cancels most of the noise.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import Any

from rulebook.core.engine import Engine
from rulebook.core.game import View
from rulebook.core.moves import CHANCE, Move, move_from
from rulebook.study.intervals import standard_error

FIRST_TRIALS = 3
FEWEST_TRIALS = 5
DOUBT = 1.0
"""Standard errors by which a move must beat the heuristic's choice to replace it."""


def play_out(engine: Engine[Any, Any], state: Any, seed: int, far_enough: Callable[[Any], bool]) -> list[float]:
    """Play on in place, and return each seat's chance of winning."""
    machine, luck, tie_breaks = engine.machine, Random(seed), Random(seed + 1)
    while (seat := state.to_move) is not None:
        if far_enough(state):
            return list(engine.prospects(state))
        if seat == CHANCE:
            verb, pile = machine.chance(state)
            machine.apply(state, move_from((verb, (pile[int(luck.random() * len(pile))],))))
        else:
            legal = machine.moves(state)
            machine.apply(state, legal[0] if len(legal) == 1 else engine.heuristic(state, legal, tie_breaks))
    return [float(seat in state.winners) for seat in range(engine.players[-1])]


def trial(view: View[Any], moves: Sequence[Move], rng: Random) -> list[float]:
    """The mover's chance of winning after each move, in one deal of the secrets."""
    return [chance for chance, _ in playouts(view, moves, rng)]


def playouts(view: View[Any], moves: Sequence[Move], rng: Random) -> list[tuple[float, Any]]:
    """As `trial`, with the state in which each playout stopped."""
    engine, seat = view.engine, view.state.to_move
    deal = view.state.copy()
    (engine.guess or engine.fill)(deal, rng)
    seed = rng.getrandbits(48)
    results = []
    for move in moves:
        state = deal.copy()
        far_enough = engine.horizon(deal)
        engine.machine.apply(state, move)
        results.append((play_out(engine, state, seed, far_enough)[seat], state))
    return results


def shortlist(view: View[Any], moves: Sequence[Move], rng: Random, most: int) -> list[Move]:
    """The heuristic's choice, then the moves that it would choose next."""
    rest = list(moves)
    if len(rest) <= most:
        first = view.engine.heuristic(view.state, rest, rng)
        return [first, *(move for move in rest if move != first)]
    chosen: list[Move] = []
    while len(chosen) < most:
        chosen.append(view.engine.heuristic(view.state, rest, rng))
        rest.remove(chosen[-1])
    return chosen


def best_move(view: View[Any], moves: Sequence[Move], rng: Random, iterations: int) -> Move:
    """Spend at most `iterations` playouts, dropping the worse half of the candidates as it goes."""
    alive = shortlist(view, moves, rng, max(2, iterations // (4 * FIRST_TRIALS)))
    usual = alive[0]
    gains: dict[Move, list[float]] = {move: [] for move in alive}
    trials, cut_at = 0, FIRST_TRIALS
    while len(alive) > 1 and iterations >= len(alive):
        iterations -= len(alive)
        results = trial(view, alive, rng)
        for move, result in zip(alive, results, strict=True):
            gains[move].append(result - results[0])
        trials += 1
        if trials == cut_at:
            cut_at *= 2
            rivals = sorted(alive[1:], key=lambda move: -fmean(gains[move]))[: (len(alive) + 1) // 2]
            if trials > FEWEST_TRIALS:
                rivals = [move for move in rivals if fmean(gains[move]) + standard_error(gains[move]) > 0]
            alive = [usual, *rivals]
    if trials < FEWEST_TRIALS:
        return usual
    return max(alive, key=lambda move: fmean(gains[move]) - DOUBT * standard_error(gains[move]))
