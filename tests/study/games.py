"""Games that several of these tests start from."""

from random import Random

import rulebook

# One round each. Yellow 4 takes Birch's last flame and the game; yellow 2 lets Elm take Ash's.
DECIDER = {
    "game": "fuego",
    "rounds": [0, 1],
    "leader": 1,
    "trick": "Y1 B8 Y3",
    "hands": ["Y2 Y4"],
    "flames": [1, 1, 5, 5],
    "white": 2,
}


def partway(name, moves=12, **arguments):
    """After some random moves, at a real choice."""
    game, rng = rulebook.new_game(name, seed=1, **arguments), Random(1)
    while not game.is_over and (moves > 0 or len(game.legal_moves()) < 2):
        game.play(rng.choice(game.legal_moves()))
        moves -= 1
    return game
