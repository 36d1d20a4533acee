"""The list of the learner's own puzzles: mistakes from their reviewed games."""

from __future__ import annotations

import time

from rulebook_widgets.analysis.mistake import Case, MistakePanel, moment, scene_of
from rulebook_widgets.keeping.my_puzzles import MyPuzzles, OwnPuzzle
from rulebook_widgets.kit import Kit
from rulebook_widgets.ui.confirm import Confirm
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel

NONE_YET = "None yet. Finish a game and review it, and your costliest decisions are kept here to try again."
DAMAGED = "One of your puzzles was damaged and could not be opened. It is set aside, not deleted."


def own_puzzles_button(game: str, style: str = "") -> Markup:
    count = len(MyPuzzles(game).names())
    return button(f"My puzzles ({count})" if count else "My puzzles", "mine", style)


class OwnPuzzles(Panel):
    title = "my puzzles"

    def __init__(self, kit: Kit) -> None:
        self.kit, self.kept = kit, MyPuzzles(kit.game)

    def render(self) -> Markup:
        puzzles = self.kept.all()
        return join(
            self.kept.found_damage and note(DAMAGED, tone="hint"),
            tag("p", "Decisions from your own games, as you saw them." if puzzles else NONE_YET, class_="soft"),
            tag("div", map(self._tile, puzzles), class_="tiles review-tiles"),
        )

    def _tile(self, puzzle: OwnPuzzle) -> Markup:
        scene = scene_of(Case(puzzle.mistake, puzzle.names))
        day = time.strftime("%d %B", time.localtime(puzzle.added)).lstrip("0")
        return tag(
            "div",
            tag("h4", moment(self.kit, scene), puzzle.solved and [" ", tag("span", "✓ solved", class_="badge")]),
            tag("p", f"{scene.names[scene.me]} chose: {self.kit.board.label(scene, puzzle.mistake.played)}"),
            tag(
                "div",
                button("Try it", f"try {puzzle.name}", "" if puzzle.solved else "main"),
                button("Remove", f"remove {puzzle.name}"),
                tag("small", day),
                class_="row",
            ),
            class_="tile",
        )

    def on_try(self, name: str) -> None:
        cases = [Case(puzzle.mistake, puzzle.names, puzzle.name) for puzzle in self.kept.all()]
        number = next((number for number, case in enumerate(cases) if case.kept_as == name), None)
        if number is not None:  # another page may have removed it
            self.child = MistakePanel(self.kit, cases, number, as_puzzles=True)

    def on_remove(self, name: str) -> None:
        warning = "It comes back only if you review that game again."
        self.child = Confirm("Remove this puzzle?", warning, "Yes, remove it", lambda: self.kept.remove(name))
