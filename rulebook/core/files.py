"""Text files as people keep them, and writing that cannot leave half a file."""

from __future__ import annotations

import codecs
import json
import os
import re
import shutil
import tomllib
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rulebook.core.errors import BadData, RulebookError, quoted

PathLike = str | os.PathLike[str]
MAX_BYTES = 20_000_000
MAX_NESTING = 32


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path) or not str(path):
        raise RulebookError(f"Expected the path of a file, not {quoted(path)}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises on "~nobody")


def read_text(path: PathLike) -> str:
    file = as_path(path)
    try:
        with file.open("rb") as stream:
            return decode(stream.read(MAX_BYTES + 1), file.name)
    except OSError as error:
        raise RulebookError(f"Cannot read {file}: {error.strerror}.") from None


def decode(content: bytes, name: str) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, with any line ends."""
    if len(content) > MAX_BYTES:
        raise RulebookError(f"{name} is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content[:2]:
        encodings = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r+\n?", "\n", text).replace("\xa0", " ").rstrip("\x1a")
    raise RulebookError(f"{name} is not a text file.")


def parse_json(text: str, name: str) -> Any:
    def refuse_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for key, value in pairs:
            if key in table:
                raise RulebookError(f"{name}: the key {quoted(key)} is given twice.")
            table[key] = value
        return table

    try:
        data = json.loads(text, object_pairs_hook=refuse_twins)
    except json.JSONDecodeError as error:
        raise RulebookError(f"{name}, line {error.lineno}: not valid JSON ({error.msg}).") from None
    except (RecursionError, ValueError):
        raise RulebookError(f"{name} is nested too deeply, or holds a number that is too long.") from None
    check_nesting(data, name)
    return data


def parse_toml(text: str, name: str) -> dict[str, Any]:
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise RulebookError(f"{name}: not valid TOML: {error}.") from None
    except (RecursionError, ValueError):
        raise RulebookError(f"{name} is nested too deeply, or holds a number that is too long.") from None
    check_nesting(data, name)
    return data


def check_nesting(data: Any, name: str) -> None:
    level = [data]
    for _ in range(MAX_NESTING):
        boxes = {id(item): item for item in level if isinstance(item, dict | list)}.values()
        level = [child for box in boxes for child in (box.values() if isinstance(box, dict) else box)]
        if not level:
            return
    raise RulebookError(f"{name} is nested more than {MAX_NESTING} levels deep.")


@contextmanager
def naming_lines(text: str, name: str) -> Iterator[None]:
    """Add the file's name, and the line where it can be found, to any complaint about its data."""
    try:
        yield
    except BadData as error:
        line = line_of(text, error.path)
        raise RulebookError(f"{name}{f', line {line}' if line else ''}: {error}") from None


def line_of(text: str, path: tuple[str | int, ...]) -> int | None:
    """The line of the key at `path` in TOML or JSON, by finding each key after the one before."""
    offset, repeats, found = 0, 1, False
    for key in path:
        if isinstance(key, int):
            repeats = key + 1
            continue
        spelling = "[ _-]".join(map(re.escape, re.split("[ _-]", key[:200])))
        pattern = re.compile(rf"""(?<![\w-]){spelling}["']?[ \t]*[=:.\]]""", re.IGNORECASE)
        for _ in range(repeats):
            if match := pattern.search(text, offset):
                offset, found = match.end(), True
        repeats = 1
    return text.count("\n", 0, offset) + 1 if found else None


def write_text(path: PathLike, text: str) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    file = Path(os.path.realpath(as_path(path)))
    draft = file.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        try:
            with draft.open("x", encoding="utf-8", newline="") as stream:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            if file.is_file():
                shutil.copymode(file, draft)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise RulebookError(f"Cannot write {file}: {error.strerror}.") from None
