"""Plain data as the fragment of an address, `#GAME/PAGE/DATA`, that survives a chat. `docs/formats.md` describes it."""

from __future__ import annotations

import json
import re
import string
import zlib
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple
from urllib.parse import unquote

from rulebook.core.engine import Engine
from rulebook.core.errors import BadData, RulebookError, quoted
from rulebook.core.values import Value
from rulebook.files.links import PREFIX
from rulebook.files.text import decode, parse_json

VERSION = 2
"""The first was the `rulebook1:` line."""
LONGEST = 16_000
"""Characters of data."""
MOST_UNPACKED = 1_000_000
MOST_SEARCHED = 1_000_000
WORDS_FILE = "link-words.txt"
DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
"""No punctuation, which chats take for italics, or for the end of an address."""
BLOCK_BYTES, BLOCK_DIGITS = 8, 11
DAMAGED = "This link is cut short or damaged. Ask for it again, and copy all of it."
OVERSIZED = "This link holds more than Rulebook ever puts in one, so it is not opened. Ask for a file instead."
_FRAGMENT = re.compile(r"#([\w-]{1,100})/([\w-]{1,100})/(.+)")


class TooLong(RulebookError):
    """More than a link can hold."""


class Link(NamedTuple):
    engine: Engine[Any, Any]
    page: str
    content: Value
    """Unchecked: a stranger may have written it."""


def fragment(engine: Engine[Any, Any], page: str, content: Mapping[str, Any]) -> str:
    written = json.dumps(content, separators=(",", ":")).encode()
    if len(written) <= MOST_UNPACKED:
        packer = zlib.compressobj(9, zdict=_usual_words(engine.package))
        data = f"{VERSION}{_spelt(packer.compress(written) + packer.flush())}"
        if len(data) <= LONGEST:
            return f"#{engine.name}/{page}/{data}"
    raise TooLong("This is too long for a link. Send it as a file.")


def has_link(text: str) -> bool:
    """False for a save, whose notes may quote a link, and for an address that ends in an older line."""
    found = None if text.lstrip().startswith("{") else _found_in(text)
    return found is not None and not found[3].casefold().startswith(PREFIX)


def read_link(text: str, engine_named: Callable[[object], Engine[Any, Any]]) -> Link:
    """The first link in `text`, even if a chat has wrapped it, escaped it, or put words and punctuation round it."""
    found = _found_in(text)
    if found is None:
        raise RulebookError("That is not a whole Rulebook link. Ask for it again, and copy all of it.")
    try:
        engine = engine_named(found[1])
    except BadData:
        raise RulebookError(f"This link is for {quoted(found[1])}, a game that is not installed here.") from None
    digits = re.sub(f"[^{DIGITS}]", "", found[3])
    if not digits.startswith(str(VERSION)):
        is_later = digits[:1].isdigit() and int(digits[0]) > VERSION
        raise RulebookError("This link is from a later Rulebook, or damaged. Update Rulebook." if is_later else DAMAGED)
    unpacker = zlib.decompressobj(zdict=_usual_words(engine.package))
    try:  # zlib knows its own end, so words after the link do no harm
        written = unpacker.decompress(_unspelt(digits[1:LONGEST]), MOST_UNPACKED + 1)
    except zlib.error:
        written = b""
    if len(written) > MOST_UNPACKED or (not unpacker.eof and len(digits) > LONGEST):
        raise RulebookError(OVERSIZED)
    if not unpacker.eof:
        raise RulebookError(DAMAGED)
    return Link(engine, found[2], Value(parse_json(decode(written, "The link"), "The link")))


def unescaped(text: str) -> str:
    """Twice, as a mail filter puts an escaped address inside its own."""
    return unquote(unquote(text))


def _found_in(text: str) -> re.Match[str] | None:
    return _FRAGMENT.search("".join(unescaped(text[:MOST_SEARCHED]).split()))


@cache
def _usual_words(package: str) -> bytes:
    """zlib's preset dictionary, if the game has one. A link names it by its checksum, so it can never change."""
    file = files(package) / "data" / WORDS_FILE
    return file.read_bytes().strip() if file.is_file() else b""


def _spelt(packed: bytes) -> str:
    """
    >>> _spelt(bytes([0, 0, 0, 0, 0, 0, 0, 63]))
    '00000000011'
    """
    blocks = (packed[at : at + BLOCK_BYTES].ljust(BLOCK_BYTES, b"\0") for at in range(0, len(packed), BLOCK_BYTES))
    worths = [len(DIGITS) ** place for place in reversed(range(BLOCK_DIGITS))]
    return "".join(DIGITS[number // worth % len(DIGITS)] for number in map(int.from_bytes, blocks) for worth in worths)


def _unspelt(digits: str) -> bytes:
    packed = bytearray()
    for at in range(0, len(digits) - BLOCK_DIGITS + 1, BLOCK_DIGITS):
        number = 0
        for digit in digits[at : at + BLOCK_DIGITS]:
            number = number * len(DIGITS) + DIGITS.index(digit)
        packed += (number % 256**BLOCK_BYTES).to_bytes(BLOCK_BYTES)
    return bytes(packed)
