"""Settle one situation from a real table, as a list of events that cite their rules."""

from rulebook.fired_up.study.referee import referee_battle, referee_bet, referee_morale

__all__ = ["referee_battle", "referee_bet", "referee_morale"]
