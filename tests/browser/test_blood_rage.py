import pytest

import rulebook
from rulebook.blood_rage.study.scenes import clan, table
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.table import Table
from tests.browser.stage import SIZES, Stage, table_of

LONG_NAMES = ("Wilhelmina Warm", "Wilhelmina Cold", "Maximilian", "Bo")


def crowded_table():
    """Four clans late in the game, with full provinces, a full fjord, full sheets and a full hand."""
    wolf = clan(
        "heimdalls-gaze thors-primacy lokis-poison jotunheim-3 lord-of-spears volur-witch odins-judgement",
        "friggas-domain friggas-protection odins-inspiration masters-in-arms lord-of-axes fire-dragons troll valkyrie",
        Gimle="leader warrior troll",
        Gimle_Myrkulor="ship",
        Yggdrasil="warrior warrior warrior",
        valhalla="warrior warrior valkyrie",
        quests="alfheim-3",
    )
    rival = {"Gimle_Myrkulor": "ship", "Yggdrasil": "warrior warrior warrior", "valhalla": "leader warrior warrior"}
    clans = [
        wolf,
        clan("tyrs-rage-3", "sea-serpent thors-conquest", **{**rival, "Gimle_Myrkulor": "ship sea-serpent"}),
        clan("tyrs-crush-3", "frost-giant lokis-wrath", Gimle="frost-giant", Andlang="warrior warrior", **rival),
        clan("tyrs-smite-3", "dark-elf tyrs-wrath", Andlang="dark-elf", Myrkulor="warrior warrior warrior", **rival),
    ]
    wolf, serpent, raven, bear = ({**it, "glory": 104, "rage": 12, "steps": {"horns": 6, "rage": 6}} for it in clans)
    position = table(wolf, serpent, players=4, age=3, raven=raven, bear=bear)
    game = rulebook.from_position({"game": "blood-rage", **position}, seed=1)
    return Table(Kit("blood-rage"), game, Seats(("person", "random", "random", "random"), LONG_NAMES))


@pytest.mark.parametrize("size", SIZES)
def test_a_whole_game_fits(browser, size):
    with Stage(browser, size) as stage:
        assert stage.faults_of_a_game(table_of("blood-rage", players=4), every=20) == {}
        assert stage.serious_findings() == []
        stage.play_a_turn_by_keyboard(table_of("blood-rage"))


@pytest.mark.parametrize("size", SIZES)
def test_a_crowded_table_fits(browser, size):
    with Stage(browser, size) as stage:
        assert stage.show(crowded_table()).faults() == []
        assert stage.serious_findings() == []
        assert stage.click("move pillage Gimle").bots_move().faults() == []


def test_the_six_against_seven_battle_is_played_by_clicking(visitor):
    visitor.open("blood-rage/08-battle")
    visitor.click("pick invade ship")
    visitor.click("move invade ship Yggdrasil")
    assert "A ship goes into a fjord" in visitor.text
    visitor.press("Pillage Gimle")
    visitor.press("Wolf's warrior in Andlang")
    assert "Every village is taken" in visitor.text
    visitor.press("Next")
    visitor.press("Thor's Hammer +1")
    sums = visitor.root.locator('[data-part="battle"]').text_content()
    assert "Serpent wins" in sums and "= 6" in sums and "= 7" in sums


def test_a_tap_between_two_figures_takes_the_nearer(browser):
    with Stage(browser, "phone") as stage:
        stage.show(crowded_table())
        figures = stage.page.locator('[data-act^="pick march"][data-act$=" Gimle"]')
        meant = figures.first.get_attribute("data-act").split()[1:]
        first, second = (figures.nth(n).locator(".fingertip").bounding_box() for n in (0, 1))
        assert second["x"] + 2 < first["x"] + first["width"], "they no longer overlap"
        stage.page.touchscreen.tap(second["x"] + 1, first["y"] + 10)
        assert list(stage.answer().panel.picked) == meant
