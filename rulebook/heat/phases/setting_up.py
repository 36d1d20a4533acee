"""Set-up: the grid, the weather, and each car's deck and hand."""

from __future__ import annotations

from rulebook.core.engine import Setup
from rulebook.core.events import Log
from rulebook.core.steps import Automatic, Chance
from rulebook.heat.model.components import HEAT, NO_TOKEN, STRESS, Parts, RaceEvent, Weather
from rulebook.heat.model.events import COLOURS, HeatEvent
from rulebook.heat.model.options import read_modes
from rulebook.heat.model.piles import draw, less, next_cards
from rulebook.heat.model.race import make_race
from rulebook.heat.model.state import Car, Draft, State, Turn
from rulebook.heat.phases import garage, rounds, season


def start(setup: Setup[Parts]) -> State:
    """A state with no car on the grid and nothing dealt."""
    parts, modes = setup.parts, read_modes(setup)
    race = make_race(parts, parts.tracks[modes.track], modes.laps, RaceEvent(), "", ())
    cars = [Car(seat) for seat in range(modes.players + modes.legends)]
    state = State(parts, modes, race, cars, Turn(), season=season.new_season(parts, modes))
    state.set_race()
    state.step = "track" if modes.championship == "custom" else "grid"
    return state


def draw_place(state: State, colour: str, log: Log) -> None:
    state.line_up(COLOURS.index(colour))
    season.fill_grid(state)


def complete_grid(state: State, log: Log) -> None:
    for seat in state.off_grid():
        state.line_up(seat)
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
    state.waiting = ()
    if state.modes.weather and not state.modes.championship:
        state.step = "weather"
    else:
        garage.hand_out_upgrades(state, log)


def weather_pile(state: State) -> list[str]:
    return [state.modes.tile] if state.modes.tile else list(state.parts.weather)


def draw_weather(state: State, tile: str, log: Log) -> None:
    state.set_race(tile)
    log.append(HeatEvent("heat.weather.tile", "The weather is {tile}.", tile=tile))
    _next_road_token(state, log)


def road_pile(state: State) -> list[str]:
    tokens = [name for name, token in state.parts.road_tokens.items() for _ in range(token.copies)]
    return less(tokens, state.race.road)


def draw_road(state: State, token: str, log: Log) -> None:
    state.set_race(state.race.weather, (*state.race.road, token))
    words = "Corner {corner} gets the road token: {token}."
    log.append(HeatEvent("heat.weather.road", words, corner=len(state.race.road), token=token))
    _next_road_token(state, log)


def _next_road_token(state: State, log: Log) -> None:
    race = state.race
    bare = len(race.track.corners) - len(race.road)
    if bare and road_pile(state):
        state.step = "road"
        return
    state.set_race(race.weather, race.road + (NO_TOKEN,) * bare)
    state.waiting = ()
    if state.modes.championship:  # its draft came before the weather
        state.step = "decks"
    else:
        garage.hand_out_upgrades(state, log)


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


def build_decks(state: State, log: Log) -> None:
    state.draft, state.waiting = Draft(), ()
    if heat := state.modes.handicap:
        log.append(HeatEvent("heat.setup.handicap", "{who} races with {heat} fewer heat.", 0, heat=heat))
    for car in state.drivers:
        car.engine, deck, car.discard = opening_cards(state, car)
        car.deck = sorted(car.deck + deck)
        words = "{who} puts {engine} heat in the engine and shuffles a deck of {count:card}."
        log.append(HeatEvent("heat.setup.cards", words, car.seat, engine=car.engine, count=len(car.deck)))
    _next_opening_card(state, log)


def short_handed(state: State) -> list[Car]:
    """The cars that still have opening cards to draw."""
    return [car for car in state.drivers if len(car.hand) < state.race.hand and car.deck]


def deal(state: State, card: str, log: Log) -> None:
    draw(short_handed(state)[0], card, "heat.setup.hand", log)
    _next_opening_card(state, log)


def _next_opening_card(state: State, log: Log) -> None:
    if short_handed(state):
        state.step = "deal"
        return
    words = "Every driver has an opening hand of {count:card}, and starts in gear 1."
    log.append(HeatEvent("heat.setup.hand", words, count=state.race.hand))
    rounds.begin_round(state, log)


STEPS = (
    Chance[State](
        name="grid", title="Draw a car for the next place on the grid", rule="heat.setup.grid",
        verb="grid", argument="colour", pile=lambda state: [COLOURS[seat] for seat in state.off_grid()],
        effect=draw_place,
        then=("grid", "line-up"),
    ),
    Automatic(
        name="line-up", title="Line up for the race", rule="heat.setup.grid", effect=complete_grid,
        then=("decks", "weather", "quick-start", "market", "sponsors"),
    ),
    Chance(
        name="weather", title="Draw the weather", rule="heat.weather.tile",
        verb="weather", argument="weather", pile=weather_pile, effect=draw_weather,
        then=("road", "decks", "quick-start", "market"),
    ),
    Chance(
        name="road", title="Draw a corner's road token", rule="heat.weather.road",
        verb="road", argument="token", pile=road_pile, effect=draw_road,
        then=("road", "decks", "quick-start", "market"),
    ),
    Automatic(
        name="decks", title="Fill the engines and shuffle the decks", rule="heat.setup.cards", effect=build_decks,
        then=("deal", "shift", "play"),
    ),
    Chance[State](
        name="deal", title="Draw the opening hands", rule="heat.setup.hand",
        verb="draw", argument="card", pile=lambda state: next_cards(short_handed(state)[0]), effect=deal,
        then=("deal", "shift", "play"),
    ),
)  # fmt: skip
