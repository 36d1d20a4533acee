"""A battle, from the hidden cards to the comparison of strength."""

from __future__ import annotations

from rulebook.blood_rage.model import memory
from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.events import Event
from rulebook.blood_rage.model.figures import Term, figure_terms, present
from rulebook.blood_rage.model.hooks import fire
from rulebook.blood_rage.model.state import State, joined, without
from rulebook.blood_rage.phases.common import ADDING, DECLINE, not_held
from rulebook.blood_rage.phases.pillage import next_asked, skip_clan
from rulebook.core.editions import edition
from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Automatic, Decision, Verb

CARD_RULE = "blood_rage.battle.card"
LATE_RULE = "blood_rage.battle.late"


def _revealed(state: State, seat: int) -> list[Card]:
    return [state.parts.cards[word] for word in state.clans[seat].revealed]


def quest_boosts(state: State, seat: int) -> tuple[Card, ...]:
    """The upgrades that give a clan's revealed quest its strength: only the best of them."""
    boosts = state.clans[seat].powers.get("boost", ())
    if edition() < 2 or not boosts:  # the first edition added them up
        return boosts
    return (max(boosts, key=lambda card: card.amount),)


def _own_terms(state: State, seat: int, card: Card) -> list[Term]:
    if card.kind == "quest" and seat in state.battle.boosted:
        return [Term(f"quest with {boost}", boost.amount, boost) for boost in quest_boosts(state, seat)]
    return [Term(card.name, card.bonus, card if card.kind == "battle" else None)]


def terms_of(state: State, seat: int) -> tuple[Term, ...]:
    """A clan's strength in the pillage under way: its figures, then its revealed cards."""
    battle = state.battle
    terms = figure_terms(state, seat, battle.province)
    for card in _revealed(state, seat):
        if card.effect == "mirror" and seat not in battle.cancelled:
            theirs = [
                sum(term.strength for term in _own_terms(state, enemy, other))
                for enemy in battle.fighters
                if enemy != seat
                for other in _revealed(state, enemy)
            ]
            terms.append(Term(card.name, max(theirs, default=0), card))
        else:
            terms += _own_terms(state, seat, card)
    return tuple(terms)


def next_step(state: State) -> str:
    battle = state.battle
    if battle.stage == "cards":
        return "cards" if _owing_a_card(state) else "reveal"
    if battle.stage != "late":
        return battle.stage
    if battle.passes >= len(state.clans) or not _late_card_unseen(state):
        return "compare"
    return "late" if battle.turn in battle.fighters and state.clans[battle.turn].hand else "skip-late"


def _owing_a_card(state: State) -> list[int]:
    return [seat for seat in state.battle.fighters if state.clans[seat].hand and not state.clans[seat].face_down]


def _lay_card(state: State, seat: int, move: Move, log: Log) -> None:
    clan, card = state.clans[seat], state.parts.cards[move.args[0]]
    clan.hand, clan.face_down = without(clan.hand, card.id), (card.id,)
    event = Event(CARD_RULE, "{who} lays {card} face down.", seat, card=card)
    log.append(event.secret("{who} lays a card face down."))


def _object_to_card(state: State, seat: int, move: Move) -> Refusal | None:
    return not_held(state, seat, move.args[0], CARD_RULE)


def _object_to_no_card(state: State, seat: int, move: Move) -> Refusal | None:
    reason = "You hold a card, so you must play one. Any card will do."
    return Refusal(CARD_RULE, reason) if move == DECLINE else None


def reveal(state: State, log: Log) -> None:
    battle = state.battle
    shown = []
    for seat in battle.fighters:
        clan = state.clans[seat]
        clan.revealed, clan.face_down = clan.face_down, ()
        for card in _revealed(state, seat):
            memory.show(state, seat, card.id)
            shown.append((seat, card))
            log.append(Event(CARD_RULE, "{who} reveals {card}.", seat, card=card))
    _cancel(state, shown, log)
    for seat, card in shown:
        if card.effect == "replay" and seat not in battle.cancelled:
            _replay(state, seat, card, tuple(other for _, other in shown), log)
            return
    battle.stage = "late"
    for seat in battle.fighters:
        fire(state, "reveal", seat, battle.province, log)


def _cancel(state: State, shown: list[tuple[int, Card]], log: Log) -> None:
    battle = state.battle
    for seat, card in shown:
        if card.effect == "cancel":
            victims = tuple(other for other in battle.fighters if other != seat)
            battle.cancelled = tuple(sorted({*battle.cancelled, *victims}))
            text = "{who}'s {effect} cancels any text on the cards of {victims:seat}."
            log.append(Event(card.rule, text, seat, effect=card, victims=victims))


