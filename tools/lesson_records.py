"""Each lesson with its answers played out, kept in tests/lessons so that a test notices any rule that changes."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from random import Random

from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.running import StepRun, solved
from rulebook_widgets.learning.steps import Drill, LessonStep

FOLDER = Path(__file__).parent.parent / "tests" / "lessons"
MOST_MOVES = 12


def record(game: str) -> str:
    kit, lines = Kit(game), []
    for chapter in kit.course.chapters:
        for number, entry in enumerate(chapter.steps, 1):
            step = entry.make(Random(0), kit.engine.shipped) if isinstance(entry, Drill) else entry
            lines += [f"{chapter.slug} {number}. {step.title}", *_played_out(kit, step), ""]
    return "\n".join(lines).replace("**", "")


def _played_out(kit: Kit, step: LessonStep) -> Iterator[str]:
    opening, attempt = StepRun(kit.game, step, kit.engine.shipped), solved(kit.game, step, kit.engine.shipped)
    yield from (opening.words(step.say), opening.words(step.task))
    if opening.learners_turn and not step.ask:
        legal = [str(move) for move in opening.game.legal_moves()]
        yield f"  {len(legal)} legal: {', '.join(legal[:MOST_MOVES])}{', ...' * (len(legal) > MOST_MOVES)}"
    yield from (f"  [{event.rule}] {event}" for event in attempt.events)
    if step.ask:
        yield f"  Answer: {' or '.join(sorted(map(str, attempt.right_answers())))}"


def write(game: str) -> None:
    (FOLDER / f"{game}.txt").write_text(record(game), encoding="utf-8")
