"""The Heat table, seen from one seat: the circuit, a close-up of the road, and the driver's mat."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.heat.model.state import STEP_NAMES, STEP_OF_PHASE, State
from rulebook_widgets.heat.board import circuit, clicks, closeup, dashboard, forecast, pieces, standings
from rulebook_widgets.heat.board.pieces import box
from rulebook_widgets.playing.scene import Board, Scene
from rulebook_widgets.ui.markup import Markup, at, svg, tag

GAP = 4
WIDTH = closeup.WIDTH + 2 * GAP
HEIGHT = circuit.HEIGHT + closeup.HEIGHT + dashboard.HEIGHT + 4 * GAP
PHASES = tuple(f"{number} {name.split()[0]}" for number, name in enumerate(STEP_NAMES, 1))
PHASES = tuple(label.replace("Check", "Corner").replace("Reveal", "Reveal, move") for label in PHASES)


def draw(scene: Scene[State]) -> Markup:
    odds = forecast.picked_odds(scene)
    return svg(
        WIDTH,
        HEIGHT,
        "The Heat table",
        box(0, 0, WIDTH, HEIGHT, pieces.TABLE, 15),
        tag("g", circuit.circuit(scene, odds), transform=at(GAP, GAP)),
        tag("g", standings.standings(scene), transform=at(WIDTH - GAP - standings.WIDTH, GAP)),
        tag("g", closeup.closeup(scene, odds), transform=at(GAP, circuit.HEIGHT + 2 * GAP)),
        tag("g", dashboard.dashboard(scene, odds), transform=at(GAP, HEIGHT - GAP - dashboard.HEIGHT)),
    )


def phases(scene: Scene[State]) -> tuple[Sequence[str], int | None]:
    state = scene.state
    step = 4 if state.phase == "react" and state.turn.adrenaline else STEP_OF_PHASE.get(state.phase)
    return PHASES, step and step - 1


BOARD = Board(draw, phases, clicks.prompt, clicks.choices, clicks.label)
