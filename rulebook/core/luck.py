"""A game's randomness, in a form that is free to copy and to rewind."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Sequence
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


Run = tuple[str, Sequence[Any]]
"""A chance verb, and the items that fell one after another. A chance move is a run of one."""


def outcomes_of(runs: Iterable[Run]) -> list[Move]:
    return [OUTCOME[verb][item] for verb, items in runs for item in items]


class Dealer:
    """Takes chance steps from a place in a game's luck, and records each one."""

    __slots__ = ("luck", "place", "runs")

    def __init__(self, luck: Luck, place: int) -> None:
        self.luck, self.place = luck, place
        self.runs: list[Run] = []

    def deal(self, verb: str, pile: list[T], count: int) -> list[T]:
        """Take `count` cards out of `pile`, one after another."""
        sizes = range(len(pile), len(pile) - count, -1)
        cards = [*map(pile.pop, map(floor, map(mul, self._numbers(count), sizes)))]
        self.runs.append((verb, tuple(cards)))
        return cards

    def roll(self, verb: str, faces: Sequence[T], count: int) -> list[T]:
        sides = len(faces)
        dice = [faces[floor(number * sides)] for number in self._numbers(count)]
        self.runs.append((verb, tuple(dice)))
        return dice

    def pick(self, verb: str, pile: Sequence[str | int]) -> Move:
        """One chance step, as a move that is yet to be applied."""
        place, numbers = self.place, self.luck.numbers
        if place >= len(numbers):
            self.luck.reach(place)
        self.place = place + 1
        outcome = OUTCOME[verb][pile[floor(numbers[place] * len(pile))]]
        self.runs.append(outcome)
        return outcome

    def _numbers(self, count: int) -> list[float]:
        start = self.place
        end = self.place = start + count
        if end > len(self.luck.numbers):
            self.luck.reach(end)
        return self.luck.numbers[start:end]
