"""Fired Up as the core sees it: its table of steps, and the words of its moves."""

from rulebook.core.engine import Engine, Option
from rulebook.core.machine import Machine
from rulebook.core.moves import Move, Words
from rulebook.fired_up.model import invariants, positions, secrets
from rulebook.fired_up.model.battle import ATTACK_FACES, DEFENCE_FACES
from rulebook.fired_up.model.components import SLOTS, STATS, Parts, build_parts
from rulebook.fired_up.model.events import ArenaEvent
from rulebook.fired_up.model.state import FACES, State, start
from rulebook.fired_up.phases import cleanup, dealing, fights, morale, setting_up, turns
from rulebook.fired_up.study import board, bot, encoding, features, guessing, reasons

MACHINE = Machine[State](
    {
        "set-up": setting_up.STEPS,
        "influence": (*dealing.STEPS, *turns.STEPS, morale.CHECK),
        "battle": fights.STEPS,
        "clean-up": (cleanup.FINISH,),
    }
)


def words(state: State) -> Words:
    return {
        "fighter": tuple(state.fighters),
        "newcomer": tuple(state.parts.fighters),
        "highlight": tuple(state.parts.highlights),
        "bet": tuple(state.parts.bets),
        "face": FACES,
        "stat": STATS,
        "slot": SLOTS,
        "strike": ATTACK_FACES,
        "guard": DEFENCE_FACES,
        "moment": ("morale", "attack", "battle", "injuries", "round"),
    }


def tidy(state: State, move: Move) -> Move:
    return Move(move.verb, tuple(sorted(move.args))) if move.verb in ("keep", "reroll") else move


ENGINE: Engine[State, Parts] = Engine(
    name="fired-up",
    title="Fired Up",
    credit="Designed by Giorgos Eleftheriadis and Theofilos Koutroubis; published by Drawlab Entertainment.",
    package="rulebook.fired_up",
    players=range(2, 6),
    default_players=4,
    options=(
        Option("powers", "Fighter powers", False),
        Option("delayed_reveal", "Reveal all bets at the end", False),
    ),
    event=ArenaEvent,
    turn_rule="fired_up.round.order",
    end_rule="fired_up.end.game",
    build_parts=build_parts,
    start=start,
    machine=MACHINE,
    words=words,
    tidy=tidy,
    mask=secrets.mask,
    fill=secrets.fill,
    guess=guessing.guess,
    write=positions.write,
    read=positions.read,
    check=invariants.check,
    scores=lambda state: [seat.score for seat in state.seats],
    round=lambda state: state.round,
    graph=board.graph,
    text=board.text,
    encoding=encoding.ENCODING,
    heuristic=bot.heuristic,
    evaluation=features.EVALUATION,
    claims=reasons.claims,
    horizon=bot.horizon,
    search_iterations=96,
)
