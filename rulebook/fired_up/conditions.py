"""The small language in which highlights and bets are written, and its wording for players.

A condition is clauses joined by `and`. A clause is one of:

    SUBJECT STAT >= 3           SUBJECT is [not] TRAIT        SUBJECT has most|least STAT
    battle FACT >= 3            fighters TRAIT >= 2

The standing fighters are those in `speed_order`. A fallen one is tried only by a bet, in the battle that fells it.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from rulebook.core.editions import edition
from rulebook.core.errors import quoted
from rulebook.core.events import counted, listed
from rulebook.core.values import Value
from rulebook.fired_up.battle import Battle
from rulebook.fired_up.morale import coming_morale
from rulebook.fired_up.state import HIGH, LOW, Fighter, State

Test = Callable[[State, Fighter], bool]
FIGHT_SUBJECTS = ("attacker", "defender", "battle", "fighters")
ARENA_SUBJECTS = ("fighter", "target", "fighters")
OPPONENTS = ("defender", "target")
SUBJECT_WORDS = {
    "attacker": "the attacker",
    "defender": "the defender",
    "fighter": "that fighter",
    "target": "its target",
}
PLACES = ("rivals", "hastened", "locked", "fastest", "slowest", "duelling")
"""What only a standing fighter has, or lacks."""
COMPARISONS: dict[str, tuple[Callable[[int, int], bool], str]] = {
    ">=": (operator.ge, "at least"),
    "<=": (operator.le, "at most"),
    "=": (operator.eq, "exactly"),
}


def rivals(state: State, fighter: Fighter) -> int:
    """How many standing fighters face this one."""
    return [state.fighters[name].facing for name in state.speed_order].count(fighter.name)


def duelling(state: State, fighter: Fighter) -> bool:
    """Whether this fighter and a standing one face each other."""
    if state.fighters[fighter.facing].facing != fighter.name:
        return False
    return fighter.facing in state.speed_order or edition() < 2  # the first edition counted a fallen rival


STATS: dict[str, tuple[Callable[[State, Fighter], int], str, str]] = {
    "attack": (lambda state, fighter: fighter.attack, "has {}", "attack/attack"),
    "defence": (lambda state, fighter: fighter.defence, "has {}", "defence/defence"),
    "stamina": (lambda state, fighter: fighter.stamina, "has {} left", "stamina/stamina"),
    "wounds": (lambda state, fighter: fighter.wounds, "has {}", "wound"),
    "influence": (lambda state, fighter: fighter.influence, "has {} left", "influence/influence"),
    "rivals": (rivals, "is faced by {}", "fighter"),
    "stamina_lost": (lambda state, f: f.board.stamina - f.stamina, "has lost {}", "stamina/stamina"),
    "damage_dealt": (lambda state, f: f.damage_dealt, "has dealt {} this game", "damage/damage"),
    "wounds_dealt": (lambda state, f: f.wounds_dealt, "has dealt {} this game", "wound"),
    "counters_made": (lambda state, f: f.counters_made, "has made {} this game", "counter-attack"),
    "knockouts": (lambda state, fighter: fighter.knockouts, "has eliminated {}", "fighter"),
}
TRAITS: dict[str, tuple[Test, str]] = {
    "hastened": (lambda state, fighter: fighter.hastened, "hastened"),
    "locked": (lambda state, fighter: fighter.locked, "locked"),
    "wounded": (lambda state, fighter: fighter.wounds > 0, "wounded"),
    "fallen": (lambda state, fighter: fighter.fallen, "eliminated"),
    "fastest": (lambda state, fighter: state.speed_order[:1] == (fighter.name,), "the fastest"),
    "slowest": (lambda state, fighter: state.speed_order[-1:] == (fighter.name,), "the slowest"),
    "high_morale": (lambda state, fighter: coming_morale(state, fighter) == HIGH, "at high morale"),
    "low_morale": (lambda state, fighter: coming_morale(state, fighter) == LOW, "at low morale"),
    "duelling": (duelling, "face to face with a rival"),
}


def _eliminations(state: State, battle: Battle) -> int:
    attacker, defender = state.duel
    damage, wounds, counters = battle.outcome
    beaten = damage >= defender.stamina or defender.wounds + wounds >= defender.board.wound_slots
    return beaten + (counters >= attacker.stamina)


FACTS: dict[str, tuple[Callable[[State, Battle], int], str, str]] = {
    "damage": (lambda state, battle: battle.outcome.damage, "the attack deals {}", "damage/damage"),
    "wounds": (lambda state, battle: battle.outcome.wounds, "the attack deals {}", "wound"),
    "counters": (lambda state, battle: battle.outcome.counters, "the defender makes {}", "counter-attack"),
    "blocks": (lambda state, b: sum(line.blocks for line in b.lines), "the defender blocks {}", "hit"),
    "parts_hit": (lambda state, b: sum(line.hits > 0 for line in b.lines), "the attack hits {}", "body part"),
    "specials": (lambda state, battle: battle.specials, "the attacker rolls {}", "special attack"),
    "wilds": (lambda state, battle: len(battle.wilds), "the defender rolls {}", "wild"),
    "attack_dice": (lambda state, battle: battle.attack_dice, "the attacker rolls {}", "die/dice"),
    "defence_dice": (lambda state, battle: battle.defence_dice, "the defender rolls {}", "die/dice"),
    "eliminations": (_eliminations, "the battle eliminates {}", "fighter"),
}


class Clause(NamedTuple):
    subject: str
    about: str
    """A key of `STATS`, `TRAITS` or `FACTS`."""
    wants_more: bool
    number: int
    """The figure compared with; 0 for a trait or a ranking."""
    text: str
    holds: Test
    """Given the attacker, or the fighter being tried."""
    sign: str | None = None
    """A key of `COMPARISONS`; None for a trait or a ranking."""


def all_of(clauses: tuple[Clause, ...]) -> Test:
    """One test for a whole condition."""
    tests = [clause.holds for clause in clauses]

    def all_hold(state: State, fighter: Fighter) -> bool:
        for test in tests:  # noqa: SIM110 - a generator would double the cost of the hottest test
            if not test(state, fighter):
                return False
        return True

    return tests[0] if len(tests) == 1 else all_hold


def implies(harder: tuple[Clause, ...], easier: tuple[Clause, ...]) -> bool:
    """Whether every clause of `easier` is in `harder`, as it stands or with a stricter figure."""

    def covers(strict: Clause, loose: Clause) -> bool:
        if (strict.subject, strict.about, strict.sign) != (loose.subject, loose.about, loose.sign):
            return False
        if strict.sign is None:
            return strict.wants_more == loose.wants_more
        return COMPARISONS[strict.sign][0](strict.number, loose.number)

    return all(any(covers(strict, loose) for strict in harder) for loose in easier)


def wording(clauses: tuple[Clause, ...], continued: bool = False) -> str:
    """A condition as a sentence. One that is `continued` follows a level that has named its fighter."""
    phrases = [clauses[0].text]
    for before, clause in pairwise(clauses):
        same = clause.subject == before.subject and clause.subject in SUBJECT_WORDS
        phrases.append(clause.text.removeprefix(f"{SUBJECT_WORDS[clause.subject]} ") if same else clause.text)
    text = listed(phrases)
    if not continued:
        text = re.sub(
            "that fighter|its target",
            lambda found: "a fighter" if found[0] == "that fighter" else "a fighter's target",
            text,
            count=1,
        )
    return f"{text[0].upper()}{text[1:]}."


def read_condition(value: Value, subjects: tuple[str, ...]) -> tuple[Clause, ...]:
    clauses = re.split(r"\band\b", value.text(300).removeprefix("+").casefold())
    return tuple(_read_clause(Value(clause.strip(), value.path), subjects) for clause in clauses)


def _read_clause(value: Value, subjects: tuple[str, ...]) -> Clause:
    words = [Value(word, value.path) for word in re.findall(r"[<>=]+|[^\s<>=]+", value.raw)]
    shape = [word.raw for word in words[1:3]]
    if len(words) != (3 if shape[:1] == ["is"] and shape != ["is", "not"] else 4):
        value.fail(
            f"cannot read {quoted(value.raw)}. Write clauses such as '{subjects[0]} attack >= 5', "
            f"'{subjects[0]} is locked' or '{subjects[0]} has most wounds', joined by 'and'."
        )
    subject = words[0].choice(subjects, "subject")
    if subject in SUBJECT_WORDS and shape[0] == "is":
        return _trait(subject, words[-1].choice(TRAITS, "trait"), len(words) == 3)
    if subject in SUBJECT_WORDS and shape[0] == "has":
        return _ranking(subject, words[3].choice(STATS, "statistic"), words[2].choice(("most", "least")))
    vocabulary = {"battle": list(FACTS), "fighters": list(TRAITS)}.get(subject, list(STATS))
    about = words[1].choice(vocabulary, "word")
    return _comparison(subject, about, words[2].choice(COMPARISONS, "comparison"), words[3].integer(0, 99))


def _of(subject: str, test: Test, *, standing: bool) -> Test:
    """`test`, put to the subject. A target must be standing; with `standing`, so must the fighter itself."""
    if subject in OPPONENTS:
        return lambda state, f: f.facing in state.speed_order and test(state, state.fighters[f.facing])
    if standing and subject == "fighter":
        return lambda state, fighter: fighter.name in state.speed_order and test(state, fighter)
    return test


def _faces_a_gap(state: State, fighter: Fighter) -> bool:
    if edition() < 2 and fighter.facing not in state.speed_order:  # it saw a target only as it fell
        return False
    return state.fighters[fighter.facing].fallen


def _trait(subject: str, trait: str, wanted: bool) -> Clause:
    has, words = TRAITS[trait]
    text = f"{SUBJECT_WORDS[subject]} is {'' if wanted else 'not '}{words}"
    test: Test = has if wanted else lambda state, fighter: not has(state, fighter)
    if subject in OPPONENTS and trait == "fallen" and wanted:
        return Clause(subject, trait, wanted, 0, text, _faces_a_gap)
    return Clause(subject, trait, wanted, 0, text, _of(subject, test, standing=trait in PLACES))


def _ranking(subject: str, stat: str, end: str) -> Clause:
    read, phrase, noun = STATS[stat]
    pick = max if end == "most" else min

    def leads(state: State, fighter: Fighter) -> bool:
        values = [read(state, state.fighters[name]) for name in state.speed_order]
        return state.speed_order[values.index(pick(values))] == fighter.name  # the fastest of those tied

    extreme = "fewest" if end == "least" and "/" not in noun else end
    text = f"{SUBJECT_WORDS[subject]} {phrase.format(f'the {extreme} {counted(2, noun)[2:]}')}"
    return Clause(subject, stat, end == "most", 0, text, _of(subject, leads, standing=True))


def _comparison(subject: str, about: str, sign: str, number: int) -> Clause:
    compare, bound = COMPARISONS[sign]

    def amount(noun: str) -> str:
        if number == 0 and sign != ">=":
            return "no" + counted(0, noun)[1:]
        return f"{bound} {counted(number, noun)}"

    def in_battle(state: State, fighter: Fighter) -> bool:
        return state.battle is not None and compare(FACTS[about][0](state, state.battle), number)

    def in_arena(state: State, fighter: Fighter) -> bool:
        has, names = TRAITS[about][0], state.fighters if about == "fallen" else state.speed_order
        return compare(sum([has(state, state.fighters[name]) for name in names]), number)

    def on_board(state: State, fighter: Fighter) -> bool:
        return compare(STATS[about][0](state, fighter), number)

    if subject == "battle":
        text, test = FACTS[about][1].format(amount(FACTS[about][2])), in_battle
    elif subject == "fighters":
        text, test = f"{amount('fighter is/fighters are')} {TRAITS[about][1]}", in_arena
    else:
        text, test = f"{SUBJECT_WORDS[subject]} {STATS[about][1].format(amount(STATS[about][2]))}", on_board
    holds = _of(subject, test, standing=about in PLACES)
    return Clause(subject, about, sign != "<=" and number > 0, number, text, holds, sign)
