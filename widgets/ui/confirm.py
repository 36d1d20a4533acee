"""Asking before something that cannot be taken back."""

from __future__ import annotations

from collections.abc import Callable

from rulebook_widgets.ui.markup import Markup, button, note, tag
from rulebook_widgets.ui.panel import Panel


class Confirm(Panel):
    def __init__(self, question: str, warning: str, yes: str, agreed: Callable[[], None]) -> None:
        self.title, self.warning, self.yes, self.agreed = question, warning, yes, agreed

    def render(self) -> Markup:
        answers = tag("div", button("No, go back", "close", "main"), button(self.yes, "confirm"), class_="row")
        return note(tag("p", self.warning), answers, tone="hint")

    def on_confirm(self, _: str) -> None:
        if self.opener:
            self.opener.child = None
        self.agreed()
