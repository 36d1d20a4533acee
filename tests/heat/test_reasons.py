"""Every kind of claim is true, in real races and in a few rare positions, and points at something on the board."""

import re
from fractions import Fraction
from functools import cache
from random import Random

import pytest

import rulebook
from rulebook.core.moves import Move
from rulebook.heat.study.bot import best_play
from rulebook_widgets.heat.board.table import BOARD
from rulebook_widgets.playing.scene import Scene
from tests import kit
from tests.heat.claim_checks import CHECKS, Case
from tests.heat.staging import play, turn

RACES = (
    {"players": 4, "laps": 1},
    {"players": 3, "laps": 1, "garage": "advanced", "weather": True, "track": "france"},
    {"players": 1, "legends": 2, "laps": 1, "championship": "1961", "garage": "advanced"},
    {"players": 2, "laps": 1, "tournament": True, "garage": "advanced", "track": "great_britain"},
)
GARAGE = {"garage": "advanced"}


def decisions(seed, share=0.2):
    """A sample of one game's, with some moves at each. The drivers are bots that sometimes blunder."""
    game, rng = rulebook.new_game("heat", seed=seed, **RACES[seed % len(RACES)]), Random(seed)
    while game.to_move is not None:
        moves = game.legal_moves()
        if rng.random() < share or game.phase in ("draft", "swap"):
            yield game.copy(), rng.sample(list(moves), min(3, len(moves)))
        game.play(rng.choice(moves) if rng.random() < 0.12 else game.engine.heuristic(game.state, moves, rng))


def staged(script="", *others, **red):
    game = turn(*others, **red)
    if script:
        play(game, script)
    return game


def upgraded(cards, script="", **red):
    hand = red.pop("hand", f"1 2 3 4 {cards}")
    return staged(script, options=GARAGE, upgrades=cards, hand=hand, **red)


def rare_positions():
    shift, season = {"phase": "shift"}, {"championship": "1963"}
    market = ["heat-basic", "fuel-2", "gas-accelerate", "suspension-1", "tires-2-cool", "body-6", "wings-3"]
    return [
        staged(position=shift, gear=3, engine=2, hand="3 4 4 heat heat heat heat"),
        staged(position=shift, space=22, gear=4, hand="1 2 2 2 3 3 heat"),
        staged(position=shift, space=31, gear=3, engine=1, hand="3 3 4 4 4 5 stress"),
        staged(gear=2, engine=0, options={"tournament": True}, hand="1 2 2 3 4 4 4"),
        staged("play 1 2", 19, 19, gear=2, position={"adrenaline": [0]}),
        staged("play 1 2", 18, gear=2, position={"adrenaline": [0]}),
        staged("play 2 3", space=31, gear=2, engine=1, hand="2 3 3 4 4 4 heat"),
        staged("play 3 4; done", 32, space=24, gear=2),
        staged("play 3 4", lap=2, space=58, gear=2),
        staged(space=8, gear=2, options=season, hand="1 2 3 3 4 4 sponsor-6"),
        upgraded("turbo-7", gear=1, engine=1),
        upgraded("turbo-7", "play turbo-7", gear=1, engine=1, hand="1 2 3 3 4 heat turbo-7"),
        upgraded("wings-3 body-3", "play body-3 wings-3", gear=2, hand="1 2 3 4 stress body-3 wings-3"),
        upgraded("body-3", "play body-3", gear=1, hand="1 2 3 4 4 stress body-3"),
        upgraded("fuel-2", "play fuel-2", gear=1, engine=4, discard="heat heat stress 1"),
        upgraded("suspension-4", "play suspension-4; done; end", gear=1),
        upgraded("brakes-1-5 brakes-2-4", "play brakes-1-5 brakes-2-4", gear=2, space=28),
        kit.stage("heat", players=4, options=GARAGE, phase="draft", draft={"round": 1, "market": market, "open": True}),
    ]


@cache
def sample():
    real = [found for seed in range(len(RACES)) for found in decisions(seed)]
    return real + [(game, game.legal_moves()) for game in rare_positions()]


def checked(game, moves):
    """The kinds of claim that the mover and an onlooker are given, once each has been checked."""
    for move in moves:
        played = {}
        for view in (game.view(game.to_move), game.view(None)):
            claims = game.engine.claims(view, move)
            assert claims or view.seat is None, move
            for claim in claims:
                case = Case(game.state, move, claim, claim.text(view), played)
                try:
                    CHECKS[claim.kind](case)
                except AssertionError as error:
                    raise AssertionError(f"{move}: {case.text}\n{game}") from error
                yield claim.kind


def test_every_kind_of_claim_is_borne_out_by_the_rules():
    assert set(CHECKS) - {kind for game, moves in sample() for kind in checked(game, moves)} == set()


@pytest.mark.parametrize("narrow", [False, True])
def test_claims_point_at_parts_of_the_board(narrow):
    seen = set()
    for game, moves in sample():
        for view in (game.view(game.to_move), game.view(None)):
            parts = [claim.points_at for move in moves for claim in game.engine.claims(view, move)]
            assert all(parts)
            if wanted := {(game.state.step, part) for each in parts for part in each} - seen:
                scene = Scene(view, me=game.to_move, moves=view.legal_moves(), narrow=narrow)
                drawn = re.findall(r'data-part="([^"]*)"', BOARD.on_screen(scene))
                assert {part for _, part in wanted} <= set(drawn)
                seen |= wanted


