"""Positions and readings for Blood Rage's lessons. The learner is Wolf, in seat 0."""

from __future__ import annotations

from typing import Any

from rulebook.blood_rage.model.events import CLANS
from rulebook.blood_rage.study.scenes import table
from rulebook_widgets.learning.staging import Ask, Attempt, Goal, Staging

blood_rage = Staging("blood-rage")

WOLF, SERPENT = 0, 1
NOBODY = "Nobody"


def battle_for_gimle(wolf: dict[str, Any], serpent: dict[str, Any], **more: Any) -> dict[str, Any]:
    """Wolf is pillaging Gimle, and the clans are about to choose their cards."""
    return table(wolf, serpent, pillage={"province": "Gimle", "stage": "cards"}, **more)


def settled(attempt: Attempt) -> bool:
    """The learner has moved, and all that followed from it is over."""
    return bool(attempt.moves) and not attempt.state.pillage and not attempt.state.pending


def stands(figure: str, *places: str, count: int = 1) -> Goal:
    """Wolf has this figure in one of the places."""
    return lambda a: any(a.state.clans[WOLF].figures.get(place, ()).count(figure) >= count for place in places)


def gained(attempt: Attempt, seat: int = WOLF) -> int:
    return int(attempt.state.clans[seat].glory - attempt.start.state.clans[seat].glory)


def spent(attempt: Attempt) -> int:
    return int(attempt.start.state.clans[WOLF].rage - attempt.state.clans[WOLF].rage)


def strength(attempt: Attempt, seat: int = WOLF) -> int:
    """What a clan brought to the last comparison of strength."""
    return int(next(event.facts["total"] for event in attempt.state.last_battle if event.seat == seat))


def victor(attempt: Attempt) -> str:
    seat = attempt.state.last_battle[-1].seat
    return NOBODY if seat is None else str(CLANS[seat])


def sums(attempt: Attempt) -> str:
    return " ".join(str(event) for event in attempt.state.last_battle)


def quest_met(attempt: Attempt) -> bool:
    return any(event.facts.get("met") and event.seat == WOLF for event in attempt.events)


WHO_WINS = Ask((*CLANS[:2], NOBODY), victor)
