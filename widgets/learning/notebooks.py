"""A game's pages as notebooks. Ours are written once, with their outputs; another package's as the lessons open."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import Any

from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.contents import chapter_after, code, contents
from rulebook_widgets.learning.steps import Cell

METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}
START = "00-start-here"
NOTEBOOK_HELP = Cell(
    "markdown",
    "<small>Seeing code instead of game boards? Choose **Run ▸ Run All Cells**. To see the code behind a "
    "page in JupyterLab, right-click its file and choose **Open With ▸ Notebook**. Rulebook is unofficial, "
    "and is not endorsed by these games' designers or publishers.</small>",
)
START_PAGES: dict[str, Sequence[Cell]] = {
    START: (
        Cell(
            "markdown",
            "# Rulebook\n\nGame night is tomorrow? Pick your game and learn it by playing: you make the moves, "
            "and a wrong one tells you why. No Python is needed.",
        ),
        code("start()"),
        NOTEBOOK_HELP,
    ),
    "your-box": (
        Cell("markdown", "### Use your own box\n\n[All games](00-start-here.ipynb)"),
        code("your_box()"),
    ),
}


def game_pages(game: str) -> Iterator[tuple[str, Sequence[Cell]]]:
    """Each page's path, without `.ipynb`, and its cells."""
    kit = Kit(game)
    for chapter in contents(kit):
        if chapter.shelf == "Notebooks":
            continue
        following = chapter_after(kit, chapter)
        heading = Cell("markdown", f"### {kit.engine.title}: {chapter.title}\n\n{chapter.summary}")
        lesson = [code(f'lesson("{game}", "{chapter.slug}")')] if chapter.steps else []
        links = f"[All lessons](../00-start-here.ipynb) · Next: [{following.title}]({following.slug}.ipynb)"
        yield f"{game}/{chapter.slug}", [heading, *lesson, *chapter.cells, Cell("markdown", links)]


def notebook_text(cells: Sequence[Cell]) -> str:
    """A notebook that has not been run. The same cells always give the same text."""
    written: list[dict[str, Any]] = [
        {"cell_type": kind, "id": f"cell-{number}", "metadata": {}, "source": source}
        | ({"execution_count": None, "outputs": []} if kind == "code" else {})
        for number, (kind, source) in enumerate(cells)
    ]
    return json.dumps({"cells": written, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}, indent=1) + "\n"
