"""Many games between bots, on one core or on any executor."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from rulebook.core.errors import IllegalMove, RulebookError
from rulebook.core.game import Game
from rulebook.core.luck import read_seed
from rulebook.core.values import Value
from rulebook.files.boxes import Components
from rulebook.games import engine_named, from_position, new_game
from rulebook.study.bots import BOTS, Bot, BuiltInBot, bot_name, make_bot, play_alike
from rulebook.study.results import Results

Row = dict[str, Any]
Seating = tuple[int, ...]
"""Which bot sits in each seat."""
Measure = Callable[[Game[Any]], Mapping[str, Any]]
LARGEST_BATCH = 200
PARTNER_ORDERS = ((0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2), (0, 3, 2, 1), (0, 1, 3, 2), (0, 2, 1, 3))
"""Every order of four round a table. Each half gives each bot each partner once."""


@dataclass(frozen=True)
class Plan:
    """All that a worker needs. Each game's seed comes from its number, so the split does not matter."""

    position: dict[str, Any]
    components: dict[str, Any]
    bots: tuple[str | Bot, ...]
    seed: int
    seatings: tuple[Seating, ...]
    iterations: int | None
    measure: Measure | None

    def seating(self, number: int) -> Seating:
        return self.seatings[number % len(self.seatings)]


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
    `rotate` gives every bot each seat, and each partner, in turn. `measure` turns a finished game into
    more columns of its row. The same seed gives the same results for any `jobs` or `executor`.

    >>> simulate("fuego", games=10, bots="heuristic", seed=1).games
    10
    """
    games = Value(games, ("games",)).integer(1, 10**9)
    jobs = Value(jobs, ("jobs",)).integer(1, 256)
    rotate, progress, keep_rows = _switches(rotate=rotate, progress=progress, keep_rows=keep_rows)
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
    in_pairs = first.players == first.engine.pairs_at
    seatings = _seatings(seated, in_pairs) if rotate else (tuple(range(first.players)),)
    plan = Plan(position, first.setup.box.supplied, seated, read_seed(seed), seatings, iterations, measure)
    zeros = [0] * first.players
    results = Results(first.name, plan.seed, [bot_name(bot) for bot in seated], zeros, zeros[:], rotated=rotate)
    results.stand_ins = list(first.setup.box.stand_ins(first.setup.options))
    started = time.perf_counter()
    with ExitStack() as stack:
        if executor is None and jobs == 1:
            rows = _play(plan, range(games))
        else:
            from rulebook.study import workers  # slow to import, and few need it

            task = partial(_play, plan)
            pool = workers.borrowed(executor, task) if executor else workers.started(min(jobs, games), task)
            rows = workers.in_order(stack.enter_context(pool), _batches(games))
        if progress:
            from tqdm.auto import tqdm

            rows = iter(stack.enter_context(tqdm(rows, total=games, unit="game")))
        for row in rows:
            _count(results, row, plan)
            if keep_rows:
                results.rows.append(row)
    results.seconds = time.perf_counter() - started
    return results


def _switches(**given: object) -> list[bool]:
    """Text is read for its meaning, since Python would take "no" as true."""
    return [Value(raw, (name,)).flag() if isinstance(raw, str) else bool(raw) for name, raw in given.items()]


def _read_bots(bots: Any, players: int) -> tuple[str | Bot, ...]:
    given = [Value(bots)] if callable(bots) else Value(bots, ("bots",)).each(1)
    if len(given) not in (1, players):
        raise RulebookError(f"Name one bot for all seats, or one for each of the {players}; not {len(given)}.")
    return tuple(bot.raw if callable(bot.raw) else bot.choice(BOTS, "bot") for bot in given) * (players // len(given))


def _seatings(bots: tuple[str | Bot, ...], in_pairs: bool) -> tuple[Seating, ...]:
    """One seat on each game. Where seats opposite are partners, each time round also brings new partners."""
    orders = [tuple(range(len(bots)))]
    if in_pairs and not all(map(play_alike, bots[:2], bots[2:])):  # [a, b, a, b] sets one pair against another
        orders = list(PARTNER_ORDERS)
    return tuple(order[-shift:] + order[:-shift] for order in orders for shift in range(len(bots)))


def _batches(games: int) -> Iterator[range]:
    size = max(1, min(LARGEST_BATCH, games // 64))
    return (range(start, min(start + size, games)) for start in range(0, games, size))


def _play(plan: Plan, numbers: range) -> Iterator[Row]:
    name = next(value for key, value in plan.position.items() if key.strip().casefold() == "game")
    box = engine_named(name).box(plan.components or None)
    for number in numbers:
        seeds = Random(f"{plan.seed} game {number}")
        seed = seeds.getrandbits(48)
        game = from_position(plan.position, seed, components=box)
        given = (plan.bots[bot] for bot in plan.seating(number))
        seated = [bot.afresh(seed, seat) if isinstance(bot, BuiltInBot) else bot for seat, bot in enumerate(given)]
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
                culprit = f"The bot {bot_name(seated[seat])} in seat {seat}, game {number}"
                raise IllegalMove(error.rule, f"{culprit}: {error.message}") from None
            moves += 1
        row: Row = {"game": number, "seed": seed, "moves": moves}
        for seat, bot in enumerate(seated):
            row |= {f"bot_{seat}": bot_name(bot), f"won_{seat}": seat in game.winners}
        yield {**plan.measure(game), **row} if plan.measure else row


def _count(results: Results, row: Row, plan: Plan) -> None:
    results.games += 1
    results.moves += row["moves"]
    for seat, bot in enumerate(plan.seating(row["game"])):
        results.wins[seat] += row[f"won_{seat}"]
        results.bot_wins[bot] += row[f"won_{seat}"]
