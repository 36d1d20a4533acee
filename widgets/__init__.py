"""Rulebook's screens. Each function returns a widget for a notebook cell to show."""

from rulebook_widgets.exploring import plot, vary, your_turn
from rulebook_widgets.home import components
from rulebook_widgets.screens import (
    cards,
    exhibit,
    guided,
    lab,
    lesson,
    play,
    puzzles,
    quiz,
    referee,
    replay,
    rule_search,
    start,
    teach,
    your_box,
)

__all__ = [
    "cards",
    "components",
    "exhibit",
    "guided",
    "lab",
    "lesson",
    "play",
    "plot",
    "puzzles",
    "quiz",
    "referee",
    "replay",
    "rule_search",
    "start",
    "teach",
    "vary",
    "your_box",
    "your_turn",
]
