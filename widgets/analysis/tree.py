"""A study's tree on screen: a few dozen rows round one step, with runs and far branches folded."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import pairwise
from typing import Any

from rulebook.core.events import counted
from rulebook.core.record import Entry
from rulebook_widgets.analysis.lines import Line, Lines
from rulebook_widgets.analysis.variations import step_label
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.markup import Markup, button, tag

NEARBY = 2
NEAREST_LANDMARKS = 5
"""Of a line's branches and notes."""
LEVELS = 3
UNFOLDS_TO = 8
UNFOLDINGS_KEPT = 6

Row = Entry | Line


class Tree:
    """Its panel needs `on_jump(number of a step)`, and passes `on_unfold` and `on_look` on to it."""

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self._here: Entry | None = None
        self._centre = lines.steps[0]
        self._labels: dict[tuple[Entry, int | None], str] = {}
        self._unfolded: deque[Sequence[Row]] = deque(maxlen=UNFOLDINGS_KEPT)

    def look(self, number: str) -> None:
        """Open the tree round another step, without going there."""
        self._centre = self.lines.steps[int(number)]

    def unfold(self, argument: str) -> None:
        """Show a short run whole, and of a long one a few rows at even distances."""
        number, start, stop = map(int, argument.split())
        run = _rows(self.lines.of[self.lines.steps[number]])[start:stop]
        stride = -(-len(run) // UNFOLDS_TO)
        self._unfolded.append(run[stride // 2 :: stride])

    def html(self, here: Entry, scene: Scene[Any]) -> Markup:
        self.lines.catch_up()
        if here is not self._here:
            self._here = self._centre = here
        line = self.lines.of[self._centre]
        way: dict[Line, Row] = {line: self._centre}
        while line.parent and len(way) < LEVELS:
            way[line.parent], line = line, line.parent
        fork = line.steps[0].parent
        earlier = fork and button(f"↑ {counted(fork.depth + 1, 'earlier step')}", f"look {self.lines.numbers[fork]}")
        rows = tag("ol", earlier and tag("li", earlier, class_="fold"), self._open(line, way, scene))
        return tag("nav", rows, class_="tree", aria_label="Steps and branches")

    def _open(self, line: Line, way: dict[Line, Row], scene: Scene[Any]) -> Iterator[Markup]:
        rows = _rows(line)
        for last, place in pairwise([-1, *self._shown(rows, way[line])]):
            if place > last + 1:
                act = f"unfold {self.lines.numbers[line.steps[0]]} {last + 1} {place}"
                yield tag("li", button(f"⋯ {self._holds(rows[last + 1 : place])}", act), class_="fold")
            row = rows[place]
            if isinstance(row, Entry):
                yield self._step(row, scene)
            else:
                inside = self._open(row, way, scene) if row in way else self._folded(row, scene)
                yield tag("li", tag("ol", inside), class_="branch")

    def _shown(self, rows: Sequence[Row], centre: Row) -> list[int]:
        middle, notes = rows.index(centre), self.lines.study.notes
        asked = {self._here, *(row for run in self._unfolded for row in run)}
        landmarks = [place for place, row in enumerate(rows) if isinstance(row, Line) or notes.get(row)]
        near = nsmallest(NEAREST_LANDMARKS, landmarks, key=lambda place: abs(place - middle))
        reach = NEARBY if isinstance(centre, Entry) else 1
        shown = {0, len(rows) - 1, *near, *range(middle - reach, middle + reach + 1)}
        shown |= {place - 1 for place in near} | {place for place, row in enumerate(rows) if row in asked}
        shown |= {place + 1 for place in shown if place + 2 in shown}  # a fold of one row would save nothing
        return sorted(place for place in shown if 0 <= place < len(rows))

    def _folded(self, line: Line, scene: Scene[Any]) -> Iterator[Markup]:
        rest = _rows(line)[1:]
        yield self._step(line.steps[0], scene)
        if rest:
            look = f"look {self.lines.numbers[line.steps[0]]}"
            yield tag("li", button(f"⋯ {self._holds(rest)}", look), class_="fold")

    def _holds(self, rows: Sequence[Row]) -> str:
        steps = [row for row in rows if isinstance(row, Entry)]
        branches, notes = len(rows) - len(steps), sum(map(bool, map(self.lines.study.notes.get, steps)))
        counts = (
            steps and counted(len(steps), "step"),
            branches and f"{branches} {'branch' if branches == 1 else 'branches'}",
            notes and counted(notes, "note"),
        )
        return ", ".join(words for words in counts if isinstance(words, str))

    def _step(self, step: Entry, scene: Scene[Any]) -> Markup:
        key = step, scene.view.seat
        if key not in self._labels:  # a label takes a short replay
            self._labels[key] = step_label(step, scene)
        words = f"{step.depth}. {self._labels[key]}{' ✎' * bool(self.lines.study.notes.get(step))}"
        now = "step" if step is self._here else None
        return tag("li", button(words, f"jump {self.lines.numbers[step]}", aria_current=now))


def _rows(line: Line) -> list[Row]:
    """Its steps, each followed by the lines that leave there."""
    return [row for step in line.steps for row in (step, *line.branches.get(step, ()))]
