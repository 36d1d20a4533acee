"""Widgets that work with the next cell."""

from random import Random

import ipywidgets
import pytest

import rulebook
from rulebook_widgets import lab, play, replay
from rulebook_widgets.analysis.python_code import rebuilding_code

POSITION = {"game": "fuego", "leader": 3, "trick": "G5", "hands": ["Y5 Y2 B5 B8 R1 R7 W2 Y3"]}


def click(page, act):
    page.panel.act(act)
    page.repaint()


def played(name, moves, **options):
    game, rng = rulebook.new_game(name, seed=3, **options), Random(3)
    for _ in range(moves):
        game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("screen", [lab, play])
def test_a_position_opens_and_each_click_reaches_the_game_trait(screen):
    page, seen = screen(POSITION), []
    page.observe(lambda change: seen.append(change["new"].position()["trick"]), "game")
    assert page.game.position() == screen(POSITION).game.position()
    click(page, "pick Y2")
    click(page, "move play G1")
    assert seen == []
    click(page, "move play B8")
    assert seen == [["G5", "B8"]]
    page.game.undo()
    assert page.panel.game.position()["trick"] == page.game.position()["trick"] == ["G5", "B8"]


def test_the_labs_game_rolls_its_own_chance():
    game = lab(POSITION).game
    game.play("play Y5")  # a match, for which a token is drawn
    assert game.to_move == 1


def test_the_game_on_screen_is_the_what_ifs_while_that_is_open():
    page = play(POSITION)
    click(page, "what_if")
    click(page, "move play B8")
    assert page.game.position()["trick"] == ["G5", "B8"]
    click(page, "close")
    assert page.game.position()["trick"] == ["G5"]


def test_two_linked_screens_follow_each_other():
    first, second = lab(POSITION), lab("fuego", seed=9)
    ipywidgets.link((first, "game"), (second, "game"))
    click(first, "move play B8")
    assert second.panel.game.position()["trick"] == ["G5", "B8"]
    click(second, "back")
    assert first.panel.game.position()["trick"] == ["G5"]
    assert len(first.panel.study.entries) == 2


@pytest.mark.parametrize("wrong", ["fuego", rulebook.new_game("heat", seed=1)])
def test_a_screen_refuses_what_it_cannot_show(wrong):
    page = lab(POSITION)
    with pytest.raises(rulebook.RulebookError):
        page.game = wrong
    assert page.game.position()["trick"] == ["G5"]


def test_a_bad_position_is_a_message():
    page = lab({"game": "fuego", "hands": ["Y1 Y1"]})
    assert page.game is None and "only one yellow 1" in page.panel.html()


@pytest.mark.parametrize("name", rulebook.GAMES)
@pytest.mark.parametrize("chance", ["seed", "manual"])
def test_the_labs_python_rebuilds_its_position(name, chance):
    game, names = played(name, 7, chance=chance), {}
    page = lab(game)
    click(page, "python")
    assert "rulebook.from_position(position" in page.panel.html()
    exec(rebuilding_code(page.game), names)
    assert names["game"].position() == game.position()


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_a_replay_steps_through_every_decision(name):
    page = replay(played(name, 12))
    assert isinstance(page.play, ipywidgets.Play) and page.slider.max == 12
    for moves in (0, 7, 12, 3):
        page.play.value = moves
        assert page.game.position() == played(name, moves).position()
    page.game = played(name, 5)
    assert (page.slider.value, page.slider.max, page.play.max) == (5, 5, 5)
    page.game = played(name, 9)
    assert page.slider.value == 9 and page.game.position() == played(name, 9).position()


def test_a_replay_for_one_seat_shows_only_its_secrets():
    game = played("blood-rage", 2)
    picked = game.history[1].events[0].facts["card"].name
    pages = {seat: replay(game, seat) for seat in (None, 0)}
    for page in pages.values():
        page.slider.value = 2
    assert [f"Serpent picks {picked}" in page.panel.html().unescape() for page in pages.values()] == [True, False]


def test_ones_own_bot_plays_from_its_view():
    def last_legal(view, moves):
        assert view.to_dict()["hands"][0] == ["?"] * 7
        chosen.append(moves[-1])
        return str(moves[-1])

    chosen, page = [], play(POSITION, bots=last_legal)
    click(page, "move play B8")
    click(page, "tick")
    assert [turn.move for turn in page.game.history[1:]] == chosen != []


@pytest.mark.parametrize(("bot", "cause"), [(lambda v, m: 1 / 0, "ZeroDivisionError"), (lambda v, m: "fly", "fly")])
def test_a_bot_that_fails_stops_the_table_and_loses_nothing(bot, cause):
    page = play(POSITION, bots=[None, bot, "random", "random"])
    click(page, "move play B8")
    click(page, "tick")
    assert cause in page.panel.html() and "data-tick" not in page.panel.html() and len(page.game.history) == 1
    click(page, "stand_in")
    assert len(page.game.history) == 2


def test_a_kept_game_finds_its_own_bot_again_and_opens_without_it():
    def mine(view, moves):
        return moves[0]

    first = play("fuego", bots=mine)
    assert play("fuego", bots=mine).panel.seats == first.panel.seats
    click(first, "saves")
    other = play("fuego")
    other.panel._open(first.panel.child.text(), "game.json")
    assert other.panel.seats.players == ("person", "heuristic", "heuristic", "heuristic")
