"""Does the review find a planted blunder, and how long does it take?

python -m benchmarks.review GAME [--games 10] [--seed 1000] [--sloppy 0.3]

Four heuristic bots play. At one of seat 0's decisions, taken at random, a random other move is planted, if a separate
sample shows that it costs `CLEAR` or more. With `--sloppy`, that share of seat 0's other moves are its second choice.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import rulebook
from rulebook import Game, Move
from rulebook.study.advice import Adviser
from rulebook.study.intervals import Difference
from rulebook.study.search import shortlist

CLEAR = 0.1
SIFTING = ((2, 0.08), (6, 0.1), (14, 0.11))
"""After so many deals, a candidate is dropped unless it costs this much. These only save time."""
BATCH, MOST_DEALS, MARGIN = 40, 600, 0.04
"""The reference takes batches of deals until its 95% margin is this narrow, or the cost is plainly `CLEAR`."""
PLAYERS = 4


class Planted(NamedTuple):
    game: Game[Any]
    place: int
    cost: Difference


def play_on(game: Game[Any], rng: Random, sloppy: float) -> Iterator[Game[Any]]:
    """To the end, yielding a copy of the game at each of seat 0's choices."""
    while (seat := game.to_move) is not None:
        moves = game.legal_moves()
        has_a_choice = seat == 0 and len(moves) > 1
        if has_a_choice:
            yield game.copy()
        rank = int(has_a_choice and rng.random() < sloppy)
        game.play(shortlist(game.view(seat), moves, rng, 1 + rank)[rank])


def clear_cost(game: Game[Any], move: Move, usual: Move, rng: Random) -> Difference | None:
    """Against the bot's move, on deals that neither the sifting nor the review uses."""
    sifting, reference = (Adviser(game.view(0), rng.getrandbits(48), moves=[usual, move]) for _ in range(2))
    for deals, least in SIFTING:
        while sifting.deals < deals:
            sifting.think()
        if sifting.gap(usual, move).size < least:
            return None
    while True:
        for _ in range(BATCH):
            reference.think()
        cost = reference.gap(usual, move)
        if cost.size < CLEAR:
            return None
        if cost.margin <= max(MARGIN, (cost.size - CLEAR) / 2) or reference.deals >= MOST_DEALS:
            return cost


def plant(name: str, seed: int, sloppy: float = 0.0) -> Planted:
    rng = Random(f"plant {seed}")
    while True:
        choices = list(play_on(rulebook.new_game(name, PLAYERS, seed=rng.getrandbits(32)), rng, sloppy))
        for game in rng.sample(choices, len(choices)):
            usual = shortlist(game.view(0), game.legal_moves(), rng, 1)[0]
            move = rng.choice([move for move in game.legal_moves() if move != usual])
            if cost := clear_cost(game, move, usual, rng):
                place = len(game.history)
                game.play(move)
                list(play_on(game, rng, sloppy))
                return Planted(game, place, cost)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=rulebook.GAMES)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--sloppy", type=float, default=0.0)
    asked = parser.parse_args()
    seconds, others, costs = [], [], []
    for seed in range(asked.seed, asked.seed + asked.games):
        game, place, cost = plant(asked.game, seed, asked.sloppy)
        start = time.process_time()
        mistakes = rulebook.review(game, seat=0, seed=1).mistakes
        seconds.append(time.process_time() - start)
        listed = [(rank, one.cost) for rank, one in enumerate(mistakes, 1) if one.index == place]
        others.append(len(mistakes) - len(listed))
        costs += [(cost.size, said) for rank, said in listed if rank <= 3]
        found = "".join(f"listed {rank}, at {said:.0%}" for rank, said in listed) or "MISSED"
        blunder = f"{game.history[place].move} costs {cost.size:.0%} ± {cost.margin:.0%}"
        print(f"seed {seed}: {blunder}; {found}; {others[-1]} others; {seconds[-1]:.1f} s", flush=True)
    print(f"{asked.game}: in the first three {len(costs)} times in {asked.games}; {fmean(others):.1f} others a game")
    print(f"CPU time: mean {fmean(seconds):.1f} s, longest {max(seconds):.1f} s")
    if costs:
        planted, reviewed = map(fmean, zip(*costs, strict=True))
        print(f"Mean cost of those found: {planted:.1%} when planted, {reviewed:.1%} in the review")


if __name__ == "__main__":
    main()
