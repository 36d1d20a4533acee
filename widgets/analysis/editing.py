"""Editing a position by clicking, with the board redrawn, or the broken rule named, after each change."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any

from rulebook import RulebookError
from rulebook.core.errors import BrokenRule, Refusal
from rulebook.core.game import View
from rulebook.study.tree import Study
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.log import refusal_note
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.forms import Field, FormPanel
from rulebook_widgets.ui.markup import Markup, button, note, tag


class PositionEditor(FormPanel):
    title = "Edit the position"

    def __init__(self, kit: Kit, study: Study, scene: Scene[Any], done: Callable[[], None]) -> None:
        self.kit, self.study, self.scene, self.done = kit, study, scene, done
        self.setup = study.game.setup
        self.values = kit.editor.draft(scene.view)
        self.last_good = scene.view

    def fields(self) -> Sequence[Field]:
        return self.kit.editor.fields(self.setup, self.values)

    def changed(self, field: Field) -> None:
        self.kit.editor.make_room(self.setup, self.values, field)

    def position(self) -> dict[str, Any]:
        return self.kit.editor.position(self.setup, deepcopy(self.values))

    def render(self) -> Markup:
        engine, seat, fault = self.kit.engine, self.scene.view.seat, None
        try:
            state = self.study.stage(self.position())
            self.last_good = View(engine, self.setup, seat, state if seat is None else engine.mask(state, seat))
        except BrokenRule as error:
            fault = refusal_note(engine, Refusal(error.rule, error.message), "Not possible yet.")
        except RulebookError as error:
            fault = note(str(error), tone="bad")
        board = self.kit.board.draw(Scene(self.last_good, self.scene.me, custom_names=self.scene.custom_names))
        preview = tag(
            "div",
            tag(
                "div",
                button("Use this position", "apply", "main", fault is None),
                tag("small", "Whatever you leave as ? or unstated is dealt from what remains."),
                class_="row",
            ),
            tag("div", fault),
            tag("div", board, class_=f"board {self.kit.game}", style="opacity:0.45" if fault else None),
        )
        return tag("div", preview, tag("div", self.form(folded=True)), class_="split")

    def on_apply(self, _: str) -> None:
        self.study.edit(self.position())
        self.done()
