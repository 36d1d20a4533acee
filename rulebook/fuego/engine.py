"""Fuego, as the core sees it."""

from rulebook.core.engine import Engine, Option
from rulebook.fuego import bot, invariants, moves, positions, secrets, setting_up
from rulebook.fuego.components import CALIENTE_MODES, Parts, build_parts
from rulebook.fuego.events import Event
from rulebook.fuego.state import State

ENGINE: Engine[State, Parts] = Engine(
    name="fuego",
    title="Fuego",
    credit="Designed by Jason Hager and Darren Reckner, published by Keymaster Games.",
    package="rulebook.fuego",
    players=range(2, 5),
    default_players=4,
    options=(Option("caliente", "Caliente cards", "none", lambda parts: (*CALIENTE_MODES, *parts.caliente)),),
    event=Event,
    turn_rule="fuego.trick.turn",
    end_rule="fuego.game.best-of-three",
    build_parts=build_parts,
    start=setting_up.start,
    grammar=moves.GRAMMAR,
    words=moves.words,
    tidy=moves.tidy,
    moves=moves.moves,
    objection=moves.objection,
    chance=moves.chance,
    apply=moves.apply,
    quick_chance=setting_up.deal_all,
    mask=secrets.mask,
    fill=secrets.fill,
    write=positions.write,
    read=positions.read,
    check=invariants.check,
    heuristic=bot.heuristic,
    prospects=bot.prospects,
    horizon=bot.horizon,
    search_iterations=150,
)
