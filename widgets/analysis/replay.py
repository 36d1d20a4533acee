"""Stepping through a game, one decision at a time, with ipywidgets' own Play and slider."""

from __future__ import annotations

from typing import Any

import ipywidgets

from rulebook import Game
from rulebook.core.events import counted, listed
from rulebook.core.record import decisions
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.board_panel import BoardPanel, as_seen, view_of
from rulebook_widgets.playing.log import story
from rulebook_widgets.playing.saves import require_game
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.showing import stills
from rulebook_widgets.ui.game_page import GamePage
from rulebook_widgets.ui.markup import Markup, tag

MILLISECONDS_A_MOVE = 900


class Replay(BoardPanel):
    title = "the replay"

    def __init__(self, kit: Kit, game: Game[Any], seat: int | None) -> None:
        self.kit, self.seat = kit, seat
        self.show_game(game)
        self.go_to(0)

    def show_game(self, game: Game[Any]) -> None:
        require_game(game.name, self.kit.game, "That game")
        made = decisions(game.entry)
        self.history = [played for _, played in made]
        self.moments = [*(entry.parent or entry for entry, _ in made), game.entry]
        self.game = game.copy()
        self.go_to(len(self.history))

    def game_on_screen(self) -> Game[Any]:
        return self.game.copy()

    def go_to(self, moves: int) -> None:
        """Show the table once this many decisions have been made."""
        self.moves = moves
        self.game.go_to(self.moments[moves])

    @property
    def all_open(self) -> bool:
        return self.seat is None

    def scene(self) -> Scene[Any]:
        view, me = view_of(self.game, self.seat, self.all_open), self.seat or 0
        if not self.moves:
            return Scene(view, me)
        before = self.game.copy()
        before.go_to(self.moments[self.moves - 1])
        events = as_seen(self.history[self.moves - 1].events, self.seat, self.all_open)
        return Scene(view, me, events=events, before=view_of(before, self.seat, self.all_open))

    def render(self) -> Markup:
        scene = self.scene()
        winners = listed([scene.names[seat] for seat in self.game.winners] or ["nobody"])
        prompt = [
            tag("h3", f"After move {self.moves} of {len(self.history)}" if self.moves else "The start"),
            self.game.is_over and tag("p", tag("b", f"Game over. Won by {winners}.")),
        ]
        return self.laid_out(
            scene, "Replay", prompt=prompt, log=story(self.kit.engine, scene.events, box=scene.view.setup.box)
        )

    def still(self) -> str:
        return stills.position_still(self.game if self.all_open else self.game.view(self.seat))

    def describe(self) -> str:
        return f"Replay of {self.kit.engine.title}: {counted(len(self.history), 'move')}"


class ReplayPage(GamePage):
    """`slider` and `play` are ipywidgets' own, for linking to others."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay)
        self._replay = replay
        last = len(replay.history)
        self.play = ipywidgets.Play(max=last, interval=MILLISECONDS_A_MOVE, show_repeat=False)
        self.slider = ipywidgets.IntSlider(max=last, description="Move", layout={"flex": "1 1 auto"})
        ipywidgets.link((self.play, "value"), (self.slider, "value"))
        ipywidgets.link((self.play, "max"), (self.slider, "max"))
        self.slider.observe(self._slide, "value")
        self.observe(self._follow_game, "game")
        controls = ipywidgets.HBox([self.play, self.slider], layout={"max_width": "900px"})
        self.children = (controls.add_class("rulebook-replay"), self.screen)

    def _slide(self, change: Any) -> None:
        if change["new"] != self._replay.moves:
            self._replay.go_to(change["new"])
            self.repaint()

    def _follow_game(self, change: Any) -> None:
        moves, last = self._replay.moves, len(self._replay.history)
        with self.slider.hold_trait_notifications():
            self.slider.max, self.slider.value = last, moves
