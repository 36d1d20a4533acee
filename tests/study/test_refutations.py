"""A wrong move in a puzzle is played out to a failure, and the rule that beats it is named."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest

import rulebook
from rulebook.study.puzzles import puzzles_of
from rulebook.study.refutations import refute
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.playback import Playback
from rulebook_widgets.learning.puzzles import Puzzles
from tests.screen_kit import click

GAMES = ("fuego", "heat", "blood-rage", "fired-up")


def wrong_moves(puzzle, game):
    """Each one that a learner can make, from the start and at each later turn of one best line."""
    while not game.is_over and puzzle.success(game.state, game.open_log()) is None:
        values = puzzle.move_values(game)
        solves = game.to_move in puzzle.seats
        if solves:
            yield from ((game.copy(), move, values) for move in values if values[move] < max(values.values()))
        game.play((max if solves or game.to_move == rulebook.CHANCE else min)(values, key=values.get))


def shows_failure(puzzle, game):
    """Read off the table that the learner is left with, and not from the puzzle's own test."""
    state, task = game.state, puzzle.task
    if game.name == "fuego":
        return list(state.rounds) == [1]
    if game.name == "blood-rage":
        return game.is_over and game.scores[0] <= game.scores[1]
    if game.name == "heat":
        space, *keep = map(int, re.findall(r"space (\d+)", task) + re.findall(r"with (\d+) heat", task))
        spun = any(event.rule == "heat.corner.spin" for event in game.open_log())
        return spun or state.cars[0].distance < space or state.cars[0].engine < sum(keep)
    if victim := re.search(r"eliminate \*\*(\w+)", task):
        return not state.fighters[victim[1]].fallen and game.next_step != "spend"
    if "two buffs" in task:
        dice = state.turn.dice
        return dice.count("buff") < 2 and not {"buff", "x2"} <= set(dice)
    checked = any(event.rule == "fired_up.morale.check" for event in game.open_log())
    return checked and not puzzle.success(state, [])


@pytest.mark.parametrize("name", GAMES)
def test_every_wrong_move_is_played_out_to_a_failure_under_a_real_rule(name):
    kit, refuted = Kit(name), 0
    for puzzle in puzzles_of(name):
        for game, move, values in wrong_moves(puzzle, puzzle.stage(name)):
            shown = Playback(kit, puzzle, game, move, values)
            assert shown.refutation.line[0].game.entry.move == move
            shown.go(len(shown.frames))
            assert shows_failure(puzzle, shown.frame.game), (puzzle.id, move)
            rule, told = kit.engine.catalogue.rules[shown.refutation.shortfall.rule], shown.told().striptags()
            assert f"Beaten by: {rule.title}." in told and not re.search(r"[{_]|None", told), told
            assert (f"{values[move].numerator:,} in {values[move].denominator:,}" in told) == (values[move] > 0)
            refuted += 1
    assert refuted > 40


@pytest.mark.parametrize(
    ("name", "number", "move", "rule", "said"),
    [
        ("fired-up", 0, "buff Ember attack", "fired_up.morale.cap", "Ember's attack drops from 5 to 3"),
        ("fired-up", 0, "discard", "fired_up.turn.discard", "influences nobody"),
        ("fuego", 0, "play Y5", "fuego.win.highest", "Trick 7: Elm wins the trick with yellow 6"),
        ("fuego", 4, "play W1/R", "fuego.match.strike", "Elm strikes a match"),
        ("fuego", 6, "play B4", "fuego.wildfire.follow", "Elm plays Wildfire 5 as blue"),
        ("heat", 0, "play 1 3", "heat.corner.spin", "speed 4, limit 3"),
        ("heat", 1, "play 4 4", "heat.slipstream.move", "space 23, 1 space short"),
        ("heat", 6, "play 4 stress", "heat.corner.spin", "spins out"),
        ("blood-rage", 4, "play tyrs-rage-3", "blood_rage.quest.valhalla", "2 in Valhalla, 4 needed"),
    ],
)
def test_the_rule_that_is_named(name, number, move, rule, said):
    puzzle = puzzles_of(name)[number]
    game = puzzle.stage(name)
    shortfall = refute(puzzle, game, game.allowed(move), puzzle.move_values(game)).shortfall
    assert shortfall.rule == rule and said in shortfall.words


def test_a_move_that_only_lowers_the_odds_gives_both_and_the_luck_that_beats_it():
    """Only speed 5 will do. The deck is 1, 2, 2, 2: with a 4 the stress must be the 1, and with a 3, a 2."""
    puzzle = puzzles_of("heat")[6]
    game = puzzle.stage("heat")
    found = refute(puzzle, game, game.allowed("play 4 stress"), puzzle.move_values(game))
    assert (found.chance, found.best) == (Fraction(1, 4), Fraction(3, 4))
    assert (str(found.line[1].game.entry.move), found.line[1].likelihood) == ("flip 2", Fraction(3, 4))


def test_a_puzzle_with_no_words_of_its_own_is_beaten_by_its_last_event():
    plain = replace(puzzles_of("fuego")[0], nearness=None, shortfall=None)
    game = plain.stage("fuego")
    found = refute(plain, game, game.allowed("play Y5"), {game.allowed("play Y5"): Fraction(0)})
    assert found.shortfall.rule == found.line[-1].game.open_log()[-1].rule


def test_the_refutation_runs_by_itself_until_it_is_stepped_by_hand():
    panel = Puzzles(Kit("fuego"), Kit("fuego").engine.shipped)
    panel.act("move play Y5")
    assert "Your move: Ash leads yellow 5" in panel.html().striptags() and not panel.scene().moves
    panel.act("tick")
    assert "The reply: Birch plays" in panel.html().striptags()
    click(panel, "step 2")
    assert "data-tick" not in panel.html()
    panel.act("step 99")
    assert panel.scene().state.side_flames(0) == 3, "the table is shown before it is cleared for the next round"
    click(panel, "retry")
    assert panel.game.entry.depth == 0 and panel.scene().moves
