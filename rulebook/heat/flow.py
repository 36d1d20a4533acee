"""The tables that tie the phases together: what runs next, what is asked, and what a move does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rulebook.core.editions import edition
from rulebook.core.engine import Setup
from rulebook.core.errors import Refusal
from rulebook.core.moves import CHANCE, Move
from rulebook.heat import (
    corners,
    garage,
    legends,
    moving,
    piles,
    playing,
    reacting,
    replenishing,
    rounds,
    season,
    shifting,
    slipstreaming,
    sponsors,
    starting,
    symbols,
)
from rulebook.heat.components import Parts, RaceEvent
from rulebook.heat.events import COLOURS, Log
from rulebook.heat.options import read_modes
from rulebook.heat.race import make_race
from rulebook.heat.state import TURN_PHASES, Car, State, Turn

STEPS: dict[str, Callable[[State, Log], str | None]] = {
    "calendar": season.calendar_step,
    "keep": garage.keep_step,
    "grid": starting.grid_step,
    "weather": starting.weather_step,
    "quick-start": garage.quick_step,
    "draft": garage.draft_step,
    "swap": garage.swap_step,
    "sponsors": starting.sponsors_step,
    "deal": rounds.deal_step,
    "shift": shifting.step,
    "play": rounds.play_step,
    "legend": rounds.legend_step,
    "overshift": lambda state, log: "drop",
    "reveal": moving.step,
    "react": reacting.step,
    "slipstream": slipstreaming.step,
    "corner": corners.step,
    "discard": replenishing.discard_step,
    "refresh": replenishing.refresh_step,
    "replenish": rounds.replenish_step,
    "over": lambda state, log: "over",
}
"""Each does what needs no answer, then returns what it asks for, or None if the game has moved on."""


class Verb(NamedTuple):
    effect: Callable[[State, Car, Move, Log], None]
    objection: Callable[[State, Car, Move], Refusal | None] = lambda state, car, move: None


class Decision(NamedTuple):
    moves: Callable[[State, Car], list[Move]]
    task: str
    verbs: dict[str, Verb]


DECISIONS = {
    "shift": Decision(
        shifting.moves, "pick a gear (step 1)", {"gear": Verb(shifting.pick_gear, shifting.object_to_gear)}
    ),
    "play": Decision(
        playing.moves, "play cards (step 2)", {"play": Verb(playing.choose_cards, playing.object_to_play)}
    ),
    "choose": Decision(
        moving.value_moves,
        "choose a card's speed",
        {"choose": Verb(moving.choose_value, moving.object_to_value)},
    ),
    "react": Decision(
        reacting.moves,
        "react, or say 'done' (step 5)",
        {
            "adrenaline": Verb(reacting.use_adrenaline, reacting.object_to_adrenaline),
            "boost": Verb(reacting.boost, reacting.object_to_boost),
            "cool": Verb(reacting.cool, reacting.object_to_cool),
            "done": Verb(reacting.finish, reacting.object_to_done),
            "pay": Verb(symbols.pay, symbols.object_to_pay),
            "scrap": Verb(symbols.scrap, symbols.object_to_scrap),
            "reduce": Verb(symbols.reduce, symbols.object_to_reduce),
            "salvage": Verb(symbols.salvage, symbols.object_to_salvage),
            "direct": Verb(symbols.direct, symbols.object_to_direct),
            "accelerate": Verb(symbols.accelerate, symbols.object_to_accelerate),
        },
    ),
    "slipstream": Decision(
        slipstreaming.moves,
        "slipstream, or say 'stay' (step 6)",
        {
            "slipstream": Verb(slipstreaming.slipstream, slipstreaming.object_to_slipstream),
            "stay": Verb(slipstreaming.stay),
        },
    ),
    "discard": Decision(
        replenishing.discard_moves,
        "discard, or say 'end' (step 8)",
        {
            "discard": Verb(replenishing.discard, replenishing.object_to_discard),
            "end": Verb(replenishing.end_discards),
        },
    ),
    "refresh": Decision(
        replenishing.refresh_moves,
        "refresh a card, or say 'end' (step 9)",
        {
            "refresh": Verb(replenishing.refresh, replenishing.object_to_refresh),
            "end": Verb(replenishing.end_refresh),
        },
    ),
    "take": Decision(garage.take_moves, "take an upgrade", {"take": Verb(garage.take, garage.object_to_take)}),
    "swap": Decision(
        garage.swap_moves,
        "swap an upgrade, or say 'done'",
        {"swap": Verb(garage.swap, garage.object_to_swap), "done": Verb(garage.swap)},
    ),
    "keep": Decision(garage.keep_moves, "keep one upgrade", {"keep": Verb(garage.keep, garage.object_to_keep)}),
}


class Chance(NamedTuple):
    pile: Callable[[State], Sequence[str]]
    effect: Callable[[State, Any, Log], None]


def _drawer(state: State) -> Car:
    return (state.phase == "deal" and rounds.short_handed(state)) or state.mover


def _draw_rule(state: State) -> str:
    return "heat.setup.hand" if state.phase == "deal" else "heat.replenish.draw"


def _draw(state: State, card: str, log: Log) -> None:
    piles.draw(_drawer(state), card, _draw_rule(state), log)


CHANCES = {
    "draw": Chance(lambda state: piles.next_cards(_drawer(state)), _draw),
    "flip": Chance(lambda state: piles.next_cards(state.mover), moving.flip),
    "scrapped": Chance(lambda state: piles.next_cards(state.mover), symbols.scrap_card),
    "drop": Chance(lambda state: state.mover.played, moving.drop_card),
    "grid": Chance(
        lambda state: [COLOURS[seat] for seat in starting.off_grid(state)],
        lambda state, colour, log: starting.line_up(state, COLOURS.index(colour)),
    ),
    "legend": Chance(legends.pile, legends.turn_card),
    "weather": Chance(starting.weather_pile, starting.draw_weather),
    "road": Chance(starting.road_pile, starting.draw_road),
    "upgrade": Chance(garage.pile, garage.draw_upgrade),
    "sponsor": Chance(sponsors.pile, sponsors.draw),
    "track": Chance(season.track_pile, season.draw_track),
    "event": Chance(season.event_pile, season.draw_event),
}


def blank(setup: Setup[Parts]) -> State:
    """A state with no car on the grid and nothing dealt."""
    parts, modes = setup.parts, read_modes(setup)
    race = make_race(parts, parts.tracks[modes.track], modes.laps, RaceEvent(), "", ())
    cars = [Car(seat) for seat in range(modes.players + modes.legends)]
    state = State(parts, modes, race, cars, Turn(), season=season.new_season(parts, modes))
    starting.set_race(state)
    return state


def start(setup: Setup[Parts]) -> State:
    state = blank(setup)
    state.phase, state.asking = ("calendar", "track") if state.modes.championship == "custom" else ("grid", "grid")
    return state


def ask(state: State, asking: str) -> None:
    """Wait for this. Steps 1 and 2 have already named the seat."""
    state.asking = asking
    if asking in CHANCES:
        state.to_move = CHANCE
    elif asking == "over":
        state.to_move = None
    elif asking != "shift" and asking != "play":
        state.to_move = state.waiting[0]


def make(state: State, move: Move, log: Log) -> None:
    """Make a move or a chance outcome, and no more."""
    if state.to_move == CHANCE:
        CHANCES[move.verb].effect(state, move.args[0], log)
    else:
        DECISIONS[state.asking].verbs[move.verb].effect(state, state.cars[state.to_move or 0], move, log)


def _run_on(state: State, log: Log) -> Log:
    """Take every step that needs no answer."""
    while (asking := STEPS[state.phase](state, log)) is None:
        pass
    ask(state, asking)
    return log


def apply(state: State, move: Move) -> Log:
    log: Log = []
    if state.modes.championship and edition() < 2:
        return _apply_with_open_sponsors(state, move, log)
    make(state, move, log)
    return _run_on(state, log)


def _apply_with_open_sponsors(state: State, move: Move, log: Log) -> Log:
    """Edition 1 kept no note of unseen sponsors, so its steps end as its positions are read."""
    for car in state.drivers:
        car.face_down = ()
    make(state, move, log)
    _run_on(state, log)
    for car in state.drivers:
        sponsors.turn_face_down(state, car)
    return log


def chance(state: State) -> tuple[str, Sequence[str]]:
    return state.asking, CHANCES[state.asking].pile(state)


def moves(state: State) -> list[Move]:
    return DECISIONS[state.asking].moves(state, state.cars[state.to_move or 0])


def objection(state: State, move: Move) -> Refusal | None:
    decision, car = DECISIONS[state.asking], state.cars[state.to_move or 0]
    if move.verb in decision.verbs:
        return decision.verbs[move.verb].objection(state, car, move)
    if move.verb == "gear" and state.modes.tournament:
        return Refusal("heat.tournament.shift", "In a Tournament the number of cards you play sets your gear.")
    if move.verb == "slipstream" and state.turn.slipped:
        return Refusal("heat.slipstream.move", "You may slipstream only once a turn.")
    if state.phase in TURN_PHASES[TURN_PHASES.index("slipstream") :]:
        # A step with nothing to offer is skipped, so say why it had nothing.
        verb = DECISIONS["slipstream" if move.verb == "slipstream" else "react"].verbs.get(move.verb)
        if verb and (refusal := verb.objection(state, car, move)):
            return refusal
    return Refusal("heat.round.steps", f"This is not the moment for '{move.verb}'. Now: {decision.task}.")
