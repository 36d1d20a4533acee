"""Tips on playing Fired Up well. Each is staged with our own box, for Blue, in a close game of four."""

from __future__ import annotations

from typing import Any

from rulebook.study.strategy import Tip

WORN = {
    "Anvil": {"attack": 5, "defence": 3, "stamina": 8, "wounds": 1},
    "Blitz": {"attack": 3, "defence": 3, "stamina": 11, "wounds": 1},
    "Cobra": {"attack": 3, "defence": 3, "stamina": 10},
    "Dynamo": {"attack": 4, "defence": 3, "stamina": 9},
    "Ember": {"attack": 4, "defence": 3, "stamina": 9},
}
BETS = {"early": "heavy-hitter", "mid": "first-to-fall", "late": "fresh-legs"}
LOW = {"morale": "low", "defence": 2}
ON_ITS_LAST_LEGS = {"stamina": 4, "defence": 2}


def _last_round(hand: str, score: int, dice: str = "", fighters: Any = None, **more: Any) -> dict[str, Any]:
    """With `dice`, Blue has re-rolled to them, and the others have spent theirs."""
    changed = fighters or {}
    seats: list[dict[str, Any]] = [{"score": score, "hand": hand}, *({"score": n} for n in (24, 22, 23))]
    turn = {"turn": {"dice": dice, "rerolled": True}} if dice else {}
    for seat in seats[1:] if dice else ():
        seat["dice"] = 0
    arena = {name: stated | changed.get(name, {}) for name, stated in WORN.items()}
    bets = {"bet_cards": BETS, "bet_winners": {"early": "Anvil"}}
    return {"round": 4, "seats": seats, "fighters": arena, **bets, **turn, **more}


def _tip(name: str, says: str, labels: tuple[str, str], moves: str, games: int, position: dict[str, Any]) -> Tip:
    better, worse = moves.split("; ")
    return Tip(
        game="fired-up", name=name, says=says, labels=labels, position=position, moves=(better, worse), games=games
    )


KEEP_WHAT_IS_TRUE = _tip(
    "keep-what-is-true",
    "Keep the highlights that the arena already meets, not those with the biggest numbers.",
    ("keeping those two", "keeping the other two"),
    "keep bruised pumped; keep thinning-out tough-crowd",
    150,
    _last_round(
        "bruised pumped thinning-out tough-crowd",
        26,
        fighters={"Anvil": {"attack": 7, "morale": "high"}, "Cobra": {"wounds": 1}, "Ember": {"wounds": 1}},
        step="keep",
    ),
)
CLIMB_A_LEVEL = _tip(
    "climb-a-level",
    "Spend a die where it lifts a highlight to its next level.",
    ("booing a neutral fighter", "booing Cobra again"),
    "boo Ember; boo Cobra",
    200,
    _last_round("lockdown tough-crowd", 24, "morale", {"Cobra": LOW | {"attack": 2}}),
)
SERVE_BOTH_CARDS = _tip(
    "serve-both-cards",
    "When any fighter would do for one highlight, pick the one that suits the other.",
    ("cheering Anvil", "cheering Cobra"),
    "cheer Anvil; cheer Cobra",
    300,
    _last_round("roaring-crowd inspired", 25, "morale", {"Cobra": {"attack": 2}, "Anvil": {"attack": 6}}),
)
WAIT_FOR_THE_BIG_ONE = _tip(
    "wait-for-the-big-one",
    "Hold a fight highlight at its lowest level while stronger attacks are to come.",
    ("waiting", "scoring at once"),
    "pass; score haymaker",
    200,
    _last_round(
        "haymaker",
        23,
        fighters={"Anvil": {"attack": 7, "morale": "high"}, "Ember": {"attack": 6, "morale": "high"}},
        step="fight",
        attack_roll="head hand feet",
        defence_roll="torso torso blank",
    ),
)

BET_A_SPARE_SOCIAL = _tip(
    "bet-a-spare-social",
    "In round one, a bet on a likely winner is well worth a die.",
    ("betting", "discarding the die"),
    "bet early Anvil; discard",
    120,
    {
        "turn": {"dice": "social", "rerolled": True},
        "seats": [{"hand": "pumped haymaker"}, *[{"dice": 0}] * 3],
        "fighters": {"Anvil": {"attack": 7, "cheers": 1}},
        "bet_cards": BETS,
    },
)
FOLLOW_THE_ARROWS = _tip(
    "follow-the-arrows",
    "To pick who falls, count the attacks aimed at a fighter, not only its stamina.",
    ("backing Dynamo", "backing Cobra"),
    "bet mid Dynamo; bet mid Cobra",
    200,
    _last_round(
        "lockdown pumped",
        25,
        "social",
        {
            "Cobra": {"stamina": 4},
            "Dynamo": {"stamina": 6},
            "Blitz": {"facing": "Dynamo"},
            "Anvil": {"facing": "Dynamo"},
        },
    ),
)
MAKE_IT_COME_TRUE = _tip(
    "make-it-come-true",
    "Once you have bet, spend dice to make the bet come true.",
    ("turning Anvil on Dynamo", "discarding the die"),
    "rotate Anvil Dynamo; discard",
    200,
    _last_round(
        "lockdown pumped",
        23,
        "target",
        {"Dynamo": ON_ITS_LAST_LEGS, "Anvil": {"attack": 6, "morale": "high"}},
        bets=[{"seat": 0, "slot": "mid", "round": 1, "fighter": "Dynamo"}],
    ),
)

LIFT_THE_CEILING = _tip(
    "lift-the-ceiling",
    "An attack above morale's ceiling only looks as if it meets a highlight: it needs a cheer too.",
    ("cheering Ember", "discarding the die"),
    "cheer Ember; discard",
    200,
    _last_round("lockdown pumped", 21, "morale", {"Ember": {"attack": 7}}),
)
THROW_THEM_ALL = _tip(
    "throw-them-all",
    "Re-roll every die that you have no use for.",
    ("re-rolling both", "re-rolling one"),
    "reroll sprint x2; reroll sprint",
    700,
    _last_round("favourite slow-burn", 22, "sprint x2", turn={"dice": "sprint x2"}),
)
SAVE_THE_SPARE = _tip(
    "save-the-spare",
    "End your turn rather than waste a die: it is rolled again, and can go to another fighter.",
    ("ending the turn", "booing Ember again"),
    "end; boo Ember",
    400,
    _last_round(
        "lockdown tough-crowd",
        19,
        "morale",
        {"Cobra": LOW | {"attack": 2}, "Ember": {"boos": 1}},
        turn={"dice": "morale", "rerolled": True, "spent": True, "fighter": "Ember", "influenced": "Ember"},
    ),
)

TIPS = (
    KEEP_WHAT_IS_TRUE,
    CLIMB_A_LEVEL,
    SERVE_BOTH_CARDS,
    WAIT_FOR_THE_BIG_ONE,
    BET_A_SPARE_SOCIAL,
    FOLLOW_THE_ARROWS,
    MAKE_IT_COME_TRUE,
    LIFT_THE_CEILING,
    THROW_THEM_ALL,
    SAVE_THE_SPARE,
)
