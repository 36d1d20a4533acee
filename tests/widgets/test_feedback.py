"""What a lesson says of a try is true of that try."""

import re

import pytest

from rulebook import RulebookError
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
from rulebook_widgets.learning.feedback import on_moves, on_prediction
from rulebook_widgets.learning.lesson import Lesson
from rulebook_widgets.learning.running import StepRun, solved
from rulebook_widgets.learning.staging import Staging
from rulebook_widgets.testing.tries import every_try, faults_in_feedback
from tests.screen_kit import acts, click


def opened(step_id):
    kit = Kit(step_id.split(".")[0].replace("_", "-"))
    chapter = next(c for c in kit.course.chapters if step_id in [step.id for step in c.steps])
    return Lesson(kit, chapter, kit.engine.shipped, step_id)


def tried(step_id, moves):
    lesson = opened(step_id)
    for move in moves.split("; "):
        assert not lesson.attempt.is_over, move
        lesson.act(f"move {move}")
        assert not lesson.refusal
    return lesson


@pytest.mark.parametrize(
    ("step", "moves", "said", "unsaid"),
    [
        ("fired_up.turn.buff", "discard", "Blue discards a die.*Anvil's attack is still 4", "buff"),
        ("fired_up.turn.buff", "buff Blitz attack", "Blitz's attack from 1 to 2.*You chose Blitz this turn", "discard"),
        ("fired_up.sprint.hasten", "sprint Cobra", "Cobra overtakes Blitz.*Blitz has lost the first place", "still"),
        ("blood_rage.action.rage", "pass", "Wolf passes, giving up 6 rage.*invade with a warrior", "helmet"),
        ("blood_rage.action.rage", "invade leader Gimle", "with its leader.*helmet", "passes"),
        ("blood_rage.march.far", "march leader Gimle Horgr; decline", "no warrior in Horgr", "Your leader"),
        ("heat.cards.count", "play 2 4 4", "speed 10, and your best make 11", "boost"),
        ("heat.garage.values", "choose 5", "space 36, and the last one before the corner is 32", "luck"),
        ("heat.gears.one", "gear 3", "You are in gear 3", "More cards"),
        ("fuego.wildfire.lead", "play W5/B", "Birch wins the trick with blue 7", "green"),
    ],
)
def test_a_failed_try_is_told_what_it_did_and_what_was_needed(step, moves, said, unsaid):
    lesson = tried(step, moves)
    words = lesson.verdict().words
    assert not lesson.passed and re.search(said, words) and unsaid not in words


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        ("fired_up.morale.thumbs", "buff Cobra attack; cheer Cobra; cheer Cobra"),
        ("fired_up.turn.buff", "buff Anvil defence; buff Anvil attack"),
        ("fired_up.social.multitask", "buff Anvil attack; recall; multitask morale; cheer Cobra"),
        ("heat.react.adrenaline", "boost; adrenaline"),
        ("heat.garage.salvage", "salvage 1; salvage 4"),
        ("blood_rage.gifts.two", "pick tyrs-bash; pick manheim-1"),
    ],
)
def test_a_try_goes_on_while_the_goal_is_within_reach(step, moves):
    begun = tried(step, moves.split("; ")[0])
    assert "Keep going" in begun.html() and "retry" in acts(begun.html())
    assert tried(step, moves).passed


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        ("fired_up.morale.thumbs", "boo Cobra"),
        ("fired_up.target.rotate", "lock Anvil"),
        ("heat.gears.two", "gear 2"),  # gear 3 is a free shift away, but next round
        ("blood_rage.gifts.two", "pick troll"),
    ],
)
def test_a_try_ends_as_soon_as_the_goal_is_out_of_reach(step, moves):
    attempt = tried(step, moves).attempt
    assert attempt.is_over and not attempt.passed and attempt.game.to_move == 0


def verbs(run):
    return [move.verb for move in run.moves]


def wolfs(run, place):
    return run.state.clans[0].figures.get(place, ())


