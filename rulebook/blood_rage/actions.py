"""The action phase: whose turn it is, and what may be done with it."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from rulebook.blood_rage import invasion, pillage, upgrades
from rulebook.blood_rage.components import RAGE
from rulebook.blood_rage.events import CLANS, Event, Log
from rulebook.blood_rage.figures import absent, closed, kill, open_provinces, shift
from rulebook.blood_rage.state import State, joined, without
from rulebook.blood_rage.steps import Step, not_held
from rulebook.core.errors import Refusal
from rulebook.core.legacy import move_of
from rulebook.core.moves import Move

MARCH_COST = 1
SACRIFICED = 2
PASS = Move("pass")


def begin(state: State, log: Log) -> None:
    state.phase, state.turn = "action", state.first
    state.last_battle, state.age_end = (), ()
    for seat, clan in enumerate(state.clans):
        clan.rage = state.stat(seat, RAGE)
        log.append(Event("blood_rage.action.rage", "{who} starts with {rage} rage.", seat, rage=clan.rage))


def _asks(state: State) -> int | None:
    return state.turn if state.clans[state.turn].rage and len(state.pillaged) < len(state.tokens) else None


def _run(state: State, log: Log) -> None:
    if len(state.pillaged) == len(state.tokens):
        why = "Every province is pillaged"
    elif not any(clan.rage for clan in state.clans):
        why = "Nobody has rage left"
    else:
        log.append(Event("blood_rage.action.no_rage", "{who} has no rage, so takes no action.", state.turn))
        state.turn = (state.turn + 1) % state.players
        return
    log.append(Event("blood_rage.action.end", "{why}: the action phase ends.", why=why))
    state.phase = "discard"


@lru_cache(maxsize=16384)
def _marches(figures: tuple[str, ...], origin: str, vacant: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(
        move_of("march", figure, origin, to) for figure in dict.fromkeys(figures) for to in vacant if to != origin
    )


def sacrifices(state: State, seat: int) -> list[Move]:
    figures = state.clans[seat].figures
    return [
        move_of("sacrifice", figure, place) for place in sorted(figures) for figure in dict.fromkeys(figures[place])
    ]


def _moves(state: State, seat: int) -> list[Move]:
    clan, parts, vacant = state.clans[seat], state.parts, open_provinces(state)
    moves = invasion.invasions(state, seat, vacant)
    for place in sorted(clan.figures):
        if place in parts.villages:
            moves += _marches(clan.figures[place], place, vacant)
    for word in dict.fromkeys(clan.hand):
        card = parts.cards[word]
        if card.kind == "upgrade":
            moves += upgrades.upgrade_moves(clan, card)
        elif card.kind == "quest":
            moves.append(move_of("quest", word))
    moves += pillage.targets(state, seat)
    if "sacrifice" in clan.powers and clan.on_board >= SACRIFICED:
        moves += sacrifices(state, seat)
    moves.append(PASS)
    return moves


def _march(state: State, seat: int, move: Move, log: Log) -> None:
    figure, origin, to = move.args
    state.clans[seat].rage -= MARCH_COST
    shift(state, seat, figure, origin, to)
    text = "{who} marches its {figure} from {origin} to {to}, for {cost} rage."
    log.append(Event("blood_rage.march.move", text, seat, figure=figure, origin=origin, to=to, cost=MARCH_COST))
    if origin in state.clans[seat].figures:
        state.ask("march", seat, origin, to=to)


def _object_to_march(state: State, seat: int, figure: str, origin: str, to: str) -> Refusal | None:
    if figure in state.parts.ships:
        return Refusal("blood_rage.march.ships", "Ships never march. A ship stays in its fjord until it is destroyed.")
    if origin == to:
        return Refusal("blood_rage.march.move", "A march must end in a different province.")
    return absent(state, seat, figure, origin, "blood_rage.march.move") or closed(state, to)


def _quest(state: State, seat: int, move: Move, log: Log) -> None:
    clan, card = state.clans[seat], state.parts.cards[move.args[0]]
    clan.hand, clan.quests = without(clan.hand, card.id), joined(clan.quests, card.id)
    event = Event("blood_rage.quest.commit", "{who} lays the quest {card} face down.", seat, card=card)
    log.append(event.secret("{who} lays a quest face down."))


def _object_to_quest(state: State, seat: int, word: str) -> Refusal | None:
    card, rule = state.parts.cards[word], "blood_rage.quest.commit"
    return not_held(state, seat, word, rule) or (
        None if card.kind == "quest" else Refusal(rule, f"{card} is not a quest.")
    )


def offer_up(state: State, seat: int, move: Move, card: str, log: Log) -> None:
    """Destroy one of the figures that a sacrifice takes."""
    figure, place = move.args
    effect, text = state.parts.cards[card], "{who} gives up its {figure} in {origin} for {effect}."
    log.append(Event(effect.rule, text, seat, figure=figure, origin=place, effect=effect))
    kill(state, seat, figure, place, log)


def _sacrifice(state: State, seat: int, move: Move, log: Log) -> None:
    card = state.clans[seat].powers["sacrifice"][0].id
    offer_up(state, seat, move, card, log)
    state.ask("sacrifice", seat, card=card)
    state.ask("raise", seat, card=card)


def _object_to_sacrifice(state: State, seat: int, figure: str, place: str) -> Refusal | None:
    rule = "blood_rage.card.actions"
    if "sacrifice" not in state.clans[seat].powers:
        return Refusal(rule, "You have no clan upgrade that allows a sacrifice.")
    if state.clans[seat].on_board < SACRIFICED:
        return Refusal(rule, f"A sacrifice takes {SACRIFICED} of your figures from the board.")
    return absent(state, seat, figure, place, rule)


def _object_to_revive(state: State, seat: int, figure: str, place: str) -> Refusal | None:
    clan, rule = state.clans[seat], "blood_rage.card.actions"
    if "revive" not in clan.powers:
        return Refusal(rule, "You have no clan upgrade that brings figures back from Valhalla.")
    if figure not in clan.valhalla:
        return Refusal(rule, "That figure is not in Valhalla.")
    if (cost := clan.powers["revive"][0].amount) > clan.rage:
        return Refusal(rule, f"That costs {cost} rage; you have {clan.rage}.")
    return invasion.cannot_land(state, seat, figure, place)


def _pass(state: State, seat: int, move: Move, log: Log) -> None:
    clan = state.clans[seat]
    log.append(Event("blood_rage.action.pass", "{who} passes, giving up {rage} rage.", seat, rage=clan.rage))
    clan.rage = 0


_EFFECTS: dict[str, Callable[[State, int, Move, Log], None]] = {
    "invade": lambda state, seat, move, log: invasion.invade(state, seat, move.args[0], move.args[1], log),
    "revive": lambda state, seat, move, log: invasion.revive(state, seat, move.args[0], move.args[1], log),
    "march": _march,
    "upgrade": upgrades.upgrade,
    "quest": _quest,
    "pillage": lambda state, seat, move, log: pillage.begin(state, seat, move.args[0], log),
    "challenge": pillage.challenge,
    "sacrifice": _sacrifice,
    "pass": _pass,
}
_OBJECTIONS: dict[str, Callable[..., Refusal | None]] = {
    "invade": invasion.object_to_invade,
    "revive": _object_to_revive,
    "march": _object_to_march,
    "upgrade": upgrades.object_to_upgrade,
    "quest": _object_to_quest,
    "pillage": pillage.object_to_pillage,
    "challenge": pillage.object_to_challenge,
    "sacrifice": _object_to_sacrifice,
}


def _play(state: State, seat: int, move: Move, log: Log) -> None:
    state.turn = (seat + 1) % len(state.clans)
    _EFFECTS[move.verb](state, seat, move, log)


def _objection(state: State, seat: int, move: Move) -> Refusal | None:
    if move.verb == "play":
        return Refusal("blood_rage.battle.card", "There is no battle now. Keep that card until a pillage starts one.")
    if move.verb not in _OBJECTIONS:
        return None
    if not state.clans[seat].rage:
        return Refusal("blood_rage.action.no_rage", f"{CLANS[seat]} has no rage, so cannot take even a free action.")
    return _OBJECTIONS[move.verb](state, seat, *move.args)


ACTION = Step(
    _run, _asks, _moves, _play, _objection, "blood_rage.action.turn",
    "Take one action: invade, march, upgrade, quest or pillage. Or pass.",
)  # fmt: skip
