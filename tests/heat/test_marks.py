"""What the table marks as having happened since the viewer's last move."""

import re

import pytest

import rulebook
from rulebook_widgets.heat.board import news
from rulebook_widgets.heat.board.table import BOARD
from rulebook_widgets.playing.scene import Scene
from tests.heat.staging import play, turn


def after(game, script, **more):
    before, seen = game.view(0), len(game.log(0))
    play(game, script)
    return Scene(game.view(0), events=game.log(0)[seen:], before=before, **more)


@pytest.mark.parametrize("narrow", [False, True])
def test_spaces_and_heat_add_up_over_several_moves(narrow):
    scene = after(turn(gear=2, engine=4, deck="1 2 4"), "play 3 4; boost; flip 2", narrow=narrow)
    words = re.findall(r"<text[^>]*>([^<]*)</text>", BOARD.on_screen(scene))
    assert {"+9", "−1", "gear 2 · heat 3 (−1)"} <= set(words)


def test_a_spin_is_not_marked_as_a_gain():
    scene = after(turn(space=29, gear=2, engine=0), "play 4 4; done")
    assert news.progress(scene, scene.state.cars[0]) == "spun"


def test_nothing_is_marked_across_the_start_of_a_new_race():
    game = rulebook.new_game("heat", 1, seed=1, legends=1, championship=1961, laps=1)
    bot = rulebook.make_bot("heuristic", 1)
    while not (game.state.season.race and game.state.round):
        if not game.state.season.race:
            before, seen = game.view(0), len(game.log(0))
        game.play(bot(game.view(0), game.legal_moves()))
    scene = Scene(game.view(0), events=game.log(0)[seen:], before=before)
    assert before.state.cars[0].engine != scene.state.cars[0].engine
    assert [news.progress(scene, car) + news.engine_change(scene, car) for car in scene.state.cars] == ["", ""]


def test_the_whole_picture_stays_small_enough_to_store():
    game = rulebook.new_game("heat", 4, seed=1, legends=2)
    assert len(BOARD.draw(Scene(game.view(0))).encode()) < 40_000
