"""Roles for lessons and puzzles, filled from whatever box is in use."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Any, TypeVar

from rulebook.core.components import Box
from rulebook.core.errors import RulebookError
from rulebook.core.game import Game
from rulebook.fired_up.model.components import SPACES, FighterBoard, Parts, Track
from rulebook.fired_up.model.state import NEUTRAL, fighter_count
from rulebook.games import from_position

T = TypeVar("T")
Position = dict[str, Any]
MOST_AUDITIONED = 6


class Miscast(RulebookError):
    """These fighters or cards cannot show the idea. The message says what it needs, in a player's words."""


def need(condition: object, what: str) -> None:
    if not condition:
        raise Miscast(f"it needs {what}")


@dataclass(frozen=True)
class Cast:
    """Five fighters, named by their place in the speed order. In this order, each faces the next."""

    box: Box[Parts]
    slowest: str
    fastest: str
    second: str
    fourth: str
    third: str

    @property
    def parts(self) -> Parts:
        return self.box.parts

    @property
    def arena(self) -> list[str]:
        return [self.slowest, self.fastest, self.second, self.fourth, self.third]

    def board(self, name: str) -> FighterBoard:
        return self.parts.fighters[name]

    def track(self, name: str, stat: str) -> Track:
        return self.board(name).tracks[stat]

    def floor(self, name: str, stat: str) -> int:
        """The lowest value of the neutral row."""
        return self.track(name, stat).rows[NEUTRAL][0]

    def ceiling(self, name: str, stat: str) -> int:
        """The highest value that neutral morale allows."""
        return self.track(name, stat).caps[NEUTRAL]

    def below(self, name: str, stat: str, value: int) -> int:
        """One step down the track from a value above its lowest."""
        return max(lower for lower in self.track(name, stat).values if lower < value)

    def stamina(self, name: str, wanted: int) -> int:
        return min(wanted, self.board(name).stamina)

    def cards(self, *wanted: str) -> list[str]:
        """These highlights, with others from the deck in place of any that the box lacks."""
        spare = (card for card in self.parts.deck if card not in wanted)
        return [
            card if card in self.parts.deck and card not in wanted[:n] else next(spare) for n, card in enumerate(wanted)
        ]

    def placed(self, position: Position) -> Position:
        """The position with this cast in the arena, unless it names another."""
        arena = self.arena[: fighter_count(position.get("players", 4))]
        by_speed = (self.fastest, self.second, self.third, self.fourth, self.slowest)
        return {"arena": arena, "speed_order": [name for name in by_speed if name in arena], **position}

    def game(self, position: Position) -> Game[Any]:
        return from_position({"game": "fired-up", **self.placed(position)}, 0, components=self.box, chance="manual")


def casts(box: Box[Parts]) -> Iterator[Cast]:
    """First the box's first five fighters by their starting speeds; then other choices of the three lead roles."""
    roster = box.parts.roster
    fastest, second, third, fourth, slowest = sorted(roster[:SPACES], key=lambda name: -box.parts.fighters[name].speed)
    company = (slowest, fastest, second, fourth, third, *roster[SPACES:MOST_AUDITIONED])
    for leads in permutations(company, 3):
        yield Cast(box, *leads, *[name for name in company if name not in leads][:2])


def first_that_fits(box: Box[Parts], build: Callable[[Cast], T]) -> T:
    """What `build` makes of the first cast that suits it. With none, the first cast's `Miscast` is raised."""
    reasons = []
    for cast in casts(box):
        try:
            return build(cast)
        except Miscast as reason:
            reasons.append(reason)
    raise reasons[0]
