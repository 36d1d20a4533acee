"""Fired Up's arena, as a graph and as text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulebook.core.boards import Attributes, columns, labelled, node, on_ring, piece, spaced
from rulebook.fired_up.model.components import MORALES, ROUNDS
from rulebook.fired_up.model.events import COLOURS
from rulebook.fired_up.model.state import Fighter, State, fighter_count

if TYPE_CHECKING:
    import networkx


def graph(state: State) -> networkx.DiGraph[str]:
    """A node for each fighter, with an edge from each that stands to the one that it faces."""
    import networkx

    seats = [
        {"score": seat.score, "dice": seat.dice, "stored": seat.stored, "hand": [*seat.hand], "aside": [*seat.aside]}
        for seat in state.seats
    ]
    arena: networkx.DiGraph[str] = networkx.DiGraph(
        round=state.round, seats=seats, speed_order=list(state.speed_order), bet_cards=dict(state.bet_cards),
        bets=[bet._asdict() for bet in state.bets],
    )  # fmt: skip
    for space, fighter in enumerate(state.fighters.values()):
        arena.add_node(fighter.name, **_fighter(state, fighter, space))
    for fighter in state.fighters.values():
        if target := _target(state, fighter):
            arena.add_edge(fighter.name, target, kind="targets", locked=fighter.locked)
    return arena


def text(state: State) -> list[str]:
    facts = {
        "Round": f"{state.round} of {ROUNDS}",
        "Bets": ", ".join(
            f"{slot} {card}" + (f" (won by {state.bet_winners[slot]})" if state.bet_winners.get(slot) else "")
            for slot, card in state.bet_cards.items()
        ),
        "Rolled": spaced(state.turn.dice),
        "Held die": f"{state.turn.held} ×{state.turn.held_icons}" if state.turn.held else "",
        "Supply": spaced(state.supply),
        "Attack dice": spaced(state.attack_roll),
        "Defence dice": spaced(state.defence_roll),
    }
    fighters = columns([_fighter_row(state, fighter) for fighter in state.fighters.values()])
    seats = columns([_seat_row(state, seat) for seat in range(len(state.seats))])
    return [*labelled(facts), *(["", *fighters] if fighters else []), "", *seats]


def _target(state: State, fighter: Fighter) -> str:
    """Empty for a fighter that has fallen, or that has nobody to face yet."""
    faces_one = fighter.facing in state.fighters and fighter.facing != fighter.name
    return fighter.facing if faces_one and not fighter.fallen else ""


def _speed(state: State, fighter: Fighter) -> int | None:
    return state.speed_order.index(fighter.name) + 1 if fighter.name in state.speed_order else None


def _fighter(state: State, fighter: Fighter, space: int) -> Attributes:
    bets = [piece("bet", bet.slot, bet.seat, round=bet.round) for bet in state.bets if bet.fighter == fighter.name]
    return node(
        "fighter", fighter.board.name, on_ring(space, fighter_count(len(state.seats))), bets, space=space,
        attack=fighter.attack, defence=fighter.defence, stamina=fighter.stamina, wounds=fighter.wounds,
        morale=MORALES[fighter.morale], speed=_speed(state, fighter), influence=fighter.influence,
        cheers=fighter.cheers, boos=fighter.boos, hastened=fighter.hastened, locked=fighter.locked,
        fallen=fighter.fallen, power=fighter.board.power if state.powers else None,
    )  # fmt: skip


def _fighter_row(state: State, fighter: Fighter) -> dict[str, object]:
    notes = {
        "fallen": fighter.fallen, "locked": fighter.locked, "hastened": fighter.hastened,
        f"cheers {fighter.cheers}": fighter.cheers, f"boos {fighter.boos}": fighter.boos,
    }  # fmt: skip
    return {
        "Fighter": fighter.name,
        "Faces": _target(state, fighter),
        "Speed": f"#{speed}" if (speed := _speed(state, fighter)) else "",
        "Attack": fighter.attack,
        "Defence": fighter.defence,
        "Stamina": fighter.stamina,
        "Wounds": f"{fighter.wounds}/{fighter.board.wound_slots}",
        "Morale": MORALES[fighter.morale],
        "Influence": fighter.influence,
        "Power": fighter.board.power if state.powers else "",
        "Notes": ", ".join(note for note, applies in notes.items() if applies),
    }


def _seat_row(state: State, number: int) -> dict[str, object]:
    seat = state.seats[number]
    return {
        "Seat": COLOURS[number],
        "Score": seat.score,
        "Dice": seat.dice,
        "Stored": seat.stored or "",
        "Highlights": spaced(seat.hand),
        "Set aside": spaced(seat.aside),
        "Bets": ", ".join(f"{bet.slot} {bet.fighter}" for bet in state.bets if bet.seat == number),
    }
