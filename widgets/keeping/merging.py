"""Adding exported files to the user's folder. Nothing of either is lost, and a second import changes nothing."""

from __future__ import annotations

import hashlib
import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count
from pathlib import Path
from typing import Any

from rulebook import RulebookError
from rulebook.core.components import Box, Sections
from rulebook.core.disk import write_bytes, write_text
from rulebook.core.events import counted, listed
from rulebook.files.boxes import read_components
from rulebook.files.text import decode
from rulebook_widgets import home
from rulebook_widgets.keeping.my_puzzles import OwnPuzzle, read_puzzle
from rulebook_widgets.keeping.recents import STUDY, Recent, read_entry
from rulebook_widgets.learning import progress
from rulebook_widgets.reference.owned import Owned

NOUNS = {
    "progress": "progress file",
    "kept": "recent game or lesson",
    "saves": "saved game",
    "puzzles": "puzzle",
    "box": "box",
    "other": "set-aside file",
}
PLURALS = {"kept": "recent games or lessons", "box": "boxes"}


def tally(counts: Mapping[str, int]) -> str:
    """Such as "2 saved games and 1 box"."""
    words = (
        f"{n:,} {PLURALS[kind]}" if n > 1 and kind in PLURALS else counted(n, noun)
        for kind, noun in NOUNS.items()
        if (n := counts.get(kind))
    )
    return listed(list(words)) if any(counts.values()) else ""


def merge(files: Mapping[str, bytes]) -> list[str]:
    """Add what `archive.unpacked` gave. Returns sentences that say what was done."""
    folders: dict[str, dict[str, bytes]] = {}
    for path, content in files.items():
        folder, _, name = path.rpartition("/")
        folders.setdefault(folder, {})[name] = content
    merger = _Merger()
    for folder, contents in folders.items():
        try:
            getattr(merger, folder.partition("/")[0])(home.folder() / folder, contents)
        except OSError as error:
            raise RulebookError(f"Cannot read {error.filename}: {error.strerror}.") from None
    added = tally(merger.added)
    return [f"Imported {added}." if added else "Nothing in that file is new here.", *merger.remarks]


