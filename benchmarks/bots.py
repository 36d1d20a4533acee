"""Each bot against the one below it, at every table size, with seats rotated.

python benchmarks/bots.py [GAME...] [--players N...] [--games N] [--bots search heuristic]

The first bot takes each side in turn against the rest: one seat, or a partnership where the game has them.
"""

from __future__ import annotations

import argparse
import time
from typing import Any

import rulebook
from rulebook.core.engine import Engine
from rulebook.registry import engine_named
from rulebook.study.bots import BOTS
from rulebook.study.intervals import wilson_interval

SEED = 2026


def match(engine: Engine[Any, Any], players: int, games: int, bots: list[str], seed: int) -> str:
    started, sides = time.process_time(), engine.sides(players)
    each, wins, shared = -(-games // len(sides)), 0, 0
    for turn, side in enumerate(sides):
        seated = [bots[seat not in side] for seat in range(players)]
        for row in rulebook.simulate(engine.name, each, players=players, bots=seated, seed=seed + turn).rows:
            winners = {seat for seat in range(players) if row[f"won_{seat}"]}
            wins += side[0] in winners
            shared += winners > set(side)
    played = each * len(sides)
    low, high = wilson_interval(wins, played)
    return (
        f"{engine.name}, {players} players: {bots[0]} beats {bots[1]} in {wins} of {played}, {wins / played:.0%} "
        f"(95%: {low:.0%} to {high:.0%}; {shared} shared; an even share is {1 / len(sides):.0%}), "
        f"seed {seed}, {time.process_time() - started:.0f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="GAME", help="by default, every game")
    parser.add_argument("--players", type=int, nargs="+", help="by default, every table size from two")
    parser.add_argument("--games", type=int, default=60, help="at each size, rounded up to give each side as many")
    parser.add_argument("--bots", nargs=2, choices=BOTS, default=["search", "heuristic"])
    parser.add_argument("--seed", type=int, default=SEED)
    asked = parser.parse_args()
    try:
        for engine in map(engine_named, asked.names or rulebook.GAMES):
            for players in asked.players or [count for count in engine.players if count > 1]:
                rulebook.new_game(engine.name, players)  # refuses a count that the game does not have
                print(match(engine, players, asked.games, asked.bots, asked.seed), flush=True)
    except rulebook.RulebookError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
