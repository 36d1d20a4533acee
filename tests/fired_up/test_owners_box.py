"""Lessons, puzzles and the quiz run on the owner's box."""

import re
from random import Random

import pytest

import rulebook
from rulebook.study.puzzles import puzzles_of
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.lesson import Lesson
from rulebook_widgets.learning.puzzles import Puzzles
from rulebook_widgets.learning.quiz import Quiz
from rulebook_widgets.learning.running import solved
from tests.fired_up import boxes

KIT = Kit("fired-up")
BOXES = {name: KIT.engine.box(values) for name, values in (boxes.OWNERS | {"barren": boxes.BARREN}).items()}
OUR_NAMES = re.compile(r"\b(Anvil|Blitz|Cobra|Dynamo|Ember|Pumped|Haymaker|Payback|Bruised|Lethal)\b")
PLAYERS_WORDS = re.compile(r"This \w+ uses our values[^:]*: it (needs|plays out) [a-z +-]+\.")
# The rules settle these whatever the box holds.
ANSWERS = {
    "morale.check": "neutral", "battle.falls": "Yes", "bets.once": "No", "cleanup.dice": 4, "cleanup.first": "Red",
    "cleanup.end": "Blue", "variants.delayed": 0, "fine.no-effect": "No", "fine.skip": "No", "fine.speed-tie": "No",
    "fine.moment": "No", "fine.nobody": "No", "bets.first": 7, "bets.example": 2,
}  # fmt: skip


def every_step(box, strategy=False):
    for chapter in (each for each in KIT.course.chapters if each.steps and (each.shelf == "Play well") == strategy):
        lesson = Lesson(KIT, chapter, box)
        for number in range(len(chapter.steps)):
            lesson.go_to(number)
            yield lesson


@pytest.mark.parametrize("name", boxes.OWNERS)
def test_every_step_is_staged_with_the_owners_box(name):
    for lesson in every_step(BOXES[name]):
        step, opening = lesson.step, lesson.html()
        assert not lesson.caveat and lesson.game.setup.box is BOXES[name], (step.id, lesson.caveat)
        assert all(f'data-part="{part}"' in opening for part in step.point_at), step.id
        if (short := step.id.removeprefix("fired_up.")) in ANSWERS:
            assert lesson.solution.right_answers() == {ANSWERS[short]}, step.id
        lesson.on_show_me("")
        words = " ".join((*lesson.opening, *step.hints, *map(lesson.attempt.words, (step.well_done, step.not_quite))))
        assert lesson.passed and lesson.html(), step.id
        assert name == "revalued" or not OUR_NAMES.search(words), step.id


def test_strategy_lessons_keep_to_the_values_that_they_were_tested_with_and_say_so():
    caveats = [(lesson.caveat, lesson.box) for lesson in every_step(BOXES["revalued"], strategy=True)]
    assert caveats and all(PLAYERS_WORDS.fullmatch(caveat) and not box.supplied for caveat, box in caveats)


def test_a_step_that_cannot_be_staged_says_why_in_a_players_words():
    caveats = {lesson.step.id: lesson.caveat for lesson in every_step(BOXES["barren"])}
    assert caveats["fired_up.battle.specials"].endswith("it needs two special attacks in one roll.")
    assert not caveats["fired_up.turn.buff"]
    assert all(PLAYERS_WORDS.fullmatch(caveat) for caveat in caveats.values() if caveat)


@pytest.mark.parametrize("name", BOXES)
def test_the_quiz_uses_the_box_and_never_jams(name):
    for drill in KIT.drills:
        for seed in range(5):
            attempt = solved("fired-up", drill.make(Random(seed), BOXES[name]), BOXES[name])
            assert attempt.words(attempt.step.because), drill.id
    quiz = Quiz(KIT, BOXES[name], seed=1)
    while quiz.waiting:
        quiz.on_next("")
        assert not quiz.caveat and quiz.html()
        quiz.on_answer(str(quiz.solution.choices().index(min(quiz.solution.right_answers()))))
    assert "ready for game night" in quiz.html()


@pytest.mark.parametrize("name", ["renamed", "second head", "barren"])
def test_puzzles_use_the_box_or_say_why_not(name):
    panel = Puzzles(KIT, BOXES[name])
    for number in range(len(puzzles_of("fired-up"))):
        panel.on_go(str(number))
        assert panel.best > min(panel.values.values()) and panel.html()
        if panel.caveat:
            assert name == "barren" and PLAYERS_WORDS.fullmatch(panel.caveat)
        else:
            assert set(panel.game.state.fighters) <= set(boxes.NAMES) and not OUR_NAMES.search(panel.puzzle.task)


@pytest.mark.parametrize("section", ["fighters", "highlights", "bets"])
@pytest.mark.parametrize("name", ["{x}", "Tyr {2}"])
def test_a_name_that_moves_cannot_spell_is_refused_with_the_cause(section, name):
    entry = next(value for value in KIT.engine.shipped.sections[section].values() if isinstance(value, dict))
    with pytest.raises(rulebook.RulebookError, match="a name is one word") as raised:
        rulebook.new_game("fired-up", components={section: {name: entry}})
    assert name in str(raised.value)


def test_a_game_with_a_barren_box_ends():
    game, rng = rulebook.new_game("fired-up", 5, seed=1, components=BOXES["barren"]), Random(1)
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))
    assert [seat.score for seat in game.state.seats] == [0] * 5
