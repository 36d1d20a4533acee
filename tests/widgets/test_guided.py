"""The guided first game. That each game's introduces every rule once is in the screens' contract."""

import html

import pytest

import rulebook
import rulebook_widgets
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
from rulebook_widgets.learning.contents import chapter_after, contents
from rulebook_widgets.learning.start import resume_at
from tests.screen_kit import acts, click, explore


def guided(game):
    table = rulebook_widgets.guided(game).panel
    table.coach_on = False
    return table


def card(table):
    return next((act.removeprefix("got_it ") for act in acts(table.html()) if act.startswith("got_it ")), None)


def read_all(table):
    read = []
    while rule := card(table):
        read.append(rule)
        click(table, f"got_it {rule}")
    return read


def to_my_turn(table):
    read = read_all(table)
    while table.game.to_move != 0:
        table.act("tick")
        read += read_all(table)
    return read


def test_it_opens_with_the_goal_and_the_coach_and_bots_wait_for_a_card():
    table = rulebook_widgets.guided("fuego").panel
    assert table.coach_on and card(table) == "goal" and table.game.to_move == 1
    table.act("tick")
    assert not table.game.history and "data-tick" not in table.html()
    click(table, "got_it goal")
    table.act("tick")
    assert card(table) == "fuego.trick.lead" and str(table.game.entry.events[0]) in html.unescape(table.html())


def test_a_rule_comes_before_the_decision_that_it_governs_and_is_pointed_at():
    table = guided("heat")
    assert read_all(table) == ["goal", "heat.shift.one", "heat.shift.two"]
    click(table, "move gear 2")
    while table.game.to_move != 0:
        read_all(table)
        table.act("tick")
    assert card(table) == "heat.play.count" and 'class="pointed" data-part="hand"' in table.html()


def test_playing_on_puts_away_only_the_card_on_show():
    table = guided("blood-rage")
    click(table, "got_it goal")
    assert card(table) == "blood_rage.action.turn"
    table.act("move invade leader Gimle")
    read = to_my_turn(table)
    assert "blood_rage.action.turn" not in read and "blood_rage.action.rage" in read


def test_a_refusal_introduces_its_rule_and_leads_to_its_step_and_back():
    table = guided("blood-rage")
    table.act("move invade warrior Yggdrasil")
    rule = "blood_rage.invade.yggdrasil"
    assert card(table) is None and rule in table.met
    click(table, f"lesson {rule}")
    assert rule in table.child.step.teaches
    click(table, "close")
    assert "Not allowed" in table.html()


def test_a_reload_keeps_the_game_and_what_was_introduced():
    table = guided("fuego")
    read = to_my_turn(table)
    table.act(f"move {table.game.legal_moves()[0]}")
    again = rulebook_widgets.guided("fuego").panel
    assert again.met == read and again.html() == table.html() and len(again.game.history) == 4
    click(again, "start_again")
    click(again, "confirm")
    assert card(again) == "goal" and not again.game.history
    click(again, "saves")
    assert any(act.startswith("recent ") for act in acts(again.html()))


def test_every_control_has_a_handler():
    explore(guided("fuego"), set())


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_the_lessons_and_the_start_page_lead_to_it_until_it_is_finished(name):
    kit = Kit(name)
    lessons = [page for page in contents(kit) if page.shelf == "Learn"]
    assert chapter_after(kit, lessons[-1]).slug == "guided"
    done = {step.id for page in lessons for step in page.steps}
    assert (resume_at(kit, done).slug, resume_at(kit, done | {"guided"}).slug) == ("guided", "play")
    progress.mark_done(name, "guided")
    assert "guided</a> ✓" in rulebook_widgets.start().panel.html()
