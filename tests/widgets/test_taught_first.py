"""No lesson asks what it has not yet taught."""

import tomllib
from random import Random

import pytest

from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.running import StepRun, solved
from rulebook_widgets.learning.steps import Drill
from tests.kit import TESTS

STATED_BY = tomllib.loads((TESTS / "lessons" / "taught.toml").read_text(encoding="utf-8"))


def untaught(game):
    """Each question with a deciding rule that neither an earlier step nor its own opening words have taught."""
    kit, taught = Kit(game), set()
    box = kit.engine.shipped
    for entry in (entry for chapter in kit.course.chapters for entry in chapter.steps):
        is_drill = isinstance(entry, Drill)
        for step in [entry.make(Random(seed), box) for seed in range(4)] if is_drill else [entry]:
            for rule in set(solved(game, step, box).deciding_rules()) - taught if step.ask else ():
                words = STATED_BY[game].get(rule.partition(".")[2])
                if not (words and words in StepRun(game, step, box).words(step.say).replace("**", "")):
                    yield step.id, rule
        taught |= set(() if is_drill else entry.teaches)


@pytest.mark.parametrize("game", STATED_BY)
def test_the_rules_that_decide_an_answer_are_taught_before_the_question(game):
    assert sorted(set(untaught(game))) == []
