"""The longest link to a position, over whole games: python -m benchmarks.links [GAME ...]

Each game is played at every player count with its usual options, and at its largest with each other value of each
option, and with all of them at once. Then again with a whole box of an owner's values.
"""

import sys
from collections.abc import Iterator
from random import Random
from typing import Any

import rulebook
from rulebook.files.addresses import fragment
from rulebook.files.linked_games import LAB, position_content, view_content
from rulebook.games import engine_named

SITE = "https://a-long-account-name.github.io/rulebook/"
EVERY = 5
"""Decisions between one link and the next."""
FULLEST = {"heat": {"championship": "all", "garage": "advanced", "weather": True, "handicap": 2, "laps": 1}}
NEEDS = {"advanced-only": {"championship": "1961"}}


def setups(name: str) -> Iterator[dict[str, Any]]:
    engine = engine_named(name)
    choices = {option.name: list(option.choices(engine.shipped.parts)) for option in engine.options}
    yield from ({"players": players} for players in engine.players)
    for option in engine.options:
        others = (value for value in choices[option.name] if value != option.default)
        yield from ({option.name: value, **NEEDS.get(value, {})} for value in others)
    yield FULLEST.get(name) or {option: values[-1] for option, values in choices.items()}


def started(name: str, setup: dict[str, Any], seed: int) -> rulebook.Game[Any]:
    """With as many players as Heat's Legends leave room for."""
    players = engine_named(name).players[-1] - setup.get("legends", 0)
    return rulebook.new_game(name, seed=seed, **{"players": players, **setup})


def longest(game: rulebook.Game[Any], every: int = EVERY) -> int:
    """Of the links with every secret and with the mover's view, as bots play `game` to its end."""
    bot, most = rulebook.make_bot("heuristic", 1), 0
    while game.to_move is not None:
        view = game.view(game.to_move)
        if game.entry.depth % every == 0:
            for content in (position_content(game), view_content(view)):
                most = max(most, len(SITE + fragment(game.engine, LAB, content)))
        game.play(bot(view, game.legal_moves()))
    return most


def owners_box(name: str, rng: Random, most_changed: int | None = None) -> dict[str, Any]:
    """Every component value, as its owner's. Each number is moved by one, wherever the game accepts that."""
    engine, box = engine_named(name), rulebook.new_game(name).components
    numbers = list(_numbers(box))
    for holder, key in rng.sample(numbers, len(numbers))[:most_changed]:
        old = holder[key]
        holder[key] += rng.choice((-1, 1))
        try:
            engine.box(box)
        except rulebook.RulebookError:
            holder[key] = old
    return box


def _numbers(data: Any) -> Iterator[tuple[Any, Any]]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if type(value) is int:
            yield data, key
        elif isinstance(value, dict | list):
            yield from _numbers(value)


def renamed_cards(rng: Random) -> dict[str, Any]:
    """Fired Up's box at its worst: each stand-in card and fighter is put away, and a new one has a name of its own."""
    box = owners_box("fired-up", rng)
    words = sorted({word for rule in rulebook.rules("heat") for word in rule.text.lower().split() if word.isalpha()})
    for section, length in (("fighters", 1), ("bets", 2), ("highlights", 2)):
        new = {"-".join(rng.sample(words, length)): card for card in box[section].values()}
        box[section] = {name: {"in_box": False} for name in box[section]} | new
    return box


if __name__ == "__main__":
    for name in sys.argv[1:] or rulebook.GAMES:
        found = [(longest(started(name, setup, seed)), setup) for seed, setup in enumerate(setups(name))]
        length, worst = max(found, key=lambda pair: pair[0])
        print(f"{name}: {length:,} characters, of {len(found)} set-ups, with {worst}")
        boxes = {"every number the owner's": owners_box(name, Random(1))}
        boxes |= {"every card renamed too": renamed_cards(Random(1))} if name == "fired-up" else {}
        for about, box in boxes.items():
            print(f"  {about}: {longest(started(name, worst | {'components': box}, 1)):,}", flush=True)
