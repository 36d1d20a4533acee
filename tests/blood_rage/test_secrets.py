from collections import Counter
from random import Random

import pytest

import rulebook
from rulebook.blood_rage.model.memory import BOX, PACK
from tests import kit
from tests.blood_rage.staging import SERPENT, WOLF, clan, fight, sheet, stage


def seen_by(game, seat):
    return game.view(seat).to_dict(), game.log(seat)


def test_a_face_down_card_and_a_quest_show_nothing():
    games = [
        stage(
            clan(f"{quest} {card}", Gimle="leader"),
            clan("troll", Gimle="warrior"),
            f"quest {quest}; pillage Gimle; play {card}",
        )
        for quest, card in (("alfheim-1", "tyrs-bash"), ("manheim-1", "lokis-trickery"))
    ]
    assert seen_by(games[0], SERPENT) == seen_by(games[1], SERPENT)
    assert seen_by(games[0], WOLF) != seen_by(games[1], WOLF)


def test_a_pick_and_a_discard_show_nothing():
    for start in (
        rulebook.new_game("blood-rage", 3, seed=1),
        stage(clan("troll tyrs-bash"), clan(2), phase="discard"),
    ):
        games = [start.copy(), start.copy()]
        for game, index in zip(games, (0, -1), strict=True):
            game.play(game.legal_moves()[index])
        assert seen_by(games[0], SERPENT) == seen_by(games[1], SERPENT)


def test_being_asked_for_a_late_card_shows_nothing():
    games = [
        fight(clan(f"tyrs-bash {spare}", Gimle="leader"), clan(Gimle="warrior"), age=2)
        for spare in ("heimdalls-eye", "valkyrie")
    ]
    assert [game.to_move for game in games] == [WOLF, WOLF]
    assert seen_by(games[0], SERPENT) == seen_by(games[1], SERPENT)


def test_a_card_taken_back_is_in_every_sample():
    game = fight(clan("tyrs-bash troll", Gimle="warrior"), clan("tyrs-smite-1", Gimle="leader"))
    for viewer in (SERPENT, None):
        hands = [sheet(game.sample(viewer, seed))["hand"] for seed in range(20)]
        assert all("tyrs-bash" in hand and "tyrs-smite-1" not in hand for hand in hands)
        assert len({tuple(hand) for hand in hands}) > 1


def test_cards_missing_from_a_returning_pack_are_in_every_sample():
    game = rulebook.new_game("blood-rage", 2, seed=4)
    while game.phase == "gifts":
        game.play(game.legal_moves()[0])
    picks = [event.facts["card"].id for event in game.log(SERPENT) if event.seat == SERPENT and "card" in event.facts]
    for seed in range(20):
        assert set(picks[2:4]) <= set(sheet(game.sample(WOLF, seed), SERPENT)["hand"])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_cards_are_conserved(players):
    for seed in range(10):
        game = rulebook.new_game("blood-rage", players, seed)
        list(kit.random_play(game, Random(seed)))
        left = Counter(game.state.discards + sum((side.upgrades for side in game.state.clans), ()))
        drafted = Counter()
        for event in game.open_log():
            if event.rule == "blood_rage.discard.keep":
                left.update(card.id for card in event.facts["cards"])
            elif "picks" in event.template:
                drafted[event.facts["card"].id] += 1
        assert left == drafted and drafted.total() == 18 * players


def fits(state, card, clue):
    for seat, side in enumerate(state.clans):
        if clue & 1 << seat and card in side.hand + side.quests + side.face_down:
            return True
        if clue & 1 << seat << PACK and card in side.pack + side.hand:
            return True
    return bool(clue & BOX)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_memories_are_true_of_the_game_and_of_its_samples(players):
    for seed in range(3):
        game = rulebook.new_game("blood-rage", players, seed)
        for _ in kit.random_play(game, Random(seed)):
            sample = game.sample(game.to_move, seed)
            for state in (game.state, sample.state):
                for card, clues in state.memories[game.to_move].items():
                    assert all(fits(state, card, clue) for clue in clues), card
