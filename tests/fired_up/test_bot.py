import pytest

import rulebook
from tests.fired_up.staging import at, turn


def choice(game):
    return str(rulebook.make_bot("heuristic", 1)(game.view(game.to_move), game.legal_moves()))


@pytest.mark.parametrize(("hand", "verb"), [("roaring-crowd warm-up", "cheer"), ("tough-crowd warm-up", "boo")])
def test_it_plays_toward_its_highlights(hand, verb):
    assert choice(turn("morale", seats=[{"hand": hand}])).startswith(verb)


def test_it_plays_toward_its_bets():
    bets = [{"seat": 0, "slot": "mid", "fighter": "Ember"}]
    game = turn("buff", seats=[{"hand": "lockdown warm-up"}], bets=bets, bet_cards={"mid": "wrecking-ball"})
    assert choice(game) == "buff Ember attack"


def test_it_re_rolls_only_the_dice_that_it_has_no_use_for():
    assert choice(turn("sprint morale target", seats=[{"hand": "lockdown warm-up"}])) == "reroll morale"


def test_it_cashes_in_a_card_that_cannot_wait():
    assert choice(at(step="start", fighters={"Anvil": {"attack": 5}}, seats=[{"hand": "pumped"}])) == "score pumped"


def test_it_beats_random_play():
    results = rulebook.simulate("fired-up", 40, players=2, bots=["heuristic", "random"], rotate=True, seed=1)
    assert results.bot_wins[0] >= 0.85 * 40
