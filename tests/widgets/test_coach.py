"""The coach, its explanations of bots, and the advice screen."""

import json
import re

import pytest

import rulebook
import rulebook_widgets
from rulebook.study.coach import Coach
from rulebook_widgets import home
from rulebook_widgets.analysis import advice
from tests.screen_kit import acts, click, unhandled

# The deciding round. Elm's 5 is winning, and would steal Ash's last flame: the 6 beats it, and the 3 loses the game.
LAST_FLAME = {
    "game": "fuego",
    "rounds": [0, 1],
    "leader": 1,
    "trick": "Y1 Y2 Y5",
    "hands": ["Y3 Y6 B8"],
    "flames": [1, 2, 6, 3],
    "white": 2,
    "tokens": ["", "", "", ""],
}
BLUNDER, SOUND = "play Y3", "play Y6"


@pytest.fixture(autouse=True)
def one_deal_a_slice(monkeypatch):
    monkeypatch.setattr(advice, "think_for_a_slice", lambda think, more, *_: more() and think())


def settle(panel):
    while " data-tick=" in panel.html() and panel.game.to_move == 0 and not panel.game.history:
        panel.act("tick")


def coached():
    return rulebook_widgets.play(LAST_FLAME, coach=True).panel


def pointed(panel):
    return set(re.findall(r'class="[^"]*pointed[^"]*" data-part="([^"]*)"', panel.html()))


def stopped():
    table = coached()
    click(table, f"move {BLUNDER}")
    settle(table)
    assert "Play it anyway?" in table.html() and not table.game.history and not unhandled(table)
    return table


def test_a_sound_move_is_not_held_up():
    table = coached()
    settle(table)
    click(table, f"move {SOUND}")
    assert str(table.game.history[0].move) == SOUND


def test_a_stopped_move_can_be_played_anyway_with_the_same_luck():
    table, plain = stopped(), rulebook.from_position(LAST_FLAME, seed=1)
    click(table, "play_anyway")
    plain.play(BLUNDER)
    assert table.game.position() == plain.position() and table.game.entry.drawn == plain.entry.drawn
    assert table.game.winners == (1, 3)


def test_choosing_again_and_seeing_the_better_move():
    table = stopped()
    assert "Y3" in pointed(table)
    click(table, "show_better")
    assert "Better: Play yellow 6" in table.html() and "Y6" in pointed(table)
    click(table, "choose_again")
    assert "Your move" in table.html() and not table.game.history
    table = stopped()
    click(table, "show_better")
    click(table, "play_better")
    assert str(table.game.history[0].move) == SOUND


def test_moves_that_lose_alike_are_let_through():
    coach = Coach(rulebook.from_position(LAST_FLAME | {"hands": ["Y3 Y4 B8"]}, seed=1).view(0))
    for move in coach.view.legal_moves():
        check = coach.check(move)
        while not check.is_settled:
            check.think()
        assert check.objection is None


def test_the_switch_is_kept_and_a_table_kept_before_it_existed_opens():
    table = rulebook_widgets.play("fuego").panel
    assert not table.coach_on
    click(table, "coach")
    assert rulebook_widgets.play("fuego").panel.coach_on
    (file,) = (home.folder() / "kept" / "fuego").glob("table-*.json")
    kept = json.loads(file.read_text(encoding="utf-8"))
    del kept["state"]["coach"]
    file.write_text(json.dumps(kept), encoding="utf-8")
    older = rulebook_widgets.play("fuego").panel
    assert not older.coach_on and older.game.position() == table.game.position()
    assert "coach" in rulebook_widgets.play("fuego", coach="maybe").panel.describe()


def test_advice_keeps_its_order_while_it_thinks_then_ranks_and_points():
    table = rulebook_widgets.play(LAST_FLAME).panel
    click(table, "advice")
    table.child.listed.sort(key=lambda estimate: str(estimate.move))
    while table.child.is_thinking:
        assert re.findall("<b>Play (.*?)</b>", table.html()) == ["yellow 3", "yellow 6"]
        table.act("tick")
    assert re.findall("<b>Play (.*?)</b>", table.html()) == ["yellow 6", "yellow 3"]
    assert "clearly the best" in table.html() and "Y6" in pointed(table) and "Y3" not in pointed(table)
    click(table, [act for act in acts(table.html()) if act.startswith("choose")][1])
    assert "Y3" in pointed(table)


def test_advice_says_when_moves_cannot_be_told_apart():
    table = rulebook_widgets.play(LAST_FLAME | {"hands": ["Y3 Y4 B8"]}).panel
    click(table, "advice")
    settle(table)
    assert "These moves cannot be told apart" in table.html()
