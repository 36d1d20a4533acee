"""The cards, tiles, tokens and events, checked and in the form that the rules use."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulebook.core.values import Value, fold
from rulebook.heat.model.events import COLOURS
from rulebook.heat.model.tracks import Track, read_track

HEAT = "heat"
STRESS = "stress"
NO_TOKEN = "none"
GEARS = (1, 2, 3, 4)
MOST_SPEED = 20


class Card(NamedTuple):
    """A kind of card. Piles hold only its `id`."""

    id: str
    kind: str
    """`speed`, `starting`, `heat`, `stress`, `basic`, `advanced` or `sponsor`."""
    name: str
    speeds: tuple[int, ...] = ()
    """The printed speed, or several to choose from."""
    copies: int = 0
    flips: int = 0
    heat: int = 0
    scrap: int = 0
    limit: int = 0
    cool: int = 0
    slip: int = 0
    reduce: int = 0
    salvage: int = 0
    refresh: bool = False
    direct: bool = False
    accelerate: bool = False
    is_heat: bool = False
    """An upgrade that enters the deck as an ordinary heat card."""


class Weather(NamedTuple):
    heat: int = 0
    stress: int = 0
    heat_to_discard: int = 0
    heat_to_deck: int = 0
    slip: int = 0
    cool: int = 0
    no_cooldown: bool = False
    no_slipstream: bool = False


class RoadToken(NamedTuple):
    copies: int = 0
    limit: int = 0
    overheat: int = 0
    slip: int = 0
    free_boost: bool = False
    weather: bool = False


class RaceEvent(NamedTuple):
    """An event card. `laps`, `heat` and `stress` are changes; `hand` replaces the hand size."""

    name: str = ""
    press: tuple[str, ...] = ()
    points: tuple[int, ...] = ()
    sponsors: int = 0
    laps: int = 0
    heat: int = 0
    stress: int = 0
    hand: int = 0
    lap_prizes: int = 0
    record_speed: int = 0
    passes: int = 0
    spin_retires: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Parts:
    tracks: Mapping[str, Track]
    cards: Mapping[str, Card]
    speed_cards: tuple[str, ...]
    speed_values: Mapping[str, int]
    """The cards that end a flip."""
    starting_upgrades: tuple[str, ...]
    hand: int
    cooldown: tuple[int, ...]
    spin_stress: tuple[int, ...]
    slipstream: int
    legend_cards: Mapping[str, tuple[int, ...]]
    """Each card's top speeds, by car."""
    diamonds: tuple[int, ...]
    draft_rounds: int
    draft_spare: int
    weather: Mapping[str, Weather]
    road_tokens: Mapping[str, RoadToken]
    events: Mapping[str, RaceEvent]
    seasons: Mapping[str, tuple[tuple[str, str], ...]]
    """Each season's races, as a track and an event."""
    points: tuple[int, ...]
    press_margin: int
    press_corners: Mapping[str, int]

    def copies(self, *kinds: str) -> list[str]:
        """Every copy of the upgrades or sponsors of these kinds, sorted."""
        cards = (card for card in self.cards.values() if card.kind in kinds)
        return sorted(card.id for card in cards for _ in range(card.copies))


