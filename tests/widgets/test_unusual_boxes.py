"""Boxes that are legal but odd: the quiz, lessons, referee and search still work, and names stay text."""

from random import Random

import pytest
import tomli_w

from rulebook import rules
from rulebook.games import GAMES
from rulebook_widgets import home
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.quiz import Quiz
from rulebook_widgets.learning.stepper import Stepper
from rulebook_widgets.learning.steps import LessonStep
from rulebook_widgets.reference.card_browser import CardBrowser
from rulebook_widgets.reference.referee import RefereePanel
from rulebook_widgets.reference.rule_search import RuleSearch
from tests.screen_kit import click

NAME = "Tyr {2} {x} <i>{"
PARTS = Kit("blood-rage").engine.shipped.parts


def changed_cards(kind, /, **values):
    cards = [card for card in PARTS.cards.values() if kind in (card.kind, None)]
    return {f"age{age}": {card.id: values for card in cards if card.age == age} for age in (1, 2, 3)}


def villages(count):
    return {"provinces": {name: {"villages": count} for name in PARTS.outer}}


BOXES = {
    "no fjords": ("blood-rage", {"map": {"fjords": []}}),
    "one village": ("blood-rage", villages(1)),
    "nine villages": ("blood-rage", villages(9)),
    "one warrior, one horn": ("blood-rage", {"clan": {"warriors": 1}, "tracks": {"horns": [1] * 6}}),
    "no quests": ("blood-rage", changed_cards("quest", kind="battle", effect="")),
    "only Watches": ("blood-rage", changed_cards(None, kind="battle", effect="replay")),
    "odd card names": ("blood-rage", changed_cards(None, name=NAME)),
    "odd suit name": ("fuego", {"suits": {"fourth": NAME}, "caliente": {"bonfire": {"name": NAME}}}),
    "huge flames": ("fuego", {"flames": dict.fromkeys("12345678", 9)}),
}


@pytest.mark.parametrize("name", BOXES)
def test_the_quiz_can_be_passed_and_every_lesson_shown(name):
    game, components = BOXES[name]
    kit = Kit(game)
    box = kit.engine.box(components)
    for seed in range(3 if game == "blood-rage" else 1):
        quiz = Quiz(kit, box, seed)
        for _ in kit.drills:
            assert "<i>" not in quiz.html()
            quiz.act(f"answer {quiz.solution.choices().index(next(iter(quiz.solution.right_answers())))}")
            quiz.act("next")
        assert "You are ready for game night" in quiz.html()
    stepper = Stepper(kit, box)
    for step in (step for chapter in kit.course.chapters for step in chapter.steps if isinstance(step, LessonStep)):
        stepper.stage(step)
        stepper.on_show_me("")
        assert "<i>" not in stepper.step_laid_out(step.title)
    assert RefereePanel(kit, box).describe()
    if game == "blood-rage":
        assert kit.exhibits["card-odds"](box).figures()


@pytest.mark.parametrize("name", ["no fjords", "nine villages", "odd card names", "odd suit name"])
def test_questions_use_the_owners_box_where_they_can(name):
    game, components = BOXES[name]
    stepper = Stepper(Kit(game), Kit(game).engine.box(components))
    for seed, drill in enumerate(stepper.kit.drills):
        stepper.stage(drill.make(Random(seed), stepper.owners_box))
        assert stepper.box is stepper.owners_box


def own(game, components):
    home.made(home.box_file(game)).write_text(tomli_w.dumps(components))


def test_a_rule_is_tried_with_the_owners_box():
    own("fuego", {"flames": {"8": 2}})
    search = RuleSearch(Kit("fuego"), Lab)
    click(search, "example fuego.win.highest")
    assert search.child.game.setup.parts.flames["Y8"] == 2


def test_an_example_that_does_not_fit_the_owners_box_says_why():
    own("blood-rage", villages(1))
    search = RuleSearch(Kit("blood-rage"), Lab)
    click(search, "example blood_rage.card.sight")
    assert search.child is None and "with your box. Gimle holds only 1" in search.html()
    click(search, "ours blood_rage.card.sight")
    assert search.child.game.setup.parts.villages["Gimle"] == 5


@pytest.mark.parametrize("game", GAMES)
def test_every_example_opens_with_no_box_of_ones_own(game):
    for rule in rules(game):
        search = RuleSearch(Kit(game), Lab)
        search.on_example(rule.id)
        assert search.child, search.obstacle


@pytest.mark.parametrize("typed", ["loki's trick", "loki’s trick", "LOKI\u2018S trick", "lokis trick"])
def test_any_apostrophe_finds_a_card_and_its_rule(typed):
    browser = CardBrowser(Kit("blood-rage"), Kit("blood-rage").engine.shipped)
    browser.act("find", typed)
    assert [card.name for card in browser.shown()] == ["Loki's Trickery"]
    assert "blood_rage.card.loki" in [rule.id for rule in rules("blood-rage", typed)]
