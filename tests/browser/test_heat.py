"""Heat's table: measured at both sizes, and in real Voilà."""

import pytest

from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.table import Table
from rulebook_widgets.reference.referee import RefereePanel
from tests.browser.stage import SIZES, Stage, table_of
from tests.heat.staging import turn

KIT = Kit("heat")
NAMES = ("Alexandra Smith", "Alexandra Jones", "Wolfgang Amadeus", "Al")

FREEZE_HALF_WAY = """car => car.getAnimations({subtree: true}).map(animation => {
    animation.pause();
    animation.currentTime = animation.effect.getTiming().duration / 2;
}).length"""
HOLD_FLIGHTS = """() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        return animation.pause(), animation;
    };
}"""


def middle(piece):
    box = piece.bounding_box()
    return box["x"] + box["width"] / 2


def test_picked_cards_are_previewed_and_the_car_drives_round_the_corner(visitor):
    visitor.open("heat/06-corners")
    visitor.page.add_style_tag(content=".rulebook .board.heat .drives { animation-play-state: paused !important }")
    car = visitor.root.locator('[data-part="close-up"] [data-car="0"]')
    start = middle(car)
    visitor.press("Card 4")
    visitor.click("pick 4 4")
    assert "Corner 1, limit 7: 1 heat" in visitor.root.text_content()
    visitor.press("Play 2 cards")

    assert car.evaluate(FREEZE_HALF_WAY) == 2
    half_way = middle(car)
    car.evaluate("car => car.getAnimations({subtree: true}).forEach(animation => animation.finish())")
    assert abs(half_way - (start + middle(car)) / 2) < 10 and middle(car) > start + 300

    visitor.press("Finish reacting")
    assert "Red pays 1 heat at corner 1" in visitor.text


def table_for(game):
    return Table(KIT, game, Seats(("person", *["heuristic"] * (game.players - 1)), NAMES[: game.players]))


@pytest.mark.parametrize("size", SIZES)
def test_a_whole_race_fits(browser, size):
    table = table_of("heat", names=NAMES, players=4, legends=2, laps=1, track="italy", garage="advanced", weather=True)
    with Stage(browser, size) as stage:
        assert stage.faults_of_a_game(table, every=15) == {}
        assert stage.serious_findings() == []
        stage.play_a_turn_by_keyboard(table_of("heat"))
        assert stage.serious_findings() == []


@pytest.mark.parametrize("size", SIZES)
def test_a_big_hand_a_long_move_and_the_referee_fit(browser, size):
    game = turn(20, 24, gear=4, hand="0 1 2 3 3 4 4 4 5 stress stress", components={"car": {"hand": 11}})
    with Stage(browser, size) as stage:
        assert stage.show(table_for(game)).faults() == []
        assert stage.act("pick 4 4 5 stress").faults() == []
        assert stage.click("move play 4 4 5 stress").bots_move().faults() == []
        assert stage.panel.game.state.cars[0].played == ("4", "4", "5", "stress")
        assert stage.show(RefereePanel(KIT, KIT.engine.shipped)).faults() == []


def test_played_cards_fly_from_the_hand_to_the_play_area(browser):
    with Stage(browser, "laptop", motion=True) as stage:
        stage.show(table_for(turn(gear=2, hand="1 2 2 3 3 3 4"))).act("pick 1 4")
        held = middle(stage.page.locator('[data-part="hand"] [data-part="4"]'))
        stage.page.evaluate(HOLD_FLIGHTS)
        stage.act("move play 1 4")
        assert abs(middle(stage.page.locator(".flights > g", has_text="4")) - held) < 12
        assert stage.page.locator('[data-part="play area"] [data-moves]').count() == 2
