"""The Fired Up table, seen from one seat."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.fired_up.model.state import KEPT, State
from rulebook_widgets.fired_up.board import arena, betting, clicks, fighters, highlights, players
from rulebook_widgets.fired_up.board.near_edge import near_edge
from rulebook_widgets.fired_up.board.pieces import NIGHT
from rulebook_widgets.playing.regions import Piece, Regions
from rulebook_widgets.playing.scene import Board, Scene
from rulebook_widgets.ui.markup import Markup

GAP = 4
WIDE_CELLS = ((0, 1), (0, 0), (1, 0), (1, 1), (0, 2))
"""The column and row of each fighter's board: beside its space in the arena."""
NARROW_CELLS = ((0, 1), (1, 0), (1, 1), (1, 2), (0, 2))
PHASES = (
    "Set up",
    "Keep highlights",
    "Influence",
    "Morale check",
    "Start highlights",
    "Battles",
    "End highlights",
    "Clean-up",
)
PHASE_OF = {
    "fighters": 0,
    "bets": 0,
    "deal": 1,
    "keep": 1,
    "roll": 2,
    "spend": 2,
    "morale": 3,
    "start": 4,
    "end": 6,
    "cleanup": 7,
}


def regions(scene: Scene[State]) -> Regions:
    choosing = len(scene.state.seats[scene.me].hand) > KEPT and scene.state.step in ("deal", "keep")
    return Regions(
        "The Fired Up table",
        NIGHT,
        _narrow_map(scene) if scene.narrow else _wide_map(scene),
        players=[players.score_strip(scene)] if scene.narrow else (),
        hand=[highlights.hand(scene)] if choosing else [near_edge(scene), highlights.hand(scene)],
    )


def _boards(scene: Scene[State], cells: Sequence[tuple[int, int]], columns: tuple[float, float]) -> list[Markup]:
    names, row_height = list(scene.state.fighters), fighters.size(scene)[1] + GAP
    places = [(columns[column], GAP + row * row_height) for column, row in cells]
    return [
        fighters.fighter_board(scene, names[n], *place) if n < len(names) else fighters.empty_space(scene, *place)
        for n, place in enumerate(places)
    ]


def _wide_map(scene: Scene[State]) -> Piece:
    middle = fighters.WIDTH + 2 * GAP
    right, row_height = middle + arena.FULL.width + GAP, fighters.HEIGHT + GAP
    drawn = [
        arena.draw_arena(scene, arena.FULL, middle, GAP),
        _boards(scene, WIDE_CELLS, (GAP, right)),
        betting.betting_board(scene, middle, arena.FULL.height + 2 * GAP, arena.FULL.width),
        players.score_board(scene, right, GAP + 2 * row_height),
    ]
    return Piece(right + fighters.WIDTH + GAP, 3 * row_height + 1, drawn)


def _narrow_map(scene: Scene[State]) -> Piece:
    """The arena and every board fit at once. The bets are below them."""
    width, bets_top = 2 * (fighters.NARROW_WIDTH + GAP) + GAP, 3 * (fighters.NARROW_HEIGHT + GAP) + GAP
    drawn = [
        arena.draw_arena(scene, arena.SMALL, GAP, GAP),
        _boards(scene, NARROW_CELLS, (GAP, fighters.NARROW_WIDTH + 2 * GAP)),
        betting.betting_board(scene, GAP, bets_top, width - 2 * GAP),
    ]
    return Piece(width, bets_top + betting.HEIGHT + GAP, drawn)


def phases(scene: Scene[State]) -> tuple[Sequence[str], int | None]:
    step = scene.state.step
    return PHASES, None if step == "over" else PHASE_OF.get(step, PHASES.index("Battles"))


BOARD = Board.of_regions(regions, phases, clicks.prompt, clicks.choices, clicks.label)
