"""Pig's rules: roll as often as you dare, and hold before a 1 takes the turn's points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from rulebook.authoring import (
    OVER,
    Chance,
    Decision,
    Engine,
    Event,
    Log,
    Machine,
    Move,
    Option,
    Refusal,
    Setup,
    Value,
    Verb,
    require,
)

FACES = (1, 2, 3, 4, 5, 6)
ROLL, HOLD = Move("roll"), Move("hold")
MOST_POINTS = 9999
ENOUGH = 20
"""A roll gains 20/6 on average and loses a sixth of the turn total, so at 20 it stops paying."""


class PigEvent(Event):
    seat_names = ("Ada", "Ben", "Cleo", "Dev")


@dataclass
class State:
    goal: int
    scores: list[int]
    turn: int = 0
    turn_total: int = 0
    step: str = "choose"
    to_move: int | None = None

    @property
    def phase(self) -> str:
        return "over" if self.step == OVER else "turn"

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(self.scores) if score >= self.goal)

    def copy(self) -> State:
        return replace(self, scores=list(self.scores))


def pick_up_the_die(state: State, seat: int, move: Move, log: Log) -> None:
    state.step = "die"


def die_falls(state: State, face: int, log: Log) -> None:
    if face == 1:
        words = "{who} rolls a {face}, and loses a turn total of {lost}."
        log.append(PigEvent("pig.roll.one", words, state.turn, face=face, lost=state.turn_total))
        pass_the_die(state)
    else:
        state.turn_total += face
        words = "{who} rolls a {face}, for a turn total of {total}."
        log.append(PigEvent("pig.roll.add", words, state.turn, face=face, total=state.turn_total))
        state.step = "choose"


def nothing_to_hold(state: State, seat: int, move: Move) -> Refusal | None:
    return None if state.turn_total else Refusal("pig.hold.roll-first", "You have nothing to hold yet. Roll first.")


def hold(state: State, seat: int, move: Move, log: Log) -> None:
    state.scores[seat] += state.turn_total
    words = "{who} holds and banks {banked:point}, for a score of {score}."
    log.append(PigEvent("pig.hold.bank", words, seat, banked=state.turn_total, score=state.scores[seat]))
    if state.winners:
        log.append(PigEvent("pig.game.win", "{who} has reached {goal}, and wins.", seat, goal=state.goal))
        state.turn_total, state.step = 0, OVER
    else:
        pass_the_die(state)


def pass_the_die(state: State) -> None:
    state.turn, state.turn_total, state.step = (state.turn + 1) % len(state.scores), 0, "choose"


CHOOSE: Decision[State] = Decision(
    name="choose",
    title="Roll or hold",
    rule="pig.turn.choose",
    then=("die", "choose", OVER),
    seat=lambda state: state.turn,
    candidates=lambda state, seat: (ROLL, HOLD),
    verbs=(Verb("roll", "", pick_up_the_die), Verb("hold", "", hold, nothing_to_hold)),
)
DIE: Chance[State] = Chance(
    name="die",
    title="The die falls",
    rule="pig.roll.add",
    then=("choose",),
    verb="die",
    argument="face",
    pile=lambda state: FACES,
    effect=die_falls,
)


def start(setup: Setup[None]) -> State:
    return State(setup.options["goal"], [0] * setup.players)


def write(state: State) -> dict[str, Any]:
    return {"scores": list(state.scores), "turn": state.turn, "turn_total": state.turn_total, "step": state.step}


def read(setup: Setup[None], position: Value) -> State:
    stated, players = position.table("scores", "turn", "turn_total", "step"), setup.players
    return State(
        goal=setup.options["goal"],
        scores=[score.integer(0, MOST_POINTS) for score in stated.get("scores", [0] * players).each(players, players)],
        turn=stated.get("turn", 0).integer(0, players - 1),
        turn_total=stated.get("turn_total", 0).integer(0, MOST_POINTS),
        step=stated.get("step", "choose").choice(("choose", "die", OVER), "step"),
    )


def check(state: State) -> None:
    require(1 not in (state.turn_total, *state.scores), "pig.roll.one", "A 1 scores nothing, so no total is 1.")
    ended_by = (state.turn,) if state.step == OVER else ()
    require(state.winners == ended_by, "pig.game.win", f"The game ends just when a player banks {state.goal}.")


def heuristic(state: State, moves: Sequence[Move], rng: Random) -> Move:
    wanted = HOLD if state.turn_total >= min(ENOUGH, state.goal - state.scores[state.turn]) else ROLL
    return wanted if wanted in moves else moves[0]


ENGINE: Engine[State, None] = Engine(
    name="pig",
    title="Pig",
    credit="A traditional dice game.",
    package="rulebook_pig",
    players=range(2, 5),
    options=(Option("goal", "Points to win", 100, lambda parts: (50, 100)),),
    event=PigEvent,
    turn_rule="pig.turn.choose",
    end_rule="pig.game.win",
    start=start,
    machine=Machine({"turn": (CHOOSE, DIE)}),
    words=lambda state: {"face": FACES},
    write=write,
    read=read,
    check=check,
    heuristic=heuristic,
    scores=lambda state: state.scores,
    search_iterations=60,
)