class _Merger:
    """It has a method for each of the folder's parts."""

    def __init__(self) -> None:
        self.added: Counter[str] = Counter()
        self.remarks: list[str] = []

    def saves(self, folder: Path, files: dict[str, bytes]) -> None:
        with home.locked(folder):
            for name, content in files.items():
                file = folder / name
                self.added["saves"] += _add(content, [file], _numbered(folder, f"{file.stem} ", file.suffix, first=2))

    def progress(self, folder: Path, files: dict[str, bytes]) -> None:
        with home.locked(folder / "all"):
            for name, content in files.items():
                try:
                    theirs = progress.parsed(decode(content, name), name) if name.endswith(".json") else None
                except RulebookError:
                    theirs = None
                if theirs is None:
                    self._set_aside(folder / name, content)
                elif (both := _together(ours := progress.read(Path(name).stem), theirs)) != ours:
                    write_text(folder / name, progress.written(both))
                    self.added["progress"] += 1

    def puzzles(self, folder: Path, files: dict[str, bytes]) -> None:
        """A decision has the same name everywhere, and is solved if it was on either side."""
        with home.locked(folder / "all"):
            for name, content in files.items():
                file, theirs = folder / name, _puzzle(name, content)
                if not os.path.lexists(file):
                    write_bytes(file, content)
                    self.added["puzzles" if theirs else "other"] += 1
                elif not (theirs and (ours := _puzzle(name, file.read_bytes()))):
                    self._set_aside(file, content)
                elif theirs.solved and not ours.solved:
                    write_bytes(file, content)
                    self.added["puzzles"] += 1

    def kept(self, folder: Path, files: dict[str, bytes]) -> None:
        """Where both sides have played on from one game, there are then two, as with two tabs."""
        with home.locked(folder / "all"):
            here = {file.name: file.read_bytes() for file in folder.glob("*.json") if not file.name.startswith("save-")}
            known = {_identity(entry): entry.name for entry in _entries(here)}
            entries = sorted(_entries(files), key=lambda entry: entry.kind != STUDY)  # others refer to studies
            names: dict[str, str] = {}
            for entry in entries:
                names[entry.name] = known.get(_identity(entry)) or self._add_entry(folder, entry, files, names)
            used = {f"{name}.json" for entry in entries for name in (entry.name, entry.save)}
            for name in sorted(files.keys() - used):  # damaged, or from a later Rulebook
                if os.path.lexists(folder / name):
                    self._set_aside(folder / name, files[name])
                else:
                    write_bytes(folder / name, files[name])
                    self.added["other"] += 1

    def _add_entry(self, folder: Path, entry: Recent, files: dict[str, bytes], names: Mapping[str, str]) -> str:
        """It never shares a save with another entry, which would remove that when it had outgrown it."""
        name, save = (_free_name(folder, wanted, entry.text) for wanted in (entry.name, entry.save))
        if f"{entry.save}.json" in files:
            write_bytes(folder / f"{save}.json", files[f"{entry.save}.json"])
        record = json.loads(entry.text) | {"save": save, "inside": names.get(entry.inside, entry.inside)}
        write_text(folder / f"{name}.json", json.dumps(record))
        self.added["kept"] += 1
        return name

    def box(self, folder: Path, files: dict[str, bytes]) -> None:
        for name, content in sorted(files.items(), key=lambda file: file[0].count(".")):
            game = name.partition(".")[0]
            older = _numbered(folder, f"{game}.old-", ".toml")
            if name != f"{game}.toml":
                self.added["other"] += _add(content, [folder / name], older)
            elif (objection := self._add_box(game, content)) and _add(content, older):
                self.added["other"] += 1
                self.remarks.append(f"{objection} The imported box is set aside, and every export holds it.")

    def _add_box(self, game: str, content: bytes) -> str:
        """Says why, if it cannot all be taken."""
        try:
            owned = Owned(game)
            shipped = owned.engine.shipped.sections
            theirs = read_components(decode(content, game), owned.file.name, shipped, owned.engine.build_parts).supplied
            with home.locked(owned.file):
                if not os.path.lexists(owned.file):
                    write_bytes(owned.file, content)
                    self.added["box"] += 1
                    return ""
            self.added["box"] += bool(owned.change(lambda box: _lacking(box, theirs)))
            ours = owned.box().supplied
        except RulebookError as error:
            return f"The box of {game} was not taken. {error}"
        differs = any(ours.get(part, {}).get(key) != value for part in theirs for key, value in theirs[part].items())
        return f"The two boxes of {owned.engine.title} differ in some values, and those here stay in use." * differs

    def _set_aside(self, file: Path, content: bytes) -> None:
        first = [file] if file.suffix != ".json" or file.exists() else []
        self.added["other"] += _add(content, first, _numbered(file.parent, f"{file.stem}.damaged-"))


def _together(ours: progress.Progress, theirs: progress.Progress) -> progress.Progress:
    latest_first = sorted([*theirs.revise.items(), *ours.revise.items()], key=lambda item: item[1].due, reverse=True)
    updated = max(ours.updated, theirs.updated)
    return progress.Progress(ours.done | theirs.done, ours.missed | theirs.missed, updated, dict(latest_first))


def _puzzle(name: str, content: bytes) -> OwnPuzzle | None:
    try:
        return read_puzzle(name.removesuffix(".json"), decode(content, name)) if name.endswith(".json") else None
    except RulebookError:
        return None


def _entries(files: Mapping[str, bytes]) -> Iterator[Recent]:
    for name, content in files.items():
        if name.endswith(".json") and not name.startswith("save-"):
            try:
                entry = read_entry(name.removesuffix(".json"), decode(content, name))
            except RulebookError:
                continue
            if entry:
                yield entry


def _identity(entry: Recent) -> str:
    """The same for an entry and its copy under other names."""
    return json.dumps([entry.kind, json.loads(entry.text) | {"save": "", "inside": ""}], sort_keys=True)


def _free_name(folder: Path, name: str, text: str) -> str:
    while name and os.path.lexists(folder / f"{name}.json"):
        name = f"{name.partition('-')[0]}-{hashlib.sha256((name + text).encode()).hexdigest()[:12]}"
    return name


def _lacking(box: Box[Any], theirs: Sections) -> Sections:
    return {
        part: {key: value for key, value in values.items() if key not in box.supplied.get(part, {})}
        for part, values in theirs.items()
    }


def _numbered(folder: Path, before: str, after: str = "", first: int = 1) -> Iterator[Path]:
    return (folder / f"{before}{number}{after}" for number in count(first))


def _add(content: bytes, *places: Iterable[Path]) -> bool:
    """Write it in the first free place, unless one before that holds it already."""
    for file in chain(*places):
        if not os.path.lexists(file):
            write_bytes(home.made(file), content)
            return True
        if file.is_file() and file.read_bytes() == content:
            break
    return False
