"""An influence turn: roll, perhaps re-roll, spend, and pass the turn on."""

from __future__ import annotations

from collections import Counter
from itertools import combinations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move, move_from
from rulebook.core.steps import Chance, Decision, Verb
from rulebook.fired_up.model.events import ArenaEvent
from rulebook.fired_up.model.state import FACES, State, Turn
from rulebook.fired_up.phases import bets, faces, socials

END, DISCARD, RECALL = Move("end"), Move("discard"), Move("recall")
FACE_SPENT = faces.FACE_OF | {"bet": "social", "store": "social", "multitask": "social"}


def begin_turn(state: State, first: int, log: Log) -> None:
    """Give the turn to the first seat with dice, from `first` on; with none, go to the morale check."""
    state.turn = Turn()
    if not any(seat.dice for seat in state.seats):
        state.step, state.seat = "morale", state.first_player
        log.append(ArenaEvent("fired_up.turn.skip", "Nobody has dice left: the influence phase is over."))
        return
    state.step, state.seat = "roll", first % len(state.seats)
    while not state.seats[state.seat].dice:
        log.append(ArenaEvent("fired_up.turn.skip", "{who} has no dice, and is skipped.", state.seat))
        state.seat = (state.seat + 1) % len(state.seats)


def roll(state: State, face: str, log: Log) -> None:
    turn = state.turn
    turn.dice = tuple(sorted((*turn.dice, face)))
    if len(turn.dice) >= state.seats[state.seat].dice:
        state.step = "spend"
        words = "{who} now has {dice}." if turn.rerolled else "{who} rolls {dice}."
        log.append(ArenaEvent("fired_up.turn.roll", words, state.seat, dice=turn.dice))


def reroll_moves(dice: tuple[str, ...]) -> tuple[Move, ...]:
    picks: set[tuple[str, ...]] = set()
    for size in range(len(dice)):
        picks.update(combinations(dice, size + 1))
    return tuple([move_from(("reroll", pick)) for pick in sorted(picks)])


def reroll_objection(state: State, seat: int, move: Move) -> Refusal | None:
    rule, turn = "fired_up.turn.reroll", state.turn
    if turn.rerolled:
        return Refusal(rule, "You get only one re-roll a turn.")
    if turn.spent:
        return Refusal(rule, "The re-roll comes before you spend anything.")
    if not move.args:
        return Refusal(rule, "Choose at least one die to re-roll.")
    for face in Counter(move.args) - Counter(turn.dice):
        return Refusal(rule, f"Your roll shows {turn.dice.count(face)} {face}, not {move.args.count(face)}.")
    return None


def reroll(state: State, seat: int, move: Move, log: Log) -> None:
    kept = list(state.turn.dice)
    for face in move.args:
        kept.remove(face)
    state.turn.dice, state.turn.rerolled, state.step = tuple(kept), True, "roll"
    log.append(ArenaEvent("fired_up.turn.reroll", "{who} re-rolls {dice}.", seat, dice=move.args))


def held_moves(state: State, face: str) -> list[Move]:
    moves = socials.social_moves(state) if face == "social" else faces.influence_moves(state, face)
    return moves + socials.double_moves(state)


def may_let_go(state: State) -> bool:
    """Whether the held die has no use without another icon. No die is forced, so it may then be given up."""
    turn = state.turn
    if not turn.held or not (turn.ready(turn.held) or turn.ready("x2")):
        return False
    alone = state.copy()
    alone.seats[state.seat].stored += turn.recalled
    alone.turn.dice, alone.turn.taken, alone.turn.recalled = (), None, 0
    return not held_moves(alone, turn.held)


def let_go(state: State, log: Log) -> None:
    words = "The spare {face} icon has no use by itself, and is lost."
    log.append(ArenaEvent("fired_up.die.double_uses", words, state.seat, face=state.turn.held))
    state.turn.hold(None)


def _without_held_die(state: State) -> State:
    state = state.copy()
    state.turn.hold(None)
    return state


def lets_go(state: State, move: Move) -> bool:
    """Whether this move passes over a held die that may be given up."""
    held = state.turn.held
    return held is not None and may_let_go(state) and move not in held_moves(state, held)


def spend_moves(state: State, seat: int) -> list[Move]:
    """Only what the ready icons allow is tried, and each kind of move is checked where it is listed.

    Putting each through its verb's whole objection as well costs about a quarter of advice speed.
    """
    turn = state.turn
    if turn.held:
        others = spend_moves(_without_held_die(state), seat) if may_let_go(state) else []
        return list(dict.fromkeys(held_moves(state, turn.held) + others))
    moves: list[Move] = []
    for face in socials.ACTION_FACES:
        if turn.ready(face):
            moves += socials.social_moves(state) if face == "social" else faces.influence_moves(state, face)
    moves += socials.double_moves(state)
    if state.seats[seat].stored and socials.recall_objection(state, seat, RECALL) is None:
        moves.append(RECALL)
    for face in state.supply:
        if socials.take_objection(state, seat, take := Move("take", (face,))) is None:
            moves.append(take)
    if not (turn.rerolled or turn.spent):
        moves += reroll_moves(turn.dice)
    moves.append(END if turn.spent else DISCARD)
    return moves


