"""A guided first game of Fired Up: three players, and no powers."""

from __future__ import annotations

from rulebook.fired_up.model.state import State
from rulebook_widgets.learning.guide import Guide, Tip, at_step, has_picked, may_play
from rulebook_widgets.playing.scene import Scene

DICE, HAND, BETS, BATTLE = ("dice",), ("hand",), ("bets",), ("battle",)


def has_chosen_a_fighter(scene: Scene[State]) -> bool:
    return scene.state.step == "spend" and scene.state.turn.fighter is not None


def is_a_later_turn(scene: Scene[State]) -> bool:
    state = scene.state
    return state.step == "spend" and not state.turn.spent and any(f.influence < 3 for f in state.fighters.values())


GUIDE = Guide(
    goal="You are in the crowd, and no fighter is yours. Sway the fights with dice, so that your secret **highlights** "
    "come true and your **bets** pay. The **most points** after four rounds at most wins.",
    goal_covers=("round.order",),
    setup={"players": 3},
    seed=12,
    tips=(
        Tip("highlight.keep", point_at=HAND),
        Tip("highlight.levels", at_step("keep"), HAND),
        Tip("highlight.timing", at_step("keep", "start", "fight", "end"), HAND),
        Tip("die.buff", has_picked("buff")),
        Tip("morale.cap", has_picked("buff")),
        Tip("die.morale", has_picked("morale")),
        Tip("die.sprint", has_picked("sprint"), ("speed",)),
        Tip("die.hasten", has_picked("sprint"), ("speed",)),
        Tip("die.rotate", has_picked("target")),
        Tip("die.lock", has_picked("target")),
        Tip("bet.place", has_picked("social"), BETS),
        Tip("bet.score", has_picked("early", "mid", "late"), BETS),
        Tip("bet.once", has_picked("early", "mid", "late"), BETS),
        Tip("die.store", has_picked("social"), ("tokens",)),
        Tip("die.multitask", has_picked("multitask")),
        Tip("die.double", has_picked("x2"), DICE),
        Tip("turn.spend", at_step("spend"), DICE),
        Tip("turn.one_fighter", at_step("spend")),
        Tip("turn.reroll", may_play("reroll"), DICE),
        Tip("die.recall", may_play("recall"), ("tokens",)),
        Tip("turn.influence", has_chosen_a_fighter),
        Tip("battle.order", is_a_later_turn, ("speed",)),
        Tip("highlight.wait", lambda scene: scene.state.step == "fight", HAND),
        Tip("bet.decide", point_at=BETS),
        Tip("bet.late", point_at=("late",)),
        Tip("cleanup.first_player", point_at=("players",)),
        *(
            Tip(f"battle.{rule}", point_at=BATTLE)
            for rule in ("dice", "hit", "block", "wound", "special", "counter", "wild")
        ),
    ),
    routine=("setup",),
)
