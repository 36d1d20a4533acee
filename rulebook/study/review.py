"""After a game: one seat's chances, luck told apart from choice, and its costliest decisions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from numbers import Real
from statistics import fmean
from typing import Any, NamedTuple

from rulebook.core.errors import RulebookError, quoted
from rulebook.core.events import counted
from rulebook.core.game import Game, View
from rulebook.core.luck import read_seed
from rulebook.core.moves import CHANCE, Move
from rulebook.core.record import Entry, decisions
from rulebook.core.showing import Shown
from rulebook.core.tables import Row
from rulebook.core.values import Value
from rulebook.study.fortunes import Fortune, Fortunes, Stretch
from rulebook.study.suspects import Suspect, sift
from rulebook.study.wording import points, stand_in_lines

WORK = 100_000
"""A review's playouts, counted in a bot's decisions."""
CHART = 0.1
"""The chart's share of the progress."""
ALTERNATIVE = "the alternative"


@dataclass(frozen=True)
class Mistake:
    """A decision at which another move was clearly better, on what the seat could know."""

    index: int
    """Its place in `game.history`."""
    played: Move
    better: Move
    cost: float
    """The chance of winning after `better` less that after `played`, from deals that had no part in choosing them."""
    margin: float
    """Half the 95% interval of that cost's sampling error."""
    chance: float
    """The chance of winning after `better`."""
    reasons: tuple[str, ...]
    """One or two sentences about `played`, which call `better` "the alternative"."""
    points_at: tuple[str, ...]
    """The names of the board's parts that the reasons are about."""
    view: View[Any] = field(compare=False, repr=False)
    """What the seat knew."""


class Point(NamedTuple):
    """The seat's chance of winning after `decisions` decisions, and the three parts of its change from the last."""

    decisions: int
    chance: float
    luck: float = 0.0
    """What dice and cards gave, less what they give on average."""
    own: float = 0.0
    """The seat's move: a mistake's cost, or else how it compares with the heuristic bot's."""
    others: float = 0.0
    """The rest: the other seats' play, and the estimates' own error."""
    round: int | None = None


@dataclass(frozen=True, repr=False)
class Review(Shown):
    """What `review` found."""

    game: str
    seat: int
    seed: int
    mistakes: tuple[Mistake, ...]
    """Costliest first. It is empty if no decision was clearly a mistake."""
    points: tuple[Point, ...]
    """The course of the game: its start, then the opening deal, then each decision of any seat."""
    judged: int
    """How many of the seat's decisions had more than one legal move."""
    stand_ins: list[str] = field(default_factory=list)
    """The component sections in use that are not the printed game's."""

    @property
    def chances(self) -> list[float]:
        """The seat's chance of winning before each decision of `game.history`, and after the last."""
        return [point.chance for point in self.points[1:]]

    @property
    def totals(self) -> dict[str, float]:
        """The whole change in its chance, parted into `luck`, its `own` moves and `others`. They are rough."""
        return {part: sum(getattr(point, part) for point in self.points) for part in ("luck", "own", "others")}

    @property
    def rows(self) -> list[Row]:
        """One a point, for pandas: its fields, and for a mistake `played`, `better`, `cost` and `reasons`."""
        told = {
            one.index + 1: (str(one.played), str(one.better), one.cost, " ".join(one.reasons)) for one in self.mistakes
        }
        keys, blank = ("played", "better", "cost", "reasons"), (None,) * 4
        return [
            point._asdict() | dict(zip(keys, told.get(point.decisions, blank), strict=True)) for point in self.points
        ]

    @property
    def verdict(self) -> str:
        """How many mistakes there were, as a sentence."""
        if not self.judged:
            return "There was no choice to judge."
        found = counted(len(self.mistakes), "clear mistake") if self.mistakes else "No clear mistake"
        return f"{found} found in {counted(self.judged, 'choice')}."

    def __repr__(self) -> str:
        luck, own, others = (points(total, signed=True) for total in self.totals.values())
        course = f"from {self.points[0].chance:.0%} to {self.points[-1].chance:.0%}"
        lines = [f"{self.game}: seat {self.seat}'s chance to win went {course}, seed {self.seed}"]
        lines += [f"Roughly: luck {luck}, its own moves {own}, the others' play {others}.", self.verdict]
        for one in self.mistakes:
            lines.append(f"  history[{one.index}]: {one.played} cost {points(one.cost)}; better was {one.better}")
            lines += [f"    {reason}" for reason in one.reasons]
        return "\n".join(lines + stand_in_lines(self.stand_ins))


def review(
    game: Game[Any], seat: int = 0, seed: int | None = 1, *, effort: float = 1, progress: bool = False
) -> Review:
    """Look back over one seat's game, finished or not. Each decision is judged on what that seat could know then.

    It takes up to about 20 seconds, times `effort`; more effort finds smaller mistakes. `progress` shows a bar.

    >>> import rulebook
    >>> position = {"game": "fuego", "rounds": [0, 1], "hands": ["G2 Y5", "B1 W1", "B5 G3", "R3 Y6"]}
    >>> review(rulebook.from_position(position)).verdict
    'There was no choice to judge.'
    """
    reviewer = Reviewer(game, seat, seed, effort)
    if Value(progress, ("progress",)).flag():
        from tqdm.auto import tqdm

        with tqdm(total=100, bar_format="Reviewing {percentage:3.0f}%|{bar}| {elapsed}") as bar:
            while reviewer.found is None:
                reviewer.think()
                bar.update(int(100 * reviewer.done) - bar.n)
    while reviewer.found is None:
        reviewer.think()
    return reviewer.found


