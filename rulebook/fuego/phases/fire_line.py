"""The four cards of a trick: matches, the winner and the flames won. Needs no game in progress."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.events import Log
from rulebook.fuego.model.cards import FLAME, WILDFIRE, Play
from rulebook.fuego.model.components import Caliente, Parts
from rulebook.fuego.model.events import Event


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


def haul(
    trick: Sequence[Play], face_up: Sequence[int], best: int, rules: Caliente, parts: Parts
) -> tuple[int, int, int, int]:
    """The flames that a trick pays: for the winning card, for Wildfires, for tokens and by the Caliente card."""
    wildfires = tokens = 0
    for slot in face_up:
        wildfires += trick[slot].is_wild
        tokens += trick[slot].half == FLAME
    matches = (len(trick) - len(face_up)) // 2
    caliente = rules.extra_flames + matches * rules.match_flames
    return parts.flames[trick[best].card], wildfires * rules.wildfire_flames, tokens, caliente


def judge(
    trick: Sequence[Play], face_up: Sequence[int], order: Sequence[int], rules: Caliente, parts: Parts, log: Log
) -> tuple[int | None, int]:
    """The winning slot of a full trick, and the flames that it pays. The log gets the reasons."""
    best = winning_slot(trick, face_up, rules)
    if best is None:
        log.append(Event("fuego.win.nobody", "All four cards are face down, so nobody wins the trick."))
        return None, 0
    play = trick[best]
    card, wildfires, tokens, caliente = haul(trick, face_up, best, rules, parts)
    rule, rank = ("fuego.caliente.cards", "lowest") if rules.low_wins else ("fuego.win.highest", "highest")
    words, suit = "{who} wins the trick with {suit} {value}, the {rank} face-up {suit} card.", play.suit or WILDFIRE
    log.append(Event(rule, words, order[best], suit=parts.suit_names[suit], value=play.value, rank=rank))
    if any(slot != best and trick[slot].value == play.value and trick[slot].suit == play.suit for slot in face_up):
        rule, which = ("fuego.caliente.cards", "earlier") if rules.early_ties else ("fuego.win.tie", "later")
        log.append(Event(rule, "It is tied with another card, and the {which} one wins.", which=which))
    log.append(Event("fuego.flames.card", "The winning card shows {n:flame}.", n=card))
    if wildfires:
        log.append(Event("fuego.flames.wildfire", "Face-up Wildfire adds {n:flame}.", n=wildfires))
    if tokens:
        log.append(Event("fuego.flames.token", "Flame tokens add {n:flame}.", n=tokens))
    if caliente:
        log.append(Event("fuego.caliente.cards", "{name} adds {n:flame}.", name=rules.name, n=caliente))
    face_down = [other for slot, other in enumerate(trick) if slot not in face_up]
    if face_down and any(other.is_wild or other.half == FLAME for other in face_down):
        log.append(Event("fuego.flames.face-down", "Face-down cards, and tokens on them, add no flame."))
    return best, card + wildfires + tokens + caliente


def tell_play(play: Play, seat: int, lead: str | None, slot: int, parts: Parts, log: Log) -> None:
    """What playing this card means, given the lead suit before it."""
    if lead is None and slot:
        rule, words = "fuego.match.new-lead", "{who} plays {card} as the new lead: the suit is now {suit}."
    elif lead is None:
        rule = "fuego.wildfire.lead" if play.is_wild else "fuego.trick.lead"
        words = "{who} leads {card}: the lead suit is {suit}."
    elif play.suit != lead:
        rule = "fuego.wildfire.off-suit" if play.is_wild else "fuego.trick.off-suit"
        words = "{who} plays {card}, which does not count as the lead suit and cannot win."
    elif play.is_wild:
        rule, words = "fuego.wildfire.follow", "{who} plays {card} as {suit}."
    else:
        rule, words = "fuego.trick.follow", "{who} follows with {card}."
    suit = parts.suit_names[play.suit or WILDFIRE]
    log.append(Event(rule, words, seat, card=parts.card_names[play.card], suit=suit))
    if play.half == FLAME:
        log.append(Event("fuego.token.flame", "{who}'s strike token puts a flame on it.", seat))
    elif play.half == play.suit:
        log.append(Event("fuego.token.suit", "{who}'s strike token makes it {suit}.", seat, suit=suit))
    elif play.half:
        log.append(Event("fuego.token.number", "{who}'s strike token makes it {n}.", seat, n=play.value))


def tell_match(seat: int, value: int, earlier: int, slot: int) -> Event:
    words = "{who} strikes a match: cards {first} and {second} are both {n}, and turn face down."
    return Event("fuego.match.strike", words, seat, first=earlier + 1, second=slot + 1, n=value)