def end_objection(state: State, seat: int, move: Move) -> Refusal | None:
    if move == END and not state.turn.spent:
        return Refusal("fired_up.turn.discard", "Every turn costs a die: spend one, or else discard one.")
    if move == DISCARD and state.turn.spent:
        return Refusal("fired_up.turn.discard", "You have spent a die, so just end your turn.")
    return None


def carry_on(state: State, log: Log) -> None:
    """After a spend: drop a held icon that has no use, and end a turn that has nothing left in it."""
    turn = state.turn
    if turn.held and not held_moves(state, turn.held):
        let_go(state, log)
    if not turn.dice and spend_moves(state, state.seat) == [END]:
        end_turn(state, state.seat, END, log)


def end_turn(state: State, seat: int, move: Move, log: Log) -> None:
    player = state.seats[seat]
    if move == DISCARD:
        player.dice -= 1
        log.append(ArenaEvent("fired_up.turn.discard", "{who} discards a die.", seat))
    socials.put_back(state, log)
    for name in state.turn.influenced:
        state.fighters[name].influence -= 1
        words, left = "{fighter}'s influence drops to {influence}.", state.fighters[name].influence
        log.append(ArenaEvent("fired_up.turn.influence", words, fighter=name, influence=left))
    log.append(
        ArenaEvent("fired_up.turn.spend", "{who}'s turn ends, with {dice:die/dice} left.", seat, dice=player.dice)
    )
    begin_turn(state, seat + 1, log)


def _in_a_turn(verb: Verb[State]) -> Verb[State]:
    """The verb, under the rules that all of a turn's moves share: a held die comes first, and the turn carries on."""

    def objection(state: State, seat: int, move: Move) -> Refusal | None:
        turn, face = state.turn, move.args[0] if move.verb == "double" else FACE_SPENT.get(move.verb)
        if lets_go(state, move):
            refusal = verb.objection(_without_held_die(state), seat, move)
            if refusal is None or face != turn.held:
                return refusal
        if turn.held and face != turn.held:
            if turn.doubled:
                return Refusal("fired_up.die.double_uses", f"First finish spending your doubled {turn.held}.")
            return Refusal("fired_up.die.multitask", f"First spend the {turn.held} die that you multitasked for.")
        return verb.objection(state, seat, move)

    def effect(state: State, seat: int, move: Move, log: Log) -> None:
        if lets_go(state, move):
            let_go(state, log)
        verb.effect(state, seat, move, log)
        if move.verb in FACE_SPENT or move.verb == "double":
            carry_on(state, log)

    return Verb(verb.name, verb.arguments, effect, objection)


def _out_of_turn(state: State, seat: int, move: Move) -> Refusal:
    if move.verb == "score":
        return Refusal("fired_up.highlight.timing", "Highlights are scored in the battle phase.")
    return Refusal("fired_up.turn.spend", "It is your influence turn: spend dice, or discard one.")


VERBS = (
    Verb("reroll", "face*", reroll, reroll_objection),
    Verb("buff", "fighter stat", faces.buff, faces.influence_objection),
    Verb("cheer", "fighter", faces.thumb, faces.influence_objection),
    Verb("boo", "fighter", faces.thumb, faces.influence_objection),
    Verb("sprint", "fighter", faces.sprint, faces.influence_objection),
    Verb("hasten", "fighter", faces.hasten, faces.influence_objection),
    Verb("rotate", "fighter fighter", faces.rotate, faces.influence_objection),
    Verb("lock", "fighter", faces.lock, faces.influence_objection),
    Verb("unlock", "fighter fighter", faces.rotate, faces.influence_objection),
    Verb("bet", "slot fighter", bets.place_bet, bets.bet_objection),
    Verb("store", "", socials.store, socials.store_objection),
    Verb("recall", "", socials.recall, socials.recall_objection),
    Verb("multitask", "face", socials.multitask, socials.multitask_objection),
    Verb("double", "face", socials.double, socials.double_objection),
    Verb("take", "face", socials.take, socials.take_objection),
    Verb("discard", "", end_turn, end_objection),
    Verb("end", "", end_turn, end_objection),
)
STEPS = (
    Chance[State](
        name="roll", title="Roll your influence dice", rule="fired_up.turn.roll",
        verb="roll", argument="face", pile=lambda state: FACES, effect=roll, then=("roll", "spend"),
    ),
    Decision[State](
        name="spend", title="Re-roll once, then spend dice", rule="fired_up.turn.spend", seat=lambda state: state.seat,
        candidates=spend_moves, candidates_are_legal=True,
        verbs=tuple(map(_in_a_turn, VERBS)), other_verb=_out_of_turn, then=("spend", "roll", "morale"),
    ),
)  # fmt: skip
