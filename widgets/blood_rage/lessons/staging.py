"""Small helpers that the lessons and drills share. The learner is Wolf, in seat 0."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulebook.blood_rage.events import CLANS
from rulebook.blood_rage.scenes import table
from rulebook_widgets.learning import steps
from rulebook_widgets.learning.attempt import Attempt
from rulebook_widgets.learning.steps import Ask, Goal, LessonStep, at_once, may

WOLF, SERPENT = 0, 1
NOBODY = "Nobody"


def step(name: str, title: str, teaches: str, position: dict[str, Any], **more: Any) -> LessonStep:
    """A step whose id and rules are given without the game's prefix."""
    rules = tuple(f"blood_rage.{rule}" for rule in teaches.split())
    return LessonStep(id=f"blood_rage.{name}", title=title, teaches=rules, position=position, **more)


def duel(
    name: str,
    title: str,
    teaches: str,
    wolf: dict[str, Any],
    serpent: dict[str, Any],
    where: dict[str, Any] | None = None,
    **more: Any,
) -> LessonStep:
    """A prediction about Wolf's pillage of Gimle, with hands open. Each clan plays the first card of its hand."""
    mine, theirs = ([f"play {card}" for card in side["hand"].split()] for side in (wolf, serpent))
    position = table(wolf, serpent, pillage={"province": "Gimle", "stage": "cards"}, **(where or {}))
    defaults = {"show_me": tuple(mine[:1]), "script": tuple(theirs), "until": settled, "all_open": True}
    return step(name, title, teaches, position, **(defaults | more))


def question(name: str, title: str, teaches: str, position: dict[str, Any], move: str, **more: Any) -> LessonStep:
    """Is this move allowed? The engine answers."""
    return step(name, title, teaches, position, ask=may(move), until=at_once, **more)


def happens(rule: str, by: int | None = WOLF) -> Goal:
    return steps.happens(f"blood_rage.{rule}", by)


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


def how_many(answer: Callable[[Attempt], int], *tempting: int) -> Ask:
    return Ask(lambda attempt: sorted({answer(attempt), *tempting}), answer)


def quest_met(attempt: Attempt) -> bool:
    return any(event.facts.get("met") and event.seat == WOLF for event in attempt.events)


WHO_WINS = Ask((*CLANS[:2], NOBODY), victor)
CONTINUE = ("continue",)
