"""An influence turn: roll, perhaps re-roll, spend, and pass the turn on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations

from rulebook.core.errors import Refusal
from rulebook.core.events import Event
from rulebook.core.legacy import move_of
from rulebook.core.moves import Move
from rulebook.fired_up import bets, faces, socials
from rulebook.fired_up.events import COLOURS, ArenaEvent
from rulebook.fired_up.icons import icons_for
from rulebook.fired_up.state import FACES, TURN_ORDERS, State, Turn

END, DISCARD, RECALL = Move("end"), Move("discard"), Move("recall")
SKIPPED = [ArenaEvent("fired_up.turn.skip", "{who} has no dice, and is skipped.", seat) for seat in range(len(COLOURS))]
SPENDS = faces.FACE_OF | {"bet": "social", "store": "social", "multitask": "social"}


def begin_turn(state: State, first: int) -> list[Event]:
    """Give the turn to the first seat with dice, from `first` on; with none, go to the morale check."""
    state.turn = Turn()
    skipped: list[Event] = []
    for number in TURN_ORDERS[len(state.seats)][first % len(state.seats)]:
        if state.seats[number].dice:
            state.step, state.seat = "roll", number
            return skipped
        skipped.append(SKIPPED[number])
    state.step, state.seat = "morale", state.first_player
    return [ArenaEvent("fired_up.turn.skip", "Nobody has dice left: the influence phase is over.")]


def roll(state: State, *rolled: str) -> list[Event]:
    turn = state.turn
    turn.dice = dice = tuple(sorted(turn.dice + rolled))
    if len(dice) < state.seats[state.seat].dice:
        return []
    state.step = "spend"
    words = "{who} now has {dice}." if turn.rerolled else "{who} rolls {dice}."
    return [ArenaEvent("fired_up.turn.roll", words, state.seat, dice=dice)]


@cache
def reroll_moves(dice: tuple[str, ...]) -> tuple[Move, ...]:
    picks = {pick for size in range(len(dice)) for pick in combinations(dice, size + 1)}
    return tuple(Move("reroll", pick) for pick in sorted(picks))


def reroll_objection(state: State, move: Move) -> Refusal | None:
    rule, turn = "fired_up.turn.reroll", state.turn
    if turn.rerolled:
        return Refusal(rule, "You get only one re-roll a turn.")
    if turn.spent:
        return Refusal(rule, "The re-roll comes before you spend anything.")
    if not move.args:
        return Refusal(rule, f"Name the dice to re-roll, as in 'reroll {turn.dice[0]}'.")
    for face in Counter(move.args) - Counter(turn.dice):
        return Refusal(rule, f"Your roll shows {turn.dice.count(face)} {face}, not {move.args.count(face)}.")
    return None


def reroll(state: State, *picked: str) -> list[Event]:
    kept = list(state.turn.dice)
    for face in picked:
        kept.remove(face)
    state.turn.dice, state.turn.rerolled, state.step = tuple(kept), True, "roll"
    return [ArenaEvent("fired_up.turn.reroll", "{who} re-rolls {dice}.", state.seat, dice=picked)]


def held_moves(state: State, face: str) -> list[Move]:
    if face == "social":
        return socials.social_moves(state) + socials.double_moves(state)
    moves: list[Move] = []
    for fighter in faces.open_fighters(state):
        if icons := icons_for(state.turn, face, fighter.name):
            moves += faces.MOVES[face](state, (fighter,), icons)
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


def let_go(state: State) -> list[Event]:
    words = "The spare {face} icon has no use by itself, and is lost."
    event = ArenaEvent("fired_up.die.double_uses", words, state.seat, face=state.turn.held)
    state.turn.hold(None)
    return [event]


def _without_held_die(state: State) -> State:
    state = state.copy()
    state.turn.hold(None)
    return state


def lets_go(state: State, move: Move) -> bool:
    """Whether this move passes over a held die that may be given up."""
    held = state.turn.held
    return held is not None and may_let_go(state) and move not in held_moves(state, held)


def spend_moves(state: State) -> list[Move]:
    turn = state.turn
    if turn.held:
        others = spend_moves(_without_held_die(state)) if may_let_go(state) else []
        return list(dict.fromkeys(held_moves(state, turn.held) + others))
    moves: list[Move] = []
    usable = []
    ready = (*turn.dice, turn.taken) if turn.taken else turn.dice
    fighters = [state.fighters[turn.fighter]] if turn.fighter else faces.open_fighters(state)
    for face, face_moves in faces.MOVES.items():
        if (icons := ready.count(face)) and (found := face_moves(state, fighters, icons)):
            moves += found
            usable.append(face)
    if "social" in ready or turn.recalled:
        moves += socials.social_moves(state, usable)
    if "x2" in ready:
        moves += socials.double_moves(state, usable)
    if state.seats[state.seat].stored > turn.just_stored:
        moves.append(RECALL)
    if state.supply and socials.may_take(state):
        moves += [move_of("take", face) for face in state.supply]
    if not (turn.rerolled or turn.spent):
        moves += reroll_moves(turn.dice)
    moves.append(END if turn.spent else DISCARD)
    return moves


def end_objection(state: State, move: Move) -> Refusal | None:
    if move == END and not state.turn.spent:
        return Refusal("fired_up.turn.discard", "Every turn costs a die: spend one, or else discard one.")
    if move == DISCARD and state.turn.spent:
        return Refusal("fired_up.turn.discard", "You have spent a die, so just end your turn.")
    return None


OBJECTIONS: dict[str, Callable[[State, Move], Refusal | None]] = {
    **dict.fromkeys(faces.FACE_OF, faces.influence_objection),
    "reroll": reroll_objection,
    "bet": bets.bet_objection,
    "store": socials.store_objection,
    "recall": socials.recall_objection,
    "multitask": socials.multitask_objection,
    "double": socials.double_objection,
    "take": socials.take_objection,
    "end": end_objection,
    "discard": end_objection,
}


def spend_objection(state: State, move: Move) -> Refusal | None:
    turn = state.turn
    if move.verb == "score":
        return Refusal("fired_up.highlight.timing", "Highlights are scored in the battle phase.")
    if move.verb not in OBJECTIONS:
        return Refusal("fired_up.turn.spend", "It is your influence turn: spend dice, or discard one.")
    face = move.args[0] if move.verb == "double" else SPENDS.get(move.verb)
    if lets_go(state, move):
        refusal = spend_objection(_without_held_die(state), move)
        if refusal is None or face != turn.held:
            return refusal
    if turn.held and face != turn.held:
        if turn.doubled:
            return Refusal("fired_up.die.double_uses", f"First finish spending your doubled {turn.held}.")
        return Refusal("fired_up.die.multitask", f"First spend the {turn.held} die that you multitasked for.")
    return OBJECTIONS[move.verb](state, move)


def carry_on(state: State) -> list[Event]:
    """After a spend: drop a held icon that has no use, and end a turn that has nothing left in it."""
    turn = state.turn
    events: list[Event] = []
    if turn.held and not held_moves(state, turn.held):
        events += let_go(state)
    if not turn.dice and spend_moves(state) == [END]:
        events += end_turn(state)
    return events


def discard(state: State) -> list[Event]:
    state.seats[state.seat].dice -= 1
    return [ArenaEvent("fired_up.turn.discard", "{who} discards a die.", state.seat), *end_turn(state)]


def end_turn(state: State) -> list[Event]:
    events = socials.put_back(state)
    for name in state.turn.influenced:
        fighter = state.fighters[name]
        fighter.influence -= 1
        events.append(_tell_influence(name, fighter.influence))
    events.append(_tell_turn_end(state.seat, state.seats[state.seat].dice))
    return events + begin_turn(state, state.seat + 1)


@lru_cache(maxsize=256)
def _tell_influence(fighter: str, influence: int) -> Event:
    words = "{fighter}'s influence drops to {influence}."
    return ArenaEvent("fired_up.turn.influence", words, fighter=fighter, influence=influence)


@cache
def _tell_turn_end(seat: int, dice: int) -> Event:
    return ArenaEvent("fired_up.turn.spend", "{who}'s turn ends, with {dice:die/dice} left.", seat, dice=dice)


def influence_die(state: State) -> tuple[str, tuple[str, ...]]:
    return "roll", FACES
