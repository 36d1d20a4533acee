"""The cards that the viewer chooses among: the hand, and before a race the draft."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from rulebook.core.moves import HIDDEN
from rulebook.heat.model.components import HEAT
from rulebook.heat.model.piles import less
from rulebook.heat.model.state import State
from rulebook_widgets.heat.board import clicks, faces
from rulebook_widgets.heat.board.faces import Size
from rulebook_widgets.heat.board.pieces import CREAM, box, left
from rulebook_widgets.heat.board.wording import card_name, card_text
from rulebook_widgets.playing.motion import enlarges, moves
from rulebook_widgets.playing.regions import Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, tag

WIDE, NARROW = 696, 362
"""The room that the mat has."""
HAND_WIDTH = 456
GAP, RAISED, TITLE = 6, 6, 16


class Spread(NamedTuple):
    size: Size
    places: list[tuple[float, float]]
    height: float


def _spread(count: int, room: float, largest: Size, narrowest: float) -> Spread:
    """Cards side by side, in as few rows as keep each `narrowest` wide."""
    rows = max(1, ceil(count / ((room + GAP) // (narrowest + GAP))))
    across = max(1, ceil(count / rows))
    size = Size(min(largest.width, (room + GAP) / across - GAP), largest.height)
    places = [(n % across * (size.width + GAP), n // across * (size.height + 2 * GAP)) for n in range(count)]
    return Spread(size, places, rows * (size.height + 2 * GAP) - 2 * GAP)


def card(scene: Scene[State], name: str, size: Size) -> Markup:
    return faces.back(scene.me, size) if name == HIDDEN else faces.face(scene.state.parts.cards[name], scene.me, size)


def handling(scene: Scene[State], name: str, pile: str = "") -> dict[str, Any]:
    """Attributes that open a card large and, given the viewer's pile that it lies in, let it be moved by hand."""
    if name == HIDDEN:
        return {}
    known = scene.state.parts.cards[name]
    movable = scene.piece(f"card {scene.me}", name, pile, f"the {card_name(known)} card") if pile else {}
    return enlarges(f"{known.name}. {card_text(known)}") | movable


def pile_place(scene: Scene[State], pile: str, words: str) -> dict[str, Any]:
    return scene.place(pile, f"{scene.names[scene.me]}'s {words}", f"card {scene.me}")


def hand(scene: Scene[State]) -> Piece:
    state, seat = scene.state, scene.me
    car, room = state.cars[seat], NARROW if scene.narrow else HAND_WIDTH
    held = car.hand[len(car.chosen) :] if HIDDEN in car.chosen else less(car.hand, car.chosen)
    size, places, height = _spread(len(held), room, faces.IN_HAND, 40 if scene.narrow else 24)
    drawn = []
    for n, (name, (x, y)) in enumerate(zip(held, places, strict=True)):
        copy = held[:n].count(name)
        raised = state.asking == "play" and copy < scene.picked.count(name)
        # A card has a kind only while it can be played, or one just drawn would seem to come from the play area.
        kind = f"{seat} {name}" if scene.moves and state.asking in ("play", "react", "discard") else ""
        motion = moves(
            f"hand {seat} {name} {copy}", kind, f"deck {seat}", f"{'engine' if name == HEAT else 'discard'} {seat}"
        )
        more = {"transform": at(x, y - RAISED * raised), **motion, **handling(scene, name, "hand")}
        face = card(scene, name, size)
        drawn.append(tag("g", face, **more) if name == HIDDEN else clicks.hand_card(scene, name, raised, face, **more))
    tags = pile_place(scene, "hand", "hand") | scene.shows("hand", seat=seat)
    area = halo(0, 0, room, height), box(0, 0, room, height, "transparent")
    return Piece(room, height, scene.part("hand", area, drawn, **tags))


def garage(scene: Scene[State]) -> list[Piece]:
    state = scene.state
    own = _upgrades(scene, "upgrades", f"{scene.short_names(16)[scene.me]}'s upgrades", state.cars[scene.me].upgrades)
    title = f"Draft round {state.draft.round}: on offer" if state.phase == "draft" else "Left over"
    return [_upgrades(scene, "market", title, state.draft.market), own] if state.draft.market else [own]


def _upgrades(scene: Scene[State], part: str, title: str, cards: Sequence[str]) -> Piece:
    room, largest = (NARROW, Size(faces.FULL.width, faces.IN_HAND.height)) if scene.narrow else (WIDE, faces.FULL)
    size, places, height = _spread(len(cards), room, largest, 64 if scene.narrow else 46)
    drawn = []
    for n, (name, (x, y)) in enumerate(zip(cards, places, strict=True)):
        motion = moves(f"{part} {name} {cards[:n].count(name)}", kind=name)
        more = {"transform": at(x, TITLE + y), **motion, **handling(scene, name)}
        drawn.append(clicks.upgrade(scene, name, part == "upgrades", card(scene, name, size), **more))
    slot = tag("g", faces.empty_slot(size), transform=at(0, TITLE))
    heading = left(0, 5, title, 12, CREAM, font_weight=700)
    return Piece(room, TITLE + height, scene.part(part, halo(0, 0, room, TITLE + height), heading, drawn or slot))
