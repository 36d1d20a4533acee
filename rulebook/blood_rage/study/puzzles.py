"""Endgames of the last age, with all cards open. The solver plays Wolf."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

from rulebook.blood_rage.model.components import AGES
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.study.scenes import clan, table
from rulebook.blood_rage.study.shortfalls import nearness, shortfall
from rulebook.core.events import Event
from rulebook.study.puzzles import Puzzle

WOLF_GLORY = 50
OUTER = "Gimle Myrkulor Andlang"
BATTLE = {"province": "Gimle", "stage": "cards"}


def _wins_alone(state: State, events: Sequence[Event]) -> bool | None:
    return state.winners == (0,) if state.phase == "over" else None


def _endgame(
    title: str,
    level: Literal["easy", "medium", "hard"],
    behind: int,
    wolf: dict[str, Any],
    serpent: dict[str, Any],
    idea: str,
    **more: Any,
) -> Puzzle:
    wolf, serpent = {"rage": 1, "glory": WOLF_GLORY, **wolf}, {"rage": 0, "glory": WOLF_GLORY + behind, **serpent}
    return Puzzle(
        id=f"blood_rage.puzzle.{title.lower().replace(' ', '-')}",
        title=title,
        level=level,
        task=f"The last age is ending, and you are {behind} glory behind. Win outright against any defence.",
        position=table(wolf, serpent, age=AGES, **more),
        success=_wins_alone,
        idea=idea,
        nearness=nearness,
        shortfall=shortfall,
    )


PUZZLES = (
    _endgame(
        "A good day to die",
        "easy",
        11,
        clan(Gimle="leader warrior warrior"),
        clan(Myrkulor="leader"),
        "One march takes any number of figures into Ragnarok.",
        pillaged=OUTER,
    ),
    _endgame(
        "The right stat",
        "easy",
        15,
        clan(Gimle="leader", steps={"rage": 3, "axes": 4, "horns": 2}, rage=0),
        clan(),
        "Only a step that reaches a higher bonus pays anything.",
        phase="quest",
        pending=[{"kind": "quest_step", "seat": "Wolf"}],
    ),
    _endgame(
        "First things first",
        "easy",
        16,
        clan("alfheim-3", Myrkulor="leader warrior"),
        clan(Gimle="leader"),
        "Lay the quest while you have rage. It is judged before Ragnarok, so the doomed province pays twice.",
        pillaged=OUTER,
    ),
    _endgame(
        "A burning ship",
        "easy",
        15,
        clan("eternal-dragons", Gimle="leader warrior", rage=2),
        clan(Myrkulor="leader"),
        "The upgrade lands the ship for free, and Ragnarok reaches the fjord.",
        pillaged=OUTER,
    ),
    _endgame(
        "Lose to win",
        "medium",
        15,
        clan(
            "tyrs-rage-3 lokis-backstab tyrs-bash",
            quests="glorious-death-3",
            Gimle="warrior warrior",
            valhalla="leader ship",
        ),
        clan(Gimle="leader"),
        "Losing fills Valhalla in time for the quest, and Backstab makes the winner pay.",
        pillage=BATTLE,
        pillaged="Myrkulor Andlang Yggdrasil",
    ),
    _endgame(
        "Watch and wait",
        "medium",
        8,
        clan("heimdalls-watch-3 tyrs-crush-3 tyrs-bash", Gimle="leader"),
        clan("tyrs-rage-3", Gimle="warrior warrior"),
        "The Watch turns their only card into your glory, and leaves them nothing to play.",
        pillage=BATTLE,
        pillaged="Myrkulor Andlang Yggdrasil",
    ),
    _endgame(
        "Sharpen the axes",
        "medium",
        25,
        clan(Myrkulor="warrior", Andlang="leader", steps={"axes": 4}, valhalla="ship"),
        clan(Utgard_Andlang="ship"),
        "Take the axes token before the battle, and sink their ship before Ragnarok pays for it.",
        pillaged="Gimle",
    ),
    _endgame(
        "Uninvited guest",
        "medium",
        12,
        clan("troll alfheim-3", valhalla="leader ship", rage=2),
        clan(Andlang="warrior warrior", Gimle="leader"),
        "With the quest laid, the Troll wins it and robs their warriors of Ragnarok's glory.",
        pillaged=OUTER,
    ),
    _endgame(
        "Second wind",
        "hard",
        29,
        clan("thors-ascension tyrs-rage-3 eternal-dragons", Gimle="leader"),
        clan(Gimle="warrior warrior"),
        "Win with the small card: its rage pays for the ship and for more figures in Ragnarok.",
        pillaged="Myrkulor Andlang",
    ),
    _endgame(
        "Bar the door",
        "hard",
        15,
        clan(Myrkulor="warrior", Yggdrasil="warrior", valhalla="leader ship", steps={"axes": 3}, rage=2),
        clan(Myrkulor="warrior", Gimle="leader"),
        "Fill the last village before you pillage, and their leader cannot answer the call.",
        pillaged="Gimle Andlang Yggdrasil",
    ),
    _endgame(
        "The world tree",
        "hard",
        39,
        clan("lord-of-spears", valhalla="ship" + " warrior" * 8, steps={"rage": 2, "axes": 2, "horns": 2}, rage=5),
        clan(),
        "Upgrade, then pillage twice: the Lord raises every stat each time, and so does Yggdrasil's token.",
        pillaged="Myrkulor Andlang",
    ),
)
