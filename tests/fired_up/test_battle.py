import pytest

from rulebook import fired_up
from rulebook.fired_up.referee import referee_battle
from tests.fired_up.staging import at, fought, play, refused, turn
from tests.kit import cited


@pytest.mark.rule(
    "fired_up.battle.hit",
    "fired_up.battle.block",
    "fired_up.battle.wound",
    "fired_up.battle.special",
    "fired_up.battle.counter",
    "fired_up.battle.wild",
)
@pytest.mark.parametrize(
    ("attack", "defence", "outcome"),
    [
        ("head feet hand", "head feet torso", (1, 0, 0)),
        ("head head torso torso", "head head torso", (1, 1, 0)),
        ("special special head hand", "torso", (4, 0, 0)),
        ("head torso torso hand special", "head head head feet feet", (4, 1, 2)),
        ("head hand special", "head wild wild", (1, 0, 1)),
        ("head hand torso", "head head", (2, 0, 1)),
        ("head head head hand hand special special", "wild hand", (5, 1, 0)),
        ("head head hand hand feet", "head feet feet", (3, 2, 1)),
    ],
)
def test_rolls_that_fit_the_videos_examples(attack, defence, outcome):
    assert fired_up.resolve_battle(attack.split(), defence.split()) == outcome


@pytest.mark.rule("fired_up.battle.one_wound", "fired_up.battle.blank")
def test_four_of_a_kind_is_one_wound_and_blanks_are_nothing():
    assert fired_up.resolve_battle(["head"] * 4, []) == (4, 1, 0)
    assert fired_up.resolve_battle("blank blank", "blank blank blank") == (0, 0, 0)


@pytest.mark.parametrize(
    ("attack", "defence", "wilds"),
    [
        ("head torso torso", "torso wild", [("torso", "wound")]),
        ("head head head hand hand", "wild wild", [("hand", "wound")] * 2),
        ("head head head", "wild", [("head", "damage")]),
        ("feet", "wild wild", [("feet", "damage"), ("feet", "counter")]),
        ("special", "wild", [(None, "unused")]),
    ],
)
def test_each_wild_says_where_it_went_and_why(attack, defence, wilds):
    assert list(fired_up.line_up_battle(attack, defence).wilds) == wilds
    assert cited(referee_battle(attack, defence)).count("fired_up.battle.wild") == len(wilds)


@pytest.mark.rule("fired_up.battle.order", "fired_up.battle.dice")
def test_each_fighter_attacks_once_in_speed_order_with_its_own_dice():
    order = ["Anvil", "Ember", "Dynamo", "Cobra", "Blitz"]
    stats = {name: {"attack": 4, "defence": 3} for name in order}
    game = at(step="attack", speed_order=order, fighters=stats, seats=[{"hand": ""}] * 4)
    for name in order:
        assert game.play("begin attack")[0].facts["attacker"] == name
        play(game, *["attack blank"] * 4, *["defend blank"] * 3, "resolve battle", "apply injuries")
    assert play(game, "begin attack").phase == "clean-up"


@pytest.mark.rule("fired_up.battle.result")
def test_injuries_land_on_both_fighters():
    stamina = {"Blitz": {"stamina": 9}, "Cobra": {"stamina": 9}}
    fighters = fought("head torso torso hand special", "head head head feet feet", fighters=stamina).state.fighters
    assert [(fighters[name].stamina, fighters[name].wounds) for name in stamina] == [(7, 0), (5, 1)]


@pytest.mark.rule("fired_up.battle.eliminated")
@pytest.mark.parametrize(
    ("cobra", "falls"), [({"stamina": 2}, True), ({"stamina": 3}, False), ({"wounds": 1}, True), ({}, False)]
)
def test_no_stamina_or_no_wound_slot_eliminates_and_the_rest_move_up(cobra, falls):
    two_slots = {"fighters": {"Cobra": {"wound_slots": 2}}}
    game = fought("head head blank", "feet feet", fighters={"Cobra": cobra}, components=two_slots)
    assert game.state.speed_order[1] == ("Ember" if falls else "Cobra")
    assert game.state.attacker.name == ("Ember" if falls else "Cobra")


def test_the_fallen_cannot_be_influenced_or_faced():
    game = turn("buff target", fighters={"Cobra": {"stamina": 0}})
    assert refused(game, "buff Cobra attack") == "battle.eliminated"
    assert refused(game, "rotate Anvil Cobra") == "die.rotate"


@pytest.mark.rule("fired_up.battle.together")
def test_both_fighters_can_fall():
    game = fought("head special blank", "head head", fighters={"Blitz": {"stamina": 1}, "Cobra": {"stamina": 1}})
    assert game.state.speed_order == ("Ember", "Dynamo", "Anvil")


@pytest.mark.rule("fired_up.battle.skip")
def test_facing_the_fallen_skips_the_attack():
    game = fought("head hand feet", "torso torso", fighters={"Cobra": {"stamina": 1}, "Ember": {"facing": "Cobra"}})
    assert cited(game.play("begin attack")) == ["fired_up.battle.skip", "fired_up.battle.order"]
    assert game.state.attacker.name == "Dynamo"


@pytest.mark.rule("fired_up.option.powers", "fired_up.powers.list")
@pytest.mark.parametrize("powers", [False, True])
def test_powers_work_only_when_chosen(powers):
    def extra_dice(attacker, defender, **fighters):
        game = at(step="attack", options={"powers": powers}, fighters=fighters)
        odds, state = fired_up.forecast(game, attacker, defender), game.state
        attack, defence = state.fighters[attacker].attack, state.fighters[defender].defence
        return odds.attack_dice - attack, odds.defence_dice - defence

    assert extra_dice("Blitz", "Cobra") == (powers, 0)
    assert extra_dice("Blitz", "Anvil") == (0, powers)
    assert extra_dice("Cobra", "Anvil") == (0, 0)
    assert extra_dice("Cobra", "Dynamo", Cobra={"wounds": 1}) == (powers, 0)
    crowd = {"Ember": {}, "Frost": {"boos": 1}}
    fighters = at("check morale", step="morale", options={"powers": powers}, fighters=crowd).state.fighters
    assert (fighters["Ember"].morale, fighters["Frost"].morale) == (1 + powers, 0 + powers)
    game = at("finish round", step="cleanup", options={"powers": powers}, fighters={"Dynamo": {"stamina": 4}})
    assert game.state.fighters["Dynamo"].stamina == 4 + powers
