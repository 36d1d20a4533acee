"""The four faces that influence a fighter: buff, morale, sprint and target."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rulebook.core.errors import Refusal
from rulebook.core.events import Event
from rulebook.core.moves import Move
from rulebook.fired_up.events import ArenaEvent
from rulebook.fired_up.icons import icons_for, lacking, pay
from rulebook.fired_up.state import Fighter, State

FACE_OF = {
    "buff": "buff",
    "cheer": "morale",
    "boo": "morale",
    "sprint": "sprint",
    "hasten": "sprint",
    "rotate": "target",
    "lock": "target",
    "unlock": "target",
}
NO_EFFECT = "fired_up.turn.no_effect"


def buff_moves(state: State, fighters: Sequence[Fighter], icons: int) -> list[Move]:
    moves = []
    for fighter in fighters:
        board = fighter.board
        if fighter.attack < board.tracks["attack"].values[-1]:
            moves.append(board.moves.buff_attack)
        if fighter.defence < board.tracks["defence"].values[-1]:
            moves.append(board.moves.buff_defence)
    return moves


def buff_objection(state: State, fighter: Fighter, icons: int, move: Move) -> Refusal | None:
    stat = move.args[1]
    if (value := getattr(fighter, stat)) == fighter.board.tracks[stat].values[-1]:
        return Refusal(NO_EFFECT, f"{fighter.name}'s {stat} is {value}, the top of its track.")
    return None


def buff(state: State, name: str, stat: str) -> list[Event]:
    fighter = state.fighters[name]
    before = getattr(fighter, stat)
    after = fighter.board.tracks[stat].after(before)
    setattr(fighter, stat, after)
    pay(state, "buff", 1, name)
    words = "{who} raises {fighter}'s {stat} from {before} to {after}."
    return [ArenaEvent("fired_up.die.buff", words, state.seat, fighter=name, stat=stat, before=before, after=after)]


def morale_moves(state: State, fighters: Sequence[Fighter], icons: int) -> list[Move]:
    moves: list[Move] = []
    for fighter in fighters:
        moves += fighter.board.moves.cheer, fighter.board.moves.boo
    return moves


def cheer(state: State, name: str) -> list[Event]:
    state.fighters[name].cheers += 1
    return _thumb(state, name, "{who} cheers {fighter}: now {cheers:thumb} up and {boos} down.")


def boo(state: State, name: str) -> list[Event]:
    state.fighters[name].boos += 1
    return _thumb(state, name, "{who} boos {fighter}: now {cheers:thumb} up and {boos} down.")


def _thumb(state: State, name: str, words: str) -> list[Event]:
    pay(state, "morale", 1, name)
    cheers, boos = state.fighters[name].cheers, state.fighters[name].boos
    return [ArenaEvent("fired_up.die.morale", words, state.seat, fighter=name, cheers=cheers, boos=boos)]


def next_faster(state: State, name: str) -> Fighter | None:
    place = state.speed_order.index(name)
    return state.fighters[state.speed_order[place - 1]] if place else None


def sprint_cost(ahead: Fighter) -> int:
    return 2 if ahead.hastened else 1


def sprint_moves(state: State, fighters: Sequence[Fighter], icons: int) -> list[Move]:
    moves = []
    for fighter in fighters:
        ahead = next_faster(state, fighter.name)
        if ahead is not None and icons >= sprint_cost(ahead):
            moves.append(fighter.board.moves.sprint)
        if not fighter.hastened:
            moves.append(fighter.board.moves.hasten)
    return moves


def sprint_objection(state: State, fighter: Fighter, icons: int, move: Move) -> Refusal | None:
    if move.verb == "hasten":
        return Refusal(NO_EFFECT, f"{fighter.name} is already hastened.") if fighter.hastened else None
    ahead = next_faster(state, fighter.name)
    if ahead is None:
        return Refusal("fired_up.die.sprint", f"{fighter.name} is the fastest: there is nobody to overtake.")
    if icons < sprint_cost(ahead):
        message = f"{ahead.name} is hastened, so overtaking takes 2 sprint icons. You have {icons} for it."
        return Refusal("fired_up.die.overtake", message)
    return None


def sprint(state: State, name: str) -> list[Event]:
    order = list(state.speed_order)
    place = order.index(name)
    ahead = state.fighters[order[place - 1]]
    order[place - 1], order[place] = name, ahead.name
    state.speed_order = tuple(order)
    state.fighters[name].hastened = True
    cost = sprint_cost(ahead)
    pay(state, "sprint", cost, name)
    rule = "fired_up.die.sprint" if cost == 1 else "fired_up.die.overtake"
    words = "{who} spends {cost:sprint}: {fighter} overtakes {passed} into place {place}, and is hastened."
    return [ArenaEvent(rule, words, state.seat, cost=cost, fighter=name, passed=ahead.name, place=place)]


def hasten(state: State, name: str) -> list[Event]:
    state.fighters[name].hastened = True
    pay(state, "sprint", 1, name)
    words = "{who} hastens {fighter}, who keeps its place."
    return [ArenaEvent("fired_up.die.hasten", words, state.seat, fighter=name)]


def target_moves(state: State, fighters: Sequence[Fighter], icons: int) -> list[Move]:
    moves = []
    for fighter in fighters:
        if fighter.locked and icons < 2:
            continue
        turn_to = fighter.board.moves.unlock if fighter.locked else fighter.board.moves.rotate
        for other in state.speed_order:
            if other != fighter.name and other != fighter.facing:
                moves.append(turn_to[other])
        if not fighter.locked:
            moves.append(fighter.board.moves.lock)
    return moves


def target_objection(state: State, fighter: Fighter, icons: int, move: Move) -> Refusal | None:
    name = fighter.name
    if move.verb == "lock":
        return Refusal(NO_EFFECT, f"{name} is already locked.") if fighter.locked else None
    if move.verb == "rotate" and fighter.locked:
        return Refusal("fired_up.die.lock", f"{name} is locked. It takes 2 target icons to unlock and turn it.")
    if move.verb == "unlock" and not fighter.locked:
        return Refusal("fired_up.die.unlock", f"{name} is not locked: one target icon will rotate it.")
    if move.verb == "unlock" and icons < 2:
        return Refusal("fired_up.die.unlock", f"Unlocking takes 2 target icons. You have {icons} for it.")
    if move.args[1] == name or move.args[1] not in state.speed_order:
        return Refusal("fired_up.die.rotate", f"{name} must face another fighter that is still standing.")
    if move.args[1] == fighter.facing:
        return Refusal(NO_EFFECT, f"{name} already faces {fighter.facing}.")
    return None


def rotate(state: State, name: str, target: str) -> list[Event]:
    fighter = state.fighters[name]
    rule, words = "fired_up.die.rotate", "{who} turns {fighter} from {before} to face {after}."
    if fighter.locked:
        rule, words = "fired_up.die.unlock", "{who} unlocks {fighter} and turns it from {before} to {after}."
    pay(state, "target", 1 + fighter.locked, name)
    before, fighter.facing, fighter.locked = fighter.facing, target, False
    return [ArenaEvent(rule, words, state.seat, fighter=name, before=before, after=target)]


def lock(state: State, name: str) -> list[Event]:
    fighter = state.fighters[name]
    fighter.locked = True
    pay(state, "target", 1, name)
    words = "{who} locks {fighter}, facing {target}."
    return [ArenaEvent("fired_up.die.lock", words, state.seat, fighter=name, target=fighter.facing)]


MOVES: dict[str, Callable[[State, Sequence[Fighter], int], list[Move]]] = {
    "buff": buff_moves,
    "morale": morale_moves,
    "sprint": sprint_moves,
    "target": target_moves,
}
OBJECTIONS = {"buff": buff_objection, "sprint": sprint_objection, "target": target_objection}


def open_fighters(state: State) -> list[Fighter]:
    """The fighters that can still be influenced this round."""
    return [fighter for name in state.speed_order if (fighter := state.fighters[name]).influence]


def influence_objection(state: State, move: Move) -> Refusal | None:
    turn, face, fighter = state.turn, FACE_OF[move.verb], state.fighters[move.args[0]]
    if fighter.fallen:
        return Refusal("fired_up.battle.eliminated", f"{fighter.name} has been eliminated.")
    if refusal := lacking(turn, face):
        return refusal
    if not fighter.influence:
        message = f"{fighter.name}'s influence is down to 0: nobody can influence it again this round."
        return Refusal("fired_up.turn.closed", message)
    icons = icons_for(turn, face, fighter.name)
    if not icons and turn.multitasked:
        return Refusal("fired_up.die.double_uses", f"Both icons of this die go to {turn.held_for}.")
    if not icons:
        message = f"You chose {turn.fighter} this turn. Only multitasking reaches another fighter."
        return Refusal("fired_up.turn.one_fighter", message)
    return OBJECTIONS[face](state, fighter, icons, move) if face in OBJECTIONS else None
