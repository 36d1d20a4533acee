"""Text files as people keep them."""

from __future__ import annotations

import codecs
import json
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rulebook.core.disk import MAX_BYTES, PathLike, as_path
from rulebook.core.errors import BadData, RulebookError, quoted
from rulebook.core.values import MAX_NESTING, check_nesting
from rulebook.files.lines import line_of, line_of_twin

MAX_TABLE_CHARACTERS = 500_000
"""For TOML and CSV. The largest set of components that we ship is under 20,000."""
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


@contextmanager
def naming_lines(text: str, name: str) -> Iterator[None]:
    """Add the file's name, and the line where it can be found, to any complaint about its data."""
    try:
        yield
    except BadData as error:
        line = line_of(text, error.path)
        raise RulebookError(f"{name}{f', line {line}' if line else ''}: {error}") from None
