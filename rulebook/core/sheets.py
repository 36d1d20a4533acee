"""Components as CSV, the way spreadsheets save it: one row a card. `docs/formats.md` describes the columns."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from rulebook.core.cells import NOTHING, cell_text, columns_of, read_entry, read_typed
from rulebook.core.components import LABELS, OWNER, SOURCES, Box, Sections, without_labels
from rulebook.core.errors import BadData, RulebookError, quoted
from rulebook.core.values import Value, fold

DELIMITERS = ",;\t|"
MAX_ROWS = 5000
MAX_COLUMNS = 200
MAX_TITLE_CELLS = 2
_FORMULA = r"'*[=+@\t\r-]"


class Row(NamedTuple):
    line: int
    cells: dict[str, str]


class Sheet(NamedTuple):
    overrides: Sections
    lines: dict[tuple[str, str], int]
    """The line of each section's entries."""


def sheet_text(box: Box[Any], shipped: Box[Any], section: str) -> str:
    """One section, with a BOM, without which Excel misreads accents."""
    entries = without_labels(box.sections)[section]
    columns = columns_of([*shipped.sections[section].values(), *entries.values()])
    rows = [["section", "id", *(columns or ["value"]), "source"]]
    for key, entry in entries.items():
        typed = [cell_text(entry[c], columns[c]) if c in entry else "" for c in columns] or [cell_text(entry)]
        rows.append([section, key, *typed, box.source_of(section, key)])
    stream = io.StringIO()
    csv.writer(stream).writerows([_as_text(cell) for cell in row] for row in rows)
    return "\ufeff" + stream.getvalue()


def _as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from running the cell as a formula."""
    is_plain = cell == NOTHING or re.fullmatch(r"-[0-9]+", cell)
    return f"'{cell}" if re.match(_FORMULA, cell) and not is_plain else cell


def read_sheet(text: str, name: str, base: Sections) -> Sheet:
    """The rows that are the owner's: all of them, except unchanged ones whose `source` is still ours."""
    values, rows = without_labels(base), list(read_rows(text, name))
    if not rows:
        raise RulebookError(f"{name} has no rows under its header.")
    columns = {section: columns_of(entries.values()) for section, entries in values.items()}
    known = {section: {fold(key): key for key in entries} for section, entries in values.items()}
    only = None if "section" in rows[0].cells else _likely_section(rows, name, known, columns)
    sheet = Sheet({}, {})
    for line, cells in rows:
        try:
            section = only or Value(cells.pop("section")).choice(values, "section")
            typed = cells.pop("id")
            cells.pop("notes", None)  # the owner's own
            key = known[section].get(fold(typed), typed)
            if not key or fold(key) in LABELS:
                raise BadData(f"each row needs an id, and {quoted(key)} will not do.")
            if (section, fold(key)) in sheet.lines:
                raise BadData(f"{quoted(key)} is already on line {sheet.lines[section, fold(key)]}.")
            sheet.lines[section, fold(key)] = line
            source = Value(cells.pop("source", "") or OWNER).choice((*SOURCES, OWNER), "source")
            new = _read_values(Value(cells, (section, key)), values[section], key, columns[section])
        except BadData as error:
            raise RulebookError(f"{name}, line {line}: {error}") from None
        if source == OWNER or new != values[section].get(key):
            sheet.overrides.setdefault(section, {})[key] = new
    return sheet


def _read_values(cells: Value, entries: dict[str, Any], key: str, columns: dict[str, Any]) -> Any:
    if columns:
        return read_entry(cells, entries.get(key, {}), columns)
    filled = Value({column: cell for column, cell in cells.raw.items() if cell}, cells.path).table("value")
    cell = Value(filled.get("value", "").raw, cells.path)
    value = read_typed(cell, entries.get(key), entries.get(key, next(iter(entries.values()))))
    return cell.fail("the value is blank.") if value is None else value


def _likely_section(
    rows: list[Row], name: str, known: dict[str, dict[str, str]], columns: dict[str, dict[str, Any]]
) -> str:
    """With no `section` column: the one section whose columns and ids fit best."""
    headings, ids = set(rows[0].cells), {fold(row.cells["id"]) for row in rows}
    fits = {s: (len(headings & set(columns[s] or ["value"])), len(ids & set(known[s]))) for s in known}
    best = [section for section in fits if fits[section] == max(fits.values())]
    if len(best) > 1:
        raise RulebookError(f"{name} could be about {' or '.join(best)}. Add a 'section' column that says which.")
    return best[0]


def read_rows(text: str, name: str) -> Iterator[Row]:
    """The rows under the header, by folded heading. Titles, empty rows and repeated headers are passed over."""
    headings: list[str] = []
    count = 0
    for line, cells in _records(text, name, _delimiter(text, name)):
        where = f"{name}, line {line}"
        if len(cells) > MAX_COLUMNS or (count := count + 1) > MAX_ROWS:
            raise RulebookError(f"{where}: a table may have {MAX_ROWS} rows and {MAX_COLUMNS} columns at most.")
        folded = [fold(cell[:200]) for cell in cells]
        if not headings and "id" in folded:
            headings = folded
            if twins := [heading for heading in headings if heading and headings.count(heading) > 1]:
                raise RulebookError(f"{where}: the column {quoted(twins[0])} is given twice.")
        elif not headings:
            if sum(map(bool, cells)) > MAX_TITLE_CELLS:
                raise RulebookError(f"{where}: this row is above the header. Move it below, or delete it.")
        elif folded != headings:
            if stray := [cell for n, cell in enumerate(cells) if cell and not "".join(headings[n : n + 1])]:
                raise RulebookError(f"{where}: {quoted(stray[0])} is in a column that has no heading.")
            padded = zip(headings, [*cells, *[""] * len(headings)], strict=False)
            yield Row(line, {heading: cell for heading, cell in padded if heading})


def _delimiter(text: str, name: str) -> str:
    """The one beside the header's `id`."""
    edge = f"[{DELIMITERS}]"
    cell = r"""[ "']*id[ "']*"""
    if found := re.search(rf"(?im)(?:^|{edge}){cell}({edge})|({edge}){cell}$", re.sub(" +", " ", text)):
        return found[1] or found[2]
    raise RulebookError(f"{name} has no header: no line names an 'id' column and at least one other.")


def _records(text: str, name: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for record in reader:
            cells = [re.sub(rf"^'(?={_FORMULA}|[0-9]+$)", "", cell.strip()) for cell in record]
            while cells and not cells[-1]:
                cells.pop()
            if any(cell.count("\n") and cell.count(delimiter) > 1 for cell in cells):
                raise csv.Error("a quotation mark is never closed")
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise RulebookError(f"{name}, line {line}: not valid CSV ({error}).") from None
