"""Editing a position by hand and by form, with the board redrawn, or the broken rule named, after each change."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any

from rulebook import RulebookError
from rulebook.core.game import View
from rulebook.study.tree import Study
from rulebook_widgets.analysis.hand import Hand, put_act
from rulebook_widgets.kit import Drop, Kit, Values
from rulebook_widgets.playing.log import error_note
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.tagging import UNTAGGED, Movable
from rulebook_widgets.ui.forms import Field, FormPanel, chosen, select
from rulebook_widgets.ui.markup import Markup, button, join, tag
from rulebook_widgets.ui.stage import phase_bar, stage

ROOM_FOR_PLACES = {False: 100, True: 34}
"""In letters, on a wide screen and a narrow one. Places that need more are a list, not buttons."""


class PositionEditor(FormPanel):
    title = "Edit the position"

    def __init__(self, kit: Kit, study: Study, scene: Scene[Any], done: Callable[[], None]) -> None:
        self.kit, self.study, self.scene, self.done = kit, study, scene, done
        self.setup, self.me = study.game.setup, scene.me
        self.values = kit.editor.draft(scene.view)
        self.last_good = scene.view
        self.held: Movable | None = None
        self.refused: RulebookError | None = None
        self._undo: list[Values] = []
        self._pieces: dict[Movable, str] = {}
        self._places: dict[tuple[str, str], str] = {}

    def fields(self) -> Sequence[Field]:
        return self.kit.editor.fields(self.setup, self.values)

    def changing(self) -> None:
        self._undo.append(deepcopy(self.values))
        self.held = self.refused = None

    def changed(self, field: Field) -> None:
        self.kit.editor.make_room(self.setup, self.values, field)

    def position(self) -> dict[str, Any]:
        return self.kit.editor.position(self.setup, deepcopy(self.values))

    def _view_of(self, values: Values) -> View[Any]:
        """Raises `RulebookError` if the rules cannot have them."""
        engine, seat = self.kit.engine, self.scene.view.seat
        state = self.study.stage(self.kit.editor.position(self.setup, deepcopy(values)))
        return View(engine, self.setup, seat, state if seat is None else engine.mask(state, seat))

    def render(self) -> Markup:
        fault = None
        try:
            self.last_good = self._view_of(self.values)
        except RulebookError as error:
            fault = self._explained(error, "Not possible yet.")
        hand, board = Hand(self.held), self.kit.board
        tagging = hand if self.kit.editor.move and not fault else UNTAGGED
        scene = Scene(
            self.last_good, self.me, custom_names=self.scene.custom_names, narrow=self.narrow, tagging=tagging
        )
        table = join(phase_bar(*board.phases(scene), drawer="Form"), board.on_screen(scene))
        laid_out = stage(
            table,
            narrow=self.narrow,
            heading=None,
            prompt=fault or self._prompt(hand),
            actions=[
                button("Use this position", "apply", "main", fault is None),
                button("Undo", "undo", enabled=bool(self._undo)),
                len(sides := self._sides()) > 1 and select("side", "Whose side of the table", sides, self.me),
            ],
            log=[tag("small", "Whatever you leave as ? or unstated is dealt from what remains."), self.form(True)],
            log_label="The form",
        )
        return tag("div", laid_out, class_="by-hand impossible" if fault else "by-hand")

    def _sides(self) -> dict[int, str]:
        """With everything open, any player's things can be brought near."""
        seats = range(self.setup.players if self.scene.view.seat is None else 0)
        return {seat: f"{self.scene.names[seat]}'s side" for seat in seats}

    def _prompt(self, hand: Hand) -> Markup:
        if self.refused:
            return join(self._explained(self.refused, "It cannot go there."), self.narrow and self._how(hand))
        if not (self.held and hand.held_label):
            return self._how(hand)
        named = hand.places | dict(self.kit.editor.turns(self.last_good, self.held.kind))
        self._places = {(name, ""): label for name, label in named.items()}
        if self.narrow:
            self._places = self._places | {to: label for to, label in hand.landings().items() if to not in self._places}
        places: Any = [button(label, put_act(self.held, *to), "quiet") for to, label in self._places.items()]
        if sum(len(label) + 3 for label in self._places.values()) > ROOM_FOR_PLACES[self.narrow]:
            places = select("place", "Where it goes", self._places, None, "Choose the place…")
        asks = tag("p", "Picked up: ", tag("b", hand.held_label), class_="asks", role="status")
        return join(asks, tag("div", places, button("Cancel", "lift", "quiet"), class_="row"))

    def _how(self, hand: Hand) -> Markup:
        """On a phone the pieces are listed too, as many are drawn smaller than a finger."""
        self._pieces = dict(sorted(hand.pieces().items(), key=lambda entry: entry[1].casefold()))
        if not self._pieces:
            return tag("p", "Change the position with the form.", class_="asks")
        if not self.narrow:
            how = "Drag a piece to where it should be, or tap it and then the place. The form has the rest."
            return tag("p", how, class_="asks")
        listed = select("piece", "The piece to move", self._pieces, None, "Or choose the piece…")
        return join(
            tag("p", "Drag a piece, or tap it and then the place.", class_="asks"), tag("div", listed, class_="row")
        )

    def _explained(self, error: RulebookError, lead: str) -> Markup:
        return error_note(self.kit.engine, error, lead, self.setup.box, self.fields())

    def on_lift(self, piece: str) -> None:
        """With no piece, put down the one that is held."""
        self.held, self.refused = Movable(*json.loads(piece)) if piece else None, None

    def on_put(self, words: str) -> None:
        """Tried on a copy, so that a refusal loses nothing. What the board shows as dealt stays as it is shown."""
        self.held = self.refused = None
        try:
            view = self._view_of(self.values)
            values = self.kit.editor.draft(view)
            assert self.kit.editor.move, "without it, no piece can be lifted"
            self.kit.editor.move(view, values, Drop(*json.loads(words)))
            self.last_good = self._view_of(values)
        except RulebookError as error:
            self.refused = error
        else:
            self.changing()
            self.values = values

    def on_place(self, _: str, index: str) -> None:
        if self.held and index:
            self.on_put(json.dumps([*self.held, *chosen(self._places, index)]))

    def on_piece(self, _: str, index: str) -> None:
        if index:
            self.held, self.refused = chosen(self._pieces, index), None

    def on_side(self, _: str, index: str) -> None:
        self.me, self.held = chosen(self._sides(), index), None

    def on_undo(self, _: str) -> None:
        self.held = self.refused = None
        self.values = self._undo.pop() if self._undo else self.values

    def on_apply(self, _: str) -> None:
        self.study.edit(self.position())
        self.done()
