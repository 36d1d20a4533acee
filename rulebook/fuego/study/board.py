"""Fuego's table, as a graph and as text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulebook.core.boards import Attributes, columns, labelled, node, on_ring, piece, spaced
from rulebook.fuego.model.events import SEATS
from rulebook.fuego.model.state import DOWN, GONE, TRICKS, State
from rulebook.fuego.phases.stealing import victim_of

if TYPE_CHECKING:
    import networkx


def graph(state: State) -> networkx.DiGraph[int]:
    """A node for each seat, with an edge to the seat that it steals from if it wins this trick, and to its partner."""
    import networkx

    table: networkx.DiGraph[int] = networkx.DiGraph(
        rounds=list(state.rounds), tricks_played=state.tricks_played, leader=state.leader, lead_suit=state.lead_suit,
        caliente=state.caliente.id or None, stock=list(state.stock), discards=list(state.discards),
    )  # fmt: skip
    for seat in range(state.players):
        table.add_node(seat, **_seat(state, seat))
    for side in state.seating.sides:
        table.add_edges_from(((seat, other) for seat in side for other in side if other != seat), kind="partner")
    for seat in range(state.players):
        if (victim := _victim(state, seat)) is not None:
            table.add_edge(seat, victim, kind="steals")
    return table


def text(state: State) -> list[str]:
    sides = (" and ".join(SEATS[seat] for seat in side) for side in state.seating.sides)
    trick = (
        f"{SEATS[seat]} {play.notation}{'' if slot in state.face_up else ' (face down)'}"
        for slot, (seat, play) in enumerate(zip(state.order, state.trick, strict=False))
    )
    facts = {
        "Rounds won": "; ".join(f"{names} {state.rounds.count(side)}" for side, names in enumerate(sides)),
        "Caliente": state.caliente.id and f"{state.caliente.name}. {state.caliente.text}",
        "Heat token": "" if state.heat is None else SEATS[state.heat],
        "Tricks played": f"{state.tricks_played} of {TRICKS}",
        "Trick": ", ".join(trick),
    }
    return [*labelled(facts), "", *columns([_row(state, seat) for seat in range(state.players)])]


def _victim(state: State, seat: int) -> int | None:
    """Nobody, for a solo player whose rivals have yet to place the heat token."""
    victim, _ = victim_of(state, seat)
    return None if state.players == 3 and state.heat is None and len(_side(state, seat)) == 1 else victim


def _side(state: State, seat: int) -> tuple[int, ...]:
    return state.seating.sides[state.seating.side_of[seat]]


def _seat(state: State, seat: int) -> Attributes:
    white, flames = state.white == seat, state.flames[seat]
    kinds = ["white flame" if white and number == 0 else "flame" for number in range(flames)]
    pieces = [piece(kind, kind, seat) for kind in kinds]
    pieces += [piece("token", state.parts.token_name(token), seat) for token in state.tokens[seat]]
    pieces += [
        piece("card", play.notation, seat, slot=slot, face_up=slot in state.face_up)
        for slot, play in enumerate(state.trick)
        if state.order[slot] == seat
    ]
    return node(
        "seat", SEATS[seat], on_ring(seat + state.players / 2, state.players), pieces, seat,
        side=state.seating.side_of[seat], flames=flames, white=white, heat=state.heat == seat,
        hand=list(state.hands[seat]), torch=list(state.torches[seat]), tokens=list(state.tokens[seat]),
        torch_token=state.torch_tokens[seat], voids=list(state.voids[seat]),
    )  # fmt: skip


def _row(state: State, seat: int) -> dict[str, object]:
    torch, victim = state.torches[seat], _victim(state, seat)
    face_down = f" ({torch.count(DOWN)} face down)" if DOWN in torch else ""
    return {
        "Seat": SEATS[seat],
        "Flames": f"{state.flames[seat]}{' (1 white)' * (state.white == seat and state.flames[seat] > 0)}",
        "Steals from": "" if victim is None else SEATS[victim],
        "Token": "; ".join(map(state.parts.token_name, state.tokens[seat])),
        "Hand": spaced(state.hands[seat]),
        "Torch": (spaced(card for card in torch if card not in (DOWN, GONE)) + face_down).strip(),
    }
