"""CPU time of Fired Up's exact odds from cold, of random playouts, of a copy and of the heuristic bot."""

import subprocess
import sys
from random import Random
from time import process_time

import rulebook

COLD_ODDS = """
from time import process_time
from rulebook import fired_up
started = process_time()
fired_up.battle_odds({dice}, {dice})
print(process_time() - started)
"""
TARGETS_MS = {8: 100, 12: 1000}


def cold_odds_ms(dice: int) -> float:
    """A fresh interpreter each time, so that reading the components counts and no cache helps."""
    command = [sys.executable, "-c", COLD_ODDS.format(dice=dice)]
    return 1000 * float(subprocess.run(command, capture_output=True, check=True, text=True).stdout)


def decisions_a_second(players: int, games: int = 100) -> float:
    rng, decisions, started = Random(1), 0, process_time()
    for seed in range(games):
        game = rulebook.new_game("fired-up", players, seed)
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
            decisions += 1
    return decisions / (process_time() - started)


def copy_and_heuristic_us() -> tuple[float, float]:
    game, rng, moments = rulebook.new_game("fired-up", 4, 1), Random(1), []
    while not game.is_over:
        moments.append((game.state.copy(), game.legal_moves()))
        game.play(game.engine.heuristic(*moments[-1], rng))
    moments *= 20
    started = process_time()
    for state, _ in moments:
        state.copy()
    copied = process_time()
    for state, moves in moments:
        game.engine.heuristic(state, moves, rng)
    return 1e6 * (copied - started) / len(moments), 1e6 * (process_time() - copied) / len(moments)


def main() -> None:
    for dice, target in TARGETS_MS.items():
        slowest = max(cold_odds_ms(dice) for _ in range(3))
        print(f"odds, {dice} against {dice}, slowest of 3 cold runs: {slowest:.0f} ms (target {target})")
    for players in (2, 5):
        print(f"random play, {players} players: {decisions_a_second(players):,.0f} decisions a second")
    print("state.copy(): {:.1f} us; heuristic: {:.0f} us a decision".format(*copy_and_heuristic_us()))


if __name__ == "__main__":
    main()