def build_parts(sections: Value) -> Parts:
    car = sections["car"].table("speed_cards", "hand", "cooldown_by_gear", "spin_stress_by_gear", "slipstream")
    starting = sections["starting_upgrades"].table("speeds", "heat")
    draft = sections["draft"].table("rounds", "spare")
    scoring = sections["scoring"].table("points", "press_margin")
    speeds = _numbers(car["speed_cards"], 4, 40, 1, MOST_SPEED)
    extras = _numbers(starting["speeds"], 0, 6, 0, MOST_SPEED)
    if shared := set(speeds) & set(extras):
        starting["speeds"].fail(f"{min(shared)} is also a speed card; the two need different numbers.")
    cards = {str(speed): Card(str(speed), "speed", "Speed", (speed,)) for speed in speeds}
    cards |= {str(speed): Card(str(speed), "starting", "Starting upgrade", (speed,)) for speed in extras}
    cards |= {HEAT: Card(HEAT, HEAT, "Heat"), STRESS: Card(STRESS, STRESS, "Stress", flips=1)}
    for section in ("upgrades", "sponsors"):
        for key, value in _named(sections[section], *cards).items():
            cards[key] = _read_card(key, value, is_sponsor=section == "sponsors")
    tracks = {key: read_track(key, value) for key, value in _named(sections["tracks"]).items()}
    letters = {key: value.integer(1, 40) for key, value in _named(sections["press_corners"]).items()}
    events = {key: _read_event(value, letters) for key, value in _named(sections["events"]).items()}
    return Parts(
        tracks=tracks,
        cards=cards,
        speed_cards=tuple(sorted(map(str, speeds))),
        speed_values={str(speed): speed for speed in speeds},
        starting_upgrades=(*map(str, extras), *[HEAT] * starting["heat"].integer(0, 6)),
        hand=car["hand"].integer(len(GEARS), 12),
        cooldown=_numbers(car["cooldown_by_gear"], len(GEARS), len(GEARS), 0, 9),
        spin_stress=_numbers(car["spin_stress_by_gear"], len(GEARS), len(GEARS), 0, 4),
        slipstream=car["slipstream"].integer(1, 9),
        legend_cards={key: _read_legend(value) for key, value in _named(sections["legend_cards"]).items()},
        diamonds=_numbers(sections["legend_diamonds"].table("from_speed")["from_speed"], 3, 3, 1, 40),
        draft_rounds=draft["rounds"].integer(1, 5),
        draft_spare=draft["spare"].integer(0, 9),
        weather={
            key: Weather(**_symbols(value.table(*Weather._fields), Weather(), "heat", "stress"))
            for key, value in _named(sections["weather"], "true", "false").items()
        },
        road_tokens={NO_TOKEN: RoadToken()}
        | {
            key: RoadToken(**_symbols(value.table(*RoadToken._fields), RoadToken(), "limit"))
            for key, value in _named(sections["road_tokens"], NO_TOKEN).items()
        },
        events=events,
        seasons={
            key: _read_season(value, tracks, events)
            for key, value in _named(sections["seasons"], "custom", "all", "true", "false").items()
        },
        points=_numbers(scoring["points"], 1, len(COLOURS), 0, 99),
        press_margin=scoring["press_margin"].integer(1, 20),
        press_corners=letters,
    )


def _numbers(value: Value, fewest: int, most: int, low: int, high: int) -> tuple[int, ...]:
    return tuple(item.integer(low, high) for item in value.each(fewest, most))


def _named(section: Value, *taken: str) -> dict[str, Value]:
    """A section's entries, whose keys must do as words of a move."""
    entries = section.entries()
    if not entries:
        section.fail("needs at least one entry.")
    for key, value in entries.items():
        if not re.fullmatch(r"\w[\w-]{0,39}", key):
            value.fail("a name here is up to 40 letters, digits, '-' and '_', with no spaces.")
        if fold(key) in map(fold, taken):
            value.fail("that name is taken. Choose another.")
    return entries


def _symbols(table: Value, blank: Any, *signed: str) -> dict[str, Any]:
    """The numbers and flags of a table, typed like the fields of the record `blank`."""
    found: dict[str, Any] = {}
    for key, default in blank._asdict().items():
        if key in table and type(default) is bool:
            found[key] = table[key].flag()
        elif key in table and type(default) is int:
            found[key] = table[key].integer(-9 if key in signed else 0, 4 if key == "flips" else 20)
    return found


def _read_card(key: str, value: Value, is_sponsor: bool) -> Card:
    symbols = Card._fields[2:]
    table = value.table(*symbols[:-1]) if is_sponsor else value.table("level", *symbols)
    kind = "sponsor" if is_sponsor else table["level"].choice(("basic", "advanced"), "level")
    speeds = tuple(sorted(set(_numbers(table.get("speeds", []), 0, 6, 0, MOST_SPEED))))
    card = Card(key, kind, table.get("name", key).text(60), speeds, copies=1)
    return card._replace(**_symbols(table, card, "limit"))


def _read_legend(value: Value) -> tuple[int, ...]:
    table = value.table(*map(str.lower, COLOURS))
    return tuple(table[colour.lower()].integer(1, 40) for colour in COLOURS)


def _read_event(value: Value, letters: Mapping[str, int]) -> RaceEvent:
    table = value.table(*RaceEvent._fields)
    if table.get("hand", 0).raw != 0:
        table["hand"].integer(len(GEARS), 12)
    return RaceEvent(
        name=table["name"].text(60),
        press=tuple(table.get("press", []).choices(letters, "press letter", 5)),
        points=_numbers(table.get("points", []), 0, len(COLOURS), 0, 99),
        **_symbols(table, RaceEvent(), "laps", "heat", "stress"),
    )


def _read_season(
    value: Value, tracks: Mapping[str, Track], events: Mapping[str, RaceEvent]
) -> tuple[tuple[str, str], ...]:
    table = value.table("tracks", "events")
    places = [item.choice(tracks, "track") for item in table["tracks"].each(1, 10)]
    cards = [item.choice(events, "event") for item in table["events"].each(len(places), len(places))]
    return tuple(zip(places, cards, strict=True))