CLAIMS = [
    ("fired_up.sprint.hasten", "can still overtake", lambda run: run.state.speed_order[0] == "Blitz"),
    ("fired_up.social.bet", "your buff can still go", lambda run: "buff" in run.state.turn.dice),
    ("fired_up.target.rotate", "but is not locked", lambda run: run.state.fighters["Anvil"].facing == "Cobra"),
    ("fired_up.double.morale", "Without the x2", lambda run: "double" not in verbs(run)),
    ("fired_up.double.morale", "One morale die gave two", lambda run: verbs(run).count("cheer") == 2),
    ("heat.fine.stay", "Blue towed you", lambda run: "slipstream" in verbs(run)),
    ("heat.mistakes.gear", "One heat for the shift", lambda run: run.state.cars[0].gear == 2),
    ("heat.garage.values", "Brakes let you decide", lambda run: run.state.turn.speed == 5),
    ("heat.fine.reshuffle", "The 0 did not end the flip", lambda run: "stress" in run.moves[0].args),
    ("blood_rage.battle.gather", "Every village is taken", lambda run: len(wolfs(run, "Gimle")) == 3),
    ("blood_rage.battle.gather", "stayed in Andlang", lambda run: run.state.pillage and wolfs(run, "Andlang")),
    ("blood_rage.invade.cost", "last rage is gone", lambda run: run.state.clans[0].rage == 0),
    ("blood_rage.battle.win", "Only a red card", lambda run: "tyrs" not in run.moves[0].args[0]),
    ("fuego.tokens.suit", "Your green card became", lambda run: run.moves[0].args == ("G7/B",)),
]


@pytest.mark.parametrize(("step", "claim", "holds"), CLAIMS)
def test_a_claim_is_true_of_every_try_that_hears_it(step, claim, holds):
    hearing = [run for run in every_try(opened(step).attempt) if claim in on_moves(run).words]
    assert hearing and [run.moves for run in hearing if not holds(run)] == []


def test_a_plain_goal_and_a_fixed_sentence_still_work_for_other_games():
    position = {"leader": 1, "trick": "Y3 Y1 Y5", "hands": ["Y2 Y6"], "white": 0}
    details = {"say": "", "task": "Win.", "goal": lambda a: a.game.to_move == 0, "not_quite": "Too low."}
    run = StepRun(
        "fuego", Staging("fuego").step("a", "A", "win.highest", position, **details), Kit("fuego").engine.shipped
    )
    run.play("play Y2")
    assert on_moves(run).words == "Ash follows with yellow 2. Too low."
    assert list(faults_in_feedback(run)) == ["it does not say what the goal needed"]


def test_a_wrong_prediction_gets_no_praise_and_no_tick_and_can_be_tried_again():
    lesson = opened("fired_up.cleanup.end")
    choices = lesson.solution.choices()
    click(lesson, f"answer {choices.index('Yellow')}")
    said = lesson.verdict()
    assert re.fullmatch("You chose Yellow.*Blue wins with 28 points.", said.words)
    assert said.rule == "fired_up.end.winner" and "The rule: " in lesson.html()
    assert "4 ✓" not in lesson.html() and not progress.read("fired-up").done
    click(lesson, "retry")
    click(lesson, f"answer {choices.index('Blue')}")
    assert "4 ✓" in lesson.html()
    assert (
        "That is the whole game" in lesson.verdict().words and "fired_up.cleanup.end" in progress.read("fired-up").done
    )


@pytest.mark.parametrize("game", ["fuego", "heat", "blood-rage", "fired-up"])
def test_every_wrong_prediction_is_explained(game):
    kit = Kit(game)
    for step in (step for chapter in kit.course.chapters for step in chapter.steps if getattr(step, "ask", None)):
        run = solved(game, step, kit.engine.shipped)
        for guess in set(run.choices()) - run.right_answers():
            said = on_prediction(run, guess)
            assert said.words.startswith(f"You chose {guess}. ") and said.rule in kit.engine.catalogue.rules, step.id
            assert not step.well_done or run.words(step.well_done) not in said.words, step.id


def test_a_lesson_opens_at_a_step_with_a_way_back():
    opener, last = opened("heat.goal.race"), opened("heat.gears.one").chapter.steps[-1].id
    opener.child = opened(last)
    opener.child.opener = opener
    assert opener.child.step.id == last and ".ipynb" not in opener.html()
    click(opener, "close")
    assert opener.child is None
    with pytest.raises(RulebookError, match="step"):
        Lesson(opener.kit, opener.chapter, opener.box, "heat.nothing")
