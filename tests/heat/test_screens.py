import re
from fractions import Fraction
from random import Random

import pytest

import rulebook
from rulebook.heat.study.odds import boost_odds
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.heat.board import road
from rulebook_widgets.heat.lessons import drills
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.lesson import Lesson
from rulebook_widgets.learning.quiz import Quiz
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.table import Table
from rulebook_widgets.reference.referee import RefereePanel
from tests import screen_kit
from tests.heat.staging import play, turn
from tests.screen_kit import click

KIT = Kit("heat")


class TestScreens(screen_kit.ScreenContract):
    name = "heat"
    setups = (
        {"players": 2, "legends": 1, "laps": 1},
        {"players": 2, "garage": "advanced", "weather": True, "tournament": True, "track": "italy", "laps": 1},
        {"players": 1, "legends": 1, "championship": 1961, "laps": 1},
    )


def table_for(game):
    return Table(KIT, game, Seats(("person", *["heuristic"] * (game.players - 1)), ()))


def words(panel):
    """The texts on the board, in order."""
    return re.findall(r"<text[^>]*>([^<]*)</text>", panel.html())


def test_picking_cards_shows_the_landing_the_cost_and_the_exact_odds():
    # 3 and a flip of 1, 2, 2 or 4 is speed 4, 5 or 7, which owes 1, 2 or 4 at limit 3; the engine holds 2.
    table = table_for(turn(space=29, gear=2, engine=2, hand="1 1 3 3 4 4 stress", deck="1 2 2 4 5"))
    click(table, "pick 3")
    assert {"Speed 3", "No corner crossed", "free"} <= set(words(table))
    click(table, "pick 3 stress")
    shown = words(table)
    assert {"Speed 4 to 7", "Corner 2, limit 3: 1 to 4 heat", "Spin-out: 1/4 (25%)"} <= set(shown)
    first = shown.index("1 heat") - 1
    assert shown[first : first + 9] == ["33", "1 heat", "25%", "34", "2 heat", "50%", "36", "spin", "25%"]


@pytest.mark.parametrize(("waiting", "spin"), [([1, 2, 0], "certain"), ([0], "never")])
def test_the_preview_does_not_count_on_being_blocked_by_cars_that_move_first(waiting, spin):
    # Speed 4 crosses the line onto a full space, with no heat to pay for it.
    table = table_for(turn(33, 33, space=29, gear=2, engine=0, position={"waiting": waiting}))
    click(table, "pick 2")
    click(table, "pick 2 2")
    assert f"Spin-out: {spin}" in words(table)


def test_the_odds_of_a_boost():
    # Speed 3 at limit 3. The boost leaves 2 heat, which pays for a flip of 1 or 2 but not of 4.
    game = turn(space=30, gear=2, engine=3, deck="1 2 4 heat")
    with pytest.raises(rulebook.RulebookError, match="able to boost"):
        boost_odds(game.view(0))
    play(game, "play 1 2")
    assert boost_odds(game.view(0)).spin == Fraction(1, 3)
    assert "Spin if you boost: 1/3 (33%)" in words(table_for(game))


def test_the_board_does_not_give_away_the_answer_to_a_question():
    lesson = Lesson(KIT, KIT.course.chapters[0], KIT.engine.shipped)
    lesson.stage(drills.order.make(Random(1), lesson.box))
    assert not [word for word in words(lesson) if word.startswith(("1st", "adrenaline"))]
    lesson.stage(drills.cooldown.make(Random(1), lesson.box))
    assert not [word for word in words(lesson) if word.startswith("Cooldown")]


def test_only_the_top_discard_shows():
    def board(discard):
        table = table_for(turn(discard=discard))
        return KIT.board.draw(table.scene())

    assert board("0 5 1") == board("stress 4 1") != board("1 5 0")


def test_a_car_that_moved_gets_a_new_key_and_a_route_and_picking_keeps_it():
    table = table_for(turn(gear=2))
    before = re.findall(r'data-car="0" data-key="([^"]*)"', table.html())
    assert len(before) == 2 and "--route" not in table.html()
    table.act("move play 3 4")
    after = re.findall(r'data-car="0" data-key="([^"]*)"', table.html())
    assert not set(before) & set(after) and table.html().count("--route") == 2
    table.act("move gear 1")  # refused, so nothing moves
    assert re.findall(r'data-car="0" data-key="([^"]*)"', table.html()) == after


@pytest.mark.parametrize(
    ("act", "rule"), [("move play 1 heat", "heat.play.no_heat"), ("move gear 3", "heat.round.steps")]
)
def test_a_newcomers_wrong_click_is_answered(act, rule):
    table = table_for(turn(gear=2, hand="1 2 3 3 4 4 heat"))
    click(table, act)
    assert table.refusal.rule == rule


def test_tokens_and_press_are_on_the_track():
    road = ["weather", "limit-down", "overheat", "free-boost"]
    position = {"season": {"race": 2}, "weather": "fog", "road": road}
    table = table_for(turn(space=28, options={"championship": 1961}, position=position))
    assert {"fog", "limit -1", "overheat", "free boost", "Next: corner 2, limit 2"} <= set(words(table))
    assert table.html().count("<title>Press</title>") == 2  # on the circuit and in the close-up


def test_the_referee_settles_the_spin_out_with_one_heat_left():
    referee = RefereePanel(KIT, KIT.engine.shipped)
    referee.values |= {"cards": ["2", "4", "4"], "engine": 1}
    headline = KIT.referee.judge(referee.box, referee.values).headline
    assert headline == "Spin-out: pay 1 heat, go back before the line, take 2 stress and drop to gear 1."


