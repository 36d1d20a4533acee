"""The types of `game.state`, under the name that the manual gives them."""

from rulebook.core.docstrings import keep_docstrings
from rulebook.fired_up.model.state import Fighter, Seat, State, Turn

__all__ = ["Fighter", "Seat", "State", "Turn"]

keep_docstrings(Fighter, Seat, State, Turn)
