"""Do the stand-in flame values give sensible rounds? Few should end on their first trick.

python benchmarks/fuego_rounds.py
"""

from __future__ import annotations

from statistics import fmean
from typing import Any

import rulebook

GAMES = 1000


def round_lengths(game: rulebook.Game[Any]) -> dict[str, list[int]]:
    lengths = [1]
    for event in game.log(None):
        if event.rule == "fuego.round.next":
            lengths.append(1)
        elif event.rule.startswith("fuego.next."):
            lengths[-1] += 1
    return {"lengths": lengths}


if __name__ == "__main__":
    for players in (2, 3, 4):
        rows = rulebook.simulate("fuego", GAMES, players=players, bots="heuristic", seed=1, measure=round_lengths).rows
        rounds = [length for row in rows for length in row["lengths"]]
        first = rounds.count(1) / len(rounds)
        print(f"{players} players: {fmean(rounds):.1f} tricks a round; {first:.1%} end on the first")
