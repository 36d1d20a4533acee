"""Finding the rule that answers a player's question."""

from __future__ import annotations

import difflib
import math
import re
from collections import Counter
from functools import cache, lru_cache

import snowballstemmer

from rulebook.core.catalogue import Catalogue, Rule

FILLER = frozenset(
    """a about allowed am an and any are as at be been but by can could did do does for from get got had
    happen happens has have how i if in into is it its just me mean means much many must my need of on or
    our s should so t that the their them then there they this to was we what when where which who why will
    with work works would you your""".split()  # noqa: SIM905
)
TITLE_WEIGHT = 3
KEYWORD_WEIGHT = 2
SATURATION = 1.5
MOST_RESULTS = 8


def search_rules(catalogue: Catalogue, question: str) -> list[Rule]:
    """The best matches first; none when most of the question is about something else."""
    wanted = question.strip().casefold()
    if exact := [rule for rule in catalogue.rules.values() if wanted in (rule.id, rule.number)]:
        return exact
    index = _index(catalogue)
    words = _words(question)
    meanings = [_meanings(word, catalogue) for word in words]
    if sum(map(bool, meanings)) * 2 <= len(words) - (len(words) > 3):
        return []
    scores: dict[str, float] = {}
    for stem in sorted({stem for stems in meanings for stem in stems}):
        for rule, weight in index[stem].items():
            scores[rule] = scores.get(rule, 0) + weight
    best = sorted(scores, key=lambda rule: -scores[rule])[:MOST_RESULTS]
    return [catalogue.rules[rule] for rule in best if scores[rule] >= scores[best[0]] / 3]


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.casefold()) if word not in FILLER]


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(word))


def _meanings(word: str, catalogue: Catalogue) -> list[str]:
    """The catalogue's stems for one word of a question: itself, its synonyms, or what it is a typo of."""
    index, stem = _index(catalogue), _stem(word)
    synonyms = [ours for theirs, ours in catalogue.synonyms.items() if _stem(theirs) == stem]
    known = [found for found in (stem, *map(_stem, _words(" ".join(synonyms)))) if found in index]
    return known or (difflib.get_close_matches(stem, index, n=1, cutoff=0.8) if len(word) > 3 else [])


@cache
def _index(catalogue: Catalogue) -> dict[str, dict[str, float]]:
    """Each stem's BM25 weight in each rule, with titles and keywords counting extra."""
    counts = {
        rule.id: Counter(
            map(
                _stem,
                _words(rule.title) * TITLE_WEIGHT + _words(rule.keywords) * KEYWORD_WEIGHT + _words(rule.text),
            )
        )
        for rule in catalogue.rules.values()
    }
    usual_length = sum(count.total() for count in counts.values()) / len(counts)
    rules_with = Counter(stem for count in counts.values() for stem in count)
    index: dict[str, dict[str, float]] = {stem: {} for stem in rules_with}
    for rule, count in counts.items():
        damping = SATURATION * (0.5 + 0.5 * count.total() / usual_length)
        for stem, times in count.items():
            rarity = math.log(1 + (len(counts) - rules_with[stem] + 0.5) / (rules_with[stem] + 0.5))
            index[stem][rule] = rarity * times / (times + damping)
    return index
