"""What lessons are made of: data, with no callback and no layout."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, NamedTuple

from rulebook.core.components import Box
from rulebook_widgets.learning.attempt import Words
from rulebook_widgets.learning.goals import Goal, moved
from rulebook_widgets.learning.questions import Ask


@dataclass(frozen=True, kw_only=True)
class LessonStep:
    """One idea: a staged position, a few sentences, then the learner moves, predicts (`ask`) or reads on."""

    id: str
    title: str
    teaches: tuple[str, ...]
    position: Mapping[str, Any]
    """As `from_position` takes it, without the game's name."""
    say: Words
    task: Words = ""
    """What to do, or the question. A step without one is only read."""
    before: tuple[str, ...] = ()
    """Moves and chance outcomes played before the learner arrives."""
    show_me: tuple[str, ...] = ()
    """The learner's moves in one right answer."""
    script: tuple[str, ...] = ()
    """Other seats' moves and chance outcomes. Each is used once, when it is the first legal one left;
    with none legal, the heuristic bot or the seed decides."""
    until: Goal = field(default_factory=moved)
    """When the try is first judged. It is checked whenever a player is to move. If the goal is then unmet, the try
    goes on for as long as the learner can still meet it in the same turn."""
    goal: Goal = lambda attempt: True
    """Whether a finished try is right. Describe the outcome, so that every right answer passes.
    One made with `goals.py` also tells a failed try what it lacked."""
    ask: Ask | None = None
    hints: tuple[str, ...] = ()
    because: Words = ""
    """Why a question's answer is what it is. It follows a right answer and a wrong one alike."""
    well_done: Words = ""
    """Only for a try that passes, and true of every such try."""
    not_quite: Words = ""
    """Follows what a failed try did and lacked. Put a remark on one mistake inside `when`."""
    point_at: tuple[str, ...] = ()
    """Parts of the board to mark, by their `data-part`."""
    seat: int = 0
    """The learner's."""
    plays_all: bool = False
    """The learner moves for every seat."""
    all_open: bool = False
    """Every secret shows."""
    seed: int = 0
    recast: Callable[[Box[Any]], LessonStep] | None = None
    """Builds the same step from another box, or raises `RulebookError` with what that box lacks."""

    def for_box(self, box: Box[Any]) -> LessonStep:
        return self.recast(box) if self.recast and box.supplied else self


class Drill(NamedTuple):
    """An endless supply of fresh `Ask` steps of one kind, for practice and for the quiz."""

    id: str
    teaches: tuple[str, ...]
    make: Callable[[Random, Box[Any]], LessonStep]


class Cell(NamedTuple):
    kind: Literal["markdown", "code"]
    source: str


Shelf = Literal["Learn", "Go further", "Play", "Play well", "Explore", "Game night", "Notebooks"]


@dataclass(frozen=True)
class Chapter:
    """One notebook: its lesson, if it has steps, and then any other cells."""

    slug: str
    """The file's name, without `.ipynb`. It never changes, as progress and links rest on it."""
    title: str
    summary: str
    steps: Sequence[LessonStep | Drill] = ()
    cells: Sequence[Cell] = ()
    shelf: Shelf = "Learn"
    """"Learn" is the quarter of an hour that a first game needs. "Notebooks" are authored as files, not generated."""

    @property
    def teaches(self) -> set[str]:
        return {rule for step in self.steps for rule in step.teaches}


class Course(NamedTuple):
    tagline: str
    chapters: Sequence[Chapter]
