"""The games by name, and the ways to start one."""

from __future__ import annotations

import copyreg
from collections.abc import Mapping
from random import Random
from typing import Any

from rulebook.core.catalogue import Rule
from rulebook.core.disk import PathLike, as_path
from rulebook.core.engine import Engine
from rulebook.core.game import Game
from rulebook.core.luck import read_seed
from rulebook.core.positions import read_position, split_position
from rulebook.core.showing import Rows
from rulebook.core.values import Value, check_nesting
from rulebook.files.boxes import Components, read_box
from rulebook.files.saves import read_save
from rulebook.files.text import read_text
from rulebook.registry import engine_named, registry
from rulebook.search.questions import search_rules

__all__ = ["GAMES", "engine_named", "from_position", "load", "new_game", "rules"]

GAMES = tuple(registry().games)
"""The name of every installed game, ours first."""

copyreg.pickle(Engine, lambda engine: (engine_named, (engine.name,)))  # a pickle names its game, and holds no rules


def new_game(
    name: str,
    players: int | None = None,
    seed: int | None = None,
    *,
    components: Components = None,
    chance: str = "seed",
    **options: Any,
) -> Game[Any]:
    """Start a game. With `chance="manual"`, you choose how each card and die falls.

    >>> new_game("fuego", players=4, seed=1).is_over
    False
    """
    engine = engine_named(name)
    setup = engine.setup(Value(players, ("players",)), Value(options), read_box(engine, components))
    return Game.begin(engine, setup, engine.opening(setup), read_seed(seed), _is_manual(chance))


def from_position(
    position: Mapping[str, Any],
    seed: int | None = None,
    *,
    components: Components = None,
    chance: str = "seed",
) -> Game[Any]:
    """Start from a position, dealing whatever it leaves unstated. An impossible one raises."""
    check_nesting(position, "The position")
    engine = engine_named(split_position(Value(position))[0]["game"].raw)
    seed = read_seed(seed)
    box = None if components is None else read_box(engine, components)
    setup, state = read_position(engine, Value(position), Random(seed), box)
    return Game.begin(engine, setup, state, seed, _is_manual(chance))


def load(path: PathLike) -> Game[Any]:
    """Open a saved game. Its `notice` says so if today's rules made its past read-only."""
    return read_save(read_text(path), as_path(path).name, engine_named).game


def rules(name: str, question: str | None = None) -> list[Rule]:
    """A game's rule catalogue, or the rules that answer a question, best first."""
    catalogue = engine_named(name).catalogue
    if question is None:
        return Rows(catalogue.rules.values())
    return Rows(search_rules(catalogue, Value(question, ("question",)).text()))


def _is_manual(chance: object) -> bool:
    if chance is None or (type(chance) is str and chance == "seed"):
        return False
    return Value(chance, ("chance",)).choice(("seed", "auto", "manual")) == "manual"
