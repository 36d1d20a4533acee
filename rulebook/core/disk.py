"""Paths, and writing that cannot leave half a file."""

from __future__ import annotations

import errno
import os
import shutil
import stat
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from rulebook.core.errors import RulebookError, quoted

PathLike = str | os.PathLike[str]
MAX_BYTES = 200_000_000
"""Several times the longest game that the options allow: a whole Heat season of nine-lap races, played at random."""


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path) or not str(path):
        raise RulebookError(f"Expected the path of a file, not {quoted(path)}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises on "~nobody")


def write_text(path: PathLike, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: PathLike, data: bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole. A pipe or a device is written to."""
    target = as_path(path)
    if (stream := standard_stream(target)) is not None:
        stream.flush()
        with _naming_failure(target), open(stream.fileno(), "wb", closefd=False) as own:
            own.write(data)
    elif _is_pipe_or_device(target):
        with _naming_failure(target):
            target.write_bytes(data)
    else:
        file = Path(os.path.realpath(target))
        with _naming_failure(file), _draft_beside(file) as draft:
            with draft.open("wb") as content:
                content.write(data)
                content.flush()
                os.fsync(content.fileno())
            if file.is_file():
                shutil.copymode(file, draft)
            draft.replace(file)


def check_writable(path: PathLike) -> None:
    """Raise now what `write_text` would raise after a long run. Nothing is changed."""
    target = as_path(path)
    if standard_stream(target) is not None:
        return
    with _naming_failure(target):
        with suppress(FileNotFoundError):
            if stat.S_ISDIR(target.stat().st_mode):
                raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not _is_pipe_or_device(target):
            with _draft_beside(Path(os.path.realpath(target))):
                return
        if not os.access(target, os.W_OK):  # opening a pipe to try it would end its reader's input
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def standard_stream(path: PathLike) -> TextIO | None:
    """Our own output, if `path` leads to it, as `/dev/stdout` does even when that is sent to a file."""
    for stream in (sys.__stdout__, sys.__stderr__):
        with suppress(OSError, ValueError):
            found = as_path(path).stat()
            # Windows numbers every device 0, so they would all look alike.
            if stream and found.st_ino and os.path.samestat(found, os.fstat(stream.fileno())):
                return stream
    return None


def _is_pipe_or_device(path: Path) -> bool:
    try:
        return stat.S_IFMT(path.stat().st_mode) not in (stat.S_IFREG, stat.S_IFDIR)
    except OSError:
        return False


@contextmanager
def _draft_beside(file: Path) -> Iterator[Path]:
    draft = file.parent / f".{uuid.uuid4().hex}.tmp"
    draft.touch(exist_ok=False)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _naming_failure(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if isinstance(error, BrokenPipeError) and standard_stream(file):
            raise  # as `print` does
        raise RulebookError(f"Cannot write {file}: {error.strerror}.") from None
