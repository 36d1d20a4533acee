"""Studies, advice and the puzzle solver, on a Fuego trick that can be worked out by hand."""

import pickle
from fractions import Fraction

import networkx
import pytest

import rulebook
from rulebook.study.advice import Adviser
from rulebook.study.puzzles import Puzzle
from rulebook.study.tree import Study, differences
from tests.study.games import DECIDER


@pytest.fixture
def game():
    return rulebook.from_position(DECIDER, seed=1)


@pytest.fixture
def study(game):
    study = Study(game)
    study.play("play Y2")
    study.annotate("<b>loses</b>\n=1+1")
    study.back()
    study.play("play Y4")
    return study


def test_variations_form_a_tree_without_twins(study):
    study.back()
    study.play("play Y2")
    assert sorted(study.graph().edges) == [(0, 1), (0, 2)] and networkx.is_tree(study.graph())
    study.back()
    study.redo()
    assert study.game.winners == (1, 3)


def test_a_study_comes_back_whole_from_its_file_and_its_line(study, tmp_path):
    study.edit({"hands": ["G1 G2 G3"]})
    study.play("play G1")
    study.save(tmp_path / "study.json")
    wrapped = "Look: " + "\n".join(study.line(whole=True)[n : n + 70] for n in range(0, 9999, 70)) + " thanks"
    for text in ((tmp_path / "study.json").read_text(), wrapped):
        again = Study.from_text(text)
        assert [again.at(step).position() for step in again.entries] == [study.at(s).position() for s in study.entries]
        assert again.notes == {again.entries[1]: "<b>loses</b>\n=1+1"}
    assert rulebook.load(tmp_path / "study.json").position() == study.game.position()


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_a_position_fits_one_chat_message(name):
    study = Study(rulebook.new_game(name, seed=1))
    line = study.line()
    assert len(line) < 2000 and not set(line) & set("\n *_~`")
    assert Study.from_text(line).game.position() == study.game.position()


def test_a_damaged_line_is_refused(study):
    line = study.line()
    for text in ("", "hello", line[:-20], line[:40] + line[44:], "rulebook1:A:"):
        with pytest.raises(rulebook.RulebookError, match="line"):
            Study.from_text(text)


def test_an_edited_position_does_not_inherit_a_log_that_it_contradicts(study):
    assert study.game.log(0)
    study.edit({"hands": ["G1 G2 G3"]})
    assert study.game.log(0) == []


def test_an_impossible_edit_changes_nothing(study):
    with pytest.raises(rulebook.ImpossiblePosition):
        study.edit({"flames": [9, 9, 9, 9]})
    assert len(study.entries) == 3


def test_differences():
    left, right = {"a": 1, "rows": [[1], [2]], "hand": ["x"]}, {"a": 1, "rows": [[1], [3]], "hand": ["x", "y"]}
    assert list(differences(left, right)) == [(("rows", 1), [2], [3]), (("hand",), ["x"], ["x", "y"])]


def test_advice_and_search_find_the_winning_card(game):
    adviser = Adviser(game.view(0))
    for _ in range(10):
        adviser.think()
    assert [(str(move), chance) for move, chance, _ in adviser.advice()] == [("play Y4", 1), ("play Y2", 0)]
    assert str(rulebook.make_bot("search", 1)(game.view(0), game.legal_moves())) == "play Y4"


def test_the_solver_weighs_chance_exactly():
    """Matching draws one of the ten tokens, of which two are flames."""
    position = {"leader": 3, "trick": "G4", "hands": ["B4 B5"]}

    def holds_a_flame(state, events):
        return None if state.to_move == rulebook.CHANCE else state.tokens[0] == ("flame",)

    puzzle = Puzzle(id="", title="", level="easy", task="", idea="", position=position, success=holds_a_flame)
    values = puzzle.move_values(puzzle.stage("fuego"))
    assert {str(move): value for move, value in values.items()} == {"play B4": Fraction(1, 5), "play B5": 0}


def test_the_solver_expects_the_best_defence():
    """Birch can beat a yellow lead, though it could also duck."""
    position = {"hands": ["Y5 G5", "Y6 Y1", "B1 B2", "R3 R4"]}

    def takes_the_trick(state, events):
        return next((event.seat == 0 for event in events if event.rule == "fuego.win.highest"), None)

    puzzle = Puzzle(
        id="", title="", level="easy", task="", idea="", position=position, success=takes_the_trick, seats=(0, 2)
    )
    values = puzzle.move_values(puzzle.stage("fuego"))
    assert {str(move): value for move, value in values.items()} == {"play Y5": 0, "play G5": 1}


def test_branching_from_python_leaves_the_study_where_it_stands(game, tmp_path):
    study = rulebook.Study(game)
    assert study.branch("play Y2", note="Loses.").winners == (1, 3)
    assert study.branch("play Y4").winners == (0, 2)
    with pytest.raises(rulebook.IllegalMove):
        study.branch("play Y4", "play Y2")
    assert study.game.position() == game.position() and not game.history
    assert [(row["parent"], row["move"], row["note"]) for row in study.rows] == [
        (None, "start", ""),
        (0, "play Y2", "Loses."),
        (0, "play Y4", ""),
    ]
    study.jump(2)
    study.save(tmp_path / "study.json")
    for again in (rulebook.Study.load(tmp_path / "study.json"), pickle.loads(pickle.dumps(study))):
        assert repr(again) == repr(study) and "play Y4  <- here" in repr(again)
        assert [(line.note, line.game.winners) for line in again.variations] == [("Loses.", (1, 3)), ("", (0, 2))]


def test_a_study_rolls_as_its_game_does():
    position = {"game": "fuego", "leader": 3, "trick": "G4", "hands": ["B4 B5"]}
    assert Study(rulebook.from_position(position, 1)).branch("play B4").to_move == 1
    assert Study(rulebook.from_position(position, 1, chance="manual")).branch("play B4").to_move == rulebook.CHANCE


def test_a_move_made_on_a_studys_game_is_kept(game):
    study = Study(game)
    study.game.play("play Y2")
    study.back()
    study.play("play Y4")
    assert [str(line.moves[0]) for line in study.variations] == ["play Y2", "play Y4"]
