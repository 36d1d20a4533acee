"""A Blood Rage position in a player's words, for comparing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from rulebook.blood_rage.engine import MACHINE
from rulebook.blood_rage.model.components import STATS
from rulebook.blood_rage.model.events import figure_name
from rulebook.blood_rage.model.state import State
from rulebook.core.moves import HIDDEN
from rulebook_widgets.blood_rage.board.reports import STAGES
from rulebook_widgets.blood_rage.tools.editor import PHASES
from rulebook_widgets.kit import Fact

PILES = {
    "hand": "hand",
    "pack": "pack",
    "quests": "quests laid",
    "upgrades": "upgrades",
    "face_down": "card face down",
    "revealed": "cards revealed",
}


def facts(state: State, names: Sequence[str]) -> Iterator[Fact]:
    yield Fact("Age", state.age)
    yield Fact("Phase", {**PHASES, "setup": "Set-up", "over": "Over"}[state.phase])
    yield Fact("First player", names[state.first])
    yield Fact("Next action", names[state.turn])
    yield Fact("Choice waiting", f"{MACHINE.steps[state.step].title}." if state.pending else None)
    yield from _pillage(state, names)
    for province in state.parts.provinces:
        yield Fact(f"{province} pillaged", province in state.pillaged)
        yield Fact(f"{province} destroyed", province in state.destroyed)
    yield Fact("Doomed, in order", list(state.doom))
    for province in state.parts.outer:
        yield Fact(f"Pillage token of {province}", state.tokens.get(province))
    for seat in range(state.players):
        yield from _clan(state, seat)
    yield Fact("Discarded face up", _cards(state, state.discards))


def _cards(state: State, pile: Iterable[str]) -> list[str]:
    """A card of an earlier age says so, as names recur."""
    cards = (None if word == HIDDEN else state.parts.cards[word] for word in pile)
    return [card.name + f" (age {card.age})" * (card.age != state.age) if card else HIDDEN for card in cards]


def _pillage(state: State, names: Sequence[str]) -> Iterator[Fact]:
    if battle := state.pillage:
        yield Fact("Pillage", f"{names[battle.by]} in {battle.province}: {STAGES.get(battle.stage, 'the spoils')}")
        yield Fact("Passes in a row", battle.passes if battle.stage in STAGES else 0)
        yield Fact("In the battle", [names[seat] for seat in battle.fighters])
        yield Fact("Card text cancelled for", [names[seat] for seat in battle.cancelled])
        yield Fact("Quest counted as strength by", [names[seat] for seat in battle.boosted])
        yield Fact("Battle won by", None if battle.winner is None else names[battle.winner])


def _clan(state: State, seat: int) -> Iterator[Fact]:
    clan, parts = state.clans[seat], state.parts
    yield Fact("glory", clan.glory, seat)
    yield Fact("rage left", clan.rage, seat)
    for track, stat in enumerate(STATS):
        yield Fact(f"{stat} stat", f"{state.stat(seat, track)} (step {clan.steps[track] + 1})", seat)
    for place in parts.places:
        where = f"in the {place} fjord" if place in parts.fjords else f"in {place}"
        yield Fact(where, [figure_name(figure) for figure in clan.figures.get(place, ())], seat)
    yield Fact("in Valhalla", [figure_name(figure) for figure in clan.valhalla], seat)
    for pile, label in PILES.items():
        yield Fact(label, _cards(state, getattr(clan, pile)), seat)
