"""Battle and re-roll calculators, for use without a game in progress."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from rulebook.core.showing import Odds, Rows
from rulebook.core.values import Value
from rulebook.files.boxes import Components, read_box
from rulebook.fired_up.engine import ENGINE
from rulebook.fired_up.model.battle import ATTACK_FACES, DEFENCE_FACES, Battle, Outcome, line_up
from rulebook.fired_up.model.components import MOST_DICE
from rulebook.fired_up.model.state import FACES
from rulebook.fired_up.phases.turns import reroll_moves
from rulebook.fired_up.study.odds import outcome_odds

LARGEST_ROLL = 100
MOST_INFLUENCE_DICE = 6


def line_up_battle(
    attack: Sequence[str] | str, defence: Sequence[str] | str, *, components: Components = None
) -> Battle:
    """Two rolls grouped by body part, with where each wild went and why.

    >>> line_up_battle("head head special", "head wild").wilds[0].why
    'A wild goes to the head, to stop a wound.'
    """
    read_box(ENGINE, components)  # no component changes a given roll, but a bad file is still reported
    return line_up(
        Value(attack, ("attack",)).choices(ATTACK_FACES, "attack face", LARGEST_ROLL),
        Value(defence, ("defence",)).choices(DEFENCE_FACES, "defence face", LARGEST_ROLL),
    )


def resolve_battle(
    attack: Sequence[str] | str, defence: Sequence[str] | str, *, components: Components = None
) -> tuple[int, int, int]:
    """The damage, wounds and counter-attacks that two rolls come to.

    >>> resolve_battle(["head", "head", "special"], ["head", "wild"])
    (1, 0, 0)
    """
    damage, wounds, counters = line_up_battle(attack, defence, components=components).outcome
    return damage, wounds, counters


def battle_odds(attack: int, defence: int, *, components: Components = None) -> dict[Outcome, Fraction]:
    """The exact chance of each `(damage, wounds, counters)`, with the dice faces of the components.

    >>> battle_odds(1, 0)[1, 0, 0]
    Fraction(5, 6)
    """
    box = read_box(ENGINE, components)
    most = MOST_DICE + 1  # a power can add a die to the top of a track
    dice = Value(attack, ("attack",)).integer(0, most), Value(defence, ("defence",)).integer(0, most)
    stand_ins = [section for section in box.stand_ins() if section == "battle_dice"]
    return Odds(outcome_odds(*dice, box.parts.attack_die, box.parts.defence_die), stand_ins=stand_ins)


def elimination_chance(
    attack: int, defence: int, stamina: int, open_wound_slots: int, *, components: Components = None
) -> Fraction:
    """The chance that one attack eliminates a defender with this much stamina and wound room left."""
    stamina = Value(stamina, ("stamina",)).integer(1, 99)
    slots = Value(open_wound_slots, ("open_wound_slots",)).integer(1, 99)
    return chance_to_fall(battle_odds(attack, defence, components=components), stamina, slots)


def chance_to_fall(odds: dict[Outcome, Fraction], stamina: int, open_wound_slots: int) -> Fraction:
    fatal = (p for (damage, wounds, _), p in odds.items() if damage >= stamina or wounds >= open_wound_slots)
    return sum(fatal, Fraction(0))


class Reroll(NamedTuple):
    dice: tuple[str, ...]
    """The dice to re-roll; none means standing pat."""
    chance: Fraction


class Rerolls(Rows[Reroll]):
    """What `reroll_odds` returns."""


def reroll_odds(dice: Sequence[str] | str, want: Sequence[str] | str, *, components: Components = None) -> list[Reroll]:
    """Every choice of re-roll with its exact chance of giving the wanted icons, best and smallest first.

    An x2 doubles one die and two socials multitask into any face, as in the game. Stored socials and the
    two-player supply are not counted: leave what they cover out of `want`.

    >>> reroll_odds("buff", want="target")[0]
    Reroll(dice=('buff',), chance=Fraction(1, 6))
    """
    read_box(ENGINE, components)
    roll = sorted(die.choice(FACES, "face") for die in Value(dice, ("dice",)).each(1, MOST_INFLUENCE_DICE))
    icons = Value(want, ("want",)).each(1, 2 * MOST_INFLUENCE_DICE)
    wanted = Counter(icon.choice(FACES[:-1], "icon") for icon in icons)
    known: dict[tuple[str, ...], bool] = {}
    choices = []
    for picked in [(), *(move.args for move in reroll_moves(tuple(roll)))]:
        kept, ways = list((Counter(roll) - Counter(picked)).elements()), 0
        for fresh in combinations_with_replacement(FACES, len(picked)):
            final = tuple(sorted((*kept, *fresh)))
            if final not in known:
                known[final] = provides(Counter(final), wanted)
            if known[final]:
                ways += factorial(len(fresh)) // prod(factorial(fresh.count(face)) for face in FACES)
        choices.append(Reroll(picked, Fraction(ways, len(FACES) ** len(picked))))
    return Rerolls(sorted(choices, key=lambda choice: (-choice.chance, len(choice.dice))))


def provides(dice: Counter[str], wanted: Counter[str]) -> bool:
    """Whether some use of the x2s and of multitasking turns these dice into the wanted icons."""
    for made in range(dice["social"] + 1):
        for turned in combinations_with_replacement(FACES[:-2], made):
            have, need = dice + Counter(turned), wanted + Counter(social=2 * made)
            short = need - have
            if short.total() <= dice["x2"] and all(short[face] <= have[face] for face in short):
                return True
    return False
