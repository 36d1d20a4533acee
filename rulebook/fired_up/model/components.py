"""Fighters, dice, highlights and bets, checked and in the form that the rules use."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise

from rulebook.core.events import listed
from rulebook.core.values import Value
from rulebook.fired_up.model.battle import ATTACK_FACES, DEFENCE_FACES
from rulebook.fired_up.model.conditions import ARENA_SUBJECTS, FIGHT_SUBJECTS, Clause, read_condition, wording

ROUNDS = 4
SPACES = 5
HAND_SIZE = 4
SLOTS = ("early", "mid", "late")
MORALES = ("low", "neutral", "high")
MOST_DICE = 12
MOST_PLAYERS = 5
STATS = ("attack", "defence")
TIMINGS = ("start", "fight", "end")
POWERS = {
    "brace": "Rolls one more defence die against a fighter that it is facing.",
    "ambush": "Rolls one more attack die against a slower fighter that is not facing it.",
    "fury": "Rolls one more attack die while it is wounded.",
    "recover": "Regains 1 stamina at each clean-up.",
    "showboat": "Gains a thumb up at the morale check if nobody booed it.",
    "stubborn": "Ignores one thumb down at each morale check.",
    "none": "Has no power.",
}


@dataclass(frozen=True, slots=True)
class Track:
    """An attack or defence track. `rows` and `caps` go from low morale to high."""

    rows: tuple[tuple[int, ...], ...]
    values: tuple[int, ...]
    caps: tuple[int, ...]

    def after(self, value: int) -> int:
        """The next value up, or the same one at the top."""
        return value if value >= self.values[-1] else self.values[bisect_right(self.values, value)]


@dataclass(frozen=True, slots=True)
class FighterBoard:
    name: str
    speed: int
    """The higher, the faster at the start."""
    stamina: int
    wound_slots: int
    tracks: dict[str, Track]
    power: str

    @property
    def power_text(self) -> str:
        return POWERS[self.power]


@dataclass(frozen=True, slots=True)
class Level:
    points: int
    plus: bool
    """Whether it adds to the level before it, rather than replacing it."""
    text: str
    clauses: tuple[Clause, ...]
    """All that must hold, with what it inherits."""


@dataclass(frozen=True, slots=True)
class Highlight:
    name: str
    when: str
    levels: tuple[Level, ...]


@dataclass(frozen=True, slots=True)
class BetCard:
    name: str
    slot: str
    text: str
    clauses: tuple[Clause, ...]


@dataclass(frozen=True, eq=False)
class Parts:
    """`fighters`, `highlights` and `bets` hold every entry; `roster` and the decks, those in the box."""

    fighters: dict[str, FighterBoard]
    roster: tuple[str, ...]
    highlights: dict[str, Highlight]
    deck: tuple[str, ...]
    bets: dict[str, BetCard]
    bet_decks: dict[str, tuple[str, ...]]
    round_points: tuple[int, ...]
    order_points: tuple[int, ...]
    attack_die: tuple[str, ...]
    defence_die: tuple[str, ...]


def title(name: str) -> str:
    """A card's name as a player reads it."""
    return name.replace("-", " ").capitalize()


def build_parts(sections: Value) -> Parts:
    fighters = {name: _fighter(name, entry) for name, entry in _named(sections["fighters"]).items()}
    highlights = {name: _highlight(name, entry) for name, entry in _named(sections["highlights"]).items()}
    bets = {name: _bet(name, entry) for name, entry in _named(sections["bets"]).items()}
    boxed_bets = _in_box(sections["bets"], len(SLOTS))
    bet_decks = {slot: tuple(name for name in boxed_bets if bets[name].slot == slot) for slot in SLOTS}
    for slot, deck in bet_decks.items():
        if not deck:
            sections["bets"].fail(f"at least one {slot} bet must be in the box.")
    dice = sections["battle_dice"].table("attack", "defence")
    by_round = sections["round_points"].table("points")["points"].each(ROUNDS, ROUNDS)
    by_order = sections["order_points"].table("points")["points"].each(1, MOST_PLAYERS)
    return Parts(
        fighters=fighters,
        roster=_in_box(sections["fighters"], SPACES),
        highlights=highlights,
        deck=_in_box(sections["highlights"], HAND_SIZE * MOST_PLAYERS),
        bets=bets,
        bet_decks=bet_decks,
        round_points=tuple(points.integer(0, 99) for points in by_round),
        order_points=tuple(points.integer(0, 99) for points in by_order),
        attack_die=tuple(face.choice(ATTACK_FACES, "face") for face in dice["attack"].each(1, 20)),
        defence_die=tuple(face.choice(DEFENCE_FACES, "face") for face in dice["defence"].each(1, 20)),
    )


