"""Staging for Fired Up's tests.

Unless a test says otherwise, four players watch Anvil, Blitz, Cobra, Dynamo and Ember, each facing the next.
From fastest to slowest they are Blitz, Cobra, Ember, Dynamo, Anvil, so the first battle is Blitz on Cobra.
"""

import rulebook


def at(*moves, components=None, **position):
    """A manual-chance game after exactly these moves and outcomes; nothing more is rolled."""
    game = rulebook.from_position({"game": "fired-up", **position}, 0, components=components, chance="manual")
    return play(game, *moves)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def turn(dice, *moves, **position):
    return at(*moves, turn={"dice": dice}, **position)


def fought(attack, defence, **position):
    """The game once the first battle's injuries have landed."""
    return at("apply injuries", step="injuries", attack_roll=attack, defence_roll=defence, **position)


def refused(game, move):
    """The rule that refuses a move, without the game's prefix."""
    return game.why_not(move).rule.removeprefix("fired_up.")


def scores(game):
    return [seat.score for seat in game.state.seats]


def legal(game, verb):
    return {str(move) for move in game.legal_moves() if move.verb == verb}
