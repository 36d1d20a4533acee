"""The words of a rule catalogue, weighed for search. It is plain data, so the static site can carry it."""

from __future__ import annotations

import math
import re
from collections import Counter
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from rulebook.core.catalogue import Catalogue, Rule

FILLER = frozenset(
    """a about actually again allowed also am an and any anybody anyone anything anyway are as at be because been
    being but by can could did do does doing done exactly explain for from get gets getting gonna got guy guys had
    happen happened happens has have having he help her here him his how i id if im in into is it its ive just
    legal let like me mean means much must my need of ok okay on or our please possible really rule rules s she
    should so some somebody someone something still supposed t tell than that thats the their them then there theres
    these they thing this those to u us wanna want was we were what whats when where wheres which who whos why will
    with work works would you your""".split()  # noqa: SIM905
)
EVERYDAY = {
    "0": "zero", "1": "one", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven",
    "8": "eight", "1st": "first 1", "2nd": "second 2", "3rd": "third 3", "4th": "fourth 4",
    "cant": "cannot", "dont": "not no", "doesnt": "not", "didnt": "not", "isnt": "not", "wont": "not",
    "people": "player", "person": "player", "friend": "player", "enemy": "opponent", "everybody": "everyone",
    "won": "win", "winner": "win", "lost": "lose", "loose": "lose", "loser": "lose", "ran": "run", "went": "go",
    "goes": "go", "took": "take", "drew": "draw", "dealt": "deal", "paid": "pay", "kept": "keep", "led": "lead",
    "spent": "spend", "stole": "steal", "spun": "spin", "drove": "drive", "chose": "choose", "threw": "throw",
    "dice": "die", "tied": "tie", "draw": "tie", "begin": "start", "pick": "choose", "less": "fewer",
    "max": "maximum limit", "facedown": "face down", "faceup": "face up", "setup": "set up",
    "color": "colour", "center": "centre", "neighbor": "neighbour", "gray": "grey", "tiebreak": "tie",
    "amount": "number many", "big": "high", "bigger": "higher", "biggest": "highest", "small": "low",
    "smaller": "lower", "smallest": "lowest", "extra": "more", "multiple": "several", "twice": "once",
    "mandatory": "optional forced", "obliged": "optional forced", "compulsory": "optional forced",
    "decline": "optional", "refuse": "optional", "peek": "look secret", "see": "look secret", "hide": "secret",
    "ditch": "discard", "dump": "discard", "trash": "discard", "bin": "discard", "switch": "change",
    "swap": "change", "give": "gain", "earn": "gain", "receive": "gain take", "put": "place", "buy": "pay",
    "price": "cost pay", "finish": "end", "remaining": "left", "leftover": "left", "unused": "left",
    "identical": "same", "equal": "same tie", "previous": "last earlier", "final": "last", "entire": "whole",
    "single": "one", "min": "minimum lowest", "decide": "choose", "select": "choose", "require": "forced",
    "everything": "all", "none": "no", "without": "no", "else": "other", "another": "other", "matter": "count",
    "affect": "change count", "apply": "count", "effect": "", "ever": "", "always": "", "even": "", "now": "",
    "yet": "", "ago": "", "stuff": "", "way": "", "right": "", "actual": "", "basically": "", "accidentally": "",
    "able": "", "try": "", "think": "", "know": "", "say": "", "said": "", "make": "", "use": "", "mine": "",
    "myself": "", "yourself": "", "himself": "", "wrong": "", "true": "", "correct": "", "difference": "",
}  # fmt: skip
"""Synonyms that hold in any game.

Search takes an unknown word as a sign that a question is about something else. A word listed with no synonym finds
nothing, but is not held against the question.
"""

TITLE_WEIGHT = 3
KEYWORD_WEIGHT = 2
QUESTION_WEIGHT = 0.25
"""Chosen by `benchmarks/search_weight.py`."""
SATURATION = 1.5
PAIR_WEIGHT = 0.4
SYNONYM_PERCENT = 80


