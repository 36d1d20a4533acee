"""A position, or a whole study, as one line of text that survives a chat."""

from __future__ import annotations

import base64
import re
import zlib

from rulebook.core.disk import MAX_BYTES
from rulebook.core.errors import RulebookError
from rulebook.files.text import decode

PREFIX = "rulebook1:"


def to_line(text: str) -> str:
    # Letters, digits, + and / only: chats turn _ and * into italics.
    return PREFIX + base64.b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=") + ":"


def from_line(line: str) -> str:
    """The text in a line, even if a chat has wrapped it or put words around it."""
    found = re.search(rf"(?i){PREFIX}([A-Za-z0-9+/]*)(:?)", "".join(line[: 2 * MAX_BYTES].split()))
    if not found:
        raise RulebookError(f"That is not a whole Rulebook link, nor a line that starts with '{PREFIX}'.")
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(base64.b64decode(found[1] + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        content = b""
    if not unpacker.eof and len(content) <= MAX_BYTES:
        raise RulebookError("That line is cut short or damaged. Copy all of it, up to the last colon.")
    return decode(content, "The line")
