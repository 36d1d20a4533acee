"""From an address, `#GAME/PAGE` or `#GAME/PAGE/DATA`, to panels. The pages are the notebooks' own."""

from __future__ import annotations

import ast
import posixpath
import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from rulebook import RulebookError
from rulebook.registry import registry
from rulebook_widgets.learning.notebooks import NOTEBOOK_HELP, START, START_PAGES, game_pages
from rulebook_widgets.learning.steps import Cell
from rulebook_widgets.screens import PANELS
from rulebook_widgets.ui.panel import Panel

Maker = Callable[[], Panel]
YOUR_FILES = "your-files"
OWN_PAGES: dict[str, Sequence[Cell]] = {
    **{name: [cell for cell in cells if cell != NOTEBOOK_HELP] for name, cells in START_PAGES.items()},
    YOUR_FILES: [Cell("markdown", "### Your files")],
}
"""Those of no game."""
NOTEBOOK_LINK = re.compile(r' href="([\w./-]+)\.ipynb(?:#[^"]*)?"( data-editor="")?')


class Address(NamedTuple):
    page: str
    """Its notebook's path without `.ipynb`, such as "heat/06-corners". `shell.js` splits an address."""
    data: str = ""
    """Whatever follows the page and a slash, just as it came: a stranger may have written it."""


def makers_at(address: Address) -> list[Maker]:
    """What makes each of the page's screens. Each may raise `RulebookError`."""
    if address.data or "%2f" in address.page.lower():  # a chat may have escaped a link's slashes
        return [partial(_from_data, address)]
    if address.page == YOUR_FILES:
        return [_your_files]
    return list(filter(None, map(screen_in, _cells(address.page)))) or [_no_such_page]


def _from_data(address: Address) -> Panel:
    from rulebook_widgets.sharing.opening import page_for

    return page_for(f"#{address.page}/{address.data}")


def _no_such_page() -> Panel:
    raise RulebookError("There is no page at this address. The start page lists them all.")


def _your_files() -> Panel:
    from rulebook_widgets.keeping.your_files import YourFiles

    return YourFiles()


def _cells(page: str) -> Sequence[Cell]:
    game = page.partition("/")[0]
    return (pages_of(game) if game in registry().games else OWN_PAGES).get(page, ())


@cache
def pages_of(game: str) -> dict[str, Sequence[Cell]]:
    return dict(game_pages(game))


def screen_in(cell: Cell) -> Maker | None:
    """If the cell only calls one of our screens, with plain values. It is read, and never run."""
    if cell.kind != "code":
        return None
    try:
        match [line for line in ast.parse(cell.source).body if not isinstance(line, ast.ImportFrom)]:
            case [ast.Expr(ast.Call(ast.Name(name), arguments, keywords))] if name in PANELS:
                named = {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in keywords}
                return partial(PANELS[name], *map(ast.literal_eval, arguments), **named)
    except (SyntaxError, ValueError):
        pass
    return None


def with_addresses(html: str, page: str) -> str:
    """Links to notebooks, as written on `page`, become addresses."""

    def address(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page), link[1]))
        return f' href="#{"" if target == START else target}"'

    return NOTEBOOK_LINK.sub(address, html) if ".ipynb" in html else html
