"""A state as plain data, and back. `docs/heat.md` lists the keys."""

from __future__ import annotations

from typing import Any

from rulebook.core.engine import Setup
from rulebook.core.errors import require
from rulebook.core.moves import HIDDEN
from rulebook.core.values import Value
from rulebook.heat.model.car_positions import (
    CARD_KEYS,
    PLACE_KEYS,
    read_car,
    read_cards,
    read_distance,
    read_places,
    read_upgrades,
    write_car,
    write_place,
)
from rulebook.heat.model.components import GEARS, NO_TOKEN, Parts
from rulebook.heat.model.events import COLOURS
from rulebook.heat.model.state import (
    AUTOMATIC_STEPS,
    PHASE_OF_STEP,
    PHASES,
    SETUP_PHASES,
    TURN_PHASES,
    Draft,
    Season,
    State,
    Turn,
)
from rulebook.heat.model.tracks import SPOTS
from rulebook.heat.phases import garage, rounds, season, setting_up
from rulebook.heat.phases.moving import speed_terms, take_effect
from rulebook.heat.phases.playing import yet_to_play
from rulebook.heat.phases.shifting import yet_to_shift

KEYS = ("phase", "step", "round", "cars", "waiting", "adrenaline", "grid", "hall", "turn")
MODULE_KEYS = ("legend_card", "legend_discard", "weather", "road", "draft", "season")
TURN_NUMBERS = ("speed", "spaces", "flips", "flips_made", "cooldown")
MODULE_NUMBERS = ("sector_cooled", "reduce", "salvage", "scraps", "sponsors")
TURN_CARDS = ("choosing", "unpaid", "unscrapped", "accelerators")
TURN_KEYS = ("start", "moving", "adrenaline", "boosted", "slipped", "values")
MOVE_REASONS = ("", "cards", "boost", "direct", "redo")


def _colours(seats: tuple[int, ...]) -> list[str]:
    return [COLOURS[seat] for seat in seats]


def write(state: State) -> dict[str, Any]:
    modes = state.modes
    data: dict[str, Any] = {"phase": state.phase, "round": state.round}
    data["cars"] = [write_car(state, car) for car in state.cars]
    data |= {"waiting": _colours(state.waiting), "adrenaline": _colours(state.adrenaline)}
    data |= {"grid": _colours(state.grid), "hall": _colours(state.hall)}
    if state.step in AUTOMATIC_STEPS:
        data["step"] = state.step
    if state.is_mid_turn:
        data["turn"] = _write_turn(state, state.turn)
    if modes.legends:
        data |= {"legend_card": state.legend_card or None, "legend_discard": list(state.legend_discard)}
    if modes.weather:
        data |= {"weather": state.race.weather or None, "road": list(state.race.road)}
    if state.phase in ("draft", "swap"):
        draft = state.draft
        data["draft"] = draft._asdict() | {"market": list(draft.market), "passed": list(draft.passed)}
    if modes.championship:
        year = state.season
        data["season"] = {
            **{key: list(getattr(year, key)) for key in ("tracks", "events", "points", "spent")},
            "race": year.race + 1,
            "results": [_colours(result) for result in year.results],
            "lapped": _colours(year.lapped),
            "retired": _colours(year.retired),
        }
    return data


def _write_turn(state: State, turn: Turn) -> dict[str, Any]:
    data: dict[str, Any] = {"start": write_place(state, turn.start, turn.start_spot)}
    data |= {key: getattr(turn, key) for key in (*TURN_NUMBERS, "moving", "adrenaline", "boosted", "slipped")}
    if state.modes.garage or state.modes.weather:
        data |= {key: getattr(turn, key) for key in MODULE_NUMBERS}
        data |= {key: list(getattr(turn, key)) for key in TURN_CARDS}
        data["values"] = [list(pair) for pair in turn.values]
    return data


def _seats(state: State, value: Value) -> tuple[int, ...]:
    """Cars, each given by colour or by seat."""
    names = [*COLOURS[: len(state.cars)], *map(str, range(len(state.cars)))]
    return tuple(names.index(name) % len(state.cars) for name in value.choices(names, "car", 200))


