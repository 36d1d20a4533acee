"""Playing a written line of moves, as rule examples, lessons and tests do."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rulebook.core.events import Event
from rulebook.core.game import Game
from rulebook.core.moves import CHANCE


def play_script(game: Game[Any], script: Iterable[str]) -> list[Event]:
    """Play moves and chosen chance outcomes on a `chance="manual"` game. Returns the events, secrets too.

    Chance that the script does not name is rolled. An illegal move raises `IllegalMove`.
    """
    events: list[Event] = []
    for notation in script:
        while game.to_move == CHANCE and game.engine.chance(game.state)[0] != notation.split()[0]:
            events += game.roll()
        game.play(notation)
        events += game.step.events
    return events + roll_on(game)


def roll_on(game: Game[Any]) -> list[Event]:
    """Roll until a player is to move."""
    events: list[Event] = []
    while game.to_move == CHANCE:
        events += game.roll()
    return events
