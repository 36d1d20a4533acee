import re

import pytest

import rulebook
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.running import solved
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.table import Table
from tests import screen_kit
from tests.fired_up.staging import at, turn


class TestScreens(screen_kit.ScreenContract):
    name = "fired-up"
    setups = ({"players": 2}, {"players": 5, "powers": True, "delayed_reveal": True})


KIT = Kit("fired-up")
BOX = KIT.engine.shipped
# Worked out from the rules, so that a lesson's words and its staged position cannot drift apart.
PREDICTIONS = {
    "setup.crowd": "Dynamo", "setup.board": 2, "morale.check": "neutral", "morale.cap": 5,
    "battle.order": "Cobra", "battle.hits": 1, "battle.wounds": 1, "battle.specials": 3, "battle.counters": 2,
    "battle.wilds": 0, "battle.falls": "Yes", "highlights.levels": 7, "bets.once": "No", "bets.first": 7,
    "bets.example": 2, "cleanup.arena": "Cobra", "cleanup.dice": 4, "cleanup.first": "Red", "cleanup.end": "Blue",
    "variants.four": "Anvil", "variants.stronger": 3, "variants.powers": 4, "variants.delayed": 0,
    "fine.no-effect": "No", "fine.one-wound": 1, "fine.together": "Blitz", "fine.skip": "No", "fine.speed-tie": "No",
    "fine.moment": "No", "fine.round-two": 6, "fine.locked-left": "Blitz", "fine.nobody": "No",
    "fine.tie": "They share it",
}  # fmt: skip


def picture(game):
    return KIT.board.draw(Scene(game.view(0), events=game.entry.events))


def tool(label, game):
    return next(tool for tool in KIT.tools if tool.label == label).open(
        game.view(0), game.log(0), KIT.engine.event.seat_names
    )


def test_every_prediction_has_the_answer_that_its_words_explain():
    steps = [step for chapter in KIT.course.chapters for step in chapter.steps if getattr(step, "ask", None)]
    attempts = {step.id.removeprefix("fired_up."): solved("fired-up", step, BOX) for step in steps}
    assert {name: attempt.right_answers().pop() for name, attempt in attempts.items()} == PREDICTIONS
    assert [seat.score for seat in attempts["bets.example"].state.seats] == [7, 5, 0, 2, 1]


def test_a_battle_shows_no_result_until_resolved_and_then_says_why_each_wild_went_where_it_did():
    game = at(attack_roll="head torso torso", defence_roll="torso wild wild wild")
    assert "not placed yet" in picture(game) and "blocked" not in picture(game)
    game.play("resolve battle")
    assert "wild: stop a wound" in picture(game) and "wilds: block, hit back" in picture(game)
    assert "0 damage, 0 wounds, 1 back" in picture(game)


def test_battles_that_pass_within_one_move_can_all_be_seen_lined_up():
    seats = [{"hand": "pumped"}, *[{"hand": ""}] * 3]
    position = {"game": "fired-up", "step": "start", "seats": seats, "fighters": {"Anvil": {"attack": 5}}}
    table = Table(KIT, rulebook.from_position(position, seed=1))
    screen_kit.click(table, "move score pumped")
    assert table.game.state.round == 2
    replay = tool("See every battle", table.game).html()
    assert replay.count(">attacks<") == 5 and "Round 1" in replay and "Round 2" not in replay


def test_a_face_down_bet_looks_the_same_whoever_it_backs():
    def backing(seat, name):
        return picture(turn("buff", bets=[{"seat": seat, "slot": "late", "fighter": name}]))

    assert backing(1, "Anvil") == backing(1, "Cobra") and backing(0, "Anvil") != backing(0, "Cobra")


def test_no_shipped_card_is_cut_short():
    assert not [card.name for card in KIT.cards(BOX) if "…" in card.picture]
    assert not [
        name for name, bet in BOX.parts.bets.items() if "…" in picture(turn("buff", bet_cards={bet.slot: name}))
    ]


def test_the_odds_follow_the_owners_die_faces():
    def chance_to_eliminate(box):
        panel = KIT.exhibits["battle-odds"](box)
        panel.values |= {"attack": 1, "defence": 0, "stamina": 1}
        return re.search(r"<b>(.*?)</b>", panel.html())[1]

    no_blank = {"battle_dice": {"attack": ["head", "head", "hand", "torso", "feet", "special"]}}
    assert (chance_to_eliminate(BOX), chance_to_eliminate(KIT.engine.box(no_blank))) == ("83.3%", "100.0%")


def test_the_heat_map_has_attack_across_and_defence_up():
    _, heat_map = KIT.exhibits["battle-odds"](BOX).figures()
    wound_chances = heat_map.data[0].z
    assert {row[0] for row in wound_chances} == {0}
    # Two dice match on a body part 4 times in 36, and one defence die cannot block both.
    assert wound_chances[0][1] == pytest.approx(4 / 36)


def test_the_buff_and_reroll_tools_answer_for_the_table():
    game = turn("buff morale", fighters={"Anvil": {"attack": 5}})
    assert tool("One more buff?", game).html().count("morale caps it") == 1
    reroll = tool("Should I re-roll?", game)
    reroll.values = {"buff": 2}
    assert "Re-roll <b>morale</b>: it works 33.3%" in reroll.html()


def test_the_referee_settles_a_morale_check_and_the_five_card_bet():
    values = KIT.referee.start(BOX, None)
    assert KIT.referee.judge(BOX, values).headline == "2 damage, 0 wounds, 0 counter-attacks."
    assert KIT.referee.judge(BOX, values | {"kind": "morale"}).headline == "Morale is low, with attack 3 and defence 2."
    values["cards"][2]["right"] = False
    values["cards"][3]["round"] = values["cards"][4]["round"] = 3
    verdict = KIT.referee.judge(BOX, values | {"kind": "bet", "placed": 5})
    assert verdict.headline == "Blue 7, Yellow 5, Red 0, Purple 2, Green 1."


def test_the_referee_asks_whether_a_power_counts_at_the_morale_check():
    values = KIT.referee.start(BOX, None) | {"kind": "morale", "fighter": "Frost"}
    assert ("powers",) in [field.path for field in KIT.referee.fields(BOX, values)]
    assert KIT.referee.judge(BOX, values).headline.startswith("Morale is low")
    assert KIT.referee.judge(BOX, values | {"powers": True}).headline.startswith("Morale is neutral")


def test_a_spare_icon_that_needs_a_die_leaves_every_other_click_open():
    table = Table(KIT, turn("target target x2 buff x2", "double target", "lock Anvil"))
    assert {"end", "unlock", "buff", "double"} <= {move.verb for move in table.game.legal_moves()}
    assert all(screen_kit.clicks_for(table, move) for move in table.game.legal_moves())


def test_only_the_rerolled_dice_tumble():
    table = Table(KIT, turn("buff buff morale sprint"))
    table.act("move reroll buff sprint")
    assert table.html().count("data-roll=") == 2


def test_influence_lost_after_a_clean_up_is_counted_from_full():
    before = turn("buff", fighters={"Anvil": {"influence": 0}})
    after = turn("buff", round=2, fighters={"Anvil": {"influence": 2}})
    assert "influence 3→2" in KIT.board.draw(Scene(after.view(0), before=before.view(0)))