def read(setup: Setup[Parts], position: Value) -> State:
    state = setting_up.start(setup)
    modes, everyone = state.modes, list(range(len(state.cars)))
    table = position.table(*KEYS, *MODULE_KEYS)
    needs = {
        "weather": modes.weather,
        "road": modes.weather,
        "draft": modes.garage,
        "season": modes.championship,
    }
    for key, module in needs.items():
        if key in table and not module:
            table[key].fail("belongs to a module that is off. Turn it on under 'options'.")
    phase = table.get("phase", "play" if modes.tournament else "shift").choice(PHASES, "phase")
    state.step = _read_step(phase, table)
    racing = phase not in {*SETUP_PHASES, "deal"}
    state.round = table.get("round", int(racing)).integer(int(racing), 100_000 * racing)
    if modes.championship:
        state.season = _read_season(state, table.get("season", {}))
    _read_weather(state, table)
    state.grid = _seats(state, table.get("grid", [] if phase in ("calendar", "keep", "grid") else everyone))
    require(len(set(state.grid)) == len(state.grid), "heat.setup.grid", "A car is on the grid twice.")
    state.hall = _seats(state, table.get("hall", []))
    stated = table.get("cars", []).each(most=len(everyone))
    stated += [Value({})] * (len(everyone) - len(stated))
    cars = [car.table(*PLACE_KEYS, *CARD_KEYS * (seat < modes.players)) for seat, car in enumerate(stated)]
    read_places(state, cars)
    if phase in ("draft", "swap"):
        state.draft = _read_draft(state, table.get("draft", {}))
    if modes.legends and "legend_card" in table:
        state.legend_card = table["legend_card"].choice(state.parts.legend_cards, "legend card")
    state.legend_discard = tuple(table.get("legend_discard", []).choices(state.parts.legend_cards, "card"))
    _read_order(state, table)
    for car in state.drivers:
        read_car(state, car, cars[car.seat], state.is_mid_turn and car.seat == state.waiting[0])
    if phase in {*TURN_PHASES, "legend"}:
        for seat in state.waiting[state.is_mid_turn :]:
            if not state.is_legend(seat) and not state.cars[seat].chosen:
                state.cars[seat].chosen = (HIDDEN,)
    for car in state.drivers:
        if HIDDEN in car.chosen:
            require(len(car.hand) >= len(GEARS), "heat.play.count", "A hand is too small to play from.")
    if state.is_mid_turn:
        state.turn = _read_turn(state, table.get("turn", {}))
    if phase == "over":
        state.winners = rounds.winners_of(state)
    if state.step not in AUTOMATIC_STEPS:
        state.step = _awaited(state)
    return state


def _read_step(phase: str, table: Value) -> str:
    """The automatic step at which the position is paused, or else the first that its phase can wait for."""
    if "step" in table:
        step = table["step"].choice(AUTOMATIC_STEPS, "automatic step")
        require(AUTOMATIC_STEPS[step] == phase, "heat.round.steps", f"The {phase} phase has no step '{step}'.")
        return step
    steps = [step for step, own in PHASE_OF_STEP.items() if own == phase and step not in AUTOMATIC_STEPS]
    require(steps, "heat.round.steps", f"Nothing waits in the {phase} phase.")
    return steps[0]


def _read_order(state: State, table: Value) -> None:
    phase, order = state.phase, state.running_order()
    has_turns = phase not in {*SETUP_PHASES, "deal", "end-round", "over"}
    usual = order if has_turns else ()
    if phase in TURN_PHASES:
        usual = (0,)
    elif phase == "swap" or (phase == "draft" and state.draft.open):
        usual = garage.pick_order(state)[: 1 if phase == "swap" else None]
    elif phase == "keep":
        usual = (0,)
    state.waiting = _seats(state, table.get("waiting", list(usual)))
    last = rounds.last_cars(state, order) if has_turns else ()
    state.adrenaline = _seats(state, table.get("adrenaline", list(last)))
    if has_turns or phase in ("swap", "keep", "sponsors") or state.draft.open:
        require(state.waiting, "heat.round.order", "No car is waiting to move.")
        if phase not in ("shift", "play"):
            fits = state.is_legend(state.waiting[0]) == (phase == "legend")
            require(fits, "heat.round.order", f"{COLOURS[state.waiting[0]]} cannot be in the {phase} phase.")


def _read_weather(state: State, table: Value) -> None:
    parts, plan = state.parts, ("calendar", "keep", *state.modes.opening_phases)
    state.set_race()
    if not state.modes.weather or state.phase in plan[: plan.index("weather")]:
        return
    corners, drawing = len(state.race.track.corners), state.phase == "weather"
    if drawing and "weather" not in table:
        return
    tiles = setting_up.weather_pile(state)
    road = table.get("road", []).choices(parts.road_tokens, "road token", corners)
    road += [] if drawing else [NO_TOKEN] * (corners - len(road))
    state.set_race(table.get("weather", tiles[0]).choice(tiles, "weather"), tuple(road))


def _read_draft(state: State, value: Value) -> Draft:
    table = value.table(*Draft._fields)
    market = read_upgrades(state, table.get("market", []))
    return Draft(
        table.get("round", 1).integer(1, 1 if state.modes.championship else state.parts.draft_rounds),
        market,
        read_upgrades(state, table.get("passed", [])),
        table.get("open", bool(market)).flag(),
    )


