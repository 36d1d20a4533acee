"""The published contract, at our own games' fuller standard. Each `test_screens.py` subclasses `ScreenContract`."""

import json
from random import Random

from rulebook_widgets import testing
from rulebook_widgets.kit import PARTS
from rulebook_widgets.learning.contents import contents
from rulebook_widgets.learning.remarks import Remark
from rulebook_widgets.learning.running import StepRun
from rulebook_widgets.learning.steps import Drill
from rulebook_widgets.testing.clicking import acts, click, clicks_for, explore, poke, unhandled
from rulebook_widgets.testing.tries import every_try, faults_in_feedback, played_steps
from tests.kit import TESTS
from tools.notebooks import pages

__all__ = ["ScreenContract", "acts", "click", "clicks_for", "explore", "poke", "unhandled"]


class ScreenContract(testing.ScreenContract):
    fewest_drills, fewest_puzzles, puzzle_levels = 6, 10, ("easy", "medium", "hard")

    def needs(self, screen):
        assert self.kit.has(screen)

    def test_no_part_is_left_to_a_plain_default(self):
        assert [part for part in PARTS if self.kit._part(part) is None] == []

    def test_every_step_with_a_task_has_a_hint_that_adds_something(self):
        entries = [entry for chapter in self.kit.course.chapters for entry in chapter.steps]
        steps = [entry.make(Random(0), self.box) if isinstance(entry, Drill) else entry for entry in entries]
        assert [step.id for step in steps if step.task and not step.hints] == []
        assert [step.id for step in steps for hint in step.hints if hint in f"{step.say} {step.task}"] == []

    def test_a_remark_on_a_mistake_has_a_condition(self):
        for step in played_steps(self.kit):
            remarks = step.not_quite if isinstance(step.not_quite, tuple) else (step.not_quite,)
            assert all(isinstance(remark, Remark) for remark in remarks if remark), step.id

    def test_every_first_move_that_fails_is_told_what_it_did_and_lacked(self):
        """`benchmarks.feedback` makes every try."""
        for step in played_steps(self.kit):
            for run in every_try(StepRun(self.name, step, self.box), branching=1):
                assert not list(faults_in_feedback(run)), (step.id, run.moves)

    def test_the_notebooks_are_the_course(self):
        folder = TESTS.parent / "notebooks"
        written = dict(pages([self.name]))
        assert {file.stem for file in (folder / self.name).glob("*.ipynb")} == {c.slug for c in contents(self.kit)}
        for name, cells in written.items():
            notebook = json.loads((folder / f"{name}.ipynb").read_text(encoding="utf-8"))
            assert [(cell["cell_type"], "".join(cell["source"])) for cell in notebook["cells"]] == list(cells)
            assert "widgets" not in notebook["metadata"] and "This cannot be shown" not in str(notebook)
