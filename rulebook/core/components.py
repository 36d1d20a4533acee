"""Component values: shipped as TOML, marked with their source, and open to an owner's overrides."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rulebook.core.errors import BadData
from rulebook.core.values import Path, Value, fold

P = TypeVar("P")
Sections = dict[str, dict[str, Any]]
SOURCES = ("transcript", "reference", "ruling", "stand-in")
OWNER = "owner"
_OFF = (None, False, "none")
LABELS = ("source", "about", "needs", "known_by")
"""Keys that describe a section, rather than hold a value.

`needs` names the option that brings it into play. `known_by` lists keys that mark a table as one of its entries,
which may then stand at the top level of a file.
"""


@dataclass(frozen=True, eq=False)
class Box(Generic[P]):
    """One set of components for a game."""

    sections: Sections
    """Every value in use, by section, with each section's `source` and `about`."""
    supplied: Sections
    """The values that came from the owner, by section."""
    parts: P
    """The same values, checked and in the form that the rules use."""

    def source_of(self, section: str, key: str) -> str:
        """Where one value comes from: one of `SOURCES`, or `OWNER`."""
        return OWNER if key in self.supplied.get(section, ()) else str(self.sections[section]["source"])

    def stand_ins(self, options: Mapping[str, Any] | None = None) -> dict[str, list[str]]:
        """The keys, by section, whose values are still ours. With `options`, only of the sections in play."""
        remaining = {
            name: [key for key in section if key not in (*LABELS, *self.supplied.get(name, ()))]
            for name, section in self.sections.items()
            if section["source"] == "stand-in"
            and (options is None or "needs" not in section or options.get(section["needs"]) not in _OFF)
        }
        return {name: keys for name, keys in remaining.items() if keys}


def pack_box(base: Sections, overrides: Value, build: Callable[[Value], P]) -> Box[P]:
    """Lay `overrides` over `base`. Tables merge key by key; any other value, a list too, is replaced."""
    top_level_entries = {
        key: section for key, table in overrides.entries().items() if (section := _section_of(key, table, base))
    }
    sections = dict(base)
    supplied: Sections = {}
    for name, given in _by_section(overrides, top_level_entries, base).items():
        merged = {key: _merge(base[name].get(key), given[key]) for key in given if key not in LABELS}
        sections[name] = base[name] | merged
        if own := _owners_values(merged, base[name], given.get("source", Value(OWNER))):
            supplied[name] = own
    try:
        return Box(sections, supplied, build(Value(without_labels(sections), overrides.path)))
    except BadData as error:
        raise BadData(error.problem, _path_as_written(error.path, len(overrides.path), top_level_entries)) from None


def _by_section(overrides: Value, top_level_entries: dict[str, str], base: Sections) -> dict[str, dict[str, Value]]:
    """The values given, each under its section and in our spelling."""
    entries = overrides.entries()
    stated = Value({key: table.raw for key, table in entries.items() if key not in top_level_entries}, overrides.path)
    tables = {name: spelt_like(base[name], section) for name, section in stated.table(*base).entries().items()}
    for key, name in top_level_entries.items():
        [spelling] = spelt_like(base[name], Value({key: None}))
        tables.setdefault(name, {})[spelling] = entries[key]
    return tables


def _owners_values(given: dict[str, Any], ours: dict[str, Any], source: Value) -> dict[str, Any]:
    """A section that still names our source is an edited export, so only what was changed in it is the owner's."""
    if source.choice((*SOURCES, OWNER), "source") == OWNER:
        return given
    return {key: value for key, value in given.items() if value != ours.get(key)}


def _path_as_written(path: Path, depth: int, top_level_entries: dict[str, str]) -> Path:
    """Without the section, which stands at `depth`, if the file left it out; the value's line can then be found."""
    section, key = (*map(str, path[depth:]), "", "")[:2]
    if any(name == section and fold(entry) == fold(key) for entry, name in top_level_entries.items()):
        return (*path[:depth], *path[depth + 1 :])
    return path


def _section_of(key: str, table: Value, base: Sections) -> str | None:
    """The section that a top-level table is an entry of, if it is not a section itself."""
    if fold(key) in base or not isinstance(table.raw, Mapping):
        return None
    keys = set(map(fold, table.entries()))
    for name, section in base.items():
        if "known_by" in section and (fold(key) in section or keys & set(section["known_by"])):
            return name
    return None


def without_labels(sections: Sections) -> Sections:
    return {
        name: {key: value for key, value in section.items() if key not in LABELS} for name, section in sections.items()
    }


def spelt_like(ours: Mapping[str, Any], table: Value) -> dict[str, Value]:
    """The entries of `table`, with any key that is also one of `ours` in our letter case."""
    known = {fold(key): key for key in ours}
    return {known.get(fold(key), key): value for key, value in table.entries().items()}


def _merge(old: Any, new: Value) -> Any:
    if isinstance(new.raw, Mapping):
        table = old if isinstance(old, dict) else {}
        return table | {key: _merge(table.get(key), value) for key, value in spelt_like(table, new).items()}
    if isinstance(new.raw, list | tuple):
        merged = [_merge(None, item) for item in new.each()]
        return old if is_retyped(old, merged) else merged
    if not isinstance(new.raw, str | int | float):
        new.fail("expected text, a number, a list or a table.")
    return old if is_retyped(old, new.raw) else new.raw


def is_retyped(old: Any, new: Any) -> bool:
    """Whether `new` is `old` but for letter case, stray spaces or quotes round a number: no change at all."""
    if isinstance(old, dict) and isinstance(new, dict):
        return is_retyped(list(old.items()), list(new.items()))
    if isinstance(old, list | tuple) and isinstance(new, list | tuple):
        return len(old) == len(new) and all(map(is_retyped, old, new))
    if isinstance(new, str) and isinstance(old, str | int):
        return str(old).casefold().split() == new.casefold().split()
    return type(old) is type(new) and bool(old == new)
