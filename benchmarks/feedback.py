"""Every legal try at every lesson step: is the feedback sound, and is the look-ahead long enough and quick enough?

python -m benchmarks.feedback [GAME...] [--read] [--longer]

--read prints each distinct feedback, with a try that gets it. --longer looks further ahead from each failed try.
"""

from __future__ import annotations

import sys
import time
from collections import defaultdict
from collections.abc import Iterator

import rulebook
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.feedback import on_moves
from rulebook_widgets.learning.reach import MOST_TRIED, within_reach
from rulebook_widgets.learning.running import StepRun
from rulebook_widgets.testing.tries import every_try, faults_in_feedback, played_steps

LONGER = 5 * MOST_TRIED
MOST_TRIES = 2000
"""Of one step. Only a step with no goal, such as a draft, has more."""


def timed(tries: Iterator[StepRun], seconds: list[float]) -> Iterator[StepRun]:
    for _ in range(MOST_TRIES):
        began = time.process_time()
        if (run := next(tries, None)) is None:
            return
        seconds.append(time.process_time() - began)
        yield run
    print("  (a step has more tries than were made)")


def sweep(game: str, read: bool, longer: bool) -> int:
    kit, faults = Kit(game), 0
    seconds: list[float] = []
    for step in played_steps(kit):
        heard: dict[tuple[bool, str], list[str]] = defaultdict(list)
        for run in timed(every_try(StepRun(game, step, kit.engine.shipped)), seconds):
            moves, found = "; ".join(map(str, run.moves)), list(faults_in_feedback(run))
            if longer and not run.passed and run.may_go_on and within_reach(run, LONGER):
                found.append("it ended with the goal still within reach")
            faults += len(found)
            for fault in found:
                print(f"FAULT {step.id} [{moves}]: {fault}")
            heard[run.passed, on_moves(run).words].append(moves)
        if read:
            print(f"\n{step.id}")
            for (passed, words), tries in heard.items():
                print(f"  {'+' if passed else '-'} {len(tries)} [{tries[-1]}] {words}")
    seconds.sort()
    median, slowest = seconds[len(seconds) // 2], seconds[-1]
    print(f"{game}: {len(seconds)} tries, {faults} faults; CPU a try: median {median:.4f} s, slowest {slowest:.3f} s")
    return faults


if __name__ == "__main__":
    games = [word for word in sys.argv[1:] if not word.startswith("--")] or rulebook.GAMES
    sys.exit(bool(sum(sweep(game, "--read" in sys.argv, "--longer" in sys.argv) for game in games)))
