"""How reasons are chosen and worded, whatever the game."""

import pickle

import pytest

import rulebook
from benchmarks.calibration import Moment, bands
from rulebook.authoring import Claim, Move
from rulebook.study.advice import Adviser
from rulebook.study.intervals import paired_gap
from rulebook.study.reasons import Contrast, Reason, explain, merits, reasons_for
from rulebook.testing import stage

GAME = stage("fuego", rounds=[0, 1], leader=1, trick="Y3 B1 B2", hands=["Y2 Y4"], flames=[1, 1, 5, 5], white=2)
TWO, THREE = (Claim("steals", "It steals {n:flame}.", {"n": n}, n) for n in (2, 3))
TOKEN = Claim("token", "It uses a token.", weight=-1)


def words(claims, others, lead, is_sure=False, trend=None):
    contrast = Contrast(claims, others, "the other", lead, is_sure, trend)
    return [reason.words for reason in reasons_for(GAME.view(0), contrast, ())]


def test_a_better_move_is_not_praised_for_what_the_other_does_better():
    assert words([TWO], [THREE, TOKEN], 0.1) == ["The other does worse: it uses a token."]
    assert words([THREE, TOKEN], [TWO], 0.1) == ["It steals 3 flames."]


def test_a_worse_move_is_told_its_cost_and_never_its_merit():
    assert words([TWO], [THREE], -0.1) == ["The other does better: it steals 3 flames."]
    assert words([THREE, TOKEN], [TWO], -0.1, trend=Reason("Less.")) == ["It uses a token.", "Less."]


def test_a_sentence_after_one_on_the_other_move_names_its_own():
    trend = Reason("Played on by bots, it scores less.")
    assert words([TWO], [THREE], -0.1, trend=trend)[1] == "Played on by bots, this move scores less."


def test_no_preference_is_invented():
    tie = ["As with the other, it steals 2 flames.", "The two are too close to call."]
    assert words([TWO, TOKEN], [THREE], 0) == ["It steals 2 flames.", "It is too close to call against the other."]
    assert words([TOKEN], [TWO], 0)[0] == "It uses a token."
    assert words([TOKEN, Claim("card", "It spends an ace.", weight=-0.5)], [TOKEN], 0)[0] == "It spends an ace."
    assert words([TWO], [TWO], 0) == words([TWO], [TWO], 0.03) == tie
    assert "about 8 fewer in 100" in words([TWO], [TWO], -0.08, is_sure=True)[1]


def test_a_plain_blunder_is_never_called_too_close():
    waste = Claim("waste", "It turns down 2 points.", weight=-2, is_disaster=True)
    assert words([waste], [TWO], 0)[1].startswith("That is worth avoiding")
    assert words([TWO], [waste], 0) == ["It steals 2 flames.", "The other has a real cost: it turns down 2 points."]
    assert words([waste], [waste], 0)[1] == "The two are too close to call."


def test_a_cost_is_never_given_as_why_a_move_is_better():
    def said(game, move, beside):
        return [reason.words for reason in merits(game.view(0), game.allowed(move), game.allowed(beside))]

    assert said(GAME, "play Y4", "play Y2")[0].startswith("It wins the trick")
    exposed = stage("fuego", hands=["B5 B6 R2 R3 R4 R5 W2 W4"], tokens=[[], ["B+2"], [], ["R+2"]], white=0)
    assert said(exposed, "play R5", "play W4/B") == []


def test_a_claim_speaks_to_its_viewer():
    claim = Claim("", "{who:take|takes} {victim:'s} {card} {risk:odds}.", {"victim": 1, "card": "{x}", "risk": 2 / 3})
    assert claim.text(GAME.view(0)) == "You take Birch's {x} two times in three."
    assert claim.text(GAME.view(1), ["Jo"]) == "Jo takes your {x} two times in three."


def test_advice_gives_reasons_and_an_estimate_is_still_three_figures():
    advice = rulebook.advise(GAME, deals=30, seed=1)
    move, chance, margin = best = advice[0]
    assert best == (move, chance, margin) == rulebook.Estimate(Move("play", ("Y4",)), 1.0, margin)
    assert best.reasons[0] == "It wins the trick and steals Birch's last flame, which wins you the round."
    assert advice[1].reasons[0].endswith("steal 2 flames from Cedar.") and advice[1].behind.is_clear
    assert "seat 1" in best.points_at and pickle.loads(pickle.dumps(best)).reasons == best.reasons
    assert best.reasons[0] in repr(advice) and best.reasons[0] in advice.rows[0]["reasons"]
    assert "steal 2 flames from Cedar" in advice._repr_mimebundle_()["text/html"]


def test_a_feature_is_given_as_the_mean_difference_where_the_playouts_stop():
    """Whatever follows the last trick, the side ends with 8 flames or with 4."""
    game = stage("fuego", leader=1, trick="Y3 B1 B2", hands=["Y2"], tokens=[["Y+2"]], flames=[3, 4, 3, 2], white=2)
    adviser = Adviser(game.view(0), moves=[game.allowed("play Y2/+2"), game.allowed("play Y2")])
    for _ in range(10):
        adviser.think()
    adviser.claims = lambda move: ()
    assert "4.0 more flames on your side" in adviser.advice()[0].reasons[0]  # two stolen, against two lost


def test_another_seat_s_move_is_explained_in_the_third_person():
    said = explain(GAME.view(3), GAME.allowed("play Y4"), names=["Jo"])
    assert said == ("It wins the trick and steals Birch's last flame, which wins Jo the round.",)


def test_a_paired_difference_has_student_s_margin():
    assert paired_gap([3, 5, 7, 9, 11], [2, 3, 4, 5, 6]) == pytest.approx((3, 2.776 * 0.5**0.5), abs=0.01)
    assert not paired_gap([1], [0]).is_clear


def test_calibration_is_not_fooled_by_the_luck_of_a_few_deals():
    """Every way that three fair coins can fall: a true 50% must not show up as a band of false 100%s."""
    moments = [Moment(n, [n & 1, n >> 1 & 1, n >> 2], 0.5) for n in range(8)]
    assert {number: band.said for number, band in bands(moments).items()} == {0: 0.5, 2: 0.5, 4: 0.5}
