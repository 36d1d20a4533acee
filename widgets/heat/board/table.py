"""The Heat table, seen from one seat: the circuit, a close-up of the road, the cars in order and the driver's mat."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.heat.model.state import SETUP_PHASES, STEP_NAMES, STEP_OF_PHASE, State
from rulebook_widgets.heat.board import circuit, clicks, closeup, dashboard, forecast, hand, heading, pieces, standings
from rulebook_widgets.heat.board.road import GRASS
from rulebook_widgets.playing.regions import Piece, Regions
from rulebook_widgets.playing.scene import Board, Scene
from rulebook_widgets.ui.markup import at, tag

GAP = 3
WIDTH, LIST_WIDTH = 710, 200
GARAGE_PHASES = ("draft", "swap", "keep", "quick-start")
PHASES = tuple(f"{number} {name.split()[0]}" for number, name in enumerate(STEP_NAMES, 1))
PHASES = tuple(label.replace("Check", "Corner").replace("Reveal", "Move") for label in PHASES)


def regions(scene: Scene[State]) -> Regions:
    odds, in_garage = forecast.picked_odds(scene), scene.state.phase in GARAGE_PHASES
    track = circuit.circuit(scene, odds)
    rows = [heading.banner(scene, track.width), track] if scene.narrow else [_with_lists(scene, track)]
    if not in_garage:
        rows.append(closeup.closeup(scene, odds, rows[0].width))
    return Regions(
        "The Heat table",
        pieces.TABLE,
        _stacked(rows),
        players=standings.chips(scene) if scene.narrow else (),
        hand=hand.garage(scene) if in_garage else dashboard.dashboard(scene, odds),
    )


def _with_lists(scene: Scene[State], track: Piece) -> Piece:
    """The circuit, between the race's particulars and the standings."""
    grass = WIDTH - LIST_WIDTH - GAP
    drawn = [
        pieces.box(0, 0, grass, track.height, GRASS, 10),
        tag("g", track.drawn, transform=at(grass - track.width, 0)),
        heading.column(scene, grass - track.width),
        tag("g", standings.standings(scene, LIST_WIDTH, track.height), transform=at(grass + GAP, 0)),
    ]
    return Piece(WIDTH, track.height, drawn)


def _stacked(rows: Sequence[Piece]) -> Piece:
    y, drawn = 2.0, []
    for row in rows:
        drawn.append(tag("g", row.drawn, transform=at(2, y)))
        y += row.height + GAP
    return Piece(rows[0].width + 4, y - GAP, drawn)


def phases(scene: Scene[State]) -> tuple[Sequence[str], int | None]:
    state = scene.state
    if state.phase in SETUP_PHASES:
        return ("Before the race",), 0
    step = 4 if state.phase == "react" and state.turn.adrenaline else STEP_OF_PHASE.get(state.phase)
    return PHASES, step and step - 1


BOARD = Board.of_regions(regions, phases, clicks.prompt, clicks.choices, clicks.label)
