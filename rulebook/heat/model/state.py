"""The state of a game of Heat."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from rulebook.core.moves import CHANCE
from rulebook.heat.model.components import Parts, RaceEvent
from rulebook.heat.model.options import Modes
from rulebook.heat.model.race import Race, make_race

Cards = tuple[str, ...]
HIDDEN_GEAR = -1

SETUP_PHASES = ("calendar", "keep", "grid", "weather", "quick-start", "draft", "swap", "sponsors", "decks")
"""Before the decks are built."""
TURN_PHASES = ("overshift", "reveal", "react", "slipstream", "corner", "discard", "refresh", "replenish")
"""While a player's car takes its turn."""
PHASES = (*SETUP_PHASES, "deal", "shift", "play", "legend", *TURN_PHASES, "end-round", "over")

AUTOMATIC_STEPS = {
    "line-up": "grid", "decks": "decks", "show-gears": "shift", "legend-move": "legend", "reveal": "reveal",
    "move": "reveal", "adrenaline": "react", "react-move": "react", "tow": "slipstream", "corner": "corner",
    "replenish": "replenish", "end-round": "end-round",
}  # fmt: skip
"""Each with its phase. Only a paused game stands at one."""
PHASE_OF_STEP = {phase: phase for phase in PHASES if phase not in {*AUTOMATIC_STEPS, "calendar", "draft", "overshift"}}
PHASE_OF_STEP |= {
    "track": "calendar", "event": "calendar", "road": "weather", "market": "draft", "take": "draft",
    "drop": "overshift", "flip": "reveal", "choose": "reveal", "scrapped": "react", "react-flip": "react",
    "react-choose": "react", "sponsor": "discard", "draw": "replenish", **AUTOMATIC_STEPS,
}  # fmt: skip
VERB_OF_STEP = {"quick-start": "upgrade", "market": "upgrade", "sponsors": "sponsor", "deal": "draw"}
VERB_OF_STEP |= {"react-flip": "flip", "react-choose": "choose"}
"""For the steps that share their notation with another."""

STEP_NAMES = (
    "Shift gears",
    "Play cards",
    "Reveal and move",
    "Adrenaline",
    "React",
    "Slipstream",
    "Check corner",
    "Discard",
    "Replenish hand",
)
STEP_OF_PHASE = {"shift": 1, "play": 2, "legend": 3, "overshift": 3, "reveal": 3, "react": 5}
STEP_OF_PHASE |= {"slipstream": 6, "corner": 7, "discard": 8, "refresh": 9, "replenish": 9, "end-round": 9}
"""Step 4 has no phase of its own, because adrenaline may be used before or after a boost."""


@dataclass(slots=True)
class Car:
    """A player's car, or a Legend, which uses only `distance` and `spot`."""

    seat: int
    distance: int = 0
    """Spaces from the start of the first lap; negative on the grid."""
    spot: int = 0
    """0 on the race line, 1 outside."""
    on_track: bool = False
    gear: int = 1
    engine: int = 0
    hand: list[str] = field(default_factory=list)
    """Sorted. It includes the `chosen` cards until they are revealed."""
    deck: list[str] = field(default_factory=list)
    """Sorted, as it has no order."""
    discard: list[str] = field(default_factory=list)
    """In the order of arrival, so the last card is the one that shows."""
    shift: int = 0
    """The gear picked in secret, until everyone has picked; otherwise 0."""
    chosen: Cards = ()
    """The cards lying face down."""
    played: Cards = ()
    flipped: Cards = ()
    """Speed cards that flips have added to the play area."""
    top: Cards = ()
    """Refreshed cards that lie on the deck, topmost first."""
    known: Cards = ()
    """Cards that anyone with a good memory knows to be in the hand."""
    salvaged: Cards = ()
    """Cards that everyone knows to be in the deck, because none has been drawn since they went in."""
    unseen: Cards = ()
    """In a view: the cards that the `HIDDEN` ones of the hand and deck stand for. `HIDDEN` here is a sponsor."""
    upgrades: Cards = ()
    """The Garage upgrades that the car owns."""
    face_down: Cards = ()
    """The sponsors in the hand and deck that no rival has seen."""
    face_down_in_hand: int = 0
    """How many of those everyone knows to be in the hand."""

    def copy(self) -> Car:
        return Car(
            self.seat, self.distance, self.spot, self.on_track, self.gear, self.engine,
            self.hand[:], self.deck[:], self.discard[:], self.shift, self.chosen, self.played,
            self.flipped, self.top, self.known, self.salvaged, self.unseen, self.upgrades,
            self.face_down, self.face_down_in_hand,
        )  # fmt: skip

    def cards(self) -> list[str]:
        """Every card that the car has, but for the heat in its engine."""
        return [*self.hand, *self.deck, *self.top, *self.discard, *self.played, *self.flipped]


