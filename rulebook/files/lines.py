"""Finding the line of a value in a JSON or TOML file, so that a complaint can name it."""

from __future__ import annotations

import json
import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from rulebook.core.values import Path, fold

_BETWEEN = re.compile(r"[\s,:]*")
_CLOSERS = ("", "]", "]]", "]}")
"""What may complete the first lines of a TOML file, when they stop inside a list."""


def line_of(text: str, path: Path) -> int | None:
    """The line of the value at `path`, or of the nearest table that holds it. `text` must be valid."""
    return _json_line(text, path) if text.lstrip().startswith("{") else _toml_line(text, path)


def line_of_twin(text: str) -> int:
    """The line of the first key that a JSON table repeats."""
    open_tables: list[set[str]] = [set()]
    for token in re.finditer(r'("(?:[^"\\]|\\.)*+")(\s*:)?|[{}]', text):
        if token[0] == "{":
            open_tables.append(set())
        elif token[0] == "}":
            open_tables.pop()
        elif token[2]:
            if (key := json.loads(token[1])) in open_tables[-1]:
                return text.count("\n", 0, token.start()) + 1
            open_tables[-1].add(key)
    return 1


def _same(key: str | int, wanted: str | int) -> bool:
    return fold(str(key)) == fold(str(wanted))


def _json_line(text: str, path: Path) -> int | None:
    offset, found = text.index("{"), None
    for wanted in path:
        member = next((places for key, *places in _json_members(text, offset) if _same(key, wanted)), None)
        if member is None:
            break
        found, offset = member
    return None if found is None else text.count("\n", 0, found) + 1


def _json_members(text: str, offset: int) -> Iterator[tuple[str | int, int, int]]:
    """Each key or index of the table or list at `offset`, with where it starts and where its value starts."""
    opener, decoder, index = text[offset], json.JSONDecoder(), 0
    offset = _skip(text, offset + 1)
    while opener in "{[" and text[offset] not in "}]":
        key, end = decoder.raw_decode(text, offset) if opener == "{" else (index, offset)
        yield key, offset, _skip(text, end)
        offset, index = _skip(text, decoder.raw_decode(text, _skip(text, end))[1]), index + 1


def _skip(text: str, offset: int) -> int:
    gap = _BETWEEN.match(text, offset)
    return gap.end() if gap else offset


def _toml_line(text: str, path: Path) -> int | None:
    """tomllib keeps no places, so search for the fewest first lines that hold the value."""
    lines = text.split("\n")

    def depth_within(count: int) -> int:
        for closer in _CLOSERS:
            try:
                return _depth(tomllib.loads("\n".join([*lines[:count], closer])), path)
            except tomllib.TOMLDecodeError:
                continue
        return _depth(tomllib.loads("\n".join([*lines[:count], '"""'])), path)

    try:
        deepest = depth_within(len(lines))
        return bisect_left(range(len(lines)), deepest, key=depth_within) if deepest else None
    except tomllib.TOMLDecodeError:
        return None


def _depth(data: Any, path: Path) -> int:
    """How many of the keys of `path` lead somewhere."""
    for depth, wanted in enumerate(path):
        members = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
        data = next((value for key, value in members if _same(key, wanted)), None)
        if data is None:
            return depth
    return len(path)
