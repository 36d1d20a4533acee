"""The cards, and the `EFFECTS` that a box file may give them."""

from rulebook.blood_rage.model.cards import EFFECTS, SLOTS, YGGDRASIL, Card

__all__ = ["EFFECTS", "SLOTS", "YGGDRASIL", "Card"]
