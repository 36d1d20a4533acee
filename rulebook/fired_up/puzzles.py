"""Fired Up puzzles. Blue has the round's last dice, so nobody can undo what this turn does.

Unless a position says otherwise, Anvil, Blitz, Cobra, Dynamo and Ember each face the next. From fastest to slowest
they are Blitz, Cobra, Ember, Dynamo, Anvil.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal

from rulebook.core.events import Event
from rulebook.fired_up.calculators import chance_to_fall, reroll_odds
from rulebook.fired_up.fights import dice_counts
from rulebook.fired_up.highlights import level_met
from rulebook.fired_up.morale import check_morale
from rulebook.fired_up.odds import outcome_odds
from rulebook.fired_up.state import State
from rulebook.study.puzzles import Puzzle

Level = Literal["easy", "medium", "hard"]
Judge = Callable[[State], Fraction | bool]
FIGHTERS = ("Anvil", "Blitz", "Cobra", "Dynamo", "Ember")
ALL_CARDS_PLAYED = [{"seat": 0, "slot": "late", "fighter": name} for name in FIGHTERS]
"""With no bet left to place, a social has few enough uses for a quick proof."""


def _id(title: str) -> str:
    return f"fired_up.puzzle.{title.lower().replace(' ', '-')}"


def _last_turn(
    title: str, level: Level, task: str, dice: str, hand: str, judge: Judge, idea: str, fighters: dict[str, Any]
) -> Puzzle:
    """Fighters that are not named have no influence left."""

    def success(state: State, events: Sequence[Event]) -> Fraction | bool | None:
        if state.step == "spend":
            return None
        checked = state.copy()
        checked.step = "morale"
        check_morale(checked)
        return judge(checked)

    position = {
        "turn": {"dice": dice, "rerolled": True},
        "seats": [{"hand": hand}, *[{"dice": 0}] * 3],
        "fighters": {
            name: {"influence": 1, **fighters[name]} if name in fighters else {"influence": 0} for name in FIGHTERS
        },
        "bets": ALL_CARDS_PLAYED if "social" in dice else [],
    }
    task = f"This is the round's last turn, and you have re-rolled. {task}"
    return Puzzle(id=_id(title), title=title, level=level, task=task, position=position, success=success, idea=idea)


def _highlight(title: str, level: Level, card: str, wanted: int, dice: str, idea: str, **fighters: Any) -> Puzzle:
    name = card.replace("-", " ").capitalize()
    task = f"Make **level {wanted} of {name}** true after the morale check."

    def judge(state: State) -> bool:
        return level_met(state, state.parts.highlights[card]) >= wanted

    return _last_turn(title, level, task, dice, f"{card} bruised", judge, idea, fighters)


@lru_cache(maxsize=512)
def _falls(dice: tuple[int, int], faces: tuple[tuple[str, ...], tuple[str, ...]], stamina: int, slots: int) -> Fraction:
    return chance_to_fall(outcome_odds(*dice, *faces), stamina, slots)


def _knockout(title: str, level: Level, victim: str, dice: str, idea: str, **fighters: Any) -> Puzzle:
    def judge(state: State) -> Fraction:
        attacker, defender = state.duel
        if defender.name != victim:
            return Fraction(0)
        faces, slots = (state.parts.attack_die, state.parts.defence_die), defender.board.wound_slots - defender.wounds
        return _falls(dice_counts(state, attacker, defender), faces, defender.stamina, slots)

    task = f"Give the round's **first attack** the best chance to eliminate **{victim}** as its defender."
    return _last_turn(title, level, task, dice, "finisher bruised", judge, idea, fighters)


def _reroll(title: str, level: Level, dice: str, want: str, goal: str, idea: str) -> Puzzle:
    @lru_cache(maxsize=1)
    def chances() -> dict[tuple[str, ...], Fraction]:
        return dict(reroll_odds(dice, want))

    def success(state: State, events: Sequence[Event]) -> Fraction | None:
        if not events:
            return None
        return chances()[events[0].facts["dice"]] if events[0].rule == "fired_up.turn.reroll" else Fraction(0)

    return Puzzle(
        id=_id(title),
        title=title,
        level=level,
        task=f"You need **{goal}** this turn, by any means. Choose the re-roll with the best chance.",
        position={"turn": {"dice": dice}, "seats": [{"hand": "pumped bruised"}]},
        success=success,
        idea=idea,
    )


PUZZLES = (
    _highlight("Mind the boos", "easy", "pumped", 1, "buff",
               "A buff on a fighter whose morale is about to drop is lost at the check.",
               Anvil={"attack": 4, "boos": 1}, Dynamo={"attack": 4}, Ember={"attack": 4, "morale": "low"}),
    _highlight("Eye to eye", "easy", "stare-down", 1, "target",
               "Turn a fighter back on the one that already faces it. One die cannot turn a locked fighter.",
               Cobra={}, Dynamo={"locked": True}),
    _highlight("The swing vote", "easy", "roaring-crowd", 2, "morale",
               "Only the difference between the thumbs counts, so cheer where they are level.",
               Anvil={"morale": "high"}, Blitz={"boos": 1}, Cobra={"morale": "low"}, Ember={"cheers": 2, "boos": 2}),
    _knockout("Strike first", "easy", "Dynamo", "sprint target",
              "The strong fighter already faces the right way: it only has to go first.",
              Blitz={"attack": 3}, Cobra={"attack": 5}, Dynamo={"stamina": 3, "influence": 0}),
    _highlight("What to double", "medium", "pumped", 2, "buff morale x2",
               "One cheer only cancels the boo. It takes two to lift the ceiling.",
               Anvil={"attack": 5, "boos": 1}, Cobra={"attack": 3}),
    _highlight("Break the lock", "medium", "marked", 3, "target x2",
               "A doubled target pays for an unlock (our ruling).",
               Anvil={"facing": "Cobra", "influence": 0}, Cobra={}, Dynamo={"locked": True}),
    _highlight("Two at once", "medium", "lockdown", 1, "target social social",
               "Multitasking is the only way to reach a second fighter.",
               Anvil={}, Ember={}),
    _reroll("Throw it back", "medium", "buff sprint social", "buff buff", "two buffs",
            "A lone social is half a buff at best. A fresh die can be a buff or an x2."),
    _knockout("Buff or boo", "hard", "Cobra", "buff morale",
              "A boo can strip several defence dice at once, where a buff adds one attack die.",
              Blitz={"attack": 5}, Cobra={"stamina": 3, "defence": 4}),
    _highlight("Photo finish", "hard", "pole-position", 3, "sprint buff morale x2",
               "The x2 must pay for passing a hastened fighter. A tie on attack then goes to the faster (our ruling).",
               Blitz={"attack": 5, "hastened": True, "influence": 0}, Cobra={"attack": 4}, Ember={"attack": 5}),
    _highlight("Hero and villain", "hard", "mixed-feelings", 2, "morale target social social",
               "Spend your own dice on one fighter, and multitask for the one that it faces.",
               Anvil={}, Cobra={}, Dynamo={}),
    _knockout("Both ends", "hard", "Cobra", "buff social social x2",
              "Build up the attacker with your own dice, and multitask to boo the defender.",
              Blitz={"attack": 3}, Cobra={"stamina": 3, "defence": 4}),
)  # fmt: skip
