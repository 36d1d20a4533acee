"""The installed games, ours included, found through entry points. Nothing of a game is imported until it is used."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from importlib.metadata import Distribution, EntryPoint, distributions
from importlib.util import find_spec
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from rulebook.core.engine import Engine
from rulebook.core.errors import RulebookError, quoted
from rulebook.core.values import Value

T = TypeVar("T")
GAMES_GROUP = "rulebook.games"
SCREENS_GROUP = "rulebook.screens"
OUR_PACKAGE = "rulebook"
GAME_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
"""A game's name is also a folder's, a file's and a CSS class."""


class BrokenPackage(RulebookError):
    """An installed game cannot be used, through a fault in its package."""


class Registration(NamedTuple):
    name: str
    package: str
    """As pip knows it."""
    engine: EntryPoint
    screens: str | None
    """The module of its screens, if it has any."""

    @property
    def is_ours(self) -> bool:
        return self.package == OUR_PACKAGE


class Registry(NamedTuple):
    games: dict[str, Registration]
    left_out: list[str]
    """A sentence for each registration that was refused."""


@cache
def registry() -> Registry:
    """Our games first, then other packages' by the package's name. The first to claim a name keeps it.

    Kept, as every new game asks and the search takes 10 ms.
    """
    packages: dict[str, list[Registration]] = {}
    for distribution in distributions():
        with suppress(Exception):  # any package's metadata may be damaged, and need have nothing to do with us
            if found := _registrations(distribution):
                packages.setdefault(found[0].package, found)  # as with imports, the first on the path counts
    games: dict[str, Registration] = {}
    left_out = []
    for package in sorted(packages, key=lambda package: (package != OUR_PACKAGE, package)):
        for game in packages[package]:
            refused = f"The game {quoted(game.name)} of the package {package} is left out:"
            if not GAME_NAME.fullmatch(game.name):
                left_out.append(f"{refused} a name is lower-case letters and digits, with hyphens between words.")
            elif games.setdefault(game.name, game) is not game:
                left_out.append(f"{refused} the package {games[game.name].package} has a game of that name.")
    return Registry(games, left_out)


def _registrations(distribution: Distribution) -> list[Registration]:
    """Entry points have no order, so games stand as the package's keywords list them, and otherwise by name."""
    points = distribution.entry_points
    if not (engines := points.select(group=GAMES_GROUP)):
        return []
    metadata = distribution.metadata
    package = re.sub(r"[-_.]+", "-", metadata["Name"]).lower()
    places = {word: place for place, word in enumerate(",".join(metadata.get_all("Keywords", [])).split(","))}
    screens = {point.name: point.value for point in points.select(group=SCREENS_GROUP)}
    ordered = sorted(engines, key=lambda point: (places.get(point.name, len(places)), point.name))
    return [Registration(point.name, package, point, screens.get(point.name)) for point in ordered]


def engine_named(name: object) -> Engine[Any, Any]:
    """The engine of a game, named in any case, with space, `-` or `_`."""
    games = registry().games
    if not games:
        raise RulebookError("No game is registered. Install Rulebook with pip, as its README says.")
    return _engine(name if type(name) is str and name in games else Value(name).choice(games, "game"))


@cache
def _engine(game: str) -> Engine[Any, Any]:
    """Loaded and checked once, as a module is."""
    registered = registry().games[game]
    with blaming_its_package(game):
        engine = registered.engine.load()
        if not isinstance(engine, Engine):
            raise TypeError(f"{registered.engine.value} is not an Engine")
        if engine.name != game:
            raise ValueError(f"its engine is named {quoted(engine.name)}")
        if not registered.is_ours:
            _ = engine.catalogue, engine.shipped  # a fault in its data shows now, and not in the middle of a game
    return engine


@contextmanager
def blaming_its_package(game: str) -> Iterator[None]:
    """Turn whatever another package's code raises into a `BrokenPackage`. A fault of ours is never hidden."""
    registered = registry().games[game]
    try:
        yield
    except (Exception, SystemExit) as error:
        if registered.is_ours or isinstance(error, BrokenPackage):
            raise
        cause = str(error) if isinstance(error, RulebookError) else f"{type(error).__name__}: {error}"
        remedy = f"Mend or uninstall the package {registered.package}."
        raise BrokenPackage(f"The game '{game}' cannot be used ({cause.rstrip('.')}). {remedy}") from error


def for_each_game(make: Callable[[str], T]) -> tuple[dict[str, T], list[str]]:
    """What `make` gives for each game that works, and a sentence for each that does not."""
    made, problems = {}, list(registry().left_out)
    for game in registry().games:
        try:
            with blaming_its_package(game):
                made[game] = make(game)
        except BrokenPackage as error:
            problems.append(str(error))
    return made, problems


def optional_module(package: str, path: str) -> ModuleType | None:
    """The module `package.path`, or None if there is none. One that is there and fails to import still raises."""
    module = import_module(package)
    for part in path.split("."):
        name = f"{module.__name__}.{part}"
        if not hasattr(module, "__path__") or find_spec(name) is None:
            return None
        module = import_module(name)
    return module
