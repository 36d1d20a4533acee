"""What a cell shows for a game, a card or a chart."""

import json
import os
import pickle
import re
import subprocess
import sys
from fractions import Fraction
from random import Random
from xml.etree import ElementTree

import networkx
import pytest

import rulebook
import rulebook_widgets
from rulebook import RulebookError, blood_rage, fired_up, fuego, heat
from rulebook_widgets import plot, vary
from rulebook_widgets.ui.charts import CHARTS, PLOTLY

SVG = "image/svg+xml"
TRICK = {"game": "fuego", "leader": 3, "trick": "G5", "hands": ["Y5 Y2 B5 B8 R1 R7 W2 Y3"]}
CORNER = {
    "game": "heat",
    "players": 2,
    "phase": "play",
    "waiting": ["Red"],
    "cars": [{"space": 8, "gear": 3, "engine": 1, "hand": "1 2 2 3 3 4 4"}, {"space": 3}],
}
PILLAGE = {
    "game": "blood-rage",
    "players": 2,
    "wolf": {"figures": {"Gimle": "leader warrior warrior"}, "hand": "thors-hammer"},
    "serpent": {"figures": {"Gimle": "warrior warrior"}, "hand": "tyrs-smash-1"},
}
HOSTILE = '<script>alert("&")</script>'


def picture(thing):
    return thing._repr_mimebundle_()[SVG]


def words(markup):
    return " ".join(re.sub(r"<[^>]*>", " ", markup).split())


def card(thing):
    return words(thing._repr_mimebundle_()["text/html"])


def moments(name):
    """A game at the first sight of each step, mid-deal and paused too, and at its end."""
    game, rng, seen = rulebook.new_game(name, seed=3, chance="manual"), Random(3), set()
    bot = rulebook.make_bot("heuristic", 3)
    while not game.is_over:
        if game.next_step not in seen:
            seen.add(game.next_step)
            yield game
        if game.to_move == rulebook.CHANCE:
            game.play(rng.choice(game.legal_moves()), pause=True)
        else:
            game.play(bot(game.view(game.to_move), game.legal_moves()), pause=True)
    yield game


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_every_step_draws_a_picture_that_stands_alone_and_a_chart(name):
    for number, game in enumerate(moments(name)):
        for table in (game, game.view(1), game.view(None)):
            root = ElementTree.fromstring(picture(table))
            assert root.tag == "{http://www.w3.org/2000/svg}svg" and int(root.get("width")) and int(root.get("height"))
            assert not {part.tag.partition("}")[2] for part in root.iter()} & {"script", "style", "image", "a"}
            used = {key for part in root.iter() for key in part.attrib}
            assert not [key for key in used if key in ("class", "id") or "href" in key or key.startswith("on")]
        if number % 4 == 0 or game.is_over:
            assert plot(game).data
    assert game._repr_mimebundle_()["text/plain"] == str(game)
    assert plot(game.history).to_json() == plot(game, "course").to_json()


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_a_game_shows_the_secrets_and_a_view_does_not(name):
    game = rulebook.new_game(name, seed=1)
    seat = game.to_move
    twin = game.sample(seat, seed=2)
    assert picture(twin) != picture(game)
    assert picture(twin.view(seat)) == picture(game.view(seat))
    assert plot(twin.view(seat)).to_json() == plot(game.view(seat)).to_json()


def test_the_screen_is_imported_only_to_show_and_pictures_repeat_between_runs():
    script = """if True:
        import hashlib, sys, rulebook
        games = [rulebook.new_game(name, seed=1) for name in rulebook.GAMES]
        for game in games:
            game.play(game.legal_moves()[0]), game.history, game.log(0), game.outcomes(), rulebook.rules(game.name)
        assert not {"rulebook_widgets", "markupsafe", "plotly", "IPython"} & set(sys.modules)
        print([hashlib.sha1(game._repr_mimebundle_()["image/svg+xml"].encode()).hexdigest() for game in games])
        assert not {"ipywidgets", "plotly"} & set(sys.modules)
    """
    runs = [{**os.environ, "PYTHONHASHSEED": seed} for seed in "12"]
    assert len({subprocess.check_output([sys.executable, "-c", script], env=each) for each in runs}) == 1


