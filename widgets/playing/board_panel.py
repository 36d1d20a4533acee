"""A panel with a board in it: picking, trying a move, and being told why not."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook import CHANCE, Game, RulebookError
from rulebook.core.errors import Refusal
from rulebook.core.events import Event, seen_by
from rulebook.core.game import View
from rulebook.core.moves import Move
from rulebook.core.values import Value
from rulebook_widgets.keeping.keeper import KeptPanel
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.log import refusal_note, stand_in_notice
from rulebook_widgets.playing.scene import Choice, Scene, table_on_screen
from rulebook_widgets.playing.turns import GameLog, WholeLog
from rulebook_widgets.reference.referee import RefereePanel
from rulebook_widgets.reference.rule_search import RuleSearch
from rulebook_widgets.ui.markup import Markup, button, join, tag
from rulebook_widgets.ui.panel import Panel
from rulebook_widgets.ui.stage import stage


def view_of(game: Game[Any], seat: int | None, all_open: bool) -> View[Any]:
    return game.open_view() if all_open else game.view(seat)


def as_seen(events: Sequence[Event], seat: int | None, all_open: bool) -> list[Event]:
    return list(events) if all_open else seen_by(events, seat)


class BoardPanel(KeptPanel):
    """Subclasses give `game`, `scene`, `all_open`, `make` and `new_lab`."""

    kit: Kit
    game: Game[Any]
    picked: tuple[str, ...] = ()
    refusal: Refusal | None = None

    def scene(self) -> Scene[Any]:
        raise NotImplementedError

    @property
    def all_open(self) -> bool:
        """Every secret shows."""
        raise NotImplementedError

    def make(self, move: Move) -> None:
        """Play a legal move."""
        raise NotImplementedError

    def new_lab(self, kit: Kit, game: Game[Any]) -> Panel:
        """Where to try a rule's example."""
        raise NotImplementedError

    def reset_clicks(self) -> None:
        self.picked, self.refusal = (), None

    def pick_again(self, kept: Value) -> None:
        """Bring back the first clicks of a move, if the board can still make sense of them."""
        try:
            self.picked = tuple(word.text() for word in kept.each()) if self.scene().moves else ()
            if self.picked:
                self.render()
        except (RulebookError, LookupError, ValueError):
            self.picked = ()

    def on_pick(self, words: str) -> None:
        self.picked, self.refusal = tuple(words.split()), None

    def on_move(self, notation: str) -> None:
        if not self.scene().moves and self.game.to_move != CHANCE:
            return
        self.picked, self.refusal = (), self.game.why_not(notation)
        if self.refusal is None:
            self.make(self.game.allowed(notation))

    def board(self, scene: Scene[Any]) -> Markup:
        return table_on_screen(self.kit.board, scene, self.narrow)

    def laid_out(self, scene: Scene[Any], title: str, steps: Any = None, more: Any = None, **parts: Any) -> Markup:
        """The table, and round it the `parts` of a `stage`. `steps` are buttons that go with the title."""
        heading = [tag("h2", f"{self.kit.engine.title}: {title}"), steps and tag("div", steps, class_="row")]
        more = [tag("div", more, class_="row"), stand_in_notice(scene.view.setup.box, scene.view.setup.options)]
        return stage(self.board(scene), narrow=self.narrow, heading=heading, more=more, **parts)

    def controls(self, scene: Scene[Any]) -> Markup:
        """The prompt, the move buttons, and the answer to a wrong click."""
        refusal = self.refusal and refusal_note(self.kit.engine, self.refusal, box=scene.view.setup.box)
        if not scene.moves:
            return tag("div", refusal)
        buttons = [_choice_button(choice, scene) for choice in self.kit.board.buttons(scene)]
        cancel = bool(scene.picked) and button("Cancel", "pick", "quiet")
        prompt = tag("p", self.kit.board.prompt(scene), class_="asks")
        return tag("div", prompt, tag("div", buttons, cancel, class_="row moves"), refusal)

    def study_buttons(self, scene: Scene[Any]) -> Markup:
        tools = [(n, tool) for n, tool in enumerate(self.kit.tools) if tool.offered(scene.view)]
        return join(
            self.kit.has("referee") and button(self.kit.referee.title, "referee", "quiet"),
            (button(tool.label, f"tool {n}", "quiet") for n, tool in tools),
            button("Search the rules", "search", "quiet"),
        )

    def game_log(self, scene: Scene[Any]) -> GameLog:
        seat, all_open = scene.view.seat, self.all_open
        return GameLog(self.game, self.kit.story, scene.names, lambda events: as_seen(events, seat, all_open))

    def log(self, scene: Scene[Any]) -> Markup:
        return self.game_log(scene).latest(len(scene.events))

    def on_whole_log(self, _: str) -> None:
        self.child = WholeLog(self.game_log(self.scene()))

    def on_tool(self, index: str) -> None:
        view = self.scene().view
        log = as_seen(self.game.open_log(), view.seat, self.all_open)
        self.child = self.kit.tools[int(index)].open(view, log, self.scene().names)

    def on_referee(self, _: str) -> None:
        self.child = RefereePanel(self.kit, self.game.setup.box, self.scene().view, self._rule_search)

    def on_search(self, _: str) -> None:
        self.child = self._rule_search()

    def _rule_search(self) -> Panel:
        return RuleSearch(self.kit, self.new_lab)


def _choice_button(choice: Choice, scene: Scene[Any]) -> Markup:
    if isinstance(choice.does, Move | str):
        return button(choice.label, f"move {choice.does}", "lit" if str(choice.does) in scene.legal else "")
    return button(choice.label, " ".join(("pick", *choice.does)), "on" if choice.does == scene.picked else "lit")
