"""Set up one trick, and see who wins it and why."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook import RulebookError
from rulebook.core.components import Box
from rulebook.core.errors import BrokenRule, ImpossiblePosition
from rulebook.core.events import counted, listed
from rulebook.core.game import View
from rulebook.fuego import resolve_trick
from rulebook.fuego.model.cards import DECK, FLAME, PLAYS, SUITS, WILDFIRE, Play
from rulebook.fuego.model.components import PLAIN, Parts
from rulebook.fuego.model.events import SEATS
from rulebook.fuego.model.state import TRICK_SIZE, State
from rulebook_widgets.fuego.board import pieces
from rulebook_widgets.kit import Referee, Values, Verdict
from rulebook_widgets.ui import forms
from rulebook_widgets.ui.markup import at, svg, tag

EXAMPLE = ("Y5", "Y3", "W3/Y", "B7/Y")
ORDINALS = ("1st", "2nd", "3rd", "4th")


def as_values(play: Play) -> Values:
    return {"card": play.card, "suit": play.suit or "" if play.card[0] == WILDFIRE else "", "half": play.half}


def as_notation(entry: Values) -> str:
    wild = entry["card"][0] == WILDFIRE
    if wild and entry["half"] in SUITS:
        raise RulebookError("A Wildfire names its suit without a token. Choose another strike token, or none.")
    return "/".join(filter(None, (entry["card"], entry["suit"] if wild else "", entry["half"])))


def play_fields(parts: Parts, path: forms.Path, entry: Values, label: str, group: str) -> list[forms.Field]:
    """The card, a Wildfire's suit, and the token on it."""
    cards = forms.choice((*path, "card"), label, {card: parts.card_names[card] for card in DECK}, group)
    if entry["card"] is None:
        return [cards]
    wild = entry["card"][0] == WILDFIRE
    suits = {suit: parts.suit_names[suit] for suit in SUITS}
    numbers = sorted({"+1", "+2", "+3", *(h for halves in parts.halves.values() for h in halves if h[0] == "+")})
    token_suits = [suit for suit in SUITS if not wild or suit == entry["half"]]
    halves = {"": "none"} | {half: parts.half_name(half) for half in (*numbers, *token_suits, FLAME)}
    return [
        cards,
        *([forms.choice((*path, "suit"), "Played as", {"": "no suit", **suits}, group)] if wild else []),
        forms.choice((*path, "half"), "Strike token", halves, group),
    ]


def start(box: Box[Parts], view: View[State] | None) -> Values:
    plays = [] if view is None else view.state.trick or [play for _, play in view.state.last_trick]
    cards = [as_values(play) for play in plays or [PLAYS[card] for card in EXAMPLE]]
    unplayed = [{"card": None, "suit": "", "half": ""} for _ in range(TRICK_SIZE - len(cards))]
    caliente = "" if view is None else view.state.caliente.id
    return {"cards": [*cards, *unplayed], "caliente": caliente}


def fields(box: Box[Parts], values: Values) -> Sequence[forms.Field]:
    cards = [
        field
        for slot, entry in enumerate(values["cards"])
        for field in play_fields(box.parts, ("cards", slot), entry, "Card", f"{ORDINALS[slot]} card")
    ]
    caliente = {"": "none"} | {name: card.name for name, card in box.parts.caliente.items()}
    return [*cards, forms.choice(("caliente",), "Caliente card", caliente)]


def judge(box: Box[Parts], values: Values) -> Verdict:
    if missing := [ORDINALS[slot] for slot, entry in enumerate(values["cards"]) if entry["card"] is None]:
        return Verdict(f"No winner yet. Choose the {listed(missing)} card.", (), waiting=True)
    notations = [as_notation(entry) for entry in values["cards"]]
    try:
        trick = resolve_trick(notations, components=box, caliente=values["caliente"])
    except BrokenRule as error:
        if error.rule != "fuego.wildfire.lead":
            raise
        raise ImpossiblePosition(error.rule, "A Wildfire that leads must name a suit. Choose one.") from None
    rules = box.parts.caliente.get(values["caliente"], PLAIN)
    line = pieces.fire_line([PLAYS[notation] for notation in notations], SEATS, rules, box.parts)
    width, height = pieces.LINE_WIDTH + 16, pieces.LINE_HEIGHT + 16
    felt = tag("rect", width=width, height=height, rx=12, fill=pieces.FELT)
    picture = svg(width, height, "The trick", felt, tag("g", line, transform=at(8, 10)))
    if trick.winner is None:
        return Verdict("Nobody wins this trick.", trick.events, picture)
    short = ", or as many as its victim has" * (trick.flames > 1)
    headline = f"The {ORDINALS[trick.winner]} card wins, and steals {counted(trick.flames, 'flame')}{short}."
    return Verdict(headline, trick.events, picture)


REFEREE = Referee("Set up a trick", start, fields, judge)
