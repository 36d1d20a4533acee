"""The Python that rebuilds a position, to paste into a cell."""

from __future__ import annotations

from pprint import pformat
from typing import Any

from rulebook import CHANCE, Game
from rulebook_widgets.ui.markup import join, tag
from rulebook_widgets.ui.panel import Exhibit, Panel

WIDTH = 100


def rebuilding_code(game: Game[Any]) -> str:
    lines = []
    for key, value in game.position().items():
        start = f"    {key!r}: "
        written = pformat(value, width=WIDTH - len(start), compact=True, sort_dicts=False)
        lines.append(start + written.replace("\n", "\n" + " " * len(start)) + ",\n")
    chance = ", chance='manual'" if game.to_move == CHANCE else ""
    call = f"game = rulebook.from_position(position, seed=1{chance})"
    return f"import rulebook\n\nposition = {{\n{''.join(lines)}}}\n{call}\ngame"


def python_panel(game: Game[Any]) -> Panel:
    advice = "Click the code, copy it, and paste it into a cell. It holds every secret of the position."
    code = tag("textarea", rebuilding_code(game), readonly=True, rows=22, class_="code", aria_label="Python code")
    return Exhibit("The Python for this position", join(tag("p", advice, class_="soft"), code))
