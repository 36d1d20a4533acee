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


def setups(name: str) -> Iterator[dict[str, Any]]:
    engine = engine_named(name)
    choices = {option.name: list(option.choices(engine.shipped.parts)) for option in engine.options}
    yield from ({"players": players} for players in engine.players)
    for option in engine.options:
        yield from ({option.name: value} for value in choices[option.name] if value != option.default)
    yield FULLEST.get(name) or {option: values[-1] for option, values in choices.items()}


FULLEST = {"heat": {"championship": "all", "garage": "advanced", "weather": True, "handicap": 2, "laps": 1}}


def started(name: str, setup: dict[str, Any], seed: int) -> rulebook.Game[Any] | None:
    """With as many players as the options leave room for. None if they go with no count."""
    for players in reversed(engine_named(name).players):
        try:
            return rulebook.new_game(name, seed=seed, **{"players": players, **setup})
        except rulebook.RulebookError:
            continue
    return None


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


def owners_box(name: str, rng: Random) -> dict[str, Any]:
    """Every stand-in, as its owner's. Each number in them is moved by one, wherever the game accepts that."""
    engine = engine_named(name)
    ours = rulebook.new_game(name).components
    box = {section: ours[section] for section in engine.shipped.stand_ins()}
    for holder, key in list(_numbers(box)):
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


if __name__ == "__main__":
    for name in sys.argv[1:] or rulebook.GAMES:
        tried = list(setups(name))
        games = [(started(name, setup, seed), setup) for seed, setup in enumerate(tried)]
        length, worst = max(((longest(game), setup) for game, setup in games if game), key=lambda pair: pair[0])
        print(f"{name}: {length:,} characters, of {sum(bool(game) for game, _ in games)} set-ups, with {worst}")
        if owned := started(name, worst | {"components": owners_box(name, Random(1))}, 1):
            print(f"  with an owner's whole box: {longest(owned):,}", flush=True)
