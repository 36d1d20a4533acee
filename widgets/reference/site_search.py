"""The data that the site's `search.js` ranks from: Python's own index and settings."""

from __future__ import annotations

import json

from rulebook.core.catalogue import Catalogue
from rulebook.search import questions
from rulebook.search.index import FILLER, index_of


def search_data(catalogue: Catalogue) -> str:
    """A script, since a page opened from a file may not fetch JSON. Tables are lists of pairs, to keep their order."""
    index = index_of(catalogue)
    place = {rule: number for number, rule in enumerate(catalogue.rules)}
    data = {
        "rules": [[rule.id, rule.number] for rule in catalogue.rules.values()],
        "meanings": [[word, list(meaning.items())] for word, meaning in index.meanings.items()],
        "weights": [[term, [[place[r], w] for r, w in found.items()]] for term, found in index.weights.items()],
        "holders": [[stem, [place[rule] for rule in rules]] for stem, rules in index.holders.items()],
        "jargon": index.jargon,
        "filler": sorted(FILLER),
        "endings": questions.ENDINGS,
        "evidence": questions.EVIDENCE,
        "mostResults": questions.MOST_RESULTS,
        "mostWords": questions.MOST_WORDS,
    }
    return f"const WORDS = {json.dumps(data, separators=(',', ':'))};\n"
