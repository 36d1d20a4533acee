"""The public contract, on Fuego. `rulebook.testing` holds every game to the rest of it."""

import subprocess
import sys
from fractions import Fraction

import pytest

import rulebook
from rulebook.core.events import Event


@pytest.mark.parametrize("name", ["Blood Rage", "BLOOD_RAGE", " blood-rage "])
def test_a_game_is_named_in_any_case(name):
    assert rulebook.new_game(name).name == "blood-rage"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"name": "fuegoo"}, "Did you mean 'fuego'"),
        ({"name": None}, "unknown game"),
        ({"players": 5}, "nearest is 4"),
        ({"players": 2.5}, "whole number"),
        ({"players": True}, "whole number"),
        ({"seed": "abc"}, "seed"),
        ({"chance": "manul"}, "Did you mean 'manual'"),
        ({"calient": "random"}, "Did you mean 'caliente'"),
        ({"caliente": "bonfir"}, "Did you mean 'bonfire'"),
        ({"components": "nowhere.toml"}, "Cannot read nowhere.toml"),
        ({"components": {"flame": {}}}, "Did you mean 'flames'"),
        ({"components": {"flames": {"1": -1}}}, "flames.1"),
        ({"components": 7}, "path of a file"),
    ],
)
def test_bad_input_names_the_cause(arguments, words):
    with pytest.raises(rulebook.RulebookError, match=words):
        rulebook.new_game(**{"name": "fuego", **arguments})


def staged():
    return rulebook.from_position({"game": "fuego", "leader": 3, "trick": "Y6", "hands": ["Y2 B7"]}, seed=1)


@pytest.mark.parametrize("move", ["", "plya Y2", "play Y9", "play", "play Y2 Y2", "play B7", "x" * 10_000, None, 3, []])
def test_a_refused_move_leaves_the_game_as_it_was(move):
    game = staged()
    before = game.position()
    with pytest.raises(rulebook.IllegalMove) as raised:
        game.play(move)
    assert game.why_not(move) == (raised.value.rule, raised.value.message)
    assert raised.value.rule in {rule.id for rule in rulebook.rules("fuego")}
    assert game.position() == before and len(str(raised.value)) < 300


def test_unreadable_notation_is_told_from_an_illegal_move():
    with pytest.raises(rulebook.UnreadableMove, match="Did you mean 'play Y2'"):
        staged().play("plya Y2")
    with pytest.raises(rulebook.IllegalMove) as raised:
        staged().play(" PLAY  b7 ")
    assert type(raised.value) is rulebook.IllegalMove


def test_undo_goes_back_to_the_start_and_then_raises():
    game = rulebook.new_game("fuego", seed=1)
    positions = []
    while not game.is_over:
        positions.append(game.position())
        game.play(game.legal_moves()[-1])
    assert game.why_not("play Y1").message == "The game is over."
    for position in reversed(positions):
        game.undo()
        assert game.position() == position
    with pytest.raises(rulebook.RulebookError, match="no move to take back"):
        game.undo()


def test_what_a_caller_is_given_cannot_change_the_game():
    game = staged()
    before = game.position()
    game.legal_moves().clear()
    game.position()["hands"][0].clear()
    game.view(0).to_dict()["flames"].clear()
    game.view(0).state.hands[0].clear()
    assert game.position() == before and len(game.legal_moves()) == 1


def test_chance_can_be_chosen_by_hand():
    game = rulebook.new_game("fuego", 3, chance="manual")
    assert game.to_move == rulebook.CHANCE
    assert {str(move): odds for move, odds in game.outcomes().items()} == {
        f"white {name}": Fraction(1, 3) for name in ("Ash", "Birch", "Cedar")
    }
    game.play("white Birch")
    assert {str(move): odds for move, odds in game.outcomes().items()}["token flame"] == Fraction(2, 10)
    assert game.why_not("white Ash") is not None


def test_rolling_by_hand_follows_the_same_seed():
    game = rulebook.new_game("fuego", seed=9, chance="manual")
    while game.to_move == rulebook.CHANCE:
        game.roll()
    assert game.position() == rulebook.new_game("fuego", seed=9).position()


def test_play_returns_no_other_seats_secret():
    position = {"game": "fuego", "step": "give-white", "rounds": [0], "tricks_played": 8, "flames": [4, 2, 4, 2]}
    events = rulebook.from_position(position, seed=1).play("white Ash")
    assert [event.seat for event in events if "cards" in event.facts] == [0]


@pytest.mark.parametrize("seat", [-1, 4, "north", 1.5])
def test_an_unknown_seat_is_refused(seat):
    for method in ("view", "log", "sample"):
        with pytest.raises(rulebook.RulebookError, match="seat"):
            getattr(staged(), method)(seat)


def test_a_secret_event_keeps_only_its_public_facts():
    event = Event("x", "{who} draws {card}.", 1, card="Y8", n=1).secret("{who} draws {n:card}.")
    assert str(event.as_seen_by(1)) == "Seat 1 draws Y8."
    assert (str(event.as_seen_by(0)), event.as_seen_by(0).facts) == ("Seat 1 draws 1 card.", {"n": 1})
    assert event.text(["{a}", "{card}"]) == "{card} draws Y8."


def test_the_rules_run_without_jupyter_or_plotly():
    script = (
        "import sys, rulebook\n"
        "for name in rulebook.GAMES: rulebook.simulate(name, 1)\n"
        "print([m for m in ('IPython', 'ipywidgets', 'plotly', 'rulebook_widgets') if m in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
