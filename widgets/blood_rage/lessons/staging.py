"""Positions and readings for Blood Rage's lessons. The learner is Wolf, in seat 0."""

from __future__ import annotations

from typing import Any

from rulebook.blood_rage.model.events import CLANS, figure_name
from rulebook.blood_rage.study.scenes import table
from rulebook.core.events import counted, listed
from rulebook_widgets.learning.staging import Ask, Attempt, Goal, Staging, happens, needs

blood_rage = Staging("blood-rage")

WOLF, SERPENT = 0, 1
NOBODY = "Nobody"
LEADER, PAIR = "leader", "warrior warrior"


def battle_for_gimle(wolf: dict[str, Any], serpent: dict[str, Any], **more: Any) -> dict[str, Any]:
    """Wolf is pillaging Gimle, and the clans are about to choose their cards."""
    return table(wolf, serpent, pillage={"province": "Gimle", "stage": "cards"}, **more)


def settled(attempt: Attempt) -> bool:
    """The learner has moved, and all that followed from it is over."""
    return bool(attempt.moves) and not attempt.state.pillage and not attempt.state.pending


def stands(figure: str, *places: str, count: int = 1) -> Goal:
    """Wolf has this figure in one of the places."""

    def most_there(attempt: Attempt) -> int:
        return max(int(attempt.state.clans[WOLF].figures.get(place, ()).count(figure)) for place in places)

    def whereabouts(attempt: Attempt) -> str:
        name, wanted = figure_name(figure), listed(places, "or")
        if figure == "warrior":
            has = counted(most_there(attempt), name) if most_there(attempt) else "no warrior"
            return f"You have {has} in {wanted}, and need {count} there."
        now = [f"in {place}" for place, there in attempt.state.clans[WOLF].figures.items() if figure in there]
        return f"Your {name} is {listed(now) if now else 'not on the board'}, and is needed in {wanted}."

    return needs(lambda attempt: most_there(attempt) >= count, whereabouts)


def invades_with(figure: str) -> Goal:
    return lambda a: any(move.verb == "invade" and move.args[0] == figure for move in a.moves)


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


WHO_WINS = Ask((*CLANS[:2], NOBODY), victor).by("battle.tie battle.strength")
YOU_WIN = happens("battle.glory", by=WOLF, otherwise=(sums, "You needed the highest strength, alone."))
IN_ALFHEIM = needs(
    lambda attempt: bool({"Gimle", "Andlang"} & set(attempt.state.clans[WOLF].figures)),
    "You have no figure in Alfheim, which is Gimle and Andlang.",
)