def test_users_text_stays_text():
    game = rulebook.new_game("heat", seed=1, components={"tracks": {"usa": {"name": "<b>&\"'"}}})
    assert "<b>&\"'" in "".join(ElementTree.fromstring(picture(game)).itertext())
    found = rulebook.tournament("fuego", {HOSTILE: "random", "b": "random"}, games=2, players=2, seed=1)
    assert "<script" not in found._repr_mimebundle_()["text/html"] and "&lt;script&gt;" in card(found)
    assert "<script" not in json.dumps(plot(found).to_dict())


def test_what_shows_itself_is_still_a_list_a_dict_or_a_tuple():
    game = rulebook.from_position(TRICK, seed=1)
    lists = [game.legal_moves(), game.play("play Y5"), game.log(0), game.history, rulebook.rules("fuego")[:2]]
    for shown in lists:
        assert isinstance(shown, list) and shown == [*shown] and repr(shown) == repr([*shown]) and card(shown)
        assert pickle.loads(pickle.dumps(shown)) == shown
    odds = heat.flip_odds([1, 4])
    assert odds == {1: Fraction(1, 2), 4: Fraction(1, 2)} == pickle.loads(pickle.dumps(odds))
    slowest, fastest = heat.preview(rulebook.from_position(CORNER).view(0), "1 2 2")
    assert slowest.speed == fastest.speed == 5


def test_cards_say_what_they_hold():
    game = rulebook.from_position({"game": "fuego", "leader": 1, "trick": "Y3 Y1 Y5", "hands": ["Y2 Y6 B8"]}, seed=1)
    refusal = game.why_not("play B8")
    rule = next(rule for rule in rulebook.rules("fuego") if rule.id == refusal.rule)
    assert "Not allowed" in card(refusal) and rule.title in card(refusal) and rule.id in card(rule)
    assert "play Y2" in card(game.legal_moves()) and "play B8" not in card(game.legal_moves())
    events = game.play("play Y6")
    assert all(event.rule in card(events) for event in events) and events[0].rule in card(events[0])
    assert "0 Ash play Y6" in card(game.history) and "play Y6" in card(game.history[0])
    assert "chance is not to move" in card(game.outcomes())
    assert card(heat.flip_odds([1, 4, 4])) == "Speed Chance Exactly 1 33.3% 1/3 4 66.7% 2/3"
    assert "stand-ins" in card(fired_up.battle_odds(1, 0))
    assert "The first card wins" in card(fuego.resolve_trick(["Y8", "Y3", "Y2", "B7"]))
    assert "1 damage, 0 wounds" in card(fired_up.line_up_battle("head head special", "head wild"))


def test_each_calculator_has_a_card_and_a_chart():
    race, arena = rulebook.from_position(CORNER, seed=1), rulebook.new_game("fired-up", seed=1)
    battle, fighter = rulebook.from_position(PILLAGE, seed=1), next(iter(fired_up.arena(arena)))
    spin, table = heat.play_odds(race.view(0), "3 4 4"), blood_rage.card_table(battle.view(0), "Gimle")
    battle.play("pillage Gimle")
    sums = blood_rage.battle_sums(battle)
    while battle.state.pillage:
        battle.play(battle.legal_moves()[0])
    found = [spin, spin.landing, table, sums, blood_rage.glory_by_source(battle)]
    found += [heat.race_history(rulebook.new_game("heat", seed=1).log(0)), fired_up.battle_odds(2, 1)]
    found += [
        fired_up.forecast(arena, fighter),
        fired_up.buff_worth(arena, fighter),
        fired_up.reroll_odds("buff", "target"),
    ]
    for each in found:
        assert card(each) and plot(each).data, type(each)
    assert "100.0% to spin out" in card(spin) and "Wolf 5" in card(sums) and "Serpent 2" in card(sums)
    assert "26 cards" in card(blood_rage.deck(age=1, players=3))


