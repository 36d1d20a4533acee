"""A battle's dice lined up by body part, with where each wild went and why."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rulebook.core.events import Event, counted
from rulebook.fired_up.model.battle import BODY_PARTS, Battle, Line
from rulebook_widgets.fired_up.board.pieces import (
    BLUE,
    EDGE,
    FAINT,
    GOLD,
    GOOD,
    HURT,
    NIGHT,
    RED,
    WHITE,
    bold,
    die,
    plate,
    words,
)
from rulebook_widgets.ui.markup import Markup, join, svg, tag

HEIGHT, ROW, DIE, RESULTS = 192, 27, 24, 156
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


def _rows(battle: Battle, resolved: bool) -> list[_Row]:
    rows = []
    for line in battle.lines:
        row = _Row(line.part, [line.part] * line.attacks, [line.part] * line.defences)
        if resolved:
            purposes = dict.fromkeys(PURPOSES[wild.purpose] for wild in battle.wilds if wild.part == line.part)
            why = "wild: " + ", ".join(purposes) if len(purposes) == 1 else "wilds: block, hit back" * bool(purposes)
            row = row._replace(defence=row.defence + ["wild"] * line.wilds, verdict=_verdict(line), why=why)
        rows.append(row)
    loose = ["wild" for wild in battle.wilds if not resolved or wild.part not in BODY_PARTS]
    verdict = f"{battle.specials} damage, always" * (resolved and battle.specials > 0)
    why = ("wild: nothing to block" if resolved else "wild: not placed yet") * bool(loose)
    return [
        *rows,
        _Row("special", ["special"] * battle.specials, [], (verdict, HURT)),
        _Row("other", ["blank"] * battle.attack_blanks, loose + ["blank"] * battle.defence_blanks, why=why),
    ]


def _draw_row(row: _Row, y: float, zone: float) -> Markup:
    """Both sides' dice start from the label between them, so that the longer line shows at a glance."""
    step = min(DIE + 2, (zone - DIE - 6) / max(len(row.attack) - 1, len(row.defence) - 1, 1))
    (verdict, colour), left, middle = row.verdict, 2 * zone + 58, y + ROW / 2
    shift = 6 * bool(verdict and row.why)
    return join(
        (die(face, zone - DIE - n * step, y + 1.5, DIE, RED) for n, face in enumerate(row.attack)),
        words(zone + 27, middle, row.label, 13, FAINT),
        (
            die(face, zone + 54 + n * step, y + 1.5, DIE, BLUE, GOLD if face == "wild" else NIGHT)
            for n, face in enumerate(row.defence)
        ),
        verdict and bold(left, middle - shift, verdict, 12, colour, "start"),
        row.why and words(left, middle + shift, row.why, 12, GOLD, "start"),
    )


@lru_cache(maxsize=128)
def line_up(fought: Fought, width: float, resolved: bool = True) -> Markup:
    """Before it is `resolved`, the dice are only grouped: the wilds wait and no result shows."""
    zone = (width - RESULTS - 54) / 2
    damage, wounds, counters = fought.battle.outcome
    total = f"{damage} damage, {counted(wounds, 'wound')}" + f", {counters} back" * bool(counters)
    return join(
        plate(0, 0, width, HEIGHT, stroke=EDGE),
        (plate(3, 27 + ROW * n, width - 6, ROW, "#1b1e3c", 4) for n in (0, 2, 4)),
        bold(zone, 14, fought.attacker[:10], 14, HURT, "end"),
        words(zone + 27, 14, "attacks", 12, FAINT),
        bold(zone + 54, 14, fought.defender[:10], 14, "#8fc0ff", "start"),
        resolved and bold(width - 8, 14, total, 12, GOLD, "end"),
        (_draw_row(row, 27 + ROW * n, zone) for n, row in enumerate(_rows(fought.battle, resolved))),
    )


def battle_picture(fought: Fought, width: float = 468) -> Markup:
    label = f"{fought.attacker} attacks {fought.defender}: {outcome_words(fought.battle)}"
    return svg(width, HEIGHT, label, tag("g", line_up(fought, width)))
