"""Calculators, tracks, positions and the bot."""

from collections import Counter
from fractions import Fraction
from random import Random

import networkx as nx
import pytest

import rulebook
from rulebook import heat
from tests import kit
from tests.heat.staging import HAND, turn

OVAL = """
[oval]
name = "The Oval"
spaces = 30
laps = 1
heat = 4
stress = 2
corners = [
  { line = 8, limit = 4, legend_line = 2, turn = "right" },
  { line = 22, limit = 3, legend_line = 16, turn = "right" },
]
race_line = [{ first = 0, last = 29, side = "right" }]
grid = [[29, "right"], [29, "left"], [28, "right"], [28, "left"], [27, "right"], [27, "left"]]
"""


def card_by_card(deck, discard, flips, total=0):
    if not flips:
        return Counter({total: Fraction(1)})
    if not deck:
        deck, discard = discard, []
    odds = Counter()
    for n, card in enumerate(deck):
        rest = deck[:n] + deck[n + 1 :]
        if card is None:
            after = card_by_card(rest, [*discard, None], flips, total)
        else:
            after = card_by_card(rest, discard, flips - 1, total + card)
        odds.update({result: chance / len(deck) for result, chance in after.items()})
    return odds


def test_flip_odds_match_a_card_by_card_count():
    rng = Random(1)
    for _ in range(60):
        deck, discard = (rng.choices([1, 2, 3, 4, None], k=rng.randint(0, 4)) for _ in range(2))
        flips = rng.randint(0, min(4, sum(card is not None for card in deck + discard)))
        assert heat.flip_odds(deck, discard, flips) == card_by_card(deck, discard, flips)


@pytest.mark.parametrize("bad", [([1, None], [], 2), ([1], [], -1), (["x"], [], 1), (3, [], 1), ([True], [], 1)])
def test_flip_odds_refuse_bad_input(bad):
    with pytest.raises(rulebook.RulebookError):
        heat.flip_odds(*bad)


def test_the_odds_of_a_stress_card_before_a_corner():
    game = turn(space=29, gear=2, engine=2, hand="1 1 2 3 3 4 stress", deck="1 2 4 4 5 stress")
    odds = heat.play_odds(game.view(0), "2 stress")
    quarter, half = Fraction(1, 4), Fraction(1, 2)
    assert odds.speed == {3: quarter, 4: quarter, 6: half}
    assert odds.landing == {32: quarter + half, 33: quarter}
    assert (odds.heat, odds.spin) == ({0: quarter, 1: quarter, 2: half}, half)
    slowest, fastest = heat.preview(game.view(0), ["2", "stress"])
    assert (slowest.corners, fastest.reached, fastest.corners) == ((), 35, ((2, 3, 3),))


def test_odds_in_step_one_count_the_shift_and_any_cooling():
    game = turn(position={"phase": "shift"}, space=30, gear=4, engine=1, hand="1 2 2 3 4 4 heat")
    assert heat.play_odds(game.view(0), "2 2").heat == {2: 1}
    assert heat.play_odds(game.view(0), "2 2").spin == 0
    assert heat.play_odds(game.view(0), "2 2", cool=False).spin == 1
    for view, cards in ((game.view(0), "1"), (game.view(0), "5 4"), (game.view(None), "2 2"), (game, "2 2")):
        with pytest.raises(rulebook.RulebookError):
            heat.play_odds(view, cards)


def test_many_flips_agree_with_flip_odds():
    game = turn(gear=3, hand="1 2 3 4 stress stress stress", deck="1 4 5", discard="0 1 2 2 3 3 4 heat")
    odds = heat.play_odds(game.view(0), "stress stress stress", boost=True)
    assert odds.speed == card_by_card([1, 4], [1, 2, 2, 3, 3, 4], 4)


def test_a_preview_takes_part_of_a_play():
    assert heat.preview(turn(18, 18, gear=3).view(0), [3])[0].space == 17


def test_the_referee_walks_through_a_spin_out():
    events = heat.referee_turn("2 4 stress", 8, engine=1, flips=[4])
    assert kit.cited(events)[-2:] == ["heat.corner.pay", "heat.corner.spin"]
    assert events[-1].facts["space"] == 11
    events = heat.referee_turn("2 2", 7, others=[14], boost=True, flips=[1], adrenaline=True, slipstream=True)
    assert str(events[-1]) == "Red takes corner 1 safely: speed 6, limit 7."


