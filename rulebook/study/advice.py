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
from rulebook.core.reasons import Claim
from rulebook.core.showing import Shown
from rulebook.core.tables import Row
from rulebook.core.values import Value
from rulebook.study.intervals import Difference, mean_margin, paired_gap
from rulebook.study.reasons import Contrast, Reason, case_for, reasons_for
from rulebook.study.search import playouts, shortlist
from rulebook.study.starts import movers_view
from rulebook.study.trends import Ending, trend
from rulebook.study.wording import aligned, stand_in_lines

MOST_CANDIDATES = 16
NEGLIGIBLE = 0.005
"""A smaller lead is within the evaluation's own error, however many deals agree on it."""


class _Figures(NamedTuple):
    move: Move
    chance: float
    margin: float


class Estimate(_Figures):
    """How good one move looks, and why. As a tuple, it is `(move, chance, margin)`.

    `chance` is the mover's estimated chance of winning the game after `move`. `margin` is half the 95% interval of the
    sampling error, and says nothing of how well the playouts are played.
    """

    reasons: tuple[str, ...] = ()
    """One or two sentences: what is good about the top move, what another costs, or that two are too close to call."""
    points_at: tuple[str, ...] = ()
    """The names of the board's parts that the reasons are about."""
    behind: Difference = Difference(0.0, 0.0)
    """The top move's chance less this one's, on the same deals: its `size`, its `margin`, and whether it `is_clear`."""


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
        """One a move, for pandas: `move`, `chance`, `margin`, and `reasons` as one text."""
        return [
            {"move": str(each.move), "chance": each.chance, "margin": each.margin, "reasons": " ".join(each.reasons)}
            for each in self
        ]

    def __repr__(self) -> str:
        lines = [f"{self.game}: seat {self.seat}'s chance to win, from {counted(self.deals, 'deal')}, seed {self.seed}"]
        figures = aligned([str(each.move), f"{each.chance:.1%}", f"± {each.margin:.1%}"] for each in self)
        for line, each in zip(figures, self, strict=True):
            lines += [line, *(f"      {reason}" for reason in each.reasons)]
        if self.is_close and not self[1].behind.is_clear:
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
    """Estimates the mover's chance of winning after each move, from their view alone.

    It tries the given `moves`, or else the `most` that the heuristic bot likes best. Reasons call the seats by `names`.
    """

    def __init__(
        self,
        view: View[Any],
        seed: int = 0,
        most: int | None = MOST_CANDIDATES,
        moves: Sequence[Move] | None = None,
        names: Sequence[str] = (),
    ) -> None:
        self.view, self.seed, self.rng, self.names = view, seed, Random(seed), names
        legal = view.legal_moves()
        candidates = shortlist(view, legal, self.rng, most or len(legal)) if moves is None else moves
        self.results: dict[Move, list[float]] = {move: [] for move in candidates}
        """Each candidate's result in each deal."""
        self.in_play = list(self.results)
        self.untried = tuple(move for move in legal if move not in self.results)
        self.deals = 0
        self._endings: dict[Move, list[Ending]] = {move: [] for move in self.results}
        self._claims: dict[Move, Sequence[Claim]] = {}

    def think(self) -> None:
        """Try every candidate that is still in play in one more deal of the secrets."""
        evaluation, seat = self.view.engine.evaluation, self.view.seat or 0
        for move, (chance, state) in zip(self.in_play, playouts(self.view, self.in_play, self.rng), strict=True):
            self.results[move].append(chance)
            if evaluation is not None:
                self._endings[move].append(Ending(evaluation.stage(state), evaluation.measure(state, seat)))
        self.deals += 1

    def drop(self, move: Move) -> None:
        """Spend no more deals on a move. Its results so far stand."""
        self.in_play.remove(move)

    def gap(self, move: Move, other: Move) -> Difference:
        """How much likelier `move` is to win than `other`, deal by deal."""
        return paired_gap(self.results[move], self.results[other])

    def claims(self, move: Move) -> Sequence[Claim]:
        if move not in self._claims:
            self._claims[move] = self.view.engine.claims(self.view, move)
        return self._claims[move]

    def reasons(self, move: Move, other: Move, called: str = "the best move", is_clear: bool = False) -> list[Reason]:
        """One or two sentences on `move` beside `other`, which they refer to as `called`.

        With `is_clear`, the caller has already found that they differ, by a test of its own.
        """
        view, gap = self.view, self.gap(move, other)
        lead = gap.size if is_clear or (gap.is_clear and abs(gap.size) >= NEGLIGIBLE) else 0.0
        found = None
        if lead and (evaluation := view.engine.evaluation) is not None:
            endings = self._endings[move], self._endings[other]
            found = trend(evaluation, view.players, view.seat or 0, endings, called, lead)
        is_sure = bool(lead) and (is_clear or gap.is_sure)
        contrast = Contrast(self.claims(move), self.claims(other), called, lead, is_sure, found)
        return reasons_for(view, contrast, self.names)

    def ranking(self) -> list[Move]:
        """The candidates that have been tried, best first."""
        return sorted(
            (move for move, runs in self.results.items() if runs), key=lambda move: -fmean(self.results[move])
        )

    def advice(self) -> Advice:
        """The ranking so far, with reasons."""
        view, setup, ranking = self.view, self.view.setup, self.ranking()
        estimates = tuple(self._estimate(move, ranking) for move in ranking)
        stand_ins = list(setup.box.stand_ins(setup.options))
        return Advice(view.name, view.seat or 0, self.deals, self.seed, estimates, self.untried, stand_ins)

    def _estimate(self, move: Move, ranking: Sequence[Move]) -> Estimate:
        if len(ranking) == 1:
            alone = Reason("No other move was tried." if self.untried else "It is your only move.")
            reasons = [*case_for(self.view, move, self.names)[:1], alone]
        elif move == ranking[0]:
            reasons = self.reasons(move, ranking[1], "the next best move")
        else:
            reasons = self.reasons(move, ranking[0], "the top move")
        estimate = Estimate(move, fmean(self.results[move]), mean_margin(self.results[move]))
        estimate.reasons = tuple(reason.words for reason in reasons)
        estimate.points_at = tuple(dict.fromkeys(part for reason in reasons for part in reason.points_at))
        estimate.behind = self.gap(ranking[0], move)
        return estimate
