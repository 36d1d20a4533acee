"""A game's randomness, in a form that is free to copy and to rewind."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from random import Random
from typing import Any, Final

from rulebook.core.moves import Move, move_from
from rulebook.core.values import Value

MAX_SEED: Final = 2**128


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

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.numbers: list[float] = []
        self._generator = Random(f"luck {seed}")

    def extend(self) -> None:
        draw = self._generator.random
        self.numbers += [draw() for _ in range(32)]


class Dealer:
    """Takes chance steps from a place in a game's luck, and records each outcome."""

    def __init__(self, luck: Luck, place: int) -> None:
        self.luck, self.place = luck, place
        self.outcomes: list[Move] = []

    def pick(self, verb: str, pile: Sequence[Any]) -> Any:
        numbers, place = self.luck.numbers, self.place
        while place >= len(numbers):
            self.luck.extend()
        item = pile[int(numbers[place] * len(pile))]
        self.place = place + 1
        self.outcomes.append(move_from((verb, (item,))))
        return item

    def pass_cue(self, cue: Move) -> None:
        """A cue uses up a place, as it does when played by hand, so that a seed gives one game either way."""
        self.place += 1
        self.outcomes.append(cue)
