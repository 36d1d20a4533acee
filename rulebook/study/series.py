"""What simulations, comparisons and tournaments share: a row for each game, and a way back to that game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rulebook.core.disk import PathLike, write_text
from rulebook.core.errors import RulebookError
from rulebook.core.game import Game
from rulebook.core.showing import Shown
from rulebook.core.tables import Row
from rulebook.core.values import Value
from rulebook.files.csv_files import csv_text
from rulebook.study.bots import BuiltInBot, bot_name
from rulebook.study.plans import Plan


class Replays:
    """Rebuilds the games of a plan. It lets go of the user's functions, so it always pickles."""

    def __init__(self, plan: Plan) -> None:
        self.names = [bot_name(bot) for bot in plan.bots]
        bots_repeat = all(isinstance(bot, str | BuiltInBot) for bot in plan.bots)
        self.plan = replace(plan, measure=None, bots=plan.bots if bots_repeat else ())
        self.games = 0
        self.choices: list[Sequence[int]] = []

    def add(self, choices: Sequence[int] | None) -> None:
        """Count one more game, and keep its choices if given."""
        self.games += 1
        if choices is not None:
            self.choices.append(choices)

    def __call__(self, number: int) -> Game[Any]:
        number = Value(number, ("game",)).integer(-self.games, self.games - 1) % self.games
        if not self.choices and not self.plan.bots:
            raise RulebookError("Your own bot's moves were not kept: simulate with keep_rows=True to replay a game.")
        return self.plan.replay(number, self.choices[number] if self.choices else self.plan.play(number).choices)


class GameName(str):
    """The name of a game. Call it with a row's number to get that row's finished game."""

    replays: Replays

    def __call__(self, number: int) -> Game[Any]:
        return self.replays(number)

    def __deepcopy__(self, memo: object) -> GameName:
        return self


def named_replays(plan: Plan) -> GameName:
    """`results.game` is both the game's name and the way to a row's game, so it is text that can be called."""
    name = GameName(plan.start.engine.name)
    name.replays = Replays(plan)
    return name


class Series(Shown):
    """Many games between bots."""

    game: GameName
    """The game's name. `game(3)` is the finished game of row 3, move for move."""
    rows: list[Row]
    """One a game, ready for `pandas.DataFrame`."""

    def decision_rows(self) -> list[Row]:
        """Every game's `Game.decision_rows`, each with its `game`, the seat's `bot`, and whether that seat `won`."""
        replays, rows = self.game.replays, []
        for number, game in self._games():
            bots = [replays.names[bot] for bot in replays.plan.seating(number)]
            for row in game.decision_rows():
                rows.append({"game": number, **row, "bot": bots[row["seat"]], "won": row["seat"] in game.winners})
        return rows

    def event_rows(self, rule: str = "") -> list[Row]:
        """Every game's `Game.event_rows`, each with its `game`."""
        return [{"game": n} | row | {"game": n} for n, game in self._games() for row in game.event_rows(rule)]

    def to_csv(self, path: PathLike) -> None:
        """Write `rows`. Text that starts like a formula gets a leading apostrophe."""
        if not self.rows:
            raise RulebookError("There are no rows to write: simulate with keep_rows=True.")
        columns = list(dict.fromkeys(key for row in self.rows for key in row))
        write_text(path, csv_text([columns, *([row.get(column) for column in columns] for row in self.rows)]))

    def _games(self) -> Iterator[tuple[int, Game[Any]]]:
        return ((number, self.game(number)) for number in range(self.game.replays.games))
