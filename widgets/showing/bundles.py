"""Each thing of `rulebook` in the forms that a notebook can show."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from rulebook import GAMES, Game, View
from rulebook.games import engine_named
from rulebook_widgets.kit import Displays, Kit
from rulebook_widgets.showing import cards, findings
from rulebook_widgets.showing.pictures import position_picture

T = TypeVar("T")
SVG = "image/svg+xml"


def bundle(thing: object) -> dict[str, Any]:
    """Where there is no `text/plain`, the notebook writes its usual one."""
    if isinstance(thing, Game | View):
        return {SVG: position_picture(thing), "text/plain": str(thing)}
    draw = drawer(thing, {**cards.CARDS, **findings.CARDS, **displays_of(thing).cards})
    return {"text/html": str(draw(thing))} if draw else {}


def displays_of(thing: object) -> Displays:
    """Those of the game whose package defines this thing's class."""
    module = f"{type(thing).__module__}."
    if not module.startswith(("rulebook.core.", "rulebook.study.", "builtins.")):
        for game in GAMES:
            if module.startswith(f"{engine_named(game).package}."):
                return Kit(game).displays
    return Displays()


def drawer(thing: object, by_class: Mapping[type, Callable[[Any], T]]) -> Callable[[Any], T] | None:
    return next((by_class[kind] for kind in type(thing).__mro__ if kind in by_class), None)
