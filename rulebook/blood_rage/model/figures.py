"""Figures on the map: where they stand, how strong they are, and how they die."""

from __future__ import annotations

from typing import NamedTuple

from rulebook.blood_rage.model.cards import YGGDRASIL, Card
from rulebook.blood_rage.model.events import Event, figure_name
from rulebook.blood_rage.model.state import State, joined, without
from rulebook.core.errors import Refusal
from rulebook.core.events import Log, counted


class Term(NamedTuple):
    """One part of a clan's strength. `card` is the card that gives it its value, if any."""

    label: str
    strength: int
    card: Card | None = None

    def __str__(self) -> str:
        return f"{self.label} {self.strength}"


def put(state: State, seat: int, figure: str, place: str) -> None:
    figures = state.clans[seat].figures
    figures[place] = joined(figures[place], figure) if place in figures else (figure,)


def lift(state: State, seat: int, figure: str, place: str) -> None:
    figures = state.clans[seat].figures
    if rest := without(figures[place], figure):
        figures[place] = rest
    else:
        del figures[place]


def shift(state: State, seat: int, figure: str, origin: str, to: str) -> None:
    lift(state, seat, figure, origin)
    put(state, seat, figure, to)


def room(state: State, province: str) -> int:
    """Empty villages."""
    free = state.parts.villages[province]
    for clan in state.clans:
        if province in clan.figures:
            free -= len(clan.figures[province])
    return free


def open_provinces(state: State) -> tuple[str, ...]:
    """Those that a land figure can enter. Yggdrasil is always the last."""
    free = state.parts.villages.copy()
    for province in state.destroyed:
        del free[province]
    for clan in state.clans:
        for place, figures in clan.figures.items():
            if place in free:
                free[place] -= len(figures)
                if free[place] <= 0:
                    del free[place]
    return tuple(free)


def closed(state: State, province: str) -> Refusal | None:
    """Why a land figure cannot enter."""
    if province in state.parts.fjords:
        return Refusal("blood_rage.invade.fjord", f"{province} is a fjord, and only ships enter fjords.")
    if province in state.destroyed:
        return ruined(province)
    if room(state, province) <= 0:
        villages = counted(state.parts.villages[province], "village")
        return Refusal("blood_rage.invade.villages", f"{province} is full: it has {villages}, none empty.")
    return None


def ruined(province: str) -> Refusal:
    return Refusal("blood_rage.setup.ruins", f"{province} has been destroyed, and is out of the game.")


def absent(state: State, seat: int, figure: str, place: str, rule: str) -> Refusal | None:
    if figure in state.clans[seat].figures.get(place, ()):
        return None
    return Refusal(rule, f"You have no {figure_name(figure)} in {place}.")


def present(state: State, seat: int, province: str) -> list[tuple[str, str]]:
    """A clan's figures in a province and its fjord, each with its place."""
    figures, found = state.clans[seat].figures, []
    for place in state.parts.reach[province]:
        for figure in figures.get(place, ()):
            found.append((figure, place))
    return found


def reserve(state: State, seat: int) -> list[str]:
    """The figures that are neither on the board nor in Valhalla."""
    clan = state.clans[seat]
    owned = [*state.parts.troops, *clan.slots.get("monster", ())]
    for figure in sum(clan.figures.values(), clan.valhalla):
        owned.remove(figure)
    return owned


def strength_of(state: State, seat: int, figure: str) -> int:
    """The strength of one figure by itself, with its upgrade."""
    powers = state.clans[seat].powers
    return powers[figure][0].strength if figure in powers else state.parts.strength[figure]


def strength_there(state: State, seat: int, figure: str, province: str) -> int:
    if province == YGGDRASIL and figure in state.parts.tree_dwellers:
        return state.parts.cards[figure].amount
    return strength_of(state, seat, figure)


def figure_terms(state: State, seat: int, province: str) -> list[Term]:
    clan = state.clans[seat]
    figures = [figure for figure, _ in present(state, seat, province)]
    terms = []
    for card in clan.powers.get("pairs", ()):
        for _ in range(figures.count("warrior") // 2):
            figures.remove("warrior")
            figures.remove("warrior")
            terms.append(Term("pair of warriors", card.amount, card))
    for figure in figures:
        upgrade = clan.powers[figure][0] if figure in clan.powers else None
        terms.append(Term(figure_name(figure), strength_there(state, seat, figure, province), upgrade))
    return terms


def strength_in(state: State, seat: int, province: str) -> int:
    clan, strength = state.clans[seat], 0
    if "pairs" in clan.powers:  # a pair is not the sum of its warriors
        return sum([term.strength for term in figure_terms(state, seat, province)])
    for place in state.parts.reach[province]:
        for figure in clan.figures.get(place, ()):
            strength += strength_there(state, seat, figure, province)
    return strength


def kill(state: State, seat: int, figure: str, place: str, log: Log) -> None:
    """Send a figure to Valhalla. The caller has already logged why."""
    clan = state.clans[seat]
    lift(state, seat, figure, place)
    clan.valhalla = joined(clan.valhalla, figure)
    if state.pillage:
        state.pillage.fallen += ((seat, figure),)
    if figure in state.parts.ships:
        for card in clan.powers.get("sunk_glory", ()):
            card_glory(state, seat, card, card.amount, log)


def card_glory(state: State, seat: int, card: Card, glory: int, log: Log, source: str = "cards") -> None:
    if glory:
        state.gain(seat, source, glory)
        log.append(Event(card.rule, "{who} gains {glory} glory from {effect}.", seat, glory=glory, effect=card))


def can_flee(state: State, seat: int, figure: str, place: str) -> bool:
    return place != YGGDRASIL and any(card.id == figure for card in state.clans[seat].powers.get("flee", ()))


def flee(state: State, seat: int, figure: str, place: str, rule: str, log: Log) -> None:
    shift(state, seat, figure, place, YGGDRASIL)
    card = state.parts.cards[figure]
    text = "{who}'s {figure} flees from {origin} to {to}."
    log.append(Event(rule, text, seat, figure=figure, origin=place, to=YGGDRASIL, effect=card))
