"""A battle's dice lined up by body part, with where each wild went and why."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from rulebook.core.events import Event, counted
from rulebook.fired_up.model.battle import BODY_PARTS, Battle, Line
from rulebook_widgets.fired_up.board.pieces import (
    BLUE,
    EDGE,
    FAINT,
    GOLD,
    GOOD,
    HURT,
    NEAR_HEIGHT,
    NEAR_WIDTH,
    NIGHT,
    RED,
    WHITE,
    die,
    fitted,
    plate,
    words,
)
from rulebook_widgets.playing.names import shortened
from rulebook_widgets.ui.markup import Markup, at, join, svg, tag

TOP, LABEL, RESULTS = 19, 36, 134
Tagger = Callable[[str, str, int], dict[str, Any]]
"""Attributes for a die, given its side, its face and how many such dice came before it."""
PURPOSES = {"wound": "stop a wound", "damage": "stop damage", "counter": "hit back"}


class Fought(NamedTuple):
    attacker: str
    defender: str
    battle: Battle


def battles_in(events: Sequence[Event]) -> list[Fought]:
    results = (event.facts for event in events if "battle" in event.facts)
    return [Fought(facts["attacker"], facts["defender"], facts["battle"]) for facts in results]


def outcome_words(battle: Battle) -> str:
    damage, wounds, counters = battle.outcome
    return f"{damage} damage, {counted(wounds, 'wound')}, {counted(counters, 'counter-attack')}"


def _verdict(line: Line) -> tuple[str, str]:
    if line.hits:
        return f"{line.hits} damage{' + a wound' * line.wound}", HURT
    if line.counters:
        return f"blocked, {line.counters} back", GOOD
    return ("blocked", WHITE) if line.attacks else ("not attacked" * bool(line.defences), FAINT)


class _Row(NamedTuple):
    label: str
    attack: list[str]
    defence: list[str]
    verdict: tuple[str, str] = ("", WHITE)
    why: str = ""


def _rows(battle: Battle, resolved: bool) -> Iterator[_Row]:
    for line in battle.lines:
        row = _Row(line.part, [line.part] * line.attacks, [line.part] * line.defences)
        if resolved:
            purposes = dict.fromkeys(PURPOSES[wild.purpose] for wild in battle.wilds if wild.part == line.part)
            why = "wild: " + ", ".join(purposes) if len(purposes) == 1 else "wilds: block, hit back" * bool(purposes)
            row = row._replace(defence=row.defence + ["wild"] * line.wilds, verdict=_verdict(line), why=why)
        yield row
    loose = ["wild" for wild in battle.wilds if not resolved or wild.part not in BODY_PARTS]
    yield _Row(
        "other",
        ["special"] * battle.specials + ["blank"] * battle.attack_blanks,
        loose + ["blank"] * battle.defence_blanks,
        (f"special: {battle.specials} damage" * (resolved and battle.specials > 0), HURT),
        ("wild: nothing to block" if resolved else "wild: not placed yet") * bool(loose),
    )


def _words(row: _Row, middle: float, zone: float) -> Markup:
    (verdict, colour), left = row.verdict, 2 * zone + LABEL + 2
    shift = 5.5 * bool(verdict and row.why)
    return join(
        words(zone + LABEL / 2, middle, row.label, 11, FAINT),
        verdict and fitted(left, middle - shift, verdict, RESULTS - 6, 11, colour, "start"),
        row.why and words(left, middle + shift, row.why, 11, GOLD, "start"),
    )


def _dice(rows: Sequence[_Row], zone: float, row_height: float, tagger: Tagger) -> Iterator[Markup]:
    """Both sides' dice start from the label between them, so that the longer line shows at a glance."""
    size, seen = row_height - 2, Counter[tuple[str, str]]()
    for number, row in enumerate(rows):
        step = min(size + 1, (zone - size - 4) / max(len(row.attack) - 1, len(row.defence) - 1, 1))
        sides = (("attack", row.attack, RED, zone - size, -step), ("defence", row.defence, BLUE, zone + LABEL, step))
        for side, faces, colour, first, onward in sides:
            for n, face in enumerate(faces):
                drawn = die(face, 0, 0, size, colour, GOLD if face == "wild" else NIGHT)
                place = at(first + n * onward, TOP + row_height * number + 1)
                yield tag("g", drawn, transform=place, **tagger(side, face, seen[side, face]))
                seen[side, face] += 1


def line_up(
    fought: Fought,
    resolved: bool = True,
    tagger: Tagger = lambda *_: {},
    width: float = NEAR_WIDTH,
    height: float = NEAR_HEIGHT,
) -> Markup:
    """Before it is `resolved`, the dice are only grouped: the wilds wait and no result shows."""
    rows, zone = list(_rows(fought.battle, resolved)), (width - RESULTS - LABEL) / 2
    row_height = (height - TOP - 1) / len(rows)
    damage, wounds, counters = fought.battle.outcome
    total = f"{damage} damage, {counted(wounds, 'wound')}" + f", {counters} back" * bool(counters)
    attacker, defender = shortened([fought.attacker, fought.defender], 7)
    return join(
        plate(0, 0, width, height, stroke=EDGE),
        (plate(3, TOP + row_height * n, width - 6, row_height, "#1b1e3c", 4) for n in (0, 2, 4)),
        fitted(60, 10, attacker, 54, 11, HURT, "end"),
        words(84, 10, "attacks", 11, FAINT),
        fitted(108, 10, defender, 54, 11, "#8fc0ff", "start"),
        resolved and fitted(width - 6, 10, total, width - 174, 11, GOLD, "end"),
        (_words(row, TOP + row_height * (n + 0.5), zone) for n, row in enumerate(rows)),
        _dice(rows, zone, row_height, tagger),
    )


def battle_picture(fought: Fought) -> Markup:
    """By itself, with room for larger dice."""
    label = f"{fought.attacker} attacks {fought.defender}: {outcome_words(fought.battle)}"
    return svg(NEAR_WIDTH, 160, label, line_up(fought, height=160))
