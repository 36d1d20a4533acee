"""One step on screen: try it, be told why, try again. Lessons and quizzes both build on this."""

from __future__ import annotations

from random import Random
from typing import Any
from zlib import crc32

from rulebook import RulebookError
from rulebook.core.components import Box
from rulebook.core.moves import Move
from rulebook.core.values import Value
from rulebook_widgets.analysis.what_if import WhatIfPanel
from rulebook_widgets.keeping.recents import Bookmark
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.feedback import Feedback, on_moves, on_prediction
from rulebook_widgets.learning.running import StepRun, solved, why_unstaged
from rulebook_widgets.learning.steps import Drill, LessonStep
from rulebook_widgets.playing.board_panel import as_seen, view_of
from rulebook_widgets.playing.log import cited_line, rule_card, story
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.showing import stills
from rulebook_widgets.ui.markup import Markup, button, join, note, prose, tag


class Stepper(WhatIfPanel):
    def __init__(self, kit: Kit, box: Box[Any]) -> None:
        self.kit, self.owners_box, self.bookmark = kit, box, Bookmark()

    def stage(self, step: LessonStep) -> None:
        """Show a step with the owner's values or, if it cannot work with them, with ours and a reason."""
        self.step, self.box, self.caveat = step, self.owners_box, ""
        try:
            self.step = step.for_box(self.box)
            self.solution = solved(self.kit.game, self.step, self.box)
            for words in (self.step.say, self.step.task, self.step.because, self.step.well_done):
                self.solution.words(words)
        except (RulebookError, LookupError) as error:
            if not self.box.supplied:
                raise
            self.step, self.box = step, self.kit.engine.shipped
            self.solution = solved(self.kit.game, step, self.box)
            self.caveat = f"This step uses our values, as it cannot be staged with your box's: {why_unstaged(error)}."
        self.hints_shown = 0
        self.restart()
        self.opening = self.attempt.words(self.step.say), self.attempt.words(self.step.task)

    def restart(self) -> None:
        self.attempt = StepRun(self.kit.game, self.step, self.box)
        self.game, self.before, self.events_before = self.attempt.game, self.attempt.game.copy(), 0
        self.guess: Any = None
        self.shown = False
        self.reset_clicks()

    def shipped_step(self, entry: LessonStep | Drill) -> LessonStep:
        """The same for everyone, whatever their box holds."""
        return entry.make(Random(0), self.kit.engine.shipped) if isinstance(entry, Drill) else entry

    def opening_of(self, entry: LessonStep | Drill) -> Stepper:
        fresh = Stepper(self.kit, self.kit.engine.shipped)
        fresh.stage(self.shipped_step(entry))
        return fresh

    def paragraphs(self) -> list[str]:
        return [part.replace("**", "") for words in self.opening for part in words.split("\n\n") if part]

    def step_still(self) -> str:
        return stills.step_still(self.scene(), self.step.title, self.paragraphs())

    def finished(self) -> None:
        """Called when a try ends."""

    def try_so_far(self) -> dict[str, Any]:
        """For `work`. A staged step always plays out the same way, so the learner's part is enough."""
        return {
            "hints": self.hints_shown,
            "shown": self.shown,
            "picked": self.picked,
            "guess": None if self.guess is None else str(self.guess),
            "moves": [] if self.shown or self.step.ask else [str(move) for move in self.attempt.moves],
        }

    def repeat_try(self, kept: Value) -> None:
        """Repeat a `try_so_far`, marking no progress. If the step or the box has changed since, it begins afresh."""
        try:
            self.hints_shown, self.shown = kept["hints"].integer(0, 1000), kept["shown"].flag()
            if "guess" in kept and self.step.ask:
                choices = {str(choice): choice for choice in self.solution.choices()}
                self.guess = choices[kept["guess"].choice(choices)]
            if self.shown or self.guess is not None:
                self.attempt.play_show_me()
            for move in kept["moves"].each():
                if not self.attempt.is_over:
                    self._play(self.game.allowed(move.text()))
            self.pick_again(kept["picked"])
        except RulebookError:
            self.restart()

    @property
    def all_open(self) -> bool:
        return self.step.all_open

    @property
    def passed(self) -> bool:
        if self.step.ask and not self.shown:
            return self.attempt.is_over and self.guess in self.solution.right_answers()
        return self.attempt.passed or not self.step.task

    def scene(self) -> Scene[Any]:
        step, attempt = self.step, self.attempt
        moving = attempt.learners_turn and not step.ask
        seat = (self.game.to_move or 0) if moving else step.seat
        return Scene(
            view=view_of(self.game, seat, step.all_open),
            me=seat,
            moves=self.game.legal_moves() if moving else (),
            picked=self.picked,
            events=as_seen(attempt.events[self.events_before :], seat, step.all_open),
            before=view_of(self.before, seat, step.all_open),
            point_at=() if attempt.events and attempt.is_over else step.point_at,
        )

    def _play(self, move: Move) -> None:
        self.before, self.events_before = self.game.copy(), len(self.attempt.events)
        self.attempt.play(move)

    def make(self, move: Move) -> None:
        self._play(move)
        if self.attempt.is_over:
            self.finished()

    def on_answer(self, index: str) -> None:
        if self.step.ask and not self.attempt.is_over:
            self.guess = self.solution.choices()[int(index)]
            self.attempt.play_show_me()
            self.finished()

    def on_retry(self, _: str) -> None:
        self.restart()

    def on_hint(self, _: str) -> None:
        self.hints_shown += 1

    def on_show_me(self, _: str) -> None:
        self.restart()
        self.shown = True
        self.attempt.play_show_me()
        self.finished()

    def step_laid_out(self, title: str, feedback: Any = None, **parts: Any) -> Markup:
        """The table with the step's text, the means to answer it, and the verdict."""
        scene, step, attempt = self.scene(), self.step, self.attempt
        say, task = self.opening
        asking = step.ask is not None and not attempt.is_over
        answers = (
            (button(str(c), f"answer {n}", "lit") for n, c in enumerate(self.solution.choices())) if asking else ()
        )
        words = [tag("h3", step.title), self.caveat and note(self.caveat, tone="hint"), prose(say)]
        prompt = [
            tag("div", prose(task), class_="task"),
            tag("div", answers, class_="row"),
            self.controls(scene),
            not attempt.is_over and [note(hint, tone="hint") for hint in step.hints[: self.hints_shown]],
            self._verdict(),
            feedback,
        ]
        return self.laid_out(scene, title, words=words, prompt=prompt, key=f"{step.id} {crc32(say.encode())}", **parts)

    def verdict(self) -> Feedback | None:
        """None until the try is over."""
        if not (self.step.task and self.attempt.is_over):
            return None
        return on_prediction(self.attempt, self.guess) if self.step.ask else on_moves(self.attempt, self.shown)

    def _verdict(self) -> Markup:
        if (said := self.verdict()) is None:
            return note("Not there yet, but still within reach. Keep going.") if self.attempt.is_due else Markup()
        engine = self.kit.engine
        rule = said.rule and cited_line(engine, f"The rule: {engine.catalogue.rules[said.rule].title}", said.rule)
        retry = not (self.passed or self.step.ask) and button("Take it back", "retry", "main")
        words = prose(f"**{said.lead}** {said.words}")
        return note(words, rule and tag("div", rule, class_="log"), retry, tone="good" if self.passed else "bad")

    def step_record(self) -> Markup:
        """What happened in this try, and the rules that the step teaches."""
        step, engine = self.step, self.kit.engine
        events = self.attempt.seen
        rules = [rule_card(engine.catalogue.rules[rule]) for rule in step.teaches]
        doubtful = {engine.catalogue.rules[rule].source for rule in step.teaches} & {"ruling", "stand-in"}
        summary = tag(
            "summary",
            "The rules behind this step ",
            [tag("span", f"has a {kind}", class_=f"badge {kind}") for kind in sorted(doubtful)],
        )
        return join(
            tag(
                "div",
                bool(events)
                and [
                    tag("small", "What happened. Click a line for its rule."),
                    story(engine, events, box=self.game.setup.box),
                ],
            ),
            tag("details", summary, rules, class_="soft", data_key=step.id),
        )