class Reviewer:
    """A review in small slices: call `think` until it is `found`. Its reasons call the seats by `names`."""

    def __init__(
        self, game: Game[Any], seat: int, seed: int | None = 1, effort: float = 1, names: Sequence[str] = ()
    ) -> None:
        if not isinstance(game, Game):
            hint = " A view has no past to review." * isinstance(game, View)
            raise RulebookError(f"Give a game, not {quoted(game)}.{hint} rulebook.load opens a save.")
        self.seat, self.seed = Value(seat, ("seat",)).integer(0, game.players - 1), read_seed(seed)
        if isinstance(effort, bool) or not isinstance(effort, Real) or not 0 < effort <= 100:
            raise RulebookError(f"effort: give a number above 0 and up to 100, not {quoted(effort)}.")
        self.game: Game[Any] = game.copy()
        self.work: float = WORK * game.engine.review_effort * float(effort)
        self.names: Sequence[str] = names
        self.entries: list[Entry] = [entry for entry, _ in decisions(game.entry)]
        self.done: float = 0.0
        """The share of the work."""
        self.found: Review | None = None
        self._slices: Iterator[float] = self._review()

    def think(self) -> None:
        self.done = max(self.done, next(self._slices, 1.0))

    def before(self, index: int) -> Game[Any]:
        """The game as it stood for a decision of its history."""
        game = self.game.copy()
        game.go_to(self.entries[index].parent or game.entry)
        return game

    def _review(self) -> Iterator[float]:
        game, suspects, states = self.game, [], []
        for index, entry in enumerate(self.entries):
            then = self.before(index)
            states.append(then.state)
            legal = then.legal_moves() if entry.seat == self.seat else []
            if entry.move is not None and entry.move in legal and len(legal) > 1:
                suspects.append(Suspect(index, then.view(self.seat), entry.move, self.seed, self.names))
            yield 0.0
        stretches = self._stretches([*states, game.state])
        fortunes, course = Fortunes(game.engine, self.seat, self.seed, stretches, self.work * 4), []
        for fortune in fortunes:
            course.append(fortune)
            yield CHART * len(course) / len(stretches)
        yield from (CHART + (1 - CHART) * done for done in sift(suspects, self.work))
        accused = [_mistake(one) for one in suspects if one.is_mistake]
        excused = {one.index for one in accused if any(self._reopens(later, one, stretches) for later in accused)}
        found = _points(fortunes, course, {one.index + 1: one.effect for one in suspects if one.index not in excused})
        mistakes = sorted((one for one in accused if one.index not in excused), key=lambda one: -one.cost)
        self.found = Review(game.name, self.seat, self.seed, (*mistakes,), (*found,), len(suspects), game.stand_ins)
        yield 1.0

    def _reopens(self, later: Mistake, earlier: Mistake, stretches: Sequence[Stretch]) -> bool:
        """Whether most of a loss could still be had back later in the same turn. It is then lost once, at the last."""
        between = range(earlier.index, later.index)
        is_one_turn = all(self.entries[n].seat == self.seat and not stretches[n + 1].has_luck for n in between)
        return bool(between) and is_one_turn and later.chance >= earlier.chance - earlier.cost / 2

    def _stretches(self, states: Sequence[Any]) -> list[Stretch]:
        """The opening deal, then each decision. `states` are those before each, and the last."""
        line = self.game.entry.since_staged()
        starts = [0, *(place for place, entry in enumerate(line) if entry.is_decision), len(line)]
        befores = [line[0].snapshot, *states]
        return [
            Stretch(befores[n], line[start].move, states[n], any(map(_has_luck, line[start:end])))
            for n, (start, end) in enumerate(pairwise(starts))
        ]


def _points(fortunes: Fortunes, course: Sequence[Fortune], effects: Mapping[int, float]) -> list[Point]:
    """Each change is parted exactly. A move is charged no more than the chance that there was to lose."""
    found = [Point(0, fortunes.start)]
    for number, (stretch, (chance, luck)) in enumerate(zip(fortunes.stretches, course, strict=True)):
        own = max(effects.get(number, 0.0), -found[-1].chance)
        rest = chance - found[-1].chance - own
        luck = rest if luck is None or not number else luck
        found.append(Point(number, chance, luck, own, rest - luck, fortunes.engine.round(stretch.after)))
    return found


def _has_luck(entry: Entry) -> bool:
    return bool(entry.outcomes) or entry.seat == CHANCE


def _mistake(suspect: Suspect) -> Mistake:
    trial, played, better = suspect.trial, suspect.played, suspect.better
    assert trial is not None
    cost, margin = trial.gap(better, played)
    reasons = trial.reasons(played, better, ALTERNATIVE, is_clear=True)
    parts = tuple(dict.fromkeys(part for reason in reasons for part in reason.points_at))
    words, chance = tuple(reason.words for reason in reasons), fmean(trial.results[better])
    return Mistake(suspect.index, played, better, cost, min(margin, 1.0), chance, words, parts, suspect.view)
