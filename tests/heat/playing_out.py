"""What really comes of a move: the rules play it, and every flip is tried. It knows nothing of the claims' sums."""

from collections import Counter
from fractions import Fraction
from random import Random
from typing import NamedTuple

from rulebook.core.machine import CONTINUE
from rulebook.core.moves import CHANCE, Move
from rulebook.heat.engine import ENGINE, MACHINE


class Turn(NamedTuple):
    """One way for the turn to end, if the driver only cools and does what is compulsory."""

    chance: Fraction
    checked: object
    """The state just before the corners are checked."""
    after: object
    events: list
    tow: bool
    """Whether a slipstream was offered."""
    owed: int
    """What the corners would take from an engine that never ran out."""

    @property
    def speed(self):
        return self.checked.turn.speed

    @property
    def car(self):
        return self.checked.mover

    @property
    def spun(self):
        return bool(self.facts("corner.spin"))

    @property
    def corners(self):
        race = self.checked.race
        return [c for c in race.crossings if self.checked.turn.start < c.line <= self.car.distance]

    def facts(self, rule):
        return [event.facts for event in self.events if event.rule == f"heat.{rule}"]


def chance_of(turns, test):
    return sum(turn.chance for turn in turns if test(turn))


def after(state, move):
    state = state.copy()
    return state, MACHINE.apply(state, move, pause=True)


def until_reveal(state, move, cards, clear_road):
    """From a gear or a play to the mover's own turn. The bot drives the others, or those ahead vanish."""
    seat, rng = state.to_move, Random(0)
    state, _ = after(state, move)
    while not (state.step == "reveal" and state.waiting[0] == seat):
        if clear_road and state.phase not in ("shift", "play"):
            while state.waiting[0] != seat:
                state.mover.on_track, state.waiting = False, state.waiting[1:]
            state.step = "reveal"
            MACHINE.settle(state)
        elif MACHINE.is_paused(state):
            MACHINE.apply(state, CONTINUE, pause=True)
        elif state.to_move == CHANCE:
            verb, pile = MACHINE.chance(state)
            MACHINE.apply(state, Move(verb, (rng.choice(pile),)), pause=True)
        else:
            is_mine = state.to_move == seat
            move = Move("play", cards) if is_mine else ENGINE.heuristic(state, MACHINE.moves(state), rng)
            MACHINE.apply(state, move, pause=True)
    return state


def endings(state, values=(), events=(), chance=Fraction(1), tow=False, cools=True):
    state, events, values = state.copy(), list(events), list(values)
    while state.step not in ("corner", "replenish"):
        if MACHINE.is_paused(state):
            move = CONTINUE
        elif state.to_move == CHANCE:
            verb, pile = MACHINE.chance(state)
            useful = [card for card in pile if card in state.parts.speed_values] if verb == "flip" else []
            pile = useful or (pile if verb == "drop" else pile[:1])
            found = []
            for card, copies in Counter(pile).items():
                branch, log = after(state, Move(verb, (card,)))
                found += endings(branch, values, events + log, chance * Fraction(copies, len(pile)), tow, cools)
            return found
        elif state.asking == "choose":
            move = Move("choose", (values.pop(0),)) if values else MACHINE.moves(state)[0]
        else:
            tow |= state.asking == "slipstream"
            verbs = ("cool",) * cools + ("pay", "scrap", "done", "stay")
            move = next(move for verb in verbs for move in MACHINE.moves(state) if move.verb == verb)
        events += MACHINE.apply(state, move, pause=True)
    rich = state.copy()
    rich.mover.engine = 99
    owed = 99 - after(rich, CONTINUE)[0].cars[state.mover.seat].engine
    settled, log = after(state, CONTINUE)
    return [Turn(chance, state, settled, events + log, tow, owed)]


def draws(state, seat):
    """From step 8 on, with no more discards: the chance of each card as the last one drawn."""
    frontier, last = [(state, Fraction(1), None)], Counter()
    while frontier:
        merged = {}
        for state, chance, card in frontier:
            state = state.copy()
            while state.step in ("discard", "refresh", "replenish") and state.waiting[0] == seat:
                MACHINE.apply(state, CONTINUE if MACHINE.is_paused(state) else Move("end"), pause=True)
            if state.step != "draw":
                last[card] += chance
                continue
            pile = MACHINE.chance(state)[1]
            for drawn, copies in Counter(pile).items():
                branch = after(state, Move("draw", (drawn,)))[0]
                key = (*branch.cars[seat].hand, drawn if branch.step != "draw" else "")
                share = chance * Fraction(copies, len(pile)) + (merged[key][1] if key in merged else 0)
                merged[key] = (branch, share, drawn)
        frontier = list(merged.values())
    return last
