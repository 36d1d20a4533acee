"""Ways to stage, play and damage a game in a test."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Any

import pytest

import rulebook
from rulebook import Game
from rulebook.core.events import Event
from rulebook.core.moves import CHANCE, Move, read_move
from rulebook.core.scripts import play_script
from rulebook.files.boxes import Components

LONGEST_GAME = 50_000
Variant = Mapping[str, Any]
"""The keyword arguments of `new_game` for one way to play."""


def stage(
    game: str, script: Iterable[str] = (), seed: int = 0, components: Components = None, **position: Any
) -> Game[Any]:
    """A manual-chance game at a position, after a script of moves and chosen outcomes."""
    staged = rulebook.from_position({"game": game, **position}, seed, components=components, chance="manual")
    play_script(staged, script)
    return staged


def cited(events: Iterable[Event]) -> list[str]:
    return [event.rule for event in events]


def random_play(game: Game[Any], rng: Random, check: bool = False) -> Iterator[Game[Any]]:
    """Yield the game before each random move, until it ends."""
    for _ in range(LONGEST_GAME):
        if check:
            game.engine.check(game.state)
        if game.is_over:
            return
        yield game
        if game.to_move == CHANCE:
            game.roll()
        else:
            game.play(rng.choice(game.legal_moves()))
    pytest.fail(f"{game!r} did not end")


def near_misses(game: Game[Any], rng: Random, count: int = 25) -> Iterator[Move]:
    """Well-formed moves: legal ones with one word changed, and any others."""
    engine, words = game.engine, game.engine.words(game.state)
    for _ in range(count):
        legal = rng.choice(game.legal_moves())
        if legal.args and rng.random() < 0.6:
            place = rng.randrange(len(legal.args))
            slots = [slot.rstrip("?*") for slot in engine.machine.grammar[legal.verb].split()]
            kind = next(kind for kind in slots if legal.args[place] in words[kind])
            verb, args = legal.verb, [*legal.args]
            args[place] = rng.choice(list(words[kind]))
        else:
            verb, args = rng.choice([legal.verb, rng.choice(list(engine.machine.grammar))]), []
            for slot in engine.machine.grammar[verb].split():
                options = list(words[slot.rstrip("?*")])
                times = rng.randint(0, {"?": 1, "*": 4}[slot[-1]]) if slot[-1] in "?*" else 1
                args += [rng.choice(options) for _ in range(times if options else 0)]
        with contextlib.suppress(rulebook.RulebookError):
            meant = read_move(str(Move(verb, tuple(args))), engine.machine.grammar, words)
            yield engine.tidy(game.state, meant)


def damaged(data: Any, rng: Random) -> Any:
    """A copy of JSON-ready data with one value changed, dropped, repeated or renamed."""
    copy = json.loads(json.dumps(data))
    places: list[tuple[Any, Any]] = []

    def walk(box: Any) -> None:
        for key in list(box) if isinstance(box, dict) else range(len(box)):
            places.append((box, key))
            if isinstance(box[key], dict | list):
                walk(box[key])

    walk(copy)
    box, key = rng.choice(places)
    alike = [other[k] for other, k in places if type(other[k]) is type(box[key])]
    harm = rng.random()
    if harm < 0.15:
        del box[key]
    elif harm < 0.25 and isinstance(box, list):
        box.append(box[key])
    elif harm < 0.25:
        box[key + "x"] = box.pop(key)
    elif harm < 0.7:
        box[key] = json.loads(json.dumps(rng.choice(alike)))
    else:
        box[key] = rng.choice([None, -1, 0, 1, 3, 7, 10**9, 1.5, True, False, "", "?", "x", [], [[]], {}])
    return copy


def step_by_step(game: Game[Any], rng: Random) -> Iterator[Game[Any]]:
    """Yield the game before each single step of random play, automatic ones too."""
    while not game.is_over:
        yield game
        if game.is_paused:
            game.resume(pause=True)
        elif game.to_move == CHANCE:
            game.roll(pause=True)
        else:
            game.play(rng.choice(game.legal_moves()), pause=True)
