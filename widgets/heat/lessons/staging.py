"""Positions and readings for Heat's lessons. The learner is Red, and the track is USA unless a step says otherwise."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from rulebook import Game
from rulebook.heat.model.events import COLOURS
from rulebook_widgets.learning.staging import (
    Ask,
    Attempt,
    Goal,
    Staging,
    all_of,
    any_of,
    happens,
    needs,
    never,
    reaches,
    told,
)

heat = Staging("heat")

HAND = "1 2 2 3 3 4 4"
TURN_ENDS = happens("replenish.draw", by=0)
HAS_MOVED = happens("move.speed", by=0)
SPINS = happens("corner.spin", by=0)
NEW_ROUND = happens("round.steps")


def turn(*rivals: int | dict[str, Any], table: dict[str, Any] | None = None, **red: Any) -> dict[str, Any]:
    """Red is about to play cards, and only Red has yet to move. A rival is a space, or a whole car."""
    cars = [{"space": 15, "hand": HAND} | red, *({"space": r} if isinstance(r, int) else r for r in rivals)]
    legends = (table or {}).get("options", {}).get("legends", 0)
    staged = {"players": len(cars) - legends, "phase": "play", "waiting": [0], "adrenaline": [], "cars": cars}
    return staged | (table or {})


def shift(*rivals: int | dict[str, Any], **red: Any) -> dict[str, Any]:
    return turn(*rivals, table={"phase": "shift"}, **red)


def in_phase(*phases: str) -> Goal:
    return lambda attempt: attempt.game.phase in phases


def at_least(space: int) -> Goal:
    """Red has got this far on the first lap, without a spin."""
    far_enough = reaches(lambda a: a.state.cars[0].distance, space, "You are on space {actual}, short of {wanted}.")
    return all_of(never(SPINS), far_enough)


CORNERS_CHECKED = any_of(in_phase("discard"), TURN_ENDS)
AT_THE_CORNER = told("corner.safe", "corner.pay", "corner.spin")
CROSSES = needs(
    any_of(happens("corner.safe"), happens("corner.pay")),
    lambda a: f"You are on space {space_of()(a)}, and have not crossed the corner line.",
)
PLAYS_STRESS = happens("move.stress", otherwise="Neither card is a stress, so there was no flip.")


def colour(read: Callable[[Attempt], int]) -> Ask:
    return Ask(lambda a: COLOURS[: len(a.state.cars)], lambda a: COLOURS[read(a)])


def space_of(seat: int = 0) -> Callable[[Attempt], int]:
    return lambda attempt: int(attempt.state.race.space(attempt.state.cars[seat].distance))


def owed(attempt: Attempt) -> int:
    return sum(facts["owed"] for facts in attempt.facts("corner.pay"))


def speed(attempt: Attempt) -> int:
    return int(attempt.state.turn.speed)


def landing(attempt: Attempt) -> int:
    """The space that Red's cards reached, before any reaction."""
    return int(attempt.facts("move.spot")[0]["space"])


def gear(attempt: Attempt) -> int:
    return int(attempt.state.cars[0].gear)


def speed_after(rule: str) -> Callable[[Attempt], int]:
    """Red's speed as the last event under this rule left it."""
    return lambda a: next((f["speed"] for f in reversed(a.facts(rule)) if f["seat"] == 0 and "speed" in f), 0)


@lru_cache(maxsize=4)
def _top_speed(start: Game[Any]) -> int:
    events = (event for move in start.legal_moves() for event in start.copy().play(move))
    return max(int(event.facts["speed"]) for event in events if event.rule == "heat.move.speed")


FASTEST_CARDS = reaches(
    speed_after("move.speed"),
    lambda attempt: _top_speed(attempt.start),
    "Those cards make speed {actual}, and your best make {wanted}.",
)


def cooled(attempt: Attempt) -> int:
    """How much heat Red can cool from here on, found by cooling until the engine refuses."""
    game, count = attempt.game.copy(), 0
    while game.why_not("cool") is None:
        game.play("cool")
        count += 1
    return count
