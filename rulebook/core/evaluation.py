"""A game's evaluation: features that a player would recognise, weighed into each side's chance of winning."""

from __future__ import annotations

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from math import exp
from operator import mul
from typing import Any, Generic, NamedTuple

from rulebook.core.machine import S

ANY = "any"
"""In the weights' file, the stage or player count that stands for those with no weights of their own."""


class Feature(NamedTuple):
    """One thing that a player would recognise, such as a lead in glory.

    `more` and `less` finish "Played on by bots, it … than the top move", such as "leaves you {n} more glory". `{n}` is
    the difference, and `{percent}` a hundred times it. A feature without them is weighed, but never given as a reason.
    """

    name: str
    label: str
    more: str = ""
    less: str = ""
    sign: int = 0
    """1 if more of it can only help, -1 if it can only hurt. The fit keeps to that; 0 leaves it free."""
    noticeable: float = 0.1
    """The smallest average difference that is worth a sentence."""
    points_at: tuple[str, ...] = ()
    """The board's parts that show it, with `{seat}` for the mover's number."""


def _one_stage(state: Any) -> str:
    return ANY


def _each_seat(state: Any) -> Sequence[tuple[int, ...]]:
    return [(seat,) for seat in range(state.players)]


def _nobody(state: Any) -> Sequence[int]:
    return ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Evaluation(Generic[S]):
    """Each side's chance of winning is the softmax of its weighted features."""

    package: str
    """Its `data/weights.toml` holds the weights. Until that is fitted, every side has the same chance."""
    features: tuple[Feature, ...]
    measure: Callable[[S, int], Sequence[float]]
    """A seat's number for each feature, in any unmasked state, a finished one too. A side's first seat is asked."""
    stage: Callable[[S], str] = _one_stage
    """Which weights apply, such as "age 2". Each stage is also fitted for each player count."""
    sides: Callable[[S], Sequence[tuple[int, ...]]] = _each_seat
    """The seats that win or lose together. By default, each of `state.players` alone."""
    outsiders: Callable[[S], Sequence[int]] = _nobody
    """Rivals who can win but are not players, by the numbers that `measure` knows them by."""
    fitted_on: tuple[Mapping[str, Any], ...] = ()
    """The `new_game` keywords that self-play goes round. By default, each player count with no options."""

    @cached_property
    def fitted(self) -> dict[str, Any]:
        """The weights' file: `weights[stage][players][feature]`, and under `fit`, how they were found."""
        file = files(self.package) / "data" / "weights.toml"
        return tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}

    @cached_property
    def _weights(self) -> dict[tuple[str, str], list[float]]:
        found = {(ANY, ANY): [0.0] * len(self.features)}
        for stage, counts in self.fitted.get("weights", {}).items():
            for players, named in counts.items():
                found[stage, players] = [named.get(feature.name, 0.0) for feature in self.features]
        return found

    def weights(self, stage: str, players: int) -> list[float]:
        known = self._weights
        return known.get((stage, str(players))) or known.get((stage, ANY)) or known[ANY, ANY]

    def rows(self, state: S) -> list[Sequence[float]]:
        """The features of each side, then of each outsider."""
        return [
            self.measure(state, seat) for seat in (*(side[0] for side in self.sides(state)), *self.outsiders(state))
        ]

    def prospects(self, state: S) -> list[float]:
        """Each seat's chance of winning."""
        sides = self.sides(state)
        chances = [0.0] * sum(map(len, sides))
        weights = self.weights(self.stage(state), len(chances))
        merits = [sum(map(mul, weights, row)) for row in self.rows(state)]
        best = max(merits)
        shares = [exp(merit - best) for merit in merits]
        whole = sum(shares)
        for side, share in zip(sides, shares, strict=False):
            for seat in side:
                chances[seat] = share / whole
        return chances
