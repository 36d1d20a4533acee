"""Heat's study buttons."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook.core.events import Event, listed
from rulebook.core.game import View
from rulebook.core.moves import HIDDEN, Move
from rulebook.heat.model.components import Parts
from rulebook.heat.model.state import Cards, State
from rulebook.heat.phases import playing, shifting
from rulebook.heat.phases.season import ranking, turned_up_events
from rulebook.heat.study.naming import span
from rulebook.heat.study.odds import PlayOdds, play_odds
from rulebook_widgets.heat.board import wording
from rulebook_widgets.heat.board.wording import exactly
from rulebook_widgets.heat.tools.charts import car_names, race_charts, season_chart
from rulebook_widgets.kit import Tool
from rulebook_widgets.ui import charts, forms
from rulebook_widgets.ui.markup import Markup, join, prose, table, tag
from rulebook_widgets.ui.panel import Exhibit, Panel


def _is_picking(view: View[State]) -> bool:
    state = view.state
    seat = state.to_move if view.seat is None else view.seat
    return state.phase in ("shift", "play") and seat == state.to_move and "?" not in state.cars[seat or 0].hand


class Odds(forms.FormPanel):
    title = "The odds of each play"

    def __init__(self, view: View[State], log: Sequence[Event], names: Sequence[str]) -> None:
        state = view.state
        self.view, self.car = view, state.cars[state.to_move or 0]
        if state.phase == "shift":
            gears = [move.args[0] for move in shifting.PICK_GEAR.moves(state, self.car.seat)]
            moves = [Move("play", cards) for gear in gears for cards in playing.plays(self.car.hand, gear)]
        else:
            moves = playing.moves(state, self.car.seat)
        self.plays = {move.args: listed(wording.names_of(state.parts, move.args)) for move in moves}
        self.values = {"play": max(self.plays, key=lambda cards: cards.count("stress")), "cool": True}
        self._charts: list[Any] = []

    def fields(self) -> Sequence[forms.Field]:
        last = self.car.seat in self.view.state.adrenaline
        return [
            forms.choice(("play",), "Cards", self.plays),
            forms.flag(("cool",), "Cool first"),
            forms.flag(("boost",), "Then boost"),
            *[forms.flag(("adrenaline",), "Take adrenaline")] * last,
        ]

    def changed(self, field: forms.Field) -> None:
        self._charts = []

    def odds(self, cards: Cards) -> PlayOdds:
        cool, boost, adrenaline = (bool(self.values.get(key)) for key in ("cool", "boost", "adrenaline"))
        return play_odds(self.view, cards, cool=cool, boost=boost, adrenaline=adrenaline, leaders_gone=True)

    def render(self) -> Markup:
        chosen = self.values["play"]
        odds = self.odds(chosen)
        detail = join(
            table(("Ends on space", "Chance"), ((space, exactly(p)) for space, p in odds.landing.items())),
            table(("Heat paid", "Chance"), ((heat, exactly(p)) for heat, p in odds.heat.items())),
            tag("p", tag("b", f"Spin-out: {exactly(odds.spin)}")),
        )
        alike = {words: self.odds(cards) for cards, words in self.plays.items() if len(cards) == len(chosen)}
        rows = ((words, span(o.speed), span(o.heat), exactly(o.spin)) for words, o in alike.items())
        caveat = (
            "Exact, from the cards that you can know are in your deck. Cars that move before you are taken "
            "to be out of your way, you do not slipstream, and a card with several speeds "
            "counts as its highest."
        )
        every = tag("h4", f"Every play in gear {len(chosen)}"), table(("Cards", "Speed", "Heat paid", "Spin-out"), rows)
        return join(
            tag("small", caveat),
            tag("div", tag("div", self.form(), detail), tag("div", every, class_="log"), class_="halves"),
        )

    def figures(self) -> Sequence[Any]:
        if not self._charts:
            landing = self.odds(self.values["play"]).landing
            bars = {"type": "bar", "x": list(map(str, landing)), "y": list(map(float, landing.values()))}
            axes: dict[str, Any] = {"xaxis_type": "category", "yaxis_tickformat": ".0%"}
            self._charts = [charts.figure("Where the car ends", [bars], "Space", "Chance", **axes)]
        return self._charts


def race_so_far(view: View[State], log: Sequence[Event], names: Sequence[str]) -> Panel:
    return Exhibit("The race so far", prose("Round 0 is the grid. Legends have no engine."), race_charts(log, names))


def _event_words(parts: Parts, event: str) -> tuple[str, str]:
    if event == HIDDEN:
        return "Face down", "turned up as this race is set up"
    return parts.events[event].name, wording.event_rule(parts.events[event])


def season_so_far(view: View[State], log: Sequence[Event], names: Sequence[str]) -> Panel:
    state = view.state
    season, parts = state.season, state.parts
    points = table(("Driver", "Points"), ((car_names(names)[seat], season.points[seat]) for seat in ranking(state)))
    races = (
        (n + 1, parts.tracks[track].name, *_event_words(parts, event))
        for n, (track, event) in enumerate(zip(season.tracks, turned_up_events(state), strict=False))
    )
    body = join(points, table(("Race", "Track", "Event", "Its rule"), races))
    return Exhibit("The season", body, [season_chart(log, names)] if any("points" in e.facts for e in log) else [])


def card_help(view: View[State], log: Sequence[Event], names: Sequence[str]) -> Panel:
    """The modules' cards and tokens that are on the table, in words."""
    state = view.state
    parts, race = state.parts, state.race
    seen = [*state.draft.market, *(card for car in state.drivers for card in (*car.upgrades, *car.hand, *car.played))]
    special = [parts.cards[card] for card in dict.fromkeys(seen) if card in parts.cards and parts.cards[card].copies]
    rows = [(wording.card_name(card), wording.card_text(card)) for card in special]
    if race.weather:
        tile = parts.weather[race.weather]
        effects = f"At set-up: {wording.weather_setup(tile)}. In its sectors: {wording.weather_effect(tile)}."
        rows.append((race.weather.capitalize(), effects))
    tokens = ((n, wording.token_text(parts.road_tokens[name])) for n, name in enumerate(race.road, 1))
    rows += [(f"Corner {n}", words) for n, words in tokens if words]
    return Exhibit("Cards and tokens in this race", table(("What", "It means"), rows))


TOOLS = (
    Tool("Odds of each play", _is_picking, Odds),
    Tool("Chart the race", lambda view: view.state.round > 1, race_so_far),
    Tool("Season standings", lambda view: bool(view.state.modes.championship), season_so_far),
    Tool("Explain the symbols", lambda view: bool(view.state.modes.garage or view.state.modes.weather), card_help),
)
