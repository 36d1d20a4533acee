"""The review's screen, a second try, and the learner's own puzzles."""

import json
import shutil

import pytest

import rulebook
from rulebook import Mistake, RulebookError
from rulebook_widgets import home, screens
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.analysis.mistake import Case, MistakePanel
from rulebook_widgets.analysis.review import ReviewPanel
from rulebook_widgets.keeping.my_puzzles import MyPuzzles
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.table import Table
from tests.kit import TESTS
from tests.screen_kit import acts, click, unhandled

KIT = Kit("fuego")
DECIDER = {
    "game": "fuego", "rounds": [0, 1], "leader": 1, "trick": "Y1 Y2 Y3", "white": 0, "flames": "3 1 3 5",
    "hands": ["Y4 Y5 W1", "B1 B2", "G1 G2", "R1 R2"],
}  # fmt: skip


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr("rulebook.study.review.WORK", 1200)


def words(panel):
    return panel.html().striptags()


def settled(panel):
    while "data-tick" in panel.html():
        panel.act("tick")
    return panel


def reviewed(move="play W1/Y", names=()):
    """Birch has one flame left, so any card that wins the trick wins the game."""
    game = rulebook.from_position(DECIDER, seed=1)
    game.play(move)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    table = Table(KIT, game, Seats(("person", "heuristic", "heuristic", "heuristic"), names))
    click(table, "review")
    assert "<progress" in table.html()
    return settled(table)


def test_a_mistake_is_shown_as_its_seat_saw_it_and_can_be_tried_again():
    table = reviewed(names=("<b>Al</b>",))
    assert "1 clear mistake" in words(table) and "<b>Al" not in table.html() and "Luck" in words(table)
    click(table, "see 0")
    scene, mistake = table.front.scene(), table.front.mistake
    assert scene.view == rulebook.from_position(DECIDER, seed=1).view(0) and mistake.better.args[0] in scene.point_at
    click(table, "again")
    assert "Better" not in words(table) and not table.front.scene().point_at
    table.act("move play W1/Y")
    assert "that is what you chose" in words(table) and not MyPuzzles("fuego").all()[0].solved
    click(table, "again")
    table.act(f"move {({'play Y4', 'play Y5'} - {str(mistake.better)}).pop()}")
    assert "about as good" in words(settled(table)) and MyPuzzles("fuego").all()[0].solved
    click(table, "what_if")
    assert isinstance(table.front, Lab) and table.front.game.entry.depth == 0 and len(table.front.study.entries) > 1


def test_a_game_with_no_mistake_says_so():
    assert "No clear mistake" in words(reviewed("play Y4")) and not MyPuzzles("fuego").all()


def test_there_is_no_review_before_the_end():
    table = Table(KIT, rulebook.new_game("fuego", seed=1), Seats(("person",) * 4, ()))
    table.act("review")
    assert table.child is None and "review" not in acts(table.html())
    with pytest.raises(RulebookError):
        ReviewPanel(KIT, table.game, ())


def test_mistakes_join_the_puzzles_once_with_no_secret_and_can_be_removed():
    reviewed(), reviewed()
    [file] = (home.folder() / "puzzles").glob("*.json")
    assert json.loads(file.read_text())["position"]["hands"][1:] == [["?", "?"]] * 3
    page = screens.puzzles("fuego").panel
    assert "My puzzles (1)" in words(page)
    click(page, "mine")
    click(page, f"try {file.stem}")
    assert "Find a better move" in words(page) and "Better" not in words(page)
    page.act("close")
    click(page, f"remove {file.stem}")
    click(page, "confirm")
    assert "None yet" in words(page) and not file.exists()


def test_a_puzzle_kept_in_the_first_format_still_opens():
    shutil.copytree(TESTS / "saves" / "puzzles", home.folder() / "puzzles")
    [puzzle] = MyPuzzles("fuego").all()
    assert (str(puzzle.mistake.played), str(puzzle.mistake.better), puzzle.solved) == ("play W4/B", "play R5", True)
    page = screens.puzzles("fuego").panel
    for act in ("mine", f"try {puzzle.name}", "answer"):
        click(page, act)
    assert "It uses up a Wildfire" in words(page) and "Better: Play red 5" in words(page)


@pytest.mark.parametrize(
    "damage", [{"cost": "NaN"}, {"better": "play R8"}, {"position": {}}, {"reasons": 3}, {"added": -1}]
)
def test_a_damaged_puzzle_is_set_aside_and_a_later_version_is_left_alone(damage):
    reviewed()
    [file] = (home.folder() / "puzzles").glob("*.json")
    file.write_text(json.dumps(json.loads(file.read_text()) | damage))
    (later := file.with_stem("fuego-later")).write_text('{"format": "rulebook-puzzle", "version": 2}')
    page = screens.puzzles("fuego").panel
    page.act("mine")
    assert "set aside" in words(page) and later.exists() and len(list(file.parent.glob("*.damaged-*"))) == 1


def test_a_review_is_still_shown_when_nothing_can_be_kept():
    home.made(home.folder() / "puzzles").write_text("a file in the folder's place")
    told = words(reviewed())
    assert "could not be kept" in told and "1 clear mistake" in told


@pytest.mark.parametrize("name", ["fuego", "heat", "blood-rage", "fired-up"])
def test_every_kind_of_decision_comes_back_from_the_store_and_can_be_tried(name):
    game, bot, kept, kinds = rulebook.new_game(name, 3, seed=2), rulebook.make_bot("random", 1), MyPuzzles(name), set()
    while not game.is_over and len(game.history) < 150:
        view, moves = game.view(game.to_move), game.legal_moves()
        if len(moves) > 1 and game.next_step not in kinds:
            kinds.add(game.next_step)
            mistake = Mistake(0, moves[0], moves[1], 0.1, 0.01, 0.5, ("Why.",), (), view)
            kept.add(mistake, ())
            back = kept.read(kept.name_of(mistake)).mistake
            assert back == mistake and back.view == view
            panel = MistakePanel(Kit(name), [Case(back, ())], 0)
            assert not unhandled(panel)
            panel.act("again")
            assert acts(panel.html(), lit=True)
            panel.act(f"move {moves[1]}")
            assert "Yes." in words(panel)
        game.play(bot(view, moves))
    assert all(puzzle.solved for puzzle in kept.all()) and len(kinds) > 1
