"""Positions and readings for Fuego's lessons. The learner is Ash, in seat 0."""

from __future__ import annotations

from typing import Any

from rulebook_widgets.learning.staging import Ask, Attempt, Staging, any_of, happens, how_many, told, up_to

fuego = Staging("fuego")

NOBODY = "Nobody"
STEALS = fuego.rules("steal.left two.steal three.solo-steals three.team-steals")
TRICK_IS_JUDGED = any_of(happens("flames.card"), happens("win.nobody"))
TRICKS_RESULT = told("win", "caliente.cards")
YOU_WIN = happens("win.highest", by=0, otherwise=(TRICKS_RESULT, "You needed to win it."))


def after(trick: str, hand: str, **more: Any) -> dict[str, Any]:
    """Four players, with Ash to play next after these cards. Ash has the white flame unless told otherwise."""
    return {"leader": -len(trick.split()) % 4, "trick": trick, "hands": [hand], "white": 0, **more}


def name(attempt: Attempt, seat: int | None) -> str:
    return NOBODY if seat is None else attempt.game.engine.event.seat_names[seat]


def everyone(attempt: Attempt) -> list[str]:
    return [name(attempt, seat) for seat in range(attempt.game.players)]


def theft(attempt: Attempt) -> dict[str, Any]:
    """The facts of the trick's theft: `seat`, `victim` and `n`."""
    thefts = [facts for rule in STEALS for facts in attempt.facts(rule) if "victim" in facts]
    return thefts[0] if thefts else {"seat": None, "victim": None, "n": 0}


def sides(attempt: Attempt) -> list[str]:
    return [" and ".join(name(attempt, seat) for seat in side) for side in attempt.state.seating.sides]


WHO_WINS = Ask(lambda a: [*everyone(a), NOBODY], lambda a: name(a, theft(a)["seat"])).by(
    "win.nobody win.tie win.highest match.strike"
)
HOW_MANY = how_many(lambda a: theft(a)["n"], up_to(4)).by(
    "steal.limit flames.wildfire flames.token flames.face-down flames.card"
)
FROM_WHOM = Ask(everyone, lambda a: name(a, theft(a)["victim"])).by(" ".join(STEALS))
WHO_IS_NEXT = Ask(everyone, lambda a: name(a, a.game.to_move)).by("next.winner next.fourth")
WHOSE_ROUND = Ask(sides, lambda a: sides(a)[a.state.rounds[-1]]).by("round.out round.tie round.most")
