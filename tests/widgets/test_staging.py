"""The helper that every game writes its lessons with."""

import pytest

from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.running import StepRun, solved
from rulebook_widgets.learning.staging import Staging, happens, how_many, may, near, up_to, why_not

fuego = Staging("fuego")
BOX = Kit("fuego").engine.shipped
YELLOW_LED = {"leader": 1, "trick": "Y3 Y1 Y5", "hands": ["Y2 Y6 B8"], "white": 0}


def winning(goal):
    return fuego.step("win", "Win", "win.highest", YELLOW_LED, say="", task="Win.", goal=goal, show_me="play Y6")


def test_ids_gain_the_games_prefix_and_moves_are_parted():
    step = Staging("blood-rage").step("a.b", "A", "march.move march.ships", {}, say="", script="pass;  raise axes;")
    assert (step.id, step.teaches) == ("blood_rage.a.b", ("blood_rage.march.move", "blood_rage.march.ships"))
    assert (step.script, step.show_me) == (("pass", "raise axes"), ())


@pytest.mark.parametrize(("card", "passes"), [("Y6", True), ("Y2", False)])
def test_a_try_is_judged_after_one_move(card, passes):
    run = StepRun("fuego", winning(happens("win.highest", by=0)), BOX)
    run.play(f"play {card}")
    assert run.is_over and run.passed == passes


def test_a_goal_that_names_no_rule_is_reported():
    with pytest.raises(ValueError, match=r"fuego\.win\.hihgest"):
        solved("fuego", winning(happens("win.hihgest")), BOX)


@pytest.mark.parametrize(("move", "answer"), [("play Y2", "Yes"), ("play B8", "No")])
def test_a_question_with_no_moves_is_answered_at_once(move, answer):
    step = fuego.step("may", "May", "trick.follow", YELLOW_LED, say="", task="May you?", ask=may(move))
    run = solved("fuego", step, BOX)
    assert run.right_answers() == {answer} and not run.moves
    assert (run.words(why_not(move, "It follows.")) == "It follows.") == (answer == "Yes")


@pytest.mark.parametrize(
    ("right", "among", "offered"),
    [
        (4, (0, 3, 9), [0, 3, 4, 9]),
        (7, near(1, 3), [6, 7, 8]),
        (0, near(2, 3), [0, 1, 2]),
        (1, up_to(3), [0, 1, 2, 3]),
        (3, up_to(2, spare=1), [0, 1, 2, 3, 4]),
    ],
)
def test_the_right_number_is_offered_among_others(right, among, offered):
    assert how_many(lambda _: right, among).choices(None) == offered
