"""Boards as graphs and as text."""

import dataclasses
import json
from random import Random

import networkx
import pytest

import rulebook
from rulebook.testing.playing import step_by_step
from tests.study.games import DECIDER, partway
from tests.study.variants import each_variant


def plain(view):
    graph = rulebook.graph(view)
    return json.dumps([graph.graph, list(graph.nodes(data=True)), list(graph.edges(data=True))])


def edges(graph, kind):
    return {(one, other) for one, other, found in graph.edges(data="kind") if found == kind}


@each_variant
def test_every_step_has_a_board_that_keeps_its_secrets(name, setup):
    game, rng, seen = rulebook.new_game(name, seed=3, chance="manual", **setup), Random(3), set()
    for _ in step_by_step(game, rng):
        if game.next_step in seen and rng.random() > 0.02:
            continue
        seen.add(game.next_step)
        seat = rng.choice([None, *range(game.players)])
        view, twin = game.view(seat), game.sample(seat, seed=1).view(seat)
        assert (plain(view), str(view)) == (plain(twin), str(twin))
        assert str(game).startswith(game.engine.title) and plain(game) and "\n" not in repr(game) + repr(view)
        graph = rulebook.graph(view)
        assert all({"kind", "label", "seat", "pos", "pieces"} <= set(node) for node in graph.nodes.values())
        assert all(kind for _, _, kind in graph.edges(data="kind"))
    assert str(game).splitlines()[1].startswith("Game over")
    assert rulebook.graph(game).graph["winners"] == list(game.winners)


@pytest.mark.parametrize("name", ["fuego", "heat", "blood-rage", "fired-up"])
def test_a_game_shows_the_secrets_that_a_view_hides(name):
    game = partway(name)
    other = game.sample(0, seed=1)
    assert plain(game) != plain(other) and str(game) != str(other)


@pytest.mark.parametrize("name", ["fuego", "heat", "blood-rage", "fired-up"])
def test_a_graph_shares_nothing_with_the_game(name):
    def empty(value):
        if isinstance(value, dict | list):
            for item in value.values() if isinstance(value, dict) else value:
                empty(item)
            value.clear()

    game = partway(name, 60 if name != "fuego" else 6)
    before, graph = (game.position(), plain(game)), rulebook.graph(game)
    empty([graph.graph, *graph.nodes.values()])
    graph.clear()
    assert (game.position(), plain(game)) == before


def test_fuego_steals_from_the_left_and_partners_sit_opposite():
    game = rulebook.from_position(DECIDER, seed=1)
    graph = rulebook.graph(game.view(0))
    assert edges(graph, "steals") == {(0, 1), (1, 2), (2, 3), (3, 0)}
    assert edges(graph, "partner") == {(0, 2), (2, 0), (1, 3), (3, 1)}
    assert [piece["label"] for piece in graph.nodes[2]["pieces"] if piece["kind"] != "token"] == [
        "white flame", "flame", "flame", "flame", "flame", "B8",
    ]  # fmt: skip
    assert (graph.nodes[0]["hand"], set(graph.nodes[1]["hand"])) == (["Y2", "Y4"], {"?"})
    assert "Trick: Birch Y1, Cedar B8, Elm Y3" in str(game.view(0))


def test_fuegos_solo_player_steals_from_whoever_has_the_heat():
    graph = rulebook.graph(rulebook.from_position({"game": "fuego", "players": 3, "heat": 2}, seed=1))
    assert edges(graph, "steals") == {(0, 2), (1, 0), (2, 0)}


def test_heat_puts_cars_and_corners_on_an_owners_track():
    corners = [{"line": 5, "limit": 4, "legend_line": 2}, {"line": 14, "limit": 2, "legend_line": 10}]
    oval = {"name": "Oval", "spaces": 20, "laps": 2, "heat": 6, "stress": 3, "corners": corners}
    position = {"game": "heat", "players": 2, "options": {"track": "oval"}, "cars": [{"space": 11}, {"space": 3}]}
    game = rulebook.from_position(position, seed=1, components={"tracks": {"oval": oval}})
    graph = rulebook.graph(game)
    assert networkx.shortest_path(graph, 18, 1) == [18, 19, 0, 1]
    assert (edges(graph, "corner"), edges(graph, "finish")) == ({(4, 5), (13, 14)}, {(19, 0)})
    assert graph.edges[13, 14]["limit"] == graph.nodes[14]["limit"] == 2
    assert {space: cars[0]["label"] for space, cars in graph.nodes(data="pieces") if cars} == {3: "Blue", 11: "Red"}
    assert "limit 2, 2 to go" in str(game)


def test_blood_rage_counts_a_ship_in_both_of_its_provinces():
    figures = {"Elvagar": ["leader", "warrior"], "Elvagar-Angerboda": ["ship"]}
    game = rulebook.from_position({"game": "blood-rage", "players": 4, "wolf": {"figures": figures}}, seed=1)
    graph = rulebook.graph(game)
    assert graph.nodes["Elvagar"]["strength"] == [3 + 1 + 2, 0, 0, 0]
    assert graph.nodes["Angerboda"]["strength"] == [2, 0, 0, 0]
    assert set(graph["Elvagar"]) == {"Myrkulor", "Angerboda", "Yggdrasil", "Elvagar-Angerboda"}
    assert (len(edges(graph, "border")), len(edges(graph, "supports"))) == (8 + 8, 4 * 2)
    assert "Wolf: leader, warrior" in str(game)


def test_fired_up_fighters_start_by_facing_left():
    graph = rulebook.graph(rulebook.new_game("fired-up", players=4, seed=1))
    ring = sorted(graph, key=lambda name: graph.nodes[name]["space"])
    assert len(ring) == 5 and edges(graph, "targets") == set(zip(ring, ring[1:] + ring[:1], strict=True))


def test_a_game_with_no_board_of_its_own_prints_its_position_and_refuses_a_graph():
    game = rulebook.from_position(DECIDER, seed=1)
    game.engine = dataclasses.replace(game.engine, graph=None, text=None)
    assert "flames: [1, 1, 5, 5]" in str(game)
    with pytest.raises(rulebook.RulebookError, match="no board graph"):
        rulebook.graph(game)
    with pytest.raises(rulebook.RulebookError, match="needs a game or a view"):
        rulebook.graph("fuego")
