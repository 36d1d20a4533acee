"""Starting a pillage, and the call to battle."""

from __future__ import annotations

from functools import lru_cache

from rulebook.blood_rage.components import Parts
from rulebook.blood_rage.events import Event, Log
from rulebook.blood_rage.figures import absent, room, ruined, shift
from rulebook.blood_rage.state import Pillage, State
from rulebook.blood_rage.steps import DECLINE, Step
from rulebook.core.errors import Refusal
from rulebook.core.legacy import move_of
from rulebook.core.moves import Move

START = "blood_rage.pillage.start"
CALL_RULE = "blood_rage.pillage.call"


def is_in(state: State, seat: int, province: str) -> bool:
    return not state.clans[seat].figures.keys().isdisjoint(state.parts.reach[province])


def fighters(state: State, province: str, by: int) -> tuple[int, ...]:
    return tuple([seat for seat in state.clockwise(by) if is_in(state, seat, province)])


def targets(state: State, seat: int) -> list[Move]:
    clan, moves = state.clans[seat], []
    again = "challenge" in clan.powers and clan.powers["challenge"][0].amount <= clan.rage
    for province in _reached(state.parts, frozenset(clan.figures)):
        if province in state.tokens and (again or province not in state.pillaged):
            moves.append(move_of("challenge" if province in state.pillaged else "pillage", province))
    return moves


@lru_cache(maxsize=4096)
def _reached(parts: Parts, places: frozenset[str]) -> tuple[str, ...]:
    return tuple(province for province in sorted(parts.provinces) if not places.isdisjoint(parts.reach[province]))


def _out_of_reach(state: State, seat: int, province: str) -> Refusal | None:
    if province in state.parts.fjords:
        return Refusal(START, f"{province} is a fjord. A ship there pillages one of the provinces beside it.")
    if province in state.destroyed:
        return ruined(province)
    if not is_in(state, seat, province):
        return Refusal(START, f"You have no figure in {province}, and no ship beside it.")
    return None


def object_to_pillage(state: State, seat: int, province: str) -> Refusal | None:
    if province in state.pillaged:
        return Refusal(START, f"{province} has already been pillaged in this age.")
    return _out_of_reach(state, seat, province)


def object_to_challenge(state: State, seat: int, province: str) -> Refusal | None:
    clan, rule = state.clans[seat], "blood_rage.card.actions"
    if "challenge" not in clan.powers:
        return Refusal(rule, "You have no clan upgrade that lets you pillage a province again.")
    if (cost := clan.powers["challenge"][0].amount) > clan.rage:
        return Refusal(rule, f"Pillaging again costs {cost} rage; you have {clan.rage}.")
    if province in state.tokens and province not in state.pillaged:
        return Refusal(rule, f"{province} has not been pillaged yet, so pillage it for free.")
    return _out_of_reach(state, seat, province)


def begin(state: State, seat: int, province: str, log: Log) -> None:
    state.pillage = Pillage(province, seat, (seat + 1) % state.players)
    log.append(Event(START, "{who} sets out to pillage {province}.", seat, province=province))


def challenge(state: State, seat: int, move: Move, log: Log) -> None:
    clan = state.clans[seat]
    card = clan.powers["challenge"][0]
    clan.rage -= card.amount
    log.append(Event(card.rule, "{who} pays {cost} rage for {effect}.", seat, cost=card.amount, effect=card))
    begin(state, seat, move.args[0], log)


def next_asked(state: State, passed: bool) -> None:
    """Go on round the table. Any answer but a pass gives everyone a new chance."""
    battle = state.battle
    battle.passes = battle.passes + 1 if passed else 0
    battle.turn = (battle.turn + 1) % len(state.clans)


def _call_is_over(state: State) -> bool:
    return state.battle.passes >= len(state.clans) or room(state, state.battle.province) <= 0


def _asks(state: State) -> int | None:
    battle = state.battle
    too_far = state.clans[battle.turn].figures.keys().isdisjoint(state.parts.neighbours[battle.province])
    return None if too_far or _call_is_over(state) else battle.turn


def _run(state: State, log: Log) -> None:
    battle = state.battle
    if not _call_is_over(state):
        next_asked(state, passed=True)
        return
    battle.fighters = fighters(state, battle.province, battle.by)
    battle.turn, battle.passes = battle.by, 0
    if len(battle.fighters) > 1:
        battle.stage = "cards"
        why = "is full" if room(state, battle.province) <= 0 else "draws nobody else"
        text = "{province} {why}. {fighters:seat} will fight."
        log.append(Event(CALL_RULE, text, province=battle.province, why=why, fighters=battle.fighters))
    else:
        battle.stage, battle.winner = "reward", battle.by
        text = "Nobody opposes {who}: no battle, and no battle glory."
        log.append(Event("blood_rage.pillage.uncontested", text, battle.by))


def _moves(state: State, seat: int) -> list[Move]:
    figures = state.clans[seat].figures
    joins = [
        move_of("join", figure, place)
        for place in state.parts.neighbours[state.battle.province]
        if place in figures
        for figure in dict.fromkeys(figures[place])
    ]
    return [*joins, DECLINE]


def _play(state: State, seat: int, move: Move, log: Log) -> None:
    next_asked(state, passed=move == DECLINE)
    if move == DECLINE:
        log.append(Event(CALL_RULE, "{who} brings nobody this time.", seat))
        return
    (figure, origin), to = move.args, state.battle.province
    shift(state, seat, figure, origin, to)
    text = "{who}'s {figure} answers the call, from {origin} to {to}."
    log.append(Event(CALL_RULE, text, seat, figure=figure, origin=origin, to=to))


def _objection(state: State, seat: int, move: Move) -> Refusal | None:
    if move.verb != "join":
        return None
    (figure, origin), province = move.args, state.battle.province
    if figure in state.parts.ships:
        return Refusal("blood_rage.march.ships", "Ships never move. One beside the province is already in the battle.")
    if origin not in state.parts.neighbours[province]:
        return Refusal(CALL_RULE, f"Only figures in a province next to {province} can join, and {origin} is not one.")
    return absent(state, seat, figure, origin, CALL_RULE)


CALL = Step(
    _run, _asks, _moves, _play, _objection, CALL_RULE,
    "Answer the call to battle: join with one figure from a neighbouring province, or decline.",
)  # fmt: skip
