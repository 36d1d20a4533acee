import json

import pytest

import rulebook
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from tests.browser.stage import SIZES, Stage


def editor(stage, game, **position):
    lab = Lab(Kit(game), rulebook.from_position({"game": game, **position}, seed=1))
    stage.show(lab).click("edit")
    return lab.child


def tagged(stage, mark, *words):
    return stage.page.locator(f"[data-{mark}^='{json.dumps(list(map(str, words)))[:-1]}']:visible").first


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(stage, piece, place):
    start, end = middle(piece), middle(place)
    if stage.touch:
        session = stage.page.context.new_cdp_session(stage.page)
        way = [{axis: start[axis] + (end[axis] - start[axis]) * n / 4 for axis in "xy"} for n in range(5)]
        for kind, points in [("Start", way[:1]), *(("Move", [point]) for point in way[1:]), ("End", [])]:
            session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    else:
        stage.page.mouse.move(**start)
        stage.page.mouse.down()
        stage.page.mouse.move(**end, steps=4)
        stage.page.mouse.up()
    stage.answer().page.wait_for_timeout(150)  # a repaint waits for the pointer to be let go


@pytest.mark.parametrize("size", SIZES)
def test_a_card_is_dragged_tapped_and_moved_by_keys(browser, size):
    with Stage(browser, size) as stage:
        panel = editor(stage, "fuego", players=4, leader=0, hands=["Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8"])

        def trick():
            return [play.card for play in panel.last_good.state.trick]

        drag(stage, tagged(stage, "piece", "card", "Y5"), tagged(stage, "place", "trick"))
        assert trick() == ["Y5"] and not panel.held
        stage.click(tagged(stage, "piece", "card", "Y2"))
        assert stage.serious_findings() == [] and stage.faults() == []
        stage.click(tagged(stage, "piece", "card", "Y5"))
        assert trick() == ["Y2"]
        tagged(stage, "piece", "card", "Y7").focus()
        for key in ("ArrowRight", "Enter"):
            stage.page.keyboard.press(key)
        stage.answer().page.wait_for_selector("[data-held]")
        assert panel.held.what == "Y8"
        tagged(stage, "place", "trick").press("Enter")
        stage.answer()
        assert trick() == ["Y2", "Y8"]


@pytest.mark.parametrize("size", SIZES)
def test_a_car_and_a_figure_are_dragged_and_a_ship_is_refused_on_land(browser, size):
    with Stage(browser, size) as stage:
        panel = editor(stage, "heat", players=2, cars=[{"space": 2}, {"space": 9}])
        drag(stage, tagged(stage, "piece", "car", 0), tagged(stage, "place", "20 0"))
        assert panel.last_good.state.cars[0].distance == 20
        panel = editor(stage, "blood-rage", players=4, destroyed="Utgard")
        for figure in ("0 leader", "0 ship"):
            drag(stage, tagged(stage, "piece", "figure", figure), tagged(stage, "place", "Yggdrasil"))
        assert {place: list(there) for place, there in panel.last_good.state.clans[0].figures.items()} == {
            "Yggdrasil": ["leader"]
        }
        assert stage.page.get_by_text("ships stay in fjords").first.is_visible()
        assert stage.serious_findings() == []
