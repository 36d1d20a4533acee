"""Playing a written line of moves, as rule examples, lessons and tests do."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from rulebook.core.catalogue import Rule
from rulebook.core.events import Event
from rulebook.core.game import Game
from rulebook.core.moves import CHANCE


def play_script(game: Game[Any], script: Iterable[str]) -> list[Event]:
    """Play moves and chosen chance outcomes on a `chance="manual"` game. Returns the events, secrets too.

    Chance that the script does not name is rolled. An illegal move raises `IllegalMove`.
    """
    events: list[Event] = []
    for notation in script:
        while game.to_move == CHANCE and game.engine.machine.chance(game.state)[0] != notation.split()[0]:
            events += game.roll()
        game.play(notation)
        events += game.entry.events
    return events + roll_on(game)


def roll_on(game: Game[Any]) -> list[Event]:
    """Roll until a player is to move."""
    events: list[Event] = []
    while game.to_move == CHANCE:
        events += game.roll()
    return events


def demonstrates(game: Game[Any], rule: Rule, refused_under: str | None = None) -> bool:
    """Whether a rule's example, played out as `game`, has done what it is there to show."""
    if not rule.example.shows:
        return rule.id == refused_under or any(event.rule == rule.id for event in game.open_log())
    found = game.position() | {"to_move": game.to_move, "legal_moves": [str(move) for move in game.legal_moves()]}
    return refused_under in (None, rule.id) and is_part_of(rule.example.shows, found)


def is_part_of(part: Any, whole: Any) -> bool:
    if not isinstance(part, Mapping):
        return bool(part == whole)
    members = {str(index): item for index, item in enumerate(whole)} if isinstance(whole, list) else whole
    return isinstance(members, Mapping) and all(key in members and is_part_of(part[key], members[key]) for key in part)
