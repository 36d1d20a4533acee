"""Study of a position: a battle's sums, my card against theirs, and where glory came from."""

from __future__ import annotations

from collections import Counter
from random import Random
from typing import Any, NamedTuple

from rulebook.blood_rage.engine import MACHINE
from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.events import CLANS
from rulebook.blood_rage.model.figures import Term
from rulebook.blood_rage.model.positions import read_seat
from rulebook.blood_rage.model.secrets import unseen_cards
from rulebook.blood_rage.model.state import GLORY_SOURCES, Pillage, State
from rulebook.blood_rage.phases.battle import terms_of
from rulebook.blood_rage.phases.pillage import fighters, is_in
from rulebook.blood_rage.study import bot
from rulebook.core.errors import RulebookError
from rulebook.core.events import Log
from rulebook.core.game import Game, View
from rulebook.core.moves import HIDDEN
from rulebook.core.showing import Rows, Shown
from rulebook.core.values import Value


class Outcome(NamedTuple):
    winner: int | None
    """None for a tie, which everyone loses."""
    swing: int
    """The glory that I gain, less the glory that my rival gains."""
    mine: int
    theirs: int
    """The two strengths compared."""


class _Cells(NamedTuple):
    province: str
    rival: int
    mine: tuple[Card | None, ...]
    theirs: tuple[Card | None, ...]
    outcomes: tuple[tuple[Outcome, ...], ...]


class CardTable(_Cells, Shown):
    """`outcomes[row][column]` is for `mine[row]` against `theirs[column]`. None stands for no card."""

    seat: int
    """Mine. It is no item of the tuple."""


class BattleSums(dict[int, tuple[Term, ...]], Shown):
    """What `battle_sums` returns."""


class GloryRow(NamedTuple):
    seat: int
    clan: str
    age: int
    source: str
    glory: int


class GloryRows(Rows[GloryRow]):
    """What `glory_by_source` returns."""


def _state_of(table: Game[Any] | View[Any]) -> State:
    if not isinstance(table, Game | View) or not isinstance(table.state, State):
        raise RulebookError("Expected a game of Blood Rage, or a view of one.")
    return table.state


def battle_sums(table: Game[Any] | View[Any]) -> dict[int, tuple[Term, ...]]:
    """Each side's strength so far in the pillage under way, term by term; empty when there is none."""
    state = _state_of(table)
    if (battle := state.pillage) is None:
        return BattleSums()
    return BattleSums(
        {seat: terms_of(state, seat) for seat in battle.fighters or fighters(state, battle.province, battle.by)}
    )


def glory_by_source(table: Game[Any] | View[Any]) -> list[GloryRow]:
    """One row a clan, age and source. Glory that a staged position began with has the source "earlier"."""
    state, rows = _state_of(table), GloryRows()
    for seat, clan in enumerate(state.clans):
        if earlier := clan.glory - sum(gain.glory for gain in clan.gains):
            rows.append(GloryRow(seat, CLANS[seat], 1, "earlier", earlier))
        totals: Counter[tuple[int, int]] = Counter()
        for age, source, glory in clan.gains:
            totals[age, GLORY_SOURCES.index(source)] += glory
        rows += [
            GloryRow(seat, CLANS[seat], age, GLORY_SOURCES[n], glory) for (age, n), glory in sorted(totals.items())
        ]
    return rows


def card_table(view: View[Any], province: str | None = None, rival: int | str | None = None) -> CardTable:
    """Each card of mine against each that my rival may hold, fought out by the engine.

    It studies the pillage under way, or one that I would start in `province`, with the figures as they stand.
    No other card is played, and the heuristic bot makes any choice that a card gives.
    """
    if not isinstance(view, View) or view.seat is None:
        raise RulebookError("Give one seat's view, such as game.view(0).")
    seat, state = view.seat, _state_of(view).copy()
    battle = state.pillage = _battle_to_study(state, seat, province)
    enemies = [other for other in battle.fighters if other != seat]
    if seat not in battle.fighters or not enemies:
        raise RulebookError(f"{CLANS[seat]} has no battle in {battle.province}: it takes figures of two clans there.")
    enemy = enemies[0] if rival is None else read_seat(Value(rival, ("rival",)), state.players)
    if enemy not in enemies:
        raise RulebookError(f"{CLANS[enemy]} is no opponent in {battle.province}. Try {CLANS[enemies[0]]}.")
    mine, theirs = _candidates(state, seat), _candidates(state, enemy)
    for clan in state.clans:
        clan.hand = clan.face_down = clan.quests = ()
    state.pending = ()
    outcomes = tuple(tuple(_fight(state, {seat: card, enemy: other}) for other in theirs) for card in mine)
    found = CardTable(battle.province, enemy, mine, theirs, outcomes)
    found.seat = seat
    return found


def _battle_to_study(state: State, seat: int, province: str | None) -> Pillage:
    battle, by = state.pillage, seat
    if battle and battle.stage not in ("call", "cards"):
        raise RulebookError("The cards of this pillage are already settled.")
    if province is not None:
        name = Value(province, ("province",)).choice(state.tokens, "standing province")
    elif battle:
        name = battle.province
    else:
        raise RulebookError("No pillage is under way, so name the province to study.")
    if battle and battle.province == name:
        by = battle.by
    elif not is_in(state, seat, name):
        raise RulebookError(f"{CLANS[seat]} has no figure in {name}, and no ship beside it.")
    return Pillage(name, by, by, "cards", fighters=fighters(state, name, by))


def _candidates(state: State, seat: int) -> tuple[Card | None, ...]:
    clan = state.clans[seat]
    held = clan.hand + clan.face_down
    cards = {state.parts.cards[word] for word in held if word != HIDDEN}
    if HIDDEN in held:
        cards |= {
            card
            for card, clue in unseen_cards(state)
            if clue & 1 << seat and (card.age == state.age or clan.carried or clue == 1 << seat)
        }
    return tuple(sorted(cards, key=lambda card: (-card.bonus, card.kind, card.name, card.age))) or (None,)


def _fight_out(state: State) -> Log:
    """Finish a pillage whose cards are laid, in place, with the heuristic bot making every choice."""
    log: Log = []
    tie_breaks = Random(0)
    MACHINE.settle(state)
    while state.pillage:
        log += MACHINE.apply(state, bot.heuristic(state, MACHINE.moves(state), tie_breaks), pause=True)
    return log


def _fight(start: State, cards: dict[int, Card | None]) -> Outcome:
    state = start.copy()
    battle = state.battle
    for seat, card in cards.items():
        state.clans[seat].face_down = (card.id,) if card else ()
    totals = {event.seat: event.facts["total"] for event in _fight_out(state) if "terms" in event.facts}
    gained, conceded = (state.clans[seat].glory - start.clans[seat].glory for seat in cards)
    return Outcome(battle.winner, gained - conceded, *(totals[seat] for seat in cards))
