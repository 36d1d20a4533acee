"""Two steps of a study side by side, with their differences marked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any, cast

from rulebook.core.game import View
from rulebook.core.moves import CHANCE, HIDDEN
from rulebook.study.tree import Study, differences
from rulebook_widgets.analysis.variations import branches, step_options
from rulebook_widgets.kit import Fact, Kit
from rulebook_widgets.playing.board_panel import as_seen, view_of
from rulebook_widgets.playing.log import story
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.forms import chosen, select
from rulebook_widgets.ui.markup import Markup, join, note, table, tag
from rulebook_widgets.ui.panel import Panel

FactKey = tuple[int | None, str]


class Compare(Panel):
    title = "Compare two lines"

    def __init__(self, kit: Kit, study: Study, scene: Scene[Any]) -> None:
        self.kit, self.study, self.scene = kit, study, scene
        self.seat, self.all_open, self.names = scene.me, scene.view.seat is None, scene.names
        current = study.game.entry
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
        found = differing_rows(self.kit, views[0], views[1], self.names)
        heading = tag("div", "What differs", style="min-width:min(12em,30vw)")
        listing = table((heading, "A", "B"), found) if found else note("Nothing that you can see differs.")
        return join(tag("div", columns, class_="halves"), listing)


def differing_rows(kit: Kit, a: View[Any], b: View[Any], names: Sequence[str]) -> list[tuple[str, Markup, Markup]]:
    """Each fact that differs: its name, then its value on each side with the difference marked."""
    rows = []
    for difference in differences(_facts(kit, a, names), _facts(kit, b, names)):
        (seat, label), left, right = cast("FactKey", difference.path[0]), difference.left, difference.right
        if left or right:  # a fact that one side lacks is as good as empty
            title = label if seat is None else f"{names[seat]}: {label}"
            rows.append((title, _marked(left, right), _marked(right, left)))
    return rows


def _facts(kit: Kit, view: View[Any], names: Sequence[str]) -> dict[FactKey, Any]:
    mover = view.state.to_move
    to_move = "nobody" if mover is None else "luck" if mover == CHANCE else names[mover]
    winners = [names[seat] for seat in view.state.winners]
    facts = (Fact("To move", to_move), Fact("Won by", winners), *kit.facts(view, names))
    return {(fact.seat, fact.label): fact.value for fact in facts}


def _marked(value: Any, other: Any) -> Markup:
    """`value`, with what `other` does not share highlighted."""
    if isinstance(value, bool):
        return tag("mark", "yes" if value else "no")
    if not (isinstance(value, list) and value):
        return tag("mark", "none" if value in (None, "", []) else value)
    own, theirs = _gathered(value), _gathered(other or [])
    reordered, unmatched, pieces = Counter(own) == Counter(theirs), Counter(theirs), []
    for place, item in enumerate(own):
        unmatched[item] -= 1
        differs = item != theirs[place] if reordered else unmatched[item] < 0
        pieces += [", ", tag("mark", item) if differs else item]
    return join(pieces[1:])


def _gathered(items: list[str]) -> list[str]:
    """With each run of secrets as one count."""
    runs = ((item, len(list(run))) for item, run in groupby(items))
    return [word for item, count in runs for word in ([f"{count} unseen"] if item == HIDDEN else [item] * count)]