@pytest.mark.parametrize(
    "extra", [{"slipstream": True}, {"boost": True}, {"boost": True, "engine": 0}, {"flips": [2]}, {"lap": 7}]
)
def test_the_referee_refuses_what_cannot_happen(extra):
    with pytest.raises(rulebook.RulebookError):
        heat.referee_turn("2 4", 8, **extra)


@pytest.mark.parametrize(
    ("name", "spaces", "limits"),
    [
        ("USA", 69, [7, 3, 3, 2]),
        ("italy", 54, [5, 2, 3]),
        ("France", 60, [5, 2, 4, 3, 4]),
        ("great-britain", 63, [10, 6, 5, 4, 3]),
    ],
)
def test_a_track_is_a_frozen_ring(name, spaces, limits):
    graph = heat.track(name).graph
    assert nx.is_frozen(graph) and list(graph.edges) == [(n, (n + 1) % spaces) for n in range(spaces)]
    assert list(nx.get_edge_attributes(graph, "limit").values()) == limits


def test_a_track_of_ones_own_is_raced_and_saved(tmp_path):
    file = tmp_path / "oval.toml"
    file.write_text(OVAL)
    assert heat.track(file).spaces == heat.track("The Oval", components=file).spaces == 30
    game = rulebook.new_game("heat", 2, seed=1, components=file, track="oval", legends=2)
    assert game.state.cars[0].engine == 4
    list(kit.random_play(game, Random(1), check=True))
    game.save(tmp_path / "race.json")
    file.unlink()
    assert rulebook.load(tmp_path / "race.json").position() == game.position()
    assert rulebook.from_position(game.position()).is_over


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("line = 22", "line = 40", "line 10.*1 to 29"),
        ("last = 29", "last = 20", "space 21"),
        ("laps", "lap", "'laps'"),
    ],
)
def test_a_mistake_in_a_track_file_is_named(tmp_path, old, new, said):
    (tmp_path / "oval.toml").write_text(OVAL.replace(old, new))
    with pytest.raises(rulebook.RulebookError, match=said):
        heat.track(tmp_path / "oval.toml")


@pytest.mark.parametrize(
    ("cars", "rule"),
    [
        ([{"space": 3}] * 3, "heat.move.spot"),
        ([{"engine": 7, "hand": "heat"}], "heat.cards.heat"),
        ([{"hand": "4 4 4 4"}], "heat.setup.cards"),
        ([{"hand": HAND + " 5"}], "heat.replenish.draw"),
        ([{"lap": 3, "space": 2}], "heat.finish.hall"),
    ],
)
def test_impossible_positions_cite_their_rule(cars, rule):
    with pytest.raises(rulebook.ImpossiblePosition) as caught:
        kit.stage("heat", players=3, cars=cars)
    assert caught.value.rule == rule


def test_there_are_only_six_cars():
    with pytest.raises(rulebook.RulebookError, match="2 Legends"):
        rulebook.new_game("heat", 4, legends=3)


def test_the_heuristic_beats_random_and_its_race_can_be_charted():
    for seed in range(6):
        game = rulebook.new_game("heat", 2, seed=seed)
        bots = [rulebook.make_bot(name, seed) for name in ("heuristic", "random")]
        while not game.is_over:
            game.play(bots[game.to_move](game.view(game.to_move), game.legal_moves()))
        assert game.winners == (0,)
    rows = [row for row in heat.race_history(game.log(None)) if row["car"] == "Red"]
    assert [row["round"] for row in rows] == list(range(game.state.round + 1))
    assert (rows[0]["distance"], rows[0]["engine"], rows[-1]["place"]) == (-1, 6, 1)
    assert rows[-1]["distance"] >= 138


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("does slipstream count toward my speed at a corner?", "heat.corner.speed"),
        ("how do I get rid of heat?", "heat.react.cooldown"),
        ("can I discard stress?", "heat.discard.stuck"),
        ("what if I crash?", "heat.corner.spin"),
        ("who wins?", "heat.finish.winner"),
    ],
)
def test_natural_questions_find_their_rule(question, rule):
    assert rule in [found.id for found in rulebook.rules("heat", question)[:3]]


def test_components_can_come_from_a_sheet(tmp_path):
    (tmp_path / "box.csv").write_text("section,id,cool\nupgrades,cooling-1,3\n")
    assert rulebook.new_game("heat", components=tmp_path / "box.csv").setup.parts.cards["cooling-1"].cool == 3
