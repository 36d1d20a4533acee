"""One roll of attack dice against one roll of defence dice."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rulebook.core.showing import Bundle, Types, shown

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

    def _repr_mimebundle_(self, include: Types = None, exclude: Types = None) -> Bundle:
        return shown(self, include, exclude)


def line_up(attack: Sequence[str], defence: Sequence[str]) -> Battle:
    attacks, defences = tuple(map(attack.count, BODY_PARTS)), tuple(map(defence.count, BODY_PARTS))
    wilds = _place_wilds(attacks, defences, defence.count("wild")) if "wild" in defence else ()
    places = [wild.part for wild in wilds]
    lines = tuple(map(Line, BODY_PARTS, attacks, defences, map(places.count, BODY_PARTS)))
    specials = attack.count("special")
    damage, wounds, counters = specials, 0, 0
    for line in lines:
        if line.attacks:
            damage, wounds, counters = damage + line.hits, wounds + line.wound, counters + line.counters
    blanks = attack.count("blank"), defence.count("blank")
    return Battle(lines, wilds, specials, *blanks, len(attack), len(defence), Outcome(damage, wounds, counters))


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
