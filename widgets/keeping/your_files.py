"""Exporting and importing all that a user keeps: the browser edition's page, and the two commands."""

from __future__ import annotations

from collections import Counter
from datetime import date
from pathlib import Path

from rulebook import RulebookError
from rulebook.core.disk import MAX_BYTES, write_bytes
from rulebook_widgets.keeping import archive
from rulebook_widgets.keeping.merging import merge, tally
from rulebook_widgets.playing.saves import upload_button
from rulebook_widgets.ui.markup import Markup, button, join, note, prose, tag
from rulebook_widgets.ui.panel import Panel

WHERE = (
    "Your progress, games and puzzles, and your box's values, are kept **in this browser**, and are sent nowhere. "
    "Clearing its data removes them, and some browsers do that to a site that has not been used for a week."
)
HOW = (
    "**Export** puts them all in one file, as a spare copy or for another device. **Import** adds such a file to what "
    "is here, and loses nothing of either. On a computer with Rulebook installed, the commands “rulebook export” and "
    "“rulebook import” use the same file."
)


def holdings() -> str:
    """What there is, in words. Empty if there is nothing."""
    files = [Path(path) for path in archive.users_files()]
    is_live = [file for file in files if file.suffixes in ([".json"], [".toml"]) or file.parts[0] == "saves"]
    return tally(Counter(file.parts[0] for file in is_live if not file.match("kept/*/save-*")))


def export_to(file: Path) -> str:
    if file.is_file() and file.stat().st_size:
        try:
            archive.unpacked(_content(file), file.name)
        except RulebookError:
            raise RulebookError(f"{file} is in the way, and is not an earlier export. Name another file.") from None
    write_bytes(file, archive.exported())
    return f"Wrote {file}, with {holdings() or 'nothing in it yet'}."


def import_from(file: Path) -> list[str]:
    return merge(archive.unpacked(_content(file), file.name))


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            content = opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise RulebookError(f"Cannot read {file}: {error.strerror}.") from None
    if len(content) > MAX_BYTES:
        raise RulebookError(f"{file} is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    return content


class YourFiles(Panel):
    title = "Your files"

    def __init__(self) -> None:
        self.done: list[str] = []

    def render(self) -> Markup:
        held = holdings()
        return join(
            tag("div", bool(self.done) and not self.problem and note(prose("\n\n".join(self.done)), tone="good")),
            tag("p", f"Here now: {held}." if held else "Nothing is here yet.", class_="task"),
            tag("div", button("Export", "export", "main"), upload_button("Import…", "import"), class_="row"),
            tag("div", prose(f"{WHERE}\n\n{HOW}"), style="max-width:860px"),
        )

    def on_export(self, _: str) -> None:
        name = f"rulebook-{date.today()}.zip"
        self.download, self.done = (name, archive.exported()), [f"Your browser is saving {name}."]

    def on_import(self, _: str, file: tuple[str, bytes]) -> None:
        name, content = file
        self.done = merge(archive.unpacked(content, name))
