"""What the screens, the player aids and the site share: a whole HTML file, and words for a set-up."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rulebook.core.engine import Engine, Setup
from rulebook_widgets.ui.markup import Markup, join, tag

UNOFFICIAL = "Rulebook is unofficial, and is not endorsed by the designers or the publisher."


def document(title: str, head: Any, body: Any) -> str:
    metas = [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
    ]
    page = tag("html", tag("head", metas, tag("title", title), head), tag("body", body), lang="en")
    return f"<!doctype html>\n{page}\n"


def player_count(players: int) -> str:
    return f"{players} player{'s' * (players != 1)}"


def setup_words(engine: Engine[Any, Any], setup: Setup[Any]) -> str:
    """The player count, and each option that is not as usual."""
    changed = [
        option.label if value is True else f"{option.label}: {'off' if value is False else _spaced(value)}"
        for option in engine.options
        if (value := setup.options[option.name]) != option.default
    ]
    return " · ".join([player_count(setup.players), *changed])


def _spaced(value: object) -> str:
    return str(value).replace("_", " ")


def rule_numbers(engine: Engine[Any, Any], ids: Iterable[str]) -> Markup:
    """The numbers of some rules, with a star on any that our sources do not settle."""
    rules = [engine.catalogue.rules[rule] for rule in ids]
    return join(", ".join(rule.number + "*" * (rule.source in ("ruling", "stand-in")) for rule in rules))
