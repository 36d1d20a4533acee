"""How a move would end the turn, exactly, if the driver then cools all it can, pays for its cards and stops there.

This is arithmetic, and quick enough to try a whole hand. `odds.py` plays one choice through the rules instead.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from math import comb
from typing import NamedTuple

from rulebook.heat.model.components import HEAT, Card
from rulebook.heat.model.race import Crossing
from rulebook.heat.model.state import Car, State
from rulebook.heat.phases.corners import grip_of, heat_owed
from rulebook.heat.phases.driving import free_spot

SURE = Fraction(1)
LONGEST_TURN = 35
"""In spaces, with upgrades, a boost and a slipstream."""


def flip_totals(deck: Sequence[int], discard: Sequence[int], flips: int) -> dict[int, Fraction]:
    """The chance of each total, given the speed cards of both piles. A flip with none left adds 0."""
    sure = 0
    if flips > len(deck):  # the whole deck comes up before any discard does
        sure, deck, flips = sum(deck), discard, min(len(discard), flips - len(deck))
    ways = Counter({(0, sure): 1})
    for speed in deck:
        for (taken, total), number in list(ways.items()):
            if taken < flips:
                ways[taken + 1, total + speed] += number
    hands = comb(len(deck), flips)
    return {total: Fraction(n, hands) for (taken, total), n in sorted(ways.items()) if taken == flips}


def flips_of(state: State, car: Car, flips: int) -> dict[int, Fraction]:
    if not flips:
        return {0: SURE}
    values = state.parts.speed_values
    deck, discard = ([values[card] for card in pile if card in values] for pile in (car.deck, car.discard))
    return flip_totals(deck, discard, flips)


class Plan(NamedTuple):
    """A turn as it stands just before one of its moves."""

    start: int
    speed: int
    engine: int
    """After any shift or boost."""
    due: int
    """The heat that cards have yet to cost."""
    cooldown: int
    """From the gear, cards and adrenaline."""
    grip: int
    sector_cooled: int = 0

    def with_cards(self, cards: Sequence[Card]) -> Plan:
        return self._replace(
            due=self.due + sum(card.heat for card in cards),
            cooldown=self.cooldown + sum(card.cool for card in cards),
            grip=self.grip + sum(card.limit for card in cards),
        )


class Ending(NamedTuple):
    speed: int
    end: int
    """The distance driven to, before any spin-out."""
    cooled: int
    heat: int
    """What the engine has for the corners. Below 0, a card goes unpaid and the move is made again."""
    crossed: tuple[Crossing, ...]
    owed: int

    @property
    def spins(self) -> bool:
        return self.owed > self.heat


class Outlook(NamedTuple):
    plan: Plan
    endings: dict[Ending, Fraction]
    """The slowest first."""
    values: tuple[tuple[Card, int], ...] = ()
    """The speed taken for each card that offers several."""

    @property
    def slowest(self) -> Ending:
        return next(iter(self.endings))

    @property
    def fastest(self) -> Ending:
        return next(reversed(self.endings))

    @property
    def is_paid(self) -> bool:
        return all(ending.heat >= 0 for ending in self.endings)

    @property
    def spin(self) -> Fraction:
        return self.chance(lambda ending: ending.spins)

    @property
    def most_owed(self) -> int:
        return self.fastest.owed

    def chance(self, test: Callable[[Ending], object]) -> Fraction:
        return sum((chance for ending, chance in self.endings.items() if test(ending)), Fraction(0))


def gear_cooldown(state: State, car: Car, gear: int) -> int:
    return state.parts.cooldown[gear - 1] + (car.seat in state.adrenaline)


def plan_in_gear(state: State, car: Car, gear: int) -> Plan:
    """Before the cards are shown."""
    return Plan(car.distance, 0, car.engine - abs(gear - car.gear) // 2, 0, gear_cooldown(state, car, gear), 0)


def plan_so_far(state: State) -> Plan:
    """Of the car that is in the middle of its turn."""
    car, turn = state.mover, state.turn
    due = sum(state.parts.cards[card].heat for card in turn.unpaid)
    cooldown = turn.cooldown + (gear_cooldown(state, car, car.gear) if turn.moving == "cards" else 0)
    return Plan(turn.start, turn.speed, car.engine, due, cooldown, grip_of(state, car), turn.sector_cooled)


def ending(state: State, car: Car, plan: Plan, spaces: int, is_speed: bool = True) -> Ending:
    end, speed = free_spot(state, car, car.distance + spaces)[0], plan.speed + spaces * is_speed
    sector, crossed = state.race.sector(end), state.race.crossed(plan.start, end)
    cooldown = plan.cooldown + max(0, sector.cool - plan.sector_cooled)
    cooled = 0 if sector.no_cooldown or state.phase == "slipstream" else min(cooldown, car.hand.count(HEAT))
    owed = sum(heat_owed(crossing, speed, plan.grip) for crossing in crossed)
    return Ending(speed, end, cooled, plan.engine + cooled - plan.due, crossed, owed)


def outlook(state: State, car: Car, plan: Plan, spaces: int, flips: dict[int, Fraction] | None = None) -> Outlook:
    totals = flips or {0: SURE}
    return Outlook(plan, {ending(state, car, plan, spaces + total): chance for total, chance in totals.items()})


def outlook_of_cards(
    state: State, car: Car, plan: Plan, cards: Sequence[Card], flips: dict[int, Fraction], spaces: int = 0
) -> Outlook:
    """Cards that offer several speeds go as fast as they can for no more heat than at their slowest."""
    offers = [card for card in cards if len(card.speeds) > 1]
    spaces += sum(card.speeds[0] for card in cards if len(card.speeds) == 1)
    found = [
        outlook(state, car, plan, spaces + sum(values), flips)._replace(values=tuple(zip(offers, values, strict=True)))
        for values in sorted(product(*(card.speeds for card in offers)), key=sum)
    ]
    costs = [[each.owed for each in option.endings] for option in found]
    return next(option for option, cost in zip(found[::-1], costs[::-1], strict=True) if cost == costs[0])


def with_road_cleared(state: State, car: Car) -> State:
    """A copy without the cars that move before this one, as nobody knows yet where they will stop."""
    cleared = state.copy()
    for seat in state.waiting[: state.waiting.index(car.seat)]:
        cleared.cars[seat].on_track = False
    return cleared


def most_blocked(state: State, car: Car, end: int) -> int:
    """How many spaces the cars that move before this one may yet cost it on its way to `end`: two cars fill a space."""
    if state.is_mid_turn or state.waiting[0] == car.seat:
        return 0
    spaces, leaders = state.race.track.spaces, state.waiting[: state.waiting.index(car.seat)]
    reach, in_the_way = end - car.distance, 0
    for other in state.cars:
        if other.on_track and other.seat != car.seat:
            gap = (other.distance - car.distance) % spaces
            if other.seat in leaders:  # it may also come round to lap this one, or be put back by a spin in traffic
                in_the_way += gap <= reach + len(state.cars) // 2 or spaces - gap <= LONGEST_TURN
            else:
                in_the_way += 0 < gap <= reach
    return in_the_way // 2
