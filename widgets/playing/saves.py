"""Saving and opening: in the user's folder, and by download and upload, since Binder's disk does not last."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from itertools import count
from pathlib import Path

from rulebook import RulebookError
from rulebook.core.disk import write_text
from rulebook.core.values import Value
from rulebook.files.text import decode, parse_json, read_text
from rulebook_widgets import home
from rulebook_widgets.keeping.keeper import Keeper
from rulebook_widgets.keeping.recents import STUDY, TABLE, Recent
from rulebook_widgets.playing.board_panel import BoardPanel
from rulebook_widgets.playing.recent_games import recent_list
from rulebook_widgets.playing.seating import PERSON
from rulebook_widgets.ui.confirm import Confirm
from rulebook_widgets.ui.markup import Markup, button, note, tag
from rulebook_widgets.ui.panel import Panel

SAFER = "Save keeps it in this browser." if home.IN_BROWSER else "On Binder, download: its disk does not last."


def upload_button(label: str, act: str) -> Markup:
    return tag("label", label, tag("input", type="file", data_field=act), class_="button")


class Saves(Panel):
    """For a table or a lab, its `owner`. `text` gives the file to save; `take` is given a file's text and name."""

    title = "Save or open"

    def __init__(self, owner: BoardPanel, text: Callable[[], str], take: Callable[[str, str], None]) -> None:
        self.owner, self.text, self.take = owner, text, take
        self.name = owner.kit.game
        self.folder = home.folder() / "saves" / self.name
        self.saved_as: Path | None = None

    def render(self) -> Markup:
        name = tag("input", type="text", value=self.name, maxlength=60, data_field="name", aria_label="Name")
        files = sorted(filter(Path.is_file, self.folder.glob("*.json")), key=lambda file: -file.stat().st_mtime)
        saving = tag(
            "div",
            tag("h4", "Save"),
            tag("div", name, button("Save", "save", "main"), button("Download", "download"), class_="row"),
            tag("small", "A file holds every secret. ", SAFER),
            tag(
                "div", self.saved_as and not self.problem and note(f"Saved as {home.shown(self.saved_as)}", tone="good")
            ),
            tag("h4", "Open"),
            tag("div", upload_button("Upload a file…", "upload"), class_="row"),
            tag("div", (button(file.stem, f"open {file.name}") for file in files), class_="row"),
        )
        hidden = " Studies can show a hand, so they are listed on the lab's own page." * self.guards_secrets
        recent = tag(
            "div",
            tag("h4", "Recent games"),
            tag("p", f"Your work is kept as you go. Whatever you replace stays here.{hidden}", class_="soft"),
            recent_list(self._recent()),
        )
        return tag("div", saving, recent, class_="halves")

    def _recent(self) -> list[Recent]:
        keeper = self.root.keeper
        entries = (
            keeper.recents.entries(TABLE, *[STUDY] * (not self.guards_secrets)) if isinstance(keeper, Keeper) else []
        )
        return [entry for entry in entries if entry.begun and entry.name != self.owner.bookmark.name]

    def on_recent(self, name: str) -> None:
        entry = next((entry for entry in self._recent() if entry.name == name), None)
        if entry is None:
            raise RulebookError("That is no longer among the recent games.")
        if entry.private and not entry.kind == self.owner.work().kind == TABLE:
            self.child = ask_about_secrets(lambda: self._reopen(entry))
        else:
            self._reopen(entry)

    def _reopen(self, entry: Recent) -> None:
        keeper = self.root.keeper
        assert isinstance(keeper, Keeper), "only a kept page lists recent games"
        if entry.kind == self.owner.work().kind:
            keeper.reopen(self.owner, entry)
        elif entry.kind == STUDY:
            keeper.open_study(self.owner, entry)
        elif history := keeper.recents.history(entry):  # a game, to study in the lab
            self.take(history.save()[0], entry.label)

    def on_name(self, _: str, name: str) -> None:
        self.name = re.sub(r"[^\w -]+", "-", name)[:60].strip() or self.name
        self.saved_as = None

    def on_save(self, _: str) -> None:
        """Never over an earlier save: a name that is taken gets a number."""
        self.saved_as = None
        text = self.text()
        with home.locked(self.folder):
            files = (self.folder / f"{self.name}{f' {n}' if n > 1 else ''}.json" for n in count(1))
            file = next(file for file in files if not os.path.lexists(file))
            write_text(home.made(file), text)
        self.saved_as = file

    def on_download(self, _: str) -> None:
        self.download = (f"{self.name}.json", self.text())

    def on_open(self, name: str) -> None:
        self.take(read_text(self.folder / Path(name).name), name)

    def on_upload(self, _: str, file: tuple[str, bytes]) -> None:
        name, content = file
        self.take(decode(content, name), name)


def ask_about_secrets(agreed: Callable[[], None]) -> Confirm:
    warning = "It comes from a game between several people, and shows what they keep secret."
    return Confirm("Show its secrets?", warning, "Yes, open it", agreed)


def seats_several_people(text: str) -> bool:
    """Whether this is the save of a play table that more than one person shared."""
    try:
        players = Value(parse_json(text, "The save"))["table"]["players"].each()
    except RulebookError:
        return False
    return sum(player.raw == PERSON for player in players) > 1


def require_game(found: str, wanted: str, name: str) -> None:
    if found != wanted:
        raise RulebookError(f"{name} holds a game of {found}. Open it on that game's page, not {wanted}'s.")
