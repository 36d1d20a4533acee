"""An uploaded file of values. It may be older than what the owner has typed, so it replaces that only if they say."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulebook.core.components import Box, Sections
from rulebook.core.events import counted
from rulebook.files.boxes import read_components
from rulebook.files.cells import cell_text
from rulebook_widgets.reference.owned import Change, Owned
from rulebook_widgets.ui.errors import spoken
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel


class Clash(NamedTuple):
    """A value of the owner's that the file gives otherwise."""

    section: str
    key: str
    field: str | None
    """None for a plain value, which has no fields."""
    mine: Any
    in_file: Any


@dataclass(frozen=True)
class Upload:
    owned: Owned
    text: str
    name: str

    def clashes(self) -> list[Clash]:
        box = self.owned.box()
        return list(_clashes(box.supplied, self._given(box)))

    def take(self, overruled: list[Clash]) -> list[Change]:
        """Store the file's values. The owner's stay, except in the clashes that they have `overruled`."""
        return self.owned.change(lambda box: self._wanted(box, overruled))

    def _given(self, box: Box[Any]) -> Sections:
        return read_components(self.text, self.name, box.sections, self.owned.engine.build_parts).supplied

    def _wanted(self, box: Box[Any], overruled: list[Clash]) -> Sections:
        wanted = self._given(box)
        for clash in [clash for clash in _clashes(box.supplied, wanted) if clash not in overruled]:
            entries = wanted[clash.section]
            entries[clash.key] = clash.mine if clash.field is None else entries[clash.key] | {clash.field: clash.mine}
        for section, entries in wanted.items():
            for key, value in entries.items():
                if value == self.owned.ours[section].get(key) != box.sections[section].get(key):
                    entries[key] = None  # an old export must not pass our value off as the owner's
        return wanted


def _clashes(supplied: Sections, given: Sections) -> Iterator[Clash]:
    for section, entries in given.items():
        for key, in_file in entries.items():
            mine = supplied.get(section, {}).get(key)
            if isinstance(mine, dict) and isinstance(in_file, dict):
                differing = (field for field in mine if mine[field] != in_file[field])
                yield from (Clash(section, key, field, mine[field], in_file[field]) for field in differing)
            elif mine is not None and mine != in_file:
                yield Clash(section, key, None, mine, in_file)


class ClashForm(Panel):
    """Asks, for each clash, which value stays. `finish` gets those in which the file's was chosen."""

    title = "Which values are right?"

    def __init__(self, name: str, clashes: list[Clash], finish: Callable[[list[Clash]], None]) -> None:
        self.name, self.clashes, self.finish = name, clashes, finish
        self.from_file: set[int] = set()

    def render(self) -> Markup:
        differs = f"{self.name} would replace {counted(len(self.clashes), 'value')} from your box. "
        actions = [button("Finish the upload", "finish", "main"), button("Choose the file’s for all", "all_from_file")]
        return join(
            note(
                differs,
                "Nothing has changed yet. Choose which to keep; the rest of the file is taken as it is.",
                tone="hint",
            ),
            tag("div", (self._row(*numbered) for numbered in enumerate(self.clashes)), class_="clashes"),
            tag("div", actions, class_="row"),
        )

    def _row(self, number: int, clash: Clash) -> Markup:
        what = spoken(f"{clash.section} {clash.key}" + (f": {clash.field}" if clash.field else ""))
        is_taken = number in self.from_file
        return tag(
            "div",
            tag("b", what),
            _choice(f"Keep mine: {cell_text(clash.mine)}", f"mine {number}", not is_taken),
            _choice(f"Take the file’s: {cell_text(clash.in_file)}", f"from_file {number}", is_taken),
            role="group",
            aria_label=what,
        )

    def on_mine(self, number: str) -> None:
        self.from_file.discard(int(number))

    def on_from_file(self, number: str) -> None:
        self.from_file.add(int(number))

    def on_all_from_file(self, _: str) -> None:
        self.from_file = set(range(len(self.clashes)))

    def on_finish(self, _: str) -> None:
        self.finish([clash for number, clash in enumerate(self.clashes) if number in self.from_file])


def _choice(label: str, act: str, is_chosen: bool) -> Markup:
    return button(label, act, "on" if is_chosen else "", aria_pressed=str(is_chosen).lower())
