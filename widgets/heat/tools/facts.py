"""A Heat position in a player's words, for comparing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from rulebook.core.moves import HIDDEN
from rulebook.heat.model.state import HIDDEN_GEAR, STEP_NAMES, STEP_OF_PHASE, Car, State
from rulebook_widgets.heat.board import wording
from rulebook_widgets.kit import Fact

PHASE_NAMES = {phase: STEP_NAMES[step - 1] for phase, step in STEP_OF_PHASE.items()} | {
    "legend": "A Legend moves",
    "overshift": "Pay for the shift",
    "refresh": "Refresh cards",
    "calendar": "Drawing the calendar",
    "keep": "Keeping upgrades",
    "grid": "Drawing the grid",
    "weather": "Drawing the weather",
    "quick-start": "Dealing upgrades",
    "draft": "Drafting upgrades",
    "swap": "Swapping an upgrade",
    "sponsors": "Drawing sponsors",
    "decks": "Building the decks",
    "end-round": "The round ends",
    "deal": "Dealing hands",
    "over": "Over",
}
PILES = {
    "hand": "hand",
    "chosen": "cards face down",
    "played": "cards played",
    "flipped": "cards flipped",
    "top": "on top of the deck",
    "deck": "deck",
    "discard": "discards",
    "upgrades": "upgrades",
}
TURN_VALUES = {
    "speed": "Speed this turn",
    "spaces": "Spaces about to be moved",
    "flips": "Flips to make",
    "flips_made": "Flips made",
    "adrenaline": "Adrenaline still on offer",
    "boosted": "Has boosted",
    "cooldown": "Cooldown left",
    "sector_cooled": "Cooled by the weather",
    "reduce": "Stress that may be discarded",
    "salvage": "Cards that may be salvaged",
    "scraps": "Cards to scrap",
    "sponsors": "Sponsors to draw",
    "slipped": "Spaces slipstreamed",
}
TURN_PILES = {
    "choosing": "Speed still to choose for",
    "unpaid": "Heat still to pay for",
    "unscrapped": "Still to scrap for",
    "accelerators": "May accelerate with",
}


def facts(state: State, names: Sequence[str]) -> Iterator[Fact]:
    yield Fact("Round", state.round)
    yield Fact("Phase", PHASE_NAMES[state.phase])
    yield Fact("Still to go", [names[seat] for seat in state.waiting])
    yield Fact("Adrenaline for", [names[seat] for seat in state.adrenaline])
    yield Fact("Finished, in order", [names[seat] for seat in state.hall])
    yield Fact("Starting grid", [names[seat] for seat in state.grid])
    for car in state.cars:
        yield from _car(state, car)
    if state.is_mid_turn:
        yield from _turn(state)
    yield from _modules(state)
    if state.modes.championship:
        yield from _season(state, names)


def _cards(state: State, pile: Iterable[str]) -> list[str]:
    return [HIDDEN if card == HIDDEN else wording.card_name(state.parts.cards[card]) for card in pile]


def _place(state: State, distance: int, spot: int) -> str:
    lap = "before the line" if distance < 0 else f"lap {state.race.lap(distance)}"
    return f"{lap}, space {state.race.space(distance)}, {'outside' if spot else 'race line'}"


def _car(state: State, car: Car) -> Iterator[Fact]:
    seat = car.seat
    yield Fact("place", _place(state, car.distance, car.spot) if seat in state.grid else None, seat)
    if not state.is_legend(seat):
        yield Fact("gear", car.gear, seat)
        yield Fact("gear picked", "unseen" if car.shift == HIDDEN_GEAR else car.shift or None, seat)
        yield Fact("heat in the engine", car.engine, seat)
        for pile, label in PILES.items():
            yield Fact(label, _cards(state, getattr(car, pile)), seat)


def _turn(state: State) -> Iterator[Fact]:
    turn = state.turn
    yield Fact("Turn began at", _place(state, turn.start, turn.start_spot))
    for key, label in TURN_VALUES.items():
        yield Fact(label, getattr(turn, key))
    for key, label in TURN_PILES.items():
        yield Fact(label, _cards(state, getattr(turn, key)))
    yield Fact("Speeds chosen", [f"{speed} for {state.parts.cards[card].name}" for card, speed in turn.values])


def _modules(state: State) -> Iterator[Fact]:
    yield Fact("Legend card", state.legend_card)
    yield Fact("Legend cards used", len(state.legend_discard))
    yield Fact("Weather", state.race.weather)
    for corner, token in enumerate(state.race.road, 1):
        yield Fact(f"Road token at corner {corner}", wording.token_mark(state.parts.road_tokens[token]))
    if state.phase in ("draft", "swap"):
        yield Fact("Draft round", state.draft.round)
        yield Fact("Upgrades on offer", _cards(state, state.draft.market))
        yield Fact("Upgrades passed over", _cards(state, state.draft.passed))


def _season(state: State, names: Sequence[str]) -> Iterator[Fact]:
    season, parts = state.season, state.parts
    yield Fact("Race", season.race + 1)
    yield Fact("Tracks", [parts.tracks[track].name for track in season.tracks])
    yield Fact("Events", [HIDDEN if event == HIDDEN else parts.events[event].name for event in season.events])
    for number, result in enumerate(season.results, 1):
        yield Fact(f"Result of race {number}", [names[seat] for seat in result])
    for seat, points in enumerate(season.points):
        yield Fact("points", points, seat)
    yield Fact("Sponsors used", _cards(state, season.spent))
    yield Fact("Have ended lap 1", [names[seat] for seat in season.lapped])
    yield Fact("Retired", [names[seat] for seat in season.retired])
