"""The small language in which highlights and bets are written, and its wording for players.

A condition is clauses joined by `and`. A clause is one of:

    SUBJECT STAT >= 3           SUBJECT is [not] TRAIT        SUBJECT has most|least STAT
    battle FACT >= 3            fighters TRAIT >= 2
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

from rulebook.core.errors import quoted
from rulebook.core.events import counted, listed
from rulebook.core.values import Value

FIGHT_SUBJECTS = ("attacker", "defender", "battle", "fighters")
ARENA_SUBJECTS = ("fighter", "target", "fighters")
OPPONENTS = ("defender", "target")
SUBJECT_WORDS = {
    "attacker": "the attacker",
    "defender": "the defender",
    "fighter": "that fighter",
    "target": "its target",
}
SIGN_WORDS = {">=": "at least", "<=": "at most", "=": "exactly"}
STAT_WORDS = {
    "attack": ("has {}", "attack/attack"),
    "defence": ("has {}", "defence/defence"),
    "stamina": ("has {} left", "stamina/stamina"),
    "wounds": ("has {}", "wound"),
    "influence": ("has {} left", "influence/influence"),
    "rivals": ("is faced by {}", "fighter"),
    "stamina_lost": ("has lost {}", "stamina/stamina"),
    "damage_dealt": ("has dealt {} this game", "damage/damage"),
    "wounds_dealt": ("has dealt {} this game", "wound"),
    "counters_made": ("has made {} this game", "counter-attack"),
    "knockouts": ("has eliminated {}", "fighter"),
}
TRAIT_WORDS = {
    "hastened": "hastened",
    "locked": "locked",
    "wounded": "wounded",
    "fallen": "eliminated",
    "fastest": "the fastest",
    "slowest": "the slowest",
    "high_morale": "at high morale",
    "low_morale": "at low morale",
    "duelling": "face to face with a rival",
}
FACT_WORDS = {
    "damage": ("the attack deals {}", "damage/damage"),
    "wounds": ("the attack deals {}", "wound"),
    "counters": ("the defender makes {}", "counter-attack"),
    "blocks": ("the defender blocks {}", "hit"),
    "parts_hit": ("the attack hits {}", "body part"),
    "specials": ("the attacker rolls {}", "special attack"),
    "wilds": ("the defender rolls {}", "wild"),
    "attack_dice": ("the attacker rolls {}", "die/dice"),
    "defence_dice": ("the defender rolls {}", "die/dice"),
    "eliminations": ("the battle eliminates {}", "fighter"),
}


@dataclass(frozen=True, slots=True)
class Clause:
    subject: str
    about: str
    """A stat, a trait or a fact."""
    sign: str
    """`is` for a trait, `has` for a ranking, or else a comparison such as `>=`."""
    wants_more: bool
    number: int
    """The figure compared with; 0 for a trait or a ranking."""
    text: str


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
        trait, wanted = words[-1].choice(TRAIT_WORDS, "trait"), len(words) == 3
        text = f"{SUBJECT_WORDS[subject]} is {'' if wanted else 'not '}{TRAIT_WORDS[trait]}"
        return Clause(subject, trait, "is", wanted, 0, text)
    if subject in SUBJECT_WORDS and shape[0] == "has":
        return _ranking(subject, words[3].choice(STAT_WORDS, "statistic"), words[2].choice(("most", "least")))
    vocabulary = {"battle": list(FACT_WORDS), "fighters": list(TRAIT_WORDS)}.get(subject, list(STAT_WORDS))
    about = words[1].choice(vocabulary, "word")
    return _comparison(subject, about, words[2].choice(SIGN_WORDS, "comparison"), words[3].integer(0, 99))


def _ranking(subject: str, stat: str, end: str) -> Clause:
    phrase, noun = STAT_WORDS[stat]
    extreme = "fewest" if end == "least" and "/" not in noun else end
    text = f"{SUBJECT_WORDS[subject]} {phrase.format(f'the {extreme} {counted(2, noun)[2:]}')}"
    return Clause(subject, stat, "has", end == "most", 0, text)


def _comparison(subject: str, about: str, sign: str, number: int) -> Clause:
    if subject == "battle":
        phrase, noun = FACT_WORDS[about]
    elif subject == "fighters":
        phrase, noun = "{} " + TRAIT_WORDS[about], "fighter is/fighters are"
    else:
        phrase, noun = f"{SUBJECT_WORDS[subject]} {STAT_WORDS[about][0]}", STAT_WORDS[about][1]
    none = number == 0 and sign != ">="
    amount = "no" + counted(0, noun)[1:] if none else f"{SIGN_WORDS[sign]} {counted(number, noun)}"
    return Clause(subject, about, sign, sign != "<=" and number > 0, number, phrase.format(amount))
