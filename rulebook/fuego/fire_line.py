"""The four cards of a trick: matches, the winner and the flames won. Needs no game in progress."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rulebook.fuego.cards import FLAME, WILDFIRE, Play
from rulebook.fuego.components import Caliente, Parts
from rulebook.fuego.events import SEATS, Event


class Haul(NamedTuple):
    """The flames that a trick pays, term by term."""

    card: int
    wildfires: int
    tokens: int
    caliente: int


_haul = cache(Haul)


def lay(trick: Sequence[Play], face_up: list[int], slot: int, rules: Caliente) -> int | None:
    """Put `trick[slot]` in the line. Returns the slot that it strikes a match with, if any."""
    if face_up and rules.matches and trick[face_up[-1]].value == trick[slot].value:
        return face_up.pop()
    face_up.append(slot)
    return None


def face_up_slots(trick: Sequence[Play], rules: Caliente) -> list[int]:
    face_up: list[int] = []
    for slot in range(len(trick)):
        lay(trick, face_up, slot, rules)
    return face_up


def winning_slot(trick: Sequence[Play], face_up: Sequence[int], rules: Caliente) -> int | None:
    """The highest face-up card of the lead suit; of equals, the later."""
    if not face_up:
        return None
    best = face_up[0]
    for slot in face_up:
        if slot != best and trick[slot].suit == trick[best].suit:
            margin = trick[slot].value - trick[best].value
            if (-margin if rules.low_wins else margin) > 0 or (margin == 0 and not rules.early_ties):
                best = slot
    return best


def haul(trick: Sequence[Play], face_up: Sequence[int], best: int, rules: Caliente, parts: Parts) -> Haul:
    wildfires = tokens = 0
    for slot in face_up:
        if trick[slot].adds_flames:
            wildfires += trick[slot].card[0] == WILDFIRE
            tokens += trick[slot].half == FLAME
    matches = (len(trick) - len(face_up)) // 2
    caliente = rules.extra_flames + matches * rules.match_flames
    return _haul(parts.flames[trick[best].card], wildfires * rules.wildfire_flames, tokens, caliente)


def judge(
    trick: Sequence[Play], face_up: Sequence[int], order: Sequence[int], rules: Caliente, parts: Parts
) -> tuple[int | None, int, list[Event]]:
    """The winning slot of a full trick, the flames that it pays, and why."""
    best = winning_slot(trick, face_up, rules)
    if best is None:
        return None, 0, [Event("fuego.win.nobody", "All four cards are face down, so nobody wins the trick.")]
    play, tied, lost_bonus = trick[best], False, False
    for slot in face_up:
        if trick[slot].value == play.value and slot != best and trick[slot].suit == play.suit:
            tied = True
    if len(face_up) < len(trick):
        for slot, other in enumerate(trick):
            if other.adds_flames and slot not in face_up:
                lost_bonus = True
    flames = haul(trick, face_up, best, rules, parts)
    suit = parts.suit_names[play.suit or WILDFIRE]
    told = _tell_win(order[best], suit, play.value, tied, rules)
    return best, sum(flames), [*told, *_tell_haul(flames, lost_bonus, rules)]


@lru_cache(maxsize=4096)
def _tell_win(winner: int, suit: str, value: int, tied: bool, rules: Caliente) -> tuple[Event, ...]:
    rule, rank = ("fuego.caliente.cards", "lowest") if rules.low_wins else ("fuego.win.highest", "highest")
    words = "{who} wins the trick with {suit} {value}, the {rank} face-up {suit} card."
    win = Event(rule, words, winner, suit=suit, value=value, rank=rank)
    if not tied:
        return (win,)
    rule, which = ("fuego.caliente.cards", "earlier") if rules.early_ties else ("fuego.win.tie", "later")
    return win, Event(rule, "It is tied with another card, and the {which} one wins.", which=which)


@lru_cache(maxsize=1024)
def _tell_haul(flames: Haul, lost_bonus: bool, rules: Caliente) -> tuple[Event, ...]:
    events = [Event("fuego.flames.card", "The winning card shows {n:flame}.", n=flames.card)]
    if flames.wildfires:
        events.append(Event("fuego.flames.wildfire", "Face-up Wildfire adds {n:flame}.", n=flames.wildfires))
    if flames.tokens:
        events.append(Event("fuego.flames.token", "Flame tokens add {n:flame}.", n=flames.tokens))
    if flames.caliente:
        events.append(Event("fuego.caliente.cards", "{name} adds {n:flame}.", name=rules.name, n=flames.caliente))
    if lost_bonus:
        events.append(Event("fuego.flames.face-down", "Face-down cards, and tokens on them, add no flame."))
    return tuple(events)


def tell_play(play: Play, seat: int, lead: str | None, is_first: bool, parts: Parts) -> list[Event]:
    """What playing this card means, given the lead suit before it."""
    if lead is None:
        role = "lead" if is_first else "new-lead"
    elif play.suit == lead:
        role = "follow"
    else:
        role = "off-suit"
    try:
        return [*parts.told[role][play.notation][seat]]
    except KeyError:
        told = parts.told.setdefault(role, {})[play.notation] = [
            (_tell_card(play.card, play.suit, who, role, parts),)
            + ((_tell_half(play.half, play.value, who, parts),) if play.half else ())
            for who in range(len(SEATS))
        ]
        return [*told[seat]]


@lru_cache(maxsize=8192)
def _tell_card(card: str, suit: str | None, seat: int, role: str, parts: Parts) -> Event:
    """Events never change, so games share them."""
    wild = card[0] == WILDFIRE
    words = {
        "lead": "{who} leads {card}: the lead suit is {suit}.",
        "new-lead": "{who} plays {card} as the new lead: the suit is now {suit}.",
        "follow": "{who} plays {card} as {suit}." if wild else "{who} follows with {card}.",
        "off-suit": "{who} plays {card}, which does not count as the lead suit and cannot win.",
    }[role]
    topic = "match" if role == "new-lead" else "wildfire" if wild else "trick"
    name, suit_name = parts.card_names[card], parts.suit_names[suit or WILDFIRE]
    return Event(f"fuego.{topic}.{role}", words, seat, card=name, suit=suit_name)


@lru_cache(maxsize=1024)
def _tell_half(half: str, value: int, seat: int, parts: Parts) -> Event:
    if half == FLAME:
        return Event("fuego.token.flame", "{who}'s strike token puts a flame on it.", seat)
    if half.startswith("+"):
        return Event("fuego.token.number", "{who}'s strike token makes it {n}.", seat, n=value)
    return Event("fuego.token.suit", "{who}'s strike token makes it {suit}.", seat, suit=parts.suit_names[half])


@cache
def tell_match(seat: int, value: int, earlier: int, slot: int) -> Event:
    words = "{who} strikes a match: cards {first} and {second} are both {n}, and turn face down."
    return Event("fuego.match.strike", words, seat, first=earlier + 1, second=slot + 1, n=value)
