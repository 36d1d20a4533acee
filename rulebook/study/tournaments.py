"""A round robin between bots, with ratings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import combinations
from math import log
from statistics import fmean
from typing import Any

from rulebook.core.errors import RulebookError
from rulebook.core.events import counted
from rulebook.core.luck import read_seed
from rulebook.core.tables import Row
from rulebook.core.values import Value
from rulebook.files.boxes import Components
from rulebook.study.bots import Bot, bot_name, read_bot
from rulebook.study.intervals import mean_margin
from rulebook.study.plans import Measure, Plan, Seating, playing
from rulebook.study.results import SECRETS_FIXED
from rulebook.study.series import GameName, Series, named_replays
from rulebook.study.starts import Source, read_start
from rulebook.study.wording import aligned, stand_in_lines

AVERAGE_RATING = 1500
ELO_SCALE = 400 / log(10)
Sides = Sequence[tuple[int, ...]]
Table = dict[str, dict[str, float]]


@dataclass(repr=False)
class Tournament(Series):
    """What `tournament` found."""

    game: GameName
    """The game's name. `game(3)` is the finished game of row 3, move for move."""
    players: int
    games: int
    """For each pair of bots."""
    seed: int
    ratings: dict[str, float]
    """Best first, on Elo's scale: 1500 is the average, and 400 more means odds of ten to one."""
    cross_table: Table
    """`cross_table[a][b]` is the share of their games that `a` took from `b`. A tie is split."""
    margins: Table
    """Half the 95% interval of each share in `cross_table`."""
    stand_ins: list[str]
    """The component sections in use that are not the printed game's."""
    secrets_fixed: bool
    """Whether every game began with the same hidden cards, because the start stated them."""
    rows: list[Row]
    """One a game: `simulate`'s columns, the `deal`, the bots `first` and `second`, and the `points` of the first."""

    def to_dict(self) -> dict[str, Any]:
        """Everything but the rows, ready for JSON."""
        return {key: value for key, value in vars(self).items() if key != "rows"} | {"game": str(self.game)}

    def __repr__(self) -> str:
        table = [["", "rating", *(f"against {name}" for name in self.ratings)]]
        for name, rating in self.ratings.items():
            shares, margins = self.cross_table[name], self.margins[name]
            cells = ("-" if rival == name else f"{shares[rival]:.0%} ± {margins[rival]:.0%}" for rival in self.ratings)
            table.append([name, f"{rating:.0f}", *cells])
        head = f"{self.game}, {counted(self.players, 'player')}: {self.games} games a pair, seed {self.seed}"
        notes = [SECRETS_FIXED] * self.secrets_fixed + stand_in_lines(self.stand_ins)
        return "\n".join([head, *aligned(table), *notes])


