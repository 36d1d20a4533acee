"""An owner's components file: reading it, as TOML or CSV, and writing one for them to edit."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

import tomli_w

from rulebook.core.components import OWNER, Box, P, Sections, pack_box, without_labels
from rulebook.core.disk import PathLike, as_path
from rulebook.core.engine import Engine
from rulebook.core.errors import BadData, RulebookError
from rulebook.core.values import Value, fold
from rulebook.files.csv_files import delimiter_of
from rulebook.files.sheets import read_sheet
from rulebook.files.text import check_table_size, naming_lines, parse_toml, read_text, tidy

SHEET_ENDINGS = (".csv", ".tsv")
Components = PathLike | Mapping[str, Any] | Box[Any] | None
HOW_TO_EDIT = """\
# Change any value to the one printed in your box: it then counts as yours.
# If a whole section is right as it stands, change its source to "owner".
# Deleting an entry here does not remove it from the game: give it copies = 0, copies = [] or in_box = false.
"""


def read_box(engine: Engine[Any, P], components: Components = None) -> Box[P]:
    """A game's shipped components, under the overrides in a TOML or CSV file, or a dict of the same shape."""
    if isinstance(components, Box):
        return components
    if components is None or isinstance(components, Mapping):
        return engine.box(components)
    return read_components(read_text(components), as_path(components).name, engine.shipped.sections, engine.build_parts)


def read_components(text: str, name: str, base: Sections, build: Callable[[Value], P]) -> Box[P]:
    """`base` under the values in a TOML or CSV file."""
    check_table_size(text, name)
    if not (text := tidy(text)).strip():
        raise RulebookError(f"{name} is empty.")
    if not _is_sheet(text, name):
        with naming_lines(text, name):
            return pack_box(base, Value(parse_toml(text, name)), build)
    sheet = read_sheet(text, name, base)
    try:
        return pack_box(base, Value(sheet.overrides), build)
    except BadData as error:
        section, key = (*map(str, error.path), "", "")[:2]
        line = sheet.lines.get((section, fold(key)))
        raise RulebookError(f"{name}{f', line {line}' if line else ''}: {error}") from None


def _is_sheet(text: str, name: str) -> bool:
    """The content decides, since Excel saves a table as `.txt` and Notepad adds that to any name."""
    first = next((line for line in map(str.strip, text.split("\n")) if line and not line.startswith("#")), "")
    opens_like_toml = not first or re.match(r"[\[{]|(?!sep=)[^=,;|]+=", first)
    if delimiter_of(text):
        return name.lower().endswith(SHEET_ENDINGS) or not opens_like_toml
    return not opens_like_toml and not name.lower().endswith(".toml")


def export_text(box: Box[Any]) -> str:
    """Every value in use, as TOML. Read back unchanged, it claims none of ours as the owner's."""
    all_theirs = [
        name
        for name, section in without_labels(box.sections).items()
        if set(section) <= set(box.supplied.get(name, ()))
    ]
    sections = box.sections | {name: box.sections[name] | {"source": OWNER} for name in all_theirs}
    return f"{HOW_TO_EDIT}\n{tomli_w.dumps(sections)}"
