"""Exact battle odds, by counting rolls one body part at a time."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import comb

from rulebook.fired_up.battle import BODY_PARTS, DICE_TO_WOUND, Outcome

Gaps = tuple[int, tuple[int, ...], int]
"""What wilds will find: unblocked single hits, the unblocked hits of each wound, and counter-attacks."""
Tally = dict[tuple[int, int], dict[Gaps, int]]
"""The ways to reach each `Gaps`, by how many attack and defence dice have not been placed yet."""


@lru_cache(maxsize=1024)
def outcome_odds(
    attack: int, defence: int, attack_die: tuple[str, ...], defence_die: tuple[str, ...]
) -> dict[Outcome, Fraction]:
    """Callers share the result, so they must not change it."""
    tally: Tally = {(attack, defence): {(0, (), 0): 1}}
    for part in BODY_PARTS:
        tally = _add_part(tally, attack_die.count(part), defence_die.count(part))
    before_specials: defaultdict[tuple[int, int, int, int], int] = defaultdict(int)
    for (attack_left, defence_left), reached in tally.items():
        wild_ways = _split(defence_left, defence_die.count("wild"), defence_die.count("blank"))
        for (singles, gaps, counters), ways in reached.items():
            hits, stopped, spent = singles + sum(gaps), 0, 0
            for wilds, more in wild_ways:
                while stopped < len(gaps) and spent + gaps[stopped] <= wilds:
                    spent += gaps[stopped]
                    stopped += 1
                if wilds <= hits:
                    key = (attack_left, hits - wilds, len(gaps) - stopped, counters)
                else:
                    key = (attack_left, 0, 0, counters + wilds - hits if attack_left < attack else 0)
                before_specials[key] += ways * more
    totals: defaultdict[tuple[int, int, int], int] = defaultdict(int)
    for (attack_left, hits, wounds, counters), ways in before_specials.items():
        for specials, more in _split(attack_left, attack_die.count("special"), attack_die.count("blank")):
            totals[hits + specials, wounds, counters] += ways * more
    rolls = len(attack_die) ** attack * len(defence_die) ** defence
    return {Outcome(*outcome): Fraction(totals[outcome], rolls) for outcome in sorted(totals)}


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


@lru_cache(maxsize=1024)
def _split(dice: int, faces: int, other_faces: int) -> tuple[tuple[int, int], ...]:
    """The ways for each number of `dice` to show one of `faces`, while the rest show one of `other_faces`."""
    ways = ((count, comb(dice, count) * faces**count * other_faces ** (dice - count)) for count in range(dice + 1))
    return tuple(pair for pair in ways if pair[1])


def _add_part(tally: Tally, attack_faces: int, defence_faces: int) -> Tally:
    grown: Tally = defaultdict(lambda: defaultdict(int))
    for (attack_left, defence_left), reached in tally.items():
        for attacks, attack_ways in _split(attack_left, attack_faces, 1):
            for defences, defence_ways in _split(defence_left, defence_faces, 1):
                into = grown[attack_left - attacks, defence_left - defences]
                more, gap = attack_ways * defence_ways, attacks - defences
                if gap > 0 and attacks >= DICE_TO_WOUND:
                    for (singles, gaps, counters), ways in reached.items():
                        into[singles, _with_gap(gaps, gap), counters] += ways * more
                    continue
                hit, spare = max(0, gap), max(0, -gap) if attacks else 0
                for (singles, gaps, counters), ways in reached.items():
                    into[singles + hit, gaps, counters + spare] += ways * more
    return grown


@lru_cache(maxsize=4096)
def _with_gap(gaps: tuple[int, ...], gap: int) -> tuple[int, ...]:
    return tuple(sorted((*gaps, gap)))
