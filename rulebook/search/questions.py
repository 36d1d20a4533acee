"""Finding the rule that answers a player's question. The site's `search.js` mirrors this file, step for step."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from rulebook.core.catalogue import Catalogue, Rule
from rulebook.search.index import Index, index_of, pair, words_of

MOST_RESULTS = 8
MOST_WORDS = 40
ENDINGS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", ""),
    ("ly", ""), ("er", ""), ("est", ""), ("able", ""),
)  # fmt: skip
EVIDENCE = {"jargon": 5, "plain": 3, "unknown": 4}
"""A question is on topic if the words of it that some one rule holds outweigh the words that no rule knows."""

Meaning = dict[str, int]


def search_rules(catalogue: Catalogue, question: str) -> list[Rule]:
    """The best matches first; none when the question is about something else."""
    wanted = question.strip().lower()
    if exact := [rule for rule in catalogue.rules.values() if wanted in (rule.id, rule.number)]:
        return exact
    index = index_of(catalogue)
    read = [_meaning(word, index) for word in words_of(question)[:MOST_WORDS]]
    meanings = [meaning for meaning in read if meaning]
    scores: Counter[str] = Counter()
    evidence: Counter[str] = Counter()
    for meaning in {tuple(meaning.items()): meaning for meaning in meanings}.values():
        scores.update(_weights(meaning, index))
        kind = "jargon" if any(stem in index.jargon for stem in meaning) else "plain"
        evidence.update({rule: EVIDENCE[kind] for stem in meaning for rule in index.holders.get(stem, ())})
    doubt = EVIDENCE["unknown"] * read.count(None)
    if not meanings or (doubt and max(evidence.values(), default=0) <= doubt):
        return []
    for one, other in pairwise(meanings):
        scores.update(_weights({pair(a, b): min(one[a], other[b]) for a in one for b in other}, index))
    best = sorted(catalogue.rules, key=lambda rule: -scores[rule])[:MOST_RESULTS]
    return [catalogue.rules[rule] for rule in best if scores[rule] * 3 >= scores[best[0]]]


def _weights(meaning: Meaning, index: Index) -> dict[str, int]:
    """What one word or pair adds to each rule: the best of its readings."""
    found: dict[str, int] = {}
    for term, percent in meaning.items():
        for rule, weight in index.weights.get(term, {}).items():
            found[rule] = max(found.get(rule, 0), weight * percent)
    return found


def _meaning(word: str, index: Index) -> Meaning | None:
    """The stems of a word, of its plain form, or of what it is a typo of. None if it is unknown."""
    forms = list(_forms(word))
    for form in forms:
        if form in index.meanings:
            return index.meanings[form]
    if word.isascii() and word.isdigit():
        return {}
    for slips in range(1, 1 + (len(word) >= 5) + (len(word) >= 7)):
        for form in forms:
            for known, meaning in index.meanings.items():
                if len(form) >= 5 and known[0] == form[0] and _is_within(form, known, slips):
                    return meaning
    return None


def _forms(word: str) -> Iterator[str]:
    yield word
    for ending, plain in ENDINGS:
        if word.endswith(ending) and len(base := word[: -len(ending)]) + len(plain) >= 3:
            yield base + plain
            if base[-1] == base[-2] and not plain:
                yield base[:-1]


def _is_within(typed: str, known: str, slips: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped make one word the other."""
    if abs(len(typed) - len(known)) > slips:
        return False
    while typed and known and typed[0] == known[0]:
        typed, known = typed[1:], known[1:]
    if typed == known or not slips:
        return typed == known
    mended = [(typed[1:], known), (typed, known[1:]), (typed[1:], known[1:])]
    if typed[:2] == known[:2][::-1]:
        mended.append((typed[2:], known[2:]))
    return any(_is_within(one, other, slips - 1) for one, other in mended)
