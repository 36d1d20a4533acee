"""Paying for an influence action: which icons can reach which fighter, and which are used up first."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.fired_up.model.state import State, Turn


def icons_for(turn: Turn, face: str, name: str) -> int:
    """How many icons of this face can be spent on this fighter now."""
    chosen = turn.fighter is None or turn.fighter == name
    ordinary = turn.ready(face) if chosen else 0
    if turn.held is None:
        return ordinary
    reaches = turn.held == face and turn.held_for in (None, name) and (chosen or turn.multitasked)
    return turn.held_icons + ordinary if reaches else 0


def icons_of(turn: Turn, face: str) -> int:
    """How many icons of this face there are, whichever fighter they are for."""
    return turn.ready(face) + (turn.held_icons if turn.held == face else 0)


def lacking(turn: Turn, face: str) -> Refusal | None:
    if icons_of(turn, face):
        return None
    return Refusal("fired_up.turn.spend", f"That takes a {face} icon, and you have none ready.")


def pay(state: State, face: str, icons: int = 1, name: str | None = None, *, tokens: bool = True) -> None:
    """Use up the held die first, then what was made ready, then the player's own dice."""
    turn = state.turn
    turn.spent = True
    if name is not None and name not in turn.influenced:
        turn.influenced = (*turn.influenced, name)
    for _ in range(icons):
        if name is not None and not turn.multitasked:
            turn.fighter = name
        if turn.held == face:
            turn.held_icons -= 1
            turn.held_for = name
            if not turn.held_icons:
                turn.hold(None)
        elif turn.taken == face:
            turn.taken = None
        elif tokens and face == "social" and turn.recalled:
            turn.recalled -= 1
        else:
            place = turn.dice.index(face)
            turn.dice = turn.dice[:place] + turn.dice[place + 1 :]
            state.seats[state.seat].dice -= 1
