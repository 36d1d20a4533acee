"""A study's steps sorted into lines. Only new steps are looked at, so asking costs the same in a study of any size."""

from __future__ import annotations

from dataclasses import dataclass, field

from rulebook.core.record import Entry
from rulebook.study.tree import Study


@dataclass(eq=False)
class Line:
    """From where it leaves an earlier line to its end."""

    parent: Line | None
    steps: list[Entry] = field(default_factory=list)
    branches: dict[Entry, list[Line]] = field(default_factory=dict)
    """The lines that leave it after each step."""


class Lines:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.steps: list[Entry] = []
        self.numbers: dict[Entry, int] = {}
        self.all: list[Line] = []
        """Oldest first."""
        self.of: dict[Entry, Line] = {}
        self.catch_up()

    def catch_up(self) -> None:
        if len(self.steps) == len(self.study.children) and self.study.game.entry in self.numbers:
            return
        for step in self.study.entries[len(self.steps) :]:
            self.numbers[step] = len(self.steps)
            self.steps.append(step)
            self.of[step] = self._line_for(step)
            self.of[step].steps.append(step)

    def _line_for(self, step: Entry) -> Line:
        before = self.of[step.parent] if step.parent else None
        if before and before.steps[-1] is step.parent:
            return before
        self.all.append(line := Line(before))
        if before and step.parent:
            before.branches.setdefault(step.parent, []).append(line)
        return line
