"""Heat's fixed list of actions, for `rulebook.env`.

Four cards out of all the Garage's would make hundreds of thousands of plays. So in `play` and `swap` a car's own
upgrades go by their place in its sorted list: `#1`, `#2` and so on.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from rulebook.core.moves import Move, moves_with
from rulebook.heat.model.components import GEARS, HEAT, STRESS, Card
from rulebook.heat.model.state import Cards, State
from rulebook.heat.phases.season import custom_length


def upgrades(state: State) -> list[str]:
    """Every different upgrade, if the Garage is in use."""
    return list(dict.fromkeys(state.parts.copies("basic", "advanced"))) if state.modes.garage else []


def slots(state: State) -> list[str]:
    """A name for each upgrade that a car can own at once. A season gives one a race, and one may be kept over."""
    parts, modes = state.parts, state.modes
    most = parts.draft_rounds if modes.garage else 0
    if modes.championship:
        races = max(custom_length(parts), *map(len, parts.seasons.values()))
        most = races + (modes.championship == "all")
    return [f"#{place + 1}" for place in range(most)]


def common_cards(state: State) -> list[str]:
    """Every card but the upgrades, with as many copies as one play could hold."""
    parts = state.parts
    cards = [*parts.speed_cards, *[STRESS, HEAT] * len(GEARS)]
    cards += [] if state.modes.garage else parts.starting_upgrades
    return cards + (parts.copies("sponsor") if state.modes.championship else [])


def by_slot(cards: Cards, owned: Cards) -> list[str]:
    """The cards, with each upgrade named by its slot.

    >>> by_slot(("3", "rpm-1", "rpm-1"), owned=("body-1", "rpm-1", "rpm-1"))
    ['3', '#2', '#3']
    """
    return [
        f"#{owned.index(card) + cards[:place].count(card) + 1}" if card in owned else card
        for place, card in enumerate(cards)
    ]


def action_of(state: State, move: Move) -> Move:
    if not state.modes.garage or state.to_move is None:
        return move
    owned = state.cars[state.to_move].upgrades
    if move.verb == "play":
        return Move("play", tuple(sorted(by_slot(move.args, owned))))
    return Move("swap", (*by_slot(move.args[:1], owned), move.args[1])) if move.verb == "swap" else move


def actions(state: State) -> Iterator[Move]:
    names = list(dict.fromkeys((*common_cards(state), *upgrades(state))))
    cards = [state.parts.cards[name] for name in names]
    yield from moves_with("gear", GEARS)
    yield from map(Move, ("cool", "adrenaline", "boost", "done", "slipstream", "stay", "end"))
    yield from moves_with("slipstream", range(state.parts.slipstream + 1, _longest_slipstream(state, cards) + 1))
    yield from moves_with("discard", (name for name in names if name not in (HEAT, STRESS)))
    yield from (Move("play", play) for play in _plays([*common_cards(state), *slots(state)]))
    if state.modes.garage:
        yield from map(Move, ("reduce", "accelerate"))
        yield from moves_with("take", upgrades(state))
        yield from moves_with("salvage", names)
        yield from moves_with("choose", sorted(speed for card in cards if card.speeds[1:] for speed in card.speeds))
        for verb, symbol in {"pay": "heat", "scrap": "scrap", "direct": "direct", "refresh": "refresh"}.items():
            yield from moves_with(verb, (card.id for card in cards if getattr(card, symbol)))
    if state.modes.championship:
        yield from moves_with("keep", upgrades(state))
        yield from (Move("swap", pair) for pair in product(slots(state), upgrades(state)))


def _plays(cards: list[str]) -> list[Cards]:
    """Every different handful that some gear plays, the smallest first."""
    plays: set[Cards] = {()}
    for card in sorted(cards):
        plays |= {(*play, card) for play in plays if len(play) < len(GEARS)}
    return sorted(plays - {()}, key=lambda play: (len(play), play))


def _longest_slipstream(state: State, cards: list[Card]) -> int:
    """With the best bonus on every card played, directly too, and on the road and in the sky."""
    parts = state.parts
    bonus = len(GEARS) * max(card.slip for card in cards)
    bonus += sum(card.slip * card.copies for card in cards if card.direct)
    if state.modes.weather:
        bonus += max(token.slip for token in parts.road_tokens.values())
        bonus += max(tile.slip for tile in parts.weather.values())
    return parts.slipstream + bonus