def tournament(
    game: Source,
    bots: Mapping[str, str | Bot] | Sequence[str | Bot],
    games: int = 200,
    *,
    players: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: bool = False,
    measure: Measure | None = None,
    iterations: int | None = None,
    components: Components = None,
    **options: Any,
) -> Tournament:
    """Play `games` games between each pair of `bots`, given by name or in a list, and rate them.

    The two bots take alternate seats, or a team each. Every deal is played twice, with their seats swapped, so an
    odd `games` is rounded up. A game goes to the bot in the best place. The other arguments are as for `simulate`.

    >>> list(tournament("fuego", ["random", "heuristic"], games=20, players=2, seed=1).ratings)
    ['heuristic', 'random']
    """
    deals = (Value(games, ("games",)).integer(1, 10**9) + 1) // 2
    entrants = _read_entrants(bots)
    start, names = read_start(game, players, components, **options), list(entrants)
    sides = start.engine.sides(start.setup.players)
    pairs = list(combinations(range(len(names)), 2))
    seatings = tuple(_seatings(sides, pairs))
    plan = Plan(start, tuple(entrants.values()), read_seed(seed), seatings, iterations, measure, 2 * len(pairs))
    name, rows = named_replays(plan), []
    name.replays.names = names
    with playing(plan, deals * plan.games_a_deal, jobs, executor, progress) as finished:
        for number, (row, choices) in enumerate(finished):
            first, second = pairs[number // 2 % len(pairs)]
            row |= {f"bot_{seat}": names[bot] for seat, bot in enumerate(plan.seating(number))}
            rows.append(row | {"deal": number // plan.games_a_deal, "first": names[first], "second": names[second]})
            name.replays.add(choices)
    shares, margins = _score(rows, names, sides)
    ratings = _ratings(shares, 2 * deals)
    return Tournament(
        name, start.setup.players, 2 * deals, plan.seed, ratings, shares, margins, start.stand_ins,
        start.states_secrets(), rows,
    )  # fmt: skip


def _read_entrants(bots: Any) -> dict[str, str | Bot]:
    if isinstance(bots, Mapping):
        entrants = {str(name): read_bot(Value(bot, ("bots", str(name)))) for name, bot in bots.items()}
    else:
        entrants = {bot_name(bot): bot for bot in map(read_bot, Value(bots, ("bots",)).each())}
    if len(entrants) < (len(bots) if not isinstance(bots, str) else 0):
        raise RulebookError('Two bots have the same name. Name them in a dict, such as {"old": a, "new": b}.')
    if len(entrants) < 2:
        raise RulebookError(f"A tournament needs two bots or more, not {len(entrants)}.")
    return entrants


def _seatings(sides: Sides, pairs: Sequence[tuple[int, int]]) -> Iterator[Seating]:
    """Each pair on alternate sides, then swapped. The pattern moves on a side with each deal."""
    side_of = {seat: index for index, side in enumerate(sides) for seat in side}
    for shift in range(len(sides)):
        for pair in pairs:
            for order in (pair, pair[::-1]):
                yield tuple(order[(side_of[seat] + shift) % len(sides) % 2] for seat in sorted(side_of))


def _score(rows: list[Row], names: list[str], sides: Sides) -> tuple[Table, Table]:
    """Give each row its `points`, and return the shares and their margins. The two games of a deal count as one."""
    by_deal: dict[str, dict[str, list[float]]] = {name: {b: [] for b in names if b != name} for name in names}
    for there, back in zip(rows[::2], rows[1::2], strict=True):
        first, second = there["first"], there["second"]
        for row in (there, back):
            row["points"] = _points(first, [there, back] if len(sides) == 1 else [row], sides)
        share = (there["points"] + back["points"]) / 2
        by_deal[first][second].append(share)
        by_deal[second][first].append(1 - share)
    shares = {name: {rival: fmean(each) for rival, each in met.items()} for name, met in by_deal.items()}
    margins = {name: {rival: mean_margin(each) for rival, each in met.items()} for name, met in by_deal.items()}
    return shares, margins


def _points(name: str, rows: Sequence[Row], sides: Sides) -> float:
    """A bot's share of the best place. Where a game has one side only, that is over both games of the deal."""
    placed = [(row[f"place_{side[0]}"], row[f"bot_{side[0]}"]) for row in rows for side in sides]
    best = min(place for place, _ in placed)
    return fmean(bot == name for place, bot in placed if place == best)


def _ratings(shares: Table, games: int) -> dict[str, float]:
    """A Bradley-Terry fit. Each pair gets one more game, drawn, so that a clean sweep has a finite rating."""
    import choix  # slow to import
    import numpy

    wins = [[0 if rival == name else shares[name][rival] * games + 0.5 for rival in shares] for name in shares]
    strengths = choix.ilsr_pairwise_dense(numpy.array(wins), max_iter=10_000)
    ratings = {name: AVERAGE_RATING + ELO_SCALE * float(each) for name, each in zip(shares, strengths, strict=True)}
    return dict(sorted(ratings.items(), key=lambda item: -item[1]))
