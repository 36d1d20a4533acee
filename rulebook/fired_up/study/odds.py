"""Exact battle odds, by counting rolls one kind of face at a time.

Each count is of the rolls in which every die shows a face dealt with so far. It does not depend on how many other
dice there are, so all sizes of battle share it. Nobody may change what the cached functions return.

Timed on every battle of up to 7 dice a side: without its cache `_on_parts` makes that 47 times as slow, and each of
the three `_with` functions 18% to 44% slower.
"""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

from rulebook.fired_up.model.battle import BODY_PARTS, DICE_TO_WOUND, Outcome

Gaps = tuple[int, tuple[int, ...], int]
"""What wilds will find: unblocked single hits, the unblocked hits of each wound, and counter-attacks."""
Ways = dict[tuple[int, int, int], int]
"""How many rolls come to each damage, wounds and counter-attacks."""
Die = tuple[str, ...]


def outcome_odds(attack: int, defence: int, attack_die: Die, defence_die: Die) -> dict[Outcome, Fraction]:
    totals: Ways = defaultdict(int)
    for blanks, more in _showing(attack, attack_die.count("blank")):
        for outcome, ways in _with_specials(attack - blanks, defence, attack_die, defence_die).items():
            totals[outcome] += ways * more
    rolls = len(attack_die) ** attack * len(defence_die) ** defence
    return {Outcome(*outcome): Fraction(totals[outcome], rolls) for outcome in sorted(totals)}


class Tally(NamedTuple):
    """All that a highlight can ask of one roll. The names are those of a condition."""

    damage: int
    wounds: int
    counters: int
    blocks: int
    parts_hit: int
    specials: int
    wilds: int


@lru_cache(maxsize=256)
def tally_odds(attack: int, defence: int, attack_die: Die, defence_die: Die) -> dict[Tally, float]:
    """Like `outcome_odds`, in finer detail and as floats."""
    totals: dict[tuple[int, ...], int] = defaultdict(int)
    for blanks, blank_ways in _showing(attack, attack_die.count("blank")):
        for specials, special_ways in _showing(attack - blanks, attack_die.count("special")):
            aimed, more = attack - blanks - specials, blank_ways * special_ways
            for (hits, wounds, counters, parts, wilds), ways in _met(aimed, defence, attack_die, defence_die).items():
                totals[hits + specials, wounds, counters, aimed - hits, parts, specials, wilds] += ways * more
    rolls = len(attack_die) ** attack * len(defence_die) ** defence
    return {Tally(*tally): ways / rolls for tally, ways in totals.items()}


def spread_of(odds: dict[Outcome, Fraction], result: str) -> dict[int, Fraction]:
    """The chance of each amount of `damage`, `wounds` or `counters`."""
    spread: defaultdict[int, Fraction] = defaultdict(Fraction)
    for outcome, chance in odds.items():
        spread[getattr(outcome, result)] += chance
    return dict(sorted(spread.items()))


def mean_of(odds: dict[Outcome, Fraction], result: str) -> Fraction:
    return sum((amount * chance for amount, chance in spread_of(odds, result).items()), Fraction(0))


def chance_of_any(odds: dict[Outcome, Fraction], result: str) -> Fraction:
    return 1 - spread_of(odds, result).get(0, Fraction(0))


def _showing(dice: int, faces: int) -> tuple[tuple[int, int], ...]:
    """For each number of these dice, the ways to pick that many and have them show one of `faces`."""
    return tuple((count, comb(dice, count) * faces**count) for count in range(dice + 1 if faces else 1))


@lru_cache(maxsize=256)
def _with_specials(attack: int, defence: int, attack_die: Die, defence_die: Die) -> Ways:
    totals: Ways = defaultdict(int)
    for specials, more in _showing(attack, attack_die.count("special")):
        defended = _with_defence_blanks(attack - specials, defence, attack_die, defence_die)
        for (damage, wounds, counters), ways in defended.items():
            totals[damage + specials, wounds, counters] += ways * more
    return totals


