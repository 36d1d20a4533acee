"""Ready for game night? One fresh question of each kind; a missed kind comes back until it is right twice."""

from __future__ import annotations

from contextlib import suppress
from itertools import cycle, islice
from random import Random
from typing import Any

from rulebook import RulebookError
from rulebook.core.components import Box
from rulebook.core.events import counted
from rulebook.core.luck import MAX_SEED
from rulebook.core.values import Value
from rulebook_widgets.keeping.history import History
from rulebook_widgets.keeping.recents import Work
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
from rulebook_widgets.learning.lesson import Lesson
from rulebook_widgets.learning.revision import Revision, due_now
from rulebook_widgets.learning.running import solved
from rulebook_widgets.learning.stepper import Stepper
from rulebook_widgets.learning.steps import Drill
from rulebook_widgets.ui.markup import Markup, button, join, note, tag

PASSED = "quiz"
FEWEST_QUESTIONS = 8
MOST_MISSES = 2
"""Even if all eight questions were yes or no, guessing would pass under three runs in a hundred."""
QUESTIONS_TO_TRY = 8


def rules_due(kit: Kit) -> dict[str, Revision]:
    """The rules missed on earlier days whose day has come, and which the game still asks about."""
    drills, rules = {drill.id for drill in kit.drills}, kit.engine.catalogue.rules
    due = due_now(progress.read(kit.game).revise)
    return {rule: revision for rule, revision in due.items() if revision.drill in drills and rule in rules}


