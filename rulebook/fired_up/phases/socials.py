"""The social and x2 faces, and the two-player supply: all that changes which icons a player has."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move
from rulebook.fired_up.model.events import ArenaEvent
from rulebook.fired_up.model.state import FACES, MOST_STORED, SUPPLY_DICE_A_ROUND, State
from rulebook.fired_up.phases import faces
from rulebook.fired_up.phases.bets import bet_moves
from rulebook.fired_up.phases.icons import icons_of, lacking, pay

ACTION_FACES = FACES[:-1]
STORE = Move("store")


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
            if faces.uses(state, fighter, face, helped):
                return True
    return False


def social_moves(state: State) -> list[Move]:
    moves = bet_moves(state)
    if store_objection(state, state.seat, STORE) is None:
        moves.append(STORE)
    if icons_of(state.turn, "social") > 1:
        multitasks = [Move("multitask", (face,)) for face in ACTION_FACES]
        moves += [move for move in multitasks if multitask_objection(state, state.seat, move) is None]
    return moves


def store_objection(state: State, seat: int, move: Move) -> Refusal | None:
    if refusal := lacking(state.turn, "social"):
        return refusal
    if icons_of(state.turn, "social") == state.turn.recalled:
        return Refusal("fired_up.die.store", "Storing takes a die: a stored social cannot be stored again.")
    if not _has_room(state):
        return Refusal("fired_up.die.store", f"You already have {MOST_STORED} socials stored.")
    return None


def store(state: State, seat: int, move: Move, log: Log) -> None:
    pay(state, "social", tokens=False)
    state.seats[seat].stored += 1
    state.turn.just_stored += 1
    words = "{who} stores a social for a later turn, and now has {stored}."
    log.append(ArenaEvent("fired_up.die.store", words, seat, stored=state.seats[seat].stored))


def recall_objection(state: State, seat: int, move: Move) -> Refusal | None:
    stored = state.seats[seat].stored
    if stored > state.turn.just_stored:
        return None
    early = "A social stored this turn serves only on a later turn."
    return Refusal("fired_up.die.recall", early if stored else "You have no stored social.")


def recall(state: State, seat: int, move: Move, log: Log) -> None:
    state.seats[seat].stored -= 1
    state.turn.recalled += 1
    log.append(ArenaEvent("fired_up.die.recall", "{who} makes a stored social ready to spend.", seat))


def multitask_objection(state: State, seat: int, move: Move) -> Refusal | None:
    face, icons = move.args[0], icons_of(state.turn, "social")
    if icons < 2:
        return Refusal("fired_up.die.multitask", f"Multitasking takes 2 social icons. You have {icons}.")
    if face == "x2":
        return Refusal("fired_up.die.multitask", "Multitasking gives any face except x2.")
    if not _has_use(state, face, 2 if state.turn.ready("x2") else 1, anywhere=True):
        return Refusal(faces.NO_EFFECT, f"There is nothing that a {face} die could do now.")
    return None


def multitask(state: State, seat: int, move: Move, log: Log) -> None:
    face = move.args[0]
    pay(state, "social", 2)
    state.turn.hold(face, 1, multitasked=True)
    words = "{who} multitasks: 2 socials become a {face} die, for any fighter."
    log.append(ArenaEvent("fired_up.die.multitask", words, seat, face=face))


def double_moves(state: State) -> list[Move]:
    turn = state.turn
    if not turn.ready("x2"):
        return []
    doubles = [
        Move("double", (face,)) for face in ACTION_FACES if (face == turn.held if turn.held else turn.ready(face))
    ]
    return [move for move in doubles if double_objection(state, state.seat, move) is None]


def double_objection(state: State, seat: int, move: Move) -> Refusal | None:
    turn, face = state.turn, move.args[0]
    if face == "x2":
        return Refusal("fired_up.die.double", "An x2 does nothing alone, and cannot double another x2.")
    if turn.doubled:
        return Refusal("fired_up.die.double", "That die is already doubled: an icon takes only one x2.")
    if not turn.ready("x2"):
        return Refusal("fired_up.die.double", "You have no x2 ready.")
    if not icons_of(turn, face):
        return Refusal("fired_up.die.double", f"An x2 does nothing alone, and you have no {face} icon ready.")
    if not turn.held and not _has_use(state, face, 2, anywhere=False):
        return Refusal(faces.NO_EFFECT, f"There is nothing that a doubled {face} could do now.")
    return None


def double(state: State, seat: int, move: Move, log: Log) -> None:
    face = move.args[0]
    multitasked = state.turn.multitasked
    pay(state, "x2")
    pay(state, face)
    state.turn.hold(face, 2, multitasked=multitasked)
    log.append(ArenaEvent("fired_up.die.double", "{who} doubles a {face} with an x2.", seat, face=face))


def take_objection(state: State, seat: int, move: Move) -> Refusal | None:
    rule = "fired_up.two_players.supply"
    if len(state.seats) != 2:
        return Refusal(rule, "Only a two-player game has a supply of dice.")
    if state.turn.used_supply:
        return Refusal(rule, "You may use only one supply die a turn.")
    if state.seats[seat].supply_used >= SUPPLY_DICE_A_ROUND:
        return Refusal(rule, f"You have used your {SUPPLY_DICE_A_ROUND} supply dice for this round.")
    if move.args[0] not in state.supply:
        return Refusal(rule, f"The supply's {move.args[0]} die has been used this round.")
    return None


def take(state: State, seat: int, move: Move, log: Log) -> None:
    face = move.args[0]
    state.supply = tuple(other for other in state.supply if other != face)
    state.turn.taken, state.turn.used_supply = face, True
    state.seats[seat].supply_used += 1
    words = "{who} takes the {face} die from the supply."
    log.append(ArenaEvent("fired_up.two_players.supply", words, seat, face=face))


def put_back(state: State, log: Log) -> None:
    """Return the tokens and the supply die that were made ready but not spent."""
    turn, seat = state.turn, state.seats[state.seat]
    if not (turn.recalled or turn.taken):
        return
    unspent = ("stored social",) * turn.recalled
    seat.stored += turn.recalled
    if turn.taken:
        state.supply = tuple(face for face in FACES if face in {*state.supply, turn.taken})
        seat.supply_used -= 1
        unspent += ("supply die",)
    words = "{who} puts back the unspent {unspent}."
    log.append(ArenaEvent("fired_up.turn.borrowed", words, state.seat, unspent=unspent))
