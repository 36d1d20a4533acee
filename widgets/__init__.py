"""Rulebook's screens. Each function returns a widget for a notebook cell to show."""

from rulebook_widgets.exploring import plot, vary, your_turn
from rulebook_widgets.home import components
from rulebook_widgets.screens import (
    cards,
    exhibit,
    guided,
    lab,
    lesson,
    open_link,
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
from rulebook_widgets.sharing.sending import link_to, save_replay

__all__ = [
    "cards",
    "components",
    "exhibit",
    "guided",
    "lab",
    "lesson",
    "link_to",
    "open_link",
    "play",
    "plot",
    "puzzles",
    "quiz",
    "referee",
    "replay",
    "rule_search",
    "save_replay",
    "start",
    "teach",
    "vary",
    "your_box",
    "your_turn",
]
