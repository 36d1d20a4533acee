"""Numbered games between bots: who sits where in each, and playing them on one core or on any executor."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, NamedTuple

from rulebook.core.errors import IllegalMove, RulebookError, quoted
from rulebook.core.game import Game
from rulebook.core.moves import Move
from rulebook.core.tables import Row
from rulebook.core.values import Value
from rulebook.study.bots import Bot, BuiltInBot, bot_name, make_bot
from rulebook.study.starts import Start

Seating = tuple[int, ...]
"""Which bot sits in each seat."""
Measure = Callable[[Game[Any]], Mapping[str, Any]]
LARGEST_BATCH = 200


class Finished(NamedTuple):
    row: Row
    choices: Sequence[int]
    """Each decision, as its place among the legal moves. With the seed, that is the whole game."""


@dataclass(frozen=True)
class Plan:
    """All that a worker needs. Each game's seed comes from its number, so the split does not matter."""

    start: Start
    bots: tuple[str | Bot, ...]
    seed: int
    seatings: tuple[Seating, ...]
    """Taken in turn."""
    iterations: int | None = None
    measure: Measure | None = None
    games_a_deal: int = 1
    """How many games in a row share their cards and their luck."""
    openings: tuple[Move, ...] = ()
    """First moves to force, taken in turn."""

    def seating(self, number: int) -> Seating:
        return self.seatings[number % len(self.seatings)]

    def seeds(self, number: int) -> Random:
        """The first 48 bits are the game's seed; the rest serve its bots."""
        return Random(f"{self.seed} game {number // self.games_a_deal}")

    def play(self, number: int) -> Finished:
        seeds = self.seeds(number)
        seed = seeds.getrandbits(48)
        game = self.start.deal(seed)
        given = (self.bots[bot] for bot in self.seating(number))
        seated = [bot.afresh(seed, seat) if isinstance(bot, BuiltInBot) else bot for seat, bot in enumerate(given)]
        bots = [
            make_bot(bot, seeds.getrandbits(48), iterations=self.iterations) if isinstance(bot, str) else bot
            for bot in seated
        ]
        choices = array("H")
        while (seat := game.to_move) is not None:
            legal = game.legal_moves()
            if self.openings and not choices:
                move = self.openings[number % len(self.openings)]
            elif seated[seat] == "random":
                move = seeds.choice(legal)
            else:
                try:
                    move = game.allowed(bots[seat](game.view(seat), legal[:]))
                except IllegalMove as error:
                    culprit = f"The bot {bot_name(seated[seat])} in seat {seat}, game {number}"
                    raise IllegalMove(error.rule, f"{culprit}: {error.message}") from None
            choices.append(legal.index(move))
            game.advance(move)
        return Finished(self._row(game, {"game": number, "seed": seed, "moves": len(choices)}, seated), choices)

    def replay(self, number: int, choices: Sequence[int]) -> Game[Any]:
        game = self.start.deal(self.seeds(number).getrandbits(48))
        for choice in choices:
            game.advance(game.legal_moves()[choice])
        return game

    def _row(self, game: Game[Any], row: Row, seated: Sequence[str | Bot]) -> Row:
        """A `measure` may have its own idea of the rounds, a score or a place, and then its column stands."""
        for seat, bot in enumerate(seated):
            row |= {f"bot_{seat}": bot_name(bot), f"won_{seat}": seat in game.winners}
        standings: Row = {"rounds": game.round}
        standings |= {f"score_{seat}": score for seat, score in enumerate(game.scores)}
        standings |= {f"place_{seat}": place for seat, place in enumerate(game.places)}
        row = {**self.measure(game), **row} if self.measure else row
        return row | {key: value for key, value in standings.items() if key not in row}


@contextmanager
def playing(
    plan: Plan, games: int, jobs: int, executor: Executor | None, progress: bool
) -> Iterator[Iterator[Finished]]:
    """The first `games` games of a plan, in order. Leaving the block stops any workers."""
    jobs = Value(jobs, ("jobs",)).integer(1, 256)
    if executor and not hasattr(executor, "submit"):
        raise RulebookError(f"executor: expected one from concurrent.futures, not {quoted(executor)}.")
    task = partial(_play, plan)
    with ExitStack() as stack:
        if executor is None and jobs == 1:
            finished = task(range(games))
        else:
            from rulebook.study import workers  # slow to import, and few need it

            pool = workers.borrowed(executor, task) if executor else workers.started(min(jobs, games), task)
            finished = workers.in_order(stack.enter_context(pool), _batches(games))
        if read_switch(progress, "progress"):
            from tqdm.auto import tqdm

            finished = iter(stack.enter_context(tqdm(finished, total=games, unit="game")))
        yield finished


def read_switch(raw: object, name: str) -> bool:
    """Text is read for its meaning, since Python would take "no" as true."""
    return Value(raw, (name,)).flag() if isinstance(raw, str) else bool(raw)


def _batches(games: int) -> Iterator[range]:
    size = max(1, min(LARGEST_BATCH, games // 64))
    return (range(start, min(start + size, games)) for start in range(0, games, size))


def _play(plan: Plan, numbers: range) -> Iterator[Finished]:
    return map(plan.play, numbers)
