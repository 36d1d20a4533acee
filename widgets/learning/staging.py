"""How every game writes its lessons and drills. All that an author needs can be imported from here.

    fuego = Staging("fuego")

    FOLLOW = fuego.step(
        "goal.follow",
        "Follow suit",
        "trick.follow win.highest",
        {"leader": 1, "trick": "Y3 Y1 Y5", "hands": ["Y2 Y6 B8"], "white": 0},
        say="If you hold the lead suit, you **must** play it.",
        task="Win this trick.",
        goal=happens("win.highest", by=0),
        hints=("Which yellow is the best so far?",),
        show_me="play Y6",
    )

A step with no `task` is only read. One with a `task` is played, and judged by its `goal`. One with an `ask` too is a
question, which the engine answers by playing `show_me`. Ids and rules are written without the game's prefix.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, Required, TypedDict, Unpack

from rulebook import RulebookError
from rulebook.core.components import Box
from rulebook.games import engine_named
from rulebook_widgets.learning.attempt import Attempt, Words, prefixed
from rulebook_widgets.learning.goals import (
    Goal,
    all_of,
    any_of,
    at_once,
    equals,
    happens,
    in_order,
    moved,
    needs,
    never,
    played,
    reaches,
    stays_within,
)
from rulebook_widgets.learning.questions import Ask, how_many, may, near, up_to, why_not, yes_or_no
from rulebook_widgets.learning.remarks import told, when
from rulebook_widgets.learning.running import solved
from rulebook_widgets.learning.steps import Chapter, Course, Drill, LessonStep

__all__ = [
    "Ask",
    "Attempt",
    "Chapter",
    "Course",
    "Drill",
    "Goal",
    "LessonStep",
    "Question",
    "Staging",
    "all_of",
    "any_of",
    "at_once",
    "equals",
    "happens",
    "how_many",
    "in_order",
    "may",
    "moved",
    "near",
    "needs",
    "never",
    "played",
    "reaches",
    "stays_within",
    "told",
    "up_to",
    "when",
    "why_not",
    "yes_or_no",
]

QUESTIONS_TO_TRY = 20


class Details(TypedDict, total=False):
    """A step's words and play, as `LessonStep` describes them. Moves are parted by semicolons: `"gear 2; play 3 4"`."""

    say: Required[Words]
    task: Words
    before: str
    show_me: str
    script: str
    until: Goal
    """Left out, a try is judged from the learner's first move, and a question with no `show_me` ends at once."""
    goal: Goal
    ask: Ask
    hints: tuple[str, ...]
    because: Words
    well_done: Words
    not_quite: Words
    point_at: tuple[str, ...]
    seat: int
    plays_all: bool
    all_open: bool
    seed: int


class Question(Details):
    """What a drill makes afresh each time."""

    position: Mapping[str, Any]


QuestionMaker = Callable[[Random, Box[Any]], Question]


@dataclass(frozen=True)
class Staging:
    game: str

    def rules(self, names: str) -> tuple[str, ...]:
        """The full ids of some rules, parted by spaces."""
        return tuple(prefixed(self.game, name) for name in names.split())

    def step(
        self, name: str, title: str, teaches: str, position: Mapping[str, Any], **details: Unpack[Details]
    ) -> LessonStep:
        """Never change a step's `name`: saved progress rests on it."""
        fields: dict[str, Any] = dict(details)
        for key in ("before", "show_me", "script"):
            fields[key] = tuple(move.strip() for move in fields.get(key, "").split(";") if move.strip())
        if "ask" in fields and not fields["show_me"]:
            fields.setdefault("until", at_once)
        step_id = prefixed(self.game, name)
        return LessonStep(id=step_id, title=title, teaches=self.rules(teaches), position=position, **fields)

    def drill(self, name: str, title: str, teaches: str) -> Callable[[QuestionMaker], Drill]:
        """Decorates a function that makes a `Question` from a source of luck and a box.

        If none of its questions can be played with the owner's box, one is made for the shipped box.
        """

        def decorate(question: QuestionMaker) -> Drill:
            def make(rng: Random, box: Box[Any]) -> LessonStep:
                for _ in range(QUESTIONS_TO_TRY if box.supplied else 0):
                    with suppress(RulebookError, LookupError):
                        step = self.step(f"drill.{name}", title, teaches, **question(rng, box))
                        return solved(self.game, step, box).step
                return self.step(f"drill.{name}", title, teaches, **question(rng, engine_named(self.game).shipped))

            return Drill(prefixed(self.game, f"drill.{name}"), self.rules(teaches), make)

        return decorate
