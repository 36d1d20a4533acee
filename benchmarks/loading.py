"""Load time against the number of moves in a save: ten times the moves should take about ten times as long.

python benchmarks/loading.py

Few games last 10,000 moves, so the long saves are studies: random games that branch from one start.
"""

from __future__ import annotations

import tempfile
import time
from pathlib import Path
from random import Random
from typing import Any

import rulebook
from rulebook.core.saving import save_text

SIZES = (100, 1000, 10_000)


def study_text(name: str, moves: int, **options: Any) -> str:
    game, rng = rulebook.new_game(name, seed=1, **options), Random(1)
    steps, start = game.entry.line(), game.entry
    for _ in range(moves):
        if game.is_over:
            game.go_to(start)
        game.play(rng.choice(game.legal_moves()))
        steps.append(game.entry)
    return save_text(game, steps)


def seconds_to_load(text: str) -> float:
    """The best of three, in CPU time."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "study.json"
        file.write_text(text, encoding="utf-8")
        times = []
        for _ in range(3):
            start = time.process_time()
            game = rulebook.load(file)
            times.append(time.process_time() - start)
            assert game.notice is None
    return min(times)


def report(label: str, name: str, **options: Any) -> None:
    texts = [study_text(name, moves, **options) for moves in SIZES]
    times = [seconds_to_load(text) for text in texts]
    cells = "".join(f"{seconds * 1000:10.0f} ms" for seconds in times)
    print(f"{label:22}{cells}{times[-1] / times[-2]:9.1f}x{len(texts[-1]) / 1e6:7.1f} MB")


if __name__ == "__main__":
    print(f"{'moves':22}{''.join(f'{moves:13}' for moves in SIZES)}  last step   largest")
    for each_game in rulebook.GAMES:
        report(each_game, each_game)
    report("heat, three seasons", "heat", players=6, championship="all")