def _replay(state: State, seat: int, card: Card, shown: tuple[Card, ...], log: Log) -> None:
    glory = sum(other.bonus for other in shown)
    state.gain(seat, "cards", glory)
    state.discards = joined(state.discards, *(other.id for other in shown))
    state.battle.cancelled = ()
    for clan in state.clans:
        clan.revealed = ()
    text = "{who}'s {effect} discards {cards}, for {glory} glory. Everyone plays again."
    log.append(Event(card.rule, text, seat, effect=card, cards=shown, glory=glory))


def _late_card_unseen(state: State) -> bool:
    """Whether, for all that the table knows, someone may hold a card that can be played late."""
    for card in state.parts.late_cards:
        if card.age <= state.age:
            face_up = state.discards.count(card.id)
            for clan in state.clans:
                face_up += clan.revealed.count(card.id)
            if face_up < state.parts.decks[card.age, len(state.clans)].count(card.id):
                return True
    return False


def _late_moves(state: State, seat: int) -> list[Move]:
    hand = state.clans[seat].hand
    return [*moves_with("play", [card.id for card in state.parts.late_cards if card.id in hand]), DECLINE]


def _add_nothing(state: State, seat: int, move: Move, log: Log) -> None:
    next_asked(state, passed=True)
    log.append(Event(LATE_RULE, "{who} adds no card.", seat))


def _play_late(state: State, seat: int, move: Move, log: Log) -> None:
    next_asked(state, passed=False)
    clan, card = state.clans[seat], state.parts.cards[move.args[0]]
    clan.hand = without(clan.hand, card.id)
    clan.revealed += (card.id,)
    memory.show(state, seat, card.id)
    log.append(Event(LATE_RULE, "{who} adds {effect}, for +{strength}.", seat, effect=card, strength=card.bonus))


def _object_to_late(state: State, seat: int, move: Move) -> Refusal | None:
    card = state.parts.cards[move.args[0]]
    too_late = None if card.effect == "late" else Refusal(LATE_RULE, f"{card} cannot be played after the reveal.")
    return not_held(state, seat, card.id, LATE_RULE) or too_late


def _compare(state: State, log: Log) -> None:
    battle, totals = state.battle, {}
    for seat in battle.fighters:
        terms = terms_of(state, seat)
        total = totals[seat] = sum([term.strength for term in terms])
        shown = " + ".join(map(str, terms)) or "nothing left"
        text = "{who} has strength {total}: {sum}."
        facts = {"total": total, "sum": shown, "terms": terms, "province": battle.province}
        log.append(Event("blood_rage.battle.strength", text, seat, **facts))
    best = max(totals.values())
    leaders = tuple(seat for seat, total in totals.items() if total == best)
    if len(leaders) == 1:
        battle.winner = leaders[0]
        log.append(Event("blood_rage.battle.strength", "{who} wins the battle.", battle.winner, total=best))
    else:
        text = "{tied:seat} tie on {total}, so every clan in the battle loses."
        log.append(Event("blood_rage.battle.tie", text, tied=leaders, total=best))
    battle.stage = "reward"
    for seat in battle.fighters:
        if seat != battle.winner:
            for figure, place in present(state, seat, battle.province):
                state.ask("fate", seat, place, figure)


STEPS = (
    Decision[State](
        name="cards", title="Choose a card from your hand to play face down", rule=CARD_RULE,
        seat=lambda state: min(_owing_a_card(state)),
        candidates=lambda state, seat: moves_with("play", state.clans[seat].hand),
        verbs=(Verb("play", "card", _lay_card, _object_to_card),),
        other_verb=_object_to_no_card, then=("cards", "reveal"),
    ),
    Automatic(
        name="reveal", title="Reveal the cards", rule=CARD_RULE,
        effect=reveal, then=("cards", "reveal", *ADDING, "fate", "spare", "boost", "settle"),
    ),
    Decision[State](
        name="late", title="Add a card that may be played after the reveal, or decline", rule=LATE_RULE,
        seat=lambda state: state.battle.turn, candidates=_late_moves,
        verbs=(Verb("play", "card", _play_late, _object_to_late), Verb("decline", "", _add_nothing)), then=ADDING,
    ),
    Automatic(name="skip-late", title="Skip a clan that cannot add one", rule=LATE_RULE, effect=skip_clan, then=ADDING),
    Automatic(
        name="compare", title="Compare strength", rule="blood_rage.battle.strength",
        effect=_compare, then=("fate", "settle", "reward"),
    ),
)  # fmt: skip
