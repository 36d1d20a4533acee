"""Many games between bots, on one core or on any executor."""

from __future__ import annotations

import pickle
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random
from typing import Any

from rulebook.core.engine import Components
from rulebook.core.errors import IllegalMove, RulebookError
from rulebook.core.game import Game
from rulebook.core.luck import read_seed
from rulebook.core.values import Value
from rulebook.games import engine_named, from_position, new_game
from rulebook.study.bots import BOTS, Bot, make_bot
from rulebook.study.results import Results

Row = dict[str, Any]
Measure = Callable[[Game[Any]], Mapping[str, Any]]
LARGEST_BATCH = 200
BATCHES_IN_FLIGHT = 256


@dataclass(frozen=True)
class Plan:
    """All that a worker needs. Each game's seed comes from its number, so the split does not matter."""

    position: dict[str, Any]
    components: dict[str, Any]
    bots: tuple[str | Bot, ...]
    seed: int
    rotate: bool
    iterations: int | None
    measure: Measure | None

    def seating(self, number: int) -> list[int]:
        """Which bot sits in each seat."""
        shift = number if self.rotate else 0
        return [(seat - shift) % len(self.bots) for seat in range(len(self.bots))]


def simulate(
    game: str | Mapping[str, Any] | Game[Any],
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
    """Play `games` games from a game's name, a position or a game in progress.

    `bots` is one for all seats or one a seat: a name, or a function of a view and the legal moves.
    `rotate` moves the bots one seat on each game. `measure` turns a finished game into more columns of
    its row. The same seed gives the same results for any `jobs` or `executor`.

    >>> simulate("fuego", games=10, bots="heuristic", seed=1).games
    10
    """
    games = Value(games, ("games",)).integer(1, 10**9)
    jobs = Value(jobs, ("jobs",)).integer(1, 256)
    if isinstance(game, str):
        first = new_game(game, players, 0, components=components, **options)
        position = {"game": first.name, "players": first.players, "options": dict(first.setup.options)}
    elif players is not None or options:
        raise RulebookError("A position holds its own players and options; leave those arguments out.")
    else:
        stated = game.position() if isinstance(game, Game) else game
        first = from_position(stated, 0, components=components)
        position = dict(stated)
    seated = _read_bots(bots, first.players)
    plan = Plan(position, first.setup.box.supplied, seated, read_seed(seed), rotate, iterations, measure)
    zeros = [0] * first.players
    results = Results(first.name, plan.seed, [_bot_name(bot) for bot in seated], zeros, zeros[:])
    results.stand_ins = list(first.setup.box.stand_ins(first.setup.options))
    started = time.perf_counter()
    with ExitStack() as stack:
        if executor is None and jobs > 1:
            executor = stack.enter_context(_process_pool(plan, min(jobs, games)))
        rows = _rows(plan, games, executor)
        if progress:
            from tqdm.auto import tqdm

            rows = iter(stack.enter_context(tqdm(rows, total=games, unit="game")))
        for row in rows:
            _count(results, row, plan)
            if keep_rows:
                results.rows.append(row)
    results.seconds = time.perf_counter() - started
    return results


def _read_bots(bots: Any, players: int) -> tuple[str | Bot, ...]:
    given = [Value(bots)] if callable(bots) else Value(bots, ("bots",)).each(1)
    if len(given) not in (1, players):
        raise RulebookError(f"Name one bot for all seats, or one for each of the {players}; not {len(given)}.")
    return tuple(bot.raw if callable(bot.raw) else bot.choice(BOTS, "bot") for bot in given) * (players // len(given))


def _bot_name(bot: str | Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def _process_pool(plan: Plan, jobs: int) -> Executor:
    from concurrent.futures import ProcessPoolExecutor

    try:
        pickle.dumps(plan)
    except (pickle.PicklingError, AttributeError, TypeError):
        raise RulebookError("With jobs above 1, a bot or measure must be a top-level function.") from None
    return ProcessPoolExecutor(jobs)


def _rows(plan: Plan, games: int, executor: Executor | None) -> Iterator[Row]:
    if executor is None:
        yield from _play(plan, range(games))
        return
    size = max(1, min(LARGEST_BATCH, games // 64))
    waiting: deque[Future[list[Row]]] = deque()
    try:
        for start in range(0, games, size):
            waiting.append(executor.submit(_play_batch, plan, range(start, min(start + size, games))))
            if len(waiting) >= BATCHES_IN_FLIGHT:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _play_batch(plan: Plan, numbers: range) -> list[Row]:
    return list(_play(plan, numbers))


def _play(plan: Plan, numbers: range) -> Iterator[Row]:
    name = next(value for key, value in plan.position.items() if key.strip().casefold() == "game")
    box = engine_named(name).box(plan.components or None)
    for number in numbers:
        seeds = Random(f"{plan.seed} game {number}")
        seed = seeds.getrandbits(48)
        game = from_position(plan.position, seed, components=box)
        seated = [plan.bots[bot] for bot in plan.seating(number)]
        bots = [
            make_bot(bot, seeds.getrandbits(48), iterations=plan.iterations) if isinstance(bot, str) else bot
            for bot in seated
        ]
        moves = 0
        while (seat := game.to_move) is not None:
            legal = game.legal_moves()
            move = seeds.choice(legal) if seated[seat] == "random" else bots[seat](game.view(seat), legal)
            try:
                game.play(move)
            except IllegalMove as error:
                culprit = f"The bot {_bot_name(seated[seat])} in seat {seat}, game {number}"
                raise IllegalMove(error.rule, f"{culprit}: {error.message}") from None
            moves += 1
        row: Row = {"game": number, "seed": seed, "moves": moves}
        for seat, bot in enumerate(seated):
            row |= {f"bot_{seat}": _bot_name(bot), f"won_{seat}": seat in game.winners}
        yield {**plan.measure(game), **row} if plan.measure else row


def _count(results: Results, row: Row, plan: Plan) -> None:
    results.games += 1
    results.moves += row["moves"]
    for seat, bot in enumerate(plan.seating(row["game"])):
        results.wins[seat] += row[f"won_{seat}"]
        results.bot_wins[bot] += row[f"won_{seat}"]
