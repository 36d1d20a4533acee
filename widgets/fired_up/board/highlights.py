"""Highlight cards, and the viewer's hand of them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rulebook.core.events import counted, listed
from rulebook.core.moves import HIDDEN, Move
from rulebook.fired_up.model.components import Highlight
from rulebook.fired_up.model.state import KEPT, State
from rulebook_widgets.fired_up.board.pieces import (
    EDGE,
    FAINT,
    NEAR_HEIGHT,
    NIGHT,
    PURPLE,
    WHITE,
    bold,
    briefly,
    disc,
    fitted,
    icon,
    plate,
    title,
    words,
    wrap,
)
from rulebook_widgets.playing.motion import enlarges, moves
from rulebook_widgets.playing.regions import Folded, Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

WIDTH, HEIGHT, GAP, FOLDED_HEIGHT = 164, NEAR_HEIGHT, 8, 40
LINES, LINE, LETTERS = 8, 12, 22
PAPER = "#f6f2e8"
TIMING_COLOURS = {"start": "#17795a", "fight": "#b92f3a", "end": "#4c49b8"}


def full_text(card: Highlight) -> str:
    return " ".join(f"{counted(level.points, 'point')}: {'+ ' * level.plus}{level.text}" for level in card.levels)


def _top(card: Highlight, height: float) -> Markup:
    return join(
        plate(0, 0, WIDTH, height, PAPER),
        plate(0, 0, WIDTH, 21, TIMING_COLOURS[card.when]),
        fitted(7, 11, title(card.name)[:18], 112, 12, WHITE, "start"),
        words(WIDTH - 6, 11, card.when.upper(), 11, WHITE, "end"),
    )


@lru_cache(maxsize=256)
def card_face(card: Highlight) -> Markup:
    levels: list[list[str]] = []
    for n, level in enumerate(card.levels, 1):
        room = LINES - sum(map(len, levels)) - (len(card.levels) - n)
        levels.append(wrap("+ " * level.plus + briefly(level.text), LETTERS, room))
    gap = min(12.0, (HEIGHT - 24 - LINE * sum(map(len, levels))) / len(levels))
    drawn, y = [], 29 + gap / 2
    for level, lines in zip(card.levels, levels, strict=True):
        drawn += [disc(13, y, 8, TIMING_COLOURS[card.when]), bold(13, y, str(level.points))]
        drawn += [words(25, y + LINE * n, line, 11, NIGHT, "start") for n, line in enumerate(lines)]
        y += LINE * len(lines) + gap
    return join(_top(card, HEIGHT), drawn)


def _back(height: float) -> Markup:
    return join(
        plate(0, 0, WIDTH, height, "#33245e", stroke=EDGE),
        height == HEIGHT and icon("special", WIDTH / 2, 54, 2.4, PURPLE),
        words(WIDTH / 2, height - 20, "A secret highlight", 12, FAINT),
    )


def _no_card(height: float) -> Markup:
    outline = plate(0, 0, WIDTH, height, "none", stroke=EDGE, stroke_dasharray="5 5")
    return join(outline, words(WIDTH / 2, height / 2, "no highlight", 12, FAINT))


def _card(scene: Scene[State], name: str, place: str) -> Markup:
    card, label = scene.state.parts.highlights[name], title(name)
    face = halo(0, 0, WIDTH, HEIGHT), card_face(card)
    more: dict[str, Any] = {
        "name": name,
        "transform": place,
        **moves(f"highlight {name}", goes_to=f"seat {scene.me}"),
        **enlarges(full_text(card)),
        **scene.piece("card", name, f"hand {scene.me}", label),
    }
    if scene.state.step != "keep":
        return scene.plays(f"score {name}", label, face, **more)
    chosen = name in scene.picked
    if scene.picked and not chosen:
        return scene.plays(Move("keep", tuple(sorted((scene.picked[0], name)))), label, face, **more)
    return scene.picks(() if chosen else (name,), label, face, lit=True, chosen=chosen, **more)


def _folded_card(scene: Scene[State], name: str, place: str) -> Markup:
    card = scene.state.parts.highlights[name]
    worth = " / ".join(str(level.points) for level in card.levels)
    drawn = _top(card, FOLDED_HEIGHT), words(WIDTH / 2, 30, f"{worth} points ▴", 11, NIGHT)
    return scene.part(name, halo(0, 0, WIDTH, FOLDED_HEIGHT), drawn, transform=place)


def _laid_out(scene: Scene[State], cards: Sequence[str], folded: bool) -> Piece:
    height, spaces = FOLDED_HEIGHT if folded else HEIGHT, max(len(cards), KEPT)
    across, drawn = KEPT if scene.narrow else spaces, []
    for n in range(spaces):
        place = at(n % across * (WIDTH + GAP), n // across * (height + GAP))
        if n < len(cards) and cards[n] != HIDDEN:
            drawn.append((_folded_card if folded else _card)(scene, cards[n], place))
        else:
            drawn.append(tag("g", _back(height) if n < len(cards) else _no_card(height), transform=place))
    size = across * (WIDTH + GAP) - GAP, -(-spaces // across) * (height + GAP) - GAP
    if folded:
        return Piece(*size, scene.part("hand", halo(0, 0, *size), drawn))
    bare = scene.by_hand and plate(0, 0, *size, "transparent")
    takes = scene.place(f"hand {scene.me}", f"{scene.names[scene.me]}'s hand", "card")
    shows = scene.shows("highlights in hand", seat=scene.me)
    return Piece(*size, scene.part("hand", halo(0, 0, *size), bare, drawn, **takes, **shows))


def hand(scene: Scene[State]) -> Piece | Folded:
    """On a phone the kept cards fold to their names, until one can be scored."""
    cards = scene.state.seats[scene.me].hand
    whole = _laid_out(scene, cards, folded=False)
    if not scene.narrow or len(cards) > KEPT or scene.by_hand:
        return whole
    known = [title(name) for name in cards if name != HIDDEN]
    return Folded(_laid_out(scene, cards, folded=True), whole, f"Read {listed(known)}" if known else "Highlights")
