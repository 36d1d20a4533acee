"""Each bot against the one below it, two players, seats rotated.

python benchmarks/bots.py [GAME...]
"""

from __future__ import annotations

import sys

import rulebook

MATCHES = ((("heuristic", "random"), 400), (("search", "heuristic"), 100))
SEED = 2026


def main(names: list[str]) -> None:
    for name in names:
        for bots, games in MATCHES:
            results = rulebook.simulate(name, games, players=2, bots=bots, rotate=True, seed=SEED)
            alone = sum(row[f"won_{row['game'] % 2}"] and not row[f"won_{1 - row['game'] % 2}"] for row in results.rows)
            low, high = results.bot_intervals[0]
            print(
                f"{name}: {bots[0]} beats {bots[1]} in {results.bot_wins[0]} of {games} "
                f"(95%: {low:.0%} to {high:.0%}; {results.bot_wins[0] - alone} shared)",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1:] or list(rulebook.GAMES))
