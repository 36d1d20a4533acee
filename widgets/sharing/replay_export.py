"""The screen that draws a finished game's replay file, a slice at a time, and hands it over."""

from __future__ import annotations

from rulebook_widgets.analysis.advice import think_for_a_slice
from rulebook_widgets.sharing.replay_file import ReplayFile
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel, tick

ABOUT = "One file that replays this game in any web browser, with every hand showing. It needs no Rulebook or network."


class ReplayExport(Panel):
    title = "Export a replay"

    def __init__(self, file: ReplayFile) -> None:
        self.file, self.text = file, ""
        self.name = f"{file.game.name}-replay.html"

    def render(self) -> Markup:
        if not self.text:
            bar = tag("progress", value=self.file.drawn, max=len(self.file.entries), aria_label="Drawing")
            return join(tag("p", ABOUT), tag("p", "Drawing each move…", class_="soft"), bar, tick(0))
        done = note(f"Look for {self.name} ({len(self.text) / 1e6:.1f} MB) among your downloads.", tone="good")
        return join(tag("p", ABOUT), done, tag("div", button("Download it again", "download"), class_="row"))

    def on_tick(self, _: str) -> None:
        if not self.file.is_drawn:
            think_for_a_slice(self.file.draw_next, lambda: not self.file.is_drawn)
        elif not self.text:
            self.text = self.file.text()
            self.on_download("")

    def on_download(self, _: str) -> None:
        self.download = (self.name, self.text)
