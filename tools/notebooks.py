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

from rulebook import GAMES
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.contents import chapter_after, code, contents
from rulebook_widgets.learning.steps import Cell

FOLDER = Path(__file__).parent.parent / "notebooks"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
SEE_THE_CODE = "To change this study, right-click its file in JupyterLab and choose **Open With ▸ Notebook**."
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


def game_pages(game: str) -> Iterator[tuple[str, Sequence[Cell]]]:
    kit = Kit(game)
    for chapter in contents(kit):
        following = chapter_after(kit, chapter)
        heading = Cell("markdown", f"### {kit.engine.title}: {chapter.title}\n\n{chapter.summary}")
        lesson = [code(f'lesson("{game}", "{chapter.slug}")')] if chapter.steps else []
        links = f"[All lessons](../00-start-here.ipynb) · Next: [{following.title}]({following.slug}.ipynb)"
        if chapter.slug == "study":
            links = f"{SEE_THE_CODE}\n\n{links}"
        yield f"{game}/{chapter.slug}", [heading, *lesson, *chapter.cells, Cell("markdown", links)]


def pages(wanted: Sequence[str] = ()) -> Iterator[tuple[str, Sequence[Cell]]]:
    for group in wanted or ("start", *GAMES):
        game, _, slug = group.partition("/")
        found = START_PAGES.items() if game == "start" else game_pages(game)
        yield from ((name, cells) for name, cells in found if not slug or name.endswith(slug))


def write(name: str, cells: Sequence[Cell]) -> None:
    library: Any = nbformat
    make = {"markdown": library.v4.new_markdown_cell, "code": library.v4.new_code_cell}
    notebook = library.v4.new_notebook(
        cells=[make[kind](source, id=f"cell-{n}") for n, (kind, source) in enumerate(cells)]
    )
    NotebookClient(
        notebook, kernel_name="python3", record_timing=False, store_widget_state=False, coalesce_streams=True
    ).execute()
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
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
