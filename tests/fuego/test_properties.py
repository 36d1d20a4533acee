from collections import defaultdict
from random import Random

import pytest

import rulebook
from tests import kit


class TestContract(kit.GameContract):
    name = "fuego"
    setups = (
        {"players": 4},
        {"players": 3},
        {"players": 2},
        {"players": 4, "caliente": "each-round"},
        {"players": 2, "caliente": "random"},
    )


def suits_not_followed(log):
    """By seat, from the words of this round's log alone."""
    lacks, lead = defaultdict(set), None
    for event in log:
        if event.rule == "fuego.round.next":
            lacks.clear()
        elif event.rule.endswith("lead"):
            lead = event.facts["suit"][0].upper()
        elif event.rule.endswith("off-suit"):
            lacks[event.seat].add(lead)
    return lacks


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_sample_gives_no_hand_a_suit_that_the_log_shows_it_lacks(players):
    checked = 0
    for seed in range(6):
        game, rng = rulebook.new_game("fuego", players, seed=seed), Random(seed)
        while not game.is_over:
            seat = rng.randrange(players)
            hands = game.sample(seat, seed=rng.getrandbits(32)).position()["hands"]
            for other, suits in suits_not_followed(game.log(seat)).items():
                assert not suits & {card[0] for card in hands[other]}
                checked += other != seat
            game.play(rng.choice(game.legal_moves()))
    assert checked > 10
