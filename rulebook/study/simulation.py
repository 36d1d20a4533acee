"""Many games between bots."""

from __future__ import annotations

import time
from collections.abc import Sequence
from concurrent.futures import Executor
from typing import Any

from rulebook.core.luck import read_seed
from rulebook.core.tables import Row
from rulebook.core.values import Value
from rulebook.files.boxes import Components
from rulebook.study.bots import Bot, bot_name, play_alike, read_bots
from rulebook.study.plans import Measure, Plan, Seating, playing, read_switch
from rulebook.study.results import Results
from rulebook.study.series import named_replays
from rulebook.study.starts import Source, read_start

PAIRS = [(0, 2), (1, 3)]
PARTNER_ORDERS = ((0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2), (0, 3, 2, 1), (0, 1, 3, 2), (0, 2, 1, 3))
"""Every order of four round a table. Each half gives each bot each partner once."""


def simulate(
    game: Source,
    games: int = 100,
    *,
    players: int | None = None,
    bots: str | Bot | Sequence[str | Bot] = "random",
    seed: int | None = None,
    rotate: bool = False,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: bool = False,
    keep_rows: bool = True,
    measure: Measure | None = None,
    iterations: int | None = None,
    components: Components = None,
    **options: Any,
) -> Results:
    """Play `games` games from a game's name, a view, a position or a game in progress.

    What a view hides, or a position leaves unstated, is dealt afresh for each game. A game in progress keeps its
    secrets as they lie, and the results say so.

    `bots` is one for all seats or one a seat: a name, or a function of a view and the legal moves.
    `rotate` gives every bot each seat, and each partner, in turn. `measure` turns a finished game into
    more columns of its row. The same seed gives the same results for any `jobs` or `executor`.

    >>> simulate("fuego", games=10, bots="heuristic", seed=1).games
    10
    """
    games = Value(games, ("games",)).integer(1, 10**9)
    rotate, keep_rows = read_switch(rotate, "rotate"), read_switch(keep_rows, "keep_rows")
    start = read_start(game, players, components, **options)
    seats = start.setup.players
    seated = read_bots(bots, seats)
    seatings = _seatings(seated, list(start.engine.sides(seats)) == PAIRS) if rotate else (tuple(range(seats)),)
    plan = Plan(start, seated, read_seed(seed), seatings, iterations, measure)
    names = [bot_name(bot) for bot in seated]
    results = Results(named_replays(plan), plan.seed, names, [0] * seats, [0] * seats, rotated=rotate)
    results.stand_ins, results.secrets_fixed = start.stand_ins, start.states_secrets()
    started = time.perf_counter()
    with playing(plan, games, jobs, executor, progress) as finished:
        for row, choices in finished:
            _count(results, row, plan)
            results.game.replays.add(choices if keep_rows else None)
            if keep_rows:
                results.rows.append(row)
    results.seconds = time.perf_counter() - started
    return results


def _seatings(bots: tuple[str | Bot, ...], in_pairs: bool) -> tuple[Seating, ...]:
    """One seat on each game. Where seats opposite are partners, each time round also brings new partners."""
    orders = [tuple(range(len(bots)))]
    if in_pairs and not all(map(play_alike, bots[:2], bots[2:])):  # [a, b, a, b] sets one pair against another
        orders = list(PARTNER_ORDERS)
    return tuple(order[-shift:] + order[:-shift] for order in orders for shift in range(len(bots)))


def _count(results: Results, row: Row, plan: Plan) -> None:
    results.games += 1
    results.moves += row["moves"]
    for seat, bot in enumerate(plan.seating(row["game"])):
        results.wins[seat] += row[f"won_{seat}"]
        results.bot_wins[bot] += row[f"won_{seat}"]
