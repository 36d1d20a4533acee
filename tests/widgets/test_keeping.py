"""Work is never lost. Calling a screen's function again is what a reload does."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import rulebook
import rulebook_widgets as screens
from rulebook_widgets import home
from rulebook_widgets.keeping import history, recents
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
from rulebook_widgets.learning.contents import contents
from rulebook_widgets.playing.seating import Seats
from tests.screen_kit import acts, click

every_game = pytest.mark.parametrize("game", rulebook.GAMES)


def words(panel):
    return panel.html().striptags()


def kept(pattern, game="fuego"):
    return sorted((home.folder() / "kept" / game).glob(pattern))


def play_on(panel, moves, seed=0):
    rng = Random(seed)
    for _ in range(moves):
        if hasattr(panel.front, "on_reveal"):
            panel.act("continue")
            panel.act("reveal")
        front = panel.front
        if front.scene().moves:
            panel.act(f"move {rng.choice(front.game.legal_moves())}")
        elif hasattr(front, "on_tick"):
            panel.act("tick")
    return panel


def recent(panel):
    if "saves" in acts(panel.html()):
        click(panel, "saves")
    return [act for act in acts(panel.html()) if act.startswith("recent ")]


def two_people():
    """A table that is about to be passed to Bo."""
    table = screens.play("fuego").panel
    table.sit(rulebook.new_game("fuego", seed=1), Seats(("person", "person", "random", "random"), ("Al", "Bo")))
    while table.game.to_move != 1 or not table.game.entry.move:
        play_on(table, 1)
    return table


@every_game
def test_a_table_comes_back_with_its_past_and_its_luck(game):
    table = screens.play(game).panel
    assert screens.play(game).panel.html() == table.html()
    table.act("pace", "2")
    play_on(table, 40).act("undo")
    again = screens.play(game).panel
    assert again.html() == table.html() and again.game.open_log() == table.game.open_log()
    assert play_on(again, 25).game.position() == play_on(table, 25).game.position()


@every_game
def test_a_study_comes_back_with_its_branches_and_notes(game):
    lab = play_on(screens.lab(game).panel, 2)
    lab.act("note", "first <idea>")
    lab.act("back")
    lab.act("luck", "1")
    rng = Random(1)
    for _ in range(45):
        lab.act(f"move {rng.choice(lab.game.legal_moves())}")
    lab.act("note", "second")
    lab.act("seen_by", "3")
    again = screens.lab(game).panel
    assert again.study.text() == lab.study.text() and again.html() == lab.html()


@pytest.mark.parametrize("screen", [screens.play, screens.lab])
def test_a_move_that_is_half_picked_comes_back(screen):
    panel = screen("heat").panel
    while not (picks := [act for act in acts(panel.html(), lit=True) if act.startswith("pick ")]):
        play_on(panel, 1)
    click(panel, picks[0])
    assert screen("heat").panel.picked == panel.picked != ()


def test_an_edited_position_comes_back():
    lab = screens.lab("fuego").panel
    click(lab, "edit")
    click(lab, "apply")
    play_on(lab, 2)
    assert screens.lab("fuego").panel.study.text() == lab.study.text()


@every_game
def test_a_quiz_comes_back_before_and_after_each_answer(game):
    quiz = screens.quiz(game).panel
    for act in ("answer 0", "next", "answer 1", "next", "answer 0"):
        click(quiz, act)
        again = screens.quiz(game).panel
        assert (again.html(), again.waiting, again.misses) == (quiz.html(), quiz.waiting, quiz.misses)


@every_game
def test_a_lesson_comes_back_in_the_middle_of_any_step(game):
    chapter = Kit(game).course.chapters[1]
    lesson = screens.lesson(game, chapter.slug).panel
    for number in range(len(chapter.steps)):
        lesson.act(f"go {number}")
        lesson.act("hint")
        for act in (f"move {lesson.scene().moves[-1]}" if lesson.scene().moves else "answer 0", "show_me"):
            if act == "show_me" and not lesson.step.task:
                continue
            lesson.act(act)
            assert screens.lesson(game, chapter.slug).panel.html() == lesson.html()


@every_game
def test_a_puzzle_comes_back_with_its_mistake(game):
    puzzles = screens.puzzles(game).panel
    click(puzzles, "go 1")
    for act in (f"move {min(puzzles.values, key=puzzles.values.get)}", "retry", "show_me"):
        puzzles.act(act)
        assert screens.puzzles(game).panel.html() == puzzles.html()


@pytest.mark.parametrize(
    ("screen", "opening"),
    [
        (lambda: screens.play("fuego"), "what_if"),
        (lambda: screens.lesson("fuego", "01-goal"), "what_if"),
        (lambda: screens.rule_search("fuego"), f"example {rulebook.rules('fuego')[0].id}"),
    ],
)
def test_a_what_if_comes_back_and_stays_among_the_recent_games_once_closed(screen, opening):
    panel = screen().panel
    panel.act(opening)
    panel.act("note", "my idea")
    again = screen().panel
    assert again.html() == panel.html()
    click(again, "close")
    assert screen().panel.child is None
    for other in (screens.play("fuego").panel, screens.lab("fuego").panel):
        click(other, recent(other)[0])
        assert other.front.study.text() == panel.child.study.text()


@pytest.mark.parametrize("screen", [screens.play, screens.lab])
@pytest.mark.parametrize("how", ["new", "open", "upload"])
def test_whatever_is_replaced_can_be_opened_again(screen, how):
    file = home.made(home.folder() / "saves" / "fuego" / "other.json")
    rulebook.new_game("fuego", seed=9).save(file)
    panel = play_on(screen("fuego").panel, 5)
    before = panel.game.position()
    click(panel, "new" if how == "new" else "saves")
    panel.act(*{"new": ["start"], "open": ["open other.json"], "upload": ["upload", ("a", file.read_bytes())]}[how])
    panel = screen("fuego").panel
    assert panel.game.position() != before
    click(panel, *recent(panel))
    assert panel.game.position() == screen("fuego").panel.game.position() == before


def test_two_tabs_keep_both_games():
    first = play_on(screens.play("fuego").panel, 4)
    second = screens.play("fuego").panel
    for turn in range(8):
        play_on(first, 5, turn)
        play_on(second, 4, turn + 50)
    third = screens.play("fuego").panel
    assert third.game.position() == second.game.position()
    click(third, *recent(third))
    assert third.game.position() == first.game.position()


@pytest.mark.parametrize("screen", [screens.play, screens.lab])
def test_a_seed_or_a_game_shows_that_game_and_offers_the_work(screen):
    dealt = rulebook.new_game("fuego", seed=1)
    play_on(screen("fuego").panel, 3)
    for call in (lambda: screen("fuego", seed=1), lambda: screen(dealt)):
        played = play_on(call().panel, 3).game.position()
        again = call().panel
        assert again.game.position() == dealt.position()
        click(again, "take_offer")
        assert again.game.position() == played and "take_offer" not in acts(again.html())


@every_game
def test_no_shipped_page_names_a_seed_for_a_table_or_a_lab(game):
    calls = [cell.source for page in contents(Kit(game)) for cell in page.cells]
    launchers = [call for call in calls if re.search(r'^(play|lab)\("', call, re.MULTILINE)]
    assert len(launchers) >= 2 and not [call for call in launchers if "seed" in call]


@pytest.mark.parametrize("screen", [screens.play, screens.lab])
def test_a_notebooks_text_does_not_depend_on_kept_work(screen):
    panel = screen("fuego").panel
    text = panel.describe()
    click(panel, "new")
    panel.act("set 0", "0")
    click(panel, "start")
    again = screen("fuego").panel
    assert again.game.players == 2 and again.describe() == text


def test_a_deal_that_was_only_looked_at_gives_way_to_the_owners_box():
    screens.play("fuego")
    home.made(home.box_file("fuego")).write_text("[flames]\n4 = 0\n6 = 2\n")
    assert screens.play("fuego").panel.game.setup.box.supplied


def test_the_start_page_offers_a_game_that_is_under_way():
    table = screens.play("fuego").panel
    assert "Continue your game" not in words(screens.start().panel)
    play_on(table, 3)
    assert re.search('href="fuego/play.ipynb"[^>]*>Continue your game of Fuego', screens.start().panel.html())
    table.act("pace", "3")
    while not table.game.is_over:
        play_on(table, 1)
    assert "Continue your game" not in words(screens.start().panel)


def test_several_people_come_back_to_the_pass_screen():
    table = two_people()
    for act in ("reveal", "what_if", "close", "open_hands", "confirm"):
        click(table, act)
        again = screens.play("fuego").panel
        assert again.child is None and "Pass the device to Bo" in words(again) and again.seats == table.seats
        assert again.scene().view == table.game.view(None)


@pytest.mark.parametrize("is_saved", [False, True])
def test_the_lab_asks_before_it_opens_a_game_between_several_people(is_saved):
    table = two_people()
    click(table, "saves")
    click(table, "save")
    lab = screens.lab("fuego").panel
    (kept_game,) = recent(lab)
    click(lab, "open fuego.json" if is_saved else kept_game)
    assert "Show its secrets?" in words(lab) and lab.game.position() != table.game.position()
    click(lab, "confirm")
    assert lab.child is None and lab.game.position() == table.game.position()


@pytest.mark.parametrize("pattern", ["table-*", "save-*"])
@pytest.mark.parametrize("damage", [b"", b"[1]", b'{"version": 1}', b"\xff\0\0\1"])
def test_a_damaged_file_is_set_aside(pattern, damage):
    play_on(screens.play("fuego").panel, 3)
    kept(pattern)[0].write_bytes(damage)
    assert "damaged" in words(screens.play("fuego").panel)
    assert damage in [file.read_bytes() for file in kept("*.damaged-*")]
    assert "damaged" not in words(screens.play("fuego").panel)


@pytest.mark.parametrize("screen", [screens.play, screens.lab, screens.quiz, screens.puzzles])
def test_no_wrong_value_in_a_kept_file_raises(screen):
    panel = play_on(screen("fuego").panel, 2)
    file = kept(f"{panel.bookmark.name}.json")[0]
    whole = {each: each.read_text() for each in kept("*.json")}
    sound = json.loads(whole[file])
    keys = [(None, key) for key in sound] + [(part, key) for part in ("state", "changes") for key in sound[part] or ()]
    for part, key in keys:
        for wrong in ([[7]], "../x"):
            for each in kept("*.json"):
                each.unlink()
            record = json.loads(whole[file])
            record.get(part, record)[key] = wrong
            for each, text in (whole | {file: json.dumps(record)}).items():
                each.write_text(text)
            assert "<svg" in screen("fuego").panel.html()


def test_a_move_that_no_longer_replays_leaves_the_position_and_the_notes():
    lab = play_on(screens.lab("fuego").panel, 3)
    lab.act("note", "mine")
    file = kept("study-*")[0]
    record = json.loads(file.read_text())
    record["changes"]["steps"][1]["move"] = "play nothing"
    file.write_text(json.dumps(record))
    again = screens.lab("fuego").panel
    assert again.game.position() == lab.game.position() and "mine" in words(again) and again.game.notice


def test_a_keep_that_fails_says_so_until_one_works():
    blocker = home.made(home.folder() / "kept")
    blocker.write_text("")
    table = play_on(screens.play("fuego").panel, 2)
    assert "not being kept" in words(table)
    blocker.unlink()
    assert "not being kept" not in words(play_on(table, 1))
    assert screens.play("fuego").panel.game.position() == table.game.position()


def test_a_long_game_is_seldom_written_whole(monkeypatch):
    lengths, save_text = [], history.save_text
    monkeypatch.setattr(history, "save_text", lambda game, steps: lengths.append(len(steps)) or save_text(game, steps))
    table = screens.play("heat", players=6).panel
    table.sit(table.game, Seats(("person",) * 6, ()))
    play_on(table, 400)
    assert sum(lengths) < 10 * 400 and len(kept("save-*", "heat")) == len(kept("table-*", "heat"))


def test_only_the_oldest_games_are_forgotten(monkeypatch):
    monkeypatch.setitem(recents.MOST_KEPT, True, 3)
    table, dealt = screens.play("fuego").panel, []
    for _ in range(5):
        click(table, "new")
        click(table, "start")
        dealt.append(table.game.position())
    click(table, recent(table)[-1])
    assert table.game.position() == dealt[2]


def test_two_writers_lose_no_progress_mark_and_no_save():
    tables = [screens.play("fuego").panel for _ in range(4)]

    def write(writer):
        tables[writer].act("saves")
        for number in range(10):
            progress.mark_done("fuego", f"{writer}.{number}")
            tables[writer].act("save")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(4)))
    assert len(progress.read("fuego").done) == len(list((home.folder() / "saves" / "fuego").iterdir())) == 40


def test_a_progress_mark_that_fails_says_so_and_the_lesson_goes_on():
    home.made(home.folder() / "progress").write_text("")
    lesson = screens.lesson("fuego", "01-goal").panel
    lesson.act("go 1")
    assert lesson.index == 1 and "progress was not kept" in words(lesson)


def test_a_save_that_fails_does_not_say_saved():
    table = screens.play("fuego").panel
    click(table, "saves")
    click(table, "save")
    folder = home.folder() / "saves" / "fuego"
    folder.rename(folder.with_name("moved"))
    folder.write_text("")
    table.act("save")
    assert "Cannot" in words(table) and "Saved" not in words(table)
