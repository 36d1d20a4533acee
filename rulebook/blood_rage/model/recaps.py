"""The parts of a log that a board keeps on show. No rule reads them."""

from collections.abc import Sequence

from rulebook.core.events import Event


def _since(log: Sequence[Event], *rules: str) -> list[Event]:
    """The public events after the last one under any of these rules."""
    start = max((index + 1 for index, event in enumerate(log) if event.rule in rules), default=0)
    return [event for event in log[start:] if event.seen_by is None]


def last_battle(log: Sequence[Event]) -> tuple[Event, ...]:
    """The latest comparison of strength since an action phase began: each side's sum, then the verdict."""
    battles: list[list[Event]] = [[]]
    for event in _since(log, "blood_rage.action.rage"):
        if event.rule in ("blood_rage.battle.strength", "blood_rage.battle.tie") and "total" in event.facts:
            battles[-1].append(event)
            if "terms" not in event.facts:
                battles.append([])
    return tuple(battles[-2]) if len(battles) > 1 else ()


def age_end(log: Sequence[Event], phase: str) -> tuple[Event, ...]:
    """The quest, Ragnarok and Valhalla phases just played, until the next action phase begins."""
    events = _since(log, "blood_rage.action.end", "blood_rage.discard.keep", "blood_rage.gifts.carried")
    rules = [event.rule for event in events]
    if phase == "gifts" and "blood_rage.age.end" in rules:
        return tuple(events[: rules.index("blood_rage.age.phases") + 1])
    return () if phase in ("setup", "gifts", "action", "discard") else tuple(events)
