"""The coach at a table: it thinks while a person does, and holds a costly move back with a question."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulebook.core.moves import Move
from rulebook.core.record import Entry
from rulebook.study.coach import Check, Coach, Objection
from rulebook_widgets.analysis import advice
from rulebook_widgets.playing.bots_moves import BotsMoves, Explained, explained_moves
from rulebook_widgets.playing.pointing import parts_of_move, parts_of_reasons
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.sitting import Sitting
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import tick

SLICE_SECONDS = 0.08
"""A click may have to wait for one."""
PAUSE = 40


class Coached(Sitting):
    coach_on = False
    held: Check | None = None
    """The move that the coach is checking, or has stopped."""
    shows_better = False
    _waived: Move | None = None
    _coach_at: tuple[Entry, Coach] | None = None
    _explained_at: tuple[Entry, Explained | None] | None = None

    def _coach(self) -> Coach | None:
        """For a real choice that is on the mover's own screen. One made in the open has everyone looking."""
        game, seat = self.game, self.game.to_move
        if not (self.coach_on and seat is not None and seat == self.viewer and not self.unread):
            return None
        if self._coach_at is None or self._coach_at[0] is not game.entry:
            if len(game.legal_moves()) < 2:
                return None
            self._coach_at = game.entry, Coach(game.view(seat), self.seats.names)
        return self._coach_at[1]

    def reset_clicks(self) -> None:
        super().reset_clicks()
        self.held = None

    def on_coach(self, _: str) -> None:
        self.coach_on, self.held = not self.coach_on, None

    def on_pick(self, words: str) -> None:
        self.held = None
        super().on_pick(words)

    def on_move(self, notation: str) -> None:
        self.held = None
        super().on_move(notation)

    def make(self, move: Move) -> None:
        if move != self._waived and (coach := self._coach()):
            self.held, self.shows_better = coach.check(move), False
            self._deliberate(self.held)
        else:
            super().make(move)

    def _deliberate(self, check: Check) -> None:
        advice.think_for_a_slice(check.think, lambda: not check.is_settled, SLICE_SECONDS)
        if check.is_settled and check.objection is None:
            self.held = None
            super().make(check.move)

    def on_tick(self, _: str) -> None:
        if self.held:
            self._deliberate(self.held)
        elif coach := self._coach():
            advice.think_for_a_slice(coach.think, lambda: not coach.is_ready, SLICE_SECONDS)
        else:
            super().on_tick(_)

    def play_unchecked(self, move: Move) -> None:
        self._waived = move
        try:
            self.on_move(str(move))
        finally:
            self._waived = None

    def on_play_anyway(self, _: str) -> None:
        if self.held:
            self.play_unchecked(self.held.move)

    def on_choose_again(self, _: str) -> None:
        self.held = None

    def on_show_better(self, _: str) -> None:
        self.shows_better = True

    def on_play_better(self, _: str) -> None:
        if self.held and self.held.objection:
            self.play_unchecked(self.held.objection.better)

    def scene(self) -> Scene[Any]:
        scene, held = super().scene(), self.held
        if held is None or (objection := held.objection) is None:
            return scene
        move, reasons = (objection.better, objection.in_favour) if self.shows_better else (held.move, objection.against)
        return replace(scene, point_at=(*parts_of_move(move), *parts_of_reasons(reasons)))

    def coachs_tick(self) -> Markup:
        """It changes nothing else on screen, so the browser leaves the page alone."""
        coach = self._coach()
        return join(coach is not None and not coach.is_ready and tick(PAUSE))

    def coachs_words(self, scene: Scene[Any], held: Check) -> Markup:
        mine = self.kit.board.label(scene, held.move)
        if held.objection is None:
            go_on = tag("div", button("Play it now", "play_anyway"), class_="row")
            return join(tag("h3", mine), tag("p", "The coach is checking it…", class_="soft"), go_on, tick(0))
        if self.shows_better:
            return self._better_move(scene, held.objection)
        reasons = " ".join(reason.words for reason in held.objection.against)
        buttons = [
            button("Choose again", "choose_again", "main"),
            button("See a better move", "show_better"),
            button("Play it", "play_anyway", "lit"),
        ]
        return _coachs_note(mine, [reasons, " ", tag("b", "Play it anyway?")], buttons)

    def _better_move(self, scene: Scene[Any], objection: Objection) -> Markup:
        reasons, cost = " ".join(reason.words for reason in objection.in_favour), objection.cost
        gain = cost and tag("small", f" Chance to win: about {round(100 * cost.size)} points higher.")
        buttons = [
            button("Play this", "play_better", "main"),
            button("Choose again", "choose_again"),
            button("Play mine", "play_anyway", "lit"),
        ]
        return _coachs_note(f"Better: {self.kit.board.label(scene, objection.better)}", [reasons, gain], buttons)

    def coach_switch(self) -> Markup:
        state, style = ("on", "quiet on") if self.coach_on else ("off", "quiet")
        return button(f"Coach: {state}", "coach", style, aria_pressed=str(self.coach_on).lower())

    def _bots_moves(self) -> Iterator[Explained]:
        return explained_moves(self.kit, self.game, self.people, self.seats.names)

    def why_button(self, scene: Scene[Any]) -> Markup:
        if self._explained_at is None or self._explained_at[0] is not self.game.entry:
            self._explained_at = self.game.entry, next(self._bots_moves(), None)
        latest = self._explained_at[1]
        return join(latest and button(f"Why did {scene.short_names(9)[latest.seat]} do that?", "why", "quiet"))

    def on_why(self, _: str) -> None:
        panel = BotsMoves(self.kit, self._bots_moves(), self.seats, self.viewer)
        self.child = panel if panel.moves else None


def _coachs_note(heading: str, words: Any, buttons: Any) -> Markup:
    title = tag("div", tag("h3", heading), tag("small", "Coach"), class_="title")
    body = note(title, tag("p", words), tag("div", buttons, class_="row"), tone="hint")
    return tag("div", body, class_="coach pointing")
