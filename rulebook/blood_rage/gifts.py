"""The gods' gifts: the deal and the draft."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.blood_rage import actions, memory
from rulebook.blood_rage.components import DEALT, DRAFTED
from rulebook.blood_rage.events import Event, Log
from rulebook.blood_rage.state import State, joined, without
from rulebook.blood_rage.steps import Step, moves_with
from rulebook.core.errors import Refusal
from rulebook.core.moves import CHANCE, Move

DRAFT_RULE = "blood_rage.gifts.draft"


def begin(state: State, log: Log) -> None:
    state.phase, state.dealing = "gifts", True
    state.deck = state.parts.decks[state.age, state.players]
    log.append(Event("blood_rage.age.phases", "Age {age} begins with the gods' gifts.", age=state.age))


def picks_at_once(state: State) -> int:
    return 2 if len(state.clans) == 2 else 1


def round_size(state: State) -> int:
    """How many cards each pack held when it was last passed or dealt."""
    last = len(state.clans[-1].pack)
    return last + (DEALT - last) % picks_at_once(state)


def _dealt_to(state: State) -> int:
    seat = 0
    while len(state.clans[seat].pack) == DEALT:
        seat += 1
    return seat


def _deal(state: State, drawn: Sequence[str], log: Log) -> None:
    """Add cards that have left the deck to the first pack that is short."""
    seat = _dealt_to(state)
    clan = state.clans[seat]
    clan.pack = joined(clan.pack, *drawn)
    if len(clan.pack) < DEALT:
        return
    cards = tuple([state.parts.cards[card] for card in clan.pack])
    event = Event("blood_rage.gifts.deal", "{who} is dealt {cards}.", seat, cards=cards, n=DEALT)
    log.append(event.secret("{who} is dealt {n:card}."))
    if seat == state.players - 1:
        state.deck, state.dealing = (), False
        if state.age == 1 and not state.first_draft:
            _skip_draft(state, log)


def _skip_draft(state: State, log: Log) -> None:
    for clan in state.clans:
        clan.hand, clan.pack = joined(clan.hand, *clan.pack), ()
    log.append(Event("blood_rage.gifts.skip", "There is no draft in this age: everyone keeps the cards dealt."))
    actions.begin(state, log)


def _asks(state: State) -> int | None:
    if state.dealing:
        return CHANCE
    clans, seat = state.clans, 0
    if len(clans) == 2 and len(clans[0].pack) % 2:
        return 0
    while len(clans[seat].pack) < len(clans[-1].pack):
        seat += 1
    return seat


def _play(state: State, seat: int, move: Move, log: Log) -> None:
    if state.dealing:
        state.deck = without(state.deck, move.args[0])
        _deal(state, move.args, log)
        return
    clan, card = state.clans[seat], state.parts.cards[move.args[0]]
    clan.pack, clan.hand = without(clan.pack, card.id), joined(clan.hand, card.id)
    rule = "blood_rage.gifts.two" if picks_at_once(state) == 2 else DRAFT_RULE
    log.append(Event(rule, "{who} picks {card}.", seat, card=card).secret("{who} picks a card."))
    if seat == len(state.clans) - 1 and len(clan.pack) == len(state.clans[0].pack):
        _pass_packs(state, log)


def _pass_packs(state: State, log: Log) -> None:
    packs = [clan.pack for clan in state.clans]
    finished = len(packs[0]) <= DEALT - DRAFTED
    memory.pass_packs(state, packs, to_box=finished)
    for seat, clan in enumerate(state.clans):
        clan.pack = () if finished else packs[seat - 1]
    text = "The last {n:card} of each pack go back to the box." if finished else "Each passes {n:card} to the left."
    log.append(Event(DRAFT_RULE, text, n=len(packs[0])))
    if finished:
        actions.begin(state, log)


def _objection(state: State, seat: int, move: Move) -> Refusal | None:
    if move.verb != "pick":
        return None
    return Refusal(DRAFT_RULE, f"{state.parts.cards[move.args[0]]} is not among the cards in front of you.")


GIFTS = Step(
    actions.begin, _asks, lambda state, seat: moves_with("pick", state.clans[seat].pack), _play, _objection,
    DRAFT_RULE, "Pick a card to keep.",
)  # fmt: skip
