"""How fast Heat plays: `python benchmarks/heat_speed.py`."""

from random import Random
from time import process_time
from timeit import repeat

import rulebook


def main() -> None:
    rng, decisions, start = Random(1), 0, process_time()
    for seed in range(60):
        game = rulebook.new_game("heat", 4, seed)
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
            decisions += 1
    print(f"Random play, 4 players: {decisions / (process_time() - start):,.0f} decisions a CPU second")
    game = rulebook.new_game("heat", 4, 1)
    for _ in range(300):
        game.play(rng.choice(game.legal_moves()))
    seconds = min(repeat(game.state.copy, timer=process_time, number=5000, repeat=5)) / 5000
    print(f"state.copy() in mid-race: {seconds * 1e6:.1f} microseconds")


if __name__ == "__main__":
    main()
