"""The discard phase and the quest phase that follows it."""

from __future__ import annotations

from collections.abc import Callable

from rulebook.blood_rage.model import memory
from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.components import AGES
from rulebook.blood_rage.model.events import Event
from rulebook.blood_rage.model.figures import card_glory, strength_in
from rulebook.blood_rage.model.state import State, joined, without
from rulebook.blood_rage.phases.common import not_held
from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Automatic, Decision, Verb

KEEP_RULE = "blood_rage.discard.keep"


def must_discard(state: State) -> list[int]:
    """The clans with a card to choose. In the last age nobody keeps one."""
    return [seat for seat, clan in enumerate(state.clans) if len(clan.hand) > 1 and state.age < AGES]


def _keep(state: State, seat: int, move: Move, log: Log) -> None:
    _discard(state, seat, move.args, log)


def _discard(state: State, seat: int, kept: tuple[str, ...], log: Log) -> None:
    clan = state.clans[seat]
    gone = without(clan.hand, kept[0]) if kept else clan.hand
    clan.hand = kept
    memory.discard_unseen(state, seat, gone)
    cards = tuple([state.parts.cards[card] for card in gone])
    event = Event(KEEP_RULE, "{who} discards {cards}.", seat, cards=cards, n=len(gone))
    log.append(event.secret("{who} discards {n:card}."))


def _end_discards(state: State, log: Log) -> None:
    for seat, clan in enumerate(state.clans):
        if clan.hand and state.age == AGES:
            _discard(state, seat, (), log)
        elif clan.hand:
            log.append(Event("blood_rage.gifts.carried", "{who} keeps one card for the next age.", seat))
    state.phase = "quest"


def _object_to_keep(state: State, seat: int, move: Move) -> Refusal | None:
    return not_held(state, seat, move.args[0], KEEP_RULE)


def quest_provinces(state: State, card: Card) -> list[str]:
    """The standing provinces in which a quest can be won."""
    regions = state.parts.regions
    return [name for name in state.parts.provinces if regions.get(name, name) == card.region and name in state.tokens]


def lead_in(state: State, seat: int, province: str) -> tuple[int, int]:
    """A clan's strength in a province, and the best of its rivals'."""
    strengths = [strength_in(state, other, province) for other in range(len(state.clans))]
    return strengths.pop(seat), max(strengths)


def _rules_region(state: State, seat: int, card: Card) -> tuple[bool, str]:
    contests = [(*lead_in(state, seat, name), name) for name in quest_provinces(state, card)]
    if not (held := [contest for contest in contests if contest[0]]):
        return False, "it has no strength there"
    mine, theirs, province = max(held, key=lambda contest: contest[0] - contest[1])
    return mine > theirs, f"strength {mine} against {theirs} in {province}"


def _fills_valhalla(state: State, seat: int, card: Card) -> tuple[bool, str]:
    dead = len(state.clans[seat].valhalla)
    return dead >= card.amount, f"{dead} in Valhalla, {card.amount} needed"


GOALS: dict[str, Callable[[State, int, Card], tuple[bool, str]]] = {
    "rule_region": _rules_region,
    "fill_valhalla": _fills_valhalla,
}
"""By effect: whether a quest is met now, and why."""


def _reveal_quests(state: State, log: Log) -> None:
    seat = next((seat for seat in state.clockwise(state.first) if state.clans[seat].quests), None)
    if seat is None:
        state.phase = "ragnarok"
        return
    clan = state.clans[seat]
    card = state.parts.cards[clan.quests[0]]
    clan.quests, state.discards = clan.quests[1:], joined(state.discards, card.id)
    memory.show(state, seat, card.id)
    met, why = GOALS[card.effect](state, seat, card)
    text = "{who} completes the quest {card}: {why}." if met else "{who} fails the quest {card}: {why}."
    log.append(Event(card.rule, text, seat, card=card, why=why, met=met))
    if met:
        state.gain(seat, "quests", card.glory)
        text = "{who} gains {glory} glory for the quest."
        log.append(Event("blood_rage.quest.reward", text, seat, glory=card.glory, effect=card))
        for throne in clan.powers.get("double_quests", ()):
            card_glory(state, seat, throne, card.glory, log, "quests")
        state.ask("quest_step", seat)


DISCARD_STEPS = (
    Decision[State](
        name="discard", title="Choose the one card that you keep for the next age", rule=KEEP_RULE,
        seat=lambda state: must_discard(state)[0],
        candidates=lambda state, seat: moves_with("keep", state.clans[seat].hand),
        verbs=(Verb("keep", "card", _keep, _object_to_keep),), then=("discard", "end-discards"),
    ),
    Automatic(name="end-discards", title="End the discards", rule=KEEP_RULE, effect=_end_discards, then=("quest",)),
)  # fmt: skip
REVEAL_QUESTS = Automatic(
    name="quest", title="Reveal the quests, one by one", rule="blood_rage.quest.reward",
    effect=_reveal_quests, then=("quest", "quest_step", "settle", "ragnarok", "destroy"),
)  # fmt: skip
