import html
import json
import re
from collections import Counter
from copy import deepcopy
from random import Random

import pytest

import rulebook
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from rulebook_widgets.testing.clicking import acts, click


def editing(game, seat=None, **position):
    lab = Lab(Kit(game), rulebook.from_position({"game": game, **position}, seed=1), seat)
    click(lab, "edit")
    return lab


def put(lab, kind, what, origin, target, onto=""):
    """The state on the board afterwards."""
    lab.act(f"put {json.dumps([kind, *map(str, (what, origin, target, onto))])}")
    assert lab.child.refused is None
    return lab.child.last_good.state


def refusal(lab, *drop):
    """The rule that refuses it. Nothing may change."""
    before = deepcopy(lab.child.values)
    lab.act(f"put {json.dumps([*map(str, drop), ''])}")
    assert lab.child.values == before and "It cannot go there." in lab.html() and "apply" in acts(lab.html())
    return lab.child.refused.rule


def pieces(markup):
    return [tuple(json.loads(html.unescape(found))) for found in re.findall('data-piece="([^"]*)"', markup)]


HANDS = ["Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8", "B1 B2 B3 B4 B5 B6 B7 B8"]


def test_fuego_cards_change_places_and_are_played_and_taken_back():
    lab = editing("fuego", players=4, leader=0, hands=HANDS)
    state = put(lab, "card", "Y1", 0, 1, "B4")
    assert "B4" in state.hands[0] and "Y1" in state.hands[1] and len(state.hands[0]) == 8
    state = put(lab, "card", "Y5", 0, "trick")
    assert [play.card for play in state.trick] == ["Y5"] and state.to_move == 1
    state = put(lab, "card", "Y6", 0, "trick 0", "Y5")
    assert [play.card for play in state.trick] == ["Y6"] and "Y5" in state.hands[0]
    state = put(lab, "card", "Y6", "trick 0", 0)
    assert not state.trick and "Y6" in state.hands[0]


def test_fuego_flames_change_hands_but_not_the_last():
    lab = editing("fuego", players=4, white=0)
    put(lab, "flame", "white", 0, 2)
    state = put(lab, "flame", "", 0, 1)
    assert (list(state.flames), state.white) == ([1, 4, 4, 3], 2)
    assert refusal(lab, "flame", "", 0, 1) == "fuego.round.out"
    click(lab, "undo")
    click(lab, "apply")
    assert list(lab.game.state.flames) == [2, 3, 4, 3]


def test_heat_cars_go_to_the_nearest_lap_and_not_onto_each_other():
    lab = editing("heat", players=2, cars=[{"space": 2}, {"space": 9}])
    spaces = lab.game.state.race.track.spaces
    assert put(lab, "car", 0, "2 0", "12 0").cars[0].distance == 12
    assert refusal(lab, "car", 0, "12 0", "9 0") == "heat.move.spot"
    assert put(lab, "car", 0, "12 0", f"{spaces - 8} 0").cars[0].distance == spaces - 8  # not behind the grid
    assert put(lab, "car", 0, f"{spaces - 8} 0", "3 0").cars[0].distance == spaces + 3


def test_heat_cards_move_between_piles_and_none_is_made_or_lost():
    lab = editing("heat", players=2, cars=[{"hand": "1 1 2 2 3 3 4", "engine": 6}])
    owned = len(lab.game.state.cars[0].cards()) + 6
    assert refusal(lab, "card 0", "4", "hand", "engine") == "heat.setup.cards"
    assert refusal(lab, "card 0", "4", "hand", "played") == "heat.round.steps"
    hand = put(lab, "card 0", "4", "hand", "discard").cars[0].hand
    [drawn] = Counter(hand) - Counter("112233")
    put(lab, "card 0", "heat", "engine", "hand", drawn)
    put(lab, "card 0", "heat", "engine", "deck")
    car = put(lab, "gear 0", "", 1, 3).cars[0]
    assert (car.gear, car.engine, car.discard) == (3, 4, ["4"])
    assert sorted(car.hand) == ["1", "1", "2", "2", "3", "3", "heat"] and len(car.cards()) + car.engine == owned


def test_moving_a_car_leaves_the_cards_that_wait_face_down():
    waiting = {"space": 2, "gear": 2, "hand": "1 1 2 2 3 4 4", "chosen": "4 4"}
    lab = editing("heat", players=2, phase="react", waiting=[0, 1], cars=[{"space": 9, "played": "2"}, waiting])
    assert put(lab, "car", 1, "2 0", "3 0").cars[1].chosen == ("4", "4")
    assert refusal(lab, "card 1", "4", "played", "discard") == "heat.round.steps"


def test_blood_rage_figures_markers_and_cards():
    lab = editing("blood-rage", players=4, destroyed="Utgard", wolf={"hand": "tyrs-bash"})
    put(lab, "figure", "0 warrior", "reserve", "Gimle")
    put(lab, "figure", "0 leader", "reserve", "Gimle")
    assert refusal(lab, "figure", "0 ship", "reserve", "Gimle") == "blood_rage.invade.fjord"
    assert refusal(lab, "figure", "0 leader", "Gimle", "Utgard") == "blood_rage.setup.ruins"
    assert refusal(lab, "card", "tyrs-bash", "hand 0", "upgrades 0") == "blood_rage.upgrade.slots"
    put(lab, "figure", "0 warrior", "Gimle", "valhalla")
    put(lab, "card", "tyrs-bash", "hand 0", "hand 1")
    wolf, serpent, *_ = put(lab, "step 0 axes", "", 0, 4).clans
    assert (list(wolf.figures["Gimle"]), list(wolf.valhalla), list(wolf.steps)) == (["leader"], ["warrior"], [0, 4, 0])
    assert not wolf.hand and "tyrs-bash" in serpent.hand