def _read_season(state: State, value: Value) -> Season:
    table, parts, usual, cars = value.table(*Season._fields), state.parts, state.season, len(state.cars)
    if state.modes.championship == "custom" and state.phase != "calendar":
        length = season.custom_length(parts)
        usual = usual._replace(tracks=tuple(parts.tracks)[:length], events=tuple(parts.events)[:length])
    tracks = tuple(table.get("tracks", usual.tracks).choices(parts.tracks, "track"))
    events = tuple(table.get("events", usual.events).choices([*parts.events, HIDDEN], "event"))
    drawing = state.phase == "calendar"
    fits = 0 <= len(tracks) - len(events) <= 1 if drawing else len(tracks) == len(events) > 0
    require(fits, "heat.season.calendar", "Each race needs one track and one event.")
    race = table.get("race", 1).integer(1, 1 if drawing else len(events)) - 1
    turned_up = events[: race + 1] if state.modes.championship == "custom" else events
    require(HIDDEN not in turned_up, "heat.season.calendar", "Only a custom season's later events are face down.")
    run = race + (state.phase == "over")
    return Season(
        tracks,
        events,
        race,
        tuple(item.integer(0, 9999) for item in table.get("points", usual.points).each(cars, cars)),
        tuple(_seats(state, row) for row in table.get("results", [list(range(cars))] * run).each(run, run)),
        tuple(sorted(read_cards(state, table.get("spent", [])))),
        _seats(state, table.get("lapped", [])),
        _seats(state, table.get("retired", [])),
    )


def _read_turn(state: State, value: Value) -> Turn:
    """What is unstated follows from the cards in the play area, as if the car had just moved."""
    table = value.table(*TURN_KEYS, *TURN_NUMBERS, *MODULE_NUMBERS, *TURN_CARDS)
    car, turn, phase = state.mover, state.turn, state.phase
    pairs = [item.each(2, 2) for item in table.get("values", []).each(most=40)]
    turn.values = tuple((card.choice(state.parts.cards, "card"), n.integer(0, 99)) for card, n in pairs)
    if phase in ("reveal", "react"):
        for card in car.played:
            take_effect(turn, state.parts.cards[card])
    if phase == "reveal":
        turn.moving = "cards"
    elif phase != "overshift":
        turn.speed, turn.spaces, turn.flips, turn.choosing = sum(speed_terms(state, car)), 0, 0, ()
        turn.flips_made = len(car.flipped)
    if phase == "react" and state.step != "adrenaline":
        turn.adrenaline = car.seat in state.adrenaline
        turn.cooldown += state.parts.cooldown[car.gear - 1] + turn.adrenaline
    for key in (*TURN_NUMBERS, *MODULE_NUMBERS, "slipped"):
        setattr(turn, key, table.get(key, getattr(turn, key)).integer(0, 20 if key == "flips" else 200))
    for key in TURN_CARDS:
        setattr(turn, key, read_cards(state, table.get(key, getattr(turn, key))))
    turn.moving = table.get("moving", turn.moving).choice(MOVE_REASONS, "reason")
    turn.adrenaline = table.get("adrenaline", turn.adrenaline).flag()
    turn.boosted = table.get("boosted", False).flag()
    turn.start = max(car.distance - turn.speed - turn.slipped, -state.race.track.spaces)
    turn.start_spot = car.spot
    if "start" in table:
        start = table["start"].table(*PLACE_KEYS)
        turn.start = read_distance(state, start, state.race.lap(car.distance))
        turn.start_spot = SPOTS.index(start.get("spot", SPOTS[0]).choice(SPOTS, "spot"))
    return turn


def _awaited(state: State) -> str:
    """What a position waits for. A step with nothing on offer still asks, so a lesson can stage it."""
    phase, turn = state.phase, state.turn
    if phase in ("shift", "play"):
        seats = yet_to_shift(state) if phase == "shift" else yet_to_play(state)
        require(seats, "heat.round.steps", f"Nobody is left to {phase}.")
    if phase in ("reveal", "react") and (turn.flips or turn.choosing):
        return ("react-" if phase == "react" else "") + ("flip" if turn.flips else "choose")
    require(phase != "reveal", "heat.round.steps", "Nothing waits in the reveal phase.")
    later_steps = {
        "calendar": ("event", len(state.season.tracks) > len(state.season.events)),
        "weather": ("road", bool(state.race.weather)),
        "draft": ("take", state.draft.open),
        "react": ("scrapped", turn.scraps > 0),
        "discard": ("sponsor", turn.sponsors > 0),
    }
    later, is_due = later_steps.get(phase, ("", False))
    return later if is_due else state.step
