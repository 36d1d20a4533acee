"""Tips on playing well, each with the comparison that backs it, and what that comparison found when it was last run."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from statistics import fmean
from typing import Any, NamedTuple

from rulebook.core.scripts import play_script
from rulebook.games import from_position
from rulebook.registry import engine_named
from rulebook.study.bots import Bot, bot_name
from rulebook.study.intervals import paired_interval
from rulebook.study.starts import movers_view


class Finding(NamedTuple):
    """How often each way of playing won, on the same deals."""

    games: int
    better: float
    worse: float
    low: float
    high: float
    """The 95% interval of `better` less `worse`."""
    stand_ins: Sequence[str]
    fingerprint: str
    """Of the tip's comparison, so that a tip which has since changed is not taken as tested."""


@dataclass(frozen=True, kw_only=True)
class Tip:
    """A claim that one way of playing wins more often than another."""

    game: str
    name: str
    says: str
    """The claim, in a sentence."""
    labels: tuple[str, str]
    """The better way and the worse, as in "matching won 62% of games and following low won 48%"."""
    position: Mapping[str, Any] = field(default_factory=dict)
    """As `from_position` takes it, without the game's name. With only `players` and `options`, it is a new game."""
    before: str = ""
    """Moves and chance outcomes to play first, parted by semicolons."""
    moves: tuple[str, str] | None = None
    """The better move and the worse, each followed by heuristic bots, in deals of what the mover cannot see."""
    bots: tuple[str | Bot, str | Bot] | None = None
    """Or two bots. Each plays the mover's side against heuristic bots; in a new game, each side in turn."""
    games: int = 400
    seed: int = 1

    def __post_init__(self) -> None:
        if (self.moves is None) == (self.bots is None):
            raise TypeError("a tip compares either two `moves` or two `bots`")

    @property
    def fingerprint(self) -> str:
        ways = self.moves or [bot_name(bot) for bot in self.bots or ()]
        written = json.dumps([self.position, self.before, ways, self.games, self.seed], sort_keys=True)
        return hashlib.sha256(written.encode()).hexdigest()[:12]

    @property
    def finding(self) -> Finding | None:
        """What is stored for this very comparison."""
        stored = findings(self.game).get(self.name)
        return stored if stored is not None and stored.fingerprint == self.fingerprint else None

    @property
    def evidence(self) -> str:
        """The finding in a sentence, for a lesson to quote."""
        if (found := self.finding) is None:
            return "This has not been tested."
        (better, worse), low, high = self.labels, round(100 * found.low), round(100 * found.high)
        gain = f"a gain of {low} to {high} games in 100, allowing for luck" if found.low > 0 else "no clear gain"
        box = " with stand-in values" if found.stand_ins else ""
        shares = f"{better} won {found.better:.0%} of games and {worse} won {found.worse:.0%}"
        return f"Tried {found.games:,} times each by bots{box}, {shares}: {gain}."

    def test(self) -> Finding:
        """Play the comparison."""
        game = from_position({"game": self.game, **self.position}, self.seed, chance="manual")
        play_script(game, filter(None, map(str.strip, self.before.split(";"))))
        better, worse = self._wins(movers_view(game))
        gains = [one - other for one, other in zip(better, worse, strict=True)]
        figures = fmean(better), fmean(worse), *paired_interval(gains.count(1), gains.count(-1), len(gains))
        first, second, low, high = (round(figure, 4) for figure in figures)
        return Finding(len(gains), first, second, low, high, game.stand_ins, self.fingerprint)

    def _wins(self, view: Any) -> list[list[bool]]:
        from rulebook.study.comparison import compare  # lessons read tips, and need none of this
        from rulebook.study.simulation import simulate

        if self.moves is not None:
            found = compare(view, self.moves, self.games, self.seed)
            return [[row["won"] for row in found.rows if row["move"] == move] for move in found.moves]
        is_new = not self.before and set(self.position) <= {"players", "options"}
        start = {"game": self.game, **self.position} if is_new else view
        sides = [side for side in view.engine.sides(view.players) if is_new or view.seat in side]
        wins: list[list[bool]] = [[], []]
        for turn, side in enumerate(sides):
            for won, bot in zip(wins, self.bots or (), strict=True):
                seated = [bot if seat in side else "heuristic" for seat in range(view.players)]
                rows = simulate(start, -(-self.games // len(sides)), bots=seated, seed=self.seed + turn).rows
                won += [row[f"won_{side[0]}"] for row in rows]
        return wins


@cache
def findings(game: str) -> dict[str, Finding]:
    """What the game's `data/strategy.toml` holds, by the tips' names."""
    files = engine_named(game).data_files("strategy")
    return {name: Finding(**found) for file in files for name, found in file.items()}


def tips_of(game: str) -> Sequence[Tip]:
    """The `TIPS` of the game's `study/strategy.py`, if it has one."""
    study = f"{engine_named(game).package}.study"
    return import_module(f"{study}.strategy").TIPS if find_spec(study) and find_spec(f"{study}.strategy") else ()
