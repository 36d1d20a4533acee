"""Write the notebooks from each game's course, and run them for their text outputs.

python tools/notebooks.py                  all of them
python tools/notebooks.py fuego start      one game's, and the start pages
python tools/notebooks.py fuego/04-matches one
"""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

from rulebook.registry import registry
from rulebook_widgets.learning.contents import code
from rulebook_widgets.learning.notebooks import METADATA, game_pages, notebook_text
from rulebook_widgets.learning.steps import Cell

FOLDER = Path(__file__).parent.parent / "notebooks"
START_PAGES = {
    "00-start-here": (
        Cell(
            "markdown",
            "# Rulebook\n\nGame night is tomorrow? Pick your game and learn it by playing: you make the moves, "
            "and a wrong one tells you why. No Python is needed.",
        ),
        code("start()"),
        Cell(
            "markdown",
            "<small>Seeing code instead of game boards? Choose **Run ▸ Run All Cells**. To see the code behind a "
            "page in JupyterLab, right-click its file and choose **Open With ▸ Notebook**. Rulebook is unofficial, "
            "and is not endorsed by these games' designers or publishers.</small>",
        ),
    ),
    "your-box": (
        Cell("markdown", "### Use your own box\n\n[All games](00-start-here.ipynb)"),
        code("your_box()"),
    ),
}


def pages(wanted: Sequence[str] = ()) -> Iterator[tuple[str, Sequence[Cell]]]:
    ours = [name for name, game in registry().games.items() if game.is_ours]
    for group in wanted or ("start", *ours):
        game, _, slug = group.partition("/")
        found = START_PAGES.items() if game == "start" else game_pages(game)
        yield from ((name, cells) for name, cells in found if not slug or name.endswith(slug))


def write(name: str, cells: Sequence[Cell]) -> None:
    library: Any = nbformat
    notebook = library.reads(notebook_text(cells), as_version=4)
    NotebookClient(
        notebook, kernel_name="python3", record_timing=False, store_widget_state=False, coalesce_streams=True
    ).execute()
    notebook.metadata = METADATA
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    file = FOLDER / f"{name}.ipynb"
    file.parent.mkdir(exist_ok=True)
    library.write(notebook, file)
    print(file.relative_to(FOLDER))


if __name__ == "__main__":
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with tempfile.TemporaryDirectory() as empty_home:
        os.environ["RULEBOOK_HOME"] = empty_home
        for page in pages(sys.argv[1:]):
            write(*page)
