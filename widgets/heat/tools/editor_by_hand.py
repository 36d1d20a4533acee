"""What moving a car, a card or the gear lever by hand does to the lab's form."""

from __future__ import annotations

from rulebook.core.errors import require
from rulebook.core.game import View
from rulebook.heat.model.components import HEAT
from rulebook.heat.model.state import State
from rulebook.heat.model.tracks import SPOTS
from rulebook_widgets.heat.tools.editor_piles import chosen_speeds
from rulebook_widgets.kit import Drop, Values


def move(view: View[State], values: Values, drop: Drop) -> None:
    kind, _, seat = drop.kind.partition(" ")
    if kind == "car":
        _move_car(view.state, values, int(drop.what), *map(int, drop.target.split()))
    elif kind == "gear":
        values["cars"][int(seat)]["gear"] = int(drop.target)
    else:
        _move_card(view.state, values, int(seat), drop)


def _move_car(state: State, values: Values, seat: int, distance: int, spot: int) -> None:
    """To that space in the lap nearest the car, but not behind the grid."""
    race, spaces = state.race, state.race.track.spaces
    distance += spaces * round((state.cars[seat].distance - distance) / spaces)
    if distance < min(race.track.start(len(state.cars) - 1)[0], state.cars[seat].distance):
        distance += spaces
    values["cars"][seat] |= {"lap": race.lap(distance), "space": race.space(distance), "spot": SPOTS[spot]}
    if distance < race.finish:
        values["hall"] = [other for other in values["hall"] if other != seat]
    elif seat not in values["hall"] and not state.is_mid_turn:
        values["hall"].append(seat)


def _move_card(state: State, values: Values, seat: int, drop: Drop) -> None:
    """A full hand gives up a card for it. Between turns, a hand that loses one draws another."""
    car = values["cars"][seat]
    moving = state.is_mid_turn and state.mover.seat == seat
    message = "Cards lie in the play area only during their driver's turn. Set the step and who is moving first."
    require(moving or drop.target != "played", "heat.round.steps", message)
    message = "That card waits face down for its driver's turn. Change the hand or the gear, and it is played afresh."
    require(moving or drop.origin != "played", "heat.round.steps", message)
    _carry(car, drop.what, drop.origin, drop.target)
    if drop.target == "hand" and len(car["hand"]) > state.race.hand:
        _carry(car, drop.onto or car["hand"][0], "hand", "deck" if drop.origin == "engine" else drop.origin)
    car["engine_was"], car["discard_was"] = car["engine"], car["discard"][:]
    chosen_speeds(state.parts, car)
    require(car["hand"], "heat.replenish.draw", "A hand is refilled every turn, so it cannot be left empty.")


def _carry(car: Values, card: str, origin: str, target: str) -> None:
    """The deck is whatever is nowhere else."""
    require(card == HEAT or target != "engine", "heat.setup.cards", "Only heat cards go in the engine.")
    if origin == "engine":
        car["engine"] -= 1
    else:
        pile = car[origin]
        del pile[-1 - pile[::-1].index(card)]  # of the discards, the top one
    if target == "engine":
        car["engine"] += 1
    elif target != "deck":
        car[target].append(card)
