"""Getting in: copying the lessons to the user's folder, and starting JupyterLab or Voilà on them."""

from __future__ import annotations

import hashlib
import json
import os
import socket
import subprocess
import sys
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from rulebook import RulebookError
from rulebook.core.disk import write_text
from rulebook.registry import for_each_game, registry
from rulebook_widgets import home
from rulebook_widgets.server_start import skip_unused_parsers

START_PAGE = "00-start-here.ipynb"
JUPYTER_DATA = Path(__file__).parent / "jupyter"
"""Holds our Voilà template, laid out as Jupyter looks for it."""
SERVER_OPTIONS = (
    "--VoilaConfiguration.template=rulebook",
    # A page shuts its own kernel down when it is closed. This ends kernels left behind, as when a browser crashes.
    "--MappingKernelManager.cull_idle_timeout=1800",
    "--AsyncKernelManager.client_factory=rulebook_widgets.server_waits.NoDelayClient",
    *(
        f"--{server}.kernel_websocket_connection_class=rulebook_widgets.server_waits.NoDelayConnection"
        for server in ("ServerApp", "Voila")
    ),
)
LAB_SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {"defaultViewers": {"notebook": "Voila Preview"}},
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"},
}


def shipped_lessons() -> Path:
    return Path(str(files("rulebook_notebooks")))


def lessons() -> dict[str, str]:
    """Each notebook's text, by its path: the shipped ones, then those of other packages' games."""
    source = shipped_lessons()
    shipped = (file for file in sorted(source.rglob("*.ipynb")) if ".ipynb_checkpoints" not in file.parts)
    texts = {file.relative_to(source).as_posix(): file.read_text(encoding="utf-8") for file in shipped}
    outside, _ = for_each_game(_outside_lessons)  # the start page names any game that is broken
    return texts | {name: text for pages in outside.values() for name, text in pages.items()}


def _outside_lessons(game: str) -> dict[str, str]:
    if registry().games[game].is_ours:
        return {}
    from rulebook_widgets.learning.notebooks import game_pages, notebook_text

    return {f"{name}.ipynb": notebook_text(cells) for name, cells in game_pages(game)}


def copy_lessons(folder: Path) -> list[Path]:
    """Bring the folder's lessons up to date, and return those left alone because the user changed them."""
    return copy_unless_changed(lessons(), folder)


def copy_unless_changed(texts: dict[str, str], folder: Path) -> list[Path]:
    record = folder / ".rulebook" / "copied.json"
    try:
        copied = dict(json.loads(record.read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        copied = {}
    kept = []
    for name, text in texts.items():
        target, ours = folder / name, _digest(text.encode())
        try:
            theirs = _digest(target.read_bytes()) if target.exists() else None
        except OSError as error:
            raise RulebookError(f"Cannot read {target}: {error.strerror}.") from None
        if theirs not in (None, ours, copied.get(name)):
            kept.append(target)
            continue
        if theirs != ours:
            write_text(home.made(target), text)
        copied[name] = ours
    write_text(home.made(record), json.dumps(copied, indent=1))
    return kept


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def lab(folder: Path, port: int | None, browser: bool) -> int:
    """JupyterLab, with settings of its own inside the lessons folder, so that the user's are left alone."""
    skip_unused_parsers()
    folder = folder.resolve()
    kept = copy_lessons(folder)
    for lesson in kept:
        print(f"Keeping your changes to {lesson}. Delete it to get a fresh copy.")
    private = folder / ".rulebook"
    write_text(home.made(private / "settings" / "overrides.json"), json.dumps(LAB_SETTINGS))
    trust(folder, private, kept)
    print(f"The lessons are in {folder}. Press Ctrl+C here to stop.", flush=True)
    options = [
        "--ServerApp.ip=127.0.0.1",
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{START_PAGE}",
        f"--LabApp.app_settings_dir={private / 'settings'}",
        f"--LabApp.user_settings_dir={private / 'user-settings'}",
        f"--LabApp.workspaces_dir={private / 'workspaces'}",
        f"--NotebookNotary.data_dir={private}",
        f"--LabApp.open_browser={browser}",
        "--LabApp.expose_app_in_browser=True",  # for the Resume button
        "--LabApp.extension_manager=readonly",  # the usual one asks PyPI for its list
        f"--ServerApp.port={port or steady_port(private / 'port', 8888)}",
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
    ]
    return _serve("jupyterlab", options)


def app(port: int | None, browser: bool) -> int:
    """Voilà, on a copy of the lessons that is kept up to date and that nobody edits."""
    folder = home.folder() / "app"
    copy_lessons(folder)
    options = [
        str(folder),
        "--Voila.ip=127.0.0.1",
        "--token",
        f"--Voila.open_browser={browser}",
        f"--port={port or steady_port(folder / '.rulebook' / 'port', 8866)}",
    ]
    return _serve("rulebook_widgets.voila_app", options)


def steady_port(record: Path, usual: int) -> int:
    """The port of last time if it is free, so that pages left open find the server again after a restart."""
    with suppress(OSError, ValueError, OverflowError):
        if (last := int(record.read_text(encoding="utf-8"))) and _is_free(last):
            return last
    port = next(filter(_is_free, range(usual, usual + 50)), usual)
    write_text(home.made(record), str(port))
    return port


def _is_free(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def trust(folder: Path, private: Path, changed: list[Path]) -> None:
    """The live view opens only trusted notebooks. Ours are signed with a key that only this folder uses."""
    import nbformat
    from nbformat.sign import NotebookNotary

    notary = NotebookNotary(data_dir=str(private))  # type: ignore[no-untyped-call]
    for name, text in lessons().items():
        if folder / name not in changed:
            notary.sign(nbformat.reads(text, as_version=4))  # type: ignore[no-untyped-call]
    notary.store.close()


def server_environment() -> dict[str, str]:
    # Kernels start with the `python` on PATH, which must be the one that has Rulebook.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    data = os.pathsep.join(filter(None, [str(JUPYTER_DATA), os.environ.get("JUPYTER_PATH")]))
    return {**os.environ, "PATH": path, "JUPYTER_PATH": data}


def _serve(module: str, options: list[str]) -> int:
    command = [sys.executable, "-m", "rulebook_widgets.server_start", module, *options, *SERVER_OPTIONS]
    environment = server_environment()
    if os.name == "posix":
        os.execve(sys.executable, command, environment)
    return subprocess.call(command, env=environment)
