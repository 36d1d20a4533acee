"""Saving and opening: in the user's folder, and by download and upload, since Binder's disk does not last."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import count
from pathlib import Path

from rulebook import RulebookError
from rulebook.core.files import decode, read_text, write_text
from rulebook_widgets import home
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel


def upload_button(label: str, act: str) -> Markup:
    return tag("label", label, tag("input", type="file", data_field=act), class_="button")


class Saves(Panel):
    """`text` gives the file to save, if there is one yet. `opened` takes a file's text and name."""

    title = "Save or open"

    def __init__(self, game: str, text: Callable[[], str] | None, opened: Callable[[str, str], None]) -> None:
        self.folder = home.folder() / "saves" / game
        self.name = game
        self.text = text
        self.opened = opened
        self.saved_as: Path | None = None

    def render(self) -> Markup:
        name = tag("input", type="text", value=self.name, maxlength=60, data_field="name", aria_label="Name")
        saving = tag("div", name, button("Save", "save", "main"), button("Download", "download"), class_="row")
        files = sorted(self.folder.glob("*.json"), key=lambda file: -file.stat().st_mtime)
        return join(
            self.text and [tag("h4", "Save"), saving, tag("small", "On Binder, download: its disk does not last.")],
            self.saved_as and note(f"Saved as {self.saved_as}", tone="good"),
            tag("h4", "Open"),
            tag("div", upload_button("Upload a file…", "upload"), class_="row"),
            tag("div", (button(file.stem, f"open {file.name}") for file in files), class_="row"),
        )

    def on_name(self, _: str, name: str) -> None:
        self.name = re.sub(r"[^\w -]+", "-", name)[:60].strip() or self.name

    def on_save(self, _: str) -> None:
        """Never over an earlier save: a name that is taken gets a number."""
        if self.text:
            names = (f"{self.name}{f' {n}' if n > 1 else ''}.json" for n in count(1))
            file = next(self.folder / name for name in names if not (self.folder / name).exists())
            write_text(home.made(file), self.text())
            self.saved_as = file

    def on_download(self, _: str) -> None:
        if self.text:
            self.download = (f"{self.name}.json", self.text())

    def on_open(self, name: str) -> None:
        self.opened(read_text(self.folder / Path(name).name), name)

    def on_upload(self, _: str, file: tuple[str, bytes]) -> None:
        name, content = file
        self.opened(decode(content, name), name)


def require_game(found: str, wanted: str, name: str) -> None:
    if found != wanted:
        raise RulebookError(f"{name} holds a game of {found}. Open it on that game's page, not {wanted}'s.")
