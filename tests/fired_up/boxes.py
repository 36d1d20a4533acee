"""Boxes that share as little as possible with ours, as an owner might type them in."""

from random import Random

from rulebook.fired_up.engine import ENGINE
from rulebook.fired_up.model.components import POWERS

OURS = ENGINE.shipped.parts
PARTS = ["head", "hand", "torso", "feet"]
NAMES = ["Mei", "Björn", "X-9", "Zed", "Old_Tom", "Queen"]
ARENA_LEVELS = [
    ("fighter is locked and fighter is wounded", "+ target is hastened"),
    ("fighters low_morale >= 2", "fighters low_morale >= 4"),
    ("fighter has most defence and fighter is hastened", "+ fighter is high_morale"),
    ("fighter has least attack and target is locked", "+ fighter wounds >= 1"),
    ("fighter rivals >= 2", "+ fighter is low_morale"),
]
FIGHT_LEVELS = [
    ("attacker is hastened and battle damage >= 1", "+ battle wounds >= 1"),
    ("battle blocks >= 1", "battle blocks >= 3"),
    ("defender is locked and battle counters >= 1", "+ defender is high_morale"),
    ("battle specials >= 2", "+ battle damage >= 3"),
]
BETS = {
    "early": ["fighter stamina_lost >= 3", "fighter counters_made >= 2", "fighter is wounded and fighter is locked"],
    "mid": ["fighter is fallen", "fighter wounds_dealt >= 3", "fighter damage_dealt >= 12"],
    "late": ["fighter has least stamina", "fighter has most wounds", "fighter is slowest and fighter is locked"],
}


def out_of_the_box(names):
    return {name: {"in_box": False} for name in names}


def _tracks(rng, stat, steps):
    value, rows = rng.randrange(3), {}
    for morale in ("low", "neutral", "high"):
        rows[f"{stat}_{morale}"] = row = []
        for _ in range(1 if steps > 1 else rng.randint(1, 3)):
            value += rng.randint(1, steps)
            row.append(value)
    return rows


def fighters(rng, names=NAMES, steps=1):
    return {
        name: {
            "speed": rng.randrange(20),
            "stamina": rng.randint(5, 20),
            "wound_slots": rng.randint(2, 5),
            "power": rng.choice(list(POWERS)),
            **_tracks(rng, "attack", steps),
            **_tracks(rng, "defence", steps),
        }
        for name in names
    }


def highlights(rng, names):
    cards = {}
    for number, name in enumerate(names):
        when = ("start", "fight", "end")[number % 3]
        first, second = rng.choice(FIGHT_LEVELS if when == "fight" else ARENA_LEVELS)
        points = [rng.randint(1, 4), rng.randint(5, 12)]
        cards[name] = {"when": when, "points": points, "level_1": first, "level_2": second, "level_3": ""}
    return cards


def renamed(seed, sixth_face="blank", steps=1):
    """Nothing of ours is left in it."""
    rng = Random(seed)
    bets = {f"{slot}-wager": {"slot": slot, "condition": asks[seed % 3]} for slot, asks in BETS.items()}
    return {
        "battle_dice": {"attack": [*PARTS, "special", sixth_face], "defence": [*PARTS, "wild", sixth_face]},
        "round_points": {"points": [3, 3, 1, 1]},
        "fighters": out_of_the_box(OURS.fighters) | fighters(rng, steps=steps),
        "highlights": out_of_the_box(OURS.highlights) | highlights(rng, [f"card-{n}" for n in range(24)]),
        "bets": out_of_the_box(OURS.bets) | bets,
    }


def revalued(seed):
    """Our names, none of which means what it did."""
    rng = Random(seed)
    return {
        "fighters": fighters(rng, OURS.fighters),
        "highlights": highlights(rng, OURS.highlights),
        "bets": {name: {"condition": rng.choice(BETS[card.slot])} for name, card in OURS.bets.items()},
    }


OWNERS = {
    "renamed": renamed(0),
    "second head": renamed(1, "head"),
    "short steep tracks": renamed(2, "torso", steps=3),
    "revalued": revalued(3),
}
_WEAKLING = {"speed": 0, "stamina": 1, "wound_slots": 1}
_WEAKLING |= {
    f"{stat}_{row}": [n] for stat in ("attack", "defence") for n, row in enumerate(("low", "neutral", "high"))
}
_IMPOSSIBLE = {"when": "end", "points": [0, 1], "level_1": "fighter attack >= 99", "level_2": "+ fighter is fallen"}
BARREN = {
    "battle_dice": {"attack": ["blank"], "defence": ["blank"]},
    "order_points": {"points": [0]},
    "fighters": out_of_the_box(OURS.fighters) | dict.fromkeys(NAMES[:5], _WEAKLING),
    "highlights": {name: _IMPOSSIBLE | {"level_3": ""} for name in OURS.highlights},
    "bets": {name: {"condition": "fighter attack >= 99"} for name in OURS.bets},
}
"""A legal box in which almost nothing can happen."""
