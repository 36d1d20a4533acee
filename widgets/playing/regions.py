"""A table as regions: arranged to fit a screen, or put together as one picture."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulebook_widgets.ui.markup import Markup, at, join, svg, tag, text

GAP = 8
LEAST_TEXT = 11
LABEL_HEIGHT = 18
LEAST_PICTURE_WIDTH = 720


class Piece(NamedTuple):
    """SVG drawn from the origin. One unit is never less than one pixel, so text of size 11 can be read."""

    width: float
    height: float
    drawn: Any


class Folded(NamedTuple):
    """A summary that opens its sheet when tapped. The sheet stands in for it while something there is lit."""

    summary: Piece
    sheet: Piece
    label: str


class Group(NamedTuple):
    """Pieces that wrap together, such as a pile of cards."""

    pieces: Sequence[Piece | Folded]
    label: str = ""
    own_line: bool = False


Part = Piece | Folded | Group


@dataclass(frozen=True)
class Regions:
    label: str
    felt: str
    """The table's colour, which should be dark."""
    map: Piece
    """Grows to fill what the other regions leave, and can be zoomed."""
    players: Sequence[Part] = ()
    hand: Sequence[Part] = ()
    """Whatever the viewer holds or acts with."""
    beside_hand: Piece | None = None
    players_beside: bool = False
    """On a wide screen, the players are a column beside the map, and not a row above it."""
    least_scale: float = 1
    """With too little room the map shrinks this far, and then scrolls."""


def arranged(regions: Regions, game: str) -> Markup:
    """For the screen, where `stage.css` places each region."""
    width, height, drawn = regions.map
    picture = svg(width, height, regions.label, drawn)
    hand = tag("div", map(_part, regions.hand), class_="pieces")
    beside = regions.beside_hand and _part(regions.beside_hand)
    return tag(
        "div",
        tag("div", map(_part, regions.players), class_="players pieces"),
        _map(picture, width, height, width * regions.least_scale),
        bool(regions.hand or beside) and tag("div", hand, beside, class_="hand"),
        class_=f"board {game} regions{' players-beside' * regions.players_beside}",
        style=f"--felt:{regions.felt}",
    )


def picture_size(picture: Markup) -> tuple[float, float]:
    size = re.search(r'viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"', picture)
    return (float(size[1]), float(size[2])) if size else (LEAST_PICTURE_WIDTH, 1)


def arranged_picture(picture: Markup, game: str) -> Markup:
    """A board that gives one picture is all map, and shrinks only as far as its text can be read."""
    width, height = picture_size(picture)
    smallest = min(map(float, re.findall(r'font-size="([\d.]+)"', picture)), default=2 * LEAST_TEXT)
    least = width * LEAST_TEXT / max(smallest, LEAST_TEXT)
    return tag("div", _map(picture, width, height, least), class_=f"board {game} regions")


def _map(picture: Markup, width: float, height: float, least: float) -> Markup:
    sized = tag("div", picture, style=f"--w:{width:g};--h:{height:g};--least:{least:g}px")
    return tag("div", sized, class_="map", tabindex=0, role="group", aria_label="Map")


def _part(part: Part) -> Markup:
    if isinstance(part, Group):
        label = part.label and tag("small", part.label)
        return tag("div", label, map(_part, part.pieces), class_=f"pieces{' own-line' * part.own_line}")
    if isinstance(part, Folded):
        summary, sheet = _part(part.summary), _part(part.sheet)
        if _marked(sheet, "lit|picked") or (_marked(sheet, "pointed") and not _marked(summary, "pointed")):
            return sheet
        opener = tag("summary", summary, aria_label=part.label)
        return tag("details", opener, tag("div", sheet), class_="folded", name="folded")
    box = f"0 0 {part.width:g} {part.height:g}"
    return tag("svg", part.drawn, viewBox=box, class_="piece", style=f"--w:{part.width:g};--h:{part.height:g}")


def _marked(drawn: Markup, marks: str) -> bool:
    return bool(re.search(rf'class="[^"]*\b({marks})\b', drawn))


def composed(regions: Regions) -> Markup:
    """The whole table as one SVG, with every sheet open."""
    middle = regions.map
    if regions.players_beside and regions.players:
        column = _flow(regions.players, max(piece.width for piece in _pieces(regions.players)))
        middle = _line([middle, column])
    width = max(middle.width, LEAST_PICTURE_WIDTH - 2 * GAP)
    beside = [regions.beside_hand] if regions.beside_hand else []
    hand = _line([_flow(regions.hand, width - sum(piece.width + GAP for piece in beside)), *beside])
    above = [] if regions.players_beside else [_flow(regions.players, width)]
    table = _stack([part for part in (*above, middle, hand) if part.height])
    width, height = max(width, table.width) + 2 * GAP, table.height + 2 * GAP
    felt = tag("rect", width=width, height=height, rx=14, fill=regions.felt)
    return svg(width, height, regions.label, felt, tag("g", table.drawn, transform=at((width - table.width) / 2, GAP)))


def _pieces(parts: Iterable[Part]) -> Iterable[Piece]:
    for part in parts:
        if isinstance(part, Group):
            yield from _pieces(part.pieces)
        else:
            yield part.sheet if isinstance(part, Folded) else part


def _flow(parts: Iterable[Part], room: float) -> Piece:
    """In lines no wider than `room`, as the browser would wrap them."""
    lines: list[list[Piece]] = []
    used = room
    for part in parts:
        piece = _group(part, room) if isinstance(part, Group) else part.sheet if isinstance(part, Folded) else part
        needs = room if isinstance(part, Group) and part.own_line else piece.width
        if used + GAP + needs > room:
            lines.append([])
            used = -GAP
        lines[-1].append(piece)
        used += GAP + needs
    return _stack([_line(line) for line in lines])


def _group(group: Group, room: float) -> Piece:
    flowed = _flow(group.pieces, room)
    if not group.label:
        return flowed
    width = max(flowed.width, 7 * len(group.label))
    return _stack([Piece(width, LABEL_HEIGHT - GAP, text(width / 2, 6, group.label, 12, "#ddd")), flowed])


def _line(pieces: Sequence[Piece]) -> Piece:
    height, x, placed = max(piece.height for piece in pieces), 0.0, []
    for piece in pieces:
        placed.append(tag("g", piece.drawn, transform=at(x, (height - piece.height) / 2)))
        x += piece.width + GAP
    return Piece(x - GAP, height, join(placed))


def _stack(pieces: Sequence[Piece]) -> Piece:
    width, y, placed = max((piece.width for piece in pieces), default=0), 0.0, []
    for piece in pieces:
        placed.append(tag("g", piece.drawn, transform=at((width - piece.width) / 2, y)))
        y += piece.height + GAP
    return Piece(width, max(y - GAP, 0), join(placed))
