"""Tips on playing Blood Rage well, each with the comparison that backs it. Wolf is to move in every position."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from rulebook.blood_rage.model.cards import YGGDRASIL
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.study.bot import heuristic
from rulebook.blood_rage.study.scenes import clan, table
from rulebook.core.game import View
from rulebook.core.moves import Move
from rulebook.study.strategy import Tip

tip = partial(Tip, game="blood-rage")


def _veterans(hand: Any = "", rage_step: int = 2, axes: int = 2, horns: int = 2, **keys: Any) -> dict[str, Any]:
    return clan(hand, steps={"rage": rage_step, "axes": axes, "horns": horns}, **keys)


def _last_picks(hand: str, pack: str) -> dict[str, Any]:
    """The fifth pick of the last age, at three players. Wolf holds Gimle, and Serpent all that is left of Manheim."""
    serpent = _veterans(4, pack=4, Myrkulor="leader warrior warrior", Gimle_Myrkulor="ship", glory=30)
    raven = _veterans(4, pack=4, Utgard="leader warrior", glory=30)
    mine = _veterans(hand, pack=pack, Gimle="leader warrior warrior warrior warrior", glory=20)
    return table(mine, serpent, players=3, age=3, phase="gifts", raven=raven)


def drafts_no_battle_cards(view: View[State], moves: Sequence[Move]) -> Move:
    """The heuristic bot, but it picks a battle card only when it must."""
    cards = view.state.parts.cards
    others = [move for move in moves if move.verb != "pick" or cards[move.args[0]].kind != "battle"]
    return heuristic(view.state, others or moves, Random(0))


def shuns_yggdrasil(view: View[State], moves: Sequence[Move]) -> Move:
    """The heuristic bot, but it never sends a figure there."""
    called_there = view.state.step == "call" and view.state.battle.province == YGGDRASIL
    others = [move for move in moves if move.args[-1:] != (YGGDRASIL,) and not (called_there and move.args)]
    return heuristic(view.state, others or moves, Random(0))


QUEST_WHERE_STRONG = tip(
    name="quest-where-strong",
    says="Draft the quest of a region in which you are already strongest.",
    labels=("picking Alfheim", "picking Manheim"),
    position=_last_picks(
        "tyrs-crush-3 heimdalls-gaze soldier-of-hel lokis-poison",
        "alfheim-3 manheim-3 glorious-death-3 friggas-domain",
    ),
    moves=("pick alfheim-3", "pick manheim-3"),
    games=600,
)
DRAFT_STRENGTH = tip(
    name="draft-strength",
    says="Draft battle cards as well as quests and upgrades.",
    labels=("drafting a mix", "shunning battle cards"),
    position={"players": 2},
    bots=("heuristic", drafts_no_battle_cards),
    games=150,
)
UPGRADE_THAT_FITS = tip(
    name="upgrade-that-fits",
    says="Draft the upgrade that pays for what your hand already does.",
    labels=("picking Odin's Throne", "picking Frigga's Domain"),
    position=_last_picks(
        "alfheim-3 alfheim-2 tyrs-crush-3 soldier-of-hel",
        "odins-throne friggas-domain lokis-poison friggas-sacrifice",
    ),
    moves=("pick odins-throne", "pick friggas-domain"),
    games=600,
)

FIGHT_FOR_YGGDRASIL = tip(
    name="fight-for-yggdrasil",
    says="Go for Yggdrasil, whose reward is worth three of the others.",
    labels=("going for Yggdrasil", "keeping out of it"),
    position={"players": 2},
    bots=("heuristic", shuns_yggdrasil),
    games=150,
)
SMALLEST_CARD = tip(
    name="smallest-card",
    says="Win with the smallest card that is enough, and keep the big one for the next battle.",
    labels=("playing Tyr's Bash", "playing Tyr's Rage"),
    position=table(
        _veterans("tyrs-bash tyrs-rage-3", Myrkulor="leader warrior", Yggdrasil="warrior warrior", rage=1, glory=24),
        _veterans(1, Myrkulor="warrior", Yggdrasil="leader warrior", rage=1, glory=34),
        age=3,
        turn="Serpent",
        pillage={"province": "Myrkulor", "by": "Wolf", "stage": "cards"},
    ),
    moves=("play tyrs-bash", "play tyrs-rage-3"),
    games=200,
)
STAY_OUT = tip(
    name="stay-out",
    says="Stay out of a battle that you cannot win.",
    labels=("staying out", "joining"),
    position=table(
        _veterans("lokis-poison", Gimle="warrior", quests="alfheim-3", rage=0, glory=32),
        _veterans(2, Myrkulor="leader warrior", rage=1, glory=32),
        age=3,
        pillaged=["Gimle", "Andlang"],
        pillage={"province": "Myrkulor", "by": "Serpent"},
    ),
    moves=("decline", "join warrior Gimle"),
    games=200,
)

FOURTH_STEP = tip(
    name="fourth-step",
    says="Late in the game, raise the stat that is one step from a final bonus.",
    labels=("pillaging Gimle", "pillaging Myrkulor"),
    position=table(
        _veterans("tyrs-crush-3", axes=1, horns=3, Gimle="warrior", Myrkulor="warrior", rage=1, glory=30),
        _veterans(2, Andlang="leader", rage=3, glory=30),
        age=3,
    ),
    moves=("pillage Gimle", "pillage Myrkulor"),
    games=200,
)
DIE_IN_RAGNAROK = tip(
    name="die-in-ragnarok",
    says="In the last age, spend your last rage marching idle figures into the doomed province.",
    labels=("marching to Andlang", "passing"),
    position=table(
        _veterans(Myrkulor="warrior warrior warrior", rage=1, glory=34),
        _veterans(quests=1, Gimle="leader", rage=0, glory=33),
        age=3,
        pillaged=["Myrkulor", "Gimle", "Andlang"],
    ),
    moves=("march warrior Myrkulor Andlang", "pass"),
    games=200,
)

TIPS = (
    QUEST_WHERE_STRONG,
    DRAFT_STRENGTH,
    UPGRADE_THAT_FITS,
    FIGHT_FOR_YGGDRASIL,
    SMALLEST_CARD,
    STAY_OUT,
    FOURTH_STEP,
    DIE_IN_RAGNAROK,
)