def test_fired_up_markers_targets_dice_and_cards():
    lab = editing("fired-up", players=4, step="spend", turn={"dice": ["buff", "social"]})
    start = lab.game.state
    first, second, third, *_ = start.speed_order
    lowest = start.fighters[first].board.tracks["attack"].values[0]
    put(lab, f"attack {first}", "", "", lowest)
    put(lab, f"morale {first}", "", 1, 2)
    put(lab, f"target {first}", "", "", third)
    put(lab, "speed", first, first, second)
    put(lab, "die", "1 social", "rolled", "sprint")
    mine, theirs = start.seats[0].hand[0], start.seats[1].hand[0]
    state = put(lab, "card", mine, "hand 0", "hand 1", theirs)
    fighter = state.fighters[first]
    assert (fighter.attack, fighter.morale, fighter.facing) == (lowest, 2, third)
    assert list(state.speed_order[:2]) == [second, first] and sorted(state.turn.dice) == ["buff", "sprint"]
    assert mine in state.seats[1].hand and theirs in state.seats[0].hand


def moments(name, count, rng):
    game = rulebook.new_game(name, rng.choice((2, 3, 4)), seed=rng.randrange(99))
    seen = []
    while not game.is_over and len(seen) < 300:
        seen.append(game.copy())
        game.play(rng.choice(game.legal_moves()))
    return rng.sample(seen, count)


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_any_piece_put_anywhere_moves_or_is_refused_by_a_rule(name):
    rng, kit, moved = Random(1), Kit(name), set()
    for game in [game for _ in range(3) for game in moments(name, 3, rng)]:
        lab = Lab(kit, game, rng.choice((None, 0)))
        lab.shape = rng.choice(("wide", "narrow"))
        click(lab, "edit")
        for _ in range(8):
            found, editor = pieces(lab.html()), lab.child
            kinds = {piece[0].split()[0]: piece for piece in rng.sample(found, len(found))}
            piece, before = rng.choice(list(kinds.values())), deepcopy(editor.values)
            lab.act(f"lift {json.dumps(piece)}")
            if puts := [act for act in acts(lab.html()) if act.startswith("put")]:
                lab.act(rng.choice(puts))
                if editor.refused:
                    assert editor.refused.rule in kit.engine.catalogue.rules and editor.values == before
                else:
                    moved.add(piece[0].split()[0])
        click(lab, "apply")
        kit.engine.check(lab.game.state)
    assert len(moved) >= 3


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_what_is_hidden_makes_no_difference_to_the_editor_or_compare(name):
    rng, kit = Random(2), Kit(name)
    for game in moments(name, 3, rng):
        twins = [rulebook.from_position(game.sample(0, seed).position(), seed=1) for seed in (1, 2)]
        labs = [Lab(kit, twin, 0) for twin in twins]

        def both(act, labs=labs):
            for lab in labs:
                lab.act(act)
            assert labs[0].html() == labs[1].html()
            return acts(labs[0].html())

        offered = both("edit")
        for _ in range(8):
            offered = both(rng.choice([act for act in offered if act.startswith(("lift", "put"))]))
        both("apply")
        both("compare")


def marked(board):
    return len(re.findall(" data-(?:moved|differs)=", board))


def test_compare_marks_only_what_differs_on_each_board():
    lab = editing("fuego", players=4, leader=0, hands=HANDS)
    put(lab, "card", "Y1", 0, 1, "B4")
    click(lab, "apply")
    click(lab, "compare")
    click(lab, "large")
    _, a, b = lab.html().split('class="board fuego"')
    assert marked(a) == marked(b) == 2
    assert all(re.search(f'data-moves="{card}"[^<>]* data-moved', side) for card in ("Y1", "B4") for side in (a, b))
    click(lab, "choose 0")
    click(lab, f"jump {len(lab.study.entries) - 1}")
    assert not marked(lab.html()) and "Nothing that you can see differs" in lab.html()


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_a_phone_shows_each_marked_board_in_turn(name):
    game = moments(name, 1, Random(3))[0]
    lab = Lab(Kit(name), game)
    for _ in range(25):
        lab.act("bot")
    lab.shape = "narrow"
    click(lab, "compare")
    click(lab, "show 0")
    click(lab, "choose 0")
    lab.act(f"jump {game.entry.depth}")
    assert marked(lab.html())
    click(lab, "show 1")
    assert marked(lab.html())


def test_a_phones_list_tells_namesakes_apart_by_their_places():
    lab = editing("blood-rage", players=4, wolf={"hand": "tyrs-smash-1"}, serpent={"hand": "tyrs-smash-1"})
    lab.shape = "narrow"
    page = lab.html().unescape()
    assert ">Tyr's Smash +3 (Wolf's hand)</option>" in page and ">Tyr's Smash +3 (Serpent's hand)</option>" in page
