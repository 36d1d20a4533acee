"""Once a turn has cost something, it can always be ended without another die."""

from random import Random

import pytest

from rulebook.fired_up.engine import ENGINE
from rulebook.fired_up.model.state import FACES
from tests.fired_up.staging import at, legal, play, refused, turn

FIGHTERS = ("Anvil", "Blitz", "Cobra", "Dynamo", "Ember")


def test_a_spare_target_icon_can_be_given_up_or_helped():
    def locked():
        return turn("target target x2 buff", "double target", "lock Anvil")

    assert play(locked(), "end").state.seats[0].dice == 2
    assert play(locked(), "buff Anvil attack").state.turn.dice == ("target",)
    assert play(locked(), "unlock Anvil Cobra").state.turn.dice == ("buff",)
    assert refused(locked(), "lock Blitz") == "turn.one_fighter"
    assert legal(turn("target target x2", "double target", "lock Anvil"), "end") == {"end"}


def test_a_spare_icon_that_has_a_use_of_its_own_is_still_spent():
    assert refused(turn("morale morale x2", "double morale", "cheer Anvil"), "end") == "die.double_uses"


def purse(state):
    seat, now = state.seats[0], state.turn
    return seat.dice, seat.stored + now.recalled - now.just_stored, now.taken


def can_end_for_free(state):
    for move in ENGINE.machine.moves(state):
        after = state.copy()
        ENGINE.machine.apply(after, move)
        if after.step != "spend" and after.seats[0].dice == state.seats[0].dice:
            return True
        if after.step == "spend" and state.turn.held and purse(after) == purse(state) and can_end_for_free(after):
            return True
    return False


def cramped_turn(rng):
    """Few fighters are open and most moves are made already, which is where a held die runs out of uses."""
    players = rng.choice((2, 4))
    arena = FIGHTERS[: 4 if players == 2 else 5]
    fighters = {
        name: {"influence": rng.randrange(2), "locked": rng.random() < 0.7, "hastened": rng.random() < 0.7}
        for name in arena
    }
    bets = [{"seat": 0, "slot": "late", "fighter": name} for name in arena[rng.randrange(2) :]]
    dice = ["x2", *rng.choices((*FACES, *[rng.choice(("sprint", "target", "social"))] * 8), k=5)]
    seats = [{"stored": rng.randrange(3)}]
    return at(players=players, fighters=fighters, bets=bets, seats=seats, turn={"dice": dice, "rerolled": True})


@pytest.mark.parametrize("seed", range(4))
def test_no_die_is_ever_forced(seed):
    rng, held = Random(seed), 0
    for _ in range(120):
        game = cramped_turn(rng)
        while game.state.step == "spend":
            moves = game.legal_moves()
            assert all(game.why_not(move) is None for move in moves)
            assert not game.state.turn.spent or can_end_for_free(game.state), game.position()
            held += bool(game.state.turn.held)
            holding = [move for move in moves if move.verb in ("double", "multitask")]
            game.play(rng.choice(holding if holding and rng.random() < 0.7 else moves))
    assert held > 50
