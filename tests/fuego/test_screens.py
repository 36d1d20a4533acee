from random import Random

import pytest

import rulebook
from rulebook.fuego.engine import ENGINE
from rulebook.fuego.model.cards import DECK
from rulebook.fuego.study.puzzles import PUZZLES
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.fuego.lessons import drills
from rulebook_widgets.fuego.lessons.drills import DRILLS
from rulebook_widgets.fuego.lessons.staging import theft
from rulebook_widgets.fuego.tools.cards import cards
from rulebook_widgets.fuego.tools.teaching import teaching
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.running import solved
from tests import screen_kit


class TestScreens(screen_kit.ScreenContract):
    name = "fuego"
    setups = ({"players": 4}, {"players": 3}, {"players": 2, "caliente": "each-round"})


def test_the_editor_makes_room_for_a_card_and_for_a_later_trick():
    position = {"game": "fuego", "hands": ["B1 G1 Y1", "B2 G2 Y2", "B3 G3 Y3", "B4 G4 Y4"]}
    lab = Lab(Kit("fuego"), rulebook.from_position(position, seed=1))
    lab.act("edit")
    index = {field.path: number for number, field in enumerate(lab.child.fields())}
    lab.act(f"set {index['hands', 0]}", str(DECK.index("Y4")))
    lab.act(f"nudge {index['tricks_played',]} 1")
    screen_kit.click(lab, "apply")
    assert lab.game.position()["hands"] == [["Y1", "Y4"], ["G2", "Y2"], ["G3", "Y3"], ["B4", "G4"]]


def test_a_wildfire_in_the_card_browser_counts_its_own_bonus():
    text = {name: words for name, words, *_ in cards(ENGINE.shipped)}
    assert text["Yellow 5"].startswith("Steals 1 flame ") and text["Wildfire 5"].startswith("Steals 2 flames ")


@pytest.mark.parametrize("name", ["victim", "three"])
def test_a_drill_asks_for_the_victim_only_when_flames_are_stolen(name):
    drill = next(drill for drill in DRILLS if drill.id == f"fuego.drill.{name}")
    for seed in range(30):
        assert theft(solved("fuego", drill.make(Random(seed), ENGINE.shipped), ENGINE.shipped))["n"] > 0


@pytest.mark.parametrize("players", [2, 3])
def test_the_checklist_keeps_the_white_flame_off_the_torch(players):
    checklist = teaching(rulebook.new_game("fuego", players).setup).checklist
    assert ["never the white" in words for words, rules in checklist if "fuego.torch.build" in rules] == [True]


def can_end_in_a_tie(puzzle, game):
    if game.state.rounds:
        return any(event.rule == "fuego.round.tie" for event in game.open_log())
    for move, wins in puzzle.move_values(game).items():
        after = game.copy()
        after.play(move)
        if wins and can_end_in_a_tie(puzzle, after):
            return True
    return False


def test_a_puzzle_speaks_of_the_white_flame_only_if_it_can_decide_the_round():
    about_white = [puzzle for puzzle in PUZZLES if "white" in puzzle.title + puzzle.idea]
    assert about_white and all(can_end_in_a_tie(puzzle, puzzle.stage("fuego")) for puzzle in about_white)


def test_a_question_about_a_round_always_ends_one(monkeypatch):
    """Random games seldom last to the final trick, so a short search must fall back on a knock-out."""
    monkeypatch.setattr(drills, "GAMES_TO_TRY", 2)
    drill, box = next(drill for drill in drills.DRILLS if drill.id == "fuego.drill.round"), Kit("fuego").engine.shipped
    for seed in range(20):
        assert solved("fuego", drill.make(Random(seed), box), box).state.step in ("give-white", "over")
