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


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_a_finger_reaches_every_piece_and_place(browser, game):
    """At the start and well into a game: with nothing held, and then with a piece of each kind."""
    played, bot = rulebook.new_game(game, seed=1), rulebook.make_bot("random", 1)
    with Stage(browser, "phone") as stage:
        for moves in (0, 10 if game == "fuego" else 25):
            for _ in range(moves):
                played.play(bot(played.view(played.to_move), played.legal_moves()))
            stage.show(Lab(Kit(game), played.copy())).act("edit")
            faults = stage.faults()
            pieces = stage.page.locator("[data-piece]").evaluate_all("(all) => all.map((it) => it.dataset.piece)")
            kinds = {json.loads(piece)[0].split()[0]: piece for piece in pieces}
            for piece in kinds.values():
                faults += stage.act(f"lift {piece}").faults()
            assert kinds and faults == []


def test_a_car_is_moved_by_the_lists_alone_and_the_measure_misses_them(browser):
    def choose(label, option):
        stage.page.get_by_label(label, exact=True).select_option(label=option)
        stage.answer()

    with Stage(browser, "phone") as stage:
        panel = editor(stage, "heat", players=2, cars=[{"space": 2}, {"space": 9}])
        choose("The piece to move", "Red's car")
        choose("Where it goes", "Space 20, race line")
        assert panel.last_good.state.cars[0].distance == 20
        assert stage.faults() == [] and stage.serious_findings() == []
        stage.page.add_style_tag(content=".prompt select { display: none }")
        assert any(fault.startswith("target of") for fault in stage.faults())
