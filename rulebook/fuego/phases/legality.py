"""Which cards may be played, and how."""

from __future__ import annotations

from functools import cache

from rulebook.core.errors import Refusal
from rulebook.core.events import listed
from rulebook.core.moves import Move
from rulebook.fuego.model.cards import PLAYS, PLAYS_OF, SUITS, WILDFIRE, Play
from rulebook.fuego.model.events import SEATS
from rulebook.fuego.model.state import State

REASONS = {
    "fuego.token.use": "{who} has no strike token that gives {half}.",
    "fuego.token.real-change": "That card is {half} already, so the token would change nothing.",
    "fuego.wildfire.lead": "A Wildfire that leads must be named as one of the four suits.",
    "fuego.wildfire.off-suit": "A Wildfire that follows is either the lead suit, {lead}, or no suit at all.",
    "fuego.trick.no-dodging": "{who} holds {held}, so the card played must count as {lead}.",
    "fuego.trick.follow": "The lead suit is {lead} and {who} holds {held}, so {who} must follow suit.",
}


def broken_rule(play: Play, lead: str | None, must_follow: bool, halves: tuple[str, ...]) -> str | None:
    """The rule that this way of playing a held card breaks, if any."""
    if play.half and play.half not in halves:
        return "fuego.token.use"
    if play.half == play.card[0]:
        return "fuego.token.real-change"
    if lead is None:
        return None if play.suit else "fuego.wildfire.lead"
    if play.suit == lead:
        return None
    if must_follow:
        return "fuego.trick.no-dodging" if play.is_wild or play.half in SUITS else "fuego.trick.follow"
    return "fuego.wildfire.off-suit" if play.is_wild and play.suit else None


def _limits(state: State, seat: int, cards: list[str]) -> tuple[str | None, bool, tuple[str, ...]]:
    """The lead suit, whether it must be followed, and the token halves on offer."""
    lead, token = state.lead_suit, state.tokens[seat]
    must_follow = lead is not None and lead in "".join(cards) and state.caliente.follow_suit
    return lead, must_follow, state.parts.halves[token[0]] if token else ()


@cache
def _legal_ways(lead: str | None, must_follow: bool, halves: tuple[str, ...]) -> dict[str, list[Move]]:
    """The legal moves with each card, given all that limits a play. Keeping them saves a tenth of advice time."""
    return {
        card: [play.move for play in plays if not broken_rule(play, lead, must_follow, halves)]
        for card, plays in PLAYS_OF.items()
    }


def card_moves(state: State, seat: int) -> list[Move]:
    cards = state.playable(seat)
    ways = _legal_ways(*_limits(state, seat, cards))
    return [move for card in cards for move in ways[card]]


def card_objection(state: State, seat: int, move: Move) -> Refusal | None:
    play, parts, cards = PLAYS[move.args[0]], state.parts, state.playable(seat)
    if play.card not in cards:
        rule = "fuego.torch.play" if state.torches[seat] else "fuego.trick.turn"
        where = "in hand or face up in the torch" if state.torches[seat] else "in hand"
        return Refusal(rule, f"It is {SEATS[seat]}'s turn, with no {parts.card_names[play.card]} {where}.")
    lead, must_follow, halves = _limits(state, seat, cards)
    if not (broken := broken_rule(play, lead, must_follow, halves)):
        return None
    held = [card for card in cards if card[0] == lead]
    message = REASONS[broken].format(
        who=SEATS[seat],
        half=parts.half_name(play.half),
        lead=parts.suit_names[lead or WILDFIRE],
        held=listed([parts.card_names[card] for card in held]),
    )
    if broken == "fuego.trick.follow" and not set(held) & set(state.hands[seat]):
        return Refusal("fuego.torch.play", f"{message} Face-up torch cards count as part of the hand.")
    return Refusal(broken, message)
