"""Fired Up: its calculators. The component values that ship are stand-ins, not the printed game's."""

from rulebook.fired_up import referee as referee
from rulebook.fired_up import state as state
from rulebook.fired_up.study.advice import arena, buff_worth, forecast
from rulebook.fired_up.study.calculators import (
    battle_odds,
    elimination_chance,
    line_up_battle,
    reroll_odds,
    resolve_battle,
)

__all__ = [
    "arena",
    "battle_odds",
    "buff_worth",
    "elimination_chance",
    "forecast",
    "line_up_battle",
    "reroll_odds",
    "resolve_battle",
]
