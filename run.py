"""Set up a private environment beside this file, then open the lessons or run the tests.

python3 run.py lab     or any other `rulebook` command
python3 run.py test    takes pytest's arguments
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = PROJECT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
BROWSERS = (os.environ.get("RULEBOOK_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")


def run(*command: str | Path, failure: str) -> None:
    if subprocess.call(command, cwd=PROJECT):
        sys.exit(failure)


def install(extras: str) -> None:
    """Only when the project's requirements have changed, so that later starts are quick and work offline."""
    wanted = hashlib.sha256((PROJECT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extras or 'lessons'}"
    if stamp.exists() and stamp.read_text() == f"{PROJECT} {wanted}":
        return
    print("Installing what Rulebook needs into .venv. This takes a minute or two, once.", flush=True)
    if not PYTHON.exists():
        try:
            venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError, SystemExit):
            shutil.rmtree(ENVIRONMENT, ignore_errors=True)
            sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    target = f".[{extras}]" if extras else "."
    run(PYTHON, "-m", "pip", "install", "-q", "-e", target, failure="The install failed: see above.")
    stamp.write_text(f"{PROJECT} {wanted}")


def can_use_apt() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def apt_install(*packages: str, failure: str) -> None:
    run("apt-get", "update", "-qq", failure=failure)
    run("apt-get", "install", "-y", "-qq", *packages, failure=failure)


def install_browser() -> None:
    if any(map(shutil.which, BROWSERS)):
        return
    failure = "The tests need Chromium. Install it, or name one in RULEBOOK_CHROMIUM."
    if can_use_apt():
        apt_install("chromium", "fonts-dejavu-core", failure=failure)
        subprocess.call(["apt-get", "install", "-y", "-qq", "chromium-headless-shell"])  # quicker, but not needed
    else:
        run(PYTHON, "-m", "playwright", "install", "chromium", failure=failure)


def install_npm() -> None:
    """The browser edition's tests build it, and the build fetches its runtimes with npm."""
    if shutil.which("npm"):
        return
    failure = "The tests of the browser edition need npm, which comes with Node.js."
    if can_use_apt():
        apt_install("nodejs", "npm", failure=failure)
    else:
        print(f"{failure} They will fail without it.", flush=True)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Rulebook needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install("test")
        install_browser()
        install_npm()
        os.chdir(PROJECT)
        workers = min(4, (os.cpu_count() or 1) + 1)  # a browser test spends part of its time waiting
        # Each notebook's cells must run in one process, in order. Unsorted, the long browser tests do not come last.
        command = ["pytest", "-n", str(workers), "--dist", "loadscope", "--no-loadscope-reorder", *arguments[1:]]
    else:
        install("")
        command = ["rulebook", *(arguments or ["lab"])]
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), os.environ.get("PATH", "")])
    if os.name == "posix":
        os.execv(PYTHON, [str(PYTHON), "-m", *command])
    return subprocess.call([PYTHON, "-m", *command])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
