"""The quiz: where a miss leads, what passes, and what comes back on later days."""

import json
from datetime import date, timedelta
from fractions import Fraction
from itertools import count
from math import comb
from random import Random

import pytest

import rulebook_widgets as screens
from rulebook import GAMES
from rulebook_widgets import home
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress, revision
from rulebook_widgets.learning.quiz import FEWEST_QUESTIONS, MOST_MISSES, Quiz
from rulebook_widgets.learning.running import solved
from rulebook_widgets.learning.start import StartPage
from rulebook_widgets.testing.clicking import click

HEAT = Kit("heat")
FIRST_DAY = date(2027, 1, 1)


@pytest.fixture
def on_day(monkeypatch):
    def set_day(number):
        monkeypatch.setattr(revision, "today", lambda: FIRST_DAY + timedelta(number))

    set_day(0)
    return set_day


def words(panel):
    return panel.html().striptags()


def answer(quiz, rightly):
    right = quiz.solution.right_answers()
    click(quiz, f"answer {next(n for n, c in enumerate(quiz.solution.choices()) if (c in right) == rightly)}")


def finish(quiz):
    while quiz.waiting:
        quiz.act("next")
        answer(quiz, True)


def ask_about_adrenaline(quiz):
    drill = quiz.drills["heat.drill.order"]
    seed = next(n for n in count() if "adrenaline" in drill.make(Random(n), quiz.box).task)
    quiz._pose(drill, seed, "")


def test_a_miss_opens_the_step_for_the_rule_that_decided_it_and_leads_back():
    quiz = Quiz(HEAT, HEAT.engine.shipped, seed=1)
    ask_about_adrenaline(quiz)
    answer(quiz, False)
    missed = quiz.html()
    click(quiz, "lesson heat.adrenaline.who")
    assert "adrenaline" in quiz.child.opening[0] and "Back to the quiz" in words(quiz)
    click(quiz, "close")
    assert quiz.html() == missed


@pytest.mark.parametrize("game", GAMES)
def test_each_deciding_rule_has_a_step_and_no_answer_is_explained_by_the_step_machine(game):
    kit = Kit(game)
    for drill in kit.drills:
        for seed in range(2 if game == "fuego" else 8):
            step = drill.make(Random(seed), kit.engine.shipped)
            run = solved(game, step, kit.engine.shipped)
            assert run.deciding_rules()[0] in kit.step_teaching(run.deciding_rules()[0])[1].teaches
            assert "nothing to decide" not in run.words((step.because, step.ask.happened))


@pytest.mark.parametrize(("misses", "passes"), [(2, True), (3, False)])
def test_two_misses_pass_and_three_do_not(misses, passes):
    quiz = Quiz(HEAT, HEAT.engine.shipped, seed=1)
    first = quiz.drill
    for number in range(misses):
        quiz.act("next")
        answer(quiz, False)
        assert number or quiz.waiting.count(first) == 2
    finish(quiz)
    assert ("You are ready for game night" in words(quiz)) == ("quiz" in progress.read("heat").done) == passes
    assert "Revise: " in words(quiz)


def test_guessing_seldom_passes_even_the_easiest_quiz():
    """Each miss is made up for by two more questions. This counts every order of the misses, which is too many."""
    asked = {misses: FEWEST_QUESTIONS + 2 * misses for misses in range(MOST_MISSES + 1)}
    assert sum(Fraction(comb(n - 1, misses), 2**n) for misses, n in asked.items()) < Fraction(3, 100)


def test_a_guessers_run_ends_and_fails():
    quiz, luck = Quiz(HEAT, HEAT.engine.shipped, seed=3), Random(3)
    for _ in range(len(HEAT.drills) + 2 * MOST_MISSES):
        quiz.act("next")
        quiz.act(f"answer {luck.randrange(len(quiz.solution.choices()))}")
    assert not quiz.waiting and "Not ready yet" in words(quiz) and "quiz" not in progress.read("heat").done


def test_a_missed_rule_comes_back_after_one_three_and_seven_days(on_day):
    quiz = screens.quiz("heat").panel
    ask_about_adrenaline(quiz)
    answer(quiz, False)
    finish(quiz)
    asked_on = []
    for day in range(13):
        on_day(day)
        offered = day < 3 and "Heat: 1 rule that you missed" in words(StartPage())
        quiz = screens.quiz("heat").panel
        assert offered == (day == 1)
        if quiz.waiting:
            asked_on.append(day)
            assert quiz.opening[1] == "Which car gets adrenaline?" and len(quiz.waiting) == 1
            answer(quiz, True)
    assert asked_on == [1, 4, 11] and not progress.read("heat").revise


def test_a_rule_missed_again_starts_over_and_leads_a_whole_quiz(on_day):
    progress.mark_miss("heat", "heat.drill.order", 0, "heat.adrenaline.who")
    on_day(5)
    quiz = Quiz(HEAT, HEAT.engine.shipped, seed=1)
    assert quiz.revising == "heat.adrenaline.who" and len(quiz.waiting) == len(HEAT.drills)
    answer(quiz, False)
    assert progress.read("heat").revise["heat.adrenaline.who"].due == FIRST_DAY + timedelta(6)


def test_progress_from_the_first_release_keeps_its_missed_kinds():
    released = {"version": 1, "done": ["heat.goal.round"], "missed": ["heat.drill.spin"], "updated": 5}
    home.made(home.folder() / "progress" / "heat.json").write_text(json.dumps(released))
    quiz = Quiz(HEAT, HEAT.engine.shipped, seed=2)
    assert quiz.drill.id == "heat.drill.spin"
    answer(quiz, True)
    assert progress.read("heat")[:2] == ({"heat.goal.round"}, set())
