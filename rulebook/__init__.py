"""The rules of Fuego, Heat, Blood Rage and Fired Up, as games you can play and study from Python."""

from rulebook.core.errors import IllegalMove, ImpossiblePosition, RulebookError, UnreadableMove
from rulebook.core.game import Game
from rulebook.core.moves import CHANCE
from rulebook.games import GAMES, from_position, load, new_game, rules
from rulebook.study.bots import make_bot
from rulebook.study.graphs import phase_graph
from rulebook.study.simulation import simulate

__all__ = [
    "CHANCE",
    "GAMES",
    "Game",
    "IllegalMove",
    "ImpossiblePosition",
    "RulebookError",
    "UnreadableMove",
    "from_position",
    "load",
    "make_bot",
    "new_game",
    "phase_graph",
    "rules",
    "simulate",
]
