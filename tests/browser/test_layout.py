"""The shared layout, motion and large cards, with Fuego as the example."""

from random import Random

import pytest

import rulebook
from rulebook_widgets import plain
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.analysis.replay import Replay
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.lesson import Lesson
from rulebook_widgets.learning.puzzles import Puzzles
from rulebook_widgets.learning.quiz import Quiz
from rulebook_widgets.reference.referee import RefereePanel
from tests.browser.stage import SIZES, Stage, table_of

KIT = Kit("fuego")
BOX = KIT.engine.shipped
LONG_NAMES = ("Alexandra Smith", "Alexandra Jones", "Alexandra Jonas", "Bartholomew")
ANIMATIONS = "document.getAnimations().length"


def following_suit():
    """Ash holds yellow 2, yellow 6 and blue 8, and plays last to a yellow lead."""
    lesson = Lesson(KIT, KIT.course.chapters[0], BOX)
    lesson.go_to(2)
    return lesson


@pytest.fixture(params=SIZES)
def stage(browser, request):
    with Stage(browser, request.param) as opened:
        yield opened


@pytest.fixture
def phone(browser):
    with Stage(browser, "phone") as opened:
        yield opened


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(stage, *steps):
    """Each step is where the fingers are, or something to wait for. Then they lift."""
    session, down = stage.page.context.new_cdp_session(stage.page), False
    for step in steps:
        if callable(step):
            step()
            continue
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(step)]
        session.send("Input.dispatchTouchEvent", {"type": "touchMove" if down else "touchStart", "touchPoints": points})
        down = True
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize("setup", [{"players": 2}, {"players": 3}, {"players": 4, "caliente": "each-round"}], ids=str)
def test_a_whole_game_fits(stage, setup):
    assert stage.faults_of_a_game(table_of("fuego", names=LONG_NAMES[: setup["players"]], **setup), every=15) == {}


def test_on_a_smaller_phone_the_pieces_shrink_and_keep_their_rows(phone):
    rows = "(pieces) => new Set(pieces.map((piece) => Math.round(piece.getBoundingClientRect().top))).size"
    for game in rulebook.GAMES:
        counts = []
        for width in (390, 360):
            phone.page.set_viewport_size({"width": width, "height": 844})
            phone.show(table_of(game))
            phone.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            counts.append(phone.page.locator("svg.piece:visible").evaluate_all(rows))
            assert phone.page.locator(".map").evaluate("(map) => map.scrollWidth <= map.clientWidth"), (game, width)
        assert counts[0] == counts[1], game


def test_every_lesson_step_fits(stage):
    assert stage.faults_of_the_lessons("fuego") == {}


@pytest.mark.parametrize("size, dark", [("laptop", False), ("phone", True)])
def test_each_screen_fits_with_its_feedback_and_axe_finds_nothing_serious(browser, size, dark):
    screens = [
        (table_of("fuego"), "advice"),
        (table_of("fuego"), "move play Y1"),
        (following_suit(), "move play B8"),
        (Puzzles(KIT, BOX), "show_me"),
        (Quiz(KIT, BOX, seed=1), "answer 0"),
        (Lab(KIT, rulebook.new_game("fuego", seed=1)), "bot"),
        (RefereePanel(KIT, BOX), "set 0"),
    ]
    with Stage(browser, size, dark) as stage:
        for panel, act in screens:
            stage.show(panel).bots_move()
            panel.act(act, "3" if act == "set 0" else None)
            assert (stage.repaint().faults(), stage.serious_findings()) == ([], []), (panel.title, act)


@pytest.mark.parametrize("game", [game for game in rulebook.GAMES if game != "fuego"])
def test_every_other_games_screens_fit_too(stage, game):
    kit = Kit(game)
    box = kit.engine.shipped
    screens = [
        (Puzzles(kit, box), "show_me"),
        (Quiz(kit, box, seed=1), "answer 0"),
        (Lab(kit, rulebook.new_game(game, seed=1)), "bot"),
        (RefereePanel(kit, box), None),
    ]
    faults = {}
    for panel, act in screens:
        faults[panel.title] = stage.show(panel).faults() + (stage.act(act).faults() if act else [])
        faults[panel.title] += stage.serious_findings()
    assert {title: found for title, found in faults.items() if found} == {}


def test_the_measure_notices_each_kind_of_fault(phone):
    phone.show(following_suit())
    phone.page.evaluate("""() => {
      const label = [...document.querySelectorAll(".map text")].find((node) => node.textContent.startsWith("Lead"));
      label.insertAdjacentHTML("afterend", `${label.outerHTML}<rect width="360" height="30" fill="red"></rect>`);
    }""")
    phone.page.add_style_tag(content=".hand { --unit: 0.5 } .actions { translate: 0 99px }")
    found = " ".join(phone.faults())
    assert all(kind in found for kind in ("out of view", "text of", "target of", "overlaps", "covered"))


def test_a_turn_by_keyboard_alone(stage):
    stage.play_a_turn_by_keyboard(table_of("fuego"))


def test_a_board_of_one_picture_is_still_played(stage):
    table = table_of("fuego")
    table.kit._parts["BOARD"] = plain.BOARD
    stage.show(table).bots_move()
    assert not [fault for fault in stage.faults() if fault.startswith("text of")]
    before = len(table.game.history)
    stage.click(stage.lit()[0])
    assert len(table.game.history) == before + 1


def test_next_shows_the_start_of_the_new_step(phone):
    phone.show(Lesson(KIT, KIT.course.chapters[0], BOX))
    phone.page.add_style_tag(content=".rulebook .words { max-height: 50px !important }")
    words = phone.page.locator(".words")
    assert words.evaluate("(node) => ((node.scrollTop = 99), node.scrollTop)") > 0
    phone.click(phone.page.get_by_role("button", name="Next"))
    assert words.evaluate("(node) => node.scrollTop") == 0


