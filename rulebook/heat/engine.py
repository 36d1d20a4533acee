"""Heat, as the core sees it: its table of steps, and the words of its moves."""

from __future__ import annotations

from rulebook.core.editions import edition
from rulebook.core.engine import Engine
from rulebook.core.events import Log
from rulebook.core.luck import Dealer
from rulebook.core.machine import Machine
from rulebook.core.moves import Move, Words
from rulebook.heat.model import invariants, positions, secrets
from rulebook.heat.model.components import Parts, build_parts
from rulebook.heat.model.events import COLOURS, HeatEvent
from rulebook.heat.model.options import OPTIONS
from rulebook.heat.model.state import State
from rulebook.heat.model.tracks import MOST_CARS
from rulebook.heat.phases import (
    corners,
    garage,
    legends,
    moving,
    playing,
    reacting,
    replenishing,
    rounds,
    season,
    setting_up,
    shifting,
    slipstreaming,
    sponsors,
)
from rulebook.heat.study import board, bot, encoding, features, guessing, reasons, standings


class HeatMachine(Machine[State]):
    def apply(self, state: State, move: Move | None, dealer: Dealer | None = None, pause: bool = False) -> Log:
        """Edition 1 kept no note of unseen sponsors, so each of its moves ends as its positions are read."""
        if not (state.modes.championship and edition() < 2):
            return super().apply(state, move, dealer, pause)
        for car in state.drivers:
            car.face_down = ()
        log = super().apply(state, move, dealer, pause)
        for car in state.drivers:
            sponsors.turn_face_down(state, car)
        return log


MACHINE = HeatMachine(
    {
        "set-up": setting_up.STEPS,
        "garage": garage.STEPS,
        "shift": shifting.STEPS,
        "play": playing.STEPS,
        "move": moving.STEPS,
        "react": reacting.STEPS,
        "slipstream": slipstreaming.STEPS,
        "corner": corners.STEPS,
        "discard and draw": replenishing.STEPS,
        "Legends": legends.STEPS,
        "round end": rounds.STEPS,
        "season": season.STEPS,
    },
    resumer=lambda state: next((seat for seat in state.waiting if not state.is_legend(seat)), 0),
)


def words(state: State) -> Words:
    parts = state.parts
    return {
        "number": range(41),
        "card": [card.id for card in parts.cards.values() if state.modes.garage or not card.copies],
        "colour": COLOURS,
        "legend": parts.legend_cards.keys(),
        "weather": parts.weather.keys(),
        "token": parts.road_tokens.keys(),
        "track": parts.tracks.keys(),
        "event": parts.events.keys(),
    }


def tidy(state: State, move: Move) -> Move:
    if move.verb == "play":
        return Move("play", tuple(sorted(move.args)))
    return Move("slipstream") if move == ("slipstream", (state.parts.slipstream,)) else move


ENGINE: Engine[State, Parts] = Engine(
    name="heat",
    title="Heat",
    credit="Heat: Pedal to the Metal is by Asger Harding Granerud and Daniel Skjold Pedersen, "
    "published by Days of Wonder.",
    package="rulebook.heat",
    players=range(1, MOST_CARS + 1),
    default_players=4,
    options=OPTIONS,
    event=HeatEvent,
    turn_rule="heat.round.steps",
    end_rule="heat.finish.winner",
    build_parts=build_parts,
    start=setting_up.start,
    machine=MACHINE,
    words=words,
    tidy=tidy,
    mask=secrets.mask,
    fill=secrets.fill,
    guess=guessing.guess,
    write=positions.write,
    read=positions.read,
    check=invariants.check,
    scores=standings.scores,
    places=standings.places,
    round=lambda state: state.round,
    graph=board.graph,
    text=board.text,
    encoding=encoding.ENCODING,
    heuristic=bot.heuristic,
    evaluation=features.EVALUATION,
    claims=reasons.claims,
    horizon=features.horizon,
    search_iterations=60,
)
