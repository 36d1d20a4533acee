"""Where a study starts from: a game's name, a position, a game or a view."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from random import Random
from typing import Any

from rulebook.core.engine import Engine, Setup
from rulebook.core.errors import RulebookError, quoted
from rulebook.core.game import Game, View
from rulebook.core.moves import CHANCE
from rulebook.core.pickling import PackedSetup, packed_setup, unpacked_setup
from rulebook.core.positions import read_position, split_position
from rulebook.core.values import Value
from rulebook.files.boxes import Components
from rulebook.games import from_position, new_game

Source = str | Mapping[str, Any] | Game[Any] | View[Any]


@dataclass(frozen=True, eq=False)
class Start:
    """A checked position, from which any number of games can be dealt."""

    engine: Engine[Any, Any]
    setup: Setup[Any]
    position: dict[str, Any]

    @property
    def stand_ins(self) -> list[str]:
        return list(self.setup.box.stand_ins(self.setup.options))

    def deal(self, seed: int) -> Game[Any]:
        """What `from_position` would give."""
        setup, state = read_position(self.engine, Value(self.position), Random(seed), self.setup.box)
        return Game.begin(self.engine, setup, state, seed)

    def states_secrets(self) -> bool:
        """Whether it fixes something that its viewer, or else its mover, cannot see."""
        engine, (ours, theirs) = self.engine, split_position(Value(self.position))
        if not theirs.raw:
            return False
        stated = engine.read(self.setup, theirs)
        mover = read_position(engine, Value(self.position), Random(0), self.setup.box)[1].to_move
        seats = range(self.setup.players)
        viewers = [seat for seat in (ours.get("seen_by").raw, mover) if type(seat) is int and seat in seats][:1]
        known = _unordered(engine.write(stated))
        return all(_unordered(engine.write(engine.mask(stated, seat))) != known for seat in viewers or seats)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.engine, packed_setup(self.engine, self.setup), self.position)


def _unordered(data: Any) -> Any:
    """Masking may sort a hand that it hides nothing more of."""
    if isinstance(data, dict):
        return {key: _unordered(value) for key, value in data.items()}
    return sorted(map(_unordered, data), key=repr) if isinstance(data, list) else data


def _unpickled(engine: Engine[Any, Any], setup: PackedSetup, position: dict[str, Any]) -> Start:
    return Start(engine, unpacked_setup(engine, setup), position)


def read_start(source: Source, players: int | None = None, components: Components = None, /, **options: Any) -> Start:
    if isinstance(source, str):
        first = new_game(source, players, 0, components=components, **options)
        return Start(first.engine, first.setup, {"players": first.players, "options": first.options})
    if players is not None or options:
        raise RulebookError("A position holds its own players and options; leave those arguments out.")
    if isinstance(source, Game | View):
        components = source.setup.box if components is None else components
        source = source.position() if isinstance(source, Game) else source.to_dict()
    first = from_position(source, 0, components=components)
    return Start(first.engine, first.setup, deepcopy(dict(source)))


def movers_view(source: View[Any] | Game[Any]) -> View[Any]:
    """The view of the player to move. It is an error if there is none, or if `source` hides part of it."""
    if not isinstance(source, Game | View):
        raise RulebookError(f"Give a game or a view, not {quoted(source)}. from_position makes a game of a position.")
    mover = source.to_move
    if mover is None:
        raise RulebookError("The game is over, so there is no move to weigh.")
    if mover == CHANCE:
        raise RulebookError("Chance is to move, not a player. Play an outcome or roll() first.")
    if isinstance(source, Game):
        return source.view(mover)
    if source.seat == mover:
        return source
    if source.seat is None and (whole := source.sample(0)).open_view() == source:
        return whole.view(mover)
    viewer = "an onlooker's" if source.seat is None else f"seat {source.seat}'s"
    raise RulebookError(f"Seat {mover} is to move, but this is {viewer} view. Give game.view({mover}), or the game.")
