"""What the table marks and how its map is laid out. `tests/browser` measures it on screen."""

import re
from itertools import combinations
from math import dist

import pytest

import rulebook
from rulebook.blood_rage.model.cards import EFFECTS
from rulebook.blood_rage.study.scenes import clan, table
from rulebook_widgets.blood_rage.board import faces, geography
from rulebook_widgets.blood_rage.board.gists import GISTS
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.scene import Scene
from tests.blood_rage.staging import play

KIT = Kit("blood-rage")
PARTS = KIT.engine.shipped.parts
STAR = "l2 5 5 2"


def staged(*sides, **more):
    return rulebook.from_position({"game": "blood-rage", **table(*sides, **more)}, seed=1)


def after(game, moves):
    """Wolf's table, with all of these moves marked."""
    before, told = game.view(0), len(game.log(0))
    play(game, moves)
    return KIT.board.regions(Scene(game.view(0), events=game.log(0)[told:], before=before))


def words(piece):
    return re.sub(r"<[^>]+>", "", str(piece.drawn))


def test_glory_is_marked_over_several_moves():
    game = staged(clan(Gimle="warrior"), clan(Angerboda="leader"))
    _, wolf, serpent, _ = after(game, "invade warrior Gimle; pillage Angerboda; invade warrior Gimle").players
    assert "5 glory +5" in words(serpent) and "4 rage -2" in words(wolf)


def test_a_figure_that_came_and_went_leaves_no_mark():
    game = staged(clan(Gimle="warrior"), clan(rage=0))
    drawn = after(game, "invade warrior Gimle; march warrior Gimle Horgr; decline").map.drawn
    assert drawn.count(STAR) == 1 and drawn.index(STAR) < drawn.index('data-part="Gimle"')


def test_every_effect_has_a_gist_that_fits_in_a_full_pack():
    assert set(GISTS) == set(EFFECTS)
    assert [card.id for card in PARTS.cards.values() if "…" in faces.card_face(card, 80, 92)] == []


@pytest.mark.parametrize("chart", [geography.WIDE, geography.NARROW])
def test_places_do_not_overlap_and_neighbours_are_drawn_next_to_each_other(chart):
    areas = {place: geography.area(chart, PARTS, place) for place in PARTS.places}
    for (one, a), (other, b) in combinations(areas.items(), 2):
        assert a.x + a.width <= b.x or b.x + b.width <= a.x or a.y + a.height <= b.y or b.y + b.height <= a.y, (
            one,
            other,
        )
    for fjord in PARTS.fjords:
        nearest = sorted(PARTS.outer, key=lambda province: dist(areas[province].centre, areas[fjord].centre))
        assert set(nearest[:2]) == set(fjord.split("-"))
