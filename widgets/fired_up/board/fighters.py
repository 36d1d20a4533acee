"""A fighter's board: the tracks in their three morale rows, its injuries, and the dice beside it."""

from __future__ import annotations

from functools import lru_cache

from rulebook.fired_up.model.components import MORALES, FighterBoard, Track
from rulebook.fired_up.model.state import HIGH, LOW, Fighter, State
from rulebook.fired_up.model.strength import coming_morale
from rulebook_widgets.fired_up.board import clicks
from rulebook_widgets.fired_up.board.pieces import (
    BLUE,
    EDGE,
    FAINT,
    GOLD,
    GOOD,
    HURT,
    NIGHT,
    RED,
    WHITE,
    bold,
    disc,
    fighter_colour,
    icon,
    plate,
    words,
)
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

WIDTH, HEIGHT = 240, 144
TRACKS = {"attack": (41, RED), "defence": (199, BLUE)}
"""The centre and the marker colour of each."""
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")


def _row_y(morale: int) -> float:
    return 89 - 19 * morale


def _cells(track: Track, centre: float) -> dict[int, tuple[float, float]]:
    return {
        value: (centre + (n - (len(row) - 1) / 2) * min(22, 70 / len(row)), _row_y(morale))
        for morale, row in enumerate(track.rows)
        for n, value in enumerate(row)
    }


@lru_cache(maxsize=256)
def _track(stat: str, track: Track, morale: int, value: int | None, was: int | None) -> Markup:
    centre, colour = TRACKS[stat]
    cells = _cells(track, centre)
    drawn = [words(centre, 34, stat, 12, FAINT)]
    drawn += [words(*place, str(n), 13, WHITE if n <= track.caps[morale] else "#8389b8") for n, place in cells.items()]
    if was != value and was in cells:
        drawn.append(disc(*cells[was], 9, "none", stroke=GOLD, stroke_dasharray="3 2"))
    if value in cells:
        drawn += [disc(*cells[value], 10, colour, stroke=WHITE), bold(*cells[value], str(value), 14)]
        if value > track.caps[morale]:
            drawn.append(bold(centre + 32, 34, "!", 15, GOLD))
    return join(drawn)


@lru_cache(maxsize=64)
def _rows(morale: int) -> Markup:
    """The row that morale is on, under the line that nothing may stay above."""
    y = _row_y(morale)
    return join(
        plate(4, y - 9.5, WIDTH - 8, 19, "#3b4174", 4),
        tag("path", d=f"M4 {y - 10}H{WIDTH - 4}", stroke=GOLD, stroke_width=1.5, stroke_dasharray="5 3"),
        words(120, 34, "morale", 12, FAINT),
        (words(120, _row_y(row), name, 12, FAINT) for row, name in enumerate(MORALES) if row != morale),
        plate(92, y - 8, 56, 16, GOLD),
        bold(120, y, MORALES[morale], 12, NIGHT),
    )


def _frame(name: str, colour: str, indent: float) -> Markup:
    return join(
        plate(0, 0, WIDTH, HEIGHT, stroke=colour, stroke_opacity=0.6),
        plate(0, 0, WIDTH, 25, colour),
        bold(indent, 13, name[:11], 16, NIGHT, "start"),
    )


def printed_board(board: FighterBoard, colour: str) -> Markup:
    """A board out of the box, with no markers on its tracks."""
    return join(
        _frame(board.name, colour, 10),
        words(WIDTH - 8, 13, f"speed {board.speed}", 13, NIGHT, "end"),
        _rows(1),
        (_track(stat, track, HIGH, None, None) for stat, track in board.tracks.items()),
        words(120, 122, f"{board.stamina} stamina · {board.wound_slots} wound slots", 13),
    )


def _thumbs(fighter: Fighter) -> Markup:
    piles = ((fighter.cheers, HIGH, GOOD), (fighter.boos, LOW, HURT))
    return join(
        (icon("morale", 84, _row_y(row), 0.6, colour, row == LOW), bold(150, _row_y(row), f"×{n}", 12, colour, "start"))
        for n, row, colour in piles
        if n
    )


