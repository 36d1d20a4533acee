"""After a game: a chart of the winning chances, with turning points that open in the lab."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from markupsafe import escape

from rulebook import Game
from rulebook.study.review import PLAYOUTS_A_MOMENT, Review, Swing
from rulebook_widgets.analysis.advice import think_for_a_slice
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.log import stand_in_notice, story
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui import charts
from rulebook_widgets.ui.markup import Markup, button, join, tag
from rulebook_widgets.ui.panel import Panel, tick


class ReviewPanel(Panel):
    title = "the turning points"

    def __init__(self, kit: Kit, game: Game[Any], names: Sequence[str]) -> None:
        self.kit, self.game = kit, game
        self.names = Scene(game.view(None), custom_names=names).names
        self.review = Review(game)
        self.charts: list[Any] = []

    def on_tick(self, _: str) -> None:
        think_for_a_slice(self.review.think, lambda: bool(self.review.waiting))
        if not self.review.waiting and not self.charts:
            self.charts = [self._chart()]

    def figures(self) -> Sequence[Any]:
        return self.charts

    def render(self) -> Markup:
        done, left = len(self.review.moments), len(self.review.waiting)
        if left:
            return join("Replaying the game…", tag("progress", value=done, max=done + left), tick(0))
        method = (
            f"Each point averages {PLAYOUTS_A_MOMENT} short playouts by the sensible bot, with every secret known, "
            "so swings of ten points or so can be noise. A swing may be luck as well as a decision."
        )
        swings = (self._swing(number, swing) for number, swing in enumerate(self.review.turning_points(), 1))
        return join(
            tag("div", swings, class_="tiles"),
            tag("p", method, class_="soft"),
            stand_in_notice(self.game.setup.box, self.game.setup.options),
        )

    def _swing(self, number: int, swing: Swing) -> Markup:
        before, after = swing.before, swing.after
        events = [event for step in after.entry.line()[before.entry.depth + 1 :] for event in step.events]
        change = f"{self.names[swing.seat]}: {before.chances[swing.seat]:.0%} to {after.chances[swing.seat]:.0%}"
        return tag(
            "div",
            tag("h4", f"★{number} From move {before.decisions} to {after.decisions}"),
            tag("p", change),
            tag(
                "details",
                tag("summary", "What happened"),
                story(self.kit.engine, events, self.names, self.game.setup.box),
            ),
            tag("div", button("Open in the lab", f"open {number - 1}", "main"), class_="row"),
            class_="tile",
        )

    def _chart(self) -> Any:
        moments, swings = self.review.moments, self.review.turning_points()
        moves = [moment.decisions for moment in moments]
        sharing: dict[tuple[float, ...], list[str]] = {}  # players with equal values share one line
        for seat in range(self.game.players):
            sharing.setdefault(tuple(moment.chances[seat] for moment in moments), []).append(self.names[seat])
        lines = [
            charts.line(str(escape(" and ".join(names))), moves, chances, index)
            for index, (chances, names) in enumerate(sharing.items())
        ]
        marks = [
            {"x": swing.after.decisions, "y": swing.after.chances[swing.seat], "text": f"★{number}"}
            for number, swing in enumerate(swings, 1)
        ]
        yaxis = {"tickformat": ".0%", "range": [-0.05, 1.15]}
        return charts.figure("Estimated chance of winning", lines, "Moves made", annotations=marks, yaxis=yaxis)

    def on_open(self, index: str) -> None:
        lab = Lab(self.kit, self.game, names=self.names)
        lab.study.jump(self.review.turning_points()[int(index)].before.entry)
        self.child = lab
