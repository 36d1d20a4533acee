"""Say which piece is which, and `motion.js` moves each from where it was. Each function gives attributes."""

from __future__ import annotations

from typing import Any


def moves(key: str, kind: str = "", comes_from: str = "", goes_to: str = "") -> dict[str, Any]:
    """A piece, drawn about its own origin and placed by `transform`. Its key is the same wherever it lies.

    A new key takes the place of a vanished one of the same `kind`; failing that it flies in from the `anchor` named
    `comes_from`, or fades in. A vanished key flies to `goes_to`, or fades out. Keys are in the page: no secrets.
    """
    return {"data_moves": key, "data_kind": kind or None, "data_from": comes_from or None, "data_to": goes_to or None}


def anchor(name: str) -> dict[str, Any]:
    """Somewhere that pieces come from and go to, such as a deck."""
    return {"data_anchor": name}


def rolls(throw: object) -> dict[str, Any]:
    """With `moves`: a die, which tumbles when it appears and whenever `throw` changes."""
    return {"data_roll": str(throw)}


def enlarges(caption: str = "") -> dict[str, Any]:
    """A card that opens large on a long press, hover or keyboard focus, with any words that it has no room for."""
    return {"data_large": caption or True}
