"""What moving a Fuego piece by hand does to the lab's form."""

from __future__ import annotations

from rulebook.core.errors import require
from rulebook.core.game import View
from rulebook.core.moves import HIDDEN
from rulebook.fuego.model.cards import PLAYS
from rulebook.fuego.model.state import TRICK_SIZE, State
from rulebook_widgets.fuego.tools.referee import as_values
from rulebook_widgets.kit import Drop, Values


def move(view: View[State], values: Values, drop: Drop) -> None:
    if drop.kind == "card":
        return _move_card(view.state, values, drop)
    origin, target = int(drop.origin), int(drop.target)
    if drop.kind == "flame":
        values["flames"][origin] -= 1
        values["flames"][target] += 1
        values["white"] = target if drop.what == "white" else values["white"]
    elif drop.kind == "token":
        values["tokens"][origin], values["tokens"][target] = values["tokens"][target], drop.what
    else:
        require(target, "fuego.three.heat-start", "The heat token is held by one of the two partners.")
        values["heat"] = target


def _move_card(state: State, values: Values, drop: Drop) -> None:
    """Every hand keeps its size, so a card changes places with another, unless it is played or taken back."""
    played, last = values["played"], f"trick {values['played'] - 1}"
    if drop.target == "trick":
        message = "A fourth card would end the trick. Use this position, and play it there."
        require(played < TRICK_SIZE - 1, "fuego.trick.turn", message)
        _play(state, values, drop)
    elif drop.origin == last and drop.target == str(state.order[played - 1]) and not drop.onto:
        values["played"] -= 1
        values["hands"][int(drop.target)].append(drop.what)
    else:
        other = drop.onto or _given_up(state, int(drop.target))
        _replace(values, drop.target, other, drop.what)
        _replace(values, drop.origin, drop.what, other)


def _play(state: State, values: Values, drop: Drop) -> None:
    seat = state.order[values["played"]]
    message = "That card is in the trick already. Put it on another, and they change places."
    require(not drop.origin.startswith("trick"), "fuego.trick.turn", message)
    other = drop.what if drop.origin == str(seat) else _given_up(state, seat)
    _replace(values, drop.origin, drop.what, other)
    if other != HIDDEN:
        values["hands"][seat].remove(other)
    values["trick"][values["played"]] = as_values(PLAYS[drop.what])
    values["played"] += 1


def _given_up(state: State, seat: int) -> str:
    hand = state.hands[seat]
    require(hand, "fuego.round.tricks", "That player has no card left in hand to change it for.")
    return HIDDEN if HIDDEN in hand else hand[-1]


def _replace(values: Values, place: str, old: str, new: str) -> None:
    """`place` is a seat, for its hand; or "trick" and a slot; or "torch", a seat and a place on it."""
    match place.split():
        case ["trick", slot]:
            message = "The trick cannot have a gap. Put this card on one that you can see, and they change places."
            require(new != HIDDEN, "fuego.trick.turn", message)
            values["trick"][int(slot)] = as_values(PLAYS[new])
        case ["torch", seat, spot]:
            values["torches"][int(seat)][int(spot)] = new
        case _:
            hand = values["hands"][int(place)]
            hand[:] = [card for card in (*(card for card in hand if card != old), new) if card != HIDDEN]
