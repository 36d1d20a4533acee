"""All that another package needs to write a game's rules. docs/developing.md shows how."""

from rulebook.core.boards import node, piece
from rulebook.core.components import Box
from rulebook.core.encoding import Encoding, Features
from rulebook.core.engine import Engine, Option, Setup
from rulebook.core.errors import Refusal, require
from rulebook.core.evaluation import Evaluation, Feature
from rulebook.core.events import Event, Log
from rulebook.core.game import View
from rulebook.core.machine import Machine
from rulebook.core.moves import HIDDEN, Move, Words, moves_with
from rulebook.core.reasons import Claim
from rulebook.core.steps import OVER, Automatic, Chance, Decision, Verb
from rulebook.core.values import Value
from rulebook.study.puzzles import Puzzle, Shortfall
from rulebook.study.strategy import Tip

__all__ = [
    "HIDDEN",
    "OVER",
    "Automatic",
    "Box",
    "Chance",
    "Claim",
    "Decision",
    "Encoding",
    "Engine",
    "Evaluation",
    "Event",
    "Feature",
    "Features",
    "Log",
    "Machine",
    "Move",
    "Option",
    "Puzzle",
    "Refusal",
    "Setup",
    "Shortfall",
    "Tip",
    "Value",
    "Verb",
    "View",
    "Words",
    "moves_with",
    "node",
    "piece",
    "require",
]
