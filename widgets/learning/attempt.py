"""What has happened in one try at a lesson step: all that its goals, questions and words may read."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from rulebook import Game
from rulebook.core.events import Event
from rulebook.core.moves import Move


def prefixed(game: str, name: str) -> str:
    """The full id of a rule or a step, from one with or without the game's prefix."""
    prefix = f"{game.replace('-', '_')}."
    return prefix + name.removeprefix(prefix)


def sentences(parts: Iterable[str]) -> str:
    """Each part once, in order."""
    return " ".join(dict.fromkeys(filter(None, parts)))


class Attempt:
    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.start = game.copy()
        """The game as the learner found it."""
        self.events: list[Event] = []
        self.moves: list[Move] = []
        """The learner's own."""

    @property
    def state(self) -> Any:
        return self.game.state

    @property
    def seen(self) -> list[Event]:
        """The events so far, as the learner saw them."""
        return self.events

    def fill(self, words: Words, **more: Any) -> str:
        """The words, with this attempt's values in their gaps."""
        if isinstance(words, tuple):
            return sentences(self.fill(part, **more) for part in words)
        if callable(words):
            return words(self)
        return words.format(start=self.start.state, state=self.state, parts=self.game.setup.parts, **more)

    def citing(self, rule: str) -> list[Event]:
        """The events so far that cited `rule`."""
        rule = prefixed(self.game.engine.name, rule)
        if rule not in self.game.engine.catalogue.rules:
            raise ValueError(f"A lesson names {rule}, and there is no such rule.")
        return [event for event in self.events if event.rule == rule]

    def facts(self, rule: str) -> list[dict[str, Any]]:
        """The facts of each event that cited `rule`, with its `seat`."""
        return [{"seat": event.seat, **event.facts} for event in self.citing(rule)]


Words = str | Callable[[Attempt], str] | tuple["Words", ...]
"""Text with `**bold**`, whose numbers come from the engine.

A string may name `{start.…}` (the state when the step began), `{state.…}` (now) and `{parts.…}`.
The parts of a tuple are said one after another.
"""
