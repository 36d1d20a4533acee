"""Positions and readings for Fired Up's lessons. The learner is Blue, in seat 0.

A step is written for a `Cast`, so that it can be staged with any box.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from rulebook import RulebookError
from rulebook.core.events import counted
from rulebook.core.values import Value
from rulebook.fired_up.engine import ENGINE
from rulebook.fired_up.model import judging
from rulebook.fired_up.model.components import MORALES
from rulebook.fired_up.model.conditions import ARENA_SUBJECTS, FIGHT_SUBJECTS, read_condition
from rulebook.fired_up.model.events import COLOURS
from rulebook.fired_up.model.state import Fighter
from rulebook.fired_up.study.casting import Cast, Miscast, Position, casts, first_that_fits
from rulebook_widgets.fired_up.board.line_up import battles_in
from rulebook_widgets.fired_up.lessons.arranging import Roll
from rulebook_widgets.learning.attempt import Words
from rulebook_widgets.learning.remarks import told as told
from rulebook_widgets.learning.running import solved
from rulebook_widgets.learning.staging import (
    Ask,
    Attempt,
    Goal,
    LessonStep,
    Staging,
    happens,
    how_many,
    needs,
    up_to,
    when,
)

fired_up = Staging("fired-up")

QUIET_BETS = {"early": "heavy-hitter", "mid": "lethal", "late": "fresh-legs"}
HAND = ("pumped", "haymaker")
TURN_ENDS = happens("turn.spend", by=0, otherwise="Your turn is not over.")
DECIDED_BY = {
    "damage": "battle.hit battle.special battle.wild battle.block",
    "wounds": "battle.wound battle.one_wound battle.wild",
    "counters": "battle.counter battle.wild",
}


def by_role(*builders: Callable[[Cast], LessonStep]) -> tuple[LessonStep, ...]:
    """Each step as our own box stages it, ready to be cast again from another."""
    return tuple(map(_recastable, builders))


def _recastable(build: Callable[[Cast], LessonStep]) -> LessonStep:
    def staged(cast: Cast) -> LessonStep:
        step = build(cast)
        return replace(step, position=cast.placed(dict(step.position)))

    def proven(cast: Cast) -> LessonStep:
        step = staged(cast)
        try:
            solved(ENGINE.name, step, cast.box)
        except (RulebookError, LookupError):
            raise Miscast("it plays out differently with your fighters and cards") from None
        return step

    return replace(staged(next(casts(ENGINE.shipped))), recast=lambda box: first_that_fits(box, proven))


def if_ours(cast: Cast, section: str, words: str) -> str:
    """These words, only while some of the section's values are our stand-ins."""
    return words if section in cast.box.stand_ins() else ""


def quiet_bets(cast: Cast) -> dict[str, str]:
    decks = cast.parts.bet_decks
    return {slot: card if card in decks[slot] else decks[slot][0] for slot, card in QUIET_BETS.items()}


def turn(cast: Cast, dice: str, me: Position | None = None, rerolled: bool = True, **more: Any) -> Position:
    """Blue has rolled these dice."""
    seats = [{"hand": cast.cards(*HAND), **(me or {})}]
    return {"turn": {"dice": dice, "rerolled": rerolled}, "seats": seats, "bet_cards": quiet_bets(cast), **more}


def watching(cast: Cast, step: str, hand: Sequence[str] = (), **more: Any) -> Position:
    """Yellow holds a card that cannot score in a battle, so the game pauses whenever highlights are offered."""
    others = [card for card in cast.parts.deck if card not in hand]
    idle = max(reversed(others), key=lambda card: ("fight", "end", "start").index(cast.parts.highlights[card].when))
    seats = [{"hand": list(hand)}, {"hand": [idle]}, *[{"hand": ""}] * (more.get("players", 4) - 2)]
    return {"step": step, "seats": seats, "bet_cards": quiet_bets(cast), **more}