@dataclass(slots=True)
class Turn:
    """What the moving car has done in steps 3 to 9, and what it still may or must do."""

    start: int = 0
    """The distance at which the turn began."""
    start_spot: int = 0
    speed: int = 0
    """Cards, flips, boost and adrenaline; never a slipstream."""
    moving: str = ""
    """Why the car is about to move, once its flips and choices are made: cards, boost, direct or redo."""
    spaces: int = 0
    """How far that move goes, so far."""
    flips: int = 0
    """Flips still to make."""
    flips_made: int = 0
    adrenaline: bool = False
    """Whether the extra speed is still on offer."""
    boosted: bool = False
    cooldown: int = 0
    sector_cooled: int = 0
    reduce: int = 0
    salvage: int = 0
    scraps: int = 0
    """Cards about to be scrapped from the deck."""
    sponsors: int = 0
    """Sponsors about to be drawn."""
    slipped: int = 0
    """Spaces gained by slipstream."""
    choosing: Cards = ()
    unpaid: Cards = ()
    unscrapped: Cards = ()
    accelerators: Cards = ()
    values: tuple[tuple[str, int], ...] = ()
    """The speeds picked for cards that offer several."""

    def copy(self) -> Turn:
        return Turn(
            self.start, self.start_spot, self.speed, self.moving, self.spaces, self.flips, self.flips_made,
            self.adrenaline, self.boosted, self.cooldown, self.sector_cooled, self.reduce, self.salvage,
            self.scraps, self.sponsors, self.slipped, self.choosing, self.unpaid, self.unscrapped,
            self.accelerators, self.values,
        )  # fmt: skip

    def take_move(self) -> int:
        """Count the move that has been prepared as speed, and return its spaces."""
        spaces, self.moving, self.spaces = self.spaces, "", 0
        self.speed += spaces
        return spaces


class Draft(NamedTuple):
    round: int = 0
    market: Cards = ()
    passed: Cards = ()
    """Leftovers of earlier rounds, which are out of the game."""
    open: bool = False
    """Whether the market is fully laid out."""


class Season(NamedTuple):
    tracks: tuple[str, ...] = ()
    events: tuple[str, ...] = ()
    """With `tracks`, the calendar. In a view, a custom season's later events are `HIDDEN`."""
    race: int = 0
    """The index of the race being run."""
    points: tuple[int, ...] = ()
    results: tuple[tuple[int, ...], ...] = ()
    """For each finished race, the cars from first to last."""
    spent: Cards = ()
    """Sponsors played in this race."""
    lapped: tuple[int, ...] = ()
    """Cars that have ended lap 1, where the event rewards that."""
    retired: tuple[int, ...] = ()


@dataclass(slots=True)
class State:
    """A race or a season as it stands, half-finished decisions included."""

    parts: Parts
    modes: Modes
    race: Race
    cars: list[Car]
    """The players' cars by seat, then the Legends."""
    turn: Turn
    step: str = "grid"
    to_move: int | None = CHANCE
    round: int = 0
    waiting: tuple[int, ...] = ()
    """The cars yet to end their turn (or to pick, in a draft), in order. The first is the one moving."""
    adrenaline: tuple[int, ...] = ()
    """The cars that get adrenaline this round."""
    grid: tuple[int, ...] = ()
    hall: tuple[int, ...] = ()
    """The hall of fame: finished cars, the winner first."""
    legend_card: str = ""
    """This round's card, once it is turned up."""
    legend_discard: Cards = ()
    draft: Draft = Draft()  # noqa: RUF009 (immutable)
    season: Season = Season()  # noqa: RUF009 (immutable)
    winners: tuple[int, ...] = ()

    def copy(self) -> State:
        return State(
            self.parts, self.modes, self.race, [car.copy() for car in self.cars], self.turn.copy(),
            self.step, self.to_move, self.round, self.waiting, self.adrenaline, self.grid,
            self.hall, self.legend_card, self.legend_discard, self.draft, self.season, self.winners,
        )  # fmt: skip

    @property
    def phase(self) -> str:
        return PHASE_OF_STEP[self.step]

    @property
    def asking(self) -> str:
        """The decision or the chance step that the game waits for."""
        return VERB_OF_STEP.get(self.step, self.step)

    @property
    def is_mid_turn(self) -> bool:
        """Whether a player has revealed cards, and has yet to end the turn."""
        return self.phase in TURN_PHASES and self.step != "reveal"

    @property
    def mover(self) -> Car:
        """The car whose turn, or pick, it is."""
        return self.cars[self.waiting[0]]

    @property
    def drivers(self) -> list[Car]:
        """The players' cars."""
        return self.cars[: self.modes.players]

    def is_legend(self, seat: int) -> bool:
        return seat >= self.modes.players

    def running_order(self) -> tuple[int, ...]:
        """The cars on the track, the leader first."""
        places = sorted([(-car.distance, car.spot, car.seat) for car in self.cars if car.on_track])
        return tuple([place[2] for place in places])

    def race_order(self) -> tuple[int, ...]:
        """The finished cars, then those on the track, then the retired."""
        return (*self.hall, *self.running_order(), *reversed(self.season.retired))

    def players_on_grid(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.grid if not self.is_legend(seat))

    def off_grid(self) -> list[int]:
        return [seat for seat in range(len(self.cars)) if seat not in self.grid]

    def line_up(self, seat: int) -> None:
        car = self.cars[seat]
        car.distance, car.spot = self.race.track.start(len(self.grid))
        car.on_track = True
        self.grid += (seat,)

    def set_race(self, weather: str = "", road: tuple[str, ...] = ()) -> None:
        parts, season = self.parts, self.season
        track, event = self.modes.track, RaceEvent()
        if season.race < len(season.events):
            track, event = season.tracks[season.race], parts.events[season.events[season.race]]
        self.race = make_race(parts, parts.tracks[track], self.modes.laps, event, weather, road)


def moving_seat(state: State) -> int:
    return state.waiting[0]
