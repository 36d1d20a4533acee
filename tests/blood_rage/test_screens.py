import re
from random import Random

import pytest

import rulebook
from rulebook.blood_rage.study.scenes import clan, table
from rulebook_widgets.blood_rage.tools.buttons import CardOdds, glory_chart, past_ages
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.running import solved
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.table import Table
from rulebook_widgets.reference.card_browser import CardBrowser
from rulebook_widgets.reference.referee import RefereePanel
from tests import screen_kit
from tests.blood_rage.staging import play
from tests.screen_kit import acts, click

KIT = Kit("blood-rage")
BOX = KIT.engine.shipped
WOLVES = clan("thors-hammer", Gimle="leader warrior warrior")
SERPENTS = clan("tyrs-smash-1", Gimle="warrior warrior", Gimle_Myrkulor="ship")


class TestScreens(screen_kit.ScreenContract):
    name = "blood-rage"
    setups = ({"players": 4}, {"players": 2, "first_draft": False})


def staged(*sides, components=None, **more):
    return rulebook.from_position({"game": "blood-rage", **table(*sides, **more)}, seed=1, components=components)


def words_on_board(game, seat=0):
    """With no recent events, as the board is drawn some turns later."""
    picture = KIT.board.draw(Scene(game.view(seat), seat))
    return " ".join(" ".join(re.findall(r"<text[^>]*>([^<]+)", picture)).replace("&#39;", "'").split())


def lit_places(panel):
    return {act.split()[-1] for act in acts(panel.board(panel.scene()), lit=True) if act.startswith("move")}


def test_clicking_a_figure_lights_its_destinations():
    panel = Table(KIT, staged(clan(Gimle="leader"), clan(Andlang="warrior warrior warrior")))
    click(panel, "pick march leader Gimle")
    assert lit_places(panel) == {"Myrkulor", "Angerboda", "Horgr", "Yggdrasil"}
    click(panel, "pick invade warrior")
    assert lit_places(panel) == {"Myrkulor", "Angerboda", "Horgr", "Gimle"}


@pytest.mark.parametrize(
    ("clicks", "rule"),
    [
        (["pick march ship Gimle-Myrkulor", "move march ship Gimle-Myrkulor Utgard-Andlang"], "march.ships"),
        (["pick invade warrior", "move invade warrior Yggdrasil"], "invade.yggdrasil"),
        (["pick invade warrior", "move invade warrior Utgard"], "setup.ruins"),
        (["move pillage Horgr"], "pillage.start"),
        (["move play tyrs-bash"], "battle.card"),
    ],
)
def test_a_newcomers_wrong_click_is_answered(clicks, rule):
    panel = Table(KIT, staged(clan("tyrs-bash", Gimle_Myrkulor="ship")))
    for act in clicks:
        click(panel, act)
    assert panel.refusal.rule == f"blood_rage.{rule}"


def test_a_sacrifice_is_one_button_and_then_the_figures():
    wolf = clan("", "friggas-sacrifice", Gimle="leader warrior", Andlang="warrior")
    panel = Table(KIT, staged(wolf, players=4, age=3))
    assert [act for act in acts(panel.html()) if "sacrifice" in act] == ["pick sacrifice"]
    panel.act("pick sacrifice")
    figures = ("leader Gimle", "warrior Gimle", "warrior Andlang")
    assert set(acts(panel.html(), lit=True)) == {f"move sacrifice {figure}" for figure in figures}


def test_the_last_battle_stays_on_the_board_term_by_term():
    game = staged(WOLVES, SERPENTS)
    play(game, "pillage Gimle; play thors-hammer")
    assert "Hammer" not in words_on_board(game, seat=1)
    play(game, "play tyrs-smash-1; invade warrior Horgr")
    assert "leader 3 + warrior 1 + warrior 1 + Thor's Hammer 1 = 6" in words_on_board(game)
    assert "warrior 1 + warrior 1 + ship 2 + Tyr's Smash 3 = 7 ★" in words_on_board(game)


