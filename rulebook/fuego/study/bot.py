"""A sensible Fuego player, and what search needs to know about the game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from rulebook.core.moves import Move
from rulebook.fuego.model.cards import PLAYS, Play
from rulebook.fuego.model.state import TRICK_SIZE, State
from rulebook.fuego.phases.fire_line import haul, lay, winning_slot
from rulebook.fuego.phases.stealing import victim_of

# What things are worth, in flames.
KNOCKOUT = 6.0
TOKEN = 0.45
PIP = 0.06
TORCH_PROGRESS = 0.5
OPEN_TRICK = 1.3


def heuristic(state: State, moves: Sequence[Move], rng: Random) -> Move:
    if state.step == "play":
        worths = [_worth(state, PLAYS[move.args[0]]) + rng.random() / 100 for move in moves]
        return moves[worths.index(max(worths))]
    if state.step == "keep-token":
        return max(moves, key=lambda move: len(state.parts.halves[move.args[0]]))
    return moves[0]


def _worth(state: State, play: Play) -> float:
    """What the trick is likely to pay our side after this play, less what the play uses up."""
    slot, rules, side_of = len(state.trick), state.caliente, state.seating.side_of
    seat = state.order[slot]
    trick, face_up = [*state.trick, play], state.face_up[:]
    matched = lay(trick, face_up, slot, rules) is not None
    worth = TOKEN * (matched - bool(play.half)) - PIP * strength(int(play.card[1]), rules.low_wins)
    worth += TORCH_PROGRESS * (play.card in state.torches[seat]) - TOKEN * play.is_wild
    best = winning_slot(trick, face_up, rules)
    if best is None:
        return worth
    thief = state.order[best]
    flames = float(sum(haul(trick, face_up, best, rules, state.parts)))
    if flames >= state.flames[victim_of(state, thief)[0]]:
        flames += KNOCKOUT
    cards_to_come = TRICK_SIZE - 1 - slot
    rivals_to_come = (cards_to_come + (side_of[thief] == side_of[seat])) // 2  # the sides always take turns
    stands = min(1.0, strength(trick[best].value, rules.low_wins) / 9) ** (2 * rivals_to_come)
    gain = stands * (flames + 0.1) - (1 - stands) * OPEN_TRICK
    return worth + (gain if side_of[thief] == side_of[seat] else -gain)


def strength(value: int, low_wins: bool) -> int:
    return max(0, 9 - value) if low_wins else value


def horizon(start: State) -> Callable[[State], bool]:
    """Look as far as the end of the round."""
    rounds = len(start.rounds)
    return lambda state: len(state.rounds) > rounds
