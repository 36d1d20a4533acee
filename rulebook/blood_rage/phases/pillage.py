"""Starting a pillage, and the call to battle."""

from __future__ import annotations

from rulebook.blood_rage.model.events import Event
from rulebook.blood_rage.model.figures import absent, room, ruined, shift
from rulebook.blood_rage.model.state import Pillage, State
from rulebook.blood_rage.phases.common import CALLING, DECLINE
from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move
from rulebook.core.steps import Automatic, Decision, Verb

START = "blood_rage.pillage.start"
CALL_RULE = "blood_rage.pillage.call"


def is_in(state: State, seat: int, province: str) -> bool:
    return not state.clans[seat].figures.keys().isdisjoint(state.parts.reach[province])


def fighters(state: State, province: str, by: int) -> tuple[int, ...]:
    return tuple([seat for seat in state.clockwise(by) if is_in(state, seat, province)])


def targets(state: State, seat: int) -> list[Move]:
    clan, moves = state.clans[seat], []
    again = "challenge" in clan.powers and clan.powers["challenge"][0].amount <= clan.rage
    for province in sorted(state.tokens):
        if (again or province not in state.pillaged) and is_in(state, seat, province):
            moves.append(Move("challenge" if province in state.pillaged else "pillage", (province,)))
    return moves


def _out_of_reach(state: State, seat: int, province: str) -> Refusal | None:
    if province in state.parts.fjords:
        return Refusal(START, f"{province} is a fjord. A ship there pillages one of the provinces beside it.")
    if province in state.destroyed:
        return ruined(province)
    if not is_in(state, seat, province):
        return Refusal(START, f"You have no figure in {province}, and no ship beside it.")
    return None


def object_to_pillage(state: State, seat: int, move: Move) -> Refusal | None:
    if (province := move.args[0]) in state.pillaged:
        return Refusal(START, f"{province} has already been pillaged in this age.")
    return _out_of_reach(state, seat, province)


def object_to_challenge(state: State, seat: int, move: Move) -> Refusal | None:
    clan, province, rule = state.clans[seat], move.args[0], "blood_rage.card.actions"
    if "challenge" not in clan.powers:
        return Refusal(rule, "You have no clan upgrade that lets you pillage a province again.")
    if (cost := clan.powers["challenge"][0].amount) > clan.rage:
        return Refusal(rule, f"Pillaging again costs {cost} rage; you have {clan.rage}.")
    if province in state.tokens and province not in state.pillaged:
        return Refusal(rule, f"{province} has not been pillaged yet, so pillage it for free.")
    return _out_of_reach(state, seat, province)


def begin(state: State, seat: int, move: Move, log: Log) -> None:
    state.pillage = Pillage(move.args[0], seat, (seat + 1) % state.players)
    log.append(Event(START, "{who} sets out to pillage {province}.", seat, province=move.args[0]))


def challenge(state: State, seat: int, move: Move, log: Log) -> None:
    clan = state.clans[seat]
    card = clan.powers["challenge"][0]
    clan.rage -= card.amount
    log.append(Event(card.rule, "{who} pays {cost} rage for {effect}.", seat, cost=card.amount, effect=card))
    begin(state, seat, move, log)


def next_asked(state: State, passed: bool) -> None:
    """Go on round the table. Any answer but a pass gives everyone a new chance."""
    battle = state.battle
    battle.passes = battle.passes + 1 if passed else 0
    battle.turn = (battle.turn + 1) % len(state.clans)


def skip_clan(state: State, log: Log) -> None:
    next_asked(state, passed=True)


def next_step(state: State) -> str:
    battle = state.battle
    if battle.passes >= len(state.clans) or room(state, battle.province) <= 0:
        return "end-call"
    too_far = state.clans[battle.turn].figures.keys().isdisjoint(state.parts.neighbours[battle.province])
    return "skip-call" if too_far else "call"


def _end_call(state: State, log: Log) -> None:
    battle = state.battle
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


def _answers(state: State, seat: int) -> list[Move]:
    figures, near = state.clans[seat].figures, state.parts.neighbours[state.battle.province]
    return [*[Move("join", (figure, at)) for at in near for figure in dict.fromkeys(figures.get(at, ()))], DECLINE]


def _stay_out(state: State, seat: int, move: Move, log: Log) -> None:
    next_asked(state, passed=True)
    log.append(Event(CALL_RULE, "{who} brings nobody this time.", seat))


def _join(state: State, seat: int, move: Move, log: Log) -> None:
    next_asked(state, passed=False)
    (figure, origin), to = move.args, state.battle.province
    shift(state, seat, figure, origin, to)
    text = "{who}'s {figure} answers the call, from {origin} to {to}."
    log.append(Event(CALL_RULE, text, seat, figure=figure, origin=origin, to=to))


def _object_to_join(state: State, seat: int, move: Move) -> Refusal | None:
    (figure, origin), province = move.args, state.battle.province
    if figure in state.parts.ships:
        return Refusal("blood_rage.march.ships", "Ships never move. One beside the province is already in the battle.")
    if origin not in state.parts.neighbours[province]:
        return Refusal(CALL_RULE, f"Only figures in a province next to {province} can join, and {origin} is not one.")
    return absent(state, seat, figure, origin, CALL_RULE)


STEPS = (
    Decision[State](
        name="call", title="Answer the call to battle: join with one figure from a neighbouring province, or decline",
        rule=CALL_RULE, seat=lambda state: state.battle.turn, candidates=_answers,
        verbs=(Verb("join", "figure place", _join, _object_to_join), Verb("decline", "", _stay_out)), then=CALLING,
    ),
    Automatic(name="skip-call", title="Skip a clan with nobody near", rule=CALL_RULE, effect=skip_clan, then=CALLING),
    Automatic(
        name="end-call", title="See who fights", rule=CALL_RULE, effect=_end_call, then=("cards", "reveal", "reward")
    ),
)  # fmt: skip
