"""Blood Rage: decisions a second in random play, the cost of a copy, and the heuristic bot's record."""

from __future__ import annotations

import time
import timeit
from random import Random

import rulebook

GAMES = 200


def main() -> None:
    middle = rulebook.new_game("blood-rage", 4, seed=1)
    rng = Random(1)
    while middle.state.age < 2 or middle.phase != "action":
        middle.play(rng.choice(middle.legal_moves()))
    seconds = timeit.timeit(middle.state.copy, number=10_000, timer=time.process_time)
    print(f"copy: {seconds * 100:.1f} microseconds")
    for players in (2, 3, 4):
        decisions, start = 0, time.process_time()
        for seed in range(GAMES):
            game = rulebook.new_game("blood-rage", players, seed)
            while not game.is_over:
                game.play(rng.choice(game.legal_moves()))
                decisions += 1
        print(f"{players} players: {decisions / (time.process_time() - start):,.0f} decisions a second")
    wins = 0
    for seed in range(GAMES):
        game, seat = rulebook.new_game("blood-rage", 2, seed), seed % 2
        bots = [rulebook.make_bot("heuristic" if other == seat else "random", seed) for other in (0, 1)]
        while (mover := game.to_move) is not None:
            game.play(bots[mover](game.view(mover), game.legal_moves()))
        wins += game.winners == (seat,)
    print(f"heuristic beats random outright in {wins} of {GAMES} two-player games")


if __name__ == "__main__":
    main()
