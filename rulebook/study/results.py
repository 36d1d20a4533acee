"""What a simulation found."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import sqrt
from typing import Any

from rulebook.core.disk import PathLike, write_text
from rulebook.core.errors import RulebookError
from rulebook.files.csv_files import csv_text

Z_95 = 1.959964


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a share, which holds up near 0 and 1."""
    share, pull = wins / games, Z_95**2 / games
    spread = Z_95 * sqrt(share * (1 - share) / games + pull / (4 * games))
    return max(0.0, (share + pull / 2 - spread) / (1 + pull)), min(1.0, (share + pull / 2 + spread) / (1 + pull))


@dataclass
class Results:
    """Totals, and one row a game unless `keep_rows=False`. Every seat among a game's winners counts one."""

    game: str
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
    rows: list[dict[str, Any]] = field(default_factory=list, repr=False)
    """Ready for `pandas.DataFrame(results.rows)`."""
    rotated: bool = False

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """The 95% interval of each seat's share of wins."""
        return [wilson_interval(wins, self.games) for wins in self.wins]

    @property
    def bot_intervals(self) -> list[tuple[float, float]]:
        return [wilson_interval(wins, self.games) for wins in self.bot_wins]

    def to_dict(self) -> dict[str, Any]:
        totals = {key: value for key, value in vars(self).items() if key != "rows"}
        return totals | {"intervals": self.intervals, "bot_intervals": self.bot_intervals}

    def to_csv(self, path: PathLike) -> None:
        if not self.rows:
            raise RulebookError("There are no rows to write: simulate with keep_rows=True.")
        write_text(path, csv_text(self._table()))

    def __str__(self) -> str:
        lines = [f"{self.game}: {self.games} games, {self.moves} decisions, seed {self.seed}"]
        seats = [f"seat {seat}" + ("" if self.rotated else f" ({bot})") for seat, bot in enumerate(self.bots)]
        tallies = list(zip(seats, self.wins, strict=True))
        if self.rotated:
            tallies += zip((f"bot {n} ({bot})" for n, bot in enumerate(self.bots)), self.bot_wins, strict=True)
        for label, wins in tallies:
            low, high = wilson_interval(wins, self.games)
            lines.append(f"  {label}: {wins} wins, {wins / self.games:.1%} (95%: {low:.1%} to {high:.1%})")
        if self.stand_ins:
            lines.append(f"These figures rest on stand-in values: {', '.join(self.stand_ins)}.")
        return "\n".join(lines)

    def _table(self) -> list[list[Any]]:
        columns = list(dict.fromkeys(key for row in self.rows for key in row))
        return [columns, *([row.get(column) for column in columns] for row in self.rows)]
