"""How Fuego is told: by tricks, with a result for each round."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.events import Event, counted, listed
from rulebook.core.steps import OVER
from rulebook.fuego.model.state import State
from rulebook_widgets.playing.results import won_by
from rulebook_widgets.playing.story import Ending, Result, Story, under

ROUND_ENDS = ("fuego.round.out", "fuego.round.most", "fuego.round.tie")


def _side(ending: Ending[State], side: int) -> str:
    return listed([ending.names[seat] for seat in ending.state.seating.sides[side]])


def _rounds_won(state: State, side: int) -> str:
    return f"{counted(state.rounds.count(side), 'round')} won"


def round_over(ending: Ending[State]) -> Result:
    state, winner = ending.state, ending.state.rounds[-1]
    last_trick = under(ending.since("fuego.win.highest", "fuego.win.nobody"), "fuego.win", "fuego.steal")
    standings = [
        (_side(ending, side), f"{counted(state.side_flames(side), 'flame')}, {_rounds_won(state, side)}")
        for side in (winner, 1 - winner)
    ]
    headline = f"Round {len(state.rounds)} goes to {_side(ending, winner)}."
    return Result(headline, [*last_trick, *under(ending.events, *ROUND_ENDS)], standings)


def game_over(ending: Ending[State]) -> Result:
    state, winner = ending.state, ending.state.rounds[-1]
    reasons = under([*ending.earlier, *ending.events], *ROUND_ENDS, "fuego.game")
    standings = [(_side(ending, side), _rounds_won(state, side)) for side in (winner, 1 - winner)]
    return Result(won_by(state.winners, ending.names), reasons, standings)


def heading(event: Event, names: Sequence[str]) -> str:
    if event.rule in ("fuego.trick.lead", "fuego.wildfire.lead"):
        return f"The trick led by {names[event.seat or 0]}'s {event.facts['card']}"
    if event.rule == "fuego.round.next":
        return f"Round {event.facts['n']}"
    return "The end of the round" * (event.rule in ROUND_ENDS)


STORY = Story(
    results={"end-round": round_over, OVER: game_over},
    heading=heading,
    names=lambda parts: parts.card_names,
    in_the_open=("give-heat", "keep-token", "steal", "give-white"),
)
