"""CSV as spreadsheets save it and open it: rows under a header, with text kept as text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Container, Iterable, Iterator
from typing import Any, NamedTuple

from rulebook.core.errors import RulebookError, quoted
from rulebook.core.values import fold

DELIMITERS = ",;\t|"
MAX_ROWS = 5000
MAX_COLUMNS = 200
MAX_TITLE_CELLS = 2
_FORMULA = r"'*(?:[\t\r]|\s*[=+@-])"
_TOTAL = r"(?i)(?:(?:grand|sub)[ -]?)?(?:totals?|totale|totaal|sum|summe|somme|suma|gesamt|average|mean|count)"
_FIGURE = r"'?=.*|[-−+]?[0-9][0-9., Ee+%]*|[-–—]?"
_DECIMAL_COMMA = r"(?<![^\s/])([-−+]?[0-9]+),0+(?![^\s/])"
_UNCLOSED = "a quotation mark is never closed"


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """By folded heading."""
    decimals: dict[str, str]
    """By heading, any word such as `4,0`, in a file whose commas may be decimal marks."""


def csv_text(rows: Iterable[Iterable[Any]]) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_escaped, row) for row in rows)
    return text.getvalue()


def _escaped(cell: Any) -> Any:
    is_formula = isinstance(cell, str) and re.match(_FORMULA, cell) and not re.fullmatch("-[0-9]*", cell)
    return f"'{cell}" if is_formula else cell


def _unescaped(cell: str) -> str:
    return re.sub(rf"^'(?={_FORMULA}|[0-9]+$)", "", cell.strip())


def delimiter_of(text: str) -> str | None:
    """The one beside the header's `id`; None if there is no header."""
    edge = f"[{DELIMITERS}]"
    cell = r"""[ "']*id[ "']*"""
    found = re.search(rf"(?im)(?:^|{edge}){cell}({edge})|({edge}){cell}$", re.sub(" +", " ", text))
    return (found[1] or found[2]) if found else None


def read_rows(text: str, name: str, ids: Container[str]) -> list[Row]:
    """The rows under the header, without titles, repeated headers and totals. `ids` are the known ones, folded."""
    delimiter = delimiter_of(text)
    if delimiter is None:
        raise RulebookError(f"{name} has no header: no line names an 'id' column and at least one other.")
    headings: list[str] = []
    rows = []
    for count, (line, cells) in enumerate(_records(text, name, delimiter), 1):
        where = f"{name}, line {line}"
        if len(cells) > MAX_COLUMNS or count > MAX_ROWS:
            raise RulebookError(f"{where}: a table may have {MAX_ROWS} rows and {MAX_COLUMNS} columns at most.")
        folded = [fold(cell[:200]) for cell in cells]
        if not headings:
            headings = _header(folded, where)
        elif folded != headings:
            if any(_holds_a_row(cell, delimiter, headings, ids) for cell in cells):
                raise RulebookError(f"{where}: not valid CSV ({_UNCLOSED} on this line, so it takes in the next row).")
            named = _under_headings(cells, headings, where)
            if fold(named["id"]) in ids or not _is_total(named, where):
                rows.append(Row(line, named, {} if delimiter == "," else _decimals(named)))
    if not rows:
        raise RulebookError(f"{name} has no rows under its header.")
    return rows


def _header(cells: list[str], where: str) -> list[str]:
    """The headings, or none if this row is a title."""
    if "id" not in cells:
        if sum(map(bool, cells)) > MAX_TITLE_CELLS:
            raise RulebookError(f"{where}: this row is above the header. Move it below, or delete it.")
        return []
    if twins := [heading for heading in cells if heading and cells.count(heading) > 1]:
        raise RulebookError(f"{where}: the column {quoted(twins[0])} is given twice.")
    return cells


def _under_headings(cells: list[str], headings: list[str], where: str) -> dict[str, str]:
    if unheaded := [cell for n, cell in enumerate(cells) if cell and not "".join(headings[n : n + 1])]:
        raise RulebookError(f"{where}: {quoted(unheaded[0])} is in a column that has no heading.")
    padded = zip(headings, [*cells, *[""] * len(headings)], strict=False)
    return {heading: cell for heading, cell in padded if heading}


def _holds_a_row(cell: str, delimiter: str, headings: list[str], ids: Container[str]) -> bool:
    """Two stray quotation marks make valid CSV of the rows between them. A known id gives that away."""
    lines = (line.split(delimiter) for line in cell.split("\n")[1:])
    return any(len(row) == len(headings) and fold(row[headings.index("id")][:200]) in ids for row in lines)


def _is_total(cells: dict[str, str], where: str) -> bool:
    """Whether the row is a label such as `Total` and figures. An entry of that name has a `source`."""
    label = cells["id"] if re.match(_TOTAL, cells["id"]) else next(filter(None, cells.values()))
    if not re.match(rf"{_TOTAL}(?:$|[\s:])", label) or fold(cells.get("source", "")).isalpha():
        return False
    others = (cell for heading, cell in cells.items() if cell != label and heading not in ("section", "notes"))
    if re.fullmatch(rf"{_TOTAL}\s*:?", label) and all(re.fullmatch(_FIGURE, cell) for cell in others):
        return True
    raise RulebookError(
        f"{where}: {quoted(label)} looks like a row of totals. Delete it or, if it is an entry, write owner in a "
        "'source' column."
    )


def _decimals(cells: dict[str, str]) -> dict[str, str]:
    return {heading: found[0] for heading, cell in cells.items() if (found := re.search(_DECIMAL_COMMA, cell))}


def without_decimals(row: Row) -> Row:
    """The row with `4` for each `4,0`."""
    return Row(row.line, {heading: re.sub(_DECIMAL_COMMA, r"\1", cell) for heading, cell in row.cells.items()}, {})


def _records(text: str, name: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each record that is not empty, and the line on which it starts."""
    lines = io.StringIO(text + "\n\n").readlines()  # a quotation left open on the last line then spans lines too
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for record in reader:
            if reader.line_num > start + 1:
                _check_quotes("".join(lines[start : reader.line_num]), delimiter)
            cells = [_unescaped(cell) for cell in record]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield start + 1, cells
            start = reader.line_num
    except csv.Error as error:
        raise RulebookError(f"{name}, line {start + 1}: not valid CSV ({error}).") from None


def _check_quotes(record: str, delimiter: str) -> None:
    """A cell may span lines only if its closing quotation mark ends it."""
    unpadded = io.StringIO(re.sub('" +', '"', record))
    try:
        list(csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        raise csv.Error(_UNCLOSED) from None
