"""Forms for any section of any game's components. They take their shape from the values that we ship."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from rulebook import RulebookError
from rulebook.core.components import LABELS, OWNER, Box, Sections, without_labels
from rulebook.core.errors import BadData, quoted
from rulebook.core.values import Value, fold
from rulebook.files.cells import NOTHING, cell_text, columns_of, read_entry, read_typed, row_keys
from rulebook.files.sheets import sheet_text
from rulebook_widgets.playing.words import speaker
from rulebook_widgets.reference.owned import Owned
from rulebook_widgets.ui.errors import plainly, spoken
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel

Entries = dict[str, Any]
Edit = Callable[[Entries], Entries]
"""Given a section's entries as they stand in the file, the ones to store. Another page may have changed them."""
SHORT_SOURCES = {OWNER: "from your box", "stand-in": "our stand-in", "ruling": "our ruling"}
BETWEEN_WORDS = re.compile(r"(?<=[a-z])[-_](?=[a-z])")
HINTS = {
    "heat.tracks": (
        "Spaces count from 0, just past the finish line. A line or legend line of N lies between spaces N−1 and N. "
        "Give the corners in driving order. The name, race line and grid may be left blank."
    ),
    "fired-up.highlights": "A level that starts with + adds to the one before it. Copy the wording of one of ours.",
    "fired-up.bets": "For the condition, copy the wording of one of ours.",
}


@contextmanager
def in_plain_words(name_of: Callable[[str], str] = spoken) -> Iterator[None]:
    """Say where a bad value is by the form's own labels, and that nothing has changed."""
    try:
        yield
    except BadData as error:
        path = tuple(key for key in error.path if key != "components")
        where = (name_of(str(path[1])), *path[2:]) if len(path) > 1 else path
        raise RulebookError(f"Not saved. {plainly(BadData(error.problem, where))}") from None
    except RulebookError as error:
        raise RulebookError(f"Not saved. {plainly(error)}") from None


class SectionForm(Panel):
    """A list of a section's entries. Plain values are typed in place; each table opens a form of its own."""

    def __init__(self, owned: Owned, section: str) -> None:
        self.owned, self.section = owned, section
        self.title = f"{owned.engine.title}: {spoken(section)}"
        self.ours = owned.ours[section]
        self.removal = owned.removal(section)
        self.typed: dict[str, str] = {}
        self.done = ""
        self.refresh()

    def refresh(self) -> None:
        self.box = self.owned.box()
        self.entries = without_labels(self.box.sections)[self.section]
        self.columns = columns_of([*self.ours.values(), *self.entries.values()])

    def act(self, act: str, value: Any = None) -> None:
        self.done = ""
        super().act(act, value)

    def render(self) -> Markup:
        first = button("Add one…", "add", "main") if self.columns else button("Save my changes", "save", "main")
        actions = [first, button("These all match my box", "confirm_all"), button("Download as CSV", "export")]
        return join(
            tag("p", self.box.sections[self.section]["about"]),
            tag("div", actions, class_="row"),
            tag("div", self.done and note(self.done, tone="good")),
            tag("div", (self._row(key, value) for key, value in self.entries.items()), class_="entries"),
        )

    def name_of(self, key: str) -> str:
        """An entry as it is called at the table, and not by its id."""
        entry, said = self.entries.get(key), speaker(self.owned.engine, self.box)(key)
        if said != key:
            return said
        if isinstance(entry, dict) and entry.get("name"):
            return str(entry["name"])
        return spoken(key).replace("-", " ")

    def _row(self, key: str, value: Any) -> Markup:
        source, name = self.box.source_of(self.section, key), self.name_of(key)
        badge = tag("span", SHORT_SOURCES.get(source, "from our sources"), class_=f"badge {source}")
        actions = []
        if self.columns:
            is_out = self.removal is not None and value | self.removal == value
            facts = (f"{spoken(k)} {cell_text(v)}" for k, v in value.items() if k != "in_box" and v not in ("", []))
            shown = tag(
                "span", "Not in your box" if is_out else BETWEEN_WORDS.sub(" ", " · ".join(facts)), class_="soft"
            )
            actions.append(button("Edit", f"edit {key}", "quiet", aria_label=f"Edit {name}"))
            if self.removal and not is_out and key in self.ours:
                actions.append(button("Not in my box", f"remove {key}", "quiet", aria_label=f"Remove {name}"))
        else:
            shown = _text_field(f"type {key}", self.typed.get(key, cell_text(value)), name)
        if source != OWNER:
            actions.append(button("Same in my box", f"confirm {key}", "quiet", aria_label=f"Confirm {name}"))
        else:
            label = "Back to ours" if key in self.ours else "Delete"
            actions.append(button(label, f"forget {key}", "quiet", aria_label=f"{label}: {name}"))
        return tag("div", tag("b", name), shown, tag("span", badge, actions, class_="row"))

    def store(self, edit: Edit, done: str) -> None:
        stored: Entries = {}

        def wanted(box: Box[Any]) -> Sections:
            stored.update(edit(without_labels(box.sections)[self.section]))
            return {self.section: stored}

        with in_plain_words(self.name_of):
            self.owned.change(wanted)
        self.typed = {key: text for key, text in self.typed.items() if key not in stored}
        self.child, self.done = None, f"{done} Pages that you open from now on use it."
        self.refresh()

    def _values(self, keys: Iterable[str], entries: Entries) -> Entries:
        return {key: self._value(key, entries) for key in keys}

    def _value(self, key: str, entries: Entries) -> Any:
        """What is typed for an entry, or else the entry itself."""
        old = entries[key] if key in entries else self.entries[key]
        return read_typed(Value(self.typed[key], (self.section, key)), old, old) if key in self.typed else old

    def on_type(self, key: str, text: str) -> None:
        self.typed[key] = text

    def on_save(self, _: str) -> None:
        if not self.typed:
            raise RulebookError('Nothing is changed. If our value is right, press "Same in my box".')
        self.store(partial(self._values, self.typed), "Saved.")

    def on_confirm(self, key: str) -> None:
        self.store(partial(self._values, [key]), f"Marked {self.name_of(key)} as your box's value.")

    def on_confirm_all(self, _: str) -> None:
        self.store(lambda entries: self._values(entries, entries), "Marked this whole section as your box's.")

    def on_forget(self, key: str) -> None:
        self.store(lambda _: {key: None}, f"Your value for {self.name_of(key)} is gone.")

    def on_remove(self, key: str) -> None:
        self.store(
            lambda entries: {key: entries[key] | (self.removal or {})}, f"Took {self.name_of(key)} out of the game."
        )

    def on_edit(self, key: str) -> None:
        self.child = EntryForm(self, key)

    def on_add(self, _: str) -> None:
        self.child = EntryForm(self, None)

    def on_export(self, _: str) -> None:
        text = sheet_text(self.owned.box(), self.owned.engine.shipped, self.section)
        self.download = (f"{self.owned.game}-{self.section}.csv", text)


