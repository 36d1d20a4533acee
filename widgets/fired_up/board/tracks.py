"""The middle of a fighter's board: attack and defence in their three morale rows, with the markers and thumbs."""

from __future__ import annotations

from functools import lru_cache

from rulebook.fired_up.model.components import MORALES, STATS, Track
from rulebook.fired_up.model.state import Fighter, State
from rulebook_widgets.fired_up.board.pieces import (
    BLUE,
    FAINT,
    GOLD,
    GOOD,
    HURT,
    NIGHT,
    RED,
    WHITE,
    baseline,
    bold,
    disc,
    fitted,
    icon,
    plate,
    words,
)
from rulebook_widgets.playing.motion import moves
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.markup import Markup, at, join, tag

HEADINGS, ROW, TRACK_WIDTH, MARKER_WIDTH = 24.5, 14.5, 58, 52
MARKER_COLOURS = {"attack": RED, "defence": BLUE}
OUT_OF_REACH = "#8f95c4"


def _row_y(morale: int) -> float:
    return 68 - ROW * morale


def _centre(stat: str, width: float) -> float:
    return 33 if stat == "attack" else width - 33


@lru_cache(maxsize=64)
def _cells(stat: str, track: Track, width: float) -> dict[int, tuple[float, float]]:
    return {
        value: (_centre(stat, width) + (n - (len(row) - 1) / 2) * min(19, TRACK_WIDTH / len(row)), _row_y(morale))
        for morale, row in enumerate(track.rows)
        for n, value in enumerate(row)
    }


@lru_cache(maxsize=512)
def printed_track(stat: str, track: Track, width: float, morale: int, marked: int | None = None) -> Markup:
    numbers = (
        tag("text", n, x=x, y=baseline(y, 11), fill=OUT_OF_REACH if n > track.caps[morale] else None)
        for n, (x, y) in _cells(stat, track, width).items()
        if n != marked
    )
    heading = words(_centre(stat, width), HEADINGS, stat, 11, FAINT)
    return tag("g", heading, numbers, font_size=11, fill=WHITE, text_anchor="middle")


@lru_cache(maxsize=64)
def printed_rows(width: float, morale: int | None) -> Markup:
    """The row that morale is on is lighter, under the line that nothing may stay above."""
    names = (words(width / 2, _row_y(row), name, 11, FAINT) for row, name in enumerate(MORALES) if row != morale)
    if morale is None:
        return join(names)
    top = _row_y(morale) - ROW / 2
    return join(
        plate(3, top, width - 6, ROW, "#3b4174", 4),
        tag("path", d=f"M3 {top}H{width - 3}", stroke=GOLD, stroke_width=1.2, stroke_dasharray="5 3"),
        names,
    )


def _spot(scene: Scene[State], kind: str, value: int, label: str, place: tuple[float, float], width: float) -> Markup:
    """Where the editor can put a marker."""
    shape = plate(place[0] - width / 2, place[1] - ROW / 2, width, ROW, "transparent", 4)
    return tag("g", shape, **scene.place(value, label, kind))


def _track(scene: Scene[State], fighter: Fighter, was: Fighter, stat: str, width: float) -> Markup:
    track, value, old = fighter.board.tracks[stat], fighter.stat(stat), was.stat(stat)
    cells, kind, label = _cells(stat, track, width), f"{stat} {fighter.name}", f"{fighter.name}'s {stat}"
    too_high = value > track.caps[fighter.morale]
    return join(
        old != value and old in cells and disc(*cells[old], 7.5, "none", stroke=GOLD, stroke_dasharray="3 2"),
        printed_track(stat, track, width, fighter.morale, value),
        too_high and bold(_centre(stat, width) + 27, HEADINGS, "!", 12, GOLD),
        scene.by_hand
        and (_spot(scene, kind, n, f"{label} {n}", place, 18) for n, place in cells.items() if n != value),
        value in cells
        and tag(
            "g",
            disc(0, 0, 8.5, MARKER_COLOURS[stat], stroke=WHITE),
            fitted(0, 0, str(value), 14, 12),
            transform=at(*cells[value]),
            **moves(kind),
            **scene.piece(kind, "", value, label),
        ),
    )


def _morale(scene: Scene[State], fighter: Fighter, was: Fighter, width: float) -> Markup:
    kind, label, middle = f"morale {fighter.name}", f"{fighter.name}'s morale", width / 2
    others = ((row, name) for row, name in enumerate(MORALES) if row != fighter.morale)
    left = (width - MARKER_WIDTH) / 2
    return join(
        was.morale != fighter.morale
        and plate(left, _row_y(was.morale) - 6.5, MARKER_WIDTH, 13, "none", stroke=GOLD, stroke_dasharray="3 2"),
        scene.by_hand
        and (_spot(scene, kind, row, f"{label} {name}", (middle, _row_y(row)), MARKER_WIDTH) for row, name in others),
        tag(
            "g",
            plate(-MARKER_WIDTH / 2, -6.5, MARKER_WIDTH, 13, GOLD),
            bold(0, 0, MORALES[fighter.morale], 11, NIGHT),
            transform=at(middle, _row_y(fighter.morale)),
            **moves(kind),
            **scene.piece(kind, "", fighter.morale, label),
        ),
    )


def _thumbs(scene: Scene[State], fighter: Fighter, was: Fighter, middle: float) -> Markup:
    """They take the place of the column's heading. A pile that has just grown is ringed."""
    piles = [("up", fighter.cheers, was.cheers, GOOD), ("down", fighter.boos, was.boos, HURT)]
    piles = [pile for pile in piles if pile[1]]
    drawn = [
        tag(
            "g",
            tag("title", f"Thumbs {way}: {count}"),
            count > before and plate(-13, -6, 26, 12, NIGHT, 6, stroke=WHITE),
            icon("morale", -6, 0, 0.48, colour, way == "down"),
            fitted(6, 0, str(count), 12, 11, colour),
            transform=at(middle + 27 * (n - (len(piles) - 1) / 2), HEADINGS),
            **moves(f"thumbs {way} {fighter.name} {count}", "die morale"),
        )
        for n, (way, count, before, colour) in enumerate(piles)
    ]
    shows = scene.shows(f"{fighter.name}: thumbs up", f"{fighter.name}: thumbs down")
    return tag("g", drawn or words(middle, HEADINGS, "morale", 11, FAINT), **shows)


def tracks(scene: Scene[State], fighter: Fighter, was: Fighter, width: float) -> Markup:
    return join(
        printed_rows(width, fighter.morale),
        _morale(scene, fighter, was, width),
        (_track(scene, fighter, was, stat, width) for stat in STATS),
        _thumbs(scene, fighter, was, width / 2),
    )
