"""A game's randomness, in a form that is free to copy and to rewind."""

from __future__ import annotations

import secrets
from random import Random

from rulebook.core.values import Value

MAX_SEED = 2**128


def read_seed(seed: object) -> int:
    """A checked seed, or a fresh one for None."""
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
        draw = self._generator.random
        self.numbers += [draw() for _ in range(place + 64 - len(self.numbers))]
