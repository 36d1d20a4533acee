"""Write the notebooks from each game's course, and run them. It also writes the lessons' records.

python tools/notebooks.py                  all of them
python tools/notebooks.py fuego start      one game's, and the start pages
python tools/notebooks.py fuego/04-matches one
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from rulebook.registry import registry
from rulebook_widgets.learning.notebooks import START_PAGES, game_pages, notebook_text
from rulebook_widgets.learning.steps import Cell
from tools import lesson_records
from tools.run_notebook import store

FOLDER = Path(__file__).parent.parent / "notebooks"


def pages(wanted: Sequence[str] = ()) -> Iterator[tuple[str, Sequence[Cell]]]:
    ours = [name for name, game in registry().games.items() if game.is_ours]
    for group in wanted or ("start", *ours):
        game, _, slug = group.partition("/")
        found = START_PAGES.items() if game == "start" else game_pages(game)
        yield from ((name, cells) for name, cells in found if not slug or name.endswith(slug))


def main(wanted: Sequence[str]) -> None:
    found = dict(pages(wanted))
    for game in {name.partition("/")[0] for name in found if "/" in name}:
        lesson_records.write(game)
    store((FOLDER / f"{name}.ipynb", notebook_text(cells)) for name, cells in found.items())


if __name__ == "__main__":
    main(sys.argv[1:])
