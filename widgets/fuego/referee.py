"""Set up one trick, and see who wins it and why."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.components import Box
from rulebook.core.events import counted
from rulebook.core.positions import View
from rulebook.fuego import resolve_trick
from rulebook.fuego.cards import DECK, FLAME, PLAYS, SUITS, WILDFIRE, Play
from rulebook.fuego.components import PLAIN, Parts
from rulebook.fuego.events import SEATS
from rulebook.fuego.state import TRICK_SIZE, State
from rulebook_widgets.fuego import pieces
from rulebook_widgets.kit import Referee, Values, Verdict
from rulebook_widgets.ui import forms
from rulebook_widgets.ui.markup import at, svg, tag

EXAMPLE = ("Y5", "Y3", "W3/Y", "B7/Y", "G1", "G2", "G4", "G6")
ORDINALS = ("1st", "2nd", "3rd", "4th")


def as_values(play: Play) -> Values:
    return {"card": play.card, "suit": play.suit or "" if play.card[0] == WILDFIRE else "", "half": play.half}


def as_notation(entry: Values) -> str:
    wild = entry["card"][0] == WILDFIRE
    half = "" if wild and entry["half"] in SUITS else entry["half"]
    return "/".join(filter(None, (entry["card"], entry["suit"] if wild else "", half)))


def play_fields(parts: Parts, path: forms.Path, entry: Values, label: str, group: str) -> list[forms.Field]:
    """The card, a Wildfire's suit, and the token on it."""
    wild = entry["card"][0] == WILDFIRE
    suits = {suit: parts.suit_names[suit] for suit in SUITS}
    numbers = sorted({"+1", "+2", "+3", *(h for halves in parts.halves.values() for h in halves if h[0] == "+")})
    halves = {"": "none"} | {half: parts.half_name(half) for half in (*numbers, *([] if wild else SUITS), FLAME)}
    return [
        forms.choice((*path, "card"), label, {card: parts.card_names[card] for card in DECK}, group),
        *([forms.choice((*path, "suit"), "Played as", {"": "no suit", **suits}, group)] if wild else []),
        forms.choice((*path, "half"), "Strike token", halves, group),
    ]


def start(box: Box[Parts], view: View[State] | None) -> Values:
    plays = [] if view is None else view.state.trick or [play for _, play in view.state.last_trick]
    own = [] if view is None or view.seat is None or not plays else view.state.hands[view.seat]
    spare = [PLAYS[f"{card}/Y" if card[0] == WILDFIRE and "/" not in card else card] for card in (*own[:1], *EXAMPLE)]
    for play in spare:
        if play.card not in (other.card for other in plays):
            plays = [*plays, play]
    caliente = "" if view is None else view.state.caliente.id
    return {"cards": [as_values(play) for play in plays[:TRICK_SIZE]], "caliente": caliente}


def fields(box: Box[Parts], values: Values) -> Sequence[forms.Field]:
    cards = [
        field
        for slot, entry in enumerate(values["cards"])
        for field in play_fields(box.parts, ("cards", slot), entry, "Card", f"{ORDINALS[slot]} card")
    ]
    caliente = {"": "none"} | {name: card.name for name, card in box.parts.caliente.items()}
    return [*cards, forms.choice(("caliente",), "Caliente card", caliente)]


def judge(box: Box[Parts], values: Values) -> Verdict:
    notations = [as_notation(entry) for entry in values["cards"]]
    trick = resolve_trick(notations, components=box, caliente=values["caliente"])
    rules = box.parts.caliente.get(values["caliente"], PLAIN)
    line = pieces.fire_line([PLAYS[notation] for notation in notations], SEATS, rules, box.parts)
    felt = tag("rect", width=420, height=200, rx=12, fill=pieces.FELT)
    picture = svg(420, 200, "The trick", felt, tag("g", line, transform=at(26, 20)))
    if trick.winner is None:
        return Verdict("Nobody wins this trick.", trick.events, picture)
    headline = f"The {ORDINALS[trick.winner]} card wins, and steals {counted(trick.flames, 'flame')}."
    return Verdict(headline, trick.events, picture)


REFEREE = Referee("Set up a trick", start, fields, judge)
