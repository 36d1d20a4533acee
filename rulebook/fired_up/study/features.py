"""What decides a game of Fired Up, as numbers that a player would recognise."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from rulebook.core.evaluation import Evaluation, Feature
from rulebook.core.steps import OVER
from rulebook.fired_up.model.components import ROUNDS, SLOTS, TIMINGS
from rulebook.fired_up.model.state import KEPT, SUPPLY_DICE_A_ROUND, State, dice_pool
from rulebook.fired_up.phases.bets import order_points
from rulebook.fired_up.study.course import Course

FEATURES = (
    Feature("points", "Points lead", sign=1),
    Feature(
        "highlights", "Highlights on course",
        "leaves your highlights better placed", "leaves your highlights worse placed",
        sign=1, noticeable=0.15, points_at=("hand",),
    ),
    Feature(
        "bets", "Bets on course", "leaves you more to hope for from bets", "leaves you less to hope for from bets",
        sign=1, noticeable=0.15, points_at=("bets",),
    ),
    Feature(
        "icons", "Dice and socials in hand",
        "leaves you {n} more dice or socials for later turns", "leaves you {n} fewer dice or socials for later turns",
        sign=1, noticeable=0.3, points_at=("dice",),
    ),
    Feature("betting_cards", "Betting cards left", sign=1),
)  # fmt: skip
BATTLES = 0.5
"""The share of a round's luck that is in its battles."""
LAST_DOUBT = 0.1
"""What stays open to the very end, in rounds' worth of luck."""


def has_passed(state: State, seat: int) -> bool:
    """Whether highlights are on offer, and this seat has had its say."""
    first, players = state.first_player, len(state.seats)
    return state.step in TIMINGS and (seat - first) % players < (state.seat - first) % players


def _bets_on_course(course: Course) -> list[float]:
    arena = course.arena
    points = [0.0] * len(arena.seats)
    for slot in SLOTS:
        pile = [bet for bet in arena.bets if bet.slot == slot]
        if pile and not arena.is_revealed(slot):
            chances, backers = course.bet_chances(slot), Counter[str]()
            for bet in pile:
                pays = arena.parts.round_points[bet.round - 1] + order_points(arena, backers[bet.fighter])
                points[bet.seat] += pays * chances.get(bet.fighter, 0)
                backers[bet.fighter] += 1
    return points


def _measure_all(state: State, seats: Sequence[int]) -> list[list[float]]:
    if state.step == OVER or state.phase == "set-up" or not state.speed_order:
        return [[state.seats[seat].score] + [0.0] * (len(FEATURES) - 1) for seat in seats]
    course, rows = Course(state), []
    bets, standing = _bets_on_course(course), set(course.arena.speed_order)
    for seat in seats:
        player, passed = state.seats[seat], has_passed(state, seat)
        dice = player.dice if state.phase == "influence" else 0
        worths = sorted(course.worth(state.parts.highlights[name], dice, passed) for name in player.hand)
        socials = player.stored + (state.turn.recalled if seat == state.seat else 0) if dice else 0
        supply = min(dice, SUPPLY_DICE_A_ROUND - player.supply_used) if state.supply else 0
        cards = len(standing.intersection(state.betting_cards(seat))) if state.round < ROUNDS else 0
        icons = dice + socials + supply
        rows.append([course.arena.seats[seat].score, sum(worths[-KEPT:]), bets[seat], icons, cards])
    return rows


def rounds_left(state: State) -> float:
    """With the share of this round that is still to be played."""
    if state.phase != "influence":
        to_attack = sum(name not in state.attacked for name in state.speed_order) if state.phase == "battle" else 0
        return ROUNDS - state.round + BATTLES * to_attack / max(1, len(state.speed_order))
    players = len(state.seats)
    pool = players * dice_pool(players, len(state.fighters) - len(state.speed_order))
    return ROUNDS - state.round + BATTLES + (1 - BATTLES) * min(1, sum(seat.dice for seat in state.seats) / pool)


class _ByRoundsLeft(Evaluation[State]):
    """Every feature counts for more as the rounds run out, so that all rounds can share their weights."""

    def rows(self, state: State) -> list[Sequence[float]]:
        doubt = sqrt(LAST_DOUBT + rounds_left(state))
        return [[number / doubt for number in row] for row in _measure_all(state, range(len(state.seats)))]


def _stage(state: State) -> str:
    phase = "influence" if state.phase in ("set-up", "influence") else "battles"
    return f"last {phase}" if state.round == ROUNDS else phase


EVALUATION = _ByRoundsLeft(
    package="rulebook.fired_up",
    features=FEATURES,
    measure=lambda state, seat: _measure_all(state, (seat,))[0],
    stage=_stage,
    sides=lambda state: [(seat,) for seat in range(len(state.seats))],
)
