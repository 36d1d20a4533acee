"""What makes a car likely to win, in terms that a driver would use. `data/weights.toml` says how much each counts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import zip_longest
from math import sqrt, tanh
from operator import mul
from typing import Any

from rulebook.core.evaluation import Evaluation, Feature
from rulebook.heat.model.components import GEARS, HEAT, STRESS
from rulebook.heat.model.state import SETUP_PHASES, Car, State
from rulebook.heat.study.bot import card_worth, gear_cost, need_of_heat
from rulebook.heat.study.pace import AVERAGE_CARD, Pace

OPEN_ROAD = 12
"""The spaces that a turn covers with no corner near."""
TOW_RANGE = 6
RUN_IN_TURNS, HALF_WAY_TURNS = 3, 6
FADING = 0.7
"""A lead counts for less with more turns to go, by this power of them. Fits to six stages of a race suggested it."""

# fmt: off
FEATURES = (
    Feature("spaces", "Spaces ahead", "takes you {n} spaces further", "leaves you {n} spaces further back", 1, 0.4,
            ("close-up",)),
    Feature("corners", "Corners still to slow for", sign=-1),
    Feature("gear", "Gear for the next corner", "leaves you in a better gear for the road ahead",
            "leaves you in a worse gear for the road ahead", 1, 0.05, ("gear",)),
    Feature("cards", "Cards for the next turn", "leaves your hand better suited to your next turn",
            "leaves your hand less suited to your next turn", 1, 0.05, ("hand",)),
    Feature("heat", "Heat left", "leaves {n} more heat in your engine", "leaves {n} less heat in your engine", 1, 0.2,
            ("engine",)),
    Feature("heat_to_spend", "Heat, with road left to spend it on", sign=1),
    Feature("heat_in_hand", "Heat in hand"),
    Feature("stress_in_hand", "Stress in hand", "leaves {n} more stress in your hand",
            "leaves {n} less stress in your hand", -1, 0.3, ("hand",)),
    Feature("speed_in_hand", "Speed in hand", "leaves {n} more points of speed in your hand",
            "leaves {n} fewer points of speed in your hand", 1, 0.5, ("hand",)),
    Feature("tow", "A car just ahead to slipstream", sign=1),
    Feature("adrenaline", "Adrenaline", sign=1),
    Feature("upgrades", "Upgrades, by the turns left to use them", sign=1),
    Feature("legend", "Being a Legend"),
    Feature("legend_pace", "Turns left at a Legend's pace"),
    Feature("legend_bonus", "Turns left with a Legend's extra top speed", sign=1),
    Feature("won", "First in the hall of fame", sign=1),
    Feature("points", "Championship points, with those that this race is likely to bring", sign=1),
)
# fmt: on
NAMES = [feature.name for feature in FEATURES]


def measure(state: State, seat: int) -> list[float]:
    car = state.cars[seat]
    found = _on_the_road(state, car)
    if state.is_legend(seat):
        turns = _turns_left(state)
        found |= {"legend": 1, "legend_pace": turns, "legend_bonus": turns * state.modes.legend_bonus}
    elif _is_racing(state):
        found |= _in_the_car(state, car)
    if car.upgrades:
        found["upgrades"] = _upgrades(state, car) * _turns_left(state)
    if state.modes.championship:
        found["points"] = state.season.points[seat]
    else:
        found["won"] = state.hall[:1] == (seat,)
    return [found.get(name, 0.0) for name in NAMES]


def _is_racing(state: State) -> bool:
    return state.phase != "deal" and state.phase not in SETUP_PHASES


def _has_to_move(state: State, car: Car) -> bool:
    return car.seat in state.waiting and not (state.is_mid_turn and car is state.mover and not state.turn.moving)


def _on_the_road(state: State, car: Car) -> dict[str, float]:
    """In mid-round, a car that has had its move is taken back by a turn, to be compared with those that have not."""
    pace, here = Pace(state.race), car.distance
    turns = min(pace.turns_left(here, gear) for gear in GEARS)
    is_ahead_of_time = car.on_track and bool(state.waiting) and _is_racing(state) and not _has_to_move(state, car)
    gaps = [other.distance - here for other in state.cars if other.on_track and other is not car]
    found = {
        "spaces": here - OPEN_ROAD * is_ahead_of_time,
        "corners": turns - (state.race.finish - here) / OPEN_ROAD,
    }
    if not state.is_legend(car.seat):
        found["gear"] = turns - pace.turns_left(here, car.gear)
        found["tow"] = any(car.spot > 0 if gap == 0 else 0 < gap <= TOW_RANGE for gap in gaps)
    return found


def _in_the_car(state: State, car: Car) -> dict[str, float]:
    cards, pace = state.parts.cards, Pace(state.race)
    found = {
        "heat": car.engine,
        "heat_to_spend": car.engine * need_of_heat(state, car.distance),
        "heat_in_hand": car.hand.count(HEAT),
        "stress_in_hand": car.hand.count(STRESS),
        "speed_in_hand": sum(_speed(cards[card].speeds, cards[card].flips) for card in car.hand),
        "adrenaline": car.seat in state.adrenaline,
    }
    if car.on_track and car.distance < state.race.finish and not car.played and len(car.hand) >= state.race.hand:
        is_free = state.phase == "shift" or state.modes.tournament or car.seat not in state.waiting
        gears = [gear for gear in GEARS if abs(gear - car.gear) <= (1 + bool(car.engine) if is_free else 0)]
        best = min(gear_cost(state, car, pace, gear) for gear in gears)
        found["cards"] = pace.turns_left(car.distance, car.gear) - 1 - best
    elif car.played:  # the cards that it is about to draw
        found["speed_in_hand"] += AVERAGE_CARD * max(0, state.race.hand - len(car.hand))
    return found


def _speed(speeds: Sequence[int], flips: int) -> float:
    return (speeds[-1] if speeds else 0) + 2.5 * flips


def _upgrades(state: State, car: Car) -> float:
    """What its upgrades are worth beyond ordinary cards."""
    return sum(card_worth(state.parts.cards[card]) - AVERAGE_CARD for card in car.upgrades)


def _turns_left(state: State) -> float:
    """For the first car that is still on the track."""
    front = max((car.distance for car in state.cars if car.on_track), default=0)
    return max(1.0, Pace(state.race).turns_left(front, GEARS[2]))


def _race_stage(state: State) -> str:
    """Places are blurred in mid-round, which would make the weights too timid where playouts stop, between rounds."""
    part = "run-in" if _turns_left(state) <= RUN_IN_TURNS else "race"
    return part if state.phase == ("play" if state.modes.tournament else "shift") else f"{part}, mid-round"


def stage(state: State) -> str:
    return "season" if state.modes.championship else "won" if state.hall else _race_stage(state)


class _Racing(Evaluation[State]):
    """One set of weights serves a race of any length, as each feature is scaled by how much of the race is left."""

    def rows(self, state: State) -> list[Sequence[float]]:
        turns = _turns_left(state)
        scale = 1 if state.hall and not state.modes.championship else (HALF_WAY_TURNS / turns) ** FADING
        rows: list[Sequence[float]] = [[scale * number for number in row] for row in super().rows(state)]
        return self._season_rows(state, rows, turns) if state.modes.championship else rows

    def _season_rows(self, state: State, rows: list[Sequence[float]], turns: float) -> list[Sequence[float]]:
        """The race counts only by the points that it is likely to bring, going by the weights of a single race."""
        weights = self.weights(_race_stage(state), state.modes.players)
        merits = [sum(map(mul, weights, row)) for row in rows]
        races_left = len(state.season.events) - state.season.race - 1 + turns / (turns + HALF_WAY_TURNS)
        found = []
        for car, points in zip(state.cars, state.season.points, strict=True):
            expected = (points + _points_in_sight(state, car, merits)) / sqrt(max(0.1, races_left))
            found.append({"points": expected, "upgrades": _upgrades(state, car) * int(races_left)})
        return [[each.get(name, 0.0) for name in NAMES] for each in found]


def _points_in_sight(state: State, car: Car, merits: Sequence[float]) -> float:
    if car.seat in state.season.retired:
        return 0
    awards = [sum(pair) for pair in zip_longest(state.parts.points, state.race.event.points, fillvalue=0)]
    if car.seat in state.hall:
        place = float(state.hall.index(car.seat))
    else:
        out = {car.seat, *state.hall, *state.season.retired}
        leads = [merit - merits[car.seat] for seat, merit in enumerate(merits) if seat not in out]
        place = len(state.hall) + sum((1 + tanh(lead / 2)) / 2 for lead in leads)
    return sum(award * max(0, 1 - abs(place - rank)) for rank, award in enumerate(awards))


_FIELDS: tuple[dict[str, Any], ...] = (
    {"players": 2},
    {"players": 4},
    {"players": 2, "laps": 1},
    {"players": 4, "laps": 1},
    {"players": 3, "laps": 1, "weather": True, "garage": "advanced"},
    {"players": 1, "legends": 3},
    {"players": 2, "legends": 2, "laps": 1},
    {"players": 2},
    {"players": 1, "legends": 1, "legend_bonus": 2, "garage": "basic"},
)
_TRACKS = ("usa", "italy", "france", "great_britain")
_VARIED: tuple[dict[str, Any], ...] = (
    *(field | {"track": track} for track in _TRACKS for field in _FIELDS),
    {"players": 4},
    {"players": 6, "laps": 1},
    {"players": 5, "laps": 1, "tournament": True},
    {"players": 2, "laps": 4},
    {"players": 2, "legends": 1, "laps": 1, "championship": "custom"},
    {"players": 3, "laps": 1, "championship": True},
)
_USUAL = (4, 4, 4, 4, 4, 3, 2)
"""The players in races with no options: a third of the fit. A clear leader is rare at four, so that takes many."""

EVALUATION = _Racing(
    package="rulebook.heat",
    features=FEATURES,
    measure=measure,
    stage=stage,
    sides=lambda state: [(car.seat,) for car in state.drivers],
    outsiders=lambda state: range(state.modes.players, len(state.cars)),
    fitted_on=(*_VARIED, *_VARIED, *({"players": players} for players in _USUAL * 6)),
)


def horizon(start: State) -> Callable[[State], bool]:
    """Play out this round: the cards held then speak for the next."""
    race, last = start.season.race, max(1, start.round)
    return lambda state: state.round > last or state.season.race != race