def said(game, move, kind, seat=0):
    view = game.view(seat)
    return next(claim for claim in game.engine.claims(view, game.allowed(move)) if claim.kind == kind), view


def test_a_spin_is_given_with_its_odds():
    """Limit 3 and 2 heat allow speed 5. With a 3 played, the deck's 3 and 4 are too much and its 2 is not."""
    game = turn(space=31, gear=2, engine=2, hand="1 2 3 3 4 4 stress", deck="2 3 4")
    claim, view = said(game, "play 3 stress", "spin")
    assert claim.facts["spin"] == Fraction(2, 3) and claim.is_disaster
    assert claim.text(view) == (
        "It spins you out two times in three: at speed 6 or more, corner 2 costs at least 3 heat, and you have 2."
    )


def test_heat_that_can_still_be_cooled_counts_towards_a_corner():
    game = turn(space=31, gear=2, engine=1, hand="1 2 3 3 4 4 heat")
    claim, view = said(game, "play 2 3", "corner cost")
    assert claim.text(view).endswith("2 over its limit, which costs 2 heat, all that you will have.")


@pytest.mark.parametrize(("waiting", "is_in_doubt"), [([1, 2, 0], True), ([0], False)])
def test_two_cars_yet_to_move_might_block_the_first_space_past_a_line(waiting, is_in_doubt):
    game = turn(30, 29, space=26, gear=2, engine=0, position={"waiting": waiting})
    claim, view = said(game, "play 3 4", "spin")
    assert ("unless traffic blocks you" in claim.text(view)) == is_in_doubt


def test_cars_that_are_already_far_ahead_cannot_block():
    claim, view = said(turn(50, 45, space=26, gear=2, engine=0, position={"waiting": [1, 2, 0]}), "play 3 4", "spin")
    assert "traffic" not in claim.text(view)


def test_stopping_is_not_blamed_for_what_every_move_owes():
    claim, view = said(staged("play 2 3", space=31, gear=2, engine=3), "done", "corner cost")
    assert claim.text(view).startswith("It adds nothing to your bill: you have already crossed corner 2 at speed 5")
    lost = staged("play 3 4", space=31, gear=2, engine=1, hand="1 2 3 3 4 4 heat")
    assert "does not save you" in said(lost, "done", "spin")[0].text(lost.view(0))
    assert "cannot save you" in said(lost, "cool", "cool")[0].text(lost.view(0))


def test_a_gear_is_described_by_cards_that_do_not_spin():
    """The first flip is a 4, so the bot's 4 and stress would cross the line at 57 with no heat. A second is 1 to 3."""
    hand = "1 4 4 stress stress stress stress"
    game = turn(position={"phase": "shift"}, space=49, gear=1, engine=0, hand=hand, deck="4")
    assert best_play(game.state, game.state.cars[0], 2) == ("4", "stress")
    claim, view = said(game, "gear 2", "speed")
    assert claim.text(view) == "With your stress and stress, it gives speed 5 to 7, and stays short of corner 4."


def test_a_watcher_is_told_what_is_public_and_nothing_of_a_secret_move():
    game = turn(space=31, gear=2, engine=3)
    assert not game.engine.claims(game.view(1), Move("play", ("2", "3")))
    play(game, "play 2 3")
    claim, view = said(game, "done", "corner cost", seat=1)
    assert claim.text(view) == "It takes Red through corner 2 at speed 5, 2 over its limit, which costs 2 heat."


def test_a_discard_before_a_fast_corner_is_given_the_odds_of_its_draw():
    game = staged("play 1 2", space=2, gear=2, hand="1 2 2 3 3 4 4", deck="1 1 4 5")
    while game.phase != "discard":
        game.play("done")
    claim, view = said(game, "discard 3", "draw")
    assert claim.text(view).startswith("The card that you draw for it has a higher number") and claim.weight == 0
    assert [claim.kind for claim in game.engine.claims(view, game.allowed("end"))] == ["holds"]


def test_a_card_given_up_on_a_straight_is_told_why_it_matters():
    game = staged("play 1 2", space=13, gear=2, hand="1 2 2 3 3 4 4")
    while game.phase != "discard":
        game.play("done")
    claim, view = said(game, "discard 4", "discard")
    assert claim.text(view).endswith("16 spaces to go before corner 2: high numbers pay on a straight.")


def test_stopping_is_not_praised_for_what_the_other_move_keeps_too():
    def kinds(game, move):
        return [claim.kind for claim in game.engine.claims(game.view(0), game.allowed(move))]

    assert kinds(staged("play 3 4", space=24, gear=2, engine=2, hand="2 3 3 4 4 heat heat"), "done") == [
        "cooling unused"
    ]
    assert kinds(staged("play 1 3; done", 36, space=31, gear=2), "stay") == ["tow unused"]
