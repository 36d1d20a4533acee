""" "What should I do?": the moves ranked, with more deals tried for as long as the learner lets it run."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import Any

from rulebook import Game
from rulebook.core.events import counted
from rulebook.core.moves import Move
from rulebook.study.advice import Adviser
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.log import stand_in_notice
from rulebook_widgets.playing.scene import Scene, table_on_screen
from rulebook_widgets.ui.markup import Markup, button, join, note, table, tag
from rulebook_widgets.ui.panel import Panel, tick
from rulebook_widgets.ui.stage import stage

SLICE_SECONDS = 0.2
DEALS_A_RUN = 400


def think_for_a_slice(think: Callable[[], None], more: Callable[[], bool]) -> None:
    deadline = time.monotonic() + SLICE_SECONDS
    while more() and time.monotonic() < deadline:
        think()


class Advice(Panel):
    title = "What should I do?"

    def __init__(self, kit: Kit, game: Game[Any], names: Sequence[str], play: Callable[[Move], None]) -> None:
        seat = game.to_move or 0
        self.kit, self.play = kit, play
        self.scene = Scene(game.view(seat), seat, custom_names=names)
        self.adviser = Adviser(self.scene.view)
        self.target = DEALS_A_RUN
        self.on_tick("")

    def on_tick(self, _: str) -> None:
        think_for_a_slice(self.adviser.think, lambda: self.adviser.deals < self.target)

    def on_stop(self, _: str) -> None:
        self.target = self.adviser.deals

    def on_more(self, _: str) -> None:
        self.target = self.adviser.deals + DEALS_A_RUN

    def on_take(self, index: str) -> None:
        self.play(list(self.adviser.results)[int(index)])

    def render(self) -> Markup:
        adviser, scene, ranking = self.adviser, self.scene, self.adviser.advice()
        rows = (
            (
                self.kit.board.label(scene, estimate.move),
                tag("span", f"{estimate.chance:.0%} ± {max(estimate.margin, 0.01):.0%}", class_="figure"),
                button("Play", f"take {list(adviser.results).index(estimate.move)}", "quiet"),
            )
            for estimate in ranking
        )
        running = adviser.deals < self.target
        control = [button("Stop", "stop", "main"), tick(30)] if running else button("Think more", "more")
        ranked = join(
            tag("div", ranking.is_close and note("The first two are within the margin of each other.", tone="hint")),
            table(("Move", "Chance to win", ""), rows),
            bool(ranking.untried)
            and tag(
                "p",
                f"Not tried: {counted(len(ranking.untried), 'move')} that the sensible bot likes least.",
                class_="soft",
            ),
        )
        method = join(
            tag(
                "p",
                "Each deal fills in what you cannot see, plays on a little with the sensible bot in every seat, "
                "and rates the result. The ± is the 95% sampling margin; better players would shift the figures.",
                class_="soft",
            ),
            stand_in_notice(scene.view.setup.box, scene.view.setup.options),
        )
        return stage(
            table_on_screen(self.kit.board, scene, self.narrow),
            narrow=self.narrow,
            heading=tag("h2", f"What should {scene.names[scene.me]} do?"),
            prompt=ranked,
            actions=[control, tag("small", f"{counted(adviser.deals, 'deal')} tried")],
            log=method,
        )
