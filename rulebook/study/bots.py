"""Bots. A bot is a function of a seat's view and its legal moves that returns one of those moves."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from rulebook.core.errors import RulebookError
from rulebook.core.game import View
from rulebook.core.luck import read_seed
from rulebook.core.moves import Move
from rulebook.core.values import Value
from rulebook.study.search import best_move

Bot = Callable[[View[Any], list[Move]], Move | str]
BOTS = ("random", "heuristic", "search")


class BuiltInBot:
    """One of `BOTS`, with its own random numbers. Unlike a closure, it can be sent to another process."""

    def __init__(self, kind: str, seed: int | None, iterations: int | None) -> None:
        self.__name__ = kind
        self.seed = seed
        self.iterations = iterations
        self.rng = Random(read_seed(seed))

    def __call__(self, view: View[Any], moves: list[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        if self.__name__ == "random":
            return self.rng.choice(moves)
        if self.__name__ == "heuristic":
            return view.engine.heuristic(view.state, moves, self.rng)
        return best_move(view, moves, self.rng, self.iterations or view.engine.search_iterations)

    def __repr__(self) -> str:
        return f"make_bot({self.__name__!r}, {self.seed}, iterations={self.iterations})"

    def afresh(self, game_seed: int, seat: int) -> BuiltInBot:
        """A twin for one seat of one game, whose choices do not depend on the games played before."""
        seed = Random(f"{self.seed} game {game_seed} seat {seat}").getrandbits(48)
        return BuiltInBot(self.__name__, seed, self.iterations)


def make_bot(name: str, seed: int | None = None, *, iterations: int | None = None) -> Bot:
    """The `random`, `heuristic` or `search` bot. `iterations` is search's budget for one decision."""
    kind = Value(name).choice(BOTS, "bot")
    budget = None if iterations is None else Value(iterations, ("iterations",)).integer(1, 10**7)
    return BuiltInBot(kind, None if seed is None else read_seed(seed), budget)


def read_bot(given: Value) -> str | Bot:
    """A function as it is, or the checked name of a built-in bot."""
    bot: str | Bot = given.raw if callable(given.raw) else given.choice(BOTS, "bot")
    return bot


def read_bots(bots: Any, players: int) -> tuple[str | Bot, ...]:
    """A bot for each seat, from one for all or one each."""
    given = [Value(bots)] if callable(bots) else Value(bots, ("bots",)).each(1)
    if len(given) not in (1, players):
        raise RulebookError(f"Name one bot for all seats, or one for each of the {players}; not {len(given)}.")
    return tuple(map(read_bot, given)) * (players // len(given))


def bot_name(bot: str | Bot) -> str:
    if isinstance(bot, partial):
        return getattr(bot, "__name__", bot_name(bot.func))
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def play_alike(one: str | Bot, other: str | Bot) -> bool:
    """Whether two bots are the same but for their seeds."""
    if isinstance(one, BuiltInBot) and isinstance(other, BuiltInBot):
        return (one.__name__, one.iterations) == (other.__name__, other.iterations)
    return one == other
