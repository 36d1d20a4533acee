"""Running the game from one decision to the next."""

from __future__ import annotations

from rulebook.blood_rage import actions, battle, choices, gifts, opening, pillage, quests, ragnarok, spoils
from rulebook.blood_rage.events import Log
from rulebook.blood_rage.state import State
from rulebook.blood_rage.steps import DECLINE, Step
from rulebook.blood_rage.upgrades import in_the_way
from rulebook.core.errors import Refusal
from rulebook.core.events import listed
from rulebook.core.moves import Move

CONTINUE = Move("continue")
"""The only move in a position that was staged at a step which needs no decision."""
FEW = 6
AGE_END = ("quest", "ragnarok", "valhalla")

STEPS: dict[str, Step] = {
    "setup": opening.SETUP,
    "gifts": gifts.GIFTS,
    "action": actions.ACTION,
    "call": pillage.CALL,
    "cards": battle.CARDS,
    "late": battle.LATE,
    **spoils.SPOILS,
    **choices.CHOICES,
    "discard": quests.DISCARD,
    "quest": quests.QUEST,
    "ragnarok": ragnarok.RAGNAROK,
    "valhalla": ragnarok.VALHALLA,
}


def whose_move(state: State) -> int | None:
    if state.phase == "over":
        return None
    seat = STEPS[state.step].asks(state)
    return state.turn if seat is None else seat


def prompt(state: State) -> str:
    """What the seat to move is being asked, as a sentence."""
    if state.phase == "over":
        return "The game is over."
    step = STEPS[state.step]
    if (seat := step.asks(state)) is None:
        return "There is nothing to decide: continue."
    return step.prompt if seat >= 0 else "Chance decides what is drawn next."


def moves(state: State) -> list[Move]:
    step = STEPS[state.step]
    seat = step.asks(state)
    return [CONTINUE] if seat is None else step.moves(state, seat)


def apply(state: State, move: Move) -> Log:
    log: Log = []
    if move.verb != "continue":
        assert state.to_move is not None
        closing = state.phase in AGE_END
        STEPS[state.step].play(state, state.to_move, move, log)
        if closing:
            state.age_end += tuple(log)
    return _run_on(state, log)


def _run_on(state: State, log: Log) -> Log:
    """Run every step that asks nobody."""
    while state.phase != "over":
        step = STEPS[state.step]
        if (seat := step.asks(state)) is not None:
            state.to_move = seat
            return log
        if state.phase in AGE_END:
            start = len(log)
            step.run(state, log)
            state.age_end += tuple(log[start:])
        else:
            step.run(state, log)
    state.to_move = None
    return log


def objection(state: State, move: Move) -> Refusal | None:
    legal, step = moves(state), STEPS[state.step]
    if move in legal:
        return None
    assert state.to_move is not None
    if (legal != [CONTINUE] or state.step == "action") and (refusal := step.objection(state, state.to_move, move)):
        return refusal
    ways = f" You can: {listed([repr(str(way)) for way in legal], 'or')}." if len(legal) <= FEW else ""
    return Refusal(step.rule, f"'{move}' is not possible now. {prompt(state)}{ways}")


def tidy(state: State, move: Move) -> Move:
    if move.verb == "pass" and state.step != "action":
        return DECLINE
    if move.verb == "upgrade" and len(move.args) == 2 and state.to_move is not None:
        card = state.parts.cards[move.args[0]]
        if card.slot and in_the_way(state.clans[state.to_move], card) == [move.args[1]]:
            return Move("upgrade", move.args[:1])
    return move


def chance(state: State) -> tuple[str, tuple[str, ...]]:
    return ("deal", state.deck) if state.dealing else opening.chance(state)
