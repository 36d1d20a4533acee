"""Heat puzzles: one turn of Red's, with the other cars standing still."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

from rulebook.core.events import Event, listed
from rulebook.heat.model.state import State
from rulebook.heat.study.shortfalls import Target, spins
from rulebook.study.puzzles import Puzzle


def _turn(
    title: str,
    level: Literal["easy", "medium", "hard"],
    red: dict[str, Any],
    space: int,
    idea: str,
    *,
    rivals: Sequence[int] = (),
    keep: int = 0,
    shift: bool = False,
    adrenaline: bool = False,
    track: str = "usa",
) -> Puzzle:
    """Red must end on `space` or beyond, with `keep` heat in the engine."""

    def success(state: State, events: Sequence[Event]) -> bool | None:
        if state.phase != "discard" and not any(event.rule == "heat.replenish.draw" for event in events):
            return None
        return not spins(events) and state.cars[0].distance >= space and state.cars[0].engine >= keep

    task = f"End this turn on space {space} or beyond, without a spin"
    task += f", and with {keep} heat or more in your engine." if keep else "."
    task += " You have adrenaline." * adrenaline + f" Your deck holds {listed(red['deck'].split())}."
    position = {
        "players": 1 + len(rivals),
        "options": {"track": track},
        "phase": "shift" if shift else "play",
        "waiting": [0],
        "adrenaline": [0] * adrenaline,
        "cars": [red, *({"space": rival} for rival in rivals)],
    }
    name = title.lower().replace(" ", "-")
    target = Target(space, keep)
    return Puzzle(
        id=f"heat.puzzle.{name}",
        title=title,
        level=level,
        task=task,
        position=position,
        success=success,
        idea=idea,
        nearness=target.nearness,
        shortfall=target.shortfall,
    )


def _red(space: int, gear: int, engine: int, hand: str, deck: str) -> dict[str, Any]:
    return {"space": space, "gear": gear, "engine": engine, "hand": hand, "deck": deck}


PUZZLES = (
    _turn("On the limit", "easy", _red(30, 2, 0, "1 2 3 3 4 4 4", "1 2"), 33,
          "Matching the limit exactly costs nothing."),
    _turn("Catch a tow", "easy", _red(15, 2, 0, "1 1 2 3 3 4 4", "1 2"), 24,
          "A slower play that ends beside a car beats a faster one that passes it.", rivals=[22]),
    _turn("Cool first", "easy", _red(15, 1, 0, "1 1 2 2 3 4 heat", "2 3"), 21,
          "Heat that you have just cooled can pay for a boost."),
    _turn("Under the radar", "medium", _red(29, 2, 0, "1 1 3 4 4 4 5", "2 3"), 34,
          "Adrenaline brings you into range, and the slipstream crosses the line without adding speed.",
          rivals=[33], adrenaline=True),
    _turn("Down two", "medium", _red(55, 4, 1, "0 2 3 3 4 4 heat", "1 4"), 57,
          "The double shift costs a heat, and the lower gear cools one straight back.", shift=True, keep=1),
    _turn("Saved by traffic", "medium", _red(27, 3, 0, "2 2 2 3 3 4 4", "1 3"), 32,
          "A full space stops you before the line, so the corner is not checked. Decline the slipstream.",
          rivals=[33, 33]),
    _turn("Know your deck", "medium", _red(28, 2, 2, "0 3 3 4 4 4 stress", "1 2 2 2"), 33,
          "Only speed 5 will do, and the deck makes the stress most likely a 2."),
    _turn("Two lines", "hard", _red(42, 3, 1, "1 2 2 3 4 4 5", "1 3"), 48,
          "Speed 4 is free at the first corner, and a slipstream takes it through the second for one heat.",
          rivals=[47], shift=True, track="great_britain"),
    _turn("First gear flier", "hard", _red(31, 3, 1, "1 1 4 5 heat heat heat", "2 3"), 36,
          "First gear cools more than the double shift and the corner cost you.", shift=True, keep=1),
    _turn("Everything at once", "hard", _red(8, 3, 1, "0 2 3 4 4 heat heat", "1 1"), 19,
          "Second gear and adrenaline cool two heat, and adrenaline's extra space reaches the tow.",
          rivals=[18], shift=True, adrenaline=True, keep=1),
    _turn("Flat out", "hard", _red(14, 2, 1, "1 2 2 3 3 heat heat", "1 2 4"), 27,
          "Spend your last heat on the shift: adrenaline's cooldown then pays for a boost, even in top gear.",
          rivals=[31], shift=True, adrenaline=True),
)  # fmt: skip
