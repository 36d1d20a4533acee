"""The circuit's shape, on the printed tracks and on many that a user might write."""

import subprocess
import sys
from cmath import phase
from itertools import pairwise
from random import Random

import numpy as np
import pytest

import rulebook
from rulebook import heat
from rulebook.heat.engine import ENGINE
from rulebook_widgets.heat.board import bending, circuit, clicks, layout
from rulebook_widgets.heat.board.least_squares import Wishes, damped_step
from rulebook_widgets.heat.board.road import loop
from rulebook_widgets.heat.board.table import BOARD
from rulebook_widgets.playing.scene import Scene
from tests.kit import step_by_step


def described(spaces, corners):
    listed = [{"line": line, "limit": limit, "legend_line": line - 1, "turn": turn} for line, limit, turn in corners]
    return {"own": {"name": "<b>A&B", "spaces": spaces, "laps": 1, "heat": 6, "stress": 3, "corners": listed}}


def random_track(seed):
    rng = Random(seed)
    spaces = rng.randint(10, 300) if seed % 20 == 0 else rng.randint(10, 90)
    lines = sorted(rng.sample(range(1, spaces), rng.randint(1, min(9, spaces // 4))))
    corners = [(line, rng.randint(1, 10), rng.choice(("left", "right"))) for line in lines]
    return heat.track("own", components=described(spaces, corners))


AWKWARD = [
    (10, [(n, 2, ("left", "right")[n % 2]) for n in range(1, 10)]),
    (10, [(5, 30, "left")]),
    (25, [(n, 1, "left" if n <= 12 else "right") for n in range(1, 25)]),
    (60, [(n, 1, "left") for n in range(5, 60, 5)]),
    (300, [(n, 2, "left" if n % 3 else "right") for n in range(7, 287, 7)]),
]


def crosses(points):
    """Whether any two segments of a line properly intersect."""
    start, step = np.array(points[:-1]), np.diff(points)

    def side(ends):
        return (step.conj()[:, None] * (ends - start[:, None])).imag

    straddles = side(start) * side(start + step) < -1e-9
    return bool((straddles & straddles.T).any())


def check(track, least_turn=0.1, stretch=1.2):
    road = loop(track, *circuit.WIDE)
    left, right = (road.edge(0, track.spaces, side) for side in (-1, 1))
    assert abs(left[0] - left[-1]) < 1e-6
    assert not crosses(left) and not crosses(right)
    assert np.abs(np.array(left)[:, None] - np.array(right)).min() > 0.2 * road.half_width
    assert all(0 < point.real < circuit.WIDE[0] and 0 < point.imag < circuit.WIDE[1] for point in left + right)
    for corner in track.corners:
        before, after = (road.centre(corner.line + half)[1] for half in (-0.5, 0.5))
        assert phase(after / before) * (1 if corner.turn == "right" else -1) > least_turn, corner  # y is downwards
    lengths = [abs(a - b) for a, b in pairwise(road.knots)]
    assert max(lengths) < stretch * min(lengths)


def test_a_step_is_the_one_that_the_normal_equations_give():
    rng, size = np.random.default_rng(1), 7
    between = [(n % size, *rng.normal(size=2)) for n in range(9)]
    wide = [(rng.normal(), list(rng.normal(size=size))) for _ in range(3)]
    ring = np.eye(size) - np.roll(np.eye(size), 1, axis=1)
    slopes = np.array([*(slope * ring[n] for n, _, slope in between), *(row for _, row in wide)])
    errors = np.array([*(error for _, error, _ in between), *(error for error, _ in wide)])
    expected = np.linalg.solve(slopes.T @ slopes + 0.3 * np.eye(size), -slopes.T @ errors)
    assert damped_step(size, Wishes(between, wide), 0.3) == pytest.approx(expected)


def test_the_crossing_check_sees_a_figure_of_eight():
    assert crosses([0, 2 + 2j, 2, 2j, 0]) and not crosses([0, 2, 2 + 2j, 2j, 0])


@pytest.mark.parametrize("name", ["usa", "italy", "france", "great_britain"])
def test_a_printed_track_is_a_circuit_with_room_for_its_numbers(name):
    check(heat.track(name))
    assert loop(heat.track(name), *circuit.WIDE).length > 15


def test_the_stored_shapes_are_those_that_would_be_worked_out():
    for track in ENGINE.shipped.parts.tracks.values():
        stored, fresh = layout.outline(track.spaces, track.corners), bending.bent(track.spaces, track.corners)
        assert stored == pytest.approx(fresh, abs=0.05), "run tools/heat_outlines.py"


def test_any_track_is_drawn_without_numpy():
    program = f"""
import sys, rulebook
from rulebook_widgets.heat.board.table import BOARD
from rulebook_widgets.playing.scene import Scene
for track in ("usa", "italy", "france", "great_britain"):
    BOARD.draw(Scene(rulebook.new_game("heat", track=track).view(0)))
own = {described(20, [(5, 3, "left"), (14, 2, "left")])}
BOARD.draw(Scene(rulebook.new_game("heat", 2, components=own, track="own").view(0)))
sys.exit("numpy" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_random_tracks_never_cross_and_turn_as_their_corners_say():
    for seed in range(1, 9):
        check(random_track(seed))


@pytest.mark.parametrize(("spaces", "corners"), AWKWARD)
def test_an_awkward_track_still_draws(spaces, corners):
    components = described(spaces, corners)
    # With a corner at every space, the loop closes only if some turn very little and the spaces vary in length.
    check(heat.track("own", components=components), least_turn=0, stretch=2)
    game = rulebook.new_game("heat", 2, 1, components=components, track="own", weather=True, legends=1)
    assert "&lt;b&gt;A&amp;B" in BOARD.draw(Scene(game.view(0)))


def test_a_paused_game_draws_and_offers_to_continue():
    game, seen = rulebook.new_game("heat", players=1, legends=1, laps=1, seed=1, chance="manual"), set()
    for moment in step_by_step(game, Random(1)):
        if moment.is_paused and moment.next_step not in seen:
            seen.add(moment.next_step)
            scene = Scene(moment.view(0), moves=moment.legal_moves())
            assert "<svg" in BOARD.draw(scene)
            assert [clicks.label(scene, move) for move in scene.moves] == ["Continue"]
    assert {"reveal", "corner", "end-round"} <= seen
