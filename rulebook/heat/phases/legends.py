"""Legends: automatic cars that one card a round drives."""

from __future__ import annotations

from rulebook.core.events import Log
from rulebook.core.steps import Automatic, Chance
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.state import Car, State
from rulebook.heat.phases import sponsors
from rulebook.heat.phases.driving import drive
from rulebook.heat.phases.rounds import end_turn


def pile(state: State) -> list[str]:
    return [card for card in state.parts.legend_cards if card not in state.legend_discard]


def turn_card(state: State, card: str, log: Log) -> None:
    state.legend_card = card
    state.legend_discard = (*state.legend_discard, card) if len(pile(state)) > 1 else ()
    log.append(HeatEvent("heat.legends.card", "The Legends turn up card {card}.", card=card))
    state.step = "legend-move"


def numbers(state: State, seat: int) -> tuple[int, int]:
    """A Legend's top speed and diamond on this round's card."""
    printed = state.parts.legend_cards[state.legend_card][seat]
    return printed + state.modes.legend_bonus, sum(printed >= least for least in state.parts.diamonds)


def take_turn(state: State, log: Log) -> None:
    car = state.mover
    top, diamond = numbers(state, car.seat)
    rule, words, spaces = _plan(state, car, top, diamond)
    log.append(HeatEvent(rule, words, car.seat, top=top, diamond=diamond, spaces=spaces, limit=spaces - diamond))
    start = car.distance
    drive(state, car, spaces, log)
    if state.modes.championship and sponsors.claims_lap_prize(state, car, start):
        log.append(HeatEvent("heat.season.legends", "{who} uses up one of the prizes for lap 1.", car.seat))
    end_turn(state)


def _plan(state: State, car: Car, top: int, diamond: int) -> tuple[str, str, int]:
    track, ahead = state.race.track, state.race.ahead(car.distance, 2)
    if not ahead:
        return "heat.legends.finish", "{who} has no corner before the finish: top speed, {top}.", top
    corner, gap = track.corners[ahead[0].corner], ahead[0].line - car.distance
    if gap <= (corner.line - corner.legend_line) % track.spaces:
        spaces = ahead[0].limit + diamond
        if len(ahead) > 1 and car.distance + spaces >= ahead[1].line:
            words = "{who} is past the legend line and takes the corner, but stops before the next one."
            return "heat.legends.corner", words, ahead[1].line - 1 - car.distance
        words = "{who} is past the legend line: limit {limit} + diamond {diamond} = {spaces}."
        return "heat.legends.corner", words, spaces
    if top < gap:
        return "heat.legends.approach", "{who} is before the legend line: top speed, {top}.", top
    words = "Top speed {top} would cross the corner, so {who} heads for the space marked {diamond}."
    return "heat.legends.approach", words, max(1, gap - 1 - diamond)


STEPS = (
    Chance(
        name="legend", title="Turn up this round's legend card", rule="heat.legends.card",
        verb="legend", argument="legend", pile=pile, effect=turn_card,
        then=("legend-move",),
    ),
    Automatic(
        name="legend-move", title="Move a Legend by the card", rule="heat.legends.approach", effect=take_turn,
        then=("reveal", "legend-move", "end-round"),
    ),
)  # fmt: skip
