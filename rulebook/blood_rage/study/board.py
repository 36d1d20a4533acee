"""Blood Rage's map and clans, as a graph and as text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulebook.blood_rage.model.cards import YGGDRASIL
from rulebook.blood_rage.model.components import AGES, AXES, HORNS, OUTER, RAGE, STATS
from rulebook.blood_rage.model.events import CLANS, figure_name
from rulebook.blood_rage.model.figures import strength_in, strength_of, strength_there
from rulebook.blood_rage.model.state import State
from rulebook.core.boards import Attributes, columns, labelled, node, on_ring, piece, spaced, tallied

if TYPE_CHECKING:
    import networkx

FJORD_RADIUS = 1.4


def graph(state: State) -> networkx.Graph[str]:
    """Provinces and fjords. A province's `strength`, by seat, counts the ships in its fjord."""
    import networkx

    parts = state.parts
    board: networkx.Graph[str] = networkx.Graph(
        ring=list(parts.outer), age=state.age, clans=[_clan(state, seat) for seat in range(state.players)],
        pillage=state.pillage and state.pillage.province, deck=list(state.deck),
    )  # fmt: skip
    for place in parts.places:
        board.add_node(place, **_place(state, place))
    for place, neighbours in parts.neighbours.items():
        kind = "supports" if place in parts.fjords else "border"
        board.add_edges_from(((place, other) for other in neighbours), kind=kind)
    return board


def text(state: State) -> list[str]:
    facts = {
        "Age": f"{state.age} of {AGES}",
        "Ragnarok takes": ", then ".join(state.doom),
        "Destroyed": ", ".join(state.destroyed),
        "Pillage": f"{state.pillage.province}, by {CLANS[state.pillage.by]}" if state.pillage else "",
    }
    seats = range(state.players)
    places = [
        _place_row(state, place)
        for place in state.parts.places
        if place not in (*state.destroyed, *state.parts.fjords) or any(place in clan.figures for clan in state.clans)
    ]
    clans = columns([_clan_row(state, seat) for seat in seats])
    piles = {
        f"{CLANS[seat]}'s {name.replace('_', '-')}": spaced(cards)
        for seat in seats
        for name, cards in _piles(state, seat).items()
    }
    return [*labelled(facts), "", *columns(places), "", *clans, *labelled(piles)]


def _piles(state: State, seat: int) -> dict[str, list[str]]:
    clan = state.clans[seat]
    piles = clan.secret_piles | {"revealed": clan.revealed, "upgrades": clan.upgrades}
    return {name: list(cards) for name, cards in piles.items()}


def _clan(state: State, seat: int) -> Attributes:
    clan = state.clans[seat]
    stats = {name: state.stat(seat, stat) for stat, name in enumerate(STATS)}
    return {"glory": clan.glory, "rage": clan.rage, "stats": stats, "valhalla": [*clan.valhalla], **_piles(state, seat)}


def _strength(state: State, seat: int, place: str) -> int:
    if place in state.parts.fjords:
        return sum(strength_of(state, seat, ship) for ship in state.clans[seat].figures.get(place, ()))
    return 0 if place in state.destroyed else strength_in(state, seat, place)


def _pos(state: State, place: str) -> tuple[float, float]:
    if place == YGGDRASIL:
        return 0.0, 0.0
    first = state.parts.outer.index(place.split("-")[0])
    return on_ring(first + 0.5, OUTER, FJORD_RADIUS) if place in state.parts.fjords else on_ring(first, OUTER)


def _place(state: State, place: str) -> Attributes:
    parts = state.parts
    figures = [
        piece("figure", figure_name(figure), seat, figure=figure, strength=strength_there(state, seat, figure, place))
        for seat, clan in enumerate(state.clans)
        for figure in clan.figures.get(place, ())
    ]
    return node(
        "fjord" if place in parts.fjords else "province", place, _pos(state, place), figures,
        region=parts.regions.get(place), villages=parts.villages[place] if place in parts.outer else None,
        reward=state.tokens.get(place), pillaged=place in state.pillaged, destroyed=place in state.destroyed,
        doom=state.doom.index(place) + 1 if place in state.doom else None,
        strength=[_strength(state, seat, place) for seat in range(state.players)],
    )  # fmt: skip


def _place_row(state: State, place: str) -> dict[str, object]:
    parts = state.parts
    here = {seat: clan.figures[place] for seat, clan in enumerate(state.clans) if place in clan.figures}
    strengths = {CLANS[seat]: _strength(state, seat, place) for seat in range(state.players)}
    return {
        "Place": place,
        "Region": parts.regions.get(place, ""),
        "Villages": f"{sum(map(len, here.values()))}/{parts.villages[place]}" if place in parts.outer else "",
        "Reward": "pillaged" if place in state.pillaged else state.tokens.get(place, ""),
        "Strength": ", ".join(f"{clan} {n}" for clan, n in strengths.items() if n and place in parts.provinces),
        "Figures": "; ".join(f"{CLANS[seat]}: {tallied(figures)}" for seat, figures in here.items()),
    }


def _clan_row(state: State, seat: int) -> dict[str, object]:
    clan = state.clans[seat]
    return {
        "Clan": CLANS[seat],
        "Glory": clan.glory,
        "Rage left": clan.rage,
        "Rage": state.stat(seat, RAGE),
        "Axes": state.stat(seat, AXES),
        "Horns": state.stat(seat, HORNS),
        "Valhalla": tallied(clan.valhalla),
    }
