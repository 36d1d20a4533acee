"""Settling one situation from a real table, step by step, with the real engine."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any

from rulebook.blood_rage.components import AGES, PLAYERS
from rulebook.blood_rage.engine import ENGINE
from rulebook.blood_rage.events import CLANS, Log
from rulebook.blood_rage.odds import fight_out
from rulebook.core.engine import Components
from rulebook.core.positions import read_position
from rulebook.core.values import Value


def referee_battle(
    province: str,
    sides: Mapping[str, Mapping[str, Any]],
    *,
    token: str | None = None,
    components: Components = None,
) -> Log:
    """The events of a pillage after its call to battle. The first of `sides`, by clan, is the pillager.

    A side has `figures` (ships go to the fjord) and may have `card`, `late` (cards added after the reveal),
    `upgrades`, `steps`, `rage` and `glory`. The heuristic bot makes any choice that a card gives.

    >>> sides = {"Wolf": {"figures": "leader"}, "Bear": {"figures": "ship", "card": "tyrs-bash"}}
    >>> [str(event) for event in referee_battle("Gimle", sides) if event.rule.endswith("strength")][-1]
    'Bear wins the battle.'
    """
    box = ENGINE.box(components)
    parts = box.parts
    name = Value(province, ("province",)).choice(parts.provinces, "province")
    entries = Value(sides, ("sides",)).table(*CLANS).entries()
    if not entries:
        Value(sides, ("sides",)).fail("name at least the pillager.")
    position: dict[str, Any] = {"players": PLAYERS[-1], "age": AGES, "tokens": {name: token} if token else {}}
    position["pillage"] = {
        "province": name,
        "by": next(iter(entries)),
        "stage": "cards" if len(entries) > 1 else "call",
    }
    for clan, side in entries.items():
        side = side.table("figures", "card", "late", "upgrades", "steps", "rage", "glory")
        placed: dict[str, list[str]] = {}
        for item in side["figures"].each(1):
            figure = item.choice(parts.figures, "figure")
            placed.setdefault(parts.reach[name][-1] if figure in parts.ships else name, []).append(figure)
        added = side.get("late", []).choices([card.id for card in parts.late_cards], "late card")
        if added and "card" not in side:
            side.fail("a clan that holds cards must play one face down, so give its 'card'.")
        laid = [side["card"].choice(parts.cards, "card")] if "card" in side and len(entries) > 1 else []
        position[clan] = {key: side.raw[key] for key in ("upgrades", "steps", "rage", "glory") if key in side}
        position[clan] |= {"figures": placed, "face_down": laid, "hand": added}
    return fight_out(read_position(ENGINE, Value(position), Random(0), box)[1], play_late=True)
