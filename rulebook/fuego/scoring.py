"""The end of a trick, of a round and of the game."""

from __future__ import annotations

from functools import cache, lru_cache

from rulebook.fuego.events import Event
from rulebook.fuego.fire_line import judge
from rulebook.fuego.state import ROUNDS_TO_WIN, SEATING, SOLO, TRICK_SIZE, TRICKS, State, playing_order


def victim_of(state: State, thief: int) -> tuple[int, str]:
    """Whom a trick's winner steals from, and by which rule."""
    if state.players == 4:
        return (thief + 1) % 4, "fuego.steal.left"
    if state.players == 2:
        return 1 - thief, "fuego.two.steal"
    return (state.heat or 1, "fuego.three.solo-steals") if thief == SOLO else (SOLO, "fuego.three.team-steals")


def trick_result(state: State) -> tuple[int | None, int, list[Event]]:
    """The seat that wins the full trick on the table, its flames, and why."""
    slot, flames, events = judge(state.trick, state.face_up, state.order, state.caliente, state.parts)
    return None if slot is None else state.order[slot], flames, events


def white_is_optional(state: State, thief: int, flames: int) -> bool:
    white = state.white
    return white is not None and 0 < flames < state.flames[white] and victim_of(state, thief)[0] == white


def finish_trick(state: State) -> list[Event]:
    slot, flames, events = judge(state.trick, state.face_up, state.order, state.caliente, state.parts)
    if slot is None:
        return events + _clear_trick(state, state.order[-1], "fuego.next.fourth")
    thief = state.order[slot]
    if white_is_optional(state, thief, flames):
        state.wait("steal", thief)
        return events
    return events + _steal(state, thief, flames, takes_white=False)


def choose_flames(state: State, choice: str) -> list[Event]:
    thief, flames, _ = trick_result(state)
    assert thief is not None
    return _steal(state, thief, flames, takes_white=choice == "white")


def _steal(state: State, thief: int, owed: int, takes_white: bool) -> list[Event]:
    victim, rule = victim_of(state, thief)
    flames = state.flames
    taken = owed if owed < flames[victim] else flames[victim]
    flames[victim] -= taken
    flames[thief] += taken
    events = [_tell_theft(rule, thief, taken, victim, tuple(flames))]
    if taken < owed:
        events.append(_tell("fuego.steal.limit", "That is all that {who} had.", victim))
    if state.white == victim and (takes_white or not flames[victim]):
        state.white = thief
        events.append(_tell("fuego.steal.white", "The white flame goes to {who}.", thief))
    if state.players == 3 and thief not in (SOLO, state.heat):
        state.heat = thief
        events.append(_tell("fuego.three.team-steals", "{who} takes the heat token.", thief))
    return events + _clear_trick(state, thief, "fuego.next.winner")


def _clear_trick(state: State, leader: int, rule: str) -> list[Event]:
    (first, second, third, fourth), order = state.trick, state.order
    state.last_trick = (order[0], first), (order[1], second), (order[2], third), (order[3], fourth)
    state.discards += (first.card, second.card, third.card, fourth.card)
    state.trick, state.face_up, state.lead_suit = [], [], None
    state.leader = leader
    state.order = playing_order(state.players, leader, state.heat)
    if 0 in state.flames or len(state.discards) == TRICKS * TRICK_SIZE:
        return _end_round(state)
    state.step, state.to_move = "play", leader
    return [_tell(rule, "{who} leads the next trick.", leader)]


@cache
def _tell(rule: str, words: str, seat: int) -> Event:
    return Event(rule, words, seat)


@lru_cache(maxsize=16384)
def _tell_theft(rule: str, thief: int, taken: int, victim: int, flames: tuple[int, ...]) -> Event:
    return Event(rule, "{who} steals {n:flame} from {victim:seat}.", thief, n=taken, victim=victim, flames=flames)


def round_result(state: State) -> tuple[int, Event]:
    """The side that wins a round that is over, and why."""
    out = state.flames.index(0) if 0 in state.flames else None
    return _round_result(state.players, out, (state.side_flames(0), state.side_flames(1)), state.white)


@cache
def _round_result(players: int, out: int | None, totals: tuple[int, int], white: int | None) -> tuple[int, Event]:
    side_of, sides = SEATING[players].side_of, SEATING[players].sides
    if out is not None:
        seat, side, rule = out, 1 - side_of[out], "fuego.round.out"
        words = "{who} is out of flames, so the round goes to {winners:seat} at once."
    elif totals[0] != totals[1]:
        seat, side, rule = None, int(totals[1] > totals[0]), "fuego.round.most"
        words = "All cards are played. The round goes to {winners:seat}, by {most:flame} to {least}."
    else:
        seat, side, rule = white, side_of[white or 0], "fuego.round.tie"
        words = "The sides tie on {most:flame}. {who} has the white flame, so the round goes to {winners:seat}."
    return side, Event(rule, words, seat, winners=sides[side], most=max(totals), least=min(totals))


def _end_round(state: State) -> list[Event]:
    side, event = round_result(state)
    state.rounds += (side,)
    winners = state.seating.sides[side]
    if state.rounds.count(side) < ROUNDS_TO_WIN:
        state.wait("give-white", winners[0])
        return [event]
    state.wait("over", None)
    words = "That makes {n:round}: the game goes to {winners:seat}."
    return [event, Event("fuego.game.best-of-three", words, n=ROUNDS_TO_WIN, winners=winners)]
