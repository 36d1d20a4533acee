"""The four faces that influence a fighter: buff, morale, sprint and target."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move, move_from
from rulebook.fired_up.model.events import ArenaEvent
from rulebook.fired_up.model.state import Fighter, State
from rulebook.fired_up.phases.icons import icons_for, lacking, pay

FACE_OF: dict[str, str] = {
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


def buff_objection(fighter: Fighter, stat: str) -> Refusal | None:
    if (value := fighter.stat(stat)) == fighter.board.tracks[stat].values[-1]:
        return Refusal(NO_EFFECT, f"{fighter.name}'s {stat} is {value}, the top of its track.")
    return None


def buff(state: State, seat: int, move: Move, log: Log) -> None:
    name, stat = move.args
    fighter = state.fighters[name]
    before = fighter.stat(stat)
    after = fighter.board.tracks[stat].after(before)
    fighter.set_stat(stat, after)
    pay(state, "buff", 1, name)
    words = "{who} raises {fighter}'s {stat} from {before} to {after}."
    log.append(ArenaEvent("fired_up.die.buff", words, seat, fighter=name, stat=stat, before=before, after=after))


def thumb(state: State, seat: int, move: Move, log: Log) -> None:
    fighter = state.fighters[move.args[0]]
    if move.verb == "cheer":
        fighter.cheers += 1
    else:
        fighter.boos += 1
    pay(state, "morale", 1, fighter.name)
    words = "{who} " + move.verb + "s {fighter}: now {cheers:thumb} up and {boos} down."
    log.append(
        ArenaEvent("fired_up.die.morale", words, seat, fighter=fighter.name, cheers=fighter.cheers, boos=fighter.boos)
    )


def next_faster(state: State, name: str) -> Fighter | None:
    place = state.speed_order.index(name)
    return state.fighters[state.speed_order[place - 1]] if place else None


def sprint_cost(ahead: Fighter) -> int:
    return 2 if ahead.hastened else 1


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


def sprint(state: State, seat: int, move: Move, log: Log) -> None:
    name = move.args[0]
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
    log.append(ArenaEvent(rule, words, seat, cost=cost, fighter=name, passed=ahead.name, place=place))


def hasten(state: State, seat: int, move: Move, log: Log) -> None:
    name = move.args[0]
    state.fighters[name].hastened = True
    pay(state, "sprint", 1, name)
    words = "{who} hastens {fighter}, who keeps its place."
    log.append(ArenaEvent("fired_up.die.hasten", words, seat, fighter=name))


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


def rotate(state: State, seat: int, move: Move, log: Log) -> None:
    name, target = move.args
    fighter = state.fighters[name]
    rule, words = "fired_up.die.rotate", "{who} turns {fighter} from {before} to face {after}."
    if fighter.locked:
        rule, words = "fired_up.die.unlock", "{who} unlocks {fighter} and turns it from {before} to {after}."
    pay(state, "target", 1 + fighter.locked, name)
    before, fighter.facing, fighter.locked = fighter.facing, target, False
    log.append(ArenaEvent(rule, words, seat, fighter=name, before=before, after=target))


def lock(state: State, seat: int, move: Move, log: Log) -> None:
    name = move.args[0]
    fighter = state.fighters[name]
    fighter.locked = True
    pay(state, "target", 1, name)
    words = "{who} locks {fighter}, facing {target}."
    log.append(ArenaEvent("fired_up.die.lock", words, seat, fighter=name, target=fighter.facing))


def _use_objection(state: State, fighter: Fighter, face: str, icons: int, move: Move) -> Refusal | None:
    if face == "buff":
        return buff_objection(fighter, move.args[1])
    if face == "sprint":
        return sprint_objection(state, fighter, icons, move)
    return target_objection(state, fighter, icons, move) if face == "target" else None


def uses(state: State, fighter: Fighter, face: str, icons: int) -> list[Move]:
    """What this many icons of one face can do to this fighter."""
    name = fighter.name
    if face == "buff":
        moves = [move_from(("buff", (name, "attack"))), move_from(("buff", (name, "defence")))]
    elif face == "morale":
        return [move_from(("cheer", (name,))), move_from(("boo", (name,)))]  # a thumb always counts
    elif face == "sprint":
        moves = [move_from(("sprint", (name,))), move_from(("hasten", (name,)))]
    else:
        verb = "unlock" if fighter.locked else "rotate"
        moves = [move_from((verb, (name, other))) for other in state.speed_order if other not in (name, fighter.facing)]
        moves.append(move_from(("lock", (name,))))
    return [move for move in moves if _use_objection(state, fighter, face, icons, move) is None]


def influence_moves(state: State, face: str) -> list[Move]:
    moves: list[Move] = []
    turn = state.turn
    for name in (turn.fighter,) if turn.fighter and not turn.multitasked else state.speed_order:
        if state.fighters[name].influence and (icons := icons_for(turn, face, name)):
            moves += uses(state, state.fighters[name], face, icons)
    return moves


def open_fighters(state: State) -> list[Fighter]:
    """The fighters that can still be influenced this round."""
    return [fighter for name in state.speed_order if (fighter := state.fighters[name]).influence]


def influence_objection(state: State, seat: int, move: Move) -> Refusal | None:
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
    return _use_objection(state, fighter, face, icons, move)
