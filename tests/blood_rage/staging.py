"""Short ways to stage Blood Rage positions."""

from rulebook import blood_rage
from rulebook.core.scripts import play_script
from tests import kit

WOLF, SERPENT, RAVEN, BEAR = range(4)


def clan(hand="", upgrades="", **keys):
    """Capitalised keys are places, with `_` for a fjord's hyphen."""
    figures = {key.replace("_", "-"): keys.pop(key) for key in list(keys) if key[0].isupper()}
    return {"hand": hand, "upgrades": upgrades, "figures": figures, **keys}


def stage(wolf=None, serpent=None, script="", **position):
    position = {"players": 4, "wolf": wolf or {}, "serpent": serpent, **position}
    return kit.stage("blood-rage", script.split("; ") if script else (), **position)


def play(game, script):
    return play_script(game, script.split("; "))


def fight(wolf, serpent, script="", token="horns", **position):
    """Wolf pillages Gimle, each clan plays the first card of its hand, and the script follows."""
    game = stage(wolf, serpent, "pillage Gimle", tokens={"Gimle": token}, **position)
    for side in (wolf, serpent, position.get("raven")):
        if side and side["hand"]:
            game.play(f"play {side['hand'].split()[0]}")
    if script:
        play(game, script)
    return game


def sheet(game, seat=WOLF):
    return game.position()[("wolf", "serpent", "raven", "bear")[seat]]


def each(game, key):
    """One value of the sheet, for Wolf and for Serpent."""
    return sheet(game, WOLF)[key], sheet(game, SERPENT)[key]


def steps(game, seat=WOLF):
    return tuple(sheet(game, seat)["steps"].values())


def strengths(game):
    return [event.facts["total"] for event in game.open_log() if "terms" in event.facts]


def sums(wolf, province="Gimle"):
    game = stage(wolf, pillage={"province": province})
    return [term.strength for term in blood_rage.battle_sums(game)[WOLF]]


def legal(game):
    return {str(move) for move in game.legal_moves()}


def refusal(game, move):
    return game.why_not(move).rule.removeprefix("blood_rage.")
