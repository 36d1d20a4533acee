"""The errors that bad input causes."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from typing import Any, NamedTuple

from rulebook.core.showing import Bundle, Types, shown


class RulebookError(Exception):
    """Base of every error that bad input causes."""


class Refusal(NamedTuple):
    """Why something is not allowed: the id of the rule, and the reason in words."""

    rule: str
    message: str

    def __str__(self) -> str:
        return self.message

    def _repr_mimebundle_(self, include: Types = None, exclude: Types = None) -> Bundle:
        return shown(self, include, exclude)


class BrokenRule(RulebookError):
    """An error that cites a rule."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self.message = message

    def __str__(self) -> str:
        return f"{self.message} (rule {self.rule})"


class IllegalMove(BrokenRule):
    """The rules do not allow this move now."""


class UnreadableMove(IllegalMove):
    """The text is not a move of this game at all."""


class ImpossiblePosition(BrokenRule):
    """No game played by the rules can look like this."""


class BadData(RulebookError):
    """A value in a position, a save or a components file is wrong. `path` leads to it."""

    def __init__(self, problem: str, path: tuple[str | int, ...] = ()) -> None:
        super().__init__(problem, path)
        self.problem = problem
        self.path = path

    def __str__(self) -> str:
        where = "".join(f"[{key}]" if isinstance(key, int) else f".{_plain(key)}" for key in self.path)
        return f"{where.lstrip('.')}: {self.problem}" if where else self.problem


def _plain(key: str) -> str:
    return key if len(key) <= 60 and key.isprintable() else quoted(key)


def require(holds: object, rule: str, message: str) -> None:
    """Refuse a position unless `holds`."""
    if not holds:
        raise ImpossiblePosition(rule, message)


def quoted(value: Any) -> str:
    """A user's value, short enough for a one-line message."""
    if isinstance(value, dict | list | tuple):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = repr(value[:80] if isinstance(value, str) else value)
    return text if len(text) <= 60 else text[:57] + "..."


def suggest(given: object, choices: Iterable[object]) -> str:
    """A sentence that names the valid choice nearest to `given`, and all of them when they are few."""
    names = {str(choice).casefold(): str(choice) for choice in choices}
    if not names:
        return "There is nothing to choose from."
    typed = (given[:80] if isinstance(given, str) else quoted(given)).casefold()
    few = len(names) <= 12
    close = difflib.get_close_matches(typed, names, n=1, cutoff=0.5 if few else 0)
    sentences = [f"Did you mean '{names[close[0]]}'?"] if close else []
    if few and len(names) > len(close):
        sentences.append(f"Choose from: {', '.join(names.values())}.")
    return " ".join(sentences)
