"""The referee: one situation in a small form, and its result step by step."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from rulebook import RulebookError
from rulebook.core.components import Box
from rulebook.core.game import View
from rulebook_widgets.kit import Kit, Verdict
from rulebook_widgets.playing.log import error_note, stand_in_notice, story
from rulebook_widgets.playing.regions import arranged_picture
from rulebook_widgets.sharing.offers import verdict_offer
from rulebook_widgets.sharing.share import Share
from rulebook_widgets.ui.forms import Field, FormPanel
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel
from rulebook_widgets.ui.stage import phase_bar, stage


class RefereePanel(FormPanel):
    def __init__(
        self, kit: Kit, box: Box[Any], view: View[Any] | None = None, search: Callable[[], Panel] | None = None
    ) -> None:
        """`search` makes the screen behind the Search button."""
        self.kit, self.box, self.search = kit, box, search
        self.title = kit.referee.title
        self.values = kit.referee.start(box, view)

    def fields(self) -> Sequence[Field]:
        return self.kit.referee.fields(self.box, self.values)

    def render(self) -> Markup:
        answer, verdict = self._judged()
        picture = verdict and verdict.picture and arranged_picture(verdict.picture, self.kit.game)
        events = verdict.events if verdict else ()
        return stage(
            join(phase_bar([self.title], 0), picture),
            narrow=self.narrow,
            heading=None,
            words=self.form(),
            prompt=answer,
            log=bool(events)
            and [
                tag("small", "Step by step. Click a line for its rule."),
                story(self.kit.engine, events, box=self.box),
            ],
            more=[
                tag(
                    "div", self.search and button("Search the rules", "search"), button("Share…", "share"), class_="row"
                ),
                stand_in_notice(self.box),
            ],
            form=True,
        )

    def _judged(self) -> tuple[Markup, Verdict | None]:
        try:
            verdict = self.kit.referee.judge(self.box, self.values)
        except RulebookError as error:
            return error_note(self.kit.engine, error, "That cannot happen.", self.box, self.fields()), None
        return note(tag("b", verdict.headline), tone="hint" if verdict.waiting else "good"), verdict

    def on_search(self, _: str) -> None:
        if self.search:
            self.child = self.search()

    def on_share(self, _: str) -> None:
        self.child = Share(self.kit.engine, [verdict_offer(self.values, self.box)])

    def describe(self) -> str:
        try:
            verdict = self.kit.referee.judge(self.box, self.values)
        except RulebookError as error:
            return str(error)
        return "\n".join([verdict.headline, *(f"  [{event.rule}] {event}" for event in verdict.events)])
