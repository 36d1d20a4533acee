"""Which move is better: whole games after each, on the same deals."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from rulebook.core.errors import RulebookError
from rulebook.core.events import counted, listed
from rulebook.core.game import Game, View
from rulebook.core.luck import read_seed
from rulebook.core.moves import Move
from rulebook.core.tables import Row
from rulebook.core.values import Value
from rulebook.study.bots import Bot, bot_name, read_bots
from rulebook.study.intervals import paired_interval, wilson_interval
from rulebook.study.plans import Plan, playing
from rulebook.study.series import GameName, Series, named_replays
from rulebook.study.starts import movers_view, read_start
from rulebook.study.wording import aligned, stand_in_lines


class Gap(NamedTuple):
    """One move's chance less another's, and the 95% interval of that difference."""

    difference: float
    low: float
    high: float


@dataclass(repr=False)
class Comparison(Series):
    """What `compare` found. A move is named by its notation."""

    game: GameName
    """The game's name. `game(3)` is the finished game of row 3, move for move."""
    seat: int
    moves: list[str]
    """In the order given."""
    games: int
    """For each move."""
    seed: int
    bots: list[str]
    stand_ins: list[str]
    """The component sections in use that are not the printed game's."""
    rows: list[Row]
    """One a game: `game`, `deal`, `move`, the mover's `won`, `score` and `place`, and `simulate`'s columns."""

    @property
    def chances(self) -> dict[str, float]:
        """The share of its games that the mover won after each move."""
        return {move: fmean(self._wins(move)) for move in self.moves}

    @property
    def intervals(self) -> dict[str, tuple[float, float]]:
        """The 95% interval of each chance. They may overlap though the difference is clear."""
        return {move: wilson_interval(sum(self._wins(move)), self.games) for move in self.moves}

    @property
    def difference(self) -> float:
        """The first move's chance less the second's."""
        return self.gap(*self.moves[:2]).difference

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of `difference`, paired by deal."""
        return self.gap(*self.moves[:2])[1:]

    @property
    def verdict(self) -> str:
        """A sentence that names the best move, or says that these games cannot tell."""
        chances = self.chances
        best, *rest = sorted(self.moves, key=lambda move: -chances[move])
        if close := [move for move in rest if self.gap(best, move).low <= 0]:
            return f"Too close to call between {listed([best, *close])}."
        return f"With these bots, {best} is {'better' if len(rest) == 1 else 'best'}."

    def gap(self, first: Move | str, second: Move | str) -> Gap:
        """The chance of `first` less that of `second`, for any two of the moves."""
        gains = [one - other for one, other in zip(self._wins(first), self._wins(second), strict=True)]
        return Gap(fmean(gains), *paired_interval(gains.count(1), gains.count(-1), len(gains)))

    def __repr__(self) -> str:
        played = f"{counted(self.games, 'game')} a move on the same deals"
        bots = listed(list(dict.fromkeys(self.bots)))
        lines = [f"{self.game}: seat {self.seat}'s wins in {played}, played by {bots}, seed {self.seed}"]
        lines += aligned([move, f"{chance:.1%}"] for move, chance in self.chances.items())
        for move in self.moves[1:]:
            gap, low, high = (f"{100 * share:+.1f}" for share in self.gap(self.moves[0], move))
            lines.append(f"{self.moves[0]} less {move}: {gap} points (95%: {low} to {high})")
        return "\n".join([*lines, self.verdict, *stand_in_lines(self.stand_ins)])

    def _wins(self, move: Move | str) -> list[bool]:
        notation = Value(str(move)).choice(self.moves, "move")
        return [row["won"] for row in self.rows if row["move"] == notation]


def compare(
    view: View[Any] | Game[Any],
    moves: Sequence[Move | str] | None = None,
    games: int = 400,
    seed: int | None = None,
    *,
    bots: str | Bot | Sequence[str | Bot] = "heuristic",
    jobs: int = 1,
    executor: Executor | None = None,
    progress: bool = False,
    iterations: int | None = None,
) -> Comparison:
    """Play `games` whole games after each of two or more moves (without `moves`, every legal one).

    Each deal fills in afresh what the mover cannot see, and serves every move, with the same luck to come.
    The other arguments are as for `simulate`.

    >>> import rulebook
    >>> position = {"game": "fuego", "leader": 3, "trick": "G5", "hands": ["Y5 Y2 B5 B8 R1 R7 W2 Y3"]}
    >>> list(compare(rulebook.from_position(position), ["play Y5", "play B8"], games=5).chances)
    ['play Y5', 'play B8']
    """
    games = Value(games, ("games",)).integer(1, 10**9)
    view = movers_view(view)
    openings = _read_moves(view, moves)
    seated, seat = read_bots(bots, view.players), view.seat or 0
    start, seating = read_start(view), tuple(range(view.players))
    plan = Plan(start, seated, read_seed(seed), (seating,), iterations, games_a_deal=len(openings), openings=openings)
    game, notations, rows = named_replays(plan), [str(move) for move in openings], []
    with playing(plan, games * len(openings), jobs, executor, progress) as finished:
        for row, choices in finished:
            deal, index = divmod(row["game"], len(openings))
            movers = {key: row[f"{key}_{seat}"] for key in ("won", "score", "place")}
            rows.append({"game": row["game"], "deal": deal, "move": notations[index], **movers, **row})
            game.replays.add(choices)
    names = [bot_name(bot) for bot in seated]
    return Comparison(game, seat, notations, games, plan.seed, names, start.stand_ins, rows)


def _read_moves(view: View[Any], moves: Sequence[Move | str] | None) -> tuple[Move, ...]:
    given: Any = view.legal_moves() if moves is None else moves
    if isinstance(given, str | Move) or not hasattr(given, "__iter__"):
        raise RulebookError("Give the moves to compare as a list, such as game.legal_moves()[:2].")
    allowed = tuple(map(view.sample(0).allowed, given))
    if len(allowed) < 2:
        raise RulebookError(f"A comparison needs two moves or more, not {len(allowed)}.")
    if len(set(allowed)) < len(allowed):
        raise RulebookError(f"'{max(allowed, key=allowed.count)}' is given twice.")
    return allowed
