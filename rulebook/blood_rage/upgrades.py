"""The upgrade action."""

from __future__ import annotations

from functools import lru_cache

from rulebook.blood_rage import memory
from rulebook.blood_rage.cards import SLOTS, Card
from rulebook.blood_rage.events import Event, Log
from rulebook.blood_rage.figures import lift
from rulebook.blood_rage.state import Clan, State, joined, without
from rulebook.blood_rage.steps import not_held
from rulebook.core.errors import Refusal
from rulebook.core.events import listed
from rulebook.core.legacy import move_of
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


def upgrade_moves(clan: Clan, card: Card) -> tuple[Move, ...]:
    if price(clan, card) > clan.rage:
        return ()
    return _ways_to_fit(card.id, card.slot, clan.slots.get(card.slot, ()))


@lru_cache(maxsize=8192)
def _ways_to_fit(card: str, slot: str, held: tuple[str, ...]) -> tuple[Move, ...]:
    plain = move_of("upgrade", card)
    swaps = tuple(move_of("upgrade", card, old) for old in dict.fromkeys(held))
    if len(held) < SLOTS[slot]:
        return (plain, *swaps)
    return swaps if len(swaps) > 1 else (plain,)


def object_to_upgrade(state: State, seat: int, word: str, old: str = "") -> Refusal | None:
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
