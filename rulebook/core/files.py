"""Text files as people keep them, and writing that cannot leave half a file."""

from __future__ import annotations

import codecs
import errno
import json
import os
import re
import shutil
import stat
import sys
import tomllib
import unicodedata
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from rulebook.core.errors import BadData, RulebookError, quoted
from rulebook.core.lines import line_of, line_of_twin

PathLike = str | os.PathLike[str]
MAX_BYTES = 200_000_000
"""Several times the longest game that the options allow: a whole Heat season of nine-lap races, played at random."""
MAX_TABLE_CHARACTERS = 500_000
"""For TOML and CSV. The largest set of components that we ship is under 20,000."""
MAX_NESTING = 32
SLIPS = {
    r"^\s*```": "Delete the lines of backticks.",
    r"^\s*(//|/\*|#)": "Delete this comment.",
    r"[\u2018-\u201f]": 'Use straight quotes ("), not curly ones.',
    r"[=:\[,]\s*(True|False|TRUE|FALSE)\b": "Write true and false in small letters.",
    ";": "Put commas between the items of a list, not semicolons.",
    r"^\s*(<<<<<<<|=======|>>>>>>>)": "The file holds an unfinished merge.",
    r"=\s*$": "The value is missing.",
    r"=\s*\[?\s*(?!true|false)[^\W\d]": "Put text in double quotes.",
}
"""Common slips on a line that does not parse, and how to mend each."""
_TOML_WORDS = r"""#.*|"(?:[^"\\]|\\.)*+"?|'[^']*+'?"""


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
    if content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise RulebookError(f"{name} is a workbook or an archive, not a text file. From a spreadsheet, save as CSV.")
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content[:2]:
        encodings = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    elif content.startswith(codecs.BOM_UTF8):
        encodings = ["utf-8"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return tidy(text)
    raise RulebookError(f"{name} is not a text file.")


def tidy(text: str) -> str:
    """Text without what editors add unseen: byte order marks, other line ends, no-break and zero-width spaces."""
    lines = re.sub(r"\r{1,2}\n|\r", "\n", text) if "\r" in text else text
    seen = lines.replace("\ufeff", "").replace("\u200b", "").replace("\xa0", " ").rstrip("\x1a")
    # macOS may keep accents apart from their letters. A long run of them is no text, and slow to join.
    return seen if seen.isascii() or re.search(r"[^\w\0-\x7f]{200}", seen) else unicodedata.normalize("NFC", seen)


def check_table_size(text: str, name: str) -> None:
    if len(text) > MAX_TABLE_CHARACTERS:
        raise RulebookError(f"{name} is longer than the limit of {MAX_TABLE_CHARACTERS:,} characters.")


def _syntax_error(text: str, name: str, line: int, cause: str) -> RulebookError:
    written = text.split("\n", line)[line - 1][:500]
    advice = next((f" {mend}" for slip, mend in SLIPS.items() if re.search(slip, written)), "")
    return RulebookError(f"{name}, line {line}: {cause}.{advice if len(written) < 500 else ''}")


def parse_json(text: str, name: str) -> Any:
    if len(text) > MAX_BYTES:
        raise RulebookError(f"{name} is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    if not text.strip():
        raise RulebookError(f"{name} is empty.")

    def refuse_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table = dict(pairs)
        if len(table) < len(pairs):
            twin = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise RulebookError(f"{name}, line {line_of_twin(text)}: the key {quoted(twin)} is given twice.")
        return table

    try:
        data = json.loads(text, object_pairs_hook=refuse_twins)
    except json.JSONDecodeError as error:
        cause = "the file stops short" if error.pos >= len(text.rstrip()) else error.msg.removesuffix(" at")
        line, before = error.lineno, text[: error.pos].rstrip()
        if before.endswith(",") and text.startswith(("]", "}"), error.pos):
            line, cause = before.count("\n") + 1, "a comma follows the last item"
        raise _syntax_error(text, name, line, f"not valid JSON ({cause})") from None
    except (RecursionError, ValueError):
        raise RulebookError(f"{name} is nested too deeply, or holds a number that is too long.") from None
    check_nesting(data, name)
    return data


def parse_toml(text: str, name: str) -> dict[str, Any]:
    check_table_size(text, name)
    for number, line in enumerate(text.split("\n"), 1):
        # tomllib takes quadratic time over a key of many parts, so that is refused before parsing.
        if line.count(".") > MAX_NESTING and re.sub(_TOML_WORDS, "", line).count(".") > MAX_NESTING:
            raise RulebookError(f"{name}, line {number}: a key is nested more than {MAX_NESTING} levels deep.")
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        stated = re.match(r"line (\d+)", place)
        last = int(stated[1]) if stated else text.rstrip().count("\n") + 1
        cause = re.sub("^Cannot (overwrite a value|declare .* twice)", "this is given twice", cause)[:100]
        raise _syntax_error(text, name, last, f"not valid TOML ({cause})") from None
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


def write_text(path: PathLike, text: str) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole. A pipe or a device is written to."""
    target = as_path(path)
    if (stream := standard_stream(target)) is not None:
        stream.flush()
        with _naming_failure(target), open(stream.fileno(), "wb", closefd=False) as own:
            own.write(text.encode())
    elif _is_pipe_or_device(target):
        with _naming_failure(target):
            target.write_bytes(text.encode())
    else:
        file = Path(os.path.realpath(target))
        with _naming_failure(file), _draft_beside(file) as draft:
            with draft.open("wb") as content:
                content.write(text.encode())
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
