"""Marking on a board what another board does not share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence

from rulebook_widgets.playing.tagging import Attributes, Movable, Tagging

FactKey = tuple[int | None, str]
DIFFERS: Attributes = {"data_differs": True}


class Census(Tagging):
    """Counts the pieces of one drawing."""

    def __init__(self) -> None:
        self.pieces: Counter[Movable] = Counter()

    def piece(self, piece: Movable, label: str) -> Attributes:
        self.pieces[piece] += 1
        return {}


class Marks(Tagging):
    """For one drawing: marks each piece that `other` lacks in that place, and whatever shows one of `facts`."""

    def __init__(self, other: Census, facts: Collection[FactKey]) -> None:
        self.unmatched, self.facts = other.pieces.copy(), facts

    def piece(self, piece: Movable, label: str) -> Attributes:
        self.unmatched[piece] -= 1
        # Under a name of its own, since one element may be both a piece and a fact.
        return {"data_moved": True} if self.unmatched[piece] < 0 else {}

    def shows(self, labels: Sequence[str], seat: int | None) -> Attributes:
        return DIFFERS if any((seat, label) in self.facts for label in labels) else {}
