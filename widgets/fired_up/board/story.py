"""How Fired Up is told: by turns and attacks, with a result for each battle and each round."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rulebook.core.events import Event, counted, listed
from rulebook.core.steps import OVER
from rulebook.fired_up.model.components import Parts
from rulebook.fired_up.model.state import State
from rulebook.fired_up.phases.highlights import PASS
from rulebook_widgets.fired_up.board.pieces import title
from rulebook_widgets.playing.results import won_by
from rulebook_widgets.playing.story import Ending, Offer, Result, Story, under

HEADINGS = {
    "fired_up.morale.check": "The morale check",
    "fired_up.cleanup.reset": "Clean-up",
    "fired_up.end.game": "The end",
    "fired_up.end.nobody": "The end",
}


def _scored(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if "points" in event.facts]


def _points(ending: Ending[State], events: Sequence[Event], when: str = "") -> list[tuple[str, str]]:
    """Each player's score, and what these events added to it."""
    rows = []
    for number, seat in sorted(enumerate(ending.state.seats), key=lambda pair: -pair[1].score):
        earned: Counter[str] = Counter()
        for event in _scored(events):
            earned["bets" if "slot" in event.facts else "highlights"] += event.facts["points"] * (event.seat == number)
        parts = ", ".join(f"{source} +{points}" for source, points in earned.most_common() if points)
        rows.append((ending.names[number], counted(seat.score, "point") + f" ({when}{parts})" * bool(parts)))
    return rows


def battle_over(ending: Ending[State]) -> Result | None:
    told = ending.since("fired_up.battle.order")
    totals = next((event for event in reversed(told) if "battle" in event.facts), None)
    if totals is None:
        return None
    attacker, defender = totals.facts["attacker"], totals.facts["defender"]
    damage, wounds, counters = totals.facts["battle"].outcome
    dealt = f"{damage} damage" + f" and {counted(wounds, 'wound')}" * bool(wounds)
    headline = f"{attacker} deals {dealt} to {defender}" if damage else f"{attacker} does {defender} no damage"
    headline += f", and takes {counters} back." if counters else "."
    if fallen := [event.facts["fighter"] for event in under(told, "fired_up.battle.eliminated")]:
        headline += f" {listed(fallen)} {'is' if len(fallen) == 1 else 'are'} out."
    reasons = [event for event in told if event is not totals and event.rule != "fired_up.battle.blank"]
    return Result(headline, reasons, concerns=())


def round_over(ending: Ending[State]) -> Result:
    state, told = ending.state, ending.since("fired_up.round.order")
    told = told[: len(told) - len(ending.events)] if state.step != OVER else told
    scores = sorted((seat.score for seat in state.seats), reverse=True)
    leaders = [ending.names[number] for number, seat in enumerate(state.seats) if seat.score == scores[0]]
    lead = f"{leaders[0]} is ahead by {scores[0] - scores[1]}" if len(leaders) == 1 else "The lead is shared"
    decisive = ("fired_up.battle.eliminated", "fired_up.bet.decide", "fired_up.bet.late", "fired_up.bet.unmet")
    reasons = [event for event in told if event.rule in decisive or "points" in event.facts]
    headline = f"Round {state.round - (state.step != OVER)} is over. {lead}."
    return Result(headline, reasons, _points(ending, told, "this round: "), cleared=state.step != OVER)


def game_over(ending: Ending[State]) -> Result:
    standings = _points(ending, [*ending.earlier, *ending.events])
    return Result(won_by(ending.state.winners, ending.names), under(ending.events, "fired_up.end"), standings)


def heading(event: Event, names: Sequence[str]) -> str:
    if event.rule == "fired_up.turn.roll" and event.seat is not None:
        return f"{names[event.seat]}'s turn"
    if event.rule == "fired_up.battle.order":
        return f"{event.facts['attacker']} against {event.facts['defender']}"
    if event.rule == "fired_up.round.order":
        return f"Round {event.facts['round']}"
    return HEADINGS.get(event.rule, "")


def names(parts: Parts) -> dict[str, str]:
    powers = (board.power for board in parts.fighters.values() if board.power and "-" in board.power)
    return {word: title(word) for word in (*parts.highlights, *parts.bets, *powers)}


STORY = Story(
    results={"injuries": battle_over, "cleanup": round_over, OVER: game_over},
    heading=heading,
    names=names,
    runs={
        "fired_up.setup.players": "{who} draws {n:highlight}.",
        "fired_up.cleanup.highlights": "{who} draws {n:highlight}.",
        "fired_up.turn.discard": "{who} discards {n:die/dice}.",
    },
    offers={
        "start": Offer("Does anyone score a start highlight?", PASS),
        "fight": Offer("Does anyone score a fight highlight on these dice?", PASS),
        "end": Offer("Does anyone score an end highlight?", PASS),
    },
)
