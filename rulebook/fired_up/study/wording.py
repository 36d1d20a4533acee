"""The phrases that claims share."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from rulebook.core.events import listed
from rulebook.core.moves import Move
from rulebook.fired_up.model.conditions import SUBJECT_WORDS, Clause
from rulebook.fired_up.model.state import Fighter

Facts = dict[str, Any]
DOING = {
    "buff": ("raising {fighter}'s {other}", "{who:'s} buff to {fighter}'s {other}"),
    "cheer": ("cheering {fighter}", "{who:'s} cheer for {fighter}"),
    "boo": ("booing {fighter}", "{who:'s} boo for {fighter}"),
    "sprint": ("overtaking with {fighter}", "{who:'s} sprint with {fighter}"),
    "hasten": ("hastening {fighter}", "{who:'s} hastening of {fighter}"),
    "rotate": ("turning {fighter} to face {other}", "{who:'s} turning of {fighter} to face {other}"),
    "unlock": ("turning {fighter} to face {other}", "{who:'s} turning of {fighter} to face {other}"),
    "lock": ("locking {fighter}", "{who:'s} lock on {fighter}"),
}
"""Each influence move as the subject of a sentence: for its mover, and for a watcher."""
OPENING = re.compile("the attack deals |that fighter |its target |the attacker |the defender ")
"""What a clause need not repeat from the one before it."""


def doing(move: Move, is_mine: bool = True) -> tuple[str, Facts]:
    return DOING[move.verb][not is_mine], dict(zip(("fighter", "other"), move.args, strict=False))


def percent(chance: float) -> str:
    """It never rounds a doubt to a certainty."""
    if 1e-9 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def chances(**named: float) -> Facts:
    """Each chance, and its words under NAME_percent."""
    return named | {f"{name}_percent": percent(chance) for name, chance in named.items()}


def about(fighter: Fighter, clauses: Sequence[Clause]) -> str:
    """Clauses with the names of this fighter and its target in them."""
    names = {
        words: fighter.name if subject in ("fighter", "attacker") else fighter.facing
        for subject, words in SUBJECT_WORDS.items()
    }
    phrases = [clauses[0].text]
    for before, clause in pairwise(clauses):
        opening = OPENING.match(clause.text)
        phrases.append(clause.text[opening.end() :] if opening and before.text.startswith(opening[0]) else clause.text)
    return re.sub("|".join(names), lambda found: names[found[0]], listed(phrases))
