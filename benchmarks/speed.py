"""Random playouts beside the peers, on one core, and simulation on two.

pip install rlcard catanatron open_spiel
python benchmarks/speed.py
"""

from __future__ import annotations

import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

import pyspiel
from catanatron import Color, RandomPlayer
from catanatron import Game as Catan
from rlcard.games.bridge.game import BridgeGame

import rulebook

ROUNDS = 5
SECONDS_A_ROUND = 1.5
Playout = Callable[[Random], int]
"""Plays one random game from set-up to the end, and returns its number of decisions by players."""


def ours(name: str, rng: Random) -> int:
    game, decisions = rulebook.new_game(name, players=4, seed=rng.getrandbits(32)), 0
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))
        decisions += 1
    return decisions


def bridge(game: BridgeGame, rng: Random) -> int:
    game.init_game()
    decisions = 0
    while not game.is_over():
        game.entry(rng.choice(game.judger.get_legal_actions()))
        decisions += 1
    return decisions


def catan(rng: Random) -> int:
    game, decisions = Catan([RandomPlayer(colour) for colour in Color], seed=rng.getrandbits(30) + 1), 0
    while game.winning_color() is None and game.state.num_turns < 1000:
        game.execute(rng.choice(game.state.playable_actions))
        decisions += 1
    return decisions


def hearts(game: pyspiel.Game, rng: Random) -> int:
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return decisions


def rate(playout: Playout, rng: Random) -> float:
    started, decisions = time.process_time(), 0
    while time.process_time() - started < SECONDS_A_ROUND:
        decisions += playout(rng)
    return decisions / (time.process_time() - started)


def playouts() -> None:
    work: dict[str, Playout] = {name: partial(ours, name) for name in rulebook.GAMES}
    work |= {
        "RLCard bridge": partial(bridge, BridgeGame()),
        "Catanatron": catan,
        "OpenSpiel hearts": partial(hearts, pyspiel.load_game("hearts")),
    }
    rng = Random(1)
    rounds = [{name: rate(playout, rng) for name, playout in work.items()} for _ in range(ROUNDS)]
    rates = {name: median(found[name] for found in rounds) for name in work}
    for name, speed in rates.items():
        peer = "RLCard bridge" if name == "fuego" else "Catanatron"
        ratios = f"{speed / rates[peer]:.2f}x {peer}, {speed / rates['OpenSpiel hearts']:.2f}x OpenSpiel"
        print(f"{name:17} {speed:8,.0f} decisions a second  {ratios if name in rulebook.GAMES else ''}")


def copies() -> None:
    rng, peer = Random(1), Catan([RandomPlayer(colour) for colour in Color], seed=1)
    for _ in range(400):
        peer.play_tick()
    games = {"Catanatron": peer}
    for name in rulebook.GAMES:
        game = games[name] = rulebook.new_game(name, players=4, seed=1)
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
        game.go_to(game.entry.line()[game.entry.depth // 2])
    for name, middle in games.items():
        print(f"{name:17} {min(timeit.repeat(middle.copy, number=1000, repeat=5)) * 1000:6.1f} microseconds a copy")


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
    playouts()
    copies()
    scaling()
    memory()
