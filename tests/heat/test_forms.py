"""The editor and the referee use what is entered, or say why not."""

from collections import Counter
from random import Random

import pytest

import rulebook
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from rulebook_widgets.reference.referee import RefereePanel
from tests.heat.staging import play, turn
from tests.screen_kit import acts, click, poke

KIT = Kit("heat")
GARAGE = {"garage": "advanced"}


def editing(game, seat=None):
    lab = Lab(KIT, game, seat)
    lab.act("edit")
    return lab


def enter(form, path, value):
    index, field = next((n, field) for n, field in enumerate(form.fields()) if field.path == path)
    form.act(f"set {index}", value if field.kind == "flag" else str(list(field.options).index(value)))


def remove(form, path, place=0):
    form.act(f"remove {[field.path for field in form.fields()].index(path)} {place}")


def test_the_only_zero_cannot_be_both_held_and_discarded():
    lab = editing(turn(hand="0 1 2 2 3 3 4"))
    enter(lab.child, ("cars", 0, "discard"), "0")
    assert "apply" not in acts(lab.html()) and "Red has 2 of “0”, but owns 1" in lab.html()
    remove(lab.child, ("cars", 0, "hand"))
    click(lab, "apply")
    assert lab.game.state.cars[0].discard == ["0"]


def test_a_card_taken_into_the_hand_leaves_the_forms_discards():
    lab = editing(turn(discard="0 1"))
    remove(lab.child, ("cars", 0, "hand"))
    enter(lab.child, ("cars", 0, "hand"), "0")
    assert lab.child.values["cars"][0]["discard"] == ["1"] and "apply" in acts(lab.html())


def test_an_upgrade_in_the_hand_cannot_be_disowned():
    lab = editing(turn(options=GARAGE, hand="rpm-2 1 2 2 3 3 4"))
    remove(lab.child, ("cars", 0, "upgrades"))
    assert "apply" not in acts(lab.html()) and "Upgrades owned&#39; lists" in lab.html()


def test_a_played_card_with_several_speeds_counts_as_the_one_chosen():
    game = turn(options=GARAGE, hand="brakes-1-5 1 2 2 3 3 4")
    play(game, "play brakes-1-5; choose 1")
    lab = editing(game)
    enter(lab.child, ("cars", 0, "speeds", 0), 5)
    click(lab, "apply")
    assert lab.game.state.turn.speed == 5


def test_editing_from_one_seat_keeps_a_rivals_face_down_sponsors():
    game = rulebook.new_game("heat", 2, seed=1, championship=1961)
    while game.phase != "shift":
        game.play(game.legal_moves()[0])
    lab = editing(game, 1)
    click(lab, "apply")
    assert sum(card.startswith("sponsor") for card in lab.game.state.cars[0].hand) == 2


@pytest.mark.parametrize("script", ["", "play 1 2"])
@pytest.mark.parametrize("options", [{}, GARAGE | {"weather": True}, {"championship": 1961}])
def test_whatever_the_editor_accepts_is_in_the_position(options, script):
    rng, game, accepted = Random(1), turn(20, 30, gear=2, engine=4, options=options), 0
    if script:
        play(game, script)
    for _ in range(25):
        lab = editing(game.copy())
        form = lab.child
        for _ in range(3):
            poke(form, rng)
        try:
            state = form.study.stage(form.position())
        except rulebook.RulebookError:
            continue
        accepted += 1
        typed = form.values
        assert (state.phase, state.round, list(state.hall)) == (typed["phase"], typed["round"], typed["hall"])
        assert typed["adrenaline"] in (["last"], list(state.adrenaline))
        if state.phase not in ("shift", "play"):
            assert list(state.waiting) == [typed["mover"], *typed["waiting"]]
        for car, stated in zip(state.cars, typed["cars"], strict=True):
            assert (state.race.lap(car.distance), state.race.space(car.distance)) == (stated["lap"], stated["space"])
            assert (car.gear, car.engine, car.discard) == (stated["gear"], stated["engine"], stated["discard"])
            assert Counter(stated["hand"]) <= Counter(car.hand) and sorted(stated["upgrades"]) == list(car.upgrades)
    assert accepted > 3


@pytest.mark.parametrize(("first", "space"), [("adrenaline", 33), ("boost", 34)])
def test_the_referee_asks_what_came_first_only_where_it_matters(first, space):
    # From 29 a 2 reaches 31, and 32 is full: adrenaline first is blocked, but a boost of 2 clears the traffic.
    referee = RefereePanel(KIT, KIT.engine.shipped)
    referee.values |= {"corner": 1, "cards": ["2"], "adrenaline": True, "boost": True, "flips": ["2"], "engine": 3}
    assert "pay 2 heat" in referee.html()
    referee.values["others"] = [3, 3]
    assert "Which came first?" in referee.html() and "pay 2 heat" not in referee.html()
    enter(referee, ("order",), first)
    assert f"to space {space}, on the race line" in referee.html() and "pay 2 heat" in referee.html()


def test_the_referee_takes_up_a_turn_from_the_table_without_paying_twice():
    game = turn(space=30, gear=2, engine=3, position={"adrenaline": [0]})
    play(game, "play 1 2; boost; flip 1; adrenaline")
    assert "Speed 5: pay 2 heat" in RefereePanel(KIT, KIT.engine.shipped, game.view(0)).html()