def _injuries(fighter: Fighter, was: Fighter) -> Markup:
    board, lost = fighter.board, fighter.stamina - was.stamina
    step = min(15.0, 75 / board.wound_slots)
    slots = (
        icon("wound", 228 - step * (board.wound_slots - 1 - n), 109, 0.62, _wound_colour(n, fighter, was))
        for n in range(board.wound_slots)
    )
    return join(
        icon("heart", 13, 109, 0.65, HURT),
        plate(24, 101, 92, 16, NIGHT, 4),
        plate(24, 101, 92 * fighter.stamina / board.stamina, 16, "#1e7d4f", 4),
        bold(70, 109, f"{fighter.stamina} stamina"),
        bool(lost) and bold(120, 109, f"{lost:+}", 14, GOLD, "start"),
        tag("g", tag("title", f"{fighter.wounds} of {board.wound_slots} wound slots filled"), slots),
        bool(fighter.wounds)
        and bold(228 - step * (board.wound_slots - 1) - 9, 109, str(fighter.wounds), 12, HURT, "end"),
    )


def _wound_colour(slot: int, fighter: Fighter, was: Fighter) -> str:
    return EDGE if slot >= fighter.wounds else GOLD if slot >= was.wounds else "#ff5560"


def _footer(scene: Scene[State], fighter: Fighter) -> Markup:
    if buttons := clicks.fighter_buttons(scene, fighter.name):
        step = (WIDTH - 6) / len(buttons)
        return join(clicks.board_button(scene, *pair, 6 + n * step, 120, step - 6) for n, pair in enumerate(buttons))
    state, coming = scene.state, coming_morale(scene.state, fighter)
    notes = ["locked"] * fighter.locked + ["hastened"] * fighter.hastened
    notes += [f"power: {fighter.board.power}"] * state.powers
    if coming != fighter.morale and state.step != "morale":
        notes.append(f"going {MORALES[coming]}")
    notes += [f"dealt {fighter.damage_dealt} damage"] * bool(fighter.damage_dealt)
    while len(" · ".join(notes)) > 38:
        notes.pop()
    line = " · ".join(notes) or f"faces {fighter.facing[:12]}" * (fighter.name in state.speed_order)
    return tag("g", state.powers and tag("title", fighter.board.power_text), words(120, 131, line, 12, FAINT))


def fighter_board(scene: Scene[State], name: str, x: float, y: float) -> Markup:
    state, fighter = scene.state, scene.state.fighters[name]
    was = scene.before.state.fighters.get(name, fighter) if scene.before else fighter
    rank = ORDINALS[state.speed_order.index(name)] if name in state.speed_order else "–"
    change = f" ({fighter.influence - was.influence:+})" * (fighter.influence < was.influence)
    tracks = (
        _track(stat, track, fighter.morale, getattr(fighter, stat), getattr(was, stat))
        for stat, track in fighter.board.tracks.items()
    )
    body = join(
        _frame(name, fighter_colour(name, state.parts), 44),
        plate(4, 3, 34, 19, NIGHT, 9),
        bold(21, 13, rank, 13),
        scene.part(
            f"{name} influence",
            halo(140, 4, 94, 17, 4),
            bold(WIDTH - 8, 13, f"influence {fighter.influence}{change}", 12, NIGHT, "end"),
        ),
        _rows(fighter.morale),
        was.morale != fighter.morale and plate(92, _row_y(was.morale) - 8, 56, 16, "none", stroke=GOLD),
        tracks,
        _thumbs(fighter),
        _injuries(fighter, was),
    )
    stamp = fighter.fallen and [plate(50, 54, 140, 32, NIGHT, stroke=HURT), bold(120, 70, "ELIMINATED", 17, HURT)]
    return scene.part(
        name,
        halo(0, 0, WIDTH, HEIGHT),
        tag("g", body, opacity=0.45 if fighter.fallen else None),
        stamp,
        _footer(scene, fighter),
        transform=at(x, y),
    )