def test_the_editor_moves_heat_between_engine_and_discards():
    lab = Lab(KIT, turn(engine=2))
    for engine, discarded in ((5, 2), (1, 6)):  # a car owns 7 heat, and the deck gives up its one first
        lab.act("edit")
        lab.child.values["cars"][0]["engine"] = engine
        click(lab, "apply")
        car = lab.game.state.cars[0]
        assert (car.engine, car.discard.count("heat")) == (engine, discarded)


def test_editing_in_mid_turn_does_not_give_a_boost_back():
    game = turn(gear=2)
    play(game, "play 1 2; boost; flip 1")
    lab = Lab(KIT, game)
    lab.act("edit")
    lab.child.values["cars"][1]["space"] = 40
    click(lab, "apply")
    assert lab.game.state.cars[1].distance == 40 and lab.game.why_not("boost").rule == "heat.react.boost"


def test_a_rivals_hand_shows_only_when_the_view_holds_it():
    table = table_for(turn({"space": 20, "hand": "0 1 2 3 4 heat stress"}))
    assert not [word for word in words(table) if word.startswith("holds")]
    click(table, "open_hands")
    click(table, "confirm")
    assert "holds 0 1 2 3 4 H +" in words(table)


@pytest.mark.parametrize("name", KIT.exhibits)
def test_an_exhibit_opens(name):
    exhibit = KIT.exhibits[name](KIT.engine.shipped)
    assert exhibit.facts and (exhibit.figures() or exhibit.html().count("<svg") == 4)


def test_a_corner_line_is_thick_and_white_and_a_legend_line_solid_yellow():
    race, straight = turn().state.race, road.Straight(0j, 10, 15)
    paths = re.findall(r"<path [^>]*>", road.surface(straight, race, range(1, 14)))
    legend, corner = ([p for p in paths if f"M{x}.0,-1" in p][-1] for x in (20, 120))  # USA's lines 2 and 12
    widths = [float(re.search(r'stroke-width="(.*?)"', line)[1]) for line in (legend, corner)]
    assert 'stroke="#ffffff"' in corner and 'stroke="#ffcf33"' in legend and "dash" not in legend + corner
    assert widths[1] > widths[0]
    chapter = next(chapter for chapter in KIT.course.chapters if chapter.slug == "06-corners")
    assert "corner line** is the thick **white" in chapter.steps[0].say


def test_the_season_shows_players_names_and_no_event_before_its_race():
    game = rulebook.new_game("heat", 2, seed=1, legends=1, championship="custom", laps=1)
    bot = rulebook.make_bot("heuristic", 1)
    while not (game.state.season.race and game.state.round > 1):
        game.play(bot(game.view(game.to_move), game.legal_moves()))
    tools = {tool.label: tool.open for tool in KIT.tools}
    season, race = (
        tools[key](game.view(0), game.log(0), ["Al", "<b>Bo"]) for key in ("Season standings", "Chart the race")
    )
    assert "<td>Al</td>" in season.html() and "<td>&lt;b&gt;Bo</td>" in season.html()
    assert season.html().count("Face down") == 2
    for panel in (season, race):
        assert [line.name for line in panel.figures()[0].data] == ["Al", "&lt;b&gt;Bo", "Yellow"]


NAME = "{x} <i>{0} {"
ODD_BOXES = {
    "no heat": {"tracks": {"usa": {"heat": 0}}, "starting_upgrades": {"heat": 0}},
    "four fast cards": {"car": {"speed_cards": [19, 19, 20, 20], "hand": 12}},
    "ten spaces": {
        "tracks": {
            "usa": {
                "spaces": 10,
                "corners": [{"line": 9, "limit": 1, "legend_line": 2}],
                "race_line": [{"first": 0, "last": 9}],
                "grid": [[space, side] for space in (9, 8, 7) for side in ("right", "left")],
            }
        }
    },
    "braces": {
        section: {
            key: {"name": NAME}
            for key, entry in KIT.engine.shipped.sections[section].items()
            if isinstance(entry, dict)
        }
        for section in ("tracks", "upgrades", "sponsors", "events")
    },
}


@pytest.mark.parametrize("values", ODD_BOXES.values(), ids=ODD_BOXES)
def test_the_quiz_and_every_lesson_run_on_an_odd_box(values):
    box = KIT.engine.box(values)
    quiz = Quiz(KIT, box, seed=1)
    for _ in KIT.drills:
        quiz.act("next")
        click(quiz, f"answer {quiz.solution.choices().index(min(quiz.solution.right_answers(), key=str))}")
    assert "ready for game night" in quiz.html()
    for chapter in (chapter for chapter in KIT.course.chapters if chapter.steps):
        lesson = Lesson(KIT, chapter, box)
        for number in range(len(chapter.steps)):
            lesson.go_to(number)
            assert "<i>{0}" not in lesson.html()


def test_a_track_name_with_braces_is_shown_as_typed():
    lesson = Lesson(KIT, KIT.course.chapters[0], KIT.engine.box(ODD_BOXES["braces"]))
    assert "This is {x} &lt;i&gt;{0} {, the" in lesson.html()


def test_a_race_that_nobody_can_finish_is_named_as_such():
    box = KIT.engine.box(ODD_BOXES["four fast cards"] | {"starting_upgrades": {"speeds": []}})
    with pytest.raises(rulebook.RulebookError, match="slowest cards"):
        KIT.exhibits["heat-cycle"](box)
