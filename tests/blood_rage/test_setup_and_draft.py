from collections import Counter

import networkx as nx
import pytest

import rulebook
from rulebook import blood_rage
from tests.blood_rage.staging import (
    SERPENT,
    clan,
    each,
    legal,
    sheet,
    stage,
    steps,
)


@pytest.mark.rule("blood_rage.setup.map")
def test_the_map():
    board = blood_rage.board()
    assert nx.is_frozen(board)
    assert Counter(kind for _, kind in board.nodes(data="kind")) == {"province": 9, "fjord": 4}
    assert board.degree["Yggdrasil"] == 8
    assert set(board["Horgr"]) == {"Muspelheim", "Utgard", "Yggdrasil", "Muspelheim-Horgr"}
    assert set(board["Gimle-Myrkulor"]) == {"Gimle", "Myrkulor"}
    assert sum(villages or 0 for _, villages in board.nodes(data="villages")) == 32


@pytest.mark.rule("blood_rage.setup.decks")
@pytest.mark.parametrize("age", [1, 2, 3])
def test_the_decks(age):
    assert [len(blood_rage.deck(age, players)) for players in (2, 3, 4)] == [20, 26, 34]
    cards = blood_rage.deck(age, 4)
    sorts = Counter(card.slot or card.kind for card in cards)
    assert sorts == {"battle": 13, "quest": 9, "clan": 6, "monster": 3, "leader": 1, "warrior": 1, "ship": 1}
    rules = {rule.id for rule in rulebook.rules("blood-rage")}
    assert all(card.text.endswith(".") and "{" not in card.text and card.rule in rules for card in cards)


@pytest.mark.rule(
    "blood_rage.setup.tokens",
    "blood_rage.setup.ruins",
    "blood_rage.setup.doom",
    "blood_rage.setup.clans",
    "blood_rage.ruling.first",
    "blood_rage.gifts.deal",
)
@pytest.mark.parametrize(("players", "ruins"), [(2, 3), (3, 2), (4, 1)])
def test_set_up(players, ruins):
    game = rulebook.new_game("blood-rage", players, seed=3)
    position = game.position()
    assert (len(position["destroyed"]), len(position["doom"]), position["first"]) == (ruins, 3, "Wolf")
    assert set(position["doom"]) <= set(position["tokens"]) and len(position["tokens"]) == 8 - ruins
    laid = Counter(event.facts["token"] for event in game.log(None) if "token" in event.facts)
    assert laid == {"rage": 3, "axes": 2, "horns": 2, "glory": 1}
    for seat in range(players):
        start = sheet(game, seat)
        assert (len(start["pack"]), start["rage"], start["glory"], start["figures"]) == (8, 6, 0, {})
        assert steps(game, seat) == (1, 1, 1)


@pytest.mark.rule("blood_rage.gifts.draft")
def test_packs_pass_left_until_each_has_six():
    game = rulebook.new_game("blood-rage", 3, seed=1)
    passed = sheet(game)["pack"][1:]
    for seat in range(3):
        assert game.to_move == seat
        game.play(game.legal_moves()[0])
    assert sheet(game, SERPENT)["pack"] == passed
    for _ in range(15):
        game.play(game.legal_moves()[0])
    assert game.phase == "action"
    assert [(len(sheet(game, seat)["hand"]), sheet(game, seat)["pack"]) for seat in range(3)] == [(6, [])] * 3


@pytest.mark.rule("blood_rage.gifts.two")
def test_two_players_pick_two_at_a_time():
    game, movers = rulebook.new_game("blood-rage", 2, seed=1), []
    while game.phase == "gifts":
        movers.append(game.to_move)
        game.play(game.legal_moves()[0])
    assert movers == [0, 0, 1, 1] * 3


@pytest.mark.rule("blood_rage.gifts.carried", "blood_rage.action.rage")
def test_the_kept_card_is_a_seventh_and_rage_refills():
    game = stage(clan("tyrs-bash", rage=0, steps={"rage": 5}), script="continue", phase="valhalla")
    while game.phase == "gifts":
        assert "pick tyrs-bash" not in legal(game)
        game.play(game.legal_moves()[0])
    assert [len(hand) for hand in each(game, "hand")] == [7, 6]
    assert (each(game, "rage"), game.to_move) == ((12, 6), SERPENT)


@pytest.mark.rule("blood_rage.gifts.skip", "blood_rage.ruling.skip")
def test_skipping_the_first_draft():
    game = rulebook.new_game("blood-rage", 2, seed=1, first_draft=False)
    assert (game.phase, len(sheet(game)["hand"])) == ("action", 8)
    while game.position()["age"] == 1:
        game.play(game.legal_moves()[-1])
    assert game.phase == "gifts"
