"""A quick bot that plays toward its highlights and bets, and how far search looks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import sqrt
from random import Random

from rulebook.core.moves import Move
from rulebook.fired_up.model.components import ROUNDS, SLOTS
from rulebook.fired_up.model.state import State
from rulebook.fired_up.phases import faces
from rulebook.fired_up.phases.bets import order_points
from rulebook.fired_up.phases.highlights import level_met
from rulebook.fired_up.study.wishes import Wishes, bet_chances, outlook, promise, wish_for, wish_for_card

WORTH_A_DIE = 0.7
"""A move that is wished for less than this is not worth the die, which could be rolled again."""


def heuristic(state: State, moves: Sequence[Move], rng: Random) -> Move:
    if state.step == "spend":
        return _spend(state, moves)
    cards = state.parts.highlights
    if state.step == "keep":
        worth = {name: promise(state, cards[name])[0] for name in state.seats[state.seat].hand}
        return max(moves, key=lambda move: sum(worth[name] for name in move.args))
    return max(moves, key=lambda move: _gain_by_scoring(state, move.args[0]) if move.args else 0)


def _gain_by_scoring(state: State, name: str) -> float:
    """The points now, less what waiting for the round's other battles might bring."""
    card = state.parts.highlights[name]
    points = card.levels[level_met(state, card) - 1].points
    if card.when != "fight" or points == card.levels[-1].points or card.levels[1].plus:
        return points + 0.1
    later = sum(other not in state.attacked for other in state.speed_order) - 1
    return points - promise(state, card)[0] * sqrt(later) * 0.7


def own_wishes(state: State) -> Wishes:
    """The moves that would serve the mover's highlights and bets."""
    wishes: Wishes = defaultdict(float)
    for name in state.seats[state.seat].hand:
        wish_for_card(state, state.parts.highlights[name], wishes)
    for bet in state.bets:
        if bet.seat == state.seat and bet.slot not in state.bet_winners and bet.fighter in state.speed_order:
            clause = state.parts.bets[state.bet_cards[bet.slot]].clauses[0]
            wish_for(state, clause, state.fighters[bet.fighter], 0.9, wishes)
    return wishes


def _wish_for_bets(state: State, wishes: Wishes) -> None:
    cards = state.betting_cards(state.seat)
    fights = outlook(state)
    for slot in SLOTS:
        if cards and slot not in state.bet_winners:
            others = len([bet for bet in state.bets if bet.slot == slot and bet.seat != state.seat])
            points = state.parts.round_points[state.round - 1] + order_points(state, others // 3)
            for name, chance in bet_chances(state, slot, fights).items():
                if name in cards:
                    wishes["bet", (slot, name)] = points * chance


def _spend(state: State, moves: Sequence[Move]) -> Move:
    turn, wishes = state.turn, own_wishes(state)
    could_take = not turn.spent and "social" in state.supply
    if could_take or turn.ready("social") or turn.held == "social" or state.seats[state.seat].stored:
        _wish_for_bets(state, wishes)
    here: dict[str, float] = {}
    anywhere: dict[str, float] = {}
    for (verb, args), weight in wishes.items():
        face = faces.FACE_OF.get(verb, "social")
        if face != "social" and not state.fighters[args[0]].influence:
            continue
        if weight > anywhere.get(face, 0):
            anywhere[face] = weight
        if weight > here.get(face, 0) and (face == "social" or turn.fighter in (None, args[0])):
            here[face] = weight
    # An x2 needs a partner, so it is kept only beside a buff that is wanted.
    here["x2"] = here.get("buff", 0) if "buff" in turn.dice else 0
    idle = tuple(face for face in turn.dice if here.get(face, 0) < WORTH_A_DIE)

    def appeal(move: Move) -> float:
        verb, args = move
        if verb == "reroll":
            return 99 if args == idle else -1
        if verb in faces.FACE_OF or verb == "bet":
            return wishes.get(move, 0)
        if verb == "take":
            wanted = 0 if turn.ready(args[0]) or args[0] == "x2" else here.get(args[0], 0)
            return wanted - 0.01 if wanted > 1.2 or len(turn.dice) < 3 else 0
        if verb == "double":
            return here.get("buff", 0) + 0.01 if args[0] == "buff" else -0.5
        if verb == "multitask":
            return anywhere.get(args[0], 0) / 2 if args[0] != "social" else -1
        if verb == "recall":
            return here.get("social", 0) - 0.01
        if verb == "store":
            return 0.1 if turn.spent else WORTH_A_DIE + 0.01
        return WORTH_A_DIE  # `end` or `discard`

    return max(moves, key=appeal)


def horizon(start: State) -> Callable[[State], bool]:
    """A playout stops when the turn, or the offer of highlights, is over. The game's last battles are played out."""
    if start.phase != "battle":
        return lambda state: state.phase == "battle" or (state.step in ("roll", "morale") and not state.turn.rerolled)
    step, is_last = start.step, start.round == ROUNDS
    return lambda state: not is_last and state.step != step and len(state.speed_order) > 1
