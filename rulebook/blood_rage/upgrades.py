"""The upgrade action."""

from __future__ import annotations

from rulebook.blood_rage import memory
from rulebook.blood_rage.cards import SLOTS, Card
from rulebook.blood_rage.events import Event, Log
from rulebook.blood_rage.figures import lift
from rulebook.blood_rage.state import Clan, State, joined, without
from rulebook.blood_rage.steps import move_of, not_held
from rulebook.core.errors import Refusal
from rulebook.core.events import listed
from rulebook.core.moves import Move


def price(clan: Clan, card: Card) -> int:
    if "discount" not in clan.powers:
        return card.cost
    return max(0, card.cost - sum(charm.amount for charm in clan.powers["discount"]))


def in_the_way(state: State, clan: Clan, card: Card) -> list[str]:
    """The upgrades of which one must go to make room; none while a slot is empty."""
    same = [old for old in clan.upgrades if state.parts.cards[old].slot == card.slot]
    return list(dict.fromkeys(same)) if len(same) >= SLOTS[card.slot] else []


def replaceable(state: State, clan: Clan, card: Card) -> list[str]:
    """The upgrades of the same sort. Any may be discarded for this card, even beside an empty slot."""
    return list(dict.fromkeys(old for old in clan.upgrades if state.parts.cards[old].slot == card.slot))


def upgrade_moves(state: State, clan: Clan, card: Card) -> list[Move]:
    if price(clan, card) > clan.rage:
        return []
    forced = in_the_way(state, clan, card)
    if len(forced) == 1:
        return [move_of("upgrade", card.id)]
    swaps = [move_of("upgrade", card.id, old) for old in replaceable(state, clan, card)]
    return swaps if forced else [move_of("upgrade", card.id), *swaps]


def object_to_upgrade(state: State, seat: int, word: str, old: str = "") -> Refusal | None:
    clan, card, rule = state.clans[seat], state.parts.cards[word], "blood_rage.upgrade.play"
    if refusal := not_held(state, seat, word, rule):
        return refusal
    if card.kind != "upgrade":
        return Refusal(rule, f"{card} is a {card.kind} card, not an upgrade.")
    if price(clan, card) > clan.rage:
        return Refusal(rule, f"{card} costs {price(clan, card)} rage; you have {clan.rage}.")
    if old and old not in replaceable(state, clan, card):
        message = f"{card} can only replace one of your {card.slot} upgrades, not {state.parts.cards[old]}."
        return Refusal("blood_rage.upgrade.slots", message)
    if not old and len(olds := in_the_way(state, clan, card)) > 1:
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
    if olds := move.args[1:] or in_the_way(state, clan, card):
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
