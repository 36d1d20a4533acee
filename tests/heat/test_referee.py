"""The choices that a refereed turn leaves to the driver. USA's second corner is at 33, with limit 3."""

import pytest

import rulebook
from rulebook.heat import referee_turn
from tests import kit

TRAFFIC = {"others": [32, 32], "adrenaline": True, "boost": True, "flips": [1], "engine": 3}


def last(events, fact):
    return [event.facts[fact] for event in events if fact in event.facts][-1]


@pytest.mark.rule("heat.react.order")
def test_adrenaline_may_come_before_or_after_a_boost():
    turn = TRAFFIC | {"flips": [2]}
    early = referee_turn("2", 29, order=["adrenaline", "boost"], **turn)  # blocked on 31, then 2 more
    late = referee_turn("2", 29, order=["boost", "adrenaline"], **turn)  # over the traffic to 33, then 1 more
    assert (last(early, "space"), last(late, "space")) == (33, 34)
    warning, *rest = referee_turn("2", 29, **turn)
    assert rest == early and warning.facts["orders"] == (("adrenaline", "boost"), ("boost", "adrenaline"))


def test_an_order_that_changes_nothing_is_not_mentioned():
    assert "heat.react.order" not in kit.cited(referee_turn("2", 20, **TRAFFIC))


def test_the_driver_chooses_which_card_the_last_heat_pays_for():
    warning = referee_turn("cooling-6 wings-3", 15, engine=1, flips=[1])[0]
    speeds = [
        last(referee_turn("cooling-6 wings-3", 15, engine=1, flips=[1], order=order), "speed")
        for order in warning.facts["orders"]
    ]
    assert speeds == [6 + 1, 3 + 1]


def test_accelerating_and_direct_play_are_the_drivers_to_choose():
    assert last(referee_turn("4wd-accelerate", 15, flips=[2]), "speed") == 2
    assert last(referee_turn("4wd-accelerate", 15, flips=[2], accelerate=True), "speed") == 3
    events = referee_turn("2", 15, direct=["gas-3"])
    assert last(events, "speed") == 5 and "from the deck" not in str(events)
    both = {"flips": [2, 2], "accelerate": True, "boost": True}
    orders = referee_turn("4wd-accelerate", 15, **both)[0].facts["orders"]
    assert [last(referee_turn("4wd-accelerate", 15, order=order, **both), "speed") for order in orders] == [6, 5]


@pytest.mark.parametrize("values", [[4, 1], [1, 4]])
def test_values_go_to_the_cards_that_offer_them(values):
    assert last(referee_turn("brakes-2-4 brakes-1-3", 15, values=values), "speed") == 5


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ({"order": ["boost"], **TRAFFIC}, "each step of this turn once: adrenaline and boost"),
        ({"order": ["boost"]}, "order"),
        ({"accelerate": True}, "ccelerate"),
        ({"direct": ["3"]}, "no direct-play symbol"),
    ],
)
def test_a_choice_that_the_turn_does_not_offer_is_refused(extra, cause):
    with pytest.raises(rulebook.RulebookError, match=cause):
        referee_turn("2", 15, **extra)
