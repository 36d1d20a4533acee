"""Fuego, as the core sees it: its table of steps, and the words of its moves."""

from rulebook.core.engine import Engine, Option
from rulebook.core.machine import Machine
from rulebook.core.moves import Move, Words
from rulebook.fuego.model import invariants, positions, secrets
from rulebook.fuego.model.cards import DECK, PLAYS
from rulebook.fuego.model.components import CALIENTE_MODES, Parts, build_parts
from rulebook.fuego.model.events import SEATS, Event
from rulebook.fuego.model.state import SEATING, State
from rulebook.fuego.phases import playing, round_end, setting_up, stealing
from rulebook.fuego.study import board, bot, encoding, features, reasons

MACHINE = Machine(
    {"set-up": setting_up.STEPS, "trick": playing.STEPS, "steal": stealing.STEPS, "round end": round_end.STEPS}
)


def words(state: State) -> Words:
    return {
        "play": PLAYS,
        "card": DECK,
        "token": state.parts.halves,
        "flames": stealing.KINDS_OF_THEFT,
        "seat": SEATS[: state.players],
        "caliente": state.parts.caliente,
    }


def tidy(state: State, move: Move) -> Move:
    return PLAYS[move.args[0]].move if move.verb == "play" else move


ENGINE: Engine[State, Parts] = Engine(
    name="fuego",
    title="Fuego",
    credit="Designed by Jason Hager and Darren Reckner, published by Keymaster Games.",
    package="rulebook.fuego",
    players=range(2, 5),
    default_players=4,
    options=(Option("caliente", "Caliente cards", "none", lambda parts: (*CALIENTE_MODES, *parts.caliente)),),
    sides=lambda players: SEATING[players].sides,
    event=Event,
    turn_rule="fuego.trick.turn",
    end_rule="fuego.game.best-of-three",
    build_parts=build_parts,
    start=setting_up.start,
    machine=MACHINE,
    words=words,
    tidy=tidy,
    mask=secrets.mask,
    fill=secrets.fill,
    write=positions.write,
    read=positions.read,
    check=invariants.check,
    scores=lambda state: [state.rounds.count(side) for side in state.seating.side_of],
    round=lambda state: len(state.rounds) + (state.step not in ("give-white", "over")),
    graph=board.graph,
    text=board.text,
    encoding=encoding.ENCODING,
    heuristic=bot.heuristic,
    evaluation=features.EVALUATION,
    claims=reasons.claims,
    horizon=bot.horizon,
    review_effort=3.5,
    search_iterations=150,
)
