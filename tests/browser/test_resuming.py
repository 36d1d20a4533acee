"""A reload, a cut connection and a restarted server lose nothing of a game, a study or a quiz."""

import contextlib

import pytest

from tests.browser.driver import LIT, Visitor, serving
from tests.browser.wire import Wire


def play_a_card(visitor):
    """Some cards take a second click, which says where they go."""
    lit = visitor.frame.locator(LIT)
    moves = lit.and_(visitor.frame.locator('[data-act^="move"]'))
    lit.first.wait_for()
    while not moves.count():
        visitor.click_on(lit.first)
    visitor.click_on(moves.first)


def begin_game(visitor):
    visitor.choose("Pace of the bots", "Bots: instant")
    play_a_card(visitor)
    visitor.frame.locator(LIT).first.wait_for()


def begin_study(visitor):
    play_a_card(visitor)
    with visitor.repaint():
        visitor.root.locator("[data-field=note]").fill("Was that too early?")
        visitor.page.keyboard.press("Tab")


def begin_quiz(visitor):
    while not visitor.has("next"):
        answers = visitor.frame.locator('[data-act^="answer"]')
        visitor.click_on(answers.first) if answers.count() else play_a_card(visitor)
    visitor.press("Next question")


BEGINNINGS = {"fuego/play": begin_game, "fuego/lab": begin_study, "fuego/quiz": begin_quiz}


def work(visitor):
    """The board, the headings and the notes."""
    shown = visitor.at_rest().root.locator(".board, h3, h4, .task, [data-field=note]")
    return shown.evaluate_all("parts => parts.map(part => part.value ?? part.textContent)")


def resume(visitor):
    visitor.banner.get_by_role("button", name="Resume").click()
    visitor.until_live()
    assert not visitor.banner.count()


def test_a_game_a_study_and_a_quiz_outlast_a_reload_a_cut_and_a_restart(browser, app):
    with contextlib.closing(Wire(app)) as wire, contextlib.ExitStack() as pages:
        visitors = {}
        for notebook, begin in BEGINNINGS.items():
            visitor = Visitor(browser, wire).open(notebook)
            pages.callback(visitor.page.close)
            untouched = work(visitor)
            begin(visitor)
            visitors[visitor] = work(visitor)
            assert visitors[visitor] != untouched
            visitor.page.reload()
            assert work(visitor.arrive()) == visitors[visitor], notebook

        for trouble in (wire.cut, wire.stall):
            trouble()
            for visitor in visitors:
                visitor.banner.get_by_text("is lost").wait_for()
                assert not visitor.root.locator(".halo:visible, .note.good:visible").count()
            wire.mend()
            for visitor, before in visitors.items():
                assert work(visitor.until_live()) == before

        app.stop()
        visitor.banner.get_by_role("button").click()
        visitor.banner.get_by_text("does not answer yet").wait_for()
        app.start()
        for visitor, before in visitors.items():
            resume(visitor)
            assert work(visitor) == before
        assert "Traceback" not in app.log


@pytest.mark.parametrize("view", ["editor", "live view"])
def test_a_game_in_jupyterlab_outlasts_a_restart(browser, view):
    with serving("lab") as server:
        visitor = Visitor(browser, server, 1500, 950)
        if view == "editor":
            visitor.open_in_editor("fuego/play")
        else:
            visitor.page.goto(server.url("lab/tree/fuego/play.ipynb"))
            visitor.frame = visitor.page.frame_locator("iframe").first
        begin_game(visitor.arrive())
        before = work(visitor)
        server.stop()
        visitor.banner.wait_for()
        server.start()
        resume(visitor)
        assert work(visitor) == before
        play_a_card(visitor)
        visitor.page.close()
