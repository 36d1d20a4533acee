"""The shared screens' callbacks, on Fuego."""

import base64
import re
from dataclasses import replace

import pytest

import rulebook
import rulebook_widgets
from rulebook_widgets import home
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
from rulebook_widgets.learning.start import StartPage
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.table import Table
from tests.screen_kit import acts, click

KIT = Kit("fuego")
HANDS = {"game": "fuego", "hands": ["Y1 Y7 G1", "Y2 B7 G2", "Y4 R7 G3", "Y5 B1 G4"]}


def lesson(name, step):
    panel = rulebook_widgets.lesson("fuego", name).panel
    click(panel, f"go {step}")
    return panel


def words(panel):
    return panel.html().striptags()


def table(*players, names=()):
    return Table(KIT, rulebook.from_position(HANDS, seed=1), Seats(players, names))


def cards_shown(panel):
    return set(re.findall(r'data-part="([YBGRW]\d)"', panel.html()))


def test_an_illegal_try_gets_the_engines_reason_and_changes_nothing():
    panel = lesson("01-goal", 2)
    click(panel, "move play B8")
    assert "must follow suit" in words(panel) and "Follow suit if you can" in words(panel)
    assert panel.attempt.moves == []


def test_a_poor_move_is_played_out_explained_and_taken_back():
    panel = lesson("01-goal", 2)
    click(panel, "move play Y2")
    assert "Elm wins the trick" in words(panel) and "fuego.goal.follow" not in progress.read("fuego").done
    click(panel, "retry")
    click(panel, "move play Y6")
    assert "Right." in words(panel) and "fuego.goal.follow" in progress.read("fuego").done


@pytest.mark.parametrize("card", ["B2", "G6"])
def test_every_right_answer_passes(card):
    panel = lesson("02-wildfire", 1)
    click(panel, f"move play {card}")
    assert panel.passed


def test_hint_show_me_and_a_wrong_prediction():
    panel = lesson("01-goal", 3)
    click(panel, "hint")
    assert "no trumps" in words(panel)
    click(panel, "answer 0")
    assert "Not quite. The answer: Cedar." in words(panel)
    click(panel, "go 2")
    click(panel, "show_me")
    assert "Ash wins the trick" in words(panel)


def test_a_lesson_and_the_start_page_resume_where_the_learner_stopped():
    for step in KIT.course.chapters[0].steps + KIT.course.chapters[1].steps[:1]:
        progress.mark_done("fuego", step.id)
    assert rulebook_widgets.lesson("fuego", "02-wildfire").panel.index == 1
    assert re.search(r'Carry on with <a href="fuego/02-wildfire.ipynb"', StartPage().html())


def test_damaged_progress_is_put_aside():
    file = home.made(home.folder() / "progress" / "fuego.json")
    file.write_text("{oops")
    progress.mark_done("fuego", "x")
    assert progress.read("fuego").done == {"x"}
    assert [kept.read_text() for kept in file.parent.glob("*.damaged-*")] == ["{oops"]


def test_a_lesson_uses_the_owners_values_or_says_why_not():
    home.made(home.box_file("fuego")).write_text("[flames]\n4 = 0\n6 = 2\n")
    panel = lesson("01-goal", 2)
    click(panel, "show_me")
    assert "Ash steals 2 flames" in words(panel)
    assert "cannot be staged with your box's" in words(lesson("05-flames", 0))


@pytest.mark.parametrize("fault", [{"position": {"hands": ["Q9"]}}, {"before": ("play Q9",)}])
def test_a_step_that_the_box_cannot_stage_shows_no_parsers_words(fault):
    home.made(home.box_file("fuego")).write_text("[flames]\n4 = 0\n6 = 2\n")
    panel = lesson("01-goal", 2)
    step = panel.step
    panel.stage(replace(step, recast=lambda *_: replace(step, **fault)))
    assert "that your box does not have" in panel.caveat and "Q9" not in words(panel)


def test_hands_are_hidden_while_the_device_is_passed():
    panel = table("person", "person", "random", "random")
    assert cards_shown(panel) == set()
    click(panel, "reveal")
    assert cards_shown(panel) == {"Y1", "Y7", "G1"}
    click(panel, "move play Y1")
    assert cards_shown(panel) == set() and "Pass the device to Birch" in words(panel)
    click(panel, "open_hands")
    assert not panel.all_open and cards_shown(panel) == set()
    click(panel, "confirm")
    assert panel.scene().state.hands[2] == ["G3", "R7", "Y4"]


