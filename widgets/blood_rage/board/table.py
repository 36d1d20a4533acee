"""The Blood Rage table, seen from one seat."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulebook.blood_rage.model.state import PHASES, State
from rulebook_widgets.blood_rage.board import clicks, geography, hand, pieces, reports, sheets, sidelines, world
from rulebook_widgets.playing.regions import GAP, Folded, Group, Part, Piece, Regions, composed
from rulebook_widgets.playing.scene import Board, Scene
from rulebook_widgets.ui.markup import Markup, tag

PHASE_NAMES = ("Gods' gifts", "Action", "Discard", "Quest", "Ragnarok", "Release Valhalla")
COLUMN_HEIGHT = geography.WIDE.height - 12
MAP_IN_A_PICTURE = 1.25


def _height(column: Sequence[Piece | Folded]) -> float:
    return sum((part.summary if isinstance(part, Folded) else part).height + GAP for part in column) - GAP


def _column(scene: Scene[State]) -> list[Piece | Folded]:
    """Beside the map. As many sheets lie open as there is room for, the most needed first."""
    state, width = scene.state, sheets.WIDTH
    mine, *rivals = (sheets.clan(scene, seat, width) for seat in state.clockwise(scene.me))
    battle, ending = reports.battle(scene, width), reports.end_of_age(scene, width)
    hall = sidelines.valhalla(scene, width)
    ages = None if scene.by_hand else sidelines.age_track(scene)  # the editor's form has it, and needs the room
    column = [part for part in (ages, mine, *rivals, hall, battle, ending) if part]
    if battle and not state.pillage and _height(column) > COLUMN_HEIGHT:
        column.remove(battle)
    first = [mine, battle] if f"sheet {scene.me}" in scene.point_at else [battle, mine]
    for sheets_alike in (first[:1], first[1:], rivals, [hall]):
        opened = [part.sheet if isinstance(part, Folded) and part in sheets_alike else part for part in column]
        if scene.by_hand or _height(opened) <= COLUMN_HEIGHT:
            column = opened
    return column


def _rows(scene: Scene[State]) -> list[Part]:
    """Above the map, on a phone. A summary narrows to stand beside a sheet that lies open."""
    seats, beside_a_sheet = scene.state.clockwise(scene.me), hand.NARROW - sheets.WIDTH - GAP
    width = (hand.NARROW + GAP) // len(seats) - GAP
    if f"sheet {scene.me}" in scene.point_at:
        width = min(width, beside_a_sheet)
    report = reports.end_of_age(scene, 152) or reports.battle(scene, 152)
    ages, hall = (84, 110) if report else (beside_a_sheet, sheets.WIDTH)
    return [
        Group([sheets.clan(scene, seat, width) for seat in seats], own_line=True),
        sidelines.ages(scene, ages),
        sidelines.valhalla(scene, hall),
        *([report] if report else []),
    ]


def regions(scene: Scene[State]) -> Regions:
    cards, beside = hand.hand(scene)
    players = _rows(scene) if scene.narrow else _column(scene)
    return Regions("The Blood Rage table", pieces.SEA, world.draw(scene), players, cards, beside, not scene.narrow)


def draw(scene: Scene[State]) -> Markup:
    """Every sheet is open in a picture, so the map grows to match their column."""
    table = regions(scene)
    width, height, drawn = table.map
    scale = MAP_IN_A_PICTURE
    return composed(
        replace(table, map=Piece(width * scale, height * scale, tag("g", drawn, transform=f"scale({scale})")))
    )


def phases(scene: Scene[State]) -> tuple[Sequence[str], int | None]:
    state = scene.state
    names = [f"{name}: a pillage" if name == "Action" and state.pillage else name for name in PHASE_NAMES]
    return names, None if state.phase in ("setup", "over") else PHASES.index(state.phase) - 1


BOARD = Board(draw, phases, clicks.prompt, clicks.choices, clicks.label, regions=regions)
