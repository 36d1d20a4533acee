"""All that a user keeps, as one zip file, to carry between a browser and `~/.rulebook`."""

from __future__ import annotations

import io
import json
import re
import zipfile
import zlib
from pathlib import Path

from rulebook import RulebookError
from rulebook.core.disk import MAX_BYTES
from rulebook.core.errors import quoted
from rulebook.core.values import Value
from rulebook.files.text import decode, parse_json
from rulebook_widgets import home
from rulebook_widgets.ui.host import ERROR_LOG

LABEL = "rulebook.json"
FORMAT, VERSION = "rulebook-files", 1
MOST_FILES = 50_000
PARTS = ("progress", "puzzles", "box", "kept", "saves")
_NAME = r"[^/\\:.\x00-\x1f][^/\\:\x00-\x1f]{0,199}"
USERS_FILE = re.compile(rf"(progress|puzzles|box|(kept|saves)/[a-z][a-z0-9-]{{0,99}})/{_NAME}")
"""The paths that are carried. None leads out of the folder, and none is a lock or a draft."""
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def users_files() -> dict[str, Path]:
    """By their paths in the folder."""
    root = home.folder()
    found = (file for part in PARTS for file in sorted((root / part).rglob("*")))
    files = {file.relative_to(root).as_posix(): file for file in found if file.is_file()}
    return {path: file for path, file in files.items() if USERS_FILE.fullmatch(path)}


def exported() -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(LABEL, json.dumps({"format": FORMAT, "version": VERSION}))
        for path, file in {**users_files(), ERROR_LOG: home.folder() / ERROR_LOG}.items():
            try:
                archive.write(file, path)
            except FileNotFoundError:  # an open page has just replaced it
                continue
            except OSError as error:
                raise RulebookError(f"Cannot read {file}: {error.strerror}.") from None
    return content.getvalue()


def unpacked(content: bytes, name: str) -> dict[str, bytes]:
    """The user's files in an export, by path. The whole is read and checked, so a bad one is refused before any use."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            if len(members) > MOST_FILES or sum(member.file_size for member in members) > MAX_BYTES:
                limit = f"{MAX_BYTES // 1_000_000} MB or {MOST_FILES:,} files"
                raise RulebookError(f"{name} unpacks to more than the limit of {limit}. Nothing was imported.")
            files = {member.filename: _read(archive, member) for member in members}
    except RulebookError:
        raise
    except UNREADABLE:
        raise RulebookError(f"{name} is not a zip file, or is damaged. Nothing was imported.") from None
    _check_label(files.pop(LABEL, b""), name)
    files.pop(ERROR_LOG, None)
    if stray := next((path for path in files if not USERS_FILE.fullmatch(path)), None):
        raise RulebookError(f"{name} holds {quoted(stray)}, which is no file of Rulebook's. Nothing was imported.")
    return files


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # only these unpack within a bound
        raise zipfile.BadZipFile
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _check_label(content: bytes, name: str) -> None:
    try:
        label = Value(parse_json(decode(content, LABEL), LABEL))
        label["format"].choice((FORMAT,))
        version = label["version"].integer(1, 10**9)
    except RulebookError:
        raise RulebookError(f"{name} is not a file that Rulebook exported. Nothing was imported.") from None
    if version > VERSION:
        raise RulebookError(f"{name} is from a later Rulebook. Update this one first. Nothing was imported.")
