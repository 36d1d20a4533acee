"""Why a line loses a Fuego puzzle: the first trick that goes worse than it need have."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from rulebook.core.events import Event
from rulebook.core.game import Game
from rulebook.fuego.model.state import State
from rulebook.study.puzzles import Shortfall

TRICK_ENDS = ("fuego.steal.left", "fuego.win.nobody")
ROUND_ENDS = ("fuego.round.out", "fuego.round.most", "fuego.round.tie")


def nearness(state: State, events: Sequence[Event]) -> float:
    """The solver's share of the flames."""
    flames = state.side_flames(0) + state.side_flames(1)
    return state.side_flames(0) / flames


def shortfall(lost: Game[State], won: Game[State]) -> Shortfall:
    ending = next(event for event in lost.open_log() if event.rule in ROUND_ENDS)
    tricks = _tricks(lost)
    first = lost.state.tricks_played - len(tricks) + 1
    for number, (trick, ideal) in enumerate(zip_longest(tricks, _tricks(won), fillvalue=()), first):
        if trick and _haul(trick) < _haul(ideal):
            cause = _cause(trick)
            told = " ".join(map(str, dict.fromkeys((cause, trick[-1]))))
            return Shortfall(cause.rule, f"Trick {number}: {told} In the end: {ending}", ("score",))
    return Shortfall(ending.rule, str(ending), ("score",))


def _tricks(game: Game[State]) -> list[Sequence[Event]]:
    log = game.open_log()
    ends = [index + 1 for index, event in enumerate(log) if event.rule in TRICK_ENDS]
    return [log[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _is_ours(event: Event) -> bool:
    return event.seat in (0, 2)


def _haul(trick: Sequence[Event]) -> int:
    """The flames that the solver's side gains."""
    if not trick or trick[-1].rule != "fuego.steal.left":
        return 0
    return int(trick[-1].facts["n"]) * (1 if _is_ours(trick[-1]) else -1)


def _cause(trick: Sequence[Event]) -> Event:
    """An opponent's match; else what wins an opponent the trick; else the card that pays too little."""
    theft, latest = trick[-1], {event.rule: event for event in trick}
    matches = [event for event in trick if event.rule == "fuego.match.strike" and not _is_ours(event)]
    if matches or theft.rule == "fuego.win.nobody":
        return (matches or [theft])[0]
    if _is_ours(theft):
        return latest["fuego.flames.card"]
    wild = [event for event in trick if event.rule == "fuego.wildfire.follow" and event.seat == theft.seat]
    return wild[0] if wild else latest["fuego.win.highest"]
