"""What moving a marker, a target, a die or a card by hand does to the lab's form."""

from __future__ import annotations

from rulebook.core.errors import require
from rulebook.core.game import View
from rulebook.core.moves import HIDDEN
from rulebook.fired_up.model.components import MORALES
from rulebook.fired_up.model.state import FACES, State
from rulebook_widgets.kit import Drop, Values


def faces(view: View[State], kind: str) -> dict[str, str]:
    """A die is not put anywhere, but turned."""
    parts = view.state.parts
    sides = {"die": FACES, "attack die": parts.attack_die, "defence die": parts.defence_die}.get(kind, ())
    return {face: f"Turn to {face}" for face in sides}


def move(view: View[State], values: Values, drop: Drop) -> None:
    dice = {"die": values["turn"]["dice"], "attack die": values["attack_roll"], "defence die": values["defence_roll"]}
    kind, _, name = drop.kind.partition(" ")
    if drop.kind in dice:
        dice[drop.kind][int(drop.what.split()[0])] = drop.target
    elif kind == "card":
        _move_card(view.state, values, drop)
    elif kind == "speed":
        _move_speed_token(values["speed_order"], drop.what, drop.target)
    elif kind == "target":
        values["fighters"][name]["facing"] = drop.target
    else:
        values["fighters"][name][kind] = MORALES[int(drop.target)] if kind == "morale" else int(drop.target)


def _move_speed_token(order: list[str], name: str, other: str) -> None:
    """The two fighters change tokens."""
    for fighter in (name, other):
        require(fighter in order, "fired_up.battle.eliminated", f"{fighter} is eliminated, so has no speed token.")
    one, two = order.index(name), order.index(other)
    order[one], order[two] = other, name


def _move_card(state: State, values: Values, drop: Drop) -> None:
    """A hand keeps its size, so it gives a card back. If that is one that you cannot see, it is dealt."""
    (from_pile, giver), (to_pile, taker) = drop.origin.split(), drop.target.split()
    origin, target = values["seats"][int(giver)][from_pile], values["seats"][int(taker)][to_pile]
    held = getattr(state.seats[int(taker)], to_pile)
    require(held, "fired_up.highlight.keep", "That player has no highlight there to change it for.")
    other = drop.onto or (HIDDEN if HIDDEN in held else held[-1])
    origin.remove(drop.what)
    target.append(drop.what)
    if other != HIDDEN:
        target.remove(other)
        origin.append(other)
