""" "What should I do?": the moves ranked, each with its reasons, and pointed at on the board."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from rulebook import Game
from rulebook.core.events import counted
from rulebook.core.moves import Move
from rulebook.study.advice import Adviser, Estimate
from rulebook.study.intervals import mean_margin
from rulebook.study.reasons import case_for
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.log import stand_in_notice
from rulebook_widgets.playing.pointing import parts_of_move, parts_of_reasons, reasoned
from rulebook_widgets.playing.scene import Scene, table_on_screen
from rulebook_widgets.ui.markup import Markup, button, join, tag
from rulebook_widgets.ui.panel import Panel, tick
from rulebook_widgets.ui.stage import stage

SLICE_SECONDS = 0.2
DEALS_A_RUN, SLICES_A_RUN = 400, 20
"""A run of thought ends at whichever comes first."""
METHOD = (
    "Each deal fills in what you cannot see, plays on a little with the sensible bot in every seat, and rates the "
    "result. The ± is the 95% sampling margin; better players would shift the figures. Moves are compared on the same "
    "deals, so two can differ clearly even where their margins overlap."
)


def think_for_a_slice(think: Callable[[], None], more: Callable[[], bool], seconds: float = SLICE_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while more() and time.monotonic() < deadline:
        think()


class Advice(Panel):
    """While it thinks, only the figures change. The order and the reasons are settled when a run ends."""

    title = "What should I do?"

    def __init__(self, kit: Kit, game: Game[Any], names: Sequence[str], play: Callable[[Move], None]) -> None:
        seat = game.to_move or 0
        self.kit, self.play = kit, play
        self.scene = Scene(game.view(seat), seat, custom_names=names)
        self.adviser = Adviser(self.scene.view, names=names)
        self.moves = list(self.adviser.results)
        """Clicks name a move by its place here, which never changes."""
        self.listed = [self._at_a_glance(move) for move in self.moves]
        self.chosen: Move | None = None
        self.on_more("")
        self.on_tick("")

    def _at_a_glance(self, move: Move) -> Estimate:
        estimate, reasons = Estimate(move, 0.0, 1.0), case_for(self.scene.view, move, self.scene.names)
        estimate.reasons, estimate.points_at = tuple(reason.words for reason in reasons), parts_of_reasons(reasons)
        return estimate

    @property
    def is_thinking(self) -> bool:
        return self.adviser.deals < self.target

    def on_tick(self, _: str) -> None:
        think_for_a_slice(self.adviser.think, lambda: self.is_thinking)
        self.slices += 1
        if self.slices >= SLICES_A_RUN or not self.is_thinking:
            self.on_stop("")

    def on_stop(self, _: str) -> None:
        self.target, self.listed = self.adviser.deals, list(self.adviser.advice()) or self.listed

    def on_more(self, _: str) -> None:
        self.target, self.slices = self.adviser.deals + DEALS_A_RUN, 0

    def on_choose(self, index: str) -> None:
        self.chosen = self.moves[int(index)]

    def on_take(self, index: str) -> None:
        self.play(self.moves[int(index)])

    def render(self) -> Markup:
        adviser, scene = self.adviser, self.scene
        shown = next((each for each in self.listed if each.move == self.chosen), self.listed[0])
        untried = f"Not tried: {counted(len(adviser.untried), 'move')} that the sensible bot likes least."
        rows = [self._row(estimate, estimate is shown) for estimate in self.listed]
        control = [button("Stop", "stop"), tick(30)] if self.is_thinking else button("Think more", "more")
        setup = scene.view.setup
        return stage(
            table_on_screen(self.kit.board, replace(scene, point_at=_parts(shown)), self.narrow),
            narrow=self.narrow,
            heading=tag("h2", f"What should {scene.names[scene.me]} do?"),
            words=tag("div", self._verdict(), class_="advice-verdict", role="status"),
            prompt=tag("div", rows, bool(adviser.untried) and tag("p", untried, class_="soft"), class_="candidates"),
            actions=[button("Play this move", f"take {self.moves.index(shown.move)}", "main"), control],
            more=tag(
                "details",
                tag("summary", f"Chances to win, from {counted(adviser.deals, 'deal')}"),
                tag("p", METHOD, class_="soft"),
                stand_in_notice(setup.box, setup.options),
                open=self.narrow,
            ),
        )

    def _verdict(self) -> Markup:
        if self.is_thinking:
            done = max(self.slices / SLICES_A_RUN, 1 - (self.target - self.adviser.deals) / DEALS_A_RUN)
            return join("Trying each move…", tag("progress", value=done, max=1, aria_label="Thinking"))
        level = sum(not estimate.behind.is_clear for estimate in self.listed)
        if len(self.listed) == 1:
            return join("There is only one move.")
        if level == 1:
            return join(tag("b", "The first move is clearly the best"), " of those tried.")
        which = "These moves" if level == len(self.listed) else f"The {level} moves marked ≈"
        return tag("b", f"{which} cannot be told apart.")

    def _row(self, estimate: Estimate, is_shown: bool) -> Markup:
        move, number = estimate.move, self.moves.index(estimate.move)
        runs, label = self.adviser.results[move], self.kit.board.label(self.scene, move)
        level = [each for each in self.listed if not each.behind.is_clear]
        mark = "≈ " * (not self.is_thinking and len(level) > 1 and estimate in level)
        margin = min(max(100 * mean_margin(runs), 1), 99) if runs else 0
        figure = bool(runs) and f"{mark}wins {fmean(runs):.0%} ±{margin:.0f}"
        heading = [tag("b", label), tag("span", figure, class_="figure")]
        return reasoned(heading, estimate.reasons, _parts(estimate), f"choose {number}", is_shown)


def _parts(estimate: Estimate) -> tuple[str, ...]:
    return (*parts_of_move(estimate.move), *estimate.points_at)
