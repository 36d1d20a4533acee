"""Blood Rage in numbers, for `rulebook.env`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from rulebook.blood_rage.model.components import AGES, ALL_STATS, DEALT, RAGE, REWARDS, STATS, STEPS
from rulebook.blood_rage.model.figures import reserve, room, strength_in
from rulebook.blood_rage.model.state import Choice, State
from rulebook.core.encoding import Encoding, Features, round_the_table
from rulebook.core.moves import Move, moves_with

HIGH_GLORY = 200
HIGH_STRENGTH = 20
MANY_COPIES = 2


def actions(state: State) -> Iterator[Move]:
    parts, cards = state.parts, _cards(state)
    upgrades = _upgrades(state)
    yield from map(Move, ("pass", "decline", "save", "flee", "boost"))
    yield from moves_with("raise", STATS)
    for verb in ("pillage", "challenge"):
        yield from moves_with(verb, parts.provinces)
    for verb in ("pick", "play", "keep"):
        yield from moves_with(verb, cards)
    yield from moves_with("quest", (card for card in cards if parts.cards[card].kind == "quest"))
    yield from moves_with("upgrade", upgrades)
    for new in upgrades:
        yield from (Move("upgrade", (new, old)) for old in upgrades if parts.cards[old].slot == parts.cards[new].slot)
    for figure in parts.figures:
        sails = figure in parts.ships
        for verb in ("invade", "revive", "sacrifice", "spare"):
            yield from (Move(verb, (figure, place)) for place in (parts.fjords if sails else parts.provinces))
        if not sails:
            yield Move("bring", (figure,))
            yield from (Move("join", (figure, place)) for place in parts.provinces)
            yield from (Move("march", (figure, *route)) for route in permutations(parts.provinces, 2))


def observe(state: State, seat: int, features: Features) -> None:
    parts, mine, cards, upgrades = state.parts, state.clans[seat], _cards(state), _upgrades(state)
    features.one_of("age", state.age, range(1, AGES + 1))
    for pile, held in mine.secret_piles.items():
        features.counts(pile.replace("_", " "), held, cards, MANY_COPIES)
    features.counts("discarded", state.discards, cards, MANY_COPIES)
    features.counts("in my reserve", reserve(state, seat), parts.figures)
    for place in parts.places:
        features.counts(f"{place} has my", mine.figures.get(place, ()), parts.figures)
    for province in parts.provinces:
        _observe_province(state, province, features)
    choice = state.pending[0] if state.pending else Choice("", seat)
    features.one_of("choice at", choice.place, parts.places)
    features.one_of("choice to", choice.to, parts.places)
    features.one_of("choice of", choice.figure, parts.figures)
    for other, who in round_the_table(seat, state.players).items():
        _observe_clan(state, other, who, features)
        features.counts(f"{who} upgrade", state.clans[other].upgrades, upgrades)


def _cards(state: State) -> list[str]:
    """Each different card that this many players use."""
    return list(dict.fromkeys(card for age in range(1, AGES + 1) for card in state.parts.decks[age, state.players]))


def _upgrades(state: State) -> list[str]:
    return [card for card in _cards(state) if state.parts.cards[card].kind == "upgrade"]


def _observe_province(state: State, province: str, features: Features) -> None:
    destroyed = province in state.destroyed
    features.one_of(f"{province} reward", state.tokens.get(province), (*REWARDS, ALL_STATS))
    features.number(f"{province} room", 0 if destroyed else room(state, province), state.parts.villages[province])
    features.number(f"{province} pillaged", province in state.pillaged)
    features.number(f"{province} destroyed", destroyed)
    features.number(f"{province} doomed", province in state.doom)
    features.number(f"{province} falls next", province in state.doom[:1])
    features.number(f"{province} under attack", state.pillage is not None and state.pillage.province == province)


def _observe_clan(state: State, seat: int, who: str, features: Features) -> None:
    parts, clan, pillage = state.parts, state.clans[seat], state.pillage
    features.number(f"{who} glory", clan.glory, HIGH_GLORY)
    features.number(f"{who} rage left", clan.rage, parts.tracks[RAGE][-1])
    for stat, step in zip(STATS, clan.steps, strict=True):
        features.number(f"{who} {stat} step", step, STEPS - 1)
    features.number(f"{who} first player", state.first == seat)
    features.number(f"{who} cards", len(clan.hand), DEALT)
    features.number(f"{who} quests", len(clan.quests), DEALT)
    features.number(f"{who} in Valhalla", len(clan.valhalla), len(parts.troops))
    features.number(f"{who} pillages", pillage is not None and pillage.by == seat)
    features.number(f"{who} in the battle", strength_in(state, seat, pillage.province) if pillage else 0, HIGH_STRENGTH)
    features.number(f"{who} revealed", sum(parts.cards[card].bonus for card in clan.revealed), HIGH_STRENGTH)
    for place in parts.places:
        features.number(f"{who} figures in {place}", len(clan.figures.get(place, ())), len(parts.troops))
    for province in parts.provinces:
        strength = 0 if province in state.destroyed else strength_in(state, seat, province)
        features.number(f"{who} strength in {province}", strength, HIGH_STRENGTH)


ENCODING = Encoding(actions, observe)
