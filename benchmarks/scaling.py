"""Simulation on two cores against one, and its memory: `python benchmarks/scaling.py`."""

from __future__ import annotations

import subprocess
import sys
from statistics import median

import rulebook


def scaling() -> None:
    for name, games in (("fuego", 20_000), ("blood-rage", 2500)):
        runs = [
            [rulebook.simulate(name, games, seed=1, jobs=jobs, keep_rows=False).seconds for jobs in (1, 2)]
            for _ in range(3)
        ]
        print(f"{name:17} {games} games on two cores: {median(one / two for one, two in runs):.2f}x one core")


def memory() -> None:
    for games in (5000, 50_000):
        study = f"import rulebook; rulebook.simulate('fuego', {games}, seed=1, keep_rows=False)"
        report = "print(*(line.split()[1] for line in open('/proc/self/status') if line.startswith('VmHWM')))"
        kilobytes = int(subprocess.check_output([sys.executable, "-c", f"{study}; {report}"]))
        print(f"fuego             {games} games: peak {kilobytes / 1024:.1f} MB")


if __name__ == "__main__":
    scaling()
    memory()
