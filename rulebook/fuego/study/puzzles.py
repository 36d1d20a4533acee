"""Fuego endgames, with all hands open. Ash leads, and the solver plays both Ash and Cedar."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from rulebook.core.events import Event
from rulebook.fuego.model.state import State
from rulebook.fuego.study.shortfalls import nearness, shortfall
from rulebook.study.puzzles import Puzzle


def _wins_the_round(state: State, events: Sequence[Event]) -> bool | None:
    return state.rounds[-1] == 0 if state.rounds else None


def _endgame(
    title: str,
    level: Literal["easy", "medium", "hard"],
    hands: str,
    flames: str,
    white: int,
    token: str,
    idea: str,
) -> Puzzle:
    return Puzzle(
        id=f"fuego.puzzle.{title.lower().replace(' ', '-')}",
        title=title,
        level=level,
        task="Play for Ash and Cedar, and win the round against any defence. No spare tokens are left.",
        position={
            "hands": hands.split("|"),
            "flames": flames,
            "white": white,
            "tokens": [token],
            "spare_tokens": [],
        },
        success=_wins_the_round,
        idea=idea,
        seats=(0, 2),
        nearness=nearness,
        shortfall=shortfall,
    )


PUZZLES = (
    _endgame("The last flame", "easy", "G2 Y5|B1 W1|B5 G3|R3 Y6", "3 1 3 5", 3, "",
             "Lead the suit that your opponents cannot beat, however low your card is."),
    _endgame("Over to you", "easy", "G3 R2|B7 R5|G6 Y8|B4 G2", "4 2 2 4", 0, "",
             "Lead a suit that your partner can win, and your partner gets the next lead too."),
    _endgame("Add a flame", "easy", "G8 Y1|B7 W1|B3 R2|Y5 Y6", "2 3 3 4", 2, "flame",
             "A flame token makes a sure winner pay."),
    _endgame("Small but sharp", "easy", "B2 Y8|B3 G8|R8 Y7|G1 R6", "5 2 1 4", 1, "R+2",
             "A raised card keeps the flames printed on it."),
    _endgame("Name the suit", "medium", "G4 W1|R7 Y8|R8 W3|B8 G7", "2 2 3 5", 1, "",
             "A match can clear away the card that beats you."),
    _endgame("Cancel the threat", "medium", "B6 R1|B7 Y1|G7 W2|W3 Y2", "3 1 3 5", 3, "",
             "Your partner can strike a match with a card of any suit."),
    _endgame("Smother the Wildfire", "medium", "B4 R3|G2 G4|R8 Y6|W5 Y1", "3 3 3 3", 3, "",
             "Lead to your partner's top card, so that a Wildfire cannot win and only adds to your haul."),
    _endgame("Out of reach", "medium", "B1 B7|G3 R7|B5 Y7|G7 Y6", "2 5 3 2", 1, "B+2",
             "A raised card can be too high for anyone to match."),
    _endgame("Three of a kind", "hard", "B6 G6 R6|B1 R7 Y2|G4 R2 R4|B8 W1 W3", "3 2 5 2", 1, "",
             "Equal cards are not equal leads: choose the suit in which no opponent holds a higher one."),
    _endgame("A change of colour", "hard", "B2 B3 W1|R8 Y6 Y7|B4 B7 R1|B5 R6 W2", "2 2 4 4", 2, "G+1",
             "A suit token on the lead card sets a suit that nobody else holds."),
    _endgame("Down to the wire", "hard", "B6 R5 R7|G5 G6 R4|B7 G8 R2|W2 W4 Y4", "3 4 1 4", 3, "",
             "Count the flames to the end: a tie is enough with the white flame."),
)  # fmt: skip
