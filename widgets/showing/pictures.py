"""A board as an SVG file that needs nothing else: no stylesheet, script, font or link."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rulebook.core.events import listed
from rulebook.core.game import Game, View
from rulebook.core.moves import CHANCE
from rulebook_widgets.kit import Fact, Kit
from rulebook_widgets.playing.log import stand_in_notice
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.markup import Markup, tag, text

FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif"
MARGIN = 10
WIDEST = 800
LETTER_WIDTH = 0.56
"""In ems, with room for a wide font."""
NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
LONG_DECIMALS = re.compile(r"-?\d+\.\d{4,}(?:e-\d+)?")
FOR_THE_PAGE = ("class", "style", "tabindex", "role", "data-", "aria-")
HALOS = {
    "lit": {"fill": "none", "stroke": "#ffd54a", "stroke-width": "4"},
    "pointed": {"fill": "none", "stroke": "#4dd8ff", "stroke-width": "3", "stroke-dasharray": "7 4"},
}


class Words(NamedTuple):
    """A paragraph above or below a board."""

    text: str
    size: int = 15
    fill: str = "#eceff3"
    weight: int = 400


def heading(words: str) -> Words:
    return Words(words, 17, weight=700)


def aside(words: str) -> Words:
    return Words(words, 12, "#aab1bb")


def position_picture(table: Game[Any] | View[Any], above: Sequence[Words] = ()) -> str:
    """A game with every secret, from its mover's side of the table, or a view from its own seat."""
    view = table.open_view() if isinstance(table, Game) else table
    scene = Scene(view, me=max(view.to_move or 0, 0) if view.seat is None else view.seat)
    below = list(_other_hands(scene)) if view.seat is None else []
    return scene_picture(scene, [*above, heading(status(scene))], below)


def status(scene: Scene[Any]) -> str:
    view, names = scene.view, scene.names
    machine, seen = view.engine.machine, "" if view.seat is None else f", as {names[view.seat]} sees it"
    if view.to_move is None:
        winners = [names[seat] for seat in view.state.winners]
        return f"{view.engine.title}{seen}: over" + f", won by {listed(winners)}" * bool(winners)
    who = "paused" if machine.is_paused(view.state) else "chance to move"
    who = who if view.to_move == CHANCE else f"{names[view.to_move]} to move"
    return f"{view.engine.title}{seen}: {who} ({view.phase})"


def _other_hands(scene: Scene[Any]) -> Iterator[Words]:
    """The secrets that the view holds and its board has no place for."""
    kit = Kit(scene.view.engine.name)
    facts = [fact for fact in kit.facts(scene.view, scene.names) if fact.label in kit.displays.undrawn and _tells(fact)]
    for seat in range(scene.view.setup.players):
        own = [f"{fact.label}: {_spoken(fact)}" for fact in facts if fact.seat == seat != scene.me]
        if own:
            yield Words(f"{scene.names[seat]} · {' · '.join(own)}", 14)


def _tells(fact: Fact) -> bool:
    return bool(set(fact.value) - {"?"}) if isinstance(fact.value, list) else fact.value not in (None, "", "?")


def _spoken(fact: Fact) -> str:
    return ", ".join(fact.value) if isinstance(fact.value, list) else str(fact.value)


def scene_picture(scene: Scene[Any], above: Sequence[Words], below: Sequence[Words] = ()) -> str:
    setup = scene.view.setup
    notice = stand_in_notice(setup.box, setup.options).striptags()
    return framed(Kit(scene.view.engine.name).board.draw(scene), above, [*below, aside(notice)])


def framed(drawing: Markup, above: Sequence[Words], below: Sequence[Words] = ()) -> str:
    """An `<svg>` of the screens between paragraphs, on a dark mount that reads on any page."""
    board = _parsed(drawing)
    _stand_alone(board)
    width, height = map(float, board.attrib["viewBox"].split()[2:])
    top_lines, top = _lines(above, MARGIN, width)
    bottom_lines, bottom = _lines(below, top + height + 6, width)
    board.attrib |= {"x": str(MARGIN), "y": f"{top:g}", "width": f"{width:g}", "height": f"{height:g}"}
    across, down = width + 2 * MARGIN, bottom + 4
    scale, label = min(1, WIDEST / across), " ".join(words.text for words in above)
    mount = tag(
        "svg",
        tag("title", label),
        tag("rect", width=across, height=down, rx=14, fill="#16191d"),
        top_lines,
        bottom_lines,
        viewBox=f"0 0 {across:g} {down:g}",
        width=round(across * scale),
        height=round(down * scale),
        font_family=FONT,
        role="img",
    )
    whole = _parsed(mount)
    whole.set("xmlns", "http://www.w3.org/2000/svg")
    whole.append(board)
    return ElementTree.tostring(whole, encoding="unicode")


def _parsed(markup: str) -> Element:
    return ElementTree.fromstring(NOT_XML.sub("\ufffd", str(markup)))


def _lines(paragraphs: Sequence[Words], y: float, width: float) -> tuple[list[Markup], float]:
    lines = []
    for words in paragraphs:
        letters = int((width - 8) / (words.size * LETTER_WIDTH * (1.15 if words.weight > 400 else 1)))
        for line in wrap(words.text, max(letters, 10)):
            middle, y = y + words.size * 0.7, y + round(words.size * 1.4)
            style = {"text_anchor": "start", "font_weight": words.weight}
            lines.append(text(MARGIN + 4, middle, line, words.size, words.fill, **style))
        y += 6 * bool(words.text)
    return lines, y


def _stand_alone(element: Element) -> None:
    """Paint what the page's stylesheet would, and drop what only a live screen uses."""
    marks = element.get("class", "").split()
    paint = next((HALOS[mark] for mark in HALOS if mark in marks), None)
    for child in list(element):
        is_halo = "halo" in child.get("class", "").split()
        if child.tag == "title" or (is_halo and not paint):
            element.remove(child)
            continue
        if is_halo and paint:
            child.attrib |= paint
        _stand_alone(child)
    element.attrib = {
        name: LONG_DECIMALS.sub(lambda number: f"{round(float(number[0]), 3) + 0:g}", value)
        for name, value in element.attrib.items()
        if not name.startswith(FOR_THE_PAGE)
    }
