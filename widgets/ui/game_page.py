"""A page whose game the next cell can read, observe, link and set."""

from __future__ import annotations

from typing import Any, Protocol, runtime_checkable

import traitlets

from rulebook import Game, RulebookError
from rulebook.core.errors import quoted
from rulebook_widgets.ui.page import Page


@runtime_checkable
class ShowsGame(Protocol):
    def game_on_screen(self) -> Game[Any]:
        """A copy, so that nothing done to it reaches the screen."""

    def show_game(self, game: Game[Any]) -> None: ...


class _GameOnScreen(traitlets.Any):
    """Checked against the screen at every reading, as a cell may have played on in the copy that it was given."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        self.refresh(obj)
        return super().get(obj, cls)

    def refresh(self, page: GamePage) -> None:
        held, board = super().get(page), page.board()
        if board and (game := board.game_on_screen()).entry is not (held and held.entry):
            self.set(page, game)


class GamePage(Page):
    """`game` is a copy of the game on screen, made anew whenever that changes. Assign a game to show it."""

    game = _GameOnScreen(None, allow_none=True)

    def repaint(self) -> None:
        super().repaint()
        self.traits()["game"].refresh(self)

    def board(self) -> ShowsGame | None:
        """The frontmost, such as a lab that was opened from the table."""
        panels = reversed([self.panel, *self.panel.descendants()])
        return next((panel for panel in panels if isinstance(panel, ShowsGame)), None)

    @traitlets.validate("game")
    def _show_given(self, proposal: Any) -> Game[Any]:
        game, shown = proposal["value"], self.board()
        if not isinstance(game, Game):
            raise RulebookError(f"Expected a game, not {quoted(game)}.")
        if shown and game.entry is not shown.game_on_screen().entry:
            shown.show_game(game.copy())
            if self.panel.keeper:
                self.panel.keeper.keep()
            super().repaint()
        return game
