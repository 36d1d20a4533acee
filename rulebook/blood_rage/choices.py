"""Choices that an action or a card leaves to a player. One with a single answer settles itself."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from rulebook.blood_rage import actions, battle, figures, invasion, memory, pillage
from rulebook.blood_rage.components import STATS, STEPS
from rulebook.blood_rage.events import Event, Log
from rulebook.blood_rage.state import Choice, State, without
from rulebook.blood_rage.stats import raise_stat
from rulebook.blood_rage.steps import DECLINE, Step, moves_with
from rulebook.core.errors import Refusal
from rulebook.core.legacy import move_of
from rulebook.core.moves import Move


@dataclass(frozen=True, slots=True)
class Kind:
    options: Callable[[State, Choice], list[Move]]
    settle: Callable[[State, Choice, Move, Log], None]
    rule: str
    prompt: str
    needs: str
    """The fields of `Choice` that it reads, and "battle" if it only arises in a pillage."""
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
    return [*invasion.arrivals("invade", choice.figure, places)]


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
    free = state.pillage is None and pillage.object_to_pillage(state, choice.seat, choice.place) is None
    return [move_of("pillage", choice.place)] if free and _affords(state, choice) else []


def _strike(state: State, choice: Choice, move: Move, log: Log) -> None:
    _say(state, choice, log, "{who} pays {cost} rage for {effect}.", cost=_pay(state, choice))
    pillage.begin(state, choice.seat, choice.place, log)


def _raises(state: State, choice: Choice) -> list[Move]:
    barred = state.tokens.get(choice.place) if choice.kind == "raise_other" else None
    steps = zip(STATS, state.clans[choice.seat].steps, strict=True)
    return [move_of("raise", stat) for stat, step in steps if step < STEPS - 1 and stat != barred]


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
        moves.append(move_of("save"))
    if "flee" in clan.powers and figures.can_flee(state, choice.seat, choice.figure, choice.place):
        moves.append(move_of("flee"))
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
    return [move_of("spare", *found) for found in dict.fromkeys(army)]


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
    _say(
        state,
        choice,
        log,
        "{who} pays {cost} rage for {effect} to keep {card}.",
        cost=_pay(state, choice),
        card=card,
    )
    state.pending += (choice,)


def _onward(state: State, choice: Choice) -> list[Move]:
    if choice.figure not in state.clans[choice.seat].figures.get(choice.place, ()):
        return []
    near = state.parts.neighbours[choice.place]
    return [move_of("march", choice.figure, choice.place, to) for to in figures.open_provinces(state) if to in near]


def _move_on(state: State, choice: Choice, move: Move, log: Log) -> None:
    figure, origin, to = move.args
    figures.shift(state, choice.seat, figure, origin, to)
    _say(
        state,
        choice,
        log,
        "{who}'s {figure} moves on to {to}, by {effect}.",
        figure=figure,
        origin=origin,
        to=to,
    )


def _objection(state: State, seat: int, move: Move) -> Refusal | None:
    choice = state.pending[0]
    if move.verb == "invade" and move.args[0] == choice.figure and choice.kind in ("land", "escort"):
        return invasion.cannot_land(state, seat, *move.args)
    if move.verb == "raise" and state.clans[seat].steps[STATS.index(move.args[0])] == STEPS - 1:
        return Refusal("blood_rage.stats.raise", f"Your {move.args[0]} stat is already at the top of its track.")
    return None


KINDS = {
    "march": Kind(_followers, _bring, "march.move", "Bring another figure on the same march, or decline.", "place to"),
    "land": Kind(_landings, _land, "upgrade.invade", "You may invade with this figure for free.", "figure card"),
    "escort": Kind(
        _landings,
        _land,
        "card.extra_warrior",
        "A warrior may invade there too, for free.",
        "place figure card",
    ),
    "strike": Kind(_strikes, _strike, "card.actions", "You may pay to pillage there at once.", "place card"),
    "sacrifice": Kind(
        lambda state, choice: actions.sacrifices(state, choice.seat),
        lambda state, choice, move, log: actions.offer_up(state, choice.seat, move, choice.card, log),
        "card.actions",
        "Choose the second figure to sacrifice.",
        "card",
        optional=False,
    ),
    "raise": Kind(_raises, _raise, "stats.raise", "Choose a stat to raise.", "card", optional=False),
    "raise_other": Kind(
        _raises, _raise, "card.plunder", "Raise a stat other than the reward's.", "place card", optional=False
    ),
    "quest_step": Kind(_raises, _raise, "quest.reward", "Your quest lets you raise a stat.", ""),
    "fate": Kind(
        _fates,
        _meet_fate,
        "card.escape",
        "Rescue this figure, or decline and lose it.",
        "place figure",
        optional=False,
    ),
    "spare": Kind(
        _survivors,
        _spare,
        "card.destroy",
        "Choose the one figure that you keep.",
        "battle card",
        optional=False,
    ),
    "boost": Kind(
        lambda state, choice: [move_of("boost")],
        _boost,
        "card.boost",
        "You may count your quest as strength.",
        "battle card",
    ),
    "retain": Kind(_retainable, _retain, "card.prowess", "You may pay to keep a card that you played.", "battle card"),
    "move_on": Kind(
        _onward,
        _move_on,
        "card.plunder",
        "Your leader may move to a neighbouring province.",
        "battle place figure card",
    ),
}


def _as_step(kind: Kind) -> Step:
    def moves(state: State, seat: int) -> list[Move]:
        options = kind.options(state, state.pending[0])
        return [*options, DECLINE] if kind.optional else options

    def asks(state: State) -> int | None:
        choice = state.pending[0]
        return choice.seat if len(kind.options(state, choice)) + kind.optional > 1 else None

    def play(state: State, seat: int, move: Move, log: Log) -> None:
        choice, later = state.pending[0], state.pending[1:]
        state.pending = ()  # whatever this choice leads to comes before those already waiting
        if not (kind.optional and move == DECLINE):
            kind.settle(state, choice, move, log)
        state.pending += later

    def run(state: State, log: Log) -> None:
        if not kind.optional and (only := kind.options(state, state.pending[0])):
            play(state, state.pending[0].seat, only[0], log)
        else:
            state.pending = state.pending[1:]

    return Step(run, asks, moves, play, _objection, f"blood_rage.{kind.rule}", kind.prompt)


CHOICES = {name: _as_step(kind) for name, kind in KINDS.items()}
