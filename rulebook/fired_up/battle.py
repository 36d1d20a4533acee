"""One roll of attack dice against one roll of defence dice."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rulebook.core.events import Event
from rulebook.fired_up.events import ArenaEvent

BODY_PARTS = ("head", "hand", "torso", "feet")
ATTACK_FACES = (*BODY_PARTS, "special", "blank")
DEFENCE_FACES = (*BODY_PARTS, "wild", "blank")
DICE_TO_WOUND = 2


class Outcome(NamedTuple):
    damage: int
    wounds: int
    counters: int
    """Damage to the attacker."""


class Line(NamedTuple):
    """The dice on one body part."""

    part: str
    attacks: int
    defences: int
    wilds: int

    @property
    def hits(self) -> int:
        return max(0, self.attacks - self.defences - self.wilds)

    @property
    def blocks(self) -> int:
        return self.attacks - self.hits

    @property
    def wound(self) -> bool:
        return self.attacks >= DICE_TO_WOUND and self.hits > 0

    @property
    def counters(self) -> int:
        return max(0, self.defences + self.wilds - self.attacks) if self.attacks else 0


class Wild(NamedTuple):
    """Where one wild went. `purpose` is `wound`, `damage`, `counter`, or `unused` with no part."""

    part: str | None
    purpose: str

    @property
    def why(self) -> str:
        return WILD_REASONS[self.purpose].format(part=self.part)


WILD_REASONS = {
    "wound": "A wild goes to the {part}, to stop a wound.",
    "damage": "A wild goes to the {part}, to stop 1 damage: it cannot stop a wound anywhere.",
    "counter": "A wild goes to the {part} as a counter-attack: nothing is left that it could block.",
    "unused": "A wild does nothing: no body part was attacked, and it cannot stop a special attack.",
}


class Battle(NamedTuple):
    """The dice lined up by body part, and what comes of them."""

    lines: tuple[Line, ...]
    wilds: tuple[Wild, ...]
    specials: int
    attack_blanks: int
    defence_blanks: int
    attack_dice: int
    defence_dice: int
    outcome: Outcome


def line_up(attack: Sequence[str], defence: Sequence[str]) -> Battle:
    attacks, defences = tuple(map(attack.count, BODY_PARTS)), tuple(map(defence.count, BODY_PARTS))
    wilds = _place_wilds(attacks, defences, defence.count("wild")) if "wild" in defence else ()
    places = [wild.part for wild in wilds]
    lines, hits, wounds, counters = zip(
        *map(_score, BODY_PARTS, attacks, defences, map(places.count, BODY_PARTS)), strict=True
    )
    specials = attack.count("special")
    outcome = Outcome(specials + sum(hits), sum(wounds), sum(counters))
    return Battle(
        lines, wilds, specials, attack.count("blank"), defence.count("blank"), len(attack), len(defence), outcome
    )


@lru_cache(maxsize=1024)
def _score(part: str, attacks: int, defences: int, wilds: int) -> tuple[Line, int, bool, int]:
    line = Line(part, attacks, defences, wilds)
    return line, line.hits, line.wound, line.counters


@lru_cache(maxsize=4096)
def _place_wilds(attacks: tuple[int, ...], defences: tuple[int, ...], count: int) -> tuple[Wild, ...]:
    """Wounds first, then damage, then counter-attacks. The cheapest wounds first stops the most of them."""
    rolled = {part: dice for part, dice in zip(BODY_PARTS, attacks, strict=True) if dice}
    if not rolled:
        return (Wild(None, "unused"),) * count
    gaps = {part: max(0, a - d) for part, a, d in zip(BODY_PARTS, attacks, defences, strict=True)}
    wilds: list[Wild] = []
    for part in sorted(rolled, key=gaps.__getitem__):
        if rolled[part] >= DICE_TO_WOUND and len(wilds) + gaps[part] <= count:
            wilds += [Wild(part, "wound")] * gaps.pop(part)
    for part in sorted(gaps, key=gaps.__getitem__):
        wilds += [Wild(part, "damage")] * min(gaps[part], count - len(wilds))
    return (*wilds, *[Wild(next(iter(rolled)), "counter")] * (count - len(wilds)))


def explain(battle: Battle, attacker: str, defender: str) -> list[Event]:
    """The battle step by step, ending with its totals."""
    events = [*map(_explain_wild, battle.wilds)]
    for line in battle.lines:
        if line.attacks:
            events += _explain_line(line)
    events += _explain_other_faces(battle.specials, battle.attack_blanks + battle.defence_blanks)
    damage, wounds, counters = battle.outcome
    words = "In all: {damage} damage and {wounds:wound} to {defender}, {counters} damage to {attacker}."
    totals = {"damage": damage, "wounds": wounds, "counters": counters, "battle": battle}
    events.append(ArenaEvent("fired_up.battle.result", words, attacker=attacker, defender=defender, **totals))
    return events


@cache
def _explain_wild(wild: Wild) -> Event:
    return ArenaEvent("fired_up.battle.wild", WILD_REASONS[wild.purpose], part=wild.part, purpose=wild.purpose)


@lru_cache(maxsize=256)
def _explain_other_faces(specials: int, blanks: int) -> tuple[Event, ...]:
    events = []
    if specials:
        words = "Nothing can block {damage:special attack}: {damage} damage."
        events.append(ArenaEvent("fired_up.battle.special", words, damage=specials))
    if blanks:
        events.append(ArenaEvent("fired_up.battle.blank", "Nothing comes of {blanks:blank}.", blanks=blanks))
    return tuple(events)


@lru_cache(maxsize=1024)
def _explain_line(line: Line) -> tuple[Event, ...]:
    facts = {"part": line.part, "attacks": line.attacks, "defences": line.defences + line.wilds}
    tally = "On the {part}, {attacks:attack die/attack dice} against {defences}: "
    if line.hits:
        events = [ArenaEvent("fired_up.battle.hit", tally + "{damage} damage.", damage=line.hits, **facts)]
    else:
        events = [ArenaEvent("fired_up.battle.block", tally + "blocked.", **facts)]
    if line.wound:
        rule = "fired_up.battle.wound" if line.attacks == DICE_TO_WOUND else "fired_up.battle.one_wound"
        events.append(ArenaEvent(rule, "{attacks} dice on the {part}, not all blocked: 1 wound.", **facts))
    if line.counters:
        words = "On the {part}, {counters:defence die/defence dice} to spare: {counters:counter-attack}."
        events.append(ArenaEvent("fired_up.battle.counter", words, counters=line.counters, **facts))
    return tuple(events)
