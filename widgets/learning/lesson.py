"""A chapter's steps, one after another."""

from __future__ import annotations

from random import Random
from typing import Any

from rulebook.core.components import Box
from rulebook.core.luck import MAX_SEED, read_seed
from rulebook.core.values import Value
from rulebook_widgets.keeping.history import History
from rulebook_widgets.keeping.recents import Work
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
from rulebook_widgets.learning.contents import chapter_after
from rulebook_widgets.learning.stepper import Stepper
from rulebook_widgets.learning.steps import Chapter, Drill, LessonStep
from rulebook_widgets.ui.markup import Markup, button, join, link


class Lesson(Stepper):
    title = "the lesson"

    def __init__(self, kit: Kit, chapter: Chapter, box: Box[Any], step: str | None = None) -> None:
        """It opens at the step with this id, or else at the first that is not done."""
        super().__init__(kit, box)
        self.chapter = chapter
        self.done = progress.read(kit.game).done
        ids = [entry.id for entry in chapter.steps]
        first_undone = next((name for name in ids if name not in self.done), ids[0])
        self.go_to(ids.index(first_undone if step is None else Value(step, ("step",)).choice(ids, "step")))

    def go_to(self, index: int, seed: int | None = None) -> None:
        """`seed` chooses a drill's question."""
        self.index = max(0, min(index, len(self.chapter.steps) - 1))
        self.seed = read_seed(seed)
        self.stage(self._step(self.chapter.steps[self.index], Random(self.seed)))
        if not self.step.task and self.index == len(self.chapter.steps) - 1:
            self.finished()

    def _step(self, entry: LessonStep | Drill, rng: Random) -> LessonStep:
        return entry.make(rng, self.owners_box) if isinstance(entry, Drill) else entry

    def finished(self) -> None:
        if self.passed:
            step = self.chapter.steps[self.index].id
            self.done.add(step)
            with self.reporting():
                progress.mark_done(self.kit.game, step)

    def work(self) -> Work:
        return Work("lesson", {"step": self.chapter.steps[self.index].id, "seed": self.seed, "try": self.try_so_far()})

    def restore(self, state: Value, history: History | None) -> None:
        ids = [step.id for step in self.chapter.steps]
        step, seed, tried = state["step"].text(), state["seed"].integer(0, MAX_SEED), state["try"]
        if step in ids:
            self.go_to(ids.index(step), seed)
            self.repeat_try(tried)

    def on_go(self, index: str) -> None:
        if not self.step.task:
            self.finished()
        self.go_to(int(index))

    def render(self) -> Markup:
        dots = (
            button(
                f"{n + 1}{' ✓' if step.id in self.done else ''}",
                f"go {n}",
                "quiet on" if n == self.index else "quiet",
                aria_label=f"Step {n + 1}",
            )
            for n, step in enumerate(self.chapter.steps)
        )
        more = [button("What if?", "what_if", "quiet"), self.study_buttons(self.scene())]
        return self.step_laid_out(
            self.chapter.title, steps=dots, actions=self._navigation(), log=self.step_record(), more=more
        )

    def _navigation(self) -> Markup:
        step, over = self.step, self.attempt.is_over
        style = "main" if self.passed else ""
        if self.index + 1 < len(self.chapter.steps):
            onward = button("Next", f"go {self.index + 1}", style)
        elif self.opener:
            onward = button(f"Back to {self.opener.title}", "close", style)
        else:
            following = chapter_after(self.kit, self.chapter)
            onward = link(f"Next: {following.title}", f"{following.slug}.ipynb", f"button {style}")
        is_drill = isinstance(self.chapter.steps[self.index], Drill)
        return join(
            button("Back", f"go {self.index - 1}", enabled=self.index > 0),
            bool(step.hints) and not over and button("Hint", "hint", enabled=self.hints_shown < len(step.hints)),
            bool(step.task) and not (over and (self.passed or step.ask)) and button("Show me", "show_me"),
            bool(step.ask) and over and not self.passed and button("Try again", "retry", "main"),
            bool(self.attempt.moves) and not over and button("Start again", "retry"),
            is_drill and button("Another one", f"go {self.index}"),
            bool(step.task) and self.passed and not is_drill and button("Again", "retry"),
            onward,
        )

    def describe(self) -> str:
        """The first step's words, and the titles of the rest: no answer, and nothing of the learner's progress."""
        first, later = self.opening_of(self.chapter.steps[0]), self.chapter.steps[1:]
        titles = [self.shipped_step(entry).title for entry in later]
        return "\n\n".join([first.step.title, *first.paragraphs(), *[f"Then: {' · '.join(titles)}"] * bool(titles)])

    def still(self) -> str:
        return self.opening_of(self.chapter.steps[0]).step_still()
