"""Finding a roll or a position that shows one idea with the box in use.

Each search begins with the example written for our own box. It is seeded, so a box always gets the same lesson.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from random import Random
from typing import Any, NamedTuple, NoReturn, TypeVar

from rulebook import Game, RulebookError
from rulebook.fired_up.model.battle import Battle, line_up
from rulebook.fired_up.model.components import MORALES, STATS
from rulebook.fired_up.model.state import FULL_INFLUENCE
from rulebook.fired_up.study.casting import Cast, Position

T = TypeVar("T")
ROLLS_TO_TRY = 1500
POSITIONS_TO_TRY = 200


class Roll(NamedTuple):
    attack: Sequence[str]
    defence: Sequence[str]

    @property
    def battle(self) -> Battle:
        return line_up(self.attack, self.defence)

    @property
    def stated(self) -> Position:
        return {"attack_roll": list(self.attack), "defence_roll": list(self.defence)}


def roll_of(attack: str, defence: str) -> Roll:
    return Roll(attack.split(), defence.split())


def give_up(needed: str) -> NoReturn:
    """Unlike a `Miscast`, this is not tried again with other fighters."""
    raise RulebookError(f"it needs {needed}")


def _any_roll(rng: Random, cast: Cast, duel: Sequence[str]) -> Roll:
    """Drawn from a few faces at a time, so that pairs and blocks are common."""
    dice = cast.parts.attack_die, cast.parts.defence_die
    return Roll(
        *(
            sorted(rng.choices(rng.sample(die, rng.randint(1, len(die))), k=rng.choice(cast.track(name, stat).values)))
            for name, stat, die in zip(duel, STATS, dice, strict=True)
        )
    )


def _clutter(roll: Roll) -> int:
    battle = roll.battle
    return len(battle.wilds) + battle.specials + sum(battle.outcome) + battle.attack_dice + battle.defence_dice


def telling_roll(cast: Cast, example: Roll, telling: Callable[[Battle], object], needed: str) -> Roll:
    """The example, if the slowest fighter can roll it against the fastest; else the plainest `telling` roll."""
    duel, dice = (cast.slowest, cast.fastest), (cast.parts.attack_die, cast.parts.defence_die)
    sides = zip(example, duel, STATS, dice, strict=True)
    possible = all(len(f) in cast.track(name, stat).values and set(f) <= set(die) for f, name, stat, die in sides)
    if possible and telling(example.battle):
        return example
    rng = Random(0)
    rolls = (_any_roll(rng, cast, duel) for _ in range(ROLLS_TO_TRY))
    return min((roll for roll in rolls if telling(roll.battle)), key=_clutter, default=None) or give_up(needed)


def _any_fighter(rng: Random, cast: Cast, name: str, duel: Sequence[str]) -> Position:
    board, morale = cast.board(name), rng.randrange(len(MORALES))
    stated: Position = {
        "morale": MORALES[morale],
        "facing": rng.choice([other for other in cast.arena if other != name]),
        "stamina": rng.randint(1, board.stamina),
        "wounds": rng.randrange(board.wound_slots),
        "influence": rng.randrange(FULL_INFLUENCE),
        "hastened": True,
        "locked": True,
        "damage_dealt": rng.randrange(15),
        **{total: rng.randrange(4) for total in ("wounds_dealt", "counters_made", "knockouts")},
        **{stat: rng.choice(track.rows[morale]) for stat, track in board.tracks.items()},
    }
    fixed = ("facing", "attack") if name in duel[:1] else ("defence",) if name in duel else ()
    share = rng.random()
    return {key: value for key, value in stated.items() if key not in fixed and rng.random() < share}


def _variations(cast: Cast, example: Position, names: Sequence[str], duel: Sequence[str]) -> Iterator[Position]:
    yield deepcopy(example)
    rng = Random(0)
    for _ in range(POSITIONS_TO_TRY):
        fighters = example.get("fighters", {}) | {name: _any_fighter(rng, cast, name, duel) for name in names}
        yield example | {"fighters": fighters} | (_any_roll(rng, cast, duel).stated if duel else {})


def arrange(
    cast: Cast,
    example: Position,
    shows: Callable[[Game[Any]], T | None],
    names: Sequence[str],
    duel: Sequence[str] = (),
) -> tuple[Position, T] | None:
    """A position in which `shows` finds something, and what it finds.

    Failing the example, the boards of `names` and the dice of the `duel` are varied, and then stripped of
    whatever makes no difference.
    """

    def shown(position: Position) -> T | None:
        try:
            return shows(cast.game(position))
        except RulebookError:  # an impossible position
            return None

    for tried, position in enumerate(_variations(cast, example, names, duel)):
        if found := shown(position):
            for stated in (position["fighters"][name] for name in names if tried):
                for key in list(stated):
                    value = stated.pop(key)
                    if shown(position) != found:
                        stated[key] = value
            return position, found
    return None
