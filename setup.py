"""The opt-in compiled build, `RULEBOOK_COMPILE=1 pip install .`. Everything else is in pyproject.toml."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, setup
from setuptools.errors import BaseError, CCompilerError

MYPY = "mypy>=2.5,<2.6"
SHARED = ("core/luck.py", "study/search.py")
IN_EACH_GAME = ("model/*.py", "phases/*.py", "study/bot.py", "study/pace.py", "study/wishes.py")
"""What a playout runs. What users call or subclass stays Python, and so keeps its docstrings and its errors."""
LEFT_AS_PYTHON = ("__init__.py", "events.py", "tracks.py", "*positions.py", "invariants.py")
NO_COMPILER = """
RULEBOOK_COMPILE=1 needs a C compiler and Python's header files, and they do not work here ({problem}).
Install them (on Debian or Ubuntu: apt install gcc python3-dev), or leave RULEBOOK_COMPILE out for pure Python.
"""


def stays_python(file: Path) -> bool:
    """A module whose things show themselves in a notebook is one that users handle."""
    return any(map(file.match, LEFT_AS_PYTHON)) or "rulebook.core.showing" in file.read_text(encoding="utf-8")


def libraries() -> dict[str, list[str]]:
    """The source files of each shared library. There is one a game, so that they compile side by side."""
    package = Path("rulebook")
    found = {"rulebook_core": [package / name for name in SHARED]}
    for phases in sorted(package.glob("*/phases")):
        files = (file for pattern in IN_EACH_GAME for file in sorted(phases.parent.glob(pattern)))
        found[f"rulebook_{phases.parent.name}"] = [file for file in files if not stays_python(file)]
    return {name: [str(file) for file in files] for name, files in found.items()}


def require_compiler(scratch: Path) -> None:
    probe = scratch / "probe.c"
    probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    trial = Distribution({"ext_modules": [Extension("probe", [str(probe)])]})
    trial.command_options["build"] = {"build_base": ("setup.py", str(scratch / "probe"))}
    try:
        trial.run_command("build_ext")
    except (BaseError, CCompilerError) as problem:
        sys.exit(NO_COMPILER.format(problem=problem))


def build_compiled(scratch: Path) -> None:
    """All goes in `scratch`: a compiled module left in the source tree would hide later edits to its source."""
    from mypyc.build import mypycify  # pip has installed it only by now

    groups = libraries()
    flags = ["--config-file=", f"--cache-dir={scratch / 'types'}", "--follow-imports=silent"]
    flags += ["--no-site-packages", "--ignore-missing-imports"]
    extensions = mypycify(
        flags + [file for files in groups.values() for file in files],
        separate=[(files, name) for name, files in groups.items()],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "1"),
        debug_level="0",
        target_dir=str(scratch / "c"),
    )
    options = {"build": {"build_base": str(scratch / "build"), "parallel": 2}, "egg_info": {"egg_base": str(scratch)}}
    setup(ext_modules=extensions, options=options, include_package_data=False)  # or it would want the C files packed


if os.environ.get("RULEBOOK_COMPILE", "0") in ("", "0"):
    setup()
else:
    with TemporaryDirectory() as folder:
        require_compiler(Path(folder))
        if "bdist_wheel" in sys.argv:
            build_compiled(Path(folder))
        elif "editable_wheel" in sys.argv:
            print("An editable install is pure Python: RULEBOOK_COMPILE is ignored.", file=sys.stderr)
            setup()
        else:
            setup(setup_requires=[MYPY])
