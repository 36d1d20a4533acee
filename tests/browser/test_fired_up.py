import pytest

import rulebook
from rulebook.fired_up.model.battle import ATTACK_FACES, DEFENCE_FACES
from rulebook_widgets.fired_up.board.line_up import battles_in
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.table import Table
from tests.browser.stage import SIZES, Stage, table_of
from tests.fired_up.staging import turn

LONG_NAMES = ("Alexandra Smith", "Alexandra Jones", "Bartholomew", "Wilhelmina", "Maximilian")
FLYING = "[...document.querySelectorAll('.flights > g')].map((die) => die.textContent)"


def test_a_newcomer_is_refused_spends_a_die_and_predicts_a_battle(visitor):
    visitor.open("fired-up/02-buff").press("Step 2")
    visitor.press("The buff die")
    visitor.press("Buff Blitz's attack")
    assert "Blitz's influence is down to 0" in visitor.text
    for label in ("The buff die", "Buff Cobra's attack", "The buff die", "Buff Cobra's defence", "End my turn"):
        visitor.press(label)
    assert "Right." in visitor.text and "Cobra's influence drops to 2" in visitor.text

    visitor.open("fired-up/07-battle").press("Step 6")
    visitor.press("1")
    assert "Not quite. The answer: 0." in visitor.text and "wild: stop a wound" in visitor.text


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "setup", [{"players": 2}, {"players": 5, "powers": True, "names": LONG_NAMES}], ids=["two", "five"]
)
def test_a_whole_game_fits(browser, size, setup):
    with Stage(browser, size) as stage:
        assert stage.faults_of_a_game(table_of("fired-up", **setup), every=40) == {}


@pytest.mark.parametrize("size", SIZES)
def test_a_turn_needs_no_pointer_and_axe_finds_nothing_serious(browser, size):
    with Stage(browser, size) as stage:
        stage.play_a_turn_by_keyboard(Table(Kit("fired-up"), turn("buff morale social")))
        assert stage.serious_findings() == []


def thrown_by(stage, act):
    """The faces in the air just after a click. The animations are held still, so that none ends first."""
    stage.page.evaluate("Element.prototype.animate = () => ({ cancel() {} }); 0")
    return stage.act(act).page.evaluate(FLYING)


def test_a_battle_throws_every_die_into_its_line(browser):
    position = {"game": "fired-up", "step": "start", "seats": [{"hand": "payback"}, *[{"hand": ""}] * 3]}
    with Stage(browser, "laptop", motion=True) as stage:
        stage.show(table := Table(Kit("fired-up"), rulebook.from_position(position, seed=1)))
        flying = thrown_by(stage, "move pass")
        battle = battles_in(table.scene().events)[-1].battle
        dice = [face for face in flying if face in (*ATTACK_FACES, *DEFENCE_FACES)]
        assert len(dice) == battle.attack_dice + battle.defence_dice > 0
