"""Heat in numbers, for `rulebook.env`."""

from __future__ import annotations

from rulebook.core.encoding import Encoding, Features, round_the_table
from rulebook.heat.model.components import GEARS, Card
from rulebook.heat.model.race import Crossing
from rulebook.heat.model.state import Car, State, Turn
from rulebook.heat.study.actions import action_of, actions, by_slot, common_cards, slots, upgrades

CORNERS_AHEAD = 2
FAR = 40
"""Spaces, and speed."""
HIGH_LIMIT = 10
FULL_ENGINE = 10
MANY_CARDS = 8
HIGH_POINTS = 100
STRONG_SYMBOL = 6
SYMBOLS = ("flips", "heat", "scrap", "cool", "slip", "reduce", "salvage", "refresh", "direct", "accelerate")
NO_CARD = Card("", "", "")
NO_CORNER = Crossing(0, 0, HIGH_LIMIT, 0, False)


def observe(state: State, seat: int, features: Features) -> None:
    car, kinds = state.cars[seat], [*dict.fromkeys(common_cards(state)), *slots(state)]
    piles = {
        "hand": car.hand, "deck": (*car.top, *car.deck), "discard": car.discard, "face down": car.chosen,
        "played": (*car.played, *car.flipped),
    }  # fmt: skip
    for name, pile in piles.items():
        features.counts(name, by_slot(tuple(pile), car.upgrades) if car.upgrades else pile, kinds, MANY_CARDS)
    features.one_of("gear", car.gear, GEARS)
    features.one_of("gear picked", car.shift, GEARS)
    _observe_road(state, car, features)
    _observe_turn(state, car, features)
    if state.modes.garage:
        _observe_garage(state, car, features)
    if state.modes.championship:
        features.number("races run", state.season.race, len(state.season.events))
        features.one_of("event", state.season.events[state.season.race], tuple(state.parts.events))
    legends = {other: f"Legend {n}" for n, other in enumerate(range(state.modes.players, len(state.cars)), 1)}
    for other, who in (round_the_table(seat, state.modes.players) | legends).items():
        _observe_car(state, state.cars[other], who, car, features)


def _observe_road(state: State, car: Car, features: Features) -> None:
    race = state.race
    features.number("to finish", race.finish - car.distance, FAR)
    ahead = race.ahead(car.distance, CORNERS_AHEAD)
    for number, corner in enumerate((*ahead, *[NO_CORNER] * (CORNERS_AHEAD - len(ahead))), 1):
        features.number(f"corner {number} distance", FAR if corner is NO_CORNER else corner.line - car.distance, FAR)
        features.number(f"corner {number} limit", corner.limit, HIGH_LIMIT)
        features.number(f"corner {number} overheats", corner.overheat)
        features.number(f"corner {number} press", corner.press)
    if state.modes.weather:
        sector = race.sector(car.distance)
        features.one_of("weather", race.weather, tuple(state.parts.weather))
        features.number("sector slip", sum(sector.slips), STRONG_SYMBOL)
        for effect in ("cool", "free_boost", "no_cooldown", "no_slipstream"):
            features.number(f"sector {effect.replace('_', ' ')}", getattr(sector, effect))


def _observe_turn(state: State, car: Car, features: Features) -> None:
    """All 0 unless the car is in the middle of its turn."""
    turn = state.turn if state.is_mid_turn and state.mover is car else Turn(start=car.distance)
    crossed = state.race.crossed(turn.start, car.distance)
    features.number("speed", turn.speed, FAR)
    features.number("corners crossed", len(crossed), CORNERS_AHEAD)
    features.number("over the limits", sum(max(0, turn.speed - corner.limit) for corner in crossed), FULL_ENGINE)
    features.number("boosted", turn.boosted)
    for allowance in ("cooldown", "reduce", "salvage"):
        features.number(f"{allowance} left", getattr(turn, allowance), STRONG_SYMBOL)


def _observe_garage(state: State, car: Car, features: Features) -> None:
    features.counts("market", state.draft.market, upgrades(state))
    owned = dict(zip(slots(state), car.upgrades, strict=False))
    for slot in slots(state):
        card = state.parts.cards[owned[slot]] if slot in owned else NO_CARD
        features.number(f"{slot} owned", slot in owned)
        features.number(f"{slot} slowest", min(card.speeds, default=0), HIGH_LIMIT)
        features.number(f"{slot} fastest", max(card.speeds, default=0), HIGH_LIMIT)
        features.number(f"{slot} raises limit", card.limit, STRONG_SYMBOL)
        features.number(f"{slot} lowers limit", -card.limit, STRONG_SYMBOL)
        for symbol in SYMBOLS:
            features.number(f"{slot} {symbol}", getattr(card, symbol), STRONG_SYMBOL)


def _observe_car(state: State, car: Car, who: str, mine: Car, features: Features) -> None:
    gap = car.distance - mine.distance
    features.number(f"{who} progress", car.distance, state.race.finish)
    if car is not mine:
        features.number(f"{who} ahead by", gap, FAR)
        features.number(f"{who} behind by", -gap, FAR)
    features.number(f"{who} outside", car.spot)
    features.number(f"{who} on track", car.on_track)
    features.number(f"{who} yet to move", car.seat in state.waiting)
    features.number(f"{who} adrenaline", car.seat in state.adrenaline)
    if not state.is_legend(car.seat):
        features.number(f"{who} gear", car.gear, len(GEARS))
        features.number(f"{who} engine", car.engine, FULL_ENGINE)
    if state.modes.championship:
        features.number(f"{who} points", state.season.points[car.seat], HIGH_POINTS)


ENCODING = Encoding(actions, observe, action_of)
