"""Python's source as bytecode, which starts several times faster. Only Pyodide, under Node.js, can make its own."""

from __future__ import annotations

import hashlib
import json
import shutil
import subprocess
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebook import RulebookError
from rulebook.core.disk import write_bytes
from rulebook_widgets import home
from rulebook_widgets.web.runtimes import PYODIDE, cache_folder

COMPILER = Path(__file__).parent / "static" / "compile.js"
COMPILE_SECONDS = 900


def compiled(
    sources: Mapping[str, bytes],
    keeps_docstrings: Callable[[str], bool],
    pyodide: Mapping[str, bytes],
    report: Callable[[str], None],
) -> dict[str, bytes]:
    """The bytecode of each source, by its path. One that cannot be compiled is left out, to be shipped as it is."""
    cache = cache_folder() / f"bytecode-{PYODIDE.version}"
    levels = {path: 0 if keeps_docstrings(path) else 2 for path in sources}
    keys = {path: hashlib.sha256(f"{path} {levels[path]} ".encode() + sources[path]).hexdigest() for path in sources}
    made = {}
    for path, key in keys.items():
        with suppress(OSError):
            checksum, _, code = (cache / key).read_bytes().partition(b" ")
            if checksum == _checksum(code):
                made[path] = code
    if missing := {path: source for path, source in sources.items() if path not in made}:
        fresh = _compile(missing, levels, pyodide, report)
        with suppress(RulebookError):  # without a cache, the next build is only slower
            for path, code in fresh.items():
                write_bytes(home.made(cache / keys[path]), _checksum(code) + b" " + code)
        made |= fresh
    return made


def _checksum(code: bytes) -> bytes:
    return hashlib.sha256(code).hexdigest().encode()


def _compile(
    sources: Mapping[str, bytes], levels: Mapping[str, int], pyodide: Mapping[str, bytes], report: Callable[[str], None]
) -> dict[str, bytes]:
    slower = "so Python's source is shipped in place of bytecode. The site will work, but start more slowly."
    node = shutil.which("node")
    if node is None:
        report(f"Node.js is not installed, {slower}")
        return {}
    report(f"Compiling {len(sources):,} Python files.")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, content in pyodide.items():
            (folder / name).write_bytes(content)
        for number, source in enumerate(sources.values()):
            (folder / f"{number}.py").write_bytes(source)
        (folder / "jobs.json").write_text(json.dumps([[path, levels[path]] for path in sources]), encoding="utf-8")
        shutil.copy(COMPILER, folder / "compile.mjs")
        try:
            subprocess.run([node, "compile.mjs"], cwd=folder, capture_output=True, check=True, timeout=COMPILE_SECONDS)
        except (OSError, subprocess.SubprocessError):
            report(f"This Node.js cannot run {PYODIDE}, {slower}")
            return {}
        outputs = {path: folder / f"{number}.pyc" for number, path in enumerate(sources)}
        return {path: file.read_bytes() for path, file in outputs.items() if file.exists()}
