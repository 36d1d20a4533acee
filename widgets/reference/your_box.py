"""Use your own box: every stand-in and ruling, and the ways to enter the printed values."""

from __future__ import annotations

from functools import partial
from typing import Any

from rulebook import RulebookError, rules
from rulebook.core.components import OWNER, Box, without_labels
from rulebook.core.events import counted, listed
from rulebook.files.boxes import export_text
from rulebook.files.text import decode
from rulebook.registry import for_each_game
from rulebook_widgets import home
from rulebook_widgets.playing.log import rule_card, source_badge
from rulebook_widgets.playing.saves import upload_button
from rulebook_widgets.reference.box_forms import SectionForm, in_plain_words
from rulebook_widgets.reference.box_upload import Clash, ClashForm, Upload
from rulebook_widgets.reference.owned import Change, Owned
from rulebook_widgets.ui.errors import spoken
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel

MOST_NAMED = 6


class YourBox(Panel):
    title = "Your box"

    def __init__(self) -> None:
        working, _ = for_each_game(Owned)
        self.games = {game: owned for game, owned in working.items() if owned.ours}
        self.owned = next(iter(self.games.values()))
        self.done = ""
        self.uploaded: list[Change] = []
        self.forms: dict[tuple[str, str], SectionForm] = {}
        """Kept when closed, with whatever was typed in them and not saved."""

    def act(self, act: str, value: Any = None) -> None:
        if act != "undo":
            self.done, self.uploaded = "", []
        super().act(act, value)

    def render(self) -> Markup:
        tabs = (
            button(owned.engine.title, f"game {game}", "on" if owned is self.owned else "")
            for game, owned in self.games.items()
        )
        undo = bool(self.uploaded) and [" ", button("Undo the upload", "undo", "quiet")]
        try:
            values = self._values(self.owned.box())
        except RulebookError as error:
            values = self._broken(error)
        return join(
            tag(
                "p",
                "Where we could not find a game's printed values, we made up ",
                tag("b", "stand-ins"),
                ". Where our sources do not settle a rule, we made a ",
                tag("b", "ruling"),
                ". Enter the values from your box, and the lessons, games and odds use them instead.",
                class_="reading",
            ),
            tag("div", tabs, class_="row"),
            tag("div", self.done and note(self.done, undo, tone="good")),
            tag("div", values, self._rulings(), data_key=self.owned.game),
        )

    def _broken(self, error: RulebookError) -> Markup:
        return note(
            tag("p", tag("b", "Your file of values cannot be used. "), str(error)),
            tag("p", f"Mend {self.owned.file}, or set it aside: it is renamed and kept, and our values apply."),
            button("Set it aside", "set_aside", "main"),
            tone="bad",
        )

    def _values(self, box: Box[Any]) -> Markup:
        guessed = [name for name, section in box.sections.items() if section["source"] == "stand-in"]
        known = [name for name in box.sections if name not in guessed]
        files = [button("Download all values (TOML)", "export"), upload_button("Upload TOML or CSV…", "upload")]
        return join(
            tag("h3", "Stand-ins"),
            self._tiles(box, guessed) if guessed else tag("p", "None: every value comes from our sources."),
            bool(known) and [tag("h3", "Values from our sources"), self._tiles(box, known)],
            tag("h3", "Or edit a file"),
            tag("div", files, class_="row"),
            tag(
                "p",
                "Download, change the values in any editor, and upload. Each section also downloads as CSV, for a "
                "spreadsheet. Deleting a row does not take a card out: use “Not in my box”. "
                "On Binder, keep a download: its disk does not last.",
                class_="soft reading",
            ),
        )

    def _tiles(self, box: Box[Any], sections: list[str]) -> Markup:
        return tag("div", (self._tile(box, section) for section in sections), class_="tiles box-sections")

    def _tile(self, box: Box[Any], section: str) -> Markup:
        entries, theirs = without_labels(box.sections)[section], len(box.supplied.get(section, ()))
        is_theirs = theirs == len(entries)
        label = "Enter your values" if section in box.stand_ins() else "See or change"
        form = self.forms.get((self.owned.game, section))
        return tag(
            "div",
            tag("h4", spoken(section).capitalize()),
            tag("p", "" if is_theirs else box.sections[section]["about"]),
            tag(
                "p",
                source_badge(OWNER if is_theirs else box.sections[section]["source"]),
                0 < theirs < len(entries) and tag("small", f" {theirs} of {len(entries)} from your box"),
            ),
            form is not None and bool(form.typed) and note("What you typed here is not saved yet.", tone="hint"),
            button(label, f"section {section}", aria_label=f"{label}: {spoken(section)}"),
            class_="tile",
        )

    def _rulings(self) -> Markup:
        doubtful = [rule for rule in rules(self.owned.game) if rule.source in ("ruling", "stand-in")]
        return join(
            tag("h3", "Rulings, and rules that rest on a stand-in"),
            tag("p", "These cannot be changed here. At the table, your printed rulebook comes first.", class_="soft"),
            tag("div", map(rule_card, doubtful), class_="rulings"),
        )

    def on_game(self, game: str) -> None:
        self.owned = self.games[game]

    def on_section(self, section: str) -> None:
        form = self.forms.setdefault((self.owned.game, section), SectionForm(self.owned, section))
        form.refresh()
        self.child, form.done = form, ""

    def on_export(self, _: str) -> None:
        self.download = (f"{self.owned.game}.toml", export_text(self.owned.box()))

    def on_upload(self, _: str, file: tuple[str, bytes]) -> None:
        name, content = file
        with in_plain_words():
            upload = Upload(self.owned, decode(content, name), name)
            clashes = upload.clashes()
        if clashes:
            self.child = ClashForm(name, clashes, partial(self._take, upload))
            return
        self._take(upload, [])
        if not self.uploaded:
            self.done = ""
            raise RulebookError(f'{name} changes nothing. To confirm a value as it is, set its source to "owner".')

    def _take(self, upload: Upload, overruled: list[Clash]) -> None:
        with in_plain_words():
            self.uploaded = upload.take(overruled)
        self.child, self.done = None, f"Took nothing from {upload.name}."
        if self.uploaded:
            self.done = f"Took {counted(len(self.uploaded), 'value')} from {upload.name}: {_named(self.uploaded)}."

    def on_undo(self, _: str) -> None:
        if not self.uploaded:
            return
        with in_plain_words():
            overtaken = self.owned.undo(self.uploaded)
        self.done, self.uploaded = "The upload is undone.", []
        if overtaken:
            self.done += f" Kept what was changed since on another page: {_named(overtaken)}."

    def on_set_aside(self, _: str) -> None:
        self.done = f"The file is kept as {home.shown(self.owned.set_aside())}."

    def describe(self) -> str:
        return "\n".join(
            f"{owned.engine.title} stand-ins: {', '.join(map(spoken, owned.engine.shipped.stand_ins())) or 'none'}"
            for owned in self.games.values()
        )


def _named(changes: list[Change]) -> str:
    names = [spoken(f"{change.section} {change.key}") for change in changes]
    return listed(names if len(names) <= MOST_NAMED else [*names[:MOST_NAMED], f"{len(names) - MOST_NAMED} more"])
