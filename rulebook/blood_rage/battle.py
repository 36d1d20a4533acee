"""A battle, from the hidden cards to the comparison of strength."""

from __future__ import annotations

from rulebook.blood_rage import memory
from rulebook.blood_rage.cards import Card
from rulebook.blood_rage.events import Event, Log
from rulebook.blood_rage.figures import Term, figure_terms, present
from rulebook.blood_rage.hooks import fire
from rulebook.blood_rage.pillage import next_asked
from rulebook.blood_rage.state import State, joined, without
from rulebook.blood_rage.steps import DECLINE, Step, moves_with, not_held
from rulebook.core.editions import edition
from rulebook.core.errors import Refusal
from rulebook.core.legacy import move_of
from rulebook.core.moves import Move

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


def _owes_card(state: State) -> int | None:
    for seat in sorted(state.battle.fighters):
        clan = state.clans[seat]
        if clan.hand and not clan.face_down:
            return seat
    return None


def _lay_card(state: State, seat: int, move: Move, log: Log) -> None:
    clan, card = state.clans[seat], state.parts.cards[move.args[0]]
    clan.hand, clan.face_down = without(clan.hand, card.id), (card.id,)
    event = Event(CARD_RULE, "{who} lays {card} face down.", seat, card=card)
    log.append(event.secret("{who} lays a card face down."))


def _object_to_card(state: State, seat: int, move: Move) -> Refusal | None:
    if move == DECLINE:
        return Refusal(CARD_RULE, "You hold a card, so you must play one. Any card will do.")
    return not_held(state, seat, move.args[0], CARD_RULE) if move.verb == "play" else None


def _reveal(state: State, log: Log) -> None:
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


def _asked_late(state: State) -> int | None:
    battle = state.battle
    seat = battle.turn
    able = battle.passes < len(state.clans) and seat in battle.fighters and state.clans[seat].hand
    return seat if able and _late_card_unseen(state) else None


def _late_moves(state: State, seat: int) -> list[Move]:
    hand = state.clans[seat].hand
    return [*(move_of("play", card.id) for card in state.parts.late_cards if card.id in hand), DECLINE]


def _play_late(state: State, seat: int, move: Move, log: Log) -> None:
    next_asked(state, passed=move == DECLINE)
    if move == DECLINE:
        log.append(Event(LATE_RULE, "{who} adds no card.", seat))
        return
    clan, card = state.clans[seat], state.parts.cards[move.args[0]]
    clan.hand = without(clan.hand, card.id)
    clan.revealed += (card.id,)
    memory.show(state, seat, card.id)
    log.append(Event(LATE_RULE, "{who} adds {effect}, for +{strength}.", seat, effect=card, strength=card.bonus))


def _object_to_late(state: State, seat: int, move: Move) -> Refusal | None:
    if move.verb != "play":
        return None
    reason = f"{state.parts.cards[move.args[0]]} cannot be played after the reveal."
    return not_held(state, seat, move.args[0], LATE_RULE) or Refusal(LATE_RULE, reason)


def _compare(state: State, log: Log) -> None:
    battle = state.battle
    if battle.passes < len(state.clans) and _late_card_unseen(state):
        next_asked(state, passed=True)
        return
    totals, start = {}, len(log)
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
    battle.stage, state.last_battle = "reward", tuple(log[start:])
    for seat in battle.fighters:
        if seat != battle.winner:
            for figure, place in present(state, seat, battle.province):
                state.ask("fate", seat, place, figure)


CARDS = Step(
    _reveal, _owes_card, lambda state, seat: moves_with("play", state.clans[seat].hand), _lay_card,
    _object_to_card, CARD_RULE, "Choose a card from your hand to play face down.",
)  # fmt: skip
LATE = Step(
    _compare, _asked_late, _late_moves, _play_late, _object_to_late, LATE_RULE,
    "Add a card that may be played after the reveal, or decline.",
)  # fmt: skip