class EntryForm(Panel):
    """One card, fighter or track. With no `key`, a new one."""

    def __init__(self, parent: SectionForm, key: str | None) -> None:
        self.parent, self.key = parent, key
        self.title = "Add one" if key is None else parent.name_of(key)
        self.old: dict[str, Any] = {} if key is None else parent.entries[key]
        self.typed = self._texts(self.old)
        self.as_opened = dict(self.typed)
        self.new_key = ""

    def render(self) -> Markup:
        parent = self.parent
        hint = HINTS.get(f"{parent.owned.game}.{parent.section}", "")
        example = f"one word, such as {next(iter(parent.entries))}"
        naming = self.key is None and _labelled("id", _text_field("name", self.new_key, "id"), example)
        return join(
            tag("p", f"{hint} Leave blank what does not apply. A dash ({NOTHING}) means none.", class_="soft"),
            tag("div", naming, (self._field(*column) for column in parent.columns.items()), class_="entry"),
            tag("div", button("Save as my box's", "save", "main"), class_="row"),
        )

    def _field(self, key: str, sample: Any) -> Markup:
        act, text, label = f"type {key}", self.typed.get(key, ""), spoken(key)
        if isinstance(sample, bool):
            answers = ("yes", "no") if key in self.old else ("", "yes", "no")
            options = (tag("option", word or "as usual", value=word, selected=word == text) for word in answers)
            return _labelled(label, tag("select", options, data_field=act, aria_label=label), "")
        if isinstance(sample, list) and sample and isinstance(sample[0], dict | list):
            order = ", ".join(map(spoken, row_keys(sample)))
            hint = f"one a line{order and f': {order}'}; such as {cell_text(sample[:1])}"
            return _labelled(label, tag("textarea", text, rows=5, data_field=act, aria_label=label), hint)
        seen = dict.fromkeys(cell_text(entry[key]) for entry in self.parent.entries.values() if key in entry)
        if not isinstance(sample, str):
            return _labelled(label, _text_field(act, text, label), f"such as {cell_text(sample)}")
        choices = tag("datalist", (tag("option", value=word) for word in seen), id=f"ours-{key}")
        hint = f"ours use {', '.join(seen)}" if len(", ".join(seen)) <= 70 else f"such as {sample}"
        return _labelled(label, join(_text_field(act, text, label, list=f"ours-{key}"), choices), hint)

    def on_name(self, _: str, text: str) -> None:
        self.new_key = re.sub(r"\s+", "-", text.strip())

    def on_type(self, key: str, text: str) -> None:
        self.typed[key] = text

    def on_save(self, _: str) -> None:
        key = self.key or self.new_key
        if not key:
            raise RulebookError("Not saved. Give it an id: one word, which moves and files will know it by.")
        self.parent.store(lambda entries: {key: self._entry(key, entries)}, f"Saved {self.parent.name_of(key)}.")

    def _entry(self, key: str, entries: Entries) -> dict[str, Any]:
        """The fields changed in this form, over the entry as it now stands."""
        parent = self.parent
        if self.key is None and fold(key) in map(fold, (*entries, *LABELS)):
            raise RulebookError(f"The id {quoted(key)} is taken. Choose another, or go back and edit it.")
        changed = {field: text for field, text in self.typed.items() if text != self.as_opened.get(field, "")}
        cells = Value(self._texts(entries.get(key, self.old)) | changed, (parent.section, key))
        return read_entry(cells, parent.ours.get(key, {}), parent.columns)

    def _texts(self, entry: dict[str, Any]) -> dict[str, str]:
        return {field: cell_text(value, self.parent.columns.get(field), "\n") for field, value in entry.items()}


def _text_field(act: str, text: str, label: str, **more: Any) -> Markup:
    return tag("input", type="text", value=text, maxlength=1000, data_field=act, aria_label=label, **more)


def _labelled(label: str, control: Markup, hint: str) -> Markup:
    return tag("div", tag("span", label), control, tag("small", hint))
