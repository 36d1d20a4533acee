"""A deal of the secrets in which rivals have picked their gears and cards as sensible drivers would."""

from __future__ import annotations

from random import Random

from rulebook.core.moves import HIDDEN
from rulebook.heat.model import secrets
from rulebook.heat.model.state import HIDDEN_GEAR, State
from rulebook.heat.phases import playing, shifting
from rulebook.heat.study.bot import pick_cards, pick_gear


def guess(state: State, rng: Random) -> None:
    """`fill` picks them at random, and rivals who drive like that make any move look like a winner."""
    in_gear = [car for car in state.drivers if car.shift == HIDDEN_GEAR]
    ready = [car for car in state.drivers if HIDDEN in car.chosen]
    secrets.fill(state, rng)
    for car in in_gear:
        car.shift = pick_gear(state, car, shifting.PICK_GEAR.moves(state, car.seat)).args[0]
    for car in ready:
        car.chosen = pick_cards(state, car, playing.moves(state, car.seat)).args
