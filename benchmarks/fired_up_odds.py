"""CPU time of Fired Up's exact odds from cold: for one battle, and for a whole heat map."""

import subprocess
import sys

COLD_ODDS = """
from itertools import product
from time import process_time
from rulebook import fired_up
started = process_time()
for attack, defence in product(range({fewest}, {most} + 1), repeat=2):
    fired_up.battle_odds(attack, defence)
print(process_time() - started)
"""
TARGETS_MS = {8: 100, 12: 1000}


def cold_odds_ms(fewest: int, most: int) -> float:
    """A fresh interpreter each time, so that reading the components counts and no cache helps."""
    command = [sys.executable, "-c", COLD_ODDS.format(fewest=fewest, most=most)]
    return 1000 * float(subprocess.run(command, capture_output=True, check=True, text=True).stdout)


def main() -> None:
    print("The slowest of 3 cold runs:")
    for dice, target in TARGETS_MS.items():
        one, every = (max(cold_odds_ms(fewest, dice) for _ in range(3)) for fewest in (dice, 1))
        print(f"{dice} against {dice}: {one:.0f} ms (target {target}); every battle up to that: {every:.0f} ms")


if __name__ == "__main__":
    main()
