"""A driver who brakes for corners and looks after its heat. Every cost here is measured in turns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from rulebook.core.moves import Move
from rulebook.heat.model.components import HEAT, STRESS, Card, Parts
from rulebook.heat.model.piles import less
from rulebook.heat.model.race import Crossing
from rulebook.heat.model.state import Car, Cards, State
from rulebook.heat.phases.corners import grip_of, heat_owed
from rulebook.heat.phases.driving import free_spot
from rulebook.heat.phases.playing import plays
from rulebook.heat.study.pace import AVERAGE_CARD, HEAT_PRICE, Pace

SPIN = 1.2
COOLED = 0.2
STRESS_PLAYED = 0.1
CARD_POINT = 0.025
"""What each point of speed kept in the hand is worth later."""
RUN_IN = 35
"""How many spaces from the flag heat starts to lose its worth."""
FLIP_SPREAD = (((0, 1.0),), ((1, 0.25), (2, 0.25), (3, 0.25), (4, 0.25)))


class _Play(NamedTuple):
    speeds: tuple[int, ...]
    flips: int
    heat: int
    cool: int
    grip: int
    bias: float
    slowest: tuple[float, ...]
    """The least speed that what is left in the hand gives next turn, by number of cards."""


@lru_cache(maxsize=32768)
def _summary(parts: Parts, hand: Cards, played: Cards) -> _Play:
    """Hands recur from playout to playout: the cache saves a quarter or more of advice time on a new position."""
    speeds, bias = {0}, 0.0
    flips = heat = cool = grip = reduce = 0
    for name in played:
        card = parts.cards[name]
        if card.speeds:
            speeds = {total + speed for total in speeds for speed in card.speeds}
            bias += CARD_POINT * (card.speeds[-1] - AVERAGE_CARD)
        flips, heat, cool = flips + card.flips, heat + card.heat, cool + card.cool
        grip, reduce = grip + card.limit, reduce + card.reduce
    kept = [parts.cards[name] for name in less(hand, played) if name != HEAT]
    lows = [(card.speeds[0] if card.speeds else 0) + 3.2 * card.flips for card in kept] + [AVERAGE_CARD] * len(played)
    slowest = tuple(accumulate([0.0, *sorted(lows), 4.0, 4.0, 4.0][:4]))
    shed = played.count(STRESS) + min(reduce, hand.count(STRESS))
    return _Play(tuple(sorted(speeds)), flips, heat, cool, grip, bias - STRESS_PLAYED * shed, slowest)


def _spread(flips: int) -> Sequence[tuple[int, float]]:
    """A few totals that stand for all that the flips might give."""
    if flips < len(FLIP_SPREAD):
        return FLIP_SPREAD[flips]
    mean, reach = 2.5 * flips, 1.6 * sqrt(flips)
    return ((round(mean - reach), 0.25), (round(mean), 0.5), (round(mean + reach + 0.4), 0.25))


_Ending = tuple[float, int, Crossing | None]
"""A cost, the heat that is left, and the next corner, if there is one and the car has not spun."""


def need_of_heat(state: State, distance: int) -> float:
    """From 1, far from the flag, down to 0 at it."""
    to_go = state.race.finish - distance
    return 1.0 if to_go >= RUN_IN else max(0, to_go) / RUN_IN


def _heat_cost(state: State, distance: int, engine: int, spent: int) -> float:
    """Heat is dearer as the engine empties, and worth little near the flag."""
    return spent * HEAT_PRICE * need_of_heat(state, distance) * (0.6 + 1.6 / (1.5 + max(0, engine - spent / 2)))


def _ending(state: State, pace: Pace, start: int, end: int, speed: int, grip: int, gear: int, engine: int) -> _Ending:
    """What comes of ending a turn here."""
    race, owed = state.race, 0
    for crossing in race.crossed(start, end):
        owed += heat_owed(crossing, speed, grip)
        if owed > engine:
            back = crossing.line - 1
            return SPIN + pace.turns_left(back, 1) + _heat_cost(state, back, engine, engine), 0, None
    cost, ahead = pace.turns_left(end, gear), race.ahead(end)
    if owed:
        cost += _heat_cost(state, end, engine, owed)
    return cost, engine - owed, ahead[0] if ahead else None


def _next_turn_risk(corner: Crossing, end: int, engine: int, least: float) -> float:
    """The cost of reaching the next corner with a hand whose `least` speed is too fast for it."""
    if end + least + 0.5 < corner.line or least <= corner.limit:
        return 0.0
    over = least - corner.limit
    return 0.1 * over + (0.5 * SPIN if over > engine else 0)


def _play_costs(state: State, car: Car, pace: Pace, gear: int, choices: Sequence[Cards]) -> list[float]:
    """The cost of each of these plays, which all have `gear` cards."""
    start, hand, shift = car.distance, tuple(car.hand), abs(gear - car.gear) // 2
    heat_in_hand, cooldown = hand.count(HEAT), state.parts.cooldown[gear - 1] + (car.seat in state.adrenaline)
    next_gear = max(1, gear - 1)
    endings: dict[tuple[int, int, int], _Ending] = {}  # many plays give the same speed
    costs = []
    for cards in choices:
        if HEAT in cards:
            costs.append(pace.turns_left(start, 1) + 0.3)
            continue
        speeds, flips, heat, cool, grip, bias, slowest = _summary(state.parts, hand, cards)
        cooled, spent = min(heat_in_hand, cooldown + cool), shift + heat
        engine = car.engine + cooled - spent
        cost = bias - COOLED * cooled + (SPIN if engine < 0 or shift > car.engine else 0)
        if spent:
            cost += _heat_cost(state, start + 3 * gear, car.engine + cooled, spent)
        for extra, chance in _spread(flips):
            best = inf
            for base in speeds:
                speed = base + extra
                if (key := (speed, grip, engine)) not in endings:
                    endings[key] = _ending(state, pace, start, start + speed, speed, grip, gear, max(0, engine))
                result, heat_left, corner = endings[key]
                if corner is not None:
                    result += _next_turn_risk(corner, start + speed, heat_left, slowest[next_gear])
                if result < best:
                    best = result
            cost += chance * best
        costs.append(cost)
    return costs


def gear_cost(state: State, car: Car, pace: Pace, gear: int) -> float:
    """The turns that are left after the best play in this gear."""
    return min(_play_costs(state, car, pace, gear, plays(car.hand, gear)))


def best_play(state: State, car: Car, gear: int) -> Cards:
    choices = plays(car.hand, gear)
    costs = _play_costs(state, car, Pace(state.race), gear, choices)
    return choices[costs.index(min(costs))]


def pick_gear(state: State, car: Car, moves: Sequence[Move]) -> Move:
    pace = Pace(state.race)
    costs = [gear_cost(state, car, pace, move.args[0]) for move in moves]
    return moves[costs.index(min(costs))]


def pick_cards(state: State, car: Car, moves: Sequence[Move]) -> Move:
    pace, costs = Pace(state.race), []
    for gear, choices in groupby([move.args for move in moves], len):
        costs += _play_costs(state, car, pace, gear, list(choices))
    return moves[costs.index(min(costs))]


def _going_on(state: State, car: Car, pace: Pace, spaces: int, speed: int, heat: int = 0) -> float:
    """The cost of ending the turn after a further move that adds this speed and spends this heat."""
    turn = state.turn
    end = free_spot(state, car, car.distance + spaces)[0] if spaces else car.distance
    engine = car.engine - heat
    for card in turn.unpaid:
        engine -= state.parts.cards[card].heat
    grip = grip_of(state, car)
    cost, heat_left, corner = _ending(state, pace, turn.start, end, turn.speed + speed, grip, car.gear, max(0, engine))
    if corner is not None:
        least = _summary(state.parts, tuple(car.hand), ()).slowest[max(1, car.gear - 1)]
        cost += 0.5 * _next_turn_risk(corner, end, heat_left, least)
    return cost + _heat_cost(state, end, car.engine, heat) + (SPIN if engine < 0 else 0) if heat else cost


def _move_cost(state: State, car: Car, pace: Pace, move: Move) -> float:
    """The cost of a move in steps 3 to 6."""
    verb, turn, cards = move.verb, state.turn, state.parts.cards
    if verb == "boost":
        heat = int(not state.race.sector(car.distance).free_boost)
        return sum(chance * _going_on(state, car, pace, n, n, heat) for n, chance in _spread(1))
    if verb == "slipstream":
        return _going_on(state, car, pace, move.args[0] if move.args else state.parts.slipstream, 0)
    if verb == "direct":
        card = cards[move.args[0]]
        speed = max(card.speeds, default=0) + 3 * card.flips
        return _going_on(state, car, pace, speed, speed, card.heat)
    if verb == "choose":
        speed = turn.spaces + move.args[0] + sum(cards[card].speeds[0] for card in turn.choosing[1:])
        return _going_on(state, car, pace, speed, speed)
    if verb == "salvage":
        return _going_on(state, car, pace, 0, 0) - 0.01 * (card_worth(cards[move.args[0]]) - 3)
    gain = {"adrenaline": 1, "accelerate": turn.flips_made}.get(verb, 0)
    return _going_on(state, car, pace, gain, gain)


def _react(state: State, car: Car, moves: Sequence[Move]) -> Move:
    for verb in ("cool", "reduce", "pay", "scrap"):
        for move in moves:
            if move.verb == verb:
                return move
    pace = Pace(state.race)
    return min(moves[::-1], key=lambda move: _move_cost(state, car, pace, move))  # on a tie, do nothing more


def _discard(state: State, car: Car, moves: Sequence[Move]) -> Move:
    """Throw slow cards away on a long straight, and fast ones before a slow corner."""
    ahead = state.race.ahead(car.distance)
    gap = ahead[0].line - car.distance if ahead else 99

    def cost(move: Move) -> float:
        if not move.args:
            return 0
        card = state.parts.cards[move.args[0]]
        if card.copies:
            return 1
        if gap > 16:
            return card.speeds[0] - (1.5 if ahead else 2.5)
        return -1 if gap <= 3 and card.speeds[0] > ahead[0].limit + 1 else 1

    return min(moves, key=cost)


def card_worth(card: Card) -> float:
    """About how much speed a card is worth, symbols included."""
    if card.is_heat or card.id in (HEAT, STRESS):
        return 2.0 if card.is_heat else 0.0
    speed = max(card.speeds, default=0) + 2.1 * card.flips + 0.8 * (len(card.speeds) > 1)
    helps = 0.9 * card.cool + 1.2 * card.limit + 0.4 * (card.slip + card.reduce + card.salvage)
    return speed + helps + 1.5 * card.direct + 0.7 * card.refresh + card.accelerate - 2 * card.heat


def _best_card(state: State, car: Car, moves: Sequence[Move]) -> Move:
    def gain(move: Move) -> float:
        worths = [card_worth(state.parts.cards[card]) for card in move.args]
        return worths[-1] - sum(worths[:-1]) if worths else 0

    return max(moves, key=gain)


_POLICIES: dict[str, Callable[[State, Car, Sequence[Move]], Move]]
_POLICIES = {"shift": pick_gear, "play": pick_cards, "discard": _discard}
_POLICIES |= dict.fromkeys(("react", "choose", "slipstream"), _react)
_POLICIES |= dict.fromkeys(("take", "swap", "keep", "refresh"), _best_card)


def heuristic(state: State, moves: Sequence[Move], rng: Random) -> Move:
    if len(moves) == 1:
        return moves[0]
    return _POLICIES[state.asking](state, state.cars[state.to_move or 0], moves)
