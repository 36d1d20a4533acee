"""A board whose pieces can be picked up and put down. `hand.js` adds dragging, and sends the same acts."""

from __future__ import annotations

import json
from collections.abc import Sequence

from rulebook_widgets.playing.tagging import Attributes, Movable, Tagging


def put_act(piece: Movable, target: str, onto: str = "") -> str:
    return f"put {json.dumps([*piece, target, onto])}"


class Hand(Tagging):
    """For one drawing. With nothing held, a click lifts a piece; then a click on a place, or a piece there, puts it."""

    by_hand = True

    def __init__(self, held: Movable | None) -> None:
        self.held = held
        self.held_label = ""
        self.places: dict[str, str] = {}
        """Where the held piece can go, and what a player calls that."""
        self._pieces: dict[Movable, str] = {}
        self._called: dict[tuple[str, str], str] = {}

    def piece(self, piece: Movable, label: str) -> Attributes:
        held, tagged = self.held, {"data_piece": json.dumps(piece)}
        self._pieces.setdefault(piece, label)
        if held == piece:
            first, self.held_label = not self.held_label, label  # of several alike, only one is held
            return tagged | _clickable("lift", f"Put down {label}") | {"data_held": first}
        if held is None or (held.kind, held.place) == (piece.kind, piece.place):
            return tagged | _clickable(f"lift {json.dumps(piece)}", f"Pick up {label}")
        if held.kind == piece.kind:
            return tagged | _clickable(put_act(held, piece.place, piece.what), f"Put it on {label}") | {"tabindex": -1}
        return tagged

    def place(self, name: str, label: str, kinds: Sequence[str]) -> Attributes:
        held, tagged = self.held, {"data_place": json.dumps([name, *kinds])}
        self._called |= {(kind, name): label for kind in kinds}
        if held is None or held.kind not in kinds or held.place == name:
            return tagged
        self.places.setdefault(name, label)
        # Not a button, as it may hold pieces that are. The prompt lists every place for a screen reader.
        return tagged | _clickable(put_act(held, name), label) | {"role": "group", "data_open": True}

    def pieces(self) -> dict[Movable, str]:
        """Every piece drawn and what a player calls it, with its place where a namesake is somewhere else."""
        first_place = {label: piece.place for piece, label in self._pieces.items()}
        scattered = {label for piece, label in self._pieces.items() if piece.place != first_place[label]}
        named = {}
        for piece, label in self._pieces.items():
            where = label in scattered and self._called.get((piece.kind, piece.place))
            named[piece] = f"{label} ({where})" if where else label
        return named

    def landings(self) -> dict[tuple[str, str], str]:
        """The pieces that the held one can be put on, each by its place and what it is."""
        held = self.held
        return {
            (piece.place, piece.what): f"On {label}"
            for piece, label in self.pieces().items()
            if held and piece.kind == held.kind and piece.place != held.place
        }


def _clickable(act: str, label: str) -> Attributes:
    return {"data_act": act, "tabindex": 0, "role": "button", "aria_label": label}
