"""Tips on playing Fuego well. Each is staged in a deciding round of four players, with Ash to play."""

from __future__ import annotations

from typing import Any

from rulebook.study.strategy import Tip


def _tip(name: str, says: str, trick: str, hand: str, ways: dict[str, str], **more: Any) -> Tip:
    """`ways` gives the better card and then the worse, each with its label."""
    position = {
        "rounds": [0, 1],
        "leader": -len(trick.split()) % 4,
        "trick": trick,
        "hands": [hand],
        "white": 0,
        **more,
    }
    (better, better_label), (worse, worse_label) = ways.items()
    moves, labels = (f"play {better}", f"play {worse}"), (better_label, worse_label)
    return Tip(game="fuego", name=name, says=says, position=position, moves=moves, labels=labels, games=1000)


MATCH_THE_WINNER = _tip(
    "match-the-winner",
    "Match an opponent's winning card when that hands the trick to your partner.",
    "G1 G3 G6",
    "B2 B6 Y4 Y7 R5",
    {"B6": "matching", "B2": "throwing the blue 2"},
)
LOOK_UNDERNEATH = _tip(
    "look-underneath",
    "Do not match a card that pays nothing when an opponent's richer card would win instead.",
    "Y2 B4 Y7",
    "B3 G4 G7 R5 R6",
    {"B3": "throwing the blue 3", "G7": "matching"},
)
LEAVE_IT_TO_PARTNER = _tip(
    "leave-it-to-partner",
    "Do not overtake your partner's card with one that pays less.",
    "Y2 Y3 B5",
    "Y1 Y8 G4 B6 R5",
    {"Y1": "staying under", "Y8": "overtaking"},
)
AIM_AT_THE_WEAK = _tip(
    "aim-at-the-weak",
    "Overtake your partner when your own victim would lose a last flame.",
    "Y2 Y3 B5",
    "Y1 Y6 G4 B6 R5",
    {"Y6": "overtaking", "Y1": "staying under"},
    flames=[2, 1, 2, 7],
)
BOOST_A_LOW_CARD = _tip(
    "boost-a-low-card",
    "Spend a strike token to win with a low card, which keeps its flames.",
    "B1 G5 B4",
    "B3 B7 Y4 G6 R5",
    {"B3/+2": "the boosted blue 3", "B7": "the blue 7"},
    tokens=[["Y+2"]],
)
FEED_NO_OPPONENT = _tip(
    "feed-no-opponent",
    "Keep a Wildfire out of a trick that an opponent will win.",
    "G2 G1 G6",
    "W1 B3 Y4 Y7 R5",
    {"B3": "throwing the blue 3", "W1": "throwing the Wildfire"},
)
LEAD_NO_WILDFIRE = _tip(
    "lead-no-wildfire",
    "Open the round with a middle card rather than a Wildfire.",
    "",
    "W2 Y2 Y6 B3 B7 G1 G5 R4",
    {"Y6": "leading the yellow 6", "W2/Y": "leading the Wildfire as yellow"},
)
TIPS = (
    MATCH_THE_WINNER,
    LOOK_UNDERNEATH,
    LEAVE_IT_TO_PARTNER,
    AIM_AT_THE_WEAK,
    BOOST_A_LOW_CARD,
    FEED_NO_OPPONENT,
    LEAD_NO_WILDFIRE,
)
