"""A guided first game of Blood Rage: three clans, and no draft until the second age."""

from __future__ import annotations

from rulebook.blood_rage.model.cards import YGGDRASIL
from rulebook.blood_rage.model.components import HORNS
from rulebook.blood_rage.model.state import Clan, State
from rulebook_widgets.learning.guide import Guide, Tip, When, at_step, has_picked, may_play
from rulebook_widgets.playing.scene import Scene

SHEET, BATTLE, AGES = ("sheet 0",), ("battle",), ("ages",)


def clan(scene: Scene[State]) -> Clan:
    return scene.state.clans[scene.me]


def once_landed(verb: str, figures: int = 1) -> When:
    """The first turn has enough that is new, so the other actions wait for figures on the board."""
    return lambda scene: may_play(verb)(scene) and clan(scene).on_board >= figures


def invades_by_land(scene: Scene[State]) -> bool:
    return scene.picked[:1] == ("invade",) and "ship" not in scene.picked


def is_low_on_rage(scene: Scene[State]) -> bool:
    return scene.state.step == "action" and clan(scene).rage <= 3


def is_at_the_limit(scene: Scene[State]) -> bool:
    return scene.state.step == "action" and clan(scene).on_board >= scene.state.stat(scene.me, HORNS) - 1


GUIDE = Guide(
    goal="Lead your clan to the **most glory** in three ages. Glory comes from winning battles, from quests, and from "
    "dying in Ragnarok. Each age you get cards, and **rage** to spend on actions.",
    setup={"players": 3, "first_draft": False},
    seed=15,
    tips=(
        Tip("action.turn", at_step("action")),
        Tip("action.rage", at_step("action"), SHEET),
        Tip("invade.cost", may_play("invade"), ("reserve",)),
        Tip("invade.villages", invades_by_land),
        Tip("invade.fjord", has_picked("ship")),
        Tip("setup.doom", has_picked("invade"), AGES),
        Tip("march.move", lambda scene: has_picked("march")(scene) or once_landed("march", 2)(scene)),
        Tip("invade.yggdrasil", has_picked("march"), (YGGDRASIL,)),
        Tip("action.no_rage", is_low_on_rage, SHEET),
        Tip("pillage.start", may_play("pillage"), ("token",)),
        Tip("upgrade.play", once_landed("upgrade"), SHEET),
        Tip("quest.commit", once_landed("quest")),
        Tip("quest.region", lambda scene: scene.state.step == "action" and clan(scene).quests),
        Tip("invade.horns", is_at_the_limit, SHEET),
        Tip("action.pass", lambda scene: scene.state.step == "action" and clan(scene).rage <= 1),
        Tip("battle.card", point_at=BATTLE),
        Tip("battle.strength", at_step("cards"), BATTLE),
        Tip("battle.cards", at_step("cards")),
        Tip("battle.losers", point_at=BATTLE),
        Tip("valhalla.release", point_at=("valhalla",)),
        Tip("ragnarok.destroy", point_at=AGES),
        Tip("ragnarok.glory", point_at=AGES),
        Tip("end.stats", lambda scene: scene.state.step == "action" and scene.state.age == 3, SHEET),
    ),
    routine=("setup", "card", "ruling.first", "gifts.skip"),
)
