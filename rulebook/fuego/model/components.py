"""Fuego's component values, checked."""

from __future__ import annotations

import re
from dataclasses import dataclass, fields

from rulebook.core.events import counted
from rulebook.core.values import Value
from rulebook.fuego.model.cards import DECK, FLAME, HIGHEST_BOOST, SUITS, WILDFIRE

CALIENTE_MODES = ("none", "random", "each-round")


@dataclass(frozen=True, slots=True, eq=False)
class Caliente:
    """The rules that a Caliente card can change. The defaults are the plain game."""

    id: str = ""
    name: str = ""
    low_wins: bool = False
    early_ties: bool = False
    matches: bool = True
    follow_suit: bool = True
    extra_flames: int = 0
    wildfire_flames: int = 1
    match_flames: int = 0

    @property
    def text(self) -> str:
        changes = {
            "The lowest card of the lead suit wins.": self.low_wins,
            "A tie goes to the earlier card.": self.early_ties,
            "Cards never strike a match.": not self.matches,
            "Nobody has to follow suit.": not self.follow_suit,
            f"Every trick pays {counted(self.extra_flames, 'more flame')}.": self.extra_flames,
            f"Each face-up Wildfire adds {counted(self.wildfire_flames, 'flame')}.": self.wildfire_flames != 1,
            f"Each match adds {counted(self.match_flames, 'flame')} to the trick.": self.match_flames,
        }
        return " ".join(text for text, applies in changes.items() if applies) or "No rule changes."


PLAIN = Caliente()


@dataclass(frozen=True, eq=False)
class Parts:
    flames: dict[str, int]
    suit_names: dict[str, str]
    card_names: dict[str, str]
    halves: dict[str, tuple[str, ...]]
    """What each kind of strike token offers."""
    tokens: tuple[str, ...]
    """One entry a copy."""
    caliente: dict[str, Caliente]

    def half_name(self, half: str) -> str:
        return "+1 flame" if half == FLAME else self.suit_names.get(half, half)

    def token_name(self, token: str) -> str:
        return " or ".join(map(self.half_name, self.halves[token]))


def build_parts(sections: Value) -> Parts:
    printed_as = {card: card if card[0] == WILDFIRE else card[1] for card in DECK}
    flames = sections["flames"].table(*printed_as.values())
    fourth = sections["suits"].table("fourth")["fourth"].text(20)
    suits = {"Y": "yellow", "B": "blue", "G": "green", "R": fourth or "red", WILDFIRE: "Wildfire"}
    halves: dict[str, tuple[str, ...]] = {}
    tokens: list[str] = []
    for name, entry in _named(sections["strike_tokens"]).items():
        token = entry.table("number", "suit", "flame", "copies")
        number, suit = (
            token.get("number", 0).integer(0, HIGHEST_BOOST),
            token.get("suit", "").choice(("", *SUITS)),
        )
        flame = token.get("flame", False).flag()
        halves[name] = tuple(filter(None, (f"+{number}" if number else "", suit, FLAME if flame else "")))
        if not halves[name]:
            entry.fail("a strike token needs a number, a suit or a flame.")
        tokens += [name] * token.get("copies", 1).integer(0, 20)
    if len(tokens) < 4:
        sections["strike_tokens"].fail("set-up needs at least 4 strike tokens.")
    caliente = {name: _read_caliente(name, entry) for name, entry in _named(sections["caliente"]).items()}
    in_box = {name: card for name, card in caliente.items() if card is not None}
    if len(in_box) < 3:
        sections["caliente"].fail("a game of three rounds needs at least 3 Caliente cards.")
    return Parts(
        flames={card: flames[key].integer(0, 9) for card, key in printed_as.items()},
        suit_names=suits,
        card_names={card: f"{suits[card[0]]} {card[1]}" for card in DECK},
        halves=halves,
        tokens=tuple(sorted(tokens)),
        caliente=in_box,
    )


def _named(section: Value) -> dict[str, Value]:
    """The entries of a section, whose names must work as words of a move."""
    for name, entry in section.entries().items():
        if not re.fullmatch(r"[\w+-]{1,30}", name) or name.casefold() in CALIENTE_MODES:
            entry.fail("choose another name, of letters, digits, + and - only.")
    return section.entries()


def _read_caliente(name: str, entry: Value) -> Caliente | None:
    card = entry.table(*(key.name for key in fields(Caliente)[1:]), "copies")
    read = Caliente(
        id=name,
        name=card.get("name", name).text(40),
        low_wins=card.get("low_wins", False).flag(),
        early_ties=card.get("early_ties", False).flag(),
        matches=card.get("matches", True).flag(),
        follow_suit=card.get("follow_suit", True).flag(),
        extra_flames=card.get("extra_flames", 0).integer(0, 9),
        wildfire_flames=card.get("wildfire_flames", 1).integer(0, 9),
        match_flames=card.get("match_flames", 0).integer(0, 9),
    )
    return read if card.get("copies", 1).integer(0, 1) else None
