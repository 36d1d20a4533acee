"""One contestant of `speed.py`, in a process of its own. For each line "KIND GAME ROUND" it prints a rate.

It runs on the release too, so it uses nothing newer. The peers' environment need not hold Rulebook.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

SECONDS_A_SAMPLE = 0.25
Job = Callable[[Random], int]
"""Does some work, and returns how much: players' decisions, playouts or copies."""


def random_play(name: str) -> Job:
    import rulebook

    def play(rng: Random) -> int:
        game, decisions = rulebook.new_game(name, players=4, seed=rng.getrandbits(32)), 0
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
            decisions += 1
        return decisions

    return play


def advice(name: str) -> Job:
    """One deal of up to six moves, at each of about 20 real choices spread over two games between heuristic bots."""
    import rulebook
    from rulebook.study.search import trial

    spots = []
    for seed in range(2):
        game, bot, choices = rulebook.new_game(name, players=4, seed=seed), rulebook.make_bot("heuristic", seed), []
        while not game.is_over:
            view, legal = game.view(game.to_move), game.legal_moves()
            if len(legal) > 1:
                choices.append((view, legal[:6]))
            game.play(bot(view, legal))
        spots += choices[:: len(choices) // 10]
    return lambda rng: sum(len(trial(view, moves, rng)) for view, moves in spots)


def bridge() -> Job:
    from rlcard.games.bridge.game import BridgeGame

    game = BridgeGame()

    def play(rng: Random) -> int:
        game.init_game()
        decisions = 0
        while not game.is_over():
            game.step(rng.choice(game.judger.get_legal_actions()))
            decisions += 1
        return decisions

    return play


def catan() -> Job:
    from catanatron import Color, Game, RandomPlayer

    def play(rng: Random) -> int:
        game, decisions = Game([RandomPlayer(colour) for colour in Color], seed=rng.getrandbits(30) + 1), 0
        while game.winning_color() is None and game.state.num_turns < 1000:
            game.execute(rng.choice(game.state.playable_actions))
            decisions += 1
        return decisions

    return play


def hearts() -> Job:
    import pyspiel

    game = pyspiel.load_game("hearts")

    def play(rng: Random) -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return play


def copies(name: str) -> Job:
    """Copies of a game that is half-way through random play."""
    import rulebook

    game, rng, moves = rulebook.new_game(name, players=4, seed=1), Random(1), []
    middle: Any = game.copy()
    while not game.is_over:
        moves.append(rng.choice(game.legal_moves()))
        game.play(moves[-1])
    for move in moves[: len(moves) // 2]:
        middle.play(move)
    return lambda rng: sum(middle.copy() is not None for _ in range(1000))


@cache
def warmed_up(kind: str, game: str) -> Job:
    if kind == "peer":
        job = {"bridge": bridge, "catan": catan, "hearts": hearts}[game]()
    else:
        job = {"random": random_play, "advice": advice, "copy": copies}[kind](game)
    job(Random("warm-up"))
    return job


def rate(job: Job, rng: Random) -> float:
    started, done = time.process_time(), 0
    while (spent := time.process_time() - started) < SECONDS_A_SAMPLE:
        done += job(rng)
    return done / spent


if __name__ == "__main__":
    for line in sys.stdin:
        kind, game, round_number = line.split()
        print(rate(warmed_up(kind, game), Random(round_number)), flush=True)
