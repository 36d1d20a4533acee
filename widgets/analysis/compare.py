"""Two steps of a study side by side, with their differences marked."""

from __future__ import annotations

from collections import Counter
from typing import Any

from rulebook.study.tree import Difference, Study, differences
from rulebook_widgets.analysis.variations import branches, step_options
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.board_panel import as_seen, view_of
from rulebook_widgets.playing.log import story
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.forms import chosen, select
from rulebook_widgets.ui.markup import Markup, join, note, table, tag
from rulebook_widgets.ui.panel import Panel


class Compare(Panel):
    title = "Compare two lines"

    def __init__(self, kit: Kit, study: Study, scene: Scene[Any]) -> None:
        self.kit, self.study, self.scene = kit, study, scene
        self.seat, self.all_open, self.names = scene.me, scene.view.seat is None, scene.names
        current = study.game.step
        others = [line[-1] for line in branches(study) if current not in line]
        self.sides = [others[-1] if others else current.parent or current, current]

    def on_side(self, side: str, index: str) -> None:
        self.sides[int(side)] = chosen(step_options(self.study, self.scene), index)

    def render(self) -> Markup:
        options = step_options(self.study, self.scene)
        shared = set(self.sides[0].line()) & set(self.sides[1].line())
        views = [view_of(self.study.at(step), self.seat, self.all_open) for step in self.sides]
        columns = []
        for side, (step, view) in enumerate(zip(self.sides, views, strict=True)):
            since = [event for own in step.line() if own not in shared for event in own.events]
            events = as_seen(since, self.seat, self.all_open)
            board = self.kit.board.draw(Scene(view, self.seat, custom_names=self.names))
            columns.append(
                tag(
                    "div",
                    tag(
                        "div",
                        tag("b", "AB"[side]),
                        select(f"side {side}", f"Side {'AB'[side]}", options, step),
                        class_="row",
                    ),
                    tag("div", board, class_=f"board {self.kit.game}"),
                    tag(
                        "details",
                        tag("summary", "Since the lines parted"),
                        story(self.kit.engine, events, self.names),
                    ),
                )
            )
        found = [
            self._row(difference)
            for difference in differences(views[0].to_dict(), views[1].to_dict())
            if not set(difference.path) & set(self.kit.editor.bookkeeping)
        ]
        listing = table(("What differs", "A", "B"), found) if found else note("These two positions are the same.")
        return join(tag("div", columns, class_="halves"), listing)

    def _row(self, difference: Difference) -> tuple[Any, ...]:
        position, labels = self.study.game.position(), []
        for depth, key in enumerate(difference.path):
            by_seat = depth == 1 and len(position.get(str(difference.path[0])) or ()) == self.study.game.players
            labels.append(
                key.replace("_", " ") if isinstance(key, str) else self.names[key] if by_seat else f"#{key + 1}"
            )
        return (
            " / ".join(labels),
            _marked(difference.left, difference.right),
            _marked(difference.right, difference.left),
        )


def _marked(value: Any, other: Any) -> Markup:
    """`value`, with what `other` does not share highlighted."""
    if not (isinstance(value, list) and isinstance(other, list) and value):
        return tag("mark", _plain(value))
    if len(value) == len(other) and all(isinstance(item, int) for item in value):
        return join([tag("mark", a) if a != b else a, " "] for a, b in zip(value, other, strict=True))
    common, pieces = Counter(map(_plain, other)), []
    for item in map(_plain, value):
        common[item] -= 1
        pieces += [item if common[item] >= 0 else tag("mark", item), " "]
    return join(pieces)


def _plain(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key.replace('_', ' ')} {_plain(item)}" for key, item in value.items()) or "none"
    if isinstance(value, list):
        return f"({' '.join(map(_plain, value))})" if value else "none"
    return "none" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)
