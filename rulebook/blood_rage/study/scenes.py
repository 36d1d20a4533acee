"""One familiar map on which lessons and puzzles stage their positions."""

from __future__ import annotations

from typing import Any

from rulebook.blood_rage.phases.setting_up import RUINS

FIRST_RUINS = ("Elvagar", "Muspelheim", "Utgard")
DOOM = ("Horgr", "Angerboda", "Andlang")
TOKENS = {"Gimle": "horns", "Myrkulor": "axes", "Angerboda": "glory", "Horgr": "rage", "Andlang": "rage"}


def clan(hand: str | int = "", upgrades: str = "", **keys: Any) -> dict[str, Any]:
    """A clan of a position. Capitalised keys are places, with `_` for a fjord's hyphen.

    >>> clan(Gimle_Myrkulor="ship")["figures"]
    {'Gimle-Myrkulor': 'ship'}
    """
    figures = {key.replace("_", "-"): keys.pop(key) for key in list(keys) if key[0].isupper()}
    return {"hand": hand, "upgrades": upgrades, "figures": figures, **keys}


def table(
    wolf: dict[str, Any], serpent: dict[str, Any] | None = None, players: int = 2, age: int = 1, **more: Any
) -> dict[str, Any]:
    """A position with as many ruins as this age and phase really have."""
    fallen = age - (more.get("phase") != "valhalla")
    return {
        "players": players,
        "age": age,
        "destroyed": [*FIRST_RUINS[: RUINS[players]], *DOOM[:fallen]],
        "doom": list(DOOM[fallen:]),
        "tokens": TOKENS,
        "wolf": wolf,
        "serpent": serpent or {},
        **more,
    }
