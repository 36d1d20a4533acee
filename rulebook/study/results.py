"""What a simulation found."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from rulebook.core.tables import Row
from rulebook.study.intervals import wilson_interval
from rulebook.study.series import GameName, Series
from rulebook.study.wording import stand_in_lines

SECRETS_FIXED = (
    "The secrets were held fixed: these figures are for one deal of what the player cannot see. "
    "Simulate game.view(seat) to deal it afresh for each game."
)


@dataclass
class Results(Series):
    """What `simulate` found: totals, and one row a game unless `keep_rows=False`.

    Every seat among a game's winners counts one.
    """

    game: GameName
    """The game's name. `game(3)` is the finished game of row 3, move for move."""
    seed: int
    bots: list[str]
    wins: list[int]
    """By seat."""
    bot_wins: list[int]
    """By bot, in the order given. It differs from `wins` only when seats rotate."""
    games: int = 0
    moves: int = 0
    """Decisions by players, without chance."""
    seconds: float = 0.0
    stand_ins: list[str] = field(default_factory=list)
    """The component sections in use that are not the printed game's."""
    rows: list[Row] = field(default_factory=list, repr=False)
    """Ready for `pandas.DataFrame(results.rows)`."""
    rotated: bool = False
    secrets_fixed: bool = False
    """Whether every game began with the same hidden cards, because the start stated them."""

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """The 95% interval of each seat's share of wins."""
        return [wilson_interval(wins, self.games) for wins in self.wins]

    @property
    def bot_intervals(self) -> list[tuple[float, float]]:
        """The 95% interval of each bot's share of wins."""
        return [wilson_interval(wins, self.games) for wins in self.bot_wins]

    def to_dict(self) -> dict[str, Any]:
        """The totals and intervals, ready for JSON."""
        totals = {key: value for key, value in vars(self).items() if key != "rows"}
        return totals | {"game": str(self.game), "intervals": self.intervals, "bot_intervals": self.bot_intervals}

    def __str__(self) -> str:
        lines = [f"{self.game}: {self.games} games, {self.moves} decisions, seed {self.seed}"]
        seats = [f"seat {seat}" + ("" if self.rotated else f" ({bot})") for seat, bot in enumerate(self.bots)]
        tallies = list(zip(seats, self.wins, strict=True))
        if self.rotated:
            tallies += zip((f"bot {n} ({bot})" for n, bot in enumerate(self.bots)), self.bot_wins, strict=True)
        for label, wins in tallies:
            low, high = wilson_interval(wins, self.games)
            lines.append(f"  {label}: {wins} wins, {wins / self.games:.1%} (95%: {low:.1%} to {high:.1%})")
        return "\n".join(lines + [SECRETS_FIXED] * self.secrets_fixed + stand_in_lines(self.stand_ins))

    def __repr__(self) -> str:
        return str(self)
