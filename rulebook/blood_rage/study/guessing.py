"""Dealing rivals' secrets as sensible players would have them. Cards dealt at random make a rival look too weak."""

from __future__ import annotations

import math
from functools import cache
from random import Random

from rulebook.blood_rage.model import secrets
from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.study import standing

QUEST_DRAFTED = 5.0
QUEST_ON_COURSE = 7.0
"""A clan picks quests where it is strong, and then plays for them."""


def guess(state: State, rng: Random) -> None:
    @cache
    def liked(seat: int, pile: str, word: str) -> float:
        card = state.parts.cards[word]
        if pile == "pack":
            return 1
        if pile == "face_down":
            return 0.3 + math.pow(1 + card.bonus, 1.5) * (card.kind == "battle")
        if card.kind != "quest":
            return 1.4 if card.kind == "upgrade" else 1 + card.bonus / 2
        on_course = standing.is_met(state, seat, card)
        return (QUEST_DRAFTED if card.region else 1) * (QUEST_ON_COURSE if on_course else 1)

    def liking(gap: secrets.Gap, card: Card) -> float:
        return liked(gap.seat, gap.pile, card.id)

    secrets.fill(state, rng, liking)
