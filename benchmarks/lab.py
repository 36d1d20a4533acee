"""What a click in the lab costs as its study grows: the act, keeping it on disk, and the new screen's HTML.

python -m benchmarks.lab
"""

from __future__ import annotations

import os
import tempfile
import time
from collections.abc import Callable
from math import isqrt
from random import Random
from statistics import median

import rulebook
from rulebook.study.tree import Study
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.keeping.keeper import Keeper
from rulebook_widgets.kit import Kit

SIZES = (100, 10_000)
CLICKS = 60
LINE_LENGTH = 25


def grow(study: Study, steps: int, rng: Random) -> None:
    """Random lines, each from a random earlier step."""
    while len(study.children) < steps:
        if study.game.is_over or rng.random() < 1 / LINE_LENGTH:
            study.jump(rng.randrange(len(study.children)))
        else:
            study.play(rng.choice(study.game.legal_moves()))


def milliseconds(lab: Lab, next_act: Callable[[], str]) -> float:
    """The median, in processor time."""
    times = []
    for _ in range(CLICKS):
        while lab.game.is_over:
            lab.act("back")
        act, started = next_act(), time.process_time()
        lab.act(act)
        lab.html()
        times.append(time.process_time() - started)
    return 1000 * median(times)


def measure(game: str, steps: int) -> str:
    rng, kit = Random(1), Kit(game)
    lab = Lab(kit, rulebook.new_game(game, seed=1))
    keeper = Keeper(kit, lab, "", Lab)
    grow(lab.study, steps - 2 * isqrt(steps), rng)
    started = time.process_time()
    keeper.keep()
    whole = time.process_time() - started
    grow(lab.study, steps, rng)  # nearly the most that can be waiting for the next whole save
    move = milliseconds(lab, lambda: f"move {rng.choice(lab.game.legal_moves())}")
    jump = milliseconds(lab, lambda: f"jump {rng.randrange(steps)}")
    assert not keeper.failure and not lab.problem
    return (
        f"{game:11}{steps:7,} steps: a move {move:4.1f} ms, a jump {jump:4.1f} ms, "
        f"{len(lab.html()) / 1000:3.0f} kB of HTML; a whole save {1000 * whole:.0f} ms"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["RULEBOOK_HOME"] = home
        for name in rulebook.GAMES:
            for size in SIZES:
                print(measure(name, size), flush=True)
