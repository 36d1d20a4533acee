"""All the Python that the browser runs, as bundles that `worker.js` unpacks into Pyodide's files."""

from __future__ import annotations

import gzip
import io
import json
import zipfile
from collections.abc import Callable, Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from rulebook import RulebookError
from rulebook.registry import GAMES_GROUP, SCREENS_GROUP, Registration, registry
from rulebook_widgets.web.bytecode import compiled

OURS = ("rulebook", "rulebook_widgets")
LIBRARIES = ("markupsafe", "tomli_w", "snowballstemmer", "networkx", "segno")
"""Plain Python, copied from this environment."""
SELDOM_USED = """
    _pydatetime _pydecimal _pyio _pyrepl argparse bdb cProfile cmd compileall configparser ctypes doctest ftplib imaplib
    mailbox multiprocessing optparse pdb pickletools plistlib poplib profile pstats pyclbr pydoc smtplib socketserver
    sqlite3 tarfile trace unittest wave wsgiref xmlrpc zoneinfo
"""
WHEN_NEEDED = frozenset(("networkx", "segno", "snowballstemmer", *SELDOM_USED.split()))
"""Modules that no first move needs. They are fetched afterwards, or as soon as one is imported."""
STANDARD, INSTALLED = "", "site-packages/"
"""Where files go, within the worker's library."""
LEFT_OUT_FOLDERS = {"__pycache__", "tests"}
LEFT_OUT_FILES = (".pyc", ".pyi", ".so", ".pyd", ".c", ".typed")
UNUSED = ("rulebook/testing/", "rulebook_widgets/testing/", "rulebook_widgets/jupyter/", "rulebook_widgets/web/static/")


class Bundles(NamedTuple):
    standard: bytes
    """Apart from ours, so that a new version of Rulebook does not fetch it again."""
    rulebook: bytes
    when_needed: bytes


def bundles(pyodide: Mapping[str, bytes], report: Callable[[str], None]) -> Bundles:
    games = list(registry().games.values())
    modules = {module for game in games for module in (game.engine.module, game.screens) if module}
    packages = sorted({*OURS, *LIBRARIES, *(module.partition(".")[0] for module in modules)})
    with zipfile.ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])) as standard:
        files = {STANDARD + name: standard.read(name) for name in standard.namelist() if not name.endswith("/")}
    for package in packages:
        if package in (*OURS, *LIBRARIES) or find_spec(package):  # the start page names a game that is missing
            files |= {INSTALLED + name: content for name, content in _package_files(package)}
    files |= _registrations(games)

    def is_worth_compiling(path: str) -> bool:
        # networkx is huge, and only another package's game might show a page that uses it.
        return path.endswith(".py") and _module(path) not in ("networkx", *SELDOM_USED.split())

    def keeps_docstrings(path: str) -> bool:
        return _module(path) in ("pyodide", "_pyodide") or (
            path.startswith(INSTALLED) and _module(path) not in LIBRARIES
        )

    sources = {path: content for path, content in files.items() if is_worth_compiling(path)}
    for path, code in compiled(sources, keeps_docstrings, pyodide, report).items():
        del files[path]
        files[f"{path}c"] = code
    later = {path: files.pop(path) for path in list(files) if _module(path) in WHEN_NEEDED}
    ours = {path: files.pop(path) for path in list(files) if path.startswith(INSTALLED)}
    return Bundles(_packed(files), _packed(ours), _packed(later))


def _module(path: str) -> str:
    return path.removeprefix(INSTALLED).partition("/")[0].partition(".")[0]


def _package_files(package: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(package)
    if spec is None:
        raise RulebookError(f"The browser edition needs the Python package {package}. Install Rulebook again.")
    if not spec.submodule_search_locations:
        yield f"{package}.py", Path(str(spec.origin)).read_bytes()
    for folder in map(Path, spec.submodule_search_locations or ()):
        for file in sorted(folder.rglob("*")):
            inside = file.relative_to(folder)
            name = f"{package}/{inside.as_posix()}"
            unwanted = any(part in LEFT_OUT_FOLDERS or part.startswith(".") for part in inside.parts)
            if file.is_file() and not (unwanted or name.endswith(LEFT_OUT_FILES) or name.startswith(UNUSED)):
                yield name, file.read_bytes()


def _registrations(games: list[Registration]) -> dict[str, bytes]:
    """As much of each package's metadata as the registry reads."""
    files: dict[str, bytes] = {}
    for package in dict.fromkeys(game.package for game in games):
        own = [game for game in games if game.package == package]
        metadata = f"Metadata-Version: 2.1\nName: {package}\nVersion: 0\nKeywords: {','.join(g.name for g in own)}\n"
        points = [
            f"[{GAMES_GROUP}]",
            *(f"{game.name} = {game.engine.value}" for game in own),
            f"[{SCREENS_GROUP}]",
            *(f"{game.name} = {game.screens}" for game in own if game.screens),
        ]
        folder = f"{INSTALLED}{package.replace('-', '_')}-0.dist-info"
        files |= {f"{folder}/METADATA": metadata.encode(), f"{folder}/entry_points.txt": "\n".join(points).encode()}
    return files


def _packed(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's path and size, and then the files."""
    listing = json.dumps([[path, len(files[path])] for path in sorted(files)]).encode()
    return squeezed(b"".join([listing, b"\n", *(files[path] for path in sorted(files))]))


def squeezed(content: bytes) -> bytes:
    """Compressed here, as not every file host does it. The same content always gives the same bytes."""
    return gzip.compress(content, compresslevel=6, mtime=0)