def test_the_end_of_an_age_stays_on_the_board_until_the_first_pick():
    game = staged(clan(Horgr="leader warrior", quests="jotunheim-1 alfheim-1"), clan(rage=0))
    play(game, "pass; raise axes")
    shown = words_on_board(game)
    assert "Wolf fails Alfheim" in shown
    assert "Wolf completes Jotunheim (4 to 0 in Horgr) +5 glory, +1 axes step" in shown
    for told in ("destroys Horgr", "gains 4 glory"):
        assert told in shown and told in past_ages(game.view(0), game.log(0)).html()
    assert "back from Valhalla" in shown and "Age 1" in past_ages(game.view(0), game.log(0)).html()
    game.play(game.legal_moves()[0])
    assert "destroys Horgr" not in words_on_board(game) and "destroys Horgr" in words_on_board(game, seat=1)


def test_what_the_board_recalls_was_public():
    game, rng = rulebook.new_game("blood-rage", 4, seed=2), Random(2)
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))
        assert all(event.seen_by is None for event in game.state.age_end + game.state.last_battle)


def test_the_heat_map_shows_the_winner_and_the_swing():
    game = staged({**WOLVES, "hand": "thors-hammer tyrs-bash tyrs-smite-1"}, SERPENTS)
    (chart,) = CardOdds(game.open_view()).figures()
    cells = dict(zip((name.replace("<br>", " ") for name in chart.data[0].x), chart.data[0].text[0], strict=True))
    assert cells == {"Tyr's Smite +5": "Win +3", "Tyr's Bash +2": "Tie +0", "Thor's Hammer +1": "Lose -3"}


def test_the_glory_chart_splits_by_age_and_source():
    game = staged(clan(Angerboda="warrior", Horgr="leader"), clan(rage=0))
    play(game, "pillage Angerboda; pass")
    (chart,) = glory_chart(game.view(0)).figures()
    assert {bar.name: bar.y for bar in chart.data} == {"pillage": (5, 0, 0, 0), "ragnarok": (2, 0, 0, 0)}


def test_the_map_chart_says_who_can_answer_a_call():
    roles = KIT.exhibits["call-to-battle"](BOX).roles()
    assert set(roles["May answer the call"]) == {"Andlang", "Myrkulor", "Yggdrasil"}
    assert roles["Ships already in it"] == ("Gimle-Myrkulor",)


def test_the_referee_opens_on_six_against_seven_or_the_battle_at_hand():
    assert RefereePanel(KIT, BOX).describe().startswith("Serpent wins, 7 to 6, but did not pillage")
    game = staged(clan(Horgr="leader"), clan(Horgr="warrior"), pillage={"province": "Horgr"})
    assert RefereePanel(KIT, BOX, game.view(0)).describe().startswith("Wolf wins, 3 to 1, and takes")


def test_the_browser_filters_cards_by_age_and_slot():
    browser = CardBrowser(KIT, BOX)
    browser.values = {"Age": "2", "Slot": "Monster"}
    assert {card.name for card in browser.shown()} == {"Valkyrie", "Dark Elf", "Fire Giant"}


def test_a_crowd_in_yggdrasil_is_all_drawn():
    horde = clan(Yggdrasil="leader" + " warrior" * 8, steps={"horns": 6})
    assert words_on_board(staged(horde, horde, players=4, raven=horde, bear=horde)).count("×8") == 4


def test_screens_follow_the_owners_box():
    box = KIT.engine.box({"ragnarok": {"glory": [7, 8, 9]}, "provinces": {"Gimle": {"villages": 9}}})
    game = staged(clan(Gimle="warrior " * 8, steps={"horns": 6}), components=box)
    assert "7 glory each" in words_on_board(game)
    assert KIT.board.draw(Scene(game.view(0))).count("warrior in Gimle") == 8
    assert "7, 8 or 9 glory" in str(KIT.teaching(game.setup).aid)
    for drill in KIT.drills:
        assert solved("blood-rage", drill.make(Random(0), box), box).is_over
