"""Each page's words, and the tours, as HTML that shows before Python has started."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import mistune

from rulebook.registry import for_each_game
from rulebook_widgets import address
from rulebook_widgets.launch import lessons
from rulebook_widgets.learning.start import StartPage
from rulebook_widgets.learning.steps import Cell
from rulebook_widgets.ui.markup import Markup, join, note, tag
from rulebook_widgets.web.routes import OWN_PAGES, YOUR_FILES, pages_of, screen_in, with_addresses

SCREEN = tag("div", class_="screen")
"""`shell.js` puts a panel here."""
TO_READ = (
    "This is a notebook with its stored results, to read. To run or change it, open it with "
    "“rulebook lab” or on Binder, as the README says."
)
_markdown = mistune.create_markdown(escape=False, plugins=["table", "strikethrough"])


def live_pages() -> dict[str, str]:
    """By address."""
    games, _ = for_each_game(pages_of)  # the start page names any game that is broken
    cells = {**OWN_PAGES, **{page: cells for pages in games.values() for page, cells in pages.items()}}
    html = {page: join(map(_cell, cells[page]), page == YOUR_FILES and SCREEN) for page in cells}
    return {page: with_addresses(html[page], page) for page in html}


def _cell(cell: Cell) -> Markup:
    if cell.kind == "markdown":
        return _words(cell.source)
    return SCREEN if screen_in(cell) else join(_code(cell.source), tag("p", "This code runs only in a notebook."))


def _words(markdown: str) -> Markup:
    return tag("div", Markup(_markdown(markdown)), class_="text")


def _code(source: str) -> Markup:
    return tag("pre", tag("code", source), class_="source", tabindex=0)


def start_preview() -> str:
    """The start page of someone who has done nothing yet, with nothing to click but links."""
    return re.sub(r' (data-act|tabindex)="[^"]*"', "", with_addresses(str(StartPage().html()), ""))


def tours(live: Mapping[str, str]) -> dict[str, str]:
    """The notebooks that were written by hand, by address: those whose code is more than calls of screens."""
    notebooks = {name.removesuffix(".ipynb"): text for name, text in lessons().items()}
    return {page: _tour(page, json.loads(text)["cells"]) for page, text in notebooks.items() if page not in live}


def _tour(page: str, cells: Sequence[Mapping[str, Any]]) -> str:
    html = str(join(tag("div", note(TO_READ), class_="rulebook"), map(_stored_cell, cells)))
    # The manual is not part of the site.
    manual = f' href="https://github.com/{address.REPOSITORY}/blob/main/'
    return with_addresses(html, page).replace(' href="../../', manual)


def _stored_cell(cell: Mapping[str, Any]) -> Iterator[Markup]:
    source = "".join(cell["source"])
    if cell["cell_type"] == "markdown":
        yield _words(source)
    else:
        yield _code(source)
        for output in cell.get("outputs", ()):
            yield tag("div", _output(output.get("data") or {"text/plain": output.get("text", "")}), class_="output")


def _output(forms: Mapping[str, Any]) -> Markup:
    text = {kind: "".join(form) for kind, form in forms.items() if not kind.endswith("json")}
    if "image/png" in text:
        words = text.get("text/plain", "A chart").partition("\n")[0]
        return tag("img", src=f"data:image/png;base64,{text['image/png'].strip()}", alt=words)
    if drawn := text.get("image/svg+xml") or text.get("text/html"):
        return Markup(drawn)
    return tag("pre", text.get("text/plain", ""))
