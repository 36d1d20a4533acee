"""The end of a trick: its winner steals flames, and leads the next."""

from __future__ import annotations

from rulebook.core.events import Log
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Automatic, Decision, Verb
from rulebook.fuego.model.events import Event
from rulebook.fuego.model.state import SOLO, State, playing_order
from rulebook.fuego.phases.fire_line import judge

KINDS_OF_THEFT = ("white", "plain")


def victim_of(state: State, thief: int) -> tuple[int, str]:
    """Whom a trick's winner steals from, and by which rule."""
    if state.players == 4:
        return (thief + 1) % 4, "fuego.steal.left"
    if state.players == 2:
        return 1 - thief, "fuego.two.steal"
    return (state.heat or 1, "fuego.three.solo-steals") if thief == SOLO else (SOLO, "fuego.three.team-steals")


def trick_result(state: State, log: Log) -> tuple[int | None, int]:
    """The seat that wins the full trick on the table, and its flames. The log gets the reasons."""
    slot, flames = judge(state.trick, state.face_up, state.order, state.caliente, state.parts, log)
    return None if slot is None else state.order[slot], flames


def white_is_optional(state: State, thief: int, flames: int) -> bool:
    white = state.white
    return white is not None and 0 < flames < state.flames[white] and victim_of(state, thief)[0] == white


def judge_trick(state: State, log: Log) -> None:
    thief, flames = trick_result(state, log)
    if thief is None:
        _clear_trick(state, state.order[-1], "fuego.next.fourth", log)
    elif white_is_optional(state, thief, flames):
        state.step = "steal"
    else:
        _steal(state, thief, flames, False, log)


def choose_flames(state: State, seat: int, move: Move, log: Log) -> None:
    _steal(state, seat, trick_result(state, [])[1], move.args[0] == "white", log)


def _steal(state: State, thief: int, owed: int, takes_white: bool, log: Log) -> None:
    (victim, rule), flames = victim_of(state, thief), state.flames
    taken = min(owed, flames[victim])
    flames[victim] -= taken
    flames[thief] += taken
    words = "{who} steals {n:flame} from {victim:seat}."
    log.append(Event(rule, words, thief, n=taken, victim=victim, flames=tuple(flames)))
    if taken < owed:
        log.append(Event("fuego.steal.limit", "That is all that {who} had.", victim))
    if state.white == victim and (takes_white or not flames[victim]):
        state.white = thief
        log.append(Event("fuego.steal.white", "The white flame goes to {who}.", thief))
    if state.players == 3 and thief not in (SOLO, state.heat):
        state.heat = thief
        log.append(Event("fuego.three.team-steals", "{who} takes the heat token.", thief))
    _clear_trick(state, thief, "fuego.next.winner", log)


def _clear_trick(state: State, leader: int, rule: str, log: Log) -> None:
    state.last_trick = tuple(zip(state.order, state.trick, strict=True))
    state.discards += tuple([play.card for play in state.trick])
    state.trick, state.face_up, state.leader = [], [], leader
    state.order = playing_order(state.players, leader, state.heat)
    if state.round_is_over:
        state.step = "end-round"
    else:
        state.step = "play"
        log.append(Event(rule, "{who} leads the next trick.", leader))


STEPS = (
    Automatic(
        name="judge", title="See who wins the trick, and steal its flames", rule="fuego.win.highest",
        effect=judge_trick,
        then=("steal", "play", "end-round"),
    ),
    Decision[State](
        name="steal", title="Choose whether the white flame is among those stolen", rule="fuego.steal.white",
        seat=lambda state: trick_result(state, [])[0] or 0,
        candidates=lambda state, seat: moves_with("steal", KINDS_OF_THEFT),
        verbs=(Verb("steal", "flames", choose_flames),),
        then=("play", "end-round"),
    ),
)  # fmt: skip
