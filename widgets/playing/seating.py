"""Choosing a new game: who sits where, and which options are on."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from rulebook import Game, new_game
from rulebook.core.components import Box
from rulebook.core.engine import Engine
from rulebook.core.values import Value
from rulebook.study.bots import Bot, bot_name
from rulebook_widgets.ui import forms
from rulebook_widgets.ui.markup import Markup, button, join, tag

PERSON = "person"
PLAYERS = {PERSON: "A person", "heuristic": "Bot: sensible", "search": "Bot: strong", "random": "Bot: random"}
OWN = "own: "
"""Marks a seat that is played by a function from the user's notebook, whose name follows."""
OwnBots = Mapping[str, Bot]


class Seats(NamedTuple):
    players: tuple[str, ...]
    names: tuple[str, ...]

    @classmethod
    def read(cls, table: Value, game: Game[Any], own: Collection[str] = ()) -> Seats:
        """From a save's `table`. Without one, a person takes the first seat and bots the rest.

        A save holds no code, so the sensible bot stands in for a user's own that is not among `own`.
        """
        usual = (PERSON, *["heuristic"] * (game.players - 1))
        table = Value({}) if table.is_none else table.table(*cls._fields)
        players = table.get("players", usual).each(game.players, game.players)
        names = table.get("names", []).each(most=game.players)
        return cls(tuple(_read_player(seat, own) for seat in players), tuple(name.text(40) for name in names))


def _read_player(player: Value, own: Collection[str]) -> str:
    if not player.text().startswith(OWN):
        return player.choice(PLAYERS)
    return player.text() if player.text() in own else "heuristic"


def seat_bots(bots: str | Bot | Sequence[str | Bot | None], players: int) -> tuple[Seats, OwnBots]:
    """One bot for every seat but the first, or one entry a seat, where None or "person" is a person."""
    given = [PERSON, *[bots] * (players - 1)] if callable(bots) or isinstance(bots, str) else bots
    own: dict[str, Bot] = {}
    seats = []
    for seat in Value(given, ("bots",)).each(players, players):
        if not callable(seat.raw):
            seats.append(PERSON if seat.is_none else seat.choice(PLAYERS, "bot"))
            continue
        name = OWN + bot_name(seat.raw)
        if own.get(name, seat.raw) is not seat.raw:
            name += f" {len(seats) + 1}"
        own[name] = seat.raw
        seats.append(name)
    return Seats(tuple(seats), ()), own


def option_fields(engine: Engine[Any, Any], box: Box[Any]) -> list[forms.Field]:
    """Fields for `values["players"]` and `values["options"]`."""
    fields = [forms.number(("players",), "Players", engine.players[0], engine.players[-1], "Game")]
    for option in engine.options:
        choices, path = option.choices(box.parts), ("options", option.name)
        if all(isinstance(choice, bool) for choice in choices):
            fields.append(forms.flag(path, option.label, "Game"))
        else:
            fields.append(forms.choice(path, option.label, {c: _option_label(c) for c in choices}, "Game"))
    return fields


def _option_label(choice: Any) -> str:
    if choice is None or isinstance(choice, bool):
        return {None: "as usual", True: "on", False: "off"}[choice]
    return str(choice).replace("_", " ").replace("-", " ")


def option_values(engine: Engine[Any, Any], players: int | None, options: Mapping[str, Any]) -> dict[str, Any]:
    defaults = {option.name: option.default for option in engine.options}
    return {"players": players or engine.default_players, "options": defaults | dict(options)}


class NewGame(forms.FormPanel):
    title = "New game"

    def __init__(
        self,
        current: Game[Any],
        seats: Seats | None,
        box: Box[Any],
        start: Callable[[Game[Any], Seats], None],
        own: Collection[str] = (),
    ):
        """Without `seats`, it asks only for the player count and the options."""
        self.engine, self.box, self.start = current.engine, box, start
        self.players = PLAYERS | {name: f"Your bot: {name.removeprefix(OWN)}" for name in own}
        self.asks_seats, seats = seats is not None, seats or Seats((), ())
        most = self.engine.players[-1]
        self.values = option_values(self.engine, current.players, current.setup.options) | {
            "seats": [*seats.players, *["heuristic"] * most][:most],
            "names": [*seats.names, *self.engine.event.seat_names[len(seats.names) : most]],
        }

    def fields(self) -> Sequence[forms.Field]:
        fields = option_fields(self.engine, self.box)
        for seat in range(self.values["players"] if self.asks_seats else 0):
            group = self.engine.event.seat_names[seat]
            fields.append(forms.choice(("seats", seat), "Played by", self.players, group))
            fields.append(forms.words(("names", seat), "Name", group, longest=16))
        return fields

    def render(self) -> Markup:
        return join(tag("div", self.form(), class_="tiles"), button("Start the game", "start", "main"))

    def on_start(self, _: str) -> None:
        count, usual = self.values["players"], self.engine.event.seat_names
        game = new_game(self.engine.name, count, components=self.box, **self.values["options"])
        names = tuple(name.strip()[:40] or usual[seat] for seat, name in enumerate(self.values["names"][:count]))
        self.start(game, Seats(tuple(self.values["seats"][:count]), names))
