"""The way from a table, a lesson or a puzzle into the lab."""

from __future__ import annotations

from typing import Any

from rulebook import Game
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.board_panel import BoardPanel
from rulebook_widgets.ui.panel import Panel


class WhatIfPanel(BoardPanel):
    """A board whose position can be carried into a lab."""

    def new_lab(self, kit: Kit, game: Game[Any]) -> Panel:
        return Lab(kit, game)

    def on_what_if(self, _: str) -> None:
        scene = self.scene()
        # A lab shows anything it is asked to, so among several people it is never given the real secrets.
        game = self.game.sample(scene.view.seat) if self.guards_secrets else self.game
        self.child = Lab(self.kit, game, scene.view.seat, scene.custom_names)
