"""The social and x2 faces, and the two-player supply: all that changes which icons a player has."""

from __future__ import annotations

from collections.abc import Container

from rulebook.core.errors import Refusal
from rulebook.core.events import Event
from rulebook.core.legacy import move_of
from rulebook.core.moves import Move
from rulebook.fired_up import faces
from rulebook.fired_up.bets import bet_moves
from rulebook.fired_up.events import ArenaEvent
from rulebook.fired_up.icons import icons_of, lacking, pay
from rulebook.fired_up.state import FACES, MOST_STORED, SUPPLY_DICE_A_ROUND, State

ACTION_FACES = FACES[:-1]
STORE = Move("store")
DOUBLE, MULTITASK = ({face: move_of(verb, face) for face in ACTION_FACES} for verb in ("double", "multitask"))


def _has_room(state: State) -> bool:
    return state.seats[state.seat].stored + state.turn.recalled < MOST_STORED


def _has_use(state: State, face: str, icons: int, anywhere: bool) -> bool:
    """Whether a held die of `icons` icons could be spent, helped by any other icons of its face."""
    if face == "social":
        return _has_room(state) or bool(bet_moves(state) or (icons > 1 and not anywhere and faces.open_fighters(state)))
    turn = state.turn
    for name in state.speed_order:
        fighter, chosen = state.fighters[name], turn.fighter in (None, name)
        if fighter.influence and (chosen or anywhere):
            helped = icons + (turn.ready(face) if chosen else 0)
            if faces.MOVES[face](state, (fighter,), helped):
                return True
    return False


def _can_turn_to(state: State, face: str) -> bool:
    return _has_use(state, face, 2 if state.turn.ready("x2") else 1, anywhere=True)


def social_moves(state: State, usable: Container[str] = ()) -> list[Move]:
    """`usable` spares a test: it holds faces already known to have a move."""
    icons = icons_of(state.turn, "social")
    if not icons:
        return []
    moves = bet_moves(state)
    if icons > state.turn.recalled and _has_room(state):
        moves.append(STORE)
    if icons > 1:
        moves += [MULTITASK[face] for face in ACTION_FACES if face in usable or _can_turn_to(state, face)]
    return moves


def store_objection(state: State, move: Move) -> Refusal | None:
    if refusal := lacking(state.turn, "social"):
        return refusal
    if icons_of(state.turn, "social") == state.turn.recalled:
        return Refusal("fired_up.die.store", "Storing takes a die: a stored social cannot be stored again.")
    if not _has_room(state):
        return Refusal("fired_up.die.store", f"You already have {MOST_STORED} socials stored.")
    return None


def store(state: State) -> list[Event]:
    pay(state, "social", tokens=False)
    seat = state.seats[state.seat]
    seat.stored += 1
    state.turn.just_stored += 1
    words = "{who} stores a social for a later turn, and now has {stored}."
    return [ArenaEvent("fired_up.die.store", words, state.seat, stored=seat.stored)]


def recall_objection(state: State, move: Move) -> Refusal | None:
    stored = state.seats[state.seat].stored
    if stored > state.turn.just_stored:
        return None
    early = "A social stored this turn serves only on a later turn."
    return Refusal("fired_up.die.recall", early if stored else "You have no stored social.")


def recall(state: State) -> list[Event]:
    state.seats[state.seat].stored -= 1
    state.turn.recalled += 1
    return [ArenaEvent("fired_up.die.recall", "{who} makes a stored social ready to spend.", state.seat)]


def multitask_objection(state: State, move: Move) -> Refusal | None:
    face, icons = move.args[0], icons_of(state.turn, "social")
    if icons < 2:
        return Refusal("fired_up.die.multitask", f"Multitasking takes 2 social icons. You have {icons}.")
    if face == "x2":
        return Refusal("fired_up.die.multitask", "Multitasking gives any face except x2.")
    if not _can_turn_to(state, face):
        return Refusal(faces.NO_EFFECT, f"There is nothing that a {face} die could do now.")
    return None


def multitask(state: State, face: str) -> list[Event]:
    pay(state, "social", 2)
    state.turn.hold(face, 1, multitasked=True)
    words = "{who} multitasks: 2 socials become a {face} die, for any fighter."
    return [ArenaEvent("fired_up.die.multitask", words, state.seat, face=face)]


def _can_double(state: State, face: str) -> bool:
    turn = state.turn
    return not turn.doubled if turn.held else _has_use(state, face, 2, anywhere=False)


def double_moves(state: State, usable: Container[str] = ()) -> list[Move]:
    """`usable` spares a test: it holds ready faces already known to have a move."""
    turn = state.turn
    if not turn.ready("x2"):
        return []
    if turn.held:
        return [DOUBLE[turn.held]] if _can_double(state, turn.held) else []
    return [DOUBLE[face] for face in ACTION_FACES if face in usable or (turn.ready(face) and _can_double(state, face))]


def double_objection(state: State, move: Move) -> Refusal | None:
    turn, face = state.turn, move.args[0]
    if face == "x2":
        return Refusal("fired_up.die.double", "An x2 does nothing alone, and cannot double another x2.")
    if turn.doubled:
        return Refusal("fired_up.die.double", "That die is already doubled: an icon takes only one x2.")
    if not turn.ready("x2"):
        return Refusal("fired_up.die.double", "You have no x2 ready.")
    if not icons_of(turn, face):
        return Refusal("fired_up.die.double", f"An x2 does nothing alone, and you have no {face} icon ready.")
    if not _can_double(state, face):
        return Refusal(faces.NO_EFFECT, f"There is nothing that a doubled {face} could do now.")
    return None


def double(state: State, face: str) -> list[Event]:
    multitasked = state.turn.multitasked
    pay(state, "x2")
    pay(state, face)
    state.turn.hold(face, 2, multitasked=multitasked)
    return [ArenaEvent("fired_up.die.double", "{who} doubles a {face} with an x2.", state.seat, face=face)]


def may_take(state: State) -> bool:
    return not state.turn.used_supply and state.seats[state.seat].supply_used < SUPPLY_DICE_A_ROUND


def take_objection(state: State, move: Move) -> Refusal | None:
    rule = "fired_up.two_players.supply"
    if len(state.seats) != 2:
        return Refusal(rule, "Only a two-player game has a supply of dice.")
    if state.turn.used_supply:
        return Refusal(rule, "You may use only one supply die a turn.")
    if not may_take(state):
        return Refusal(rule, f"You have used your {SUPPLY_DICE_A_ROUND} supply dice for this round.")
    if move.args[0] not in state.supply:
        return Refusal(rule, f"The supply's {move.args[0]} die has been used this round.")
    return None


def take(state: State, face: str) -> list[Event]:
    state.supply = tuple(other for other in state.supply if other != face)
    state.turn.taken, state.turn.used_supply = face, True
    state.seats[state.seat].supply_used += 1
    words = "{who} takes the {face} die from the supply."
    return [ArenaEvent("fired_up.two_players.supply", words, state.seat, face=face)]


def put_back(state: State) -> list[Event]:
    """Return the tokens and the supply die that were made ready but not spent."""
    turn, seat = state.turn, state.seats[state.seat]
    if not (turn.recalled or turn.taken):
        return []
    unspent = ("stored social",) * turn.recalled
    seat.stored += turn.recalled
    if turn.taken:
        state.supply = tuple(face for face in FACES if face in (*state.supply, turn.taken))
        seat.supply_used -= 1
        unspent += ("supply die",)
    words = "{who} puts back the unspent {unspent}."
    return [ArenaEvent("fired_up.turn.borrowed", words, state.seat, unspent=unspent)]
