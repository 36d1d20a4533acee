"""Two steps of a study side by side, with their differences marked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil
from typing import Any, cast

from rulebook.core.events import counted
from rulebook.core.game import View
from rulebook.core.moves import CHANCE, HIDDEN
from rulebook.study.tree import differences
from rulebook_widgets.analysis.lines import Lines
from rulebook_widgets.analysis.marks import Census, FactKey, Marks
from rulebook_widgets.analysis.tree import Tree
from rulebook_widgets.analysis.variations import step_label
from rulebook_widgets.kit import Fact, Kit
from rulebook_widgets.playing.board_panel import as_seen, view_of
from rulebook_widgets.playing.log import story
from rulebook_widgets.playing.regions import picture_size
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.markup import Markup, button, join, note, table, tag
from rulebook_widgets.ui.panel import Panel
from rulebook_widgets.ui.stage import phase_bar, stage

Differing = dict[FactKey, tuple[Any, Any]]
SIDES = "AB"
BETWEEN_BOARDS = 16
LEGEND = "A dashed frame marks what differs."


class Compare(Panel):
    title = "Compare two lines"

    def __init__(self, kit: Kit, lines: Lines, scene: Scene[Any]) -> None:
        self.kit, self.study, self.scene, self.tree = kit, lines.study, scene, Tree(lines)
        self.seat, self.all_open, self.names = scene.me, scene.view.seat is None, scene.names
        lines.catch_up()
        current = self.study.game.entry
        others = (line.steps[-1] for line in reversed(lines.all) if line is not lines.of[current])
        self.sides = [next(others, current.parent or current), current]
        self.shown = 1
        self.both: bool | None = None
        """Side by side, or in turn in one place. Until somebody chooses, it is whichever can be read."""
        self.roomy = False
        """The browser has the width for both boards at their full size."""
        self.choosing: int | None = None

    def on_show(self, side: str) -> None:
        self.shown = int(side)

    def on_large(self, _: str) -> None:
        self.both = not self._shows_both

    def on_room(self, _: str, enough: bool) -> None:
        self.roomy = enough

    @property
    def _shows_both(self) -> bool:
        return not self.narrow and (self.roomy if self.both is None else self.both)

    def on_choose(self, side: str) -> None:
        self.choosing = int(side) if side else None

    def on_jump(self, number: str) -> None:
        if self.choosing is not None:
            self.sides[self.choosing] = self.tree.lines.steps[int(number)]
            self.shown, self.choosing = self.choosing, None

    def on_look(self, number: str) -> None:
        self.tree.look(number)

    def on_unfold(self, run: str) -> None:
        self.tree.unfold(run)

    def render(self) -> Markup:
        if self.choosing is not None:
            asks = tag("b", f"Which step is {SIDES[self.choosing]}?")
            tree = self.tree.html(self.sides[self.choosing], self.scene)
            return join(tag("div", asks, button("Cancel", "choose"), class_="row"), tree)
        a, b = (view_of(self.study.at(step), self.seat, self.all_open) for step in self.sides)
        found = differing_facts(self.kit, a, b, self.names)
        scenes = [Scene(view, self.seat, custom_names=self.names, narrow=self.narrow) for view in (a, b)]
        rows = _rows(found, self.names)
        listing = table(("What differs", *SIDES), rows) if rows else note("Nothing that you can see differs.")
        compared = (self._side_by_side if self._shows_both else self._in_turn)(scenes, found, listing)
        widest = max(picture_size(self.kit.board.draw(replace(scene, narrow=False)))[0] for scene in scenes)
        wanted = ceil(2 * widest + BETWEEN_BOARDS)
        return tag("div", compared, class_="compared", data_wants_width=wanted, data_has_width=self.roomy)

    def _side_by_side(self, scenes: Sequence[Scene[Any]], found: Differing, listing: Markup) -> Markup:
        boards = (
            tag(
                "div",
                self._caption(side),
                tag("div", _marked_board(self.kit.board.draw, scenes, side, found), class_=f"board {self.kit.game}"),
            )
            for side in (0, 1)
        )
        stories = tag("div", map(self._story, (0, 1)), class_="halves")
        legend = tag("div", tag("small", LEGEND), button("One at a time, larger", "large", "quiet"), class_="row")
        return join(tag("div", boards, class_="halves"), legend, listing, stories)

    def _in_turn(self, scenes: Sequence[Scene[Any]], found: Differing, listing: Markup) -> Markup:
        board, shown = self.kit.board, self.shown
        bar = phase_bar(*board.phases(scenes[shown]), drawer=counted(len(found), "difference"))
        turns = (
            button(f"Board {name}", f"show {side}", "on" * (side == shown), aria_pressed=str(side == shown).lower())
            for side, name in enumerate(SIDES)
        )
        return stage(
            join(bar, _marked_board(board.on_screen, scenes, shown, found)),
            narrow=self.narrow,
            heading=None,
            prompt=self._caption(shown),
            actions=[turns, not self.narrow and button("Both", "large")],
            log=[tag("p", LEGEND, class_="soft"), listing, map(self._story, (0, 1))],
            log_label="What differs",
        )

    def _caption(self, side: int) -> Markup:
        step, name = self.sides[side], SIDES[side]
        words = tag("span", tag("b", name), f" is step {step.depth}: {step_label(step, self.scene)}")
        return tag("div", words, button(f"Change {name}…", f"choose {side}", "quiet"), class_="row caption")

    def _story(self, side: int) -> Markup:
        shared = set(self.sides[1 - side].line())
        since = [event for step in self.sides[side].line() if step not in shared for event in step.events]
        told = story(self.kit.engine, as_seen(since, self.seat, self.all_open), self.names, self.study.game.setup.box)
        return tag("details", tag("summary", f"{SIDES[side]}, since the lines parted"), told)


def _marked_board(
    draw: Callable[[Scene[Any]], Markup], scenes: Sequence[Scene[Any]], side: int, found: Differing
) -> Markup:
    other = Census()
    draw(replace(scenes[1 - side], tagging=other))
    return draw(replace(scenes[side], tagging=Marks(other, found)))


def differing_facts(kit: Kit, a: View[Any], b: View[Any], names: Sequence[str]) -> Differing:
    """A fact that one side lacks is as good as empty."""
    found = differences(_facts(kit, a, names), _facts(kit, b, names))
    return {cast("FactKey", path[0]): (left, right) for path, left, right in found if left or right}


def differing_rows(kit: Kit, a: View[Any], b: View[Any], names: Sequence[str]) -> list[tuple[str, Markup, Markup]]:
    return _rows(differing_facts(kit, a, b, names), names)


def _rows(found: Differing, names: Sequence[str]) -> list[tuple[str, Markup, Markup]]:
    """Each fact's name, then its value on each side with the difference marked."""
    return [
        (label if seat is None else f"{names[seat]}: {label}", _marked(left, right), _marked(right, left))
        for (seat, label), (left, right) in found.items()
    ]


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
