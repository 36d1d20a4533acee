"""A game in numbers, for agents that learn: a fixed list of actions, and a fixed row of features."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from rulebook.core.machine import S
from rulebook.core.moves import Move


class Features:
    """A row of numbers from 0 to 1, added one at a time."""

    def __init__(self) -> None:
        self.values: list[float] = []

    def number(self, name: str, value: float, most: float = 1) -> None:
        """`value` as a share of `most`, and cut off there. A flag is 0 or 1."""
        self.values.append(0 if value <= 0 else 1 if value >= most else value / most)

    def counts(self, name: str, items: Iterable[object], kinds: Sequence[object], most: int = 1) -> None:
        """A number for each kind: its copies among `items`, as a share of `most`. Other items do not count."""
        row = [0.0] * len(kinds)
        for item in items:
            if item in kinds:
                place = kinds.index(item)
                row[place] = min(1, row[place] + 1 / most)
        self.values += row

    def one_of(self, name: str, item: object, kinds: Sequence[object]) -> None:
        """A flag for each kind, which is set for `item`."""
        self.counts(name, (item,), kinds)


class NamedFeatures(Features):
    """Also keeps each number's name, which is too slow to do for every observation."""

    def __init__(self) -> None:
        super().__init__()
        self.names: list[str] = []

    def number(self, name: str, value: float, most: float = 1) -> None:
        super().number(name, value, most)
        self.names.append(name)

    def counts(self, name: str, items: Iterable[object], kinds: Sequence[object], most: int = 1) -> None:
        super().counts(name, items, kinds, most)
        self.names += [f"{name} {kind}" for kind in kinds]


def round_the_table(seat: int, seats: int) -> dict[int, str]:
    """Each seat from this one on, under a name that is the same wherever one sits.

    >>> round_the_table(2, 3)
    {2: 'me', 0: 'me+1', 1: 'me+2'}
    """
    return {(seat + places) % seats: f"me+{places}" if places else "me" for places in range(seats)}


def _itself(state: object, move: Move) -> Move:
    return move


@dataclass(frozen=True)
class Encoding(Generic[S]):
    """What `rulebook.env` needs of a game."""

    actions: Callable[[S], Iterable[Move]]
    """Given the opening state, every action that a player could ever take in this set-up, in a fixed order."""
    observe: Callable[[S, int, Features], None]
    """Add a seat's features, given its masked state. Their names and order depend on the set-up alone."""
    action_of: Callable[[S, Move], Move] = _itself
    """The action that stands for a legal move, where listing the moves themselves would take too many."""
