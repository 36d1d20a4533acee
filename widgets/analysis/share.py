"""A study's line of text: to copy, and to paste."""

from __future__ import annotations

from collections.abc import Callable

from rulebook.study.tree import Study
from rulebook_widgets.ui.markup import Markup, button, join, tag
from rulebook_widgets.ui.panel import Panel


class Share(Panel):
    title = "Share as text"

    def __init__(self, study: Study, opened: Callable[[str, str], None]) -> None:
        self.lines = {
            "This position": study.line(),
            "The whole study, with its notes": study.line(whole=True),
        }
        self.opened = opened
        self.pasted = ""

    def render(self) -> Markup:
        return join(
            tag("p", "Click a line and copy it. It holds every secret of the position.", class_="soft"),
            (
                [tag("h4", label), tag("textarea", line, readonly=True, rows=3, aria_label=label)]
                for label, line in self.lines.items()
            ),
            tag("h4", "Open a line that you were sent"),
            tag("textarea", self.pasted, rows=3, data_field="paste", aria_label="Paste a line"),
            tag("div", button("Open it", "open", "main"), class_="row"),
        )

    def on_paste(self, _: str, text: str) -> None:
        self.pasted = text

    def on_open(self, _: str) -> None:
        self.opened(self.pasted, "The pasted text")
