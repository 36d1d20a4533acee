"""The calculators against a brute force that shares no code with them."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product

import networkx as nx
import pytest

from rulebook import fired_up
from tests.fired_up.staging import at, turn

PARTS = ("head", "hand", "torso", "feet")
RED, BLUE = (*PARTS, "special", "blank"), (*PARTS, "wild", "blank")


@cache
def brute_force(attack, defence):
    """Try every home for every wild, and keep the defender's best: wounds, then damage, then counters."""
    results = []
    for homes in combinations_with_replacement(PARTS, defence.count("wild")):
        unblocked, spare = list(attack), 0
        for die in defence + homes:
            if die in PARTS and die in unblocked:
                unblocked.remove(die)
            elif die in PARTS and die in attack:
                spare += 1
        wounds = sum(attack.count(part) > 1 and part in unblocked for part in PARTS)
        results.append((wounds, len(unblocked) - unblocked.count("blank"), -spare))
    wounds, damage, spare = min(results)
    return damage, wounds, -spare


def rolls(die, dice):
    return Counter(tuple(sorted(roll)) for roll in product(die, repeat=dice))


def brute_odds(attack, defence, red=RED, blue=BLUE):
    ways = Counter()
    for (a, a_ways), (d, d_ways) in product(rolls(red, attack).items(), rolls(blue, defence).items()):
        ways[brute_force(a, d)] += a_ways * d_ways
    return {outcome: Fraction(count, ways.total()) for outcome, count in ways.items()}


@pytest.mark.parametrize("attack", range(6))
def test_every_small_roll_and_its_odds(attack):
    for defence in range(5):
        for red, blue in product(rolls(RED, attack), rolls(BLUE, defence)):
            assert fired_up.resolve_battle(red, blue) == brute_force(red, blue), (red, blue)
        assert fired_up.battle_odds(attack, defence) == brute_odds(attack, defence)


def test_many_wilds_against_many_wounds():
    red, blue = ("head", "hand", "torso"), ("wild", "head")
    mine = {"battle_dice": {"attack": red, "defence": blue}}
    assert fired_up.battle_odds(8, 7, components=mine) == brute_odds(8, 7, red, blue)
    for a, d in product(rolls(red, 8), rolls(blue, 7)):
        assert fired_up.resolve_battle(a, d) == brute_force(a, d)


def test_the_sixth_face_comes_from_the_components():
    red, blue = (*PARTS, "special", "head"), (*PARTS, "wild", "head")
    heads = {"battle_dice": {"attack": red, "defence": blue}}
    assert fired_up.battle_odds(4, 3, components=heads) == brute_odds(4, 3, red, blue)
    wound = [fired_up.elimination_chance(5, 4, 99, 1, components=box) for box in (None, heads)]
    assert [round(float(chance), 2) for chance in wound] == [0.48, 0.61]


def test_the_largest_odds_sum_to_one_and_are_the_callers_own():
    fired_up.battle_odds(12, 12).clear()
    assert sum(fired_up.battle_odds(12, 12).values()) == 1


def test_elimination_by_stamina_or_by_wounds():
    assert fired_up.elimination_chance(2, 0, stamina=2, open_wound_slots=3) == Fraction(25, 36)
    assert fired_up.elimination_chance(2, 0, stamina=3, open_wound_slots=1) == Fraction(4, 36)


def test_a_forecast_allows_for_the_coming_morale_check():
    fighters = {"Anvil": {"attack": 7, "boos": 1, "stamina": 1}, "Blitz": {"defence": 2, "stamina": 3}}
    game = turn("buff", fighters=fighters)
    before, odds = game.position(), brute_odds(3, 2).items()
    forecast = fired_up.forecast(game.view(1), "anvil")
    assert (forecast.defender, forecast.attack_dice, forecast.defence_dice) == ("Blitz", 3, 2)
    assert forecast.damage == sum(damage * p for (damage, _, _), p in odds)
    assert forecast.defender_falls == sum(p for (damage, _, _), p in odds if damage == 3)
    assert forecast.attacker_falls == sum(p for (_, _, counters), p in odds if counters)
    assert game.position() == before


@pytest.mark.parametrize(
    ("anvil", "dice", "limit"),
    [
        ({"attack": 4}, (4, 5), None),
        ({"attack": 5}, (5, 5), "morale"),
        ({"attack": 5, "cheers": 1}, (5, 6), None),
        ({"attack": 7, "cheers": 1}, (7, 7), "track"),
    ],
)
def test_what_one_more_buff_is_worth(anvil, dice, limit):
    attack, defence = fired_up.buff_worth(turn("buff", fighters={"Anvil": anvil}), "Anvil")
    assert ((attack.before.attack_dice, attack.after.attack_dice), attack.limit) == (dice, limit)
    assert (attack.after.damage > attack.before.damage) == (limit is None)
    assert (defence.stat, defence.before.attacker) == ("defence", "Ember")
    assert defence.after.damage < defence.before.damage


@pytest.mark.parametrize(
    ("dice", "want", "best", "chance"),
    [
        ("buff x2", "buff buff", (), 1),
        ("social social x2", "target target", (), 1),
        ("buff morale", "buff buff", ("morale",), Fraction(2, 6)),
        ("buff morale", "target", ("buff", "morale"), Fraction(11 + 3, 36)),  # or 2 socials, x2 and social
        ("social morale", "target", ("morale",), Fraction(3, 6)),  # target, social or x2
        ("x2 x2", "buff buff buff", (), 0),
    ],
)
def test_should_i_re_roll(dice, want, best, chance):
    assert fired_up.reroll_odds(dice, want)[0] == (best, chance)


def test_the_arena_is_a_frozen_digraph():
    fighters = {"Anvil": {"facing": "Cobra", "locked": True}, "Cobra": {"stamina": 0}}
    graph = fired_up.arena(at(step="attack", players=3, fighters=fighters))
    assert nx.is_frozen(graph) and graph.is_directed()
    assert set(graph.edges) == {("Anvil", "Cobra"), ("Blitz", "Dynamo"), ("Dynamo", "Anvil")}
    assert graph.edges["Anvil", "Cobra"] == {"locked": True, "skipped": True}
    assert dict(graph.nodes(data="speed_rank")) == {"Blitz": 1, "Dynamo": 2, "Anvil": 3, "Cobra": None}
