"""The upgrade action."""

from __future__ import annotations

from rulebook.blood_rage.model import memory
from rulebook.blood_rage.model.cards import SLOTS, Card
from rulebook.blood_rage.model.events import Event
from rulebook.blood_rage.model.figures import lift
from rulebook.blood_rage.model.state import Clan, State, joined, without
from rulebook.blood_rage.phases.common import not_held
from rulebook.core.errors import Refusal
from rulebook.core.events import Log, listed
from rulebook.core.moves import Move


def price(clan: Clan, card: Card) -> int:
    if "discount" not in clan.powers:
        return card.cost
    return max(0, card.cost - sum(charm.amount for charm in clan.powers["discount"]))


def in_the_way(clan: Clan, card: Card) -> list[str]:
    """The upgrades of which one must go to make room; none while a slot is empty."""
    return replaceable(clan, card) if len(clan.slots.get(card.slot, ())) >= SLOTS[card.slot] else []


def replaceable(clan: Clan, card: Card) -> list[str]:
    """The upgrades of the same sort. Any may be discarded for this card, even beside an empty slot."""
    return list(dict.fromkeys(clan.slots.get(card.slot, ())))


def upgrade_moves(clan: Clan, card: Card) -> list[Move]:
    """The old card goes unnamed when there is room, or only one that could go."""
    if price(clan, card) > clan.rage:
        return []
    plain = Move("upgrade", (card.id,))
    if card.slot not in clan.slots:
        return [plain]
    swaps = [Move("upgrade", (card.id, old)) for old in replaceable(clan, card)]
    if not in_the_way(clan, card):
        return [plain, *swaps]
    return swaps if len(swaps) > 1 else [plain]


def object_to_upgrade(state: State, seat: int, move: Move) -> Refusal | None:
    word, old = move.args[0], move.args[1] if len(move.args) > 1 else ""
    clan, card, rule = state.clans[seat], state.parts.cards[word], "blood_rage.upgrade.play"
    if refusal := not_held(state, seat, word, rule):
        return refusal
    if card.kind != "upgrade":
        return Refusal(rule, f"{card} is a {card.kind} card, not an upgrade.")
    if price(clan, card) > clan.rage:
        return Refusal(rule, f"{card} costs {price(clan, card)} rage; you have {clan.rage}.")
    if old and old not in replaceable(clan, card):
        message = f"{card} can only replace one of your {card.slot} upgrades, not {state.parts.cards[old]}."
        return Refusal("blood_rage.upgrade.slots", message)
    if not old and len(olds := in_the_way(clan, card)) > 1:
        ways = listed([f"'upgrade {word} {other}'" for other in olds], "or")
        return Refusal("blood_rage.upgrade.slots", f"Your {card.slot} slots are full. Say which card goes: {ways}.")
    return None


def upgrade(state: State, seat: int, move: Move, log: Log) -> None:
    clan, card = state.clans[seat], state.parts.cards[move.args[0]]
    cost = price(clan, card)
    clan.rage -= cost
    clan.hand = without(clan.hand, card.id)
    memory.show(state, seat, card.id)
    log.append(Event("blood_rage.upgrade.play", "{who} plays {card}, for {cost} rage.", seat, card=card, cost=cost))
    if cost < card.cost:
        charm, text = clan.powers["discount"][0], "{effect} saves {who} {saved} rage."
        log.append(Event(charm.rule, text, seat, effect=charm, saved=card.cost - cost))
    if olds := move.args[1:] or in_the_way(clan, card):
        _discard(state, seat, state.parts.cards[olds[0]], log)
    clan.set_upgrades(joined(clan.upgrades, card.id), state.parts)
    if card.figure:
        state.ask("land", seat, figure=card.figure, card=card.id)


def _discard(state: State, seat: int, old: Card, log: Log) -> None:
    clan = state.clans[seat]
    clan.upgrades = without(clan.upgrades, old.id)
    state.discards = joined(state.discards, old.id)
    log.append(Event("blood_rage.upgrade.slots", "{who} discards {card} to make room.", seat, card=old))
    if old.slot == "monster":
        for place in [place for place, figures in clan.figures.items() if old.id in figures]:
            lift(state, seat, old.id, place)
        clan.valhalla = tuple(figure for figure in clan.valhalla if figure != old.id)
        log.append(Event("blood_rage.upgrade.monster", "{who}'s {figure} leaves the game.", seat, figure=old.id))
