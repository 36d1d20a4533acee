"""Every way to try a lesson step, and what can be wrong with the feedback on one."""

from __future__ import annotations

from collections.abc import Iterator

from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.feedback import on_moves
from rulebook_widgets.learning.goals import lacking
from rulebook_widgets.learning.running import StepRun
from rulebook_widgets.learning.steps import LessonStep


def played_steps(kit: Kit) -> Iterator[LessonStep]:
    """The steps in which the learner moves."""
    steps = (step for chapter in kit.course.chapters for step in chapter.steps if isinstance(step, LessonStep))
    return (step for step in steps if step.task and not step.ask)


def every_try(run: StepRun, branching: int | None = None) -> Iterator[StepRun]:
    """Each way to finish this try. After `branching` moves, only the last legal move is tried."""
    if run.is_over:
        yield run
        return
    moves = run.game.legal_moves()
    for move in moves if branching is None or len(run.moves) < branching else moves[-1:]:
        following = run.copy()
        following.play(move)
        yield from every_try(following, branching)


def faults_in_feedback(run: StepRun) -> Iterator[str]:
    """What is wrong with the words for a finished try."""
    said, step = on_moves(run).words, run.step
    if run.passed:
        return
    if not lacking(step.goal, run):
        yield "it does not say what the goal needed"
    if said == run.words(step.not_quite):
        yield "it says nothing of this try"
    if (praise := run.words(step.well_done) if isinstance(step.well_done, str) else "") and praise in said:
        yield "it praises a failed try"
