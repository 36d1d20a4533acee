"""Components as CSV, the way spreadsheets save it: one row a card. `docs/formats.md` describes the columns."""

from __future__ import annotations

from typing import Any, NamedTuple

from rulebook.core.components import LABELS, OWNER, SOURCES, Box, Sections, without_labels
from rulebook.core.errors import BadData, RulebookError, quoted
from rulebook.core.values import Value, fold, whole_number
from rulebook.files.cells import cell_text, columns_of, read_entry, read_typed
from rulebook.files.csv_files import Row, csv_text, read_rows, without_decimals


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
    return "\ufeff" + csv_text(rows)


def read_sheet(text: str, name: str, base: Sections) -> Sheet:
    """The rows that are the owner's: all of them, except unchanged ones whose `source` is still ours."""
    values = without_labels(base)
    columns = {section: columns_of(entries.values()) for section, entries in values.items()}
    known = {section: {fold(key): key for key in entries} for section, entries in values.items()}
    rows = read_rows(text, name, {key for keys in known.values() for key in keys})
    only = None if "section" in rows[0].cells else _likely_section(rows, name, known, columns)
    counts = {fold(key) for section in columns.values() for key, sample in section.items() if type(sample) is int}
    if any(counts & set(row.decimals) for row in rows):  # a lone number is written so: the comma is a decimal mark
        rows = [without_decimals(row) for row in rows]
    sheet = Sheet({}, {})
    for line, cells, decimals in rows:
        try:
            section = only or Value(cells.pop("section")).choice(values, "section")
            key = _read_id(cells.pop("id"), known[section])
            if not key or fold(key) in LABELS:
                raise BadData(f"each row needs an id, and {quoted(key)} will not do.")
            if (section, fold(key)) in sheet.lines:
                raise BadData(f"{quoted(key)} is already on line {sheet.lines[section, fold(key)]}.")
            sheet.lines[section, fold(key)] = line
            cells.pop("notes", None)  # the owner's own
            if key not in values[section] and not any(cells.values()):
                raise BadData(f"{quoted(key)} is not one of ours, and has no values. Fill in the row, or delete it.")
            source = Value(cells.pop("source", "") or OWNER).choice((*SOURCES, OWNER), "source")
            new = _read_values(Value(cells, (section, key)), values[section], key, columns[section])
            _refuse_split_decimals(Value(decimals, (section, key)), new)
        except BadData as error:
            raise RulebookError(f"{name}, line {line}: {error}") from None
        if source == OWNER or new != values[section].get(key):
            sheet.overrides.setdefault(section, {})[key] = new
    return sheet


def _read_id(typed: str, known: dict[str, str]) -> str:
    """Our spelling of an id, which a spreadsheet may have written as `7.0`."""
    number = whole_number(typed)
    return known.get(fold(typed), typed if number is None else known.get(str(number), typed))


def _refuse_split_decimals(decimals: Value, entry: Any) -> None:
    """Where a list belongs, `4,0` is one number or two."""
    fields = {fold(key): value for key, value in entry.items()} if isinstance(entry, dict) else {"value": entry}
    for column, word in decimals.entries().items():
        if isinstance(fields.get(column), list):
            whole = word.raw.partition(",")[0]
            word.fail(f"{quoted(word.raw)} could be one number or two. Write {whole}, or {whole} 0.")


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
    headings = set(rows[0].cells)
    ids = {s: {_read_id(row.cells["id"], known[s]) for row in rows} & set(known[s].values()) for s in known}
    fits = {s: (len(headings & set(columns[s] or ["value"])), len(ids[s])) for s in known}
    best = [section for section in fits if fits[section] == max(fits.values())]
    if len(best) > 1:
        raise RulebookError(f"{name} could be about {' or '.join(best)}. Add a 'section' column that says which.")
    return best[0]
