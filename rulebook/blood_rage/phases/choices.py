"""Choices that an action or a card leaves to a player. One with a single answer settles itself."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from rulebook.blood_rage.model import figures, memory
from rulebook.blood_rage.model.components import STATS
from rulebook.blood_rage.model.components import STEPS as TRACK_STEPS
from rulebook.blood_rage.model.events import Event
from rulebook.blood_rage.model.state import Choice, State, without
from rulebook.blood_rage.model.stats import raise_stat
from rulebook.blood_rage.phases import actions, battle, invasion, pillage
from rulebook.blood_rage.phases.common import ADDING, CALLING, DECLINE, TURN
from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Automatic, Decision, Verb


@dataclass(frozen=True, slots=True)
class Kind:
    title: str
    rule: str
    verbs: dict[str, str]
    """Each with the kinds of its arguments."""
    options: Callable[[State, Choice], list[Move]]
    settle: Callable[[State, Choice, Move, Log], None]
    needs: str
    """The fields of `Choice` that it reads, and "battle" if it only arises in a pillage."""
    then: tuple[str, ...]
    optional: bool = True
    """Whether declining is added to the options, and simply ends the choice."""


def _say(state: State, choice: Choice, log: Log, text: str, **facts: object) -> None:
    card = state.parts.cards[choice.card]
    log.append(Event(card.rule, text, choice.seat, effect=card, **facts))


def _affords(state: State, choice: Choice) -> bool:
    return state.parts.cards[choice.card].amount <= state.clans[choice.seat].rage


def _pay(state: State, choice: Choice) -> int:
    cost = state.parts.cards[choice.card].amount
    state.clans[choice.seat].rage -= cost
    return cost


def _followers(state: State, choice: Choice) -> list[Move]:
    left = state.clans[choice.seat].figures.get(choice.place, ())
    return moves_with("bring", left) if figures.room(state, choice.to) > 0 else []


def _bring(state: State, choice: Choice, move: Move, log: Log) -> None:
    figure = move.args[0]
    figures.shift(state, choice.seat, figure, choice.place, choice.to)
    text = "{who}'s {figure} marches along to {to}."
    log.append(Event("blood_rage.march.move", text, choice.seat, figure=figure, origin=choice.place, to=choice.to))
    state.pending += (choice,)


def _landings(state: State, choice: Choice) -> list[Move]:
    if not invasion.below_horns(state, choice.seat) or choice.figure not in figures.reserve(state, choice.seat):
        return []
    places = invasion.landings(state, choice.figure, figures.open_provinces(state))
    if choice.place:
        places = (choice.place,) if choice.place in places else ()
    return invasion.arrivals("invade", choice.figure, places)


def _land(state: State, choice: Choice, move: Move, log: Log) -> None:
    figure, to = move.args
    if choice.place:
        _say(state, choice, log, "{who}'s {figure} invades {to} for free, by {effect}.", figure=figure, to=to)
    else:
        text = "{who}'s {figure} invades {to} for free."
        log.append(Event("blood_rage.upgrade.invade", text, choice.seat, figure=figure, to=to))
    if choice.kind == "escort":
        figures.put(state, choice.seat, figure, to)
    else:
        invasion.land(state, choice.seat, figure, to, log)


def _strikes(state: State, choice: Choice) -> list[Move]:
    move = Move("pillage", (choice.place,))
    allowed = state.pillage is None and pillage.object_to_pillage(state, choice.seat, move) is None
    return [move] if allowed and _affords(state, choice) else []


def _strike(state: State, choice: Choice, move: Move, log: Log) -> None:
    _say(state, choice, log, "{who} pays {cost} rage for {effect}.", cost=_pay(state, choice))
    pillage.begin(state, choice.seat, move, log)


def _raises(state: State, choice: Choice) -> list[Move]:
    barred = state.tokens.get(choice.place) if choice.kind == "raise_other" else None
    steps = zip(STATS, state.clans[choice.seat].steps, strict=True)
    return [Move("raise", (stat,)) for stat, step in steps if step < TRACK_STEPS - 1 and stat != barred]


def _raise(state: State, choice: Choice, move: Move, log: Log) -> None:
    if choice.card:
        _say(state, choice, log, "{who} chooses {stat} for {effect}.", stat=move.args[0])
    raise_stat(state, choice.seat, move.args[0], log)


def _fates(state: State, choice: Choice) -> list[Move]:
    clan = state.clans[choice.seat]
    if choice.figure not in clan.figures.get(choice.place, ()):
        return []
    moves = []
    if "protect" in clan.powers and clan.powers["protect"][0].amount <= clan.rage:
        moves.append(Move("save"))
    if "flee" in clan.powers and figures.can_flee(state, choice.seat, choice.figure, choice.place):
        moves.append(Move("flee"))
    return [*moves, DECLINE]


def _meet_fate(state: State, choice: Choice, move: Move, log: Log) -> None:
    seat, figure, place = choice.seat, choice.figure, choice.place
    if move.verb == "flee":
        figures.flee(state, seat, figure, place, "blood_rage.card.escape", log)
    elif move.verb == "save":
        shield = choice._replace(card=state.clans[seat].powers["protect"][0].id)
        text = "{who} pays {cost} rage for {effect} to save its {figure}."
        _say(state, shield, log, text, cost=_pay(state, shield), figure=figure, place=place)
    else:
        rule = state.parts.cards[choice.card].rule if choice.card else "blood_rage.battle.losers"
        log.append(Event(rule, "{who}'s {figure} in {origin} goes to Valhalla.", seat, figure=figure, origin=place))
        figures.kill(state, seat, figure, place, log)


def _survivors(state: State, choice: Choice) -> list[Move]:
    army = figures.present(state, choice.seat, state.battle.province)
    return [Move("spare", found) for found in dict.fromkeys(army)]


def _spare(state: State, choice: Choice, move: Move, log: Log) -> None:
    army = figures.present(state, choice.seat, state.battle.province)
    army.remove((move.args[0], move.args[1]))
    log.append(Event("blood_rage.card.destroy", "{who} keeps its {figure}.", choice.seat, figure=move.args[0]))
    for figure, place in army:
        state.ask("fate", choice.seat, place, figure, choice.card)


def _boost(state: State, choice: Choice, move: Move, log: Log) -> None:
    state.battle.boosted += (choice.seat,)
    counted = battle.quest_boosts(state, choice.seat)
    for card in counted:
        _say(state, choice._replace(card=card.id), log, "{effect} adds {n} to {who}'s quest.", n=card.amount)
    for card in state.clans[choice.seat].powers.get("boost", ()):
        if card not in counted:
            text = "{card} adds nothing more: {who}'s quest counts only once."
            log.append(Event("blood_rage.ruling.boost", text, choice.seat, card=card))


def _retainable(state: State, choice: Choice) -> list[Move]:
    return moves_with("keep", state.clans[choice.seat].revealed) if _affords(state, choice) else []


def _retain(state: State, choice: Choice, move: Move, log: Log) -> None:
    clan, card = state.clans[choice.seat], state.parts.cards[move.args[0]]
    clan.revealed = without(clan.revealed, card.id)
    memory.take_openly(state, choice.seat, (card.id,))
    _say(state, choice, log, "{who} pays {cost} rage for {effect} to keep {card}.", cost=_pay(state, choice), card=card)
    state.pending += (choice,)


def _onward(state: State, choice: Choice) -> list[Move]:
    if choice.figure not in state.clans[choice.seat].figures.get(choice.place, ()):
        return []
    near = state.parts.neighbours[choice.place]
    return [Move("march", (choice.figure, choice.place, to)) for to in figures.open_provinces(state) if to in near]


def _move_on(state: State, choice: Choice, move: Move, log: Log) -> None:
    figure, origin, to = move.args
    figures.shift(state, choice.seat, figure, origin, to)
    _say(state, choice, log, "{who}'s {figure} moves on to {to}, by {effect}.", figure=figure, origin=origin, to=to)


def _objection(state: State, seat: int, move: Move) -> Refusal | None:
    choice = state.pending[0]
    if move.verb == "invade" and move.args[0] == choice.figure and choice.kind in ("land", "escort"):
        return invasion.cannot_land(state, seat, choice.figure, move.args[1])
    if move.verb == "raise" and state.clans[seat].steps[STATS.index(move.args[0])] == TRACK_STEPS - 1:
        return Refusal("blood_rage.stats.raise", f"Your {move.args[0]} stat is already at the top of its track.")
    return None


INVADE, RAISE = {"invade": "figure place"}, {"raise": "stat"}
KINDS = {
    "march": Kind(
        "Bring another figure on the same march, or decline", "march.move", {"bring": "figure"},
        _followers, _bring, "place to", then=("march", "settle", *TURN),
    ),
    "land": Kind(
        "You may invade with this figure for free", "upgrade.invade", INVADE, _landings, _land, "figure card",
        then=("fate", "escort", "strike", "settle", "done", *TURN),
    ),
    "escort": Kind(
        "A warrior may invade there too, for free", "card.extra_warrior", INVADE, _landings, _land,
        "place figure card", then=("strike", "settle", "done", *TURN),
    ),
    "strike": Kind(
        "You may pay to pillage there at once", "card.actions", {"pillage": "place"}, _strikes, _strike,
        "place card", then=(*CALLING, *TURN),
    ),
    "sacrifice": Kind(
        "Choose the second figure to sacrifice", "card.actions", {"sacrifice": "figure place"},
        lambda state, choice: actions.sacrifices(state, choice.seat),
        lambda state, choice, move, log: actions.offer_up(state, choice.seat, move, choice.card, log),
        "card", then=("raise", "settle"), optional=False,
    ),
    "raise": Kind(
        "Choose a stat to raise", "stats.raise", RAISE, _raises, _raise, "card",
        then=("effects", "glory", "aftermath", *TURN), optional=False,
    ),
    "raise_other": Kind(
        "Raise a stat other than the reward's", "card.plunder", RAISE, _raises, _raise, "place card",
        then=("raise", "settle", "effects"), optional=False,
    ),
    "quest_step": Kind("Your quest lets you raise a stat", "quest.reward", RAISE, _raises, _raise, "", then=("quest",)),
    "fate": Kind(
        "Rescue this figure, or decline and lose it", "card.escape", {"save": "", "flee": "", "decline": ""},
        _fates, _meet_fate, "place figure",
        then=("fate", "escort", "strike", "spare", "boost", "settle", "reward", *ADDING, *TURN), optional=False,
    ),
    "spare": Kind(
        "Choose the one figure that you keep", "card.destroy", {"spare": "figure place"}, _survivors, _spare,
        "battle card", then=("fate", "settle"), optional=False,
    ),
    "boost": Kind(
        "You may count your quest as strength", "card.boost", {"boost": ""}, lambda state, choice: [Move("boost")],
        _boost, "battle card", then=("boost", "fate", "spare", "settle", *ADDING),
    ),
    "retain": Kind(
        "You may pay to keep a card that you played", "card.prowess", {"keep": "card"}, _retainable, _retain,
        "battle card", then=("retain", "settle", "cleanup"),
    ),
    "move_on": Kind(
        "Your leader may move to a neighbouring province", "card.plunder", {"march": "figure place place"},
        _onward, _move_on, "battle place figure card", then=("land", "settle", "done"),
    ),
}  # fmt: skip


def _answers(state: State, seat: int) -> list[Move]:
    kind = KINDS[state.pending[0].kind]
    options = kind.options(state, state.pending[0])
    return [*options, DECLINE] if kind.optional else options


def next_step(state: State) -> str:
    choice = state.pending[0]
    return choice.kind if len(_answers(state, choice.seat)) > 1 else "settle"


def _answer(state: State, seat: int, move: Move, log: Log) -> None:
    choice, later = state.pending[0], state.pending[1:]
    kind, state.pending = KINDS[choice.kind], ()  # whatever this choice leads to comes before those already waiting
    if not (kind.optional and move == DECLINE):
        kind.settle(state, choice, move, log)
    state.pending += later


def _settle(state: State, log: Log) -> None:
    seat = state.pending[0].seat
    if only := _answers(state, seat):
        _answer(state, seat, only[0], log)
    else:
        state.pending = state.pending[1:]


def _decision(name: str, kind: Kind) -> Decision[State]:
    verbs = kind.verbs | ({"decline": ""} if kind.optional else {})
    return Decision[State](
        name=name, title=kind.title, rule=f"blood_rage.{kind.rule}",
        seat=lambda state: state.pending[0].seat, candidates=_answers,
        verbs=tuple(Verb(verb, arguments, _answer, _objection) for verb, arguments in verbs.items()),
        other_verb=_objection, then=kind.then,
    )  # fmt: skip


STEPS = (
    *[_decision(name, kind) for name, kind in KINDS.items()],
    Automatic(
        name="settle", title="Carry out what leaves no choice, such as a death", rule="blood_rage.ruling.sequence",
        effect=_settle,
        then=(
            "land", "escort", "strike", "raise", "fate", "spare", "boost", "settle", *TURN, *ADDING,
            "reward", "effects", "glory", "cleanup", "aftermath", "done", "quest",
        ),
    ),
)  # fmt: skip
