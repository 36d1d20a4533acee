"""Heat, as the core sees it."""

from __future__ import annotations

from rulebook.core.engine import Engine
from rulebook.core.legacy import OwnDispatcher
from rulebook.core.moves import Move, Words
from rulebook.heat import bot, flow, invariants, positions, secrets
from rulebook.heat.components import Parts, build_parts
from rulebook.heat.events import COLOURS, HeatEvent
from rulebook.heat.options import OPTIONS
from rulebook.heat.state import State
from rulebook.heat.tracks import MOST_CARS

GRAMMAR = {
    "gear": "number",
    "play": "card*",
    "choose": "number",
    "slipstream": "number?",
    "swap": "card card",
    "grid": "colour",
    "legend": "legend",
    "weather": "weather",
    "road": "token",
    "track": "track",
    "event": "event",
    **dict.fromkeys(("adrenaline", "boost", "cool", "reduce", "accelerate", "done", "stay", "end"), ""),
    **dict.fromkeys(("discard", "pay", "scrap", "salvage", "direct", "refresh", "take", "keep"), "card"),
    **dict.fromkeys(("draw", "flip", "scrapped", "drop", "upgrade", "sponsor"), "card"),
}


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
    start=flow.start,
    machine=OwnDispatcher(
        grammar=GRAMMAR, moves=flow.moves, objection=flow.objection, chance=flow.chance, apply=flow.apply
    ),
    words=words,
    tidy=tidy,
    mask=secrets.mask,
    fill=secrets.fill,
    write=positions.write,
    read=positions.read,
    check=invariants.check,
    heuristic=bot.heuristic,
    prospects=bot.prospects,
    horizon=bot.horizon,
    search_iterations=60,
)