def test_undo_goes_back_to_the_last_human_decision():
    panel = table("person", "heuristic", "random", "search")
    assert "undo" not in acts(panel.html())
    click(panel, "move play Y7")
    while "data-tick" in panel.html():
        panel.act("tick")
    assert panel.game.entry.depth >= 4
    click(panel, "undo")
    assert panel.game.position() == rulebook.from_position(HANDS, seed=1).position()


def test_a_table_saves_downloads_and_uploads_with_its_seats():
    panel = table("person", "person", "random", "search", names=("<b>Al & Bo</b>",))
    click(panel, "saves")
    panel.act("name", "../../escape")
    for _ in range(2):
        click(panel, "save")
    assert sorted(file.name for file in (home.folder() / "saves" / "fuego").iterdir()) == [
        "-escape 2.json",
        "-escape.json",
    ]
    click(panel, "download")
    other = rulebook_widgets.play("fuego").panel
    before = other.game.position()
    click(other, "saves")
    other.act("upload", ("notes.txt", b"hello"))
    assert "notes.txt" in words(other) and other.game.position() == before
    other.act("upload", ("game.json", panel.child.download[1].encode()))
    assert (other.seats, other.game.position()) == (panel.seats, panel.game.position())
    assert "<b>Al" not in other.html() and "&lt;b&gt;Al &amp; Bo" in other.html()


def test_what_if_leaves_the_game_alone_and_keeps_to_the_players_view():
    panel = table("person", "random", "random", "random")
    click(panel, "what_if")
    assert panel.child.scene().state.hands[1] == ["?"] * 3
    click(panel, "move play Y1")
    click(panel, "close")
    assert panel.game.entry.depth == 0


def test_the_lab_does_not_spell_out_another_seats_secret_move():
    game = rulebook.new_game("heat", players=2, seed=1)
    game.play("gear 2")
    assert "gear 2" in words(Lab(Kit("heat"), game, 0)) and "Red: (secret)" in words(Lab(Kit("heat"), game, 1))


def test_the_lab_shows_the_odds_of_each_outcome_and_takes_one():
    position = {"game": "fuego", "leader": 3, "trick": "G4", "hands": ["B4 B5"]}
    lab = Lab(KIT, rulebook.from_position(position, seed=1))
    lab.act("luck", "1")
    click(lab, "move play B4")
    assert "1/5 = 20%" in words(lab)
    click(lab, "move token flame")
    assert lab.game.position()["tokens"][0] == ["flame"]


def test_the_editor_names_the_rule_that_an_impossible_position_breaks():
    lab = Lab(KIT, rulebook.from_position(HANDS, seed=1))
    click(lab, "edit")
    flames = [n for n, field in enumerate(lab.child.fields()) if field.path[0] == "flames"]
    click(lab, f"nudge {flames[0]} 1")
    assert "Three flames each" in words(lab) and "apply" not in acts(lab.html())
    click(lab, f"nudge {flames[1]} -1")
    click(lab, "apply")
    click(lab, "compare")
    assert "<td>Ash: flames</td><td><mark>3</mark></td><td><mark>4</mark></td>" in lab.html()


def test_advice_can_be_stopped_and_played():
    panel = table("person", "random", "random", "random")
    click(panel, "advice")
    panel.child.target += 1
    click(panel, "stop")
    assert "data-tick" not in panel.html() and "±" in words(panel)
    click(panel, "choose 0")
    click(panel, "take 0")
    assert panel.child is None and panel.game.entry.depth == 1


def test_a_page_drops_a_double_click_and_hides_a_fault_of_ours():
    page = rulebook_widgets.lab(rulebook.from_position(HANDS, seed=1))
    for _ in range(2):
        page._receive(None, {"act": "move play Y1", "version": 1}, None)
    assert page.panel.refusal is None and page.panel.game.entry.depth == 1
    page._receive(None, {"act": "jump 99", "version": 2}, None)
    assert "Sorry" in page.screen.frame["html"] and "IndexError" not in page.screen.frame["html"]
    assert "IndexError" in (home.folder() / "last-error.txt").read_text()


def test_a_page_takes_an_upload():
    page = rulebook_widgets.lab("fuego")
    page._receive(None, {"act": "saves", "version": 1}, None)
    content = base64.b64encode(b'{"game": "fuego", "players": 2}').decode()
    page._receive(None, {"act": "upload", "version": 2, "file": "position.json", "value": content}, None)
    assert page.panel.game.players == 2


def test_bad_input_in_a_cell_is_a_message():
    assert "Did you mean '01-goal'" in rulebook_widgets.lesson("fuego", "01-gaol").panel.describe()
