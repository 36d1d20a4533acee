"""Every claim in a strategy lesson rests on a stored comparison that supports it."""

from dataclasses import replace

import pytest

import rulebook
from rulebook.study.strategy import Tip, tips_of
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.running import StepRun


def plain(words):
    return " ".join(map(plain, words)) if isinstance(words, tuple) else words if isinstance(words, str) else ""


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_each_tip_has_a_stored_comparison_that_supports_it(game):
    tips = tips_of(game)
    assert len({tip.name for tip in tips}) == len(tips)
    for tip in tips:
        assert tip.game == game
        assert tip.finding is not None, f"{tip.name}: run `python -m benchmarks.strategy {game} --changed`"
        assert 0 < tip.finding.low < tip.finding.better - tip.finding.worse < tip.finding.high, tip.name


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_each_strategy_lesson_quotes_a_tip_and_each_tip_is_quoted(game):
    quoted = set()
    for chapter in Kit(game).course.chapters:
        if chapter.shelf == "Play well":
            words = " ".join(plain((step.say, step.well_done)) for step in chapter.steps)
            here = {tip.name for tip in tips_of(game) if tip.evidence in words}
            assert here, chapter.slug
            assert all(step.hints for step in chapter.steps if step.task), chapter.slug
            quoted |= here
    assert quoted == {tip.name for tip in tips_of(game)}


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_a_step_that_stages_a_tip_does_not_praise_its_worse_move(game):
    kit = Kit(game)
    steps = [step for chapter in kit.course.chapters if chapter.shelf == "Play well" for step in chapter.steps]
    for tip in tips_of(game):
        for step in steps:
            if tip.moves and step.position == tip.position and step.show_me == tip.moves[:1] and not step.ask:
                run = StepRun(game, step, kit.engine.shipped)
                run.play(tip.moves[1])
                assert not run.passed, step.id


KNOCKOUT = Tip(
    game="fuego",
    name="not-stored",
    says="Take the last flame.",
    labels=("winning", "ducking"),
    position={
        "rounds": [0, 1],
        "leader": 1,
        "trick": "Y3 B1 B2",
        "hands": ["Y2 Y4"],
        "flames": [1, 1, 5, 5],
        "white": 2,
    },
    moves=("play Y4", "play Y2"),
    games=30,
)


def test_a_tip_is_tested_by_whole_games():
    """In the deciding round, the yellow 4 takes the next player's only flame."""
    found = KNOCKOUT.test()
    assert (found.games, found.better) == (30, 1) and found.worse < 1 and found.low > 0
    assert replace(KNOCKOUT, moves=KNOCKOUT.moves[::-1]).test().high < 0


def test_two_bots_are_compared_on_the_same_deals():
    same = replace(KNOCKOUT, position={"players": 3}, moves=None, bots=("heuristic", "heuristic"), games=6).test()
    assert same.better == same.worse and same.low < 0 < same.high


def test_a_tip_that_has_changed_counts_as_untested():
    assert KNOCKOUT.evidence == "This has not been tested."
    for tip in tips_of("fuego"):
        assert replace(tip, seed=tip.seed + 1).finding is None