def test_charts_hold_the_figures_that_they_were_given():
    (bars,) = plot(heat.flip_odds([1, 4, 4, 4])).data
    assert (bars.x, bars.y) == ((1, 4), (0.25, 0.75))
    game = rulebook.from_position(TRICK, seed=1)
    advice, found = rulebook.advise(game, deals=3, seed=1), rulebook.compare(game, ["play Y5", "play B8"], 4, seed=1)
    results = rulebook.simulate(game, 4, seed=1)
    assert plot(advice).data[0].x == tuple(each.chance for each in advice) and str(advice[0].move) in card(advice)
    assert dict(zip(plot(found).data[0].y, plot(found).data[0].x, strict=True)) == found.chances
    assert found.verdict in card(found) and "stand-ins" in plot(found).layout.title.subtitle.text
    assert plot(results).data[0].x == tuple(wins / 4 for wins in results.wins)
    assert "held fixed" in card(results) and "held fixed" in plot(results).layout.title.subtitle.text


def test_a_graph_is_drawn_with_its_pieces_and_its_current_step():
    race = rulebook.from_position(CORNER, seed=1)
    assert plot(rulebook.graph(race)).to_json() == plot(race).to_json()
    assert "Red: space 8, gear 3, 1 heat" in [trace.name for trace in plot(race).data]
    clans = {trace.name: trace.text for trace in plot(rulebook.from_position(PILLAGE, seed=1)).data}
    assert (clans["Wolf: 0 glory"], clans["Serpent: 0 glory"]) == (("5",), ("2",))
    steps = plot(rulebook.phase_graph(rulebook.from_position(TRICK))).layout.yaxis.ticktext
    assert [step for step in steps if "▶" in step] == ["<b>▶ Play a card</b> "]
    assert len(plot(networkx.path_graph(3)).data[1].x) == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("heat",), "cannot draw this str"),
        (({"game": "heat"},), "cannot draw this dict"),
        ((rulebook.new_game("fuego"), "corse"), "Did you mean 'course'"),
        ((rulebook.new_game("fuego").view(0), "course"), "one moment"),
        ((rulebook.new_game("fuego").outcomes(),), "no outcomes"),
        ((heat.flip_odds([1]), "course"), "Only a game or a view"),
    ],
)
def test_plot_says_what_it_cannot_draw(arguments, cause):
    with pytest.raises(RulebookError, match=cause):
        plot(*arguments)


def test_vary_redraws_when_a_control_moves_and_reports_a_refusal():
    varied = vary(lambda flips: plot(heat.flip_odds([1, 2], flips=flips)), flips=[1, 2, 3])
    assert varied._repr_mimebundle_()[CHARTS]["charts"][0]["data"][0]["x"] == [1, 2]
    varied.controls["flips"].value = 2
    assert varied.output.outputs[0]["data"][PLOTLY]["data"][0]["x"] == [3]
    varied.controls["flips"].value = 3
    assert "Too few speed cards" in varied.output.outputs[0]["data"]["text/plain"]
    assert SVG in vary(lambda seed: rulebook.new_game("fuego", seed=seed), seed=(1, 3))._repr_mimebundle_()


def test_vary_refuses_a_result_in_place_of_its_function():
    with pytest.raises(RulebookError, match="needs a function"):
        vary(heat.flip_odds([1, 2], flips=1), flips=(1, 2))


def test_a_lesson_stores_its_first_board_and_words_whatever_the_progress():
    page = rulebook_widgets.lesson("fuego", "01-goal")
    before = page._repr_mimebundle_()
    assert page.panel.step.title in before["text/plain"] and page.panel.step.title in before[SVG]
    assert "Answer" not in before["text/plain"] and "[fuego." not in before["text/plain"]
    for act in ("show_me", "go 1", "show_me"):
        page.panel.act(act)
    after = rulebook_widgets.lesson("fuego", "01-goal")._repr_mimebundle_()
    assert (after[SVG], after["text/plain"]) == (before[SVG], before["text/plain"])