def before_the_check(cast: Cast, **more: Any) -> Position:
    return {"step": "morale", "seats": [{"hand": cast.cards(*HAND)}], "bet_cards": quiet_bets(cast), **more}


def last_battle(cast: Cast, roll: Roll, step: str = "dice", **more: Any) -> Position:
    """The slowest fighter's attack on the fastest, which is the round's last."""
    attacked = [cast.fastest, cast.second, cast.third, cast.fourth]
    return watching(cast, step, **roll.stated | {"attacked": attacked} | more)


def battles_are_over(attempt: Attempt) -> bool:
    return bool(attempt.state.step == "end")


def meets(name: str, condition: str) -> Goal:
    """Whether a card with this condition would hold of this fighter, or of its attack, as the step begins."""
    clauses = read_condition(Value(condition), (*ARENA_SUBJECTS, *FIGHT_SUBJECTS))
    return lambda attempt: judging.meets(attempt.start.state, attempt.start.state.fighters[name], clauses)


def fighter(name: str, test: Callable[[Fighter], Any]) -> Goal:
    return lambda attempt: bool(test(attempt.state.fighters[name]))


def cheered(name: str) -> Goal:
    """The fighter has more thumbs up than down."""

    def thumbs(attempt: Attempt) -> str:
        now = attempt.state.fighters[name]
        if not attempt.start.state.fighters[name].boos:
            return f"{name} has no thumb up, and needs one."
        return f"{name} has {counted(now.cheers, 'thumb')} up and {now.boos} down, and needs more up than down."

    return needs(fighter(name, lambda now: now.cheers > now.boos), thumbs)


def chose_another(name: str) -> Words:
    """For a try that spent its turn on some other fighter."""
    return when(
        lambda a: any(event.seat == 0 and event.facts.get("fighter", name) != name for event in a.events),
        f"A turn's dice all go to one fighter, and this one had to be {name}.",
    )


def scores(card: str, otherwise: Words) -> Goal:
    return needs(lambda a: any(f["seat"] == 0 and f["card"] == card for f in a.facts("highlight.levels")), otherwise)


def result(name: str, at_least: int = 4) -> Ask:
    """The battle's `damage`, `wounds` or `counters`."""
    return how_many(
        lambda attempt: getattr(battles_in(attempt.events)[0].battle.outcome, name), up_to(at_least, spare=1)
    ).by(DECIDED_BY[name])


def which_fighter(answer: Callable[[Attempt], str]) -> Ask:
    return Ask(lambda attempt: list(attempt.state.fighters), answer)


def morale_of(name: str) -> Ask:
    return Ask(MORALES, lambda attempt: MORALES[attempt.state.fighters[name].morale]).telling(
        lambda attempt: " ".join(str(event) for event in attempt.seen if event.facts.get("fighter") == name)
    )


def stat_of(name: str, stat: str) -> Ask:
    return Ask(
        lambda a: a.state.fighters[name].board.tracks[stat].values, lambda a: getattr(a.state.fighters[name], stat)
    )


def points_of(seat: int) -> Ask:
    ask = how_many(lambda a: int(a.state.seats[seat].score - a.start.state.seats[seat].score), up_to(7, spare=1))
    return ask.telling(
        lambda attempt: " ".join(str(event) for event in attempt.seen if event.seat == seat and "points" in event.facts)
    )


def colours(attempt: Attempt) -> tuple[str, ...]:
    return COLOURS[: attempt.game.players]


FIRST_PLAYER = Ask(colours, lambda attempt: COLOURS[attempt.state.first_player])
DICE_NEXT_ROUND = Ask(range(1, 7), lambda attempt: attempt.state.seats[0].dice)
WINNER = Ask(
    lambda attempt: [*colours(attempt), "They share it"],
    lambda attempt: COLOURS[attempt.state.winners[0]] if len(attempt.state.winners) == 1 else "They share it",
)
