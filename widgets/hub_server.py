"""One learner's server on a JupyterHub. The hub runs this under the learner's account, with options of its own."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebook import RulebookError
from rulebook.files.text import read_text
from rulebook.registry import registry
from rulebook_widgets import home, launch
from rulebook_widgets.server_start import skip_unused_parsers


def prepare_home(lessons: Path, class_box: Path | None) -> None:
    """Bring the lessons and the class's box values up to date, but for those that the learner has changed."""
    for folder in (lessons, home.folder()):
        home.made(folder).mkdir(exist_ok=True)
        folder.chmod(0o700)  # home folders are often open to other accounts
    launch.trust(lessons, lessons / ".rulebook", launch.copy_lessons(lessons))
    if class_box:
        _share_box(class_box)


def _share_box(class_box: Path) -> None:
    """A file that cannot be read keeps nobody from the lessons."""
    for file in map(home.box_file, registry().games):
        try:
            if (shared := class_box / file.name).exists():
                launch.copy_unless_changed({file.name: read_text(shared)}, file.parent)
        except (RulebookError, OSError) as error:
            print(f"rulebook: The class's {file.name} is left out. {error}", file=sys.stderr)


def server_options(lessons: Path, given: list[str]) -> list[str]:
    """Jupyter refuses an option that comes twice, so the last of each is kept."""
    ours = [
        f"--ServerApp.root_dir={lessons}",
        f"--ServerApp.default_url=/voila/render/{launch.START_PAGE}",
        f"--NotebookNotary.data_dir={lessons / '.rulebook'}",
        # On TCP, kernels that start together take each other's ports, and any account could listen to their output.
        "--KernelManager.transport=ipc",
        "--LabApp.expose_app_in_browser=True",  # for the Resume button
        "--LabApp.extension_manager=readonly",  # the usual one asks PyPI for its list
    ]
    return list({option.partition("=")[0]: option for option in (*launch.SERVER_OPTIONS, *ours, *given)}.values())


def main() -> None:
    skip_unused_parsers()
    from jupyterhub.singleuser import main as serve

    lessons, class_box = Path.home() / "rulebook-lessons", os.environ.get("RULEBOOK_CLASS_BOX")
    try:
        prepare_home(lessons, Path(class_box) if class_box else None)
    except (RulebookError, OSError) as error:
        sys.exit(f"rulebook: {error}")
    with TemporaryDirectory(prefix="rulebook-") as sockets:  # under a home folder, a socket's path can be too long
        os.environ.update(launch.server_environment(), JUPYTER_RUNTIME_DIR=sockets)
        serve(server_options(lessons, sys.argv[1:]))


if __name__ == "__main__":
    main()
