"""How often rule search puts a right rule first, and in its first three.

python benchmarks/search_quality.py [--misses]
"""

from __future__ import annotations

import sys
import tomllib
from pathlib import Path

import rulebook

QUESTIONS = Path(__file__).parent.parent / "tests" / "questions"


def report(game: str, show_misses: bool) -> None:
    sets = tomllib.loads((QUESTIONS / f"{game}.toml").read_text(encoding="utf-8"))
    for name, questions in sets.items():
        found = {question: [rule.id for rule in rulebook.rules(game, question)] for question in questions}
        if isinstance(questions, list):
            misses = [question for question in questions if found[question]]
            print(f"{game:11} {name:20} nothing found {len(questions) - len(misses)}/{len(questions)}")
        else:
            misses = [question for question, right in questions.items() if not set(right) & set(found[question][:3])]
            first = sum(bool(set(right) & set(found[question][:1])) for question, right in questions.items())
            count = len(questions)
            print(f"{game:11} {name:20} first three {count - len(misses)}/{count}, first {first}/{count}")
        for question in misses if show_misses else ():
            print(f"    {question}: {' '.join(found[question][:3]) or 'nothing found'}")


if __name__ == "__main__":
    for each_game in rulebook.GAMES:
        report(each_game, "--misses" in sys.argv)
