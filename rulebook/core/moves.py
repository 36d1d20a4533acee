"""Moves, and reading them from their notation."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import Any, Final, NamedTuple

from rulebook.core.errors import BadData, quoted
from rulebook.core.values import Value

CHANCE: Final = -1
"""`to_move` when a card is to be drawn or a die rolled."""

HIDDEN: Final = "?"
"""Stands for a card that a seat cannot see, or that a position leaves to be dealt."""

Words = Mapping[str, Collection[str | int]]


class Move(NamedTuple):
    """A verb and its arguments, each a word or a whole number. `str(move)` is its notation.

    >>> str(Move("play", ("Y8",)))
    'play Y8'
    """

    verb: str
    args: tuple[Any, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *map(str, self.args)))

    def __repr__(self) -> str:
        return f"<{self}>"


move_from: Final[Callable[[tuple[str, tuple[Any, ...]]], Move]] = partial(tuple.__new__, Move)
"""`move_from((verb, args))` is `Move(verb, args)` with no Python call, for the lists that are made most often."""


def moves_with(verb: str, words: Iterable[str | int]) -> list[Move]:
    """One move for each different word."""
    return [move_from((verb, (word,))) for word in dict.fromkeys(words)]


def read_move(notation: str, grammar: Mapping[str, str], words: Words) -> Move:
    """Read typed notation, in any case, or raise `BadData`.

    `grammar` gives each verb the kinds of its arguments, such as `"card suit? die*"`: `?` marks an
    optional one and `*` any number of them. `words` lists the words of each kind.
    """
    if len(notation) > 500:
        raise BadData("That is too long to be a move.")
    tokens = re.findall(r"[^\s,]+", notation)
    if not tokens:
        raise BadData("The move is empty.")
    verb = _read_word(tokens.pop(0), grammar, "move")
    args: list[str | int] = []
    complaint = None
    for slot in grammar[verb].split():
        kind = slot.rstrip("?*")
        if kind == slot and not tokens:
            raise BadData(f"'{verb}' needs more: {verb} {grammar[verb].upper()}.")
        while tokens:
            try:
                args.append(_read_word(tokens[0], words[kind], kind))
            except BadData as error:
                if kind == slot:
                    raise
                complaint = complaint or error
                break
            complaint = None
            del tokens[0]
            if not slot.endswith("*"):
                break
    if tokens:
        raise complaint or BadData(f"{quoted(tokens[0])} is one word too many for '{verb}'.")
    return Move(verb, tuple(args))


def _read_word(token: str, words: Iterable[Any], kind: str) -> Any:
    try:
        return Value(token).choice(words)
    except BadData:
        raise BadData(f"unknown {kind} {quoted(token)}.") from None