def test_a_phone_zooms_by_buttons_and_by_pinching(phone):
    phone.show(following_suit())
    picture = phone.page.locator(".map svg")
    width, (x, y) = picture.bounding_box()["width"], middle(phone.page.locator(".map"))
    phone.click(phone.page.get_by_label("Zoom in"))
    assert picture.bounding_box()["width"] == pytest.approx(1.5 * width, abs=2)
    phone.click(phone.page.get_by_label("Zoom out"))
    touch(phone, *([(x - apart, y), (x + apart, y)] for apart in (40, 60, 80)))
    phone.page.wait_for_function("(width) => document.querySelector('.map svg').clientWidth > 1.9 * width", arg=width)
    assert not [fault for fault in phone.faults() if fault.startswith("out of view")]


def test_a_phone_opens_a_rivals_sheet_and_the_drawer(phone):
    phone.show(table_of("fuego")).bots_move()
    sheet, log = phone.page.locator(".folded > div").first, phone.page.locator(".record")
    assert not sheet.is_visible() and not log.is_visible()
    phone.click(phone.page.locator(".folded > summary").first)
    assert sheet.is_visible() and phone.faults() == []
    phone.click(phone.page.locator("[data-view=drawer]"))
    assert log.is_visible() and not sheet.is_visible()
    phone.click("search").click("close")
    assert not log.is_visible()


def test_a_long_press_opens_a_card_large_and_does_not_play_it(phone):
    phone.show(lesson := following_suit())
    large = phone.page.locator(".large-card", has_text="yellow 6")
    touch(phone, [middle(phone.page.locator('[data-act="move play Y6"]'))], large.wait_for)
    large.wait_for(state="detached")
    phone.answer()
    assert not lesson.attempt.moves
    phone.click("move play Y6")
    assert lesson.passed


def test_a_card_opens_large_on_hover_and_flies_to_the_trick(browser):
    with Stage(browser, "laptop", motion=True) as stage:
        page, card = stage.show(following_suit()).page, stage.page.locator('[data-moves="Y6"]')
        card.hover()
        assert page.locator(".large-card svg").bounding_box()["width"] > 2 * card.bounding_box()["width"] - 20
        page.evaluate("""() => {
          const { animate } = Element.prototype;
          Element.prototype.animate = function (...how) { const it = animate.apply(this, how); it.pause(); return it; };
        }""")
        in_hand = middle(card)
        stage.click("move play Y6")
        assert middle(page.locator(".flights > g", has_text="6yellow")) == pytest.approx(in_hand, abs=2)
        assert middle(card)[1] < in_hand[1] - 100
        assert page.locator('.flights path[fill="#ff7a1a"]').count() > 0
        assert page.locator(".flights [data-act], .flights .lit").count() == 0
        page.keyboard.press("Shift")
        assert page.evaluate(ANIMATIONS) == 0


def test_nothing_moves_for_someone_who_asked_for_less_motion(stage):
    stage.show(following_suit()).page.evaluate("() => { Element.prototype.animate = () => (window.moved = true) }")
    stage.click("move play Y6")
    assert not stage.page.evaluate("window.moved")


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_compare_puts_boards_side_by_side_only_where_they_can_be_read(browser, game):
    with Stage(browser, "laptop") as stage:
        stage.show(Lab(Kit(game), rulebook.new_game(game, seed=1))).act("bot").act("compare")
        wanted = int(stage.page.locator(".compared").get_attribute("data-wants-width"))
        for width, boards in ((SIZES["laptop"][0], 1), (wanted + 12, 2), (wanted - 40, 1)):
            stage.page.set_viewport_size({"width": width, "height": 1000})
            stage.page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            assert stage.answer().page.locator(".board").count() == boards
            assert not [fault for fault in stage.faults() if fault.startswith("text of")]
        assert stage.click("large").page.locator(".board").count() == 2


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_the_verdict_stays_in_view_while_the_referees_form_scrolls(stage, game):
    kit, rng = Kit(game), Random(1)
    stage.show(referee := RefereePanel(kit, kit.engine.shipped))
    for _ in range(8):
        index, field = rng.choice([pair for pair in enumerate(referee.fields()) if pair[1].options])
        referee.act(f"set {index}", str(rng.randrange(len(field.options))))
        stage.repaint().page.locator(".words .field").last.scroll_into_view_if_needed()
        assert stage.page.locator(".prompt .note").is_visible()
        assert not [fault for fault in stage.faults() if fault.startswith("out of view")]
        assert stage.page.evaluate("scrollY") == 0


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_a_replays_controls_and_its_hand_are_in_view_together(stage, game):
    stage.page.evaluate("""() => document.body.insertAdjacentHTML(
      "afterbegin", '<div class="rulebook-replay" style="height: 32px"></div>')""")
    stage.show(Replay(Kit(game), rulebook.new_game(game, seed=1), 0))
    assert not [fault for fault in stage.faults() if fault.startswith("out of view")]
    assert stage.page.evaluate("document.querySelector('.stage').getBoundingClientRect().bottom <= innerHeight")


def test_an_open_rule_stays_open_as_the_log_grows_above_it(browser):
    with Stage(browser, "laptop") as stage:
        stage.show(table := table_of("fuego")).bots_move()
        line = stage.page.locator(".record details").first
        words = line.get_attribute("data-key")
        line.locator("summary").click()
        turns = stage.page.locator(".record .turn")
        top = turns.first.get_attribute("data-key")
        while turns.first.get_attribute("data-key") == top:
            stage.act("continue" if table.unread else stage.lit()[0]).bots_move()
        assert stage.page.locator(".record details[open]").get_attribute("data-key", timeout=5000) == words
