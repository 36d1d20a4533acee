"""What becomes of a board's pieces, places and facts. In play, nothing: the editor and Compare give them a use."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

Attributes = dict[str, Any]


class Movable(NamedTuple):
    """A piece, in its board's own words."""

    kind: str
    """It can go to the places that take this kind."""
    what: str
    place: str


class Tagging:
    """Each method gives the attributes of one element of a board, in the order drawn."""

    by_hand = False

    def piece(self, piece: Movable, label: str) -> Attributes:
        return {}

    def place(self, name: str, label: str, kinds: Sequence[str]) -> Attributes:
        return {}

    def shows(self, labels: Sequence[str], seat: int | None) -> Attributes:
        return {}


UNTAGGED = Tagging()
