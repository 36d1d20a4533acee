"""Tips on driving well. Most are tested in a one-lap race of USA against one rival, who has just moved."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulebook.core.game import View
from rulebook.core.moves import Move
from rulebook.heat.model.components import STRESS
from rulebook.heat.model.state import State
from rulebook.study.bots import make_bot
from rulebook.study.strategy import Tip

ONE_LAP = {"players": 2, "options": {"laps": 1}}


def _duel(phase: str, rival: tuple[int, int, int], rivals_lap: int = 1, **red: Any) -> dict[str, Any]:
    """`rival` is Blue's space, gear and heat."""
    blue = dict(zip(("space", "gear", "engine"), rival, strict=True), lap=rivals_lap)
    return ONE_LAP | {"phase": phase, "waiting": [0], "adrenaline": [], "cars": [red, blue]}


def _with_habit(view: View[State], moves: list[Move], likes: Callable[[Move], bool]) -> Move | str:
    return make_bot("heuristic", 0)(view, [move for move in moves if likes(move)] or moves)


def always_boosts(view: View[State], moves: list[Move]) -> Move | str:
    return _with_habit(view, moves, lambda move: move.verb in ("boost", "cool"))


def hoards_stress(view: View[State], moves: list[Move]) -> Move | str:
    return _with_habit(view, moves, lambda move: STRESS not in move.args)


def never_cools(view: View[State], moves: list[Move]) -> Move | str:
    return _with_habit(view, moves, lambda move: move.verb != "cool")


PICK_YOUR_BOOSTS = Tip(
    game="heat",
    name="pick-your-boosts",
    says="Do not boost just because you can.",
    labels=("boosting with care", "boosting whenever possible"),
    position=ONE_LAP,
    bots=("heuristic", always_boosts),
    games=100,
)
DO_NOT_OVERPAY = Tip(
    game="heat",
    name="do-not-overpay",
    says="With slow corners to come, do not empty the engine for a few spaces at this one.",
    labels=("keeping to the limit", "emptying the engine"),
    position=_duel("play", (36, 2, 4), space=31, gear=2, engine=6, hand="1 2 3 3 4 4 5"),
    moves=("play 1 2", "play 4 5"),
    games=100,
)
PAY_TO_PASS = Tip(
    game="heat",
    name="pay-to-pass",
    says="One heat that gets you round a corner this turn is better than stopping just short of it.",
    labels=("paying one heat", "stopping short"),
    position=_duel("play", (51, 2, 3), space=45, gear=2, engine=5, hand="1 2 2 3 3 4 4"),
    moves=("play 2 2", "play 1 2"),
    games=250,
)
SPEND_IT_ALL = Tip(
    game="heat",
    name="spend-it-all",
    says="Heat is worth nothing after the flag, so boost on your last turn.",
    labels=("boosting", "saving the heat"),
    position=_duel("play", (2, 3, 1), rivals_lap=2, space=61, gear=3, engine=2, hand="1 1 2 2 3 3 4"),
    before="play 2 3 4",
    moves=("boost", "done"),
    games=100,
)
STOP_AT_THE_LINE = Tip(
    game="heat",
    name="stop-at-the-line",
    says="Before a slow corner, stop just short of the line instead of flying over it.",
    labels=("stopping at the line", "flying over it"),
    position=_duel("play", (34, 2, 3), space=24, gear=3, engine=6, hand="1 1 2 3 3 4 4"),
    moves=("play 1 3 4", "play 2 3 4"),
    games=250,
)
KEEP_SLOW_CARDS = Tip(
    game="heat",
    name="keep-slow-cards",
    says="Of two plays with the same speed, choose the one that keeps slow cards for the corner.",
    labels=("keeping the slow cards", "spending the slowest"),
    position=_duel("play", (30, 2, 2), space=22, gear=3, engine=1, hand="1 2 3 3 4 4 5"),
    moves=("play 3 3 4", "play 1 4 5"),
    games=250,
)
SHIFT_DOWN_EARLY = Tip(
    game="heat",
    name="shift-down-early",
    says="Shift down a turn before a slow corner.",
    labels=("shifting down", "staying in top gear"),
    position=_duel("shift", (47, 3, 3), space=38, gear=4, engine=3, hand="1 2 2 3 3 4 4"),
    moves=("gear 3", "gear 4"),
    games=250,
)
PLAY_YOUR_STRESS = Tip(
    game="heat",
    name="play-your-stress",
    says="Play your stress cards, instead of holding them.",
    labels=("playing stress", "holding it"),
    position=ONE_LAP,
    bots=("heuristic", hoards_stress),
    games=200,
)
NO_STRESS_AT_CORNERS = Tip(
    game="heat",
    name="no-stress-at-corners",
    says="With little heat, take a corner on cards that you can count.",
    labels=("playing the 1 and 2", "playing the stress"),
    position=_duel("play", (51, 2, 1), space=47, gear=2, engine=1, hand="1 2 3 3 4 4 stress"),
    moves=("play 1 2", "play 2 stress"),
    games=250,
)
ALWAYS_COOL = Tip(
    game="heat",
    name="always-cool",
    says="Cool whenever you may.",
    labels=("cooling", "never cooling"),
    position={"players": 2},
    bots=("heuristic", never_cools),
    games=80,
)
TIPS = (
    PICK_YOUR_BOOSTS,
    DO_NOT_OVERPAY,
    PAY_TO_PASS,
    SPEND_IT_ALL,
    STOP_AT_THE_LINE,
    KEEP_SLOW_CARDS,
    SHIFT_DOWN_EARLY,
    PLAY_YOUR_STRESS,
    NO_STRESS_AT_CORNERS,
    ALWAYS_COOL,
)
