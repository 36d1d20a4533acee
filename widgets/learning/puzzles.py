"""Puzzles on screen. Every move is judged by exhaustive search, so any best move is accepted."""

from __future__ import annotations

from typing import Any

from rulebook import CHANCE, RulebookError
from rulebook.core.components import Box
from rulebook.core.moves import Move
from rulebook.core.values import Value
from rulebook.study.puzzles import puzzles_of
from rulebook_widgets.analysis.own_puzzles import OwnPuzzles, own_puzzles_button
from rulebook_widgets.analysis.what_if import WhatIfPanel
from rulebook_widgets.keeping.history import History
from rulebook_widgets.keeping.recents import Bookmark, Work
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
from rulebook_widgets.learning.playback import Playback, odds
from rulebook_widgets.learning.running import why_unstaged
from rulebook_widgets.playing.log import story
from rulebook_widgets.playing.results import outcomes_of
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.sharing.offers import puzzle_offer
from rulebook_widgets.sharing.share import Share
from rulebook_widgets.showing import stills
from rulebook_widgets.ui.markup import Markup, button, note, prose, tag


class Puzzles(WhatIfPanel):
    title = "the puzzle"

    def __init__(self, kit: Kit, box: Box[Any], first: str | None = None) -> None:
        """`first` is the id of the puzzle to start on; by default, the easiest that is not done."""
        self.kit, self.box, self.bookmark = kit, box, Bookmark()
        self.puzzles = puzzles_of(kit.game)
        self.done = progress.read(kit.game).done
        ids = [puzzle.id for puzzle in self.puzzles]
        if first is None:
            first = next((puzzle for puzzle in ids if puzzle not in self.done), ids[0])
        elif first not in ids:
            raise RulebookError("This Rulebook does not have that puzzle. It may be from a later one.")
        self.on_go(str(ids.index(first)))

    def on_go(self, index: str) -> None:
        self.index = int(index) % len(self.puzzles)
        self.puzzle, self.caveat = self.puzzles[self.index], ""
        try:
            self.puzzle = self.puzzle.for_box(self.box)
            self._stage(self.box)
            if len(set(self.values.values())) == 1:
                raise RulebookError("every first move is then as good as any other")
        except RulebookError as error:
            self.caveat = f"This puzzle uses our values, not your box's: {why_unstaged(error)}."
            self.puzzle = self.puzzles[self.index]
            self._stage(self.kit.engine.shipped)

    def _stage(self, box: Box[Any]) -> None:
        self.game = self.puzzle.stage(self.kit.game, box)
        self.values = self.puzzle.move_values(self.game)
        self.best = max(self.values.values())
        self.before = self.game.copy()
        self.mistake: Playback | None = None
        self.shown = False
        self.moves: list[Move] = []
        self.reset_clicks()

    def work(self) -> Work:
        tried: dict[str, Any] = {"moves": list(map(str, self.moves)), "shown": self.shown, "picked": self.picked}
        if self.mistake:
            tried |= {"step": self.mistake.step, "playing": self.mistake.playing}
        return Work("puzzle", {"puzzle": self.puzzle.id, **tried})

    def restore(self, state: Value, history: History | None) -> None:
        ids = [puzzle.id for puzzle in self.puzzles]
        puzzle, moves, shown = state["puzzle"].text(), [m.text() for m in state["moves"].each()], state["shown"].flag()
        if puzzle in ids:
            self.on_go(str(ids.index(puzzle)))
            self.shown = shown
            for move in moves:
                self.on_move(move)
            if self.mistake:
                self.mistake.go(state.get("step", 0).integer(0, 1000), state.get("playing", False).flag())
                self.game = self.mistake.frame.game.copy()
            self.pick_again(state.get("picked", []))

    @property
    def all_open(self) -> bool:
        return True

    @property
    def is_over(self) -> bool:
        return self.game.is_over or self.puzzle.success(self.game.state, self.game.open_log()) is not None

    def scene(self) -> Scene[Any]:
        if self.mistake:
            return self.mistake.scene()
        game, live = self.game, not self.is_over
        if not live and (results := outcomes_of(game, self.kit.story, game.engine.event.seat_names)):
            game = results[-1].game  # the rules may have cleared the table since
        return Scene(
            view=game.open_view(),
            me=(game.to_move or 0) if live else self.puzzle.seats[0],
            moves=game.legal_moves() if live else (),
            picked=self.picked,
            events=game.open_log()[len(self.before.open_log()) :],
            before=self.before.open_view(),
        )

    def make(self, move: Move) -> None:
        self.before = self.game.copy()
        self.moves.append(move)
        if self.values[move] < max(self.values.values()):
            self.mistake = Playback(self.kit, self.puzzle, self.before, move, self.values)
            self.game = self.mistake.frame.game.copy()
            return
        self.game.play(move)
        while not self.is_over and self.game.to_move not in self.puzzle.seats:
            if self.game.to_move == CHANCE:
                self.game.roll()
            else:
                defences = self.puzzle.move_values(self.game)
                self.game.play(min(defences, key=defences.__getitem__))
        if not self.is_over:
            self.values = self.puzzle.move_values(self.game)
        elif not self.shown:
            self.done.add(self.puzzle.id)
            with self.reporting():
                progress.mark_done(self.kit.game, self.puzzle.id)

    def on_retry(self, _: str) -> None:
        if self.mistake:
            self.game, self.mistake = self.before.copy(), None
            self.moves.pop()

    def on_step(self, number: str, playing: bool = False) -> None:
        if self.mistake:
            self.mistake.go(int(number), playing)
            self.game = self.mistake.frame.game.copy()

    def on_tick(self, _: str) -> None:
        if self.mistake and self.mistake.playing:
            self.on_step(str(self.mistake.step + 1), playing=True)

    def on_mine(self, _: str) -> None:
        self.child = OwnPuzzles(self.kit)

    def on_share(self, _: str) -> None:
        self.child = Share(self.kit.engine, [puzzle_offer(self.puzzle.id, self.box)])

    def on_show_me(self, _: str) -> None:
        self.on_retry("")
        if not self.is_over:
            self.shown = True
            self.reset_clicks()
            self.make(max(self.values, key=self.values.__getitem__))

    def render(self) -> Markup:
        scene, puzzle = self.scene(), self.puzzle
        solved = self.is_over and not self.mistake
        numbers = (
            button(
                f"{n + 1}{' ✓' if p.id in self.done else ''}",
                f"go {n}",
                "quiet on" if p.id == puzzle.id else "quiet",
            )
            for n, p in enumerate(self.puzzles)
        )
        lead = "That is the line" if self.shown else "Solved"
        verdict = f"**{lead}.** Played so, success is {odds(self.best)}. {puzzle.idea}"
        words = [
            tag("h3", puzzle.title, " ", tag("span", puzzle.level, class_="badge")),
            self.caveat and note(self.caveat, tone="hint"),
            tag("div", prose(puzzle.task), class_="task"),
        ]
        prompt = [
            self.controls(scene),
            self.mistake and self.mistake.told(),
            solved and note(prose(verdict), tone="good"),
        ]
        actions = [
            button("Show me a move", "show_me", enabled=not solved),
            button("Start again", f"go {self.index}"),
            button("Next puzzle", f"go {self.index + 1}", "main" if solved else ""),
        ]
        more = [button("What if?", "what_if", "quiet"), button("Share…", "share", "quiet")]
        if self.mistake:
            more += actions
            actions = [*self.mistake.buttons(), button("Take it back", "retry", "main")]
        return self.laid_out(
            scene,
            "Puzzles",
            steps=[numbers, own_puzzles_button(self.kit.game, "quiet")],
            words=words,
            prompt=prompt,
            actions=actions,
            log=story(self.kit.engine, self.game.open_log(), box=self.game.setup.box),
            more=more,
            key=puzzle.id,
        )

    def still(self) -> str:
        first = self.puzzles[0]
        game = first.stage(self.kit.game, self.kit.engine.shipped)
        scene = Scene(game.open_view(), game.to_move or 0, game.legal_moves())
        return stills.step_still(scene, first.title, [first.task.replace("**", "")])

    def describe(self) -> str:
        return "\n".join(f"{puzzle.title} ({puzzle.level}): {puzzle.task}" for puzzle in self.puzzles)