@lru_cache(maxsize=256)
def _with_defence_blanks(attack: int, defence: int, attack_die: Die, defence_die: Die) -> Ways:
    totals: Ways = defaultdict(int)
    for blanks, more in _showing(defence, defence_die.count("blank")):
        for outcome, ways in _with_wilds(attack, defence - blanks, attack_die, defence_die).items():
            totals[outcome] += ways * more
    return totals


@lru_cache(maxsize=256)
def _with_wilds(attack: int, defence: int, attack_die: Die, defence_die: Die) -> Ways:
    """Wilds stop the cheapest wounds, then damage; the rest counter-attack, if any body part was attacked."""
    totals: Ways = defaultdict(int)
    parts = tuple((attack_die.count(part), defence_die.count(part)) for part in BODY_PARTS)
    for wilds, more in _showing(defence, defence_die.count("wild")):
        for (singles, gaps, counters), ways in _on_parts(attack, defence - wilds, parts).items():
            hits, wounds = singles + sum(gaps), _wounds_left(gaps, wilds)
            spare = wilds - hits if attack and wilds > hits else 0
            totals[hits - wilds if hits > wilds else 0, wounds, counters + spare] += ways * more
    return totals


@lru_cache(maxsize=256)
def _met(aimed: int, defence: int, attack_die: Die, defence_die: Die) -> dict[tuple[int, int, int, int, int], int]:
    """Dice aimed at body parts against a whole defence roll: hits, wounds, counter-attacks, parts hit and wilds."""
    totals: dict[tuple[int, int, int, int, int], int] = defaultdict(int)
    parts = tuple((attack_die.count(part), defence_die.count(part)) for part in BODY_PARTS)
    for blanks, blank_ways in _showing(defence, defence_die.count("blank")):
        for wilds, wild_ways in _showing(defence - blanks, defence_die.count("wild")):
            for (singles, gaps, counters), ways in _on_parts(aimed, defence - blanks - wilds, parts).items():
                hits, wounds = singles + sum(gaps) - wilds, _wounds_left(gaps, wilds)
                for_singles = wilds - sum(gaps[: len(gaps) - wounds])
                spare, parts_hit = max(0, -hits) if aimed else 0, wounds + max(0, singles - for_singles)
                totals[max(0, hits), wounds, counters + spare, parts_hit, wilds] += ways * blank_ways * wild_ways
    return totals


def _wounds_left(gaps: tuple[int, ...], wilds: int) -> int:
    return sum(needed > wilds for needed in accumulate(gaps))


@lru_cache(maxsize=1024)
def _on_parts(attack: int, defence: int, parts: tuple[tuple[int, int], ...]) -> dict[Gaps, int]:
    """`parts` gives, for each body part, how many faces of an attack die and of a defence die show it."""
    if not parts:
        return {} if attack or defence else {(0, (), 0): 1}
    totals: dict[Gaps, int] = defaultdict(int)
    (attack_faces, defence_faces), other_parts = parts[0], parts[1:]
    for attacks, attack_ways in _showing(attack, attack_faces):
        for defences, defence_ways in _showing(defence, defence_faces):
            elsewhere = _on_parts(attack - attacks, defence - defences, other_parts)
            more, gap = attack_ways * defence_ways, attacks - defences
            if gap > 0 and attacks >= DICE_TO_WOUND:
                for (singles, gaps, counters), ways in elsewhere.items():
                    totals[singles, _with_gap(gaps, gap), counters] += ways * more
            elif elsewhere:
                hit, spare = max(0, gap), max(0, -gap) if attacks else 0
                for (singles, gaps, counters), ways in elsewhere.items():
                    totals[singles + hit, gaps, counters + spare] += ways * more
    return totals


def _with_gap(gaps: tuple[int, ...], gap: int) -> tuple[int, ...]:
    return tuple(sorted((*gaps, gap)))
