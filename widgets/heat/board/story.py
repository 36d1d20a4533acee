"""How Heat is told: by each car's turn. Nobody wins a round, so play stops only for one in which a car finishes."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.events import Event, counted, listed
from rulebook.core.steps import OVER
from rulebook.heat.model.components import Parts
from rulebook.heat.model.state import State
from rulebook.heat.phases.season import ranking
from rulebook_widgets.heat.board.wording import card_name, ordinal, token_mark
from rulebook_widgets.playing.results import won_by
from rulebook_widgets.playing.story import Ending, Result, Story, under

FIRST_OF_A_TURN = (
    "heat.move.reveal",
    "heat.legends.approach",
    "heat.legends.corner",
    "heat.legends.finish",
)
HEADINGS = {"heat.round.steps": "The end of the round", "heat.season.points": "The championship"}


def _finishers(ending: Ending[State]) -> list[tuple[str, str]]:
    """This race's cars that are home, each with its round and how far past the line it stopped."""
    rows: list[tuple[str, str]] = []
    facts = None
    for event in ending.since("heat.setup.track"):
        if event.rule == "heat.round.steps":
            facts = event.facts
        elif event.rule == "heat.finish.hall" and event.seat is not None and facts:
            past = counted(facts["distances"][event.seat] - ending.state.race.finish + 1, "space")
            name = f"{ordinal(event.facts['place'])} {ending.names[event.seat]}"
            rows.append((name, f"in round {facts['round']}, {past} past the line"))
    return rows


def _points(ending: Ending[State]) -> list[tuple[str, str]]:
    state = ending.state
    return [(ending.names[seat], counted(state.season.points[seat], "point")) for seat in ranking(state)]


def round_over(ending: Ending[State]) -> Result | None:
    home, scored = under(ending.events, "heat.finish.hall"), under(ending.events, "heat.season.points")
    crossings = under(ending.since("heat.round.order"), "heat.finish.line")
    if winner := under(ending.events, "heat.finish.winner") if scored else []:
        headline = f"{ending.names[winner[0].seat or 0]} wins race {len(ending.state.season.results)}."
        return Result(headline, [*crossings, *home, *scored], _points(ending), cleared=True)
    if scored:
        return Result("Nobody finishes the race.", scored, _points(ending), cleared=True)
    if not home or ending.state.step == OVER:
        return None
    seats = [event.seat or 0 for event in home]
    places = listed([f"{ending.names[e.seat or 0]} is {ordinal(e.facts['place'])}" for e in home])
    decides = home[0].facts["place"] == 1
    headline = f"{ending.names[seats[0]]} wins the race." if decides else f"{places}."
    reasons = [*crossings, *home]
    return Result(
        f"{headline} The rest race on.", reasons, _finishers(ending), concerns=None if decides else seats, cleared=True
    )


def game_over(ending: Ending[State]) -> Result:
    state, names = ending.state, ending.names
    first = (ranking(state) if state.modes.championship else state.hall)[:1]
    headline = won_by(first, [f"{name}, a Legend" if state.is_legend(s) else name for s, name in enumerate(names)])
    if state.modes.championship:
        return Result(headline, under(ending.events, "heat.season.points", "heat.legends.win")[-3:], _points(ending))
    reasons = under(ending.since("heat.setup.track"), "heat.finish.line", "heat.finish.hall", "heat.legends.win")
    return Result(headline, reasons, _finishers(ending))


def heading(event: Event, names: Sequence[str]) -> str:
    if event.rule in FIRST_OF_A_TURN and event.seat is not None:
        return f"{names[event.seat]}'s turn"
    if event.rule == "heat.round.order":
        return f"Round {event.facts['round']}: gears and cards"
    if event.rule == "heat.setup.track":
        return "The race is set up"
    return HEADINGS.get(event.rule, "")


def names(parts: Parts) -> dict[str, str]:
    """A token whose id is one word is called that."""
    tokens = {word: token_mark(token) or word for word, token in parts.road_tokens.items() if "-" in word}
    return tokens | {card.id: card_name(card) for card in parts.cards.values()}


STORY = Story(
    results={"end-round": round_over, OVER: game_over},
    heading=heading,
    names=names,
    runs={
        "heat.setup.hand": "{who} draws {n:card}.",
        "heat.setup.cards": "{seats:seat} fill their engines and shuffle their decks.",
        "heat.replenish.draw": "{who} draws: {card}.",
        "heat.discard.cards": "{who} discards {card}.",
        "heat.react.cooldown": "{who} cools {n} heat from hand to engine.",
        "heat.garage.quick": "{who} is dealt {card}.",
    },
    in_the_open=("take",),
)
