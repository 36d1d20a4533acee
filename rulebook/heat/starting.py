"""Set-up: the grid, the weather and each car's deck."""

from __future__ import annotations

from rulebook.heat import sponsors
from rulebook.heat.components import HEAT, NO_TOKEN, STRESS, RaceEvent, Weather
from rulebook.heat.events import HeatEvent, Log
from rulebook.heat.options import Modes
from rulebook.heat.piles import less
from rulebook.heat.race import make_race
from rulebook.heat.state import Car, Draft, State


def stages(modes: Modes) -> tuple[str, ...]:
    """The phases from the grid to the deal."""
    if modes.championship:
        return ("grid", "draft", "swap", "sponsors", "weather", "deal")
    garage = ("quick-start" if modes.garage == "quick" else "draft",) if modes.garage else ()
    return ("grid", *(("weather",) if modes.weather else ()), *garage, "deal")


def next_stage(state: State, log: Log) -> None:
    plan = stages(state.modes)
    state.phase = plan[plan.index(state.phase) + 1]
    state.waiting = ()
    if state.phase == "draft":
        state.draft = Draft(round=1)
    elif state.phase == "swap":
        state.waiting = players_on_grid(state)[-1:]
    elif state.phase == "sponsors":
        state.draft = Draft()
        state.waiting = tuple(s for s in players_on_grid(state) for _ in range(state.race.event.sponsors))
    elif state.phase == "deal":
        state.draft = Draft()
        _build_decks(state, log)


def set_race(state: State, weather: str = "", road: tuple[str, ...] = ()) -> None:
    parts, season = state.parts, state.season
    track, event = state.modes.track, RaceEvent()
    if season.race < len(season.events):
        track, event = season.tracks[season.race], parts.events[season.events[season.race]]
    state.race = make_race(parts, parts.tracks[track], state.modes.laps, event, weather, road)


def players_on_grid(state: State) -> tuple[int, ...]:
    return tuple(seat for seat in state.grid if not state.is_legend(seat))


def off_grid(state: State) -> list[int]:
    return [seat for seat in range(len(state.cars)) if seat not in state.grid]


def line_up(state: State, seat: int) -> None:
    car = state.cars[seat]
    car.distance, car.spot = state.race.track.start(len(state.grid))
    car.on_track = True
    state.grid += (seat,)


def grid_step(state: State, log: Log) -> str | None:
    if len(rest := off_grid(state)) > 1:
        return "grid"
    for seat in rest:
        line_up(state, seat)
    race = state.race
    words = "The race is {laps:lap} of {track}."
    log.append(HeatEvent("heat.setup.track", words, laps=race.laps, track=race.track.name))
    if state.modes.championship:
        words = "The event is: {name}. The press stands at corner {corners}."
        corners = tuple(corner + 1 for corner in race.press)
        log.append(HeatEvent("heat.season.events", words, name=race.event.name, corners=corners))
    rule = "heat.season.grid" if state.modes.championship else "heat.setup.grid"
    log.append(HeatEvent(rule, "The grid, from the front: {grid:seat}.", grid=state.grid))
    if automatic := tuple(range(state.modes.players, len(state.cars))):
        log.append(HeatEvent("heat.legends.cars", "Driven by the legend cards: {cars:seat}.", cars=automatic))
    next_stage(state, log)
    return None


def weather_step(state: State, log: Log) -> str | None:
    race = state.race
    if not race.weather:
        return "weather"
    if bare := len(race.track.corners) - len(race.road):
        if road_pile(state):
            return "road"
        set_race(state, race.weather, race.road + (NO_TOKEN,) * bare)
    next_stage(state, log)
    return None


def weather_pile(state: State) -> list[str]:
    return [state.modes.tile] if state.modes.tile else list(state.parts.weather)


def draw_weather(state: State, tile: str, log: Log) -> None:
    set_race(state, tile)
    log.append(HeatEvent("heat.weather.tile", "The weather is {tile}.", tile=tile))


def road_pile(state: State) -> list[str]:
    tokens = [name for name, token in state.parts.road_tokens.items() for _ in range(token.copies)]
    return less(tokens, state.race.road)


def draw_road(state: State, token: str, log: Log) -> None:
    set_race(state, state.race.weather, (*state.race.road, token))
    words = "Corner {corner} gets the road token: {token}."
    log.append(HeatEvent("heat.weather.road", words, corner=len(state.race.road), token=token))


def sponsors_step(state: State, log: Log) -> str | None:
    if state.waiting and sponsors.ready_pile(state, log):
        return "sponsor"
    next_stage(state, log)
    return None


def opening_cards(state: State, car: Car) -> tuple[int, list[str], list[str]]:
    """The heat in a car's engine, its deck and its discards as the race starts, sponsors aside."""
    parts, race = state.parts, state.race
    tile = parts.weather[race.weather] if race.weather else Weather()
    heat = max(0, race.heat - (state.modes.handicap if car.seat == 0 else 0))
    to_discard = min(heat, tile.heat_to_discard)
    to_deck = min(heat - to_discard, tile.heat_to_deck)
    upgrades = [HEAT if parts.cards[card].is_heat else card for card in car.upgrades]
    extras = upgrades if state.modes.garage else parts.starting_upgrades
    deck = [*parts.speed_cards, *extras, *[STRESS] * race.stress, *[HEAT] * to_deck]
    return heat - to_discard - to_deck, deck, [HEAT] * to_discard


def _build_decks(state: State, log: Log) -> None:
    if heat := state.modes.handicap:
        log.append(HeatEvent("heat.setup.handicap", "{who} races with {heat} fewer heat.", 0, heat=heat))
    for car in state.drivers:
        car.engine, deck, car.discard = opening_cards(state, car)
        car.deck = sorted(car.deck + deck)
        words = "{who} puts {engine} heat in the engine and shuffles a deck of {count:card}."
        log.append(HeatEvent("heat.setup.cards", words, car.seat, engine=car.engine, count=len(car.deck)))
