"""How good each move looks. The work comes in slices, so it can stop."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from typing import Any, NamedTuple, overload

from rulebook.core.events import counted
from rulebook.core.game import Game, View
from rulebook.core.luck import read_seed
from rulebook.core.moves import Move
from rulebook.core.showing import Shown
from rulebook.core.tables import Row
from rulebook.core.values import Value
from rulebook.study.intervals import mean_margin
from rulebook.study.search import shortlist, trial
from rulebook.study.starts import movers_view
from rulebook.study.wording import aligned, stand_in_lines

MOST_CANDIDATES = 16


class Estimate(NamedTuple):
    """How good one move looks."""

    move: Move
    chance: float
    """The mover's estimated chance of winning the game after it."""
    margin: float
    """Half the 95% interval of the sampling error. It says nothing of how well the playouts are played."""


@dataclass(frozen=True, repr=False)
class Advice(Sequence[Estimate], Shown):
    """What `advise` found: a sequence of `Estimate`, best first."""

    game: str
    seat: int
    deals: int
    seed: int
    estimates: tuple[Estimate, ...]
    untried: tuple[Move, ...] = ()
    """The legal moves that `most` left out."""
    stand_ins: list[str] = field(default_factory=list)
    """The component sections in use that are not the printed game's."""

    @overload
    def __getitem__(self, index: int) -> Estimate: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Estimate]: ...
    def __getitem__(self, index: int | slice) -> Estimate | Sequence[Estimate]:
        return self.estimates[index]

    def __len__(self) -> int:
        return len(self.estimates)

    @property
    def is_close(self) -> bool:
        """Whether the second move is within the margin of the first."""
        return len(self) > 1 and self[0].chance - self[1].chance <= self[0].margin

    @property
    def rows(self) -> list[Row]:
        """One a move, for pandas: `move`, `chance` and `margin`."""
        return [{"move": str(each.move), "chance": each.chance, "margin": each.margin} for each in self]

    def __repr__(self) -> str:
        lines = [f"{self.game}: seat {self.seat}'s chance to win, from {counted(self.deals, 'deal')}, seed {self.seed}"]
        lines += aligned([str(each.move), f"{each.chance:.1%}", f"± {each.margin:.1%}"] for each in self)
        if self.is_close:
            lines.append("The first two are within the margin of each other.")
        if self.untried:
            lines.append(f"Not tried: {counted(len(self.untried), 'move')} that the heuristic bot likes least.")
        lines.append("Each deal is played on a little by the heuristic bot, then rated. compare() plays whole games.")
        return "\n".join(lines + stand_in_lines(self.stand_ins))


def advise(
    view: View[Any] | Game[Any], deals: int = 200, seed: int | None = None, *, most: int | None = None
) -> Advice:
    """Rank the moves of the seat to move, using nothing that it cannot know.

    Each deal fills in the secrets afresh and tries every move with the same luck: the heuristic bot plays on a
    little, and the result is rated. `most` tries only that many moves, the ones that the bot likes best.

    >>> import rulebook
    >>> last_trick = {"game": "fuego", "rounds": [0], "leader": 1, "trick": "Y1 Y2 Y3", "hands": ["Y4"], "white": 0}
    >>> advise(rulebook.from_position(last_trick), deals=10)[0].move
    <play Y4>
    """
    deals = Value(deals, ("deals",)).integer(1, 10**9)
    limit = None if most is None else Value(most, ("most",)).integer(1, 10**9)
    adviser = Adviser(movers_view(view), read_seed(seed), limit)
    for _ in range(deals):
        adviser.think()
    return adviser.advice()


class Adviser:
    """Estimates the mover's chance of winning after each move, from their view alone."""

    def __init__(self, view: View[Any], seed: int = 0, most: int | None = MOST_CANDIDATES) -> None:
        self.view, self.seed, self.rng = view, seed, Random(seed)
        moves = view.legal_moves()
        candidates = shortlist(view, moves, self.rng, most or len(moves))
        self.results: dict[Move, list[float]] = {move: [] for move in candidates}
        self.untried = tuple(move for move in moves if move not in self.results)
        self.deals = 0

    def think(self) -> None:
        """Try every candidate in one more deal of the secrets."""
        for move, result in zip(self.results, trial(self.view, list(self.results), self.rng), strict=True):
            self.results[move].append(result)
        self.deals += 1

    def advice(self) -> Advice:
        """The ranking so far."""
        view, setup = self.view, self.view.setup
        estimates = [Estimate(move, fmean(runs), mean_margin(runs)) for move, runs in self.results.items() if runs]
        ranked = tuple(sorted(estimates, key=lambda estimate: -estimate.chance))
        stand_ins = list(setup.box.stand_ins(setup.options))
        return Advice(view.name, view.seat or 0, self.deals, self.seed, ranked, self.untried, stand_ins)
