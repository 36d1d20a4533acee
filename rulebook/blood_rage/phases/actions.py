"""The action phase: whose turn it is, and what may be done with it."""

from __future__ import annotations

from rulebook.blood_rage.model.components import RAGE
from rulebook.blood_rage.model.events import Event
from rulebook.blood_rage.model.figures import absent, closed, kill, open_provinces, shift
from rulebook.blood_rage.model.state import State, joined, without
from rulebook.blood_rage.phases import invasion, pillage, upgrades
from rulebook.blood_rage.phases.common import CALLING, TURN, not_held
from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move, move_from
from rulebook.core.steps import Automatic, Decision, Verb

MARCH_COST = 1
SACRIFICED = 2
PASS = Move("pass")


def begin(state: State, log: Log) -> None:
    state.phase, state.turn = "action", state.first
    for seat, clan in enumerate(state.clans):
        clan.rage = state.stat(seat, RAGE)
        log.append(Event("blood_rage.action.rage", "{who} starts with {rage} rage.", seat, rage=clan.rage))


def next_step(state: State) -> str:
    if len(state.pillaged) == len(state.tokens):
        return "end-actions"
    if state.clans[state.turn].rage:
        return "action"
    return "no-rage" if any(clan.rage for clan in state.clans) else "end-actions"


def _skip_turn(state: State, log: Log) -> None:
    log.append(Event("blood_rage.action.no_rage", "{who} has no rage, so takes no action.", state.turn))
    state.turn = (state.turn + 1) % state.players


def _end(state: State, log: Log) -> None:
    why = "Every province is pillaged" if len(state.pillaged) == len(state.tokens) else "Nobody has rage left"
    log.append(Event("blood_rage.action.end", "{why}: the action phase ends.", why=why))
    state.phase = "discard"


def sacrifices(state: State, seat: int) -> list[Move]:
    figures = state.clans[seat].figures
    return [Move("sacrifice", (figure, at)) for at in sorted(figures) for figure in dict.fromkeys(figures[at])]


def _legal_actions(state: State, seat: int) -> list[Move]:
    """Listed directly, as putting each to its objection adds 15% to the time of advice."""
    clan, parts, vacant = state.clans[seat], state.parts, open_provinces(state)
    moves = invasion.invasions(state, seat, vacant)
    for place in sorted(clan.figures):
        if place in parts.villages:
            for figure in dict.fromkeys(clan.figures[place]):
                moves += [move_from(("march", (figure, place, to))) for to in vacant if to != place]
    for word in dict.fromkeys(clan.hand):
        card = parts.cards[word]
        if card.kind == "upgrade":
            moves += upgrades.upgrade_moves(clan, card)
        elif card.kind == "quest":
            moves.append(Move("quest", (word,)))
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


def _object_to_march(state: State, seat: int, move: Move) -> Refusal | None:
    figure, origin, to = move.args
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


def _object_to_quest(state: State, seat: int, move: Move) -> Refusal | None:
    card, rule = state.parts.cards[move.args[0]], "blood_rage.quest.commit"
    wrong_kind = None if card.kind == "quest" else Refusal(rule, f"{card} is not a quest.")
    return not_held(state, seat, card.id, rule) or wrong_kind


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


def _object_to_sacrifice(state: State, seat: int, move: Move) -> Refusal | None:
    (figure, place), rule = move.args, "blood_rage.card.actions"
    if "sacrifice" not in state.clans[seat].powers:
        return Refusal(rule, "You have no clan upgrade that allows a sacrifice.")
    if state.clans[seat].on_board < SACRIFICED:
        return Refusal(rule, f"A sacrifice takes {SACRIFICED} of your figures from the board.")
    return absent(state, seat, figure, place, rule)


def _pass(state: State, seat: int, move: Move, log: Log) -> None:
    clan = state.clans[seat]
    log.append(Event("blood_rage.action.pass", "{who} passes, giving up {rage} rage.", seat, rage=clan.rage))
    clan.rage = 0


def _object_to_battle_card(state: State, seat: int, move: Move) -> Refusal | None:
    reason = "There is no battle now. Keep that card until a pillage starts one."
    return Refusal("blood_rage.battle.card", reason) if move.verb == "play" else None


def _using_the_turn(action: Verb[State]) -> Verb[State]:
    def effect(state: State, seat: int, move: Move, log: Log) -> None:
        state.turn = (seat + 1) % len(state.clans)
        action.effect(state, seat, move, log)

    return Verb(action.name, action.arguments, effect, action.objection)


ACTIONS = (
    Verb("invade", "figure place", invasion.invade, invasion.object_to_invade),
    Verb("march", "figure place place", _march, _object_to_march),
    Verb("upgrade", "card card?", upgrades.upgrade, upgrades.object_to_upgrade),
    Verb("quest", "card", _quest, _object_to_quest),
    Verb("pillage", "place", pillage.begin, pillage.object_to_pillage),
    Verb("pass", "", _pass),
    Verb("revive", "figure place", invasion.revive, invasion.object_to_revive),
    Verb("challenge", "place", pillage.challenge, pillage.object_to_challenge),
    Verb("sacrifice", "figure place", _sacrifice, _object_to_sacrifice),
)
STEPS = (
    Decision[State](
        name="action", title="Take one action: invade, march, upgrade, quest or pillage. Or pass",
        rule="blood_rage.action.turn",
        seat=lambda state: state.turn, candidates=_legal_actions, candidates_are_legal=True,
        verbs=tuple(_using_the_turn(action) for action in ACTIONS), other_verb=_object_to_battle_card,
        then=(*TURN, *CALLING, "march", "land", "escort", "strike", "sacrifice", "fate", "settle"),
    ),
    Automatic(
        name="no-rage", title="Skip a clan that has no rage", rule="blood_rage.action.no_rage",
        effect=_skip_turn, then=("action", "no-rage"),
    ),
    Automatic(
        name="end-actions", title="End the action phase", rule="blood_rage.action.end",
        effect=_end, then=("discard", "end-discards"),
    ),
)  # fmt: skip