class Index(NamedTuple):
    """Every number is whole, so that Python and JavaScript add them up alike."""

    meanings: dict[str, dict[str, int]]
    """Each known word's stems, with the percentage that each counts for."""
    weights: dict[str, dict[str, int]]
    """The BM25 weight of each stem, and of each `pair` of neighbouring stems, by rule id."""
    holders: dict[str, list[str]]
    """The rules that hold each stem themselves. Their sample questions are too chatty to show what is on topic."""
    jargon: list[str]
    """The stems of the glossary's terms."""


def words_of(text: str) -> list[str]:
    plain = re.sub("['’]", "", re.sub(r"['’]s(?![a-z])", "", text.lower()))
    return [word for word in re.findall(r"[^\W_]+", plain) if word not in FILLER]


def pair(one: str, other: str) -> str:
    return f"{min(one, other)} {max(one, other)}"


@cache
def _stem(word: str) -> str:
    """Without the cache, building an index takes seven times as long."""
    import snowballstemmer  # slow to import, as it loads every language

    return str(snowballstemmer.stemmer("english").stemWord(word))


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in words_of(text)]


@cache
def index_of(catalogue: Catalogue) -> Index:
    """Kept, as every question needs it and even Fuego's takes 45 ms to build."""
    rules = catalogue.rules.values()
    questions = catalogue.read_questions()
    weights = _weigh({rule.id: _terms(rule, questions.get(rule.id, [])) for rule in rules})
    synonyms = [*EVERYDAY.items(), *catalogue.synonyms.items()]
    by_stem = {term: {term: 100} for term in weights if " " not in term}
    for theirs, ours in synonyms:
        known = {stem: SYNONYM_PERCENT for stem in _stems(ours) if stem in weights}
        by_stem[_stem(theirs.lower())] = known | by_stem.get(_stem(theirs.lower()), {})
    texts = [*map(_wording, rules), *(theirs for theirs, _ in synonyms)]
    texts += [question for asked in questions.values() for question in asked]
    meanings = by_stem | {word: by_stem.get(_stem(word), {}) for word in words_of(" ".join(texts))}
    holders: dict[str, list[str]] = {}
    for rule in rules:
        for stem in dict.fromkeys(_stems(_wording(rule))):
            holders.setdefault(stem, []).append(rule.id)
    jargon = {stem for term in catalogue.glossary for stem in _stems(term)}
    return Index(dict(sorted(meanings.items())), weights, holders, sorted(jargon))


def _wording(rule: Rule) -> str:
    return f"{rule.title} {rule.keywords} {rule.text}"


def _terms(rule: Rule, questions: list[str]) -> dict[str, float]:
    terms: dict[str, float] = {}
    fields = [(rule.title, TITLE_WEIGHT), (rule.keywords, KEYWORD_WEIGHT), (rule.text, 1.0)]
    for text, weight in fields + [(question, QUESTION_WEIGHT) for question in questions]:
        for sentence in re.split(r"[.;:]", text):
            stems = _stems(sentence)
            for term in (*stems, *(pair(*neighbours) for neighbours in pairwise(stems))):
                terms[term] = terms.get(term, 0) + weight
    return terms


def _weigh(counts: dict[str, dict[str, float]]) -> dict[str, dict[str, int]]:
    usual_length = sum(sum(count.values()) for count in counts.values()) / len(counts)
    rules_with = Counter(term for count in counts.values() for term in count)
    weights: dict[str, dict[str, int]] = {term: {} for term in rules_with}
    for rule, count in counts.items():
        damping = SATURATION * (0.5 + 0.5 * sum(count.values()) / usual_length)
        for term, times in count.items():
            rarity = math.log(1 + (len(counts) - rules_with[term] + 0.5) / (rules_with[term] + 0.5))
            weights[term][rule] = round(1000 * rarity * times / (times + damping) * (PAIR_WEIGHT if " " in term else 1))
    return weights
