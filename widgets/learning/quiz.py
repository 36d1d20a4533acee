"""Ready for game night? One fresh question of each kind; a missed kind comes back until it is right twice."""

from __future__ import annotations

from random import Random
from typing import Any

from rulebook.core.components import Box
from rulebook.core.events import counted
from rulebook.core.luck import MAX_SEED
from rulebook.core.values import Value
from rulebook_widgets.keeping.history import History
from rulebook_widgets.keeping.recents import Work
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
from rulebook_widgets.learning.stepper import Stepper
from rulebook_widgets.learning.steps import Drill
from rulebook_widgets.ui.markup import Markup, button, join, link, note, tag

PASSED = "quiz"


class Quiz(Stepper):
    title = "the quiz"

    def __init__(self, kit: Kit, box: Box[Any], seed: int | None = None) -> None:
        super().__init__(kit, box)
        self.rng = Random(seed)
        self.on_again("")

    def on_again(self, _: str) -> None:
        missed = progress.read(self.kit.game).missed
        drills = self.rng.sample(list(self.kit.drills), len(self.kit.drills))
        self.waiting = sorted(drills, key=lambda drill: drill.id not in missed)
        self.misses = 0
        self._ask()

    def _ask(self) -> None:
        self._pose(self.waiting[0], self.rng.getrandbits(48))

    def _pose(self, drill: Drill, seed: int) -> None:
        self.drill, self.seed = drill, seed
        self.stage(drill.make(Random(seed), self.owners_box))

    def work(self) -> Work:
        run = {"waiting": [drill.id for drill in self.waiting], "misses": self.misses}
        return Work("quiz", run | {"drill": self.drill.id, "seed": self.seed, "try": self.try_so_far()})

    def restore(self, state: Value, history: History | None) -> None:
        drills = {drill.id: drill for drill in self.kit.drills}
        waiting = [drills[name] for item in state["waiting"].each() if (name := item.text()) in drills]
        asked, seed, tried = state["drill"].text(), state["seed"].integer(0, MAX_SEED), state["try"]
        self.misses, self.waiting = state["misses"].integer(0, 10**9), waiting
        if asked in drills:
            self._pose(drills[asked], seed)
            self.repeat_try(tried)
        if not self.attempt.is_over and self.drill not in waiting:  # the question has changed since it was answered
            self._ask() if waiting else self.on_again("")

    def on_next(self, _: str) -> None:
        if self.waiting and self.attempt.is_over:
            self._ask()

    def finished(self) -> None:
        self.waiting.remove(self.drill)
        if not self.passed:
            self.misses += 1
            # Twice, so that a lucky guess does not clear it.
            self.waiting = [*(drill for drill in self.waiting if drill is not self.drill), self.drill]
            self.waiting.insert(len(self.waiting) // 2, self.drill)
        with self.reporting():
            progress.mark_answer(self.kit.game, self.drill.id, self.passed)
            if not self.waiting:
                progress.mark_done(self.kit.game, PASSED)

    def render(self) -> Markup:
        total, over = len(self.kit.drills), self.attempt.is_over
        right = total - len(set(self.waiting))
        score = tag(
            "label", tag("small", f"{right} of {total} right"), tag("progress", value=right, max=total), class_="score"
        )
        onward = button("Next question", "next", "main") if self.waiting else button("Again", "again")
        return self.step_laid_out(
            "Quiz",
            over and self._outlook(),
            actions=[score, over and onward],
            log=over and self.step_record(),
            more=over and button("What if?", "what_if", "quiet"),
        )

    def _outlook(self) -> Markup:
        if not self.waiting:
            words = f" You got every kind of question right, with {counted(self.misses, 'miss/misses')} on the way."
            return note(tag("p", tag("b", "You are ready for game night."), words), tone="good")
        chapter = None if self.passed else self.kit.chapter_teaching(self.drill.teaches[0])
        return join(chapter and tag("p", "This comes back. To revise: ", link(chapter.title, f"{chapter.slug}.ipynb")))

    def still(self) -> str:
        return self.opening_of(self.kit.drills[0]).step_still()

    def describe(self) -> str:
        return "\n".join(f"{drill.id}: {', '.join(drill.teaches)}" for drill in self.kit.drills)
