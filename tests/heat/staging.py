"""Short ways to stage a turn. USA's corners are at 12 (limit 7), 33 (3), 49 (3) and 57 (2)."""

from rulebook.core.scripts import play_script
from tests import kit

HAND = "1 2 2 3 3 4 4"


def turn(*others, options=None, position=None, components=None, **red):
    """Red is about to play cards, and is the last to move this round. `others` stand still."""
    cars = [{"space": 15, "hand": HAND} | red]
    cars += [other if isinstance(other, dict) else {"space": other} for other in others or [0]]
    staged = {"players": len(cars), "phase": "play", "waiting": [0], "adrenaline": [], "cars": cars}
    return kit.stage("heat", components=components, options=options or {}, **staged | (position or {}))


def play(game, script):
    """Play moves parted by semicolons, and return the first car."""
    play_script(game, script.split("; "))
    return game.state.cars[0]


def refused(game, move):
    return game.why_not(move).rule


def legal(game):
    return [str(move) for move in game.legal_moves()]


def facts(game, rule):
    return [event.facts for event in game.open_log() if event.rule == rule]
