"""A circuit's shape. Those of the printed tracks are stored, as working one out takes a noticeable moment."""

from __future__ import annotations

import tomllib
from functools import lru_cache
from importlib.resources import files

from rulebook.heat.model.tracks import Corner


def shape_key(spaces: int, corners: tuple[Corner, ...]) -> str:
    """All that a shape depends on."""
    return ", ".join([f"{spaces} spaces", *(f"{corner.line} {corner.turn} {corner.limit}" for corner in corners)])


@lru_cache(maxsize=32)
def outline(spaces: int, corners: tuple[Corner, ...]) -> tuple[complex, ...]:
    """The middle of the road where each space begins, centred on 0. A space is 1 long."""
    stored = tomllib.loads((files(__package__) / "outlines.toml").read_text(encoding="utf-8"))
    if points := stored.get(shape_key(spaces, corners)):
        return tuple(map(complex, points.split()))
    from rulebook_widgets.heat.board.bending import bent

    return bent(spaces, corners)
