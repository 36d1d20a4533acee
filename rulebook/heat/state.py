"""The types of `game.state`, under the name that the manual gives them."""

from rulebook.core.docstrings import keep_docstrings
from rulebook.heat.model.state import Car, State, Turn

__all__ = ["Car", "State", "Turn"]

keep_docstrings(Car, State, Turn)
