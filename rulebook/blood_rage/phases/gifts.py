"""The gods' gifts: the deal and the draft."""

from __future__ import annotations

from rulebook.blood_rage.model import memory
from rulebook.blood_rage.model.components import DEALT, DRAFTED
from rulebook.blood_rage.model.events import Event
from rulebook.blood_rage.model.state import State, joined, without
from rulebook.blood_rage.phases import actions
from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Chance, Decision, Verb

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


def _deal(state: State, drawn: str, log: Log) -> None:
    """Each pack is dealt in full before the next."""
    seat = 0
    while len(state.clans[seat].pack) == DEALT:
        seat += 1
    clan = state.clans[seat]
    state.deck, clan.pack = without(state.deck, drawn), joined(clan.pack, drawn)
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


def _picker(state: State) -> int:
    """At a table all pick at once. Here they pick in seat order, unseen."""
    clans, seat = state.clans, 0
    if len(clans) == 2 and len(clans[0].pack) % 2:
        return 0
    while len(clans[seat].pack) < len(clans[-1].pack):
        seat += 1
    return seat


def _pick(state: State, seat: int, move: Move, log: Log) -> None:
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


def _object_to_pick(state: State, seat: int, move: Move) -> Refusal | None:
    if move.args[0] in state.clans[seat].pack:
        return None
    return Refusal(DRAFT_RULE, f"{state.parts.cards[move.args[0]]} is not among the cards in front of you.")


STEPS = (
    Chance[State](
        name="deal", title="Deal each clan its cards", rule="blood_rage.gifts.deal",
        verb="deal", argument="card", pile=lambda state: state.deck, effect=_deal, then=("deal", "gifts", "action"),
    ),
    Decision[State](
        name="gifts", title="Pick a card to keep", rule=DRAFT_RULE,
        seat=_picker, candidates=lambda state, seat: moves_with("pick", state.clans[seat].pack),
        verbs=(Verb("pick", "card", _pick, _object_to_pick),), then=("gifts", "action"),
    ),
)  # fmt: skip
