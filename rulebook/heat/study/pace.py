"""The bot's sense of a race: about how many turns remain from each place, in each gear."""

from __future__ import annotations

from functools import lru_cache

from rulebook.heat.model.components import GEARS
from rulebook.heat.model.race import Crossing, Race
from rulebook.heat.phases.corners import heat_owed

# All in turns.
HEAT_PRICE = 0.3
COOLING_GAIN = (0.12, 0.07, 0.0, 0.0)
RARITY = 0.055
"""The cost of needing a speed far from a gear's average, which the hand may not offer."""
OVERRUN_GAIN = 0.03
AVERAGE_CARD = 2.6


class Pace:
    def __init__(self, race: Race) -> None:
        self.spaces, self.finish = race.track.spaces, race.finish
        self.table = _solve(self.spaces, self.finish, race.crossings)

    def turns_left(self, distance: int, gear: int) -> float:
        if distance >= self.finish:
            return (self.finish - distance) * OVERRUN_GAIN
        return self.table[distance + self.spaces][gear - 1]


@lru_cache(maxsize=64)
def _solve(spaces: int, finish: int, crossings: tuple[Crossing, ...]) -> list[list[float]]:
    """Work back from the finish, for a car with an ordinary hand that buys heat at a fixed price.

    Every decision of the bot needs this, and solving it afresh would take over 90% of advice time.
    """
    fastest = 4 * GEARS[-1]
    table = [[0.0] * len(GEARS) for _ in range(spaces + finish)]
    table += [[-over * OVERRUN_GAIN] * len(GEARS) for over in range(fastest)]
    efforts = [
        [(speed, RARITY * (speed - AVERAGE_CARD * gear) ** 2 / gear) for speed in range(gear, 4 * gear + 1)]
        for gear in GEARS
    ]
    for here in range(finish - 1, -spaces - 1, -1):
        near = [crossing for crossing in crossings if here < crossing.line <= here + fastest]
        heat = [sum([heat_owed(c, speed) for c in near if c.line <= here + speed]) for speed in range(fastest + 1)]
        costs = [HEAT_PRICE * owed * (1 + owed / 8) for owed in heat]
        row = here + spaces
        best = [
            1 - COOLING_GAIN[n] + min([effort + costs[speed] + table[row + speed][n] for speed, effort in options])
            for n, options in enumerate(efforts)
        ]
        table[row] = [
            min([cost + HEAT_PRICE * (abs(new - old) == 2) for new, cost in enumerate(best) if abs(new - old) <= 2])
            for old in range(len(GEARS))
        ]
    return table
