"""Rule search, on the questions of `tests/questions`."""

import tomllib

import pytest

import rulebook
from rulebook.core.catalogue import read_catalogue
from rulebook.games import engine_named
from rulebook.search.questions import search_rules
from tests.kit import TESTS


def sets_of(game):
    return tomllib.loads((TESTS / "questions" / f"{game}.toml").read_text(encoding="utf-8"))


def ids(game, question):
    return [rule.id for rule in rulebook.rules(game, question)]


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_nine_questions_in_ten_have_a_right_rule_in_the_first_three(game):
    questions = sets_of(game)["questions"]
    assert {rule for right in questions.values() for rule in right} <= set(ids(game, None))
    missed = [question for question, right in questions.items() if not set(right) & set(ids(game, question)[:3])]
    assert len(questions) >= 25 and len(missed) <= len(questions) / 10, missed


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_an_off_topic_or_empty_question_finds_nothing(game):
    for question in (*sets_of(game)["off_topic"], "", "???", "what is it", "<b>=1+1</b> zzz qqq"):
        assert ids(game, question) == [], question


@pytest.mark.parametrize(
    ("game", "question", "first"),
    [
        ("fuego", "can I play a wildfire when I have yellow", "fuego.wildfire.follow"),
        ("heat", "do I pay heat if I slipstream through a corner", "heat.corner.speed"),
        ("blood-rage", "can boats move", "blood_rage.march.ships"),
        ("blood-rage", "CAN BOATS MOVE?!", "blood_rage.march.ships"),
        ("heat", "cluterred hands", "heat.play.cluttered"),
    ],
)
def test_the_right_rule_comes_first(game, question, first):
    assert ids(game, question)[0] == first


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_every_rule_is_found_by_its_id_its_number_and_its_title(game):
    for rule in rulebook.rules(game):
        assert ids(game, rule.id.upper()) == ids(game, f" {rule.number} ") == [rule.id]
        assert rule.id in ids(game, rule.title), rule.title


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_every_rule_and_nothing_else_has_three_to_five_sample_questions(game):
    samples = engine_named(game).catalogue.read_questions()
    assert set(samples) == set(ids(game, None))
    assert [rule for rule, asked in samples.items() if not 3 <= len(set(asked)) <= 5] == []


def test_sample_questions_are_read_at_the_first_search_and_lead_to_their_rule():
    reads = []

    def read_questions():
        reads.append("read")
        return {"heat.corner.spin": ["did I just do a pirouette"]}

    catalogue = read_catalogue("heat", engine_named("heat").data_files("rules"), read_questions)
    assert reads == []
    for question in ("pirouette", "pirouettes"):
        assert [rule.id for rule in search_rules(catalogue, question)] == ["heat.corner.spin"]
    assert reads == ["read"]
