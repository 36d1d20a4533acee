"""The rules of Fuego, Heat, Blood Rage and Fired Up, as games you can play and study from Python."""

from rulebook.core.catalogue import Rule
from rulebook.core.errors import IllegalMove, ImpossiblePosition, Refusal, RulebookError, UnreadableMove
from rulebook.core.events import Event
from rulebook.core.game import Game, View
from rulebook.core.moves import CHANCE, Move
from rulebook.core.record import Played
from rulebook.games import GAMES, from_position, load, new_game, rules
from rulebook.study.advice import Advice, Estimate, advise
from rulebook.study.agents import env
from rulebook.study.bots import make_bot
from rulebook.study.comparison import Comparison, compare
from rulebook.study.graphs import graph, phase_graph
from rulebook.study.results import Results
from rulebook.study.review import Mistake, Review, review
from rulebook.study.simulation import simulate
from rulebook.study.tournaments import Tournament, tournament
from rulebook.study.tree import Study

__all__ = [
    "CHANCE",
    "GAMES",
    "Advice",
    "Comparison",
    "Estimate",
    "Event",
    "Game",
    "IllegalMove",
    "ImpossiblePosition",
    "Mistake",
    "Move",
    "Played",
    "Refusal",
    "Results",
    "Review",
    "Rule",
    "RulebookError",
    "Study",
    "Tournament",
    "UnreadableMove",
    "View",
    "advise",
    "compare",
    "env",
    "from_position",
    "graph",
    "load",
    "make_bot",
    "new_game",
    "phase_graph",
    "review",
    "rules",
    "simulate",
    "tournament",
]