def _named(section: Value) -> dict[str, Value]:
    entries = section.entries()
    for name, entry in entries.items():
        if not re.fullmatch(r"[^\W\d_][\w-]{0,29}", name):
            entry.fail("a name is one word of up to 30 letters, digits or hyphens, starting with a letter.")
    return entries


def _in_box(section: Value, fewest: int) -> tuple[str, ...]:
    entries = section.entries()
    names = tuple(sorted(name for name, entry in entries.items() if entry.get("in_box", True).flag()))
    if len(names) < fewest:
        section.fail(f"at least {fewest} must be in the box, not {len(names)}.")
    return names


def _fighter(name: str, entry: Value) -> FighterBoard:
    rows = [f"{stat}_{morale}" for stat in STATS for morale in MORALES]
    entry = entry.table("speed", "stamina", "wound_slots", *rows, "power", "in_box")
    return FighterBoard(
        name,
        entry["speed"].integer(0, 99),
        entry["stamina"].integer(1, 99),
        entry["wound_slots"].integer(1, 20),
        {stat: _track(entry, stat) for stat in STATS},
        entry.get("power", "none").choice(POWERS, "power"),
    )


def _track(entry: Value, stat: str) -> Track:
    rows = tuple(
        tuple(value.integer(0, MOST_DICE) for value in entry[f"{stat}_{morale}"].each(1, MOST_DICE))
        for morale in MORALES
    )
    values = tuple(value for row in rows for value in row)
    if any(lower >= higher for lower, higher in pairwise(values)):
        entry.fail(f"the {stat} values must rise at every step from low morale to high, not {list(values)}.")
    return Track(rows, values, tuple(row[-1] for row in rows))


def _highlight(name: str, entry: Value) -> Highlight:
    entry = entry.table("when", "points", "level_1", "level_2", "level_3", "in_box")
    when = entry["when"].choice(TIMINGS, "timing")
    conditions = [entry["level_1"], entry["level_2"]]
    if entry.get("level_3", "").text():
        conditions.append(entry["level_3"])
    levels: list[Level] = []
    points = entry["points"].each(len(conditions), len(conditions))
    for condition, worth in zip(conditions, points, strict=True):
        plus = condition.text().startswith("+")
        if plus and not levels:
            condition.fail("the first level has nothing to add to, so it cannot start with '+'.")
        own = read_condition(condition, FIGHT_SUBJECTS if when == "fight" else ARENA_SUBJECTS)
        inherited = levels[-1].clauses if plus else ()
        text = wording(own, continued=any(clause.subject != "fighters" for clause in inherited))
        levels.append(Level(worth.integer(0, 99), plus, text, inherited + own))
    if any(easier.points >= harder.points for easier, harder in pairwise(levels)):
        entry["points"].fail("each level must be worth more than the one before it.")
    return Highlight(name, when, tuple(levels))


def _bet(name: str, entry: Value) -> BetCard:
    entry = entry.table("slot", "condition", "in_box")
    slot = entry["slot"].choice(SLOTS, "slot")
    clauses = read_condition(entry["condition"], ARENA_SUBJECTS)
    question = "At the end, which standing fighter" if slot == "late" else "Which is the first fighter that"
    text = listed([clause.text.removeprefix("that fighter ") for clause in clauses])
    return BetCard(name, slot, f"{question} {text}?", clauses)
