"""The published contract, at our own games' fuller standard. Each `test_screens.py` subclasses `ScreenContract`."""

import json

from rulebook_widgets import testing
from rulebook_widgets.kit import PARTS
from rulebook_widgets.learning.contents import contents
from rulebook_widgets.testing.clicking import acts, click, clicks_for, explore, poke, unhandled
from tests.kit import TESTS
from tools.notebooks import pages

__all__ = ["ScreenContract", "acts", "click", "clicks_for", "explore", "poke", "unhandled"]


class ScreenContract(testing.ScreenContract):
    fewest_drills, fewest_puzzles, puzzle_levels = 6, 10, ("easy", "medium", "hard")

    def needs(self, screen):
        assert self.kit.has(screen)

    def test_no_part_is_left_to_a_plain_default(self):
        assert [part for part in PARTS if self.kit._part(part) is None] == []

    def test_the_notebooks_are_the_course(self):
        folder = TESTS.parent / "notebooks"
        written = dict(pages([self.name]))
        assert {file.stem for file in (folder / self.name).glob("*.ipynb")} == {c.slug for c in contents(self.kit)}
        for name, cells in written.items():
            notebook = json.loads((folder / f"{name}.ipynb").read_text(encoding="utf-8"))
            assert [(cell["cell_type"], "".join(cell["source"])) for cell in notebook["cells"]] == list(cells)
            assert "widgets" not in notebook["metadata"] and "This cannot be shown" not in str(notebook)
