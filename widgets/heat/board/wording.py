"""Cards, tiles, tokens and events in a player's words, made from their values."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from rulebook.core.events import counted, listed
from rulebook.heat.model.components import HEAT, STRESS, Card, Parts, RaceEvent, RoadToken, Weather
from rulebook.heat.study.naming import speed_mark

SYMBOLS = {
    "heat": ("heat {} !", "You must pay {} heat."),
    "scrap": ("scrap {} !", "You must discard {} from the top of your deck."),
    "limit": ("limit {:+} !", "Every corner's limit changes by {:+} for you this turn."),
    "cool": ("cool {}", "You may cool {} more."),
    "slip": ("slip +{}", "A slipstream may go {} further."),
    "reduce": ("reduce {}", "You may discard up to {} stress from your hand."),
    "salvage": ("salvage {}", "You may shuffle up to {} of your discards into your deck."),
    "refresh": ("refresh", "In step 9 it may go on top of your deck."),
    "direct": ("direct", "It may be played from your hand in step 5."),
    "accelerate": ("accelerate", "You may add 1 speed for each flip this turn."),
}
"""For each field of a card: the mark on its face, where ! means compulsory, and what it does."""


def card_symbols(card: Card) -> list[str]:
    return [mark.format(value) for key, (mark, _) in SYMBOLS.items() if (value := getattr(card, key))]


def card_name(card: Card) -> str:
    if card.kind in ("speed", "starting", HEAT, STRESS):
        return card.id
    if card.is_heat:
        return f"{card.name} ({card.kind})"
    symbols = ", ".join(card_symbols(card)).replace(" !", "")
    return f"{card.name} {speed_mark(card)}" + (f" ({symbols})" if symbols else "")


def card_text(card: Card) -> str:
    if card.kind == HEAT or card.is_heat:
        return "Pays for speed from your engine. In your hand it cannot be played or discarded: cool it."
    if card.kind == STRESS:
        return "Play it to flip for a speed card. It cannot be discarded."
    sentences = [f"Speed {listed([str(speed) for speed in card.speeds], 'or')}."] * bool(card.speeds)
    sentences += [f"Flip for {counted(card.flips, 'speed card')}."] * bool(card.flips)
    sentences += [words.format(value) for key, (_, words) in SYMBOLS.items() if (value := getattr(card, key))]
    ending = {"starting": ["A flip passes over it."], "sponsor": ["It is used up once played."]}
    return " ".join(sentences + ending.get(card.kind, []))


def _said(*phrases: tuple[object, str]) -> list[str]:
    return [words.format(value) for value, words in phrases if value]


def _change(number: int, noun: str) -> str:
    return f"{abs(number)} {'more' if number > 0 else 'fewer'} {noun}" if number else ""


def weather_setup(tile: Weather) -> str:
    changes = _said(
        (_change(tile.heat, "heat"), "{} in the engine"),
        (_change(tile.stress, "stress"), "{} in the deck"),
        (tile.heat_to_discard, "{} engine heat starts in the discards"),
        (tile.heat_to_deck, "{} engine heat is shuffled into the deck"),
    )
    return listed(changes)


def weather_effect(tile: Weather) -> str:
    effects = (tile.slip, "slip +{}"), (tile.cool, "cool {}")
    return listed(_said(*effects, (tile.no_cooldown, "no cooldown"), (tile.no_slipstream, "no slipstream")))


def token_mark(token: RoadToken, weather: str = "") -> str:
    corner = (token.limit, "limit {:+}"), (token.overheat, "overheat")
    sector = (
        (token.slip, "slip +{}"),
        (token.free_boost, "free boost"),
        (token.weather and (weather or "weather"), "{}"),
    )
    return ", ".join(_said(*corner, *sector))


def token_text(token: RoadToken) -> str:
    return " ".join(
        _said(
            (token.limit, "This corner's limit changes by {:+}."),
            (token.overheat, "Going over this corner's limit costs {} more heat."),
            (token.slip, "From here to the next corner line, a slipstream may go {} further."),
            (token.free_boost, "From here to the next corner line, your boost costs no heat."),
            (token.weather, "From here to the next corner line, the weather tile's effect applies."),
        )
    )


def event_rule(event: RaceEvent) -> str:
    changes = _said(
        (_change(event.laps, "lap" if abs(event.laps) == 1 else "laps"), "{}"),
        (_change(event.heat, "heat"), "{}"),
        (_change(event.stress, "stress"), "{}"),
        (event.hand, "a hand of {}"),
        (", ".join(f"+{n} for {ordinal(place)}" for place, n in enumerate(event.points, 1)), "points {}"),
        (event.lap_prizes, "a sponsor for the first {} to end lap 1"),
        (event.record_speed, "a sponsor for speed {} or more"),
        (event.passes, "a sponsor for passing {} cars in a round"),
        (event.spin_retires, "a spin-out ends your race"),
    )
    return ", ".join(changes) or "no special rule"


def names_of(parts: Parts, cards: Iterable[str]) -> list[str]:
    return [card_name(parts.cards[card]) for card in cards]


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that it is not."""
    rounded = f"{float(chance):.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(rounded, rounded) if 0 < chance < 1 else rounded


def exactly(chance: Fraction) -> str:
    return {0: "never", 1: "certain"}[int(chance)] if chance.denominator == 1 else f"{chance} ({percent(chance)})"


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"
