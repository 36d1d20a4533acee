"""A guided first race: one lap of the USA against two bots, with no modules."""

from __future__ import annotations

from rulebook.heat.model.components import HEAT, STRESS
from rulebook.heat.model.state import Car, State
from rulebook_widgets.learning.guide import Guide, Tip, at_step, may_play
from rulebook_widgets.playing.scene import Scene

CORNER, ENGINE, HAND = ("corner",), ("engine",), ("hand",)
A_GOOD_RUN = 12
"""Spaces within which a line may well be crossed this round."""


def car(scene: Scene[State]) -> Car:
    return scene.state.cars[scene.me]


def plans(scene: Scene[State]) -> bool:
    return scene.state.step in ("shift", "play")


def nears_a_corner(scene: Scene[State]) -> bool:
    here = car(scene).distance
    return plans(scene) and bool(scene.state.race.crossed(here, here + A_GOOD_RUN))


def reacts_by_a_corner(scene: Scene[State]) -> bool:
    state = scene.state
    return state.step == "react" and bool(state.race.crossed(state.turn.start, car(scene).distance + 2))


def nears_the_finish(scene: Scene[State]) -> bool:
    return plans(scene) and car(scene).distance + A_GOOD_RUN >= scene.state.race.finish


def holds(scene: Scene[State], step: str, *cards: str) -> bool:
    return scene.state.step == step and any(card in car(scene).hand for card in cards)


def risks_clutter(scene: Scene[State]) -> bool:
    return scene.state.step == "shift" and sum(card != HEAT for card in car(scene).hand) < min(car(scene).gear + 2, 4)


GUIDE = Guide(
    goal="Be **first over the finish line**. Each round you pick a gear and play that many cards, which move your "
    "car. Corners have speed limits, and going faster costs **heat** from your engine. You have only a little.",
    setup={"players": 3, "laps": 1},
    seed=11,
    tips=(
        Tip("shift.one", point_at=("gear",)),
        Tip("shift.two", at_step("shift"), ("gear", "engine")),
        Tip("play.count", point_at=HAND),
        Tip("move.speed", at_step("play"), HAND),
        Tip("corner.safe", nears_a_corner, CORNER),
        Tip("corner.pay", nears_a_corner, (*CORNER, *ENGINE), "corner.safe"),
        Tip("corner.spin", lambda s: s.state.step == "play" and nears_a_corner(s), (*CORNER, *ENGINE), "corner.pay"),
        Tip("move.stress", lambda scene: holds(scene, "play", STRESS), (STRESS,)),
        Tip("play.no_heat", lambda scene: holds(scene, "play", HEAT), (HEAT,)),
        Tip("play.cluttered", risks_clutter, HAND),
        Tip("react.boost", may_play("boost"), ENGINE),
        Tip("adrenaline.who", may_play("adrenaline"), ("standings",)),
        Tip("adrenaline.speed", may_play("adrenaline"), builds_on="adrenaline.who"),
        Tip(
            "react.cooldown",
            lambda s: holds(s, "shift", HEAT) or holds(s, "react", HEAT),
            (HEAT, *ENGINE),
            "cards.heat",
        ),
        Tip("corner.speed", reacts_by_a_corner, CORNER),
        Tip("react.order", lambda scene: {"boost", "adrenaline"} <= scene.legal and scene.state.round > 2),
        Tip("discard.cards", point_at=HAND),
        Tip("discard.stuck", lambda scene: holds(scene, "discard", HEAT, STRESS), (HEAT, STRESS)),
        Tip("replenish.draw", at_step("discard"), ("deck", "discards")),
        Tip(
            "cards.heat",
            lambda s: s.state.step == "shift" and car(s).engine < s.state.race.heat,
            ("engine", "discards"),
        ),
        Tip("finish.line", nears_the_finish, ("circuit",)),
        Tip("finish.corners_after", nears_the_finish),
        Tip("move.flip", builds_on="move.stress"),
        Tip("round.order", point_at=("standings",)),
        Tip("cards.reshuffle", point_at=("deck", "discards")),
    ),
    routine=("setup", "move.reveal"),
)
