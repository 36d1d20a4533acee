"""Pyodide and plotly.js, pinned by version and checksum, through npm or from a folder."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import tarfile
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rulebook import RulebookError
from rulebook.core.disk import write_bytes
from rulebook_widgets import home

NPM_SECONDS = 300


class Runtime(NamedTuple):
    package: str
    version: str
    checksums: Mapping[str, str]
    """SHA-256 of each file that is used."""

    def __str__(self) -> str:
        return f"{self.package}@{self.version}"

    @property
    def tarball(self) -> str:
        """As `npm pack` names it."""
        return f"{self.package}-{self.version}.tgz"


PYODIDE = Runtime(
    "pyodide",
    "314.0.8",
    {
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
        "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    },
)
PLOTLY = Runtime(
    "plotly.js-cartesian-dist-min",
    "4.1.1",
    {
        "plotly-cartesian.min.js": "79542150855a52c567260e3137095dbe2b744e6d702a5cabe67da246942fba7a",
        "LICENSE": "8c45d9eaf50c2f72dd9c7ab9ef440788ba58a3538484b5c51c1f17d5128752e7",
    },
)
BY_HAND = f"To fetch it by hand, run 'npm pack {PYODIDE} {PLOTLY}' anywhere, and name that folder with --runtimes."


def cache_folder() -> Path:
    """Downloads and bytecode. It may be deleted at any time."""
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rulebook"
    return Path(os.environ.get("RULEBOOK_CACHE") or usual)


def files_of(runtime: Runtime, folder: Path | None, report: Callable[[str], None]) -> dict[str, bytes]:
    """From `folder` alone, if one is named."""
    if folder is not None:
        return _from_folder(runtime, folder)
    kept = cache_folder() / runtime.tarball
    with suppress(RulebookError):  # a damaged download is fetched again
        return _from_tarball(runtime, kept)
    report(f"Fetching {runtime} through npm.")
    with TemporaryDirectory() as scratch:
        fetched = _npm_pack(runtime, Path(scratch))
        files = _from_tarball(runtime, fetched)
        with suppress(RulebookError):  # without a cache, the next build is only slower
            write_bytes(home.made(kept), fetched.read_bytes())
    return files


def _npm_pack(runtime: Runtime, folder: Path) -> Path:
    npm = shutil.which("npm")
    if npm is None:
        raise RulebookError(f"Cannot fetch {runtime}: npm is not installed. It comes with Node.js. {BY_HAND}")
    command = [npm, "pack", "--ignore-scripts", "--loglevel=error", "--fetch-retries=1", str(runtime)]
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=NPM_SECONDS)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise RulebookError(f"npm could not fetch {runtime} ({error}). {BY_HAND}") from None
    if done.returncode:
        cause = " ".join(done.stderr.splitlines()[:3])
        raise RulebookError(f"npm could not fetch {runtime} ({cause}). {BY_HAND}")
    return folder / runtime.tarball


def _from_folder(runtime: Runtime, folder: Path) -> dict[str, bytes]:
    """It may hold what `npm pack` or `npm install` leaves, or the files themselves."""
    if not folder.is_dir():
        raise RulebookError(f"{folder} is not a folder. {BY_HAND}")
    if (folder / runtime.tarball).exists():
        return _from_tarball(runtime, folder / runtime.tarball)
    for place in (folder / runtime.package, folder / "node_modules" / runtime.package, folder):
        if (place / next(iter(runtime.checksums))).exists():
            try:
                return _checked(runtime, {name: (place / name).read_bytes() for name in runtime.checksums}, place)
            except OSError as error:
                raise RulebookError(f"Cannot read {error.filename}: {error.strerror}. {BY_HAND}") from None
    raise RulebookError(f"{folder} lacks {runtime.tarball}. {BY_HAND}")


def _from_tarball(runtime: Runtime, tarball: Path) -> dict[str, bytes]:
    files = {}
    try:
        with tarfile.open(tarball) as archive:
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in runtime.checksums and member.isfile() and (content := archive.extractfile(member)):
                    files[name] = content.read()
    except (OSError, EOFError, tarfile.TarError, zlib.error):
        raise RulebookError(f"{tarball} is damaged, or is not an npm package. {BY_HAND}") from None
    return _checked(runtime, files, tarball)


def _checked(runtime: Runtime, files: dict[str, bytes], source: Path) -> dict[str, bytes]:
    for name, checksum in runtime.checksums.items():
        if name not in files:
            raise RulebookError(f"{source} lacks {name}. {BY_HAND}")
        if hashlib.sha256(files[name]).hexdigest() != checksum:
            raise RulebookError(f"{name} in {source} does not have the checksum of {runtime}. {BY_HAND}")
    return files
