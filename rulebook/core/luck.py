"""A game's randomness, in a form that is free to copy and to rewind."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from itertools import repeat, starmap
from math import floor
from operator import mul
from random import Random
from typing import Any, TypeVar

from rulebook.core.moves import Move
from rulebook.core.values import Value

T = TypeVar("T", bound=str | int)
MAX_SEED = 2**128


def read_seed(seed: object) -> int:
    """A checked seed, or a fresh one for None."""
    if type(seed) is int and abs(seed) <= MAX_SEED:
        return seed
    return secrets.randbits(48) if seed is None else Value(seed, ("seed",)).integer(-MAX_SEED, MAX_SEED)


class Luck:
    """The endless row of random numbers that a seed gives.

    Copies of a game share one row and each keeps only its place in it, which costs far less than copying
    a generator's state.
    """

    __slots__ = ("_generator", "numbers", "seed")

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.numbers: list[float] = []
        self._generator = Random(f"luck {seed}")

    def reach(self, place: int) -> None:
        """Extend the row to hold `place`."""
        self.numbers += starmap(self._generator.random, repeat((), place + 32 - len(self.numbers)))


class _Outcomes(dict[Any, Move]):
    """The moves of one chance verb, each built once."""

    def __init__(self, verb: str) -> None:
        self.verb = verb

    def __missing__(self, item: str | int) -> Move:
        move = self[item] = Move(self.verb, (item,))
        return move


class _Verbs(dict[str, _Outcomes]):
    def __missing__(self, verb: str) -> _Outcomes:
        outcomes = self[verb] = _Outcomes(verb)
        return outcomes


OUTCOME = _Verbs()
"""`OUTCOME[verb][item]` is `Move(verb, (item,))`."""


class Dealer:
    """Takes chance steps from a place in a game's luck, and records each one."""

    __slots__ = ("luck", "outcomes", "start")

    def __init__(self, luck: Luck, start: int, outcomes: list[Move]) -> None:
        self.luck, self.start, self.outcomes = luck, start, outcomes

    def deal(self, verb: str, pile: list[T], count: int) -> list[T]:
        """Take `count` cards out of `pile`, one after another."""
        sizes = range(len(pile), len(pile) - count, -1)
        cards = [*map(pile.pop, map(floor, map(mul, self._numbers(count), sizes)))]
        self.outcomes += map(OUTCOME[verb].__getitem__, cards)
        return cards

    def roll(self, verb: str, faces: Sequence[T], count: int) -> list[T]:
        sides = len(faces)
        dice = [faces[floor(number * sides)] for number in self._numbers(count)]
        self.outcomes += map(OUTCOME[verb].__getitem__, dice)
        return dice

    def _numbers(self, count: int) -> list[float]:
        place = self.start + len(self.outcomes)
        if place + count > len(self.luck.numbers):
            self.luck.reach(place + count)
        return self.luck.numbers[place : place + count]