class Quiz(Stepper):
    title = "the quiz"

    def __init__(self, kit: Kit, box: Box[Any], seed: int | None = None) -> None:
        super().__init__(kit, box)
        self.rng = Random(seed)
        self.drills = {drill.id: drill for drill in kit.drills}
        self.on_again("")

    def on_again(self, _: str) -> None:
        missed = progress.read(self.kit.game).missed
        drills = self.rng.sample(list(self.kit.drills), len(self.drills))
        drills.sort(key=lambda drill: drill.id not in missed)
        self._begin(list(islice(cycle(drills), max(len(drills), FEWEST_QUESTIONS))), is_revision=False)

    def on_revise(self, _: str) -> None:
        """A short run of only the rules that are due. It does not count as passing."""
        self._begin([], is_revision=True) if rules_due(self.kit) else self.on_again("")

    def _begin(self, drills: list[Drill], is_revision: bool) -> None:
        due = [self.drills[revision.drill] for revision in rules_due(self.kit).values()]
        for drill in due:
            if drill in drills:
                drills.remove(drill)
        self.waiting, self.is_revision = [*due, *drills], is_revision
        self.right, self.misses = 0, 0
        self.rules_missed: list[str] = []
        self._ask()

    def _ask(self) -> None:
        drill = self.waiting[0]
        owed = ((rule, revision) for rule, revision in rules_due(self.kit).items() if revision.drill == drill.id)
        rule, revision = next(owed, ("", None))
        self._pose(drill, self._seed_asking(drill, rule, revision.seed) if revision else self.rng.getrandbits(48), rule)

    def _seed_asking(self, drill: Drill, rule: str, missed: int) -> int:
        """A fresh question that this rule decides or, as some rules are rare, the one that was missed."""
        for seed in (self.rng.getrandbits(48) for _ in range(QUESTIONS_TO_TRY)):
            with suppress(RulebookError, LookupError):
                step = drill.make(Random(seed), self.owners_box)
                if solved(self.kit.game, step, self.owners_box).deciding_rules()[0] == rule:
                    return seed
        return missed

    def _pose(self, drill: Drill, seed: int, revising: str) -> None:
        self.drill, self.seed, self.revising = drill, seed, revising
        self.stage(drill.make(Random(seed), self.owners_box))

    @property
    def deciding_rule(self) -> str:
        return self.solution.deciding_rules()[0]

    @property
    def can_pass(self) -> bool:
        return self.misses <= MOST_MISSES and not self.is_revision

    def work(self) -> Work:
        run = {"waiting": [drill.id for drill in self.waiting], "misses": self.misses, "right": self.right}
        run |= {"revision": self.is_revision, "rules_missed": self.rules_missed, "revising": self.revising}
        return Work("quiz", run | {"drill": self.drill.id, "seed": self.seed, "try": self.try_so_far()})

    def restore(self, state: Value, history: History | None) -> None:
        drills, rules = self.drills, self.kit.engine.catalogue.rules
        waiting = [drills[name] for item in state["waiting"].each() if (name := item.text()) in drills]
        asked, seed, tried = state["drill"].text(), state["seed"].integer(0, MAX_SEED), state["try"]
        misses, right = (state.get(count, 0).integer(0, 10**9) for count in ("misses", "right"))
        missed = [rule for item in state.get("rules_missed", []).each() if (rule := item.text()) in rules]
        is_revision, revising = state.get("revision", False).flag(), state.get("revising", "").text()
        self.waiting, self.misses, self.right = waiting, misses, right
        self.rules_missed, self.is_revision = missed, is_revision
        if asked in drills:
            self._pose(drills[asked], seed, revising)
            self.repeat_try(tried)
        if not waiting and rules_due(self.kit):
            self.on_revise("")
        elif not self.attempt.is_over and self.drill not in waiting:  # the question has changed since it was answered
            self._ask() if waiting else self.on_again("")

    def on_next(self, _: str) -> None:
        if self.waiting and self.attempt.is_over:
            self._ask()

    def on_lesson(self, rule: str) -> None:
        if found := self.kit.step_teaching(rule):
            self.child = Lesson(self.kit, found[0], self.owners_box, step=found[1].id)

    def finished(self) -> None:
        self.waiting.remove(self.drill)
        self._count_right() if self.passed else self._count_miss()

    def _count_right(self) -> None:
        self.right += 1
        with self.reporting():
            progress.mark_right(self.kit.game, self.drill.id, self.revising or self.deciding_rule)
            if not self.waiting and self.can_pass:
                progress.mark_done(self.kit.game, PASSED)

    def _count_miss(self) -> None:
        self.misses += 1
        self.rules_missed = list(dict.fromkeys([*self.rules_missed, self.deciding_rule]))
        if self.misses <= MOST_MISSES:  # twice, so that a lucky guess does not clear it
            self.waiting.insert((len(self.waiting) + 1) // 2, self.drill)
            self.waiting.append(self.drill)
        with self.reporting():
            for rule in {self.deciding_rule, self.revising} - {""}:
                progress.mark_miss(self.kit.game, self.drill.id, self.seed, rule)

    def render(self) -> Markup:
        total, over = self.right + len(self.waiting), self.attempt.is_over
        counts = f"{self.right} of {total} right" if self.misses <= MOST_MISSES else f"{len(self.waiting)} to go"
        score = tag("label", tag("small", counts), tag("progress", value=self.right, max=total), class_="score")
        again = button("Take the whole quiz" if self.is_revision else "Again", "again")
        return self.step_laid_out(
            "Revision" if self.is_revision else "Quiz",
            self._outlook() if over else self._occasion(),
            actions=[score, over and (button("Next question", "next", "main") if self.waiting else again)],
            log=over and self.step_record(),
            more=over and button("What if?", "what_if", "quiet"),
        )

    def _occasion(self) -> Markup:
        if self.revising:
            return tag("p", "You missed this rule on an earlier day.", class_="soft")
        allowance = f"You may miss {MOST_MISSES} and still pass."
        return join(not (self.right or self.misses) and tag("p", allowance, class_="soft"))

    def _outlook(self) -> Markup:
        if not self.waiting:
            return self._result()
        if self.passed:
            return Markup()
        words = "This comes back, today and tomorrow."
        if self.misses > MOST_MISSES:
            words = "This comes back tomorrow." + " That is too many misses to pass this run." * (not self.is_revision)
        return tag("div", tag("small", words), self._way_to(self.deciding_rule), class_="row")

    def _result(self) -> Markup:
        misses = counted(self.misses, "miss/misses")
        if self.can_pass:
            lead, words = "You are ready for game night.", f"You got every kind of question right, with {misses}."
        elif self.is_revision:
            lead, words = "That is today's revision done.", f"You had {misses}."
        else:
            lead, words = "Not ready yet.", f"You had {misses}, and {MOST_MISSES} is the most that passes."
        ways = tag("div", map(self._way_to, self.rules_missed), class_="row")
        return note(tag("p", tag("b", lead), " ", words), ways, tone="good" if self.can_pass else "hint")

    def _way_to(self, rule: str) -> Markup:
        title = self.kit.engine.catalogue.rules[rule].title
        return join(self.kit.step_teaching(rule) and button(f"Revise: {title}", f"lesson {rule}"))

    def still(self) -> str:
        return self.opening_of(self.kit.drills[0]).step_still()

    def describe(self) -> str:
        return "\n".join(f"{drill.id}: {', '.join(drill.teaches)}" for drill in self.kit.drills)
