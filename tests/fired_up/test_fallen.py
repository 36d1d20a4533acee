"""No condition reads a fallen fighter as standing."""

from pathlib import Path

import pytest

import rulebook
from tests.fired_up.staging import at, fought, refused, scores

KEPT = Path(__file__).parents[1] / "saves" / "more"


def rivals(blitz_stamina, **more):
    fighters = {"Anvil": {"facing": "Blitz", "wounds": 1}, "Blitz": {"facing": "Anvil", "stamina": blitz_stamina}}
    return at(step="end", seats=[{"hand": "unfinished"}], fighters=fighters, **more)


def winner_as_blitz_fells_cobra(condition):
    fighters = {"Anvil": {"facing": "Cobra"}, "Cobra": {"stamina": 1, "facing": "Blitz", "locked": True}}
    box = {"bets": {"lethal": {"condition": condition}}}
    game = fought("head head", "feet feet", components=box, bet_cards={"mid": "lethal"}, fighters=fighters)
    return game.state.bet_winners.get("mid")


def test_nobody_is_face_to_face_with_a_fallen_rival():
    assert rivals(1).why_not("score unfinished") is None
    assert refused(rivals(0), "score unfinished") == "highlight.levels"


def test_a_defender_is_not_face_to_face_with_a_rival_that_fell_earlier():
    box = {"highlights": {"grudge": {"level_1": "defender is duelling"}}}
    fighters = {"Cobra": {"facing": "Dynamo"}, "Dynamo": {"facing": "Cobra", "stamina": 0}}
    rolls = {"attack_roll": "head head", "defence_roll": "feet feet"}
    game = at(step="fight", seats=[{"hand": "grudge"}], fighters=fighters, components=box, **rolls)
    assert refused(game, "score grudge") == "highlight.levels"


def test_a_card_can_ask_for_a_fallen_target():
    box = {"highlights": {"unfinished": {"level_1": "target is fallen"}}}
    assert rivals(0, components=box).why_not("score unfinished") is None
    assert refused(rivals(1, components=box), "score unfinished") == "highlight.levels"


@pytest.mark.parametrize(
    ("condition", "winner"),
    [
        ("fighter is duelling", None),
        ("fighters duelling >= 1", None),
        ("fighters wounded >= 1", None),
        ("target is wounded", None),
        ("fighter rivals >= 1 and fighter knockouts >= 1", None),
        ("fighter rivals >= 1 and fighter is wounded", None),
        ("fighter is not locked and fighter is wounded", None),
        ("fighter has least stamina", "Anvil"),
        ("fighter is fallen", "Cobra"),
        ("fighter wounds >= 1", "Cobra"),
        ("fighter knockouts >= 1", "Blitz"),
        ("target is fallen", "Blitz"),
        ("fighters fallen >= 1", "Blitz"),
    ],
)
def test_a_bet_sees_a_fighter_as_fallen_in_the_battle_that_fells_it(condition, winner):
    assert winner_as_blitz_fells_cobra(condition) == winner


def test_speed_ranks_close_up_before_a_bet_is_decided():
    box = {"bets": {"lethal": {"condition": "fighter is fastest and fighter counters_made >= 1"}}}
    game = fought("head", "head head", components=box, bet_cards={"mid": "lethal"}, fighters={"Blitz": {"stamina": 1}})
    assert game.state.bet_winners["mid"] == "Cobra"


@pytest.mark.parametrize(("name", "points"), [("fallen-rival", 3), ("fallen-bet", 7), ("forced-die", 0)])
def test_a_released_save_keeps_what_happened_and_can_be_undone(name, points):
    game = rulebook.load(KEPT / f"fired-up-{name}.json")
    assert game.notice is None and scores(game)[0] == points
    end = game.position()
    game.undo()
    assert scores(game)[0] == 0 and game.position() != end and game.legal_moves()
