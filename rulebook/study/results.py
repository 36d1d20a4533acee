"""What a simulation found."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

from rulebook.core.errors import RulebookError
from rulebook.core.files import PathLike, write_text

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
        write_text(path, csv_text(self.rows))

    def __str__(self) -> str:
        lines = [f"{self.game}: {self.games} games, {self.moves} decisions, seed {self.seed}"]
        rotated = self.wins != self.bot_wins
        seats = [f"seat {seat}" + ("" if rotated else f" ({bot})") for seat, bot in enumerate(self.bots)]
        tallies = list(zip(seats, self.wins, strict=True))
        if rotated:
            tallies += zip((f"bot {n} ({bot})" for n, bot in enumerate(self.bots)), self.bot_wins, strict=True)
        for label, wins in tallies:
            low, high = wilson_interval(wins, self.games)
            lines.append(f"  {label}: {wins} wins, {wins / self.games:.1%} (95%: {low:.1%} to {high:.1%})")
        if self.stand_ins:
            lines.append(f"These figures rest on stand-in values: {', '.join(self.stand_ins)}.")
        return "\n".join(lines)


def csv_text(rows: Iterable[Mapping[str, Any]]) -> str:
    """Rows as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    table = [{_as_text(key): _as_text(cell) for key, cell in row.items()} for row in rows]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for row in table for key in row)))
    writer.writeheader()
    writer.writerows(table)
    return text.getvalue()


def _as_text(cell: Any) -> Any:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
