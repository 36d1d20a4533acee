"""How much the sample questions should weigh in search: each is asked with one question per rule left out.

python benchmarks/search_weight.py
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import rulebook
from rulebook.core.catalogue import Catalogue
from rulebook.games import engine_named
from rulebook.search import index
from rulebook.search.questions import search_rules

FOLDS = 5


def left_out(catalogue: Catalogue, fold: int, use_the_rest: bool) -> Iterator[tuple[str, list[str]]]:
    """Each rule, and what its left-out question finds."""
    samples = catalogue.read_questions()
    rest = {rule: asked[:fold] + asked[fold + 1 :] for rule, asked in samples.items() if use_the_rest}
    blind = replace(catalogue, read_questions=lambda: rest)
    for rule, asked in samples.items():
        if fold < len(asked):
            yield rule, [found.id for found in search_rules(blind, asked[fold])]


if __name__ == "__main__":
    catalogues = [engine_named(game).catalogue for game in rulebook.GAMES]
    for weight in (0, 0.125, 0.25, 0.5, 1, 2):
        index.QUESTION_WEIGHT = weight
        tries = [one for each in catalogues for fold in range(FOLDS) for one in left_out(each, fold, weight > 0)]
        three, first = (sum(rule in found[:count] for rule, found in tries) / len(tries) for count in (3, 1))
        print(f"weight {weight:<5} first three {three:.1%}, first {first:.1%} of {len(tries)}")
