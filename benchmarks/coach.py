"""How often the coach stops the heuristic bot's move and a random one, and how long it holds up the rest.

python -m benchmarks.coach [GAME...] [--decisions N] [--show]

The decisions are drawn from heuristic self-play with the guided game's set-up, on other seeds, and each has a choice.
The coach thinks to the end first, as it does while a person decides. Times are CPU time.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import median
from typing import Any

import rulebook
from rulebook.core.game import View
from rulebook.core.moves import Move
from rulebook.study.coach import Coach
from rulebook_widgets.kit import Kit

FIRST_SEED = 2_000_000
DECISIONS_A_GAME = 5


def decisions(name: str) -> Iterator[tuple[View[Any], Move]]:
    """The mover's view, and the heuristic bot's move."""
    for seed in count(FIRST_SEED):
        game, bot = rulebook.new_game(name, seed=seed, **Kit(name).guide.setup), rulebook.make_bot("heuristic", seed)
        choices = []
        while not game.is_over:
            view, moves = game.view(game.to_move), game.legal_moves()
            game.play(move := game.allowed(bot(view, moves)))
            if len(moves) > 1:
                choices.append((view, move))
        yield from Random(seed).sample(choices, min(DECISIONS_A_GAME, len(choices)))


def measure(name: str, how_many: int, show: bool) -> str:
    rng, stops, thoughts, waits = Random(1), {"heuristic": 0, "random": 0}, [], []
    for view, usual in islice(decisions(name), how_many):
        began, coach = time.process_time(), Coach(view, clock=time.process_time)
        while not coach.is_ready:
            coach.think()
        thoughts.append(time.process_time() - began)
        for player, move in {"heuristic": usual, "random": rng.choice(view.legal_moves())}.items():
            began, check = time.process_time(), coach.check(move)
            while not check.is_settled:
                check.think()
            stops[player] += check.objection is not None
            if check.objection is None:
                waits.append(time.process_time() - began)
            elif show:
                against, better, in_favour, cost = check.objection
                print(f"{player}: {move}:", *(reason.words for reason in against), cost and f"({cost.size:.0%})")
                print(f"    {better}:", *(reason.words for reason in in_favour))
    waits.sort()
    return (
        f"{name}: of {how_many} moves, it stopped {stops['heuristic']} of the heuristic's and {stops['random']} at "
        f"random. Thinking ahead: median {median(thoughts):.2f} s. A move let through waits: median "
        f"{1000 * median(waits):.0f} ms, 9 in 10 within {1000 * waits[len(waits) * 9 // 10]:.0f} ms"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=rulebook.GAMES)
    parser.add_argument("--decisions", type=int, default=60)
    parser.add_argument("--show", action="store_true", help="print every warning")
    arguments = parser.parse_args()
    for each in arguments.games:
        print(measure(each, arguments.decisions, arguments.show), flush=True)
