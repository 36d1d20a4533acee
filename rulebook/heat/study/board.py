"""Heat's track and cars, as a graph and as text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulebook.core.boards import Attributes, columns, labelled, node, on_ring, piece, spaced
from rulebook.core.moves import HIDDEN
from rulebook.heat.model.events import COLOURS
from rulebook.heat.model.piles import less
from rulebook.heat.model.state import HIDDEN_GEAR, Car, State
from rulebook.heat.model.tracks import SPOTS

if TYPE_CHECKING:
    import networkx


def graph(state: State) -> networkx.DiGraph[int]:
    """A ring of spaces. A corner's `limit`, with any road token, is on its line's edge and on the space beyond."""
    import networkx

    race, track = state.race, state.race.track
    corners = {corner.line: number for number, corner in enumerate(track.corners)}
    circuit: networkx.DiGraph[int] = networkx.DiGraph(
        names=list(COLOURS[: len(state.cars)]), track=track.id, spaces=track.spaces, laps=race.laps, round=state.round,
        corners=[{"space": line, "limit": race.limits[number]} for line, number in corners.items()],
        cars=[_car(state, car) for car in state.cars], weather=race.weather or None, road=list(race.road),
        events=list(state.season.events), market=list(state.draft.market),
    )  # fmt: skip
    for space in range(track.spaces):
        cars = [_car(state, car) for car in state.cars if car.on_track and race.space(car.distance) == space]
        corner = corners.get(space)
        attributes = node(
            "space", str(space), on_ring(space, track.spaces), cars, corner=None if corner is None else corner + 1,
            limit=None if corner is None else race.limits[corner], to_corner=track.to_corner(space),
            race_line=track.race_line[space],
        )  # fmt: skip
        circuit.add_node(space, **attributes)
    networkx.add_cycle(circuit, range(track.spaces), kind="road")
    circuit.edges[track.spaces - 1, 0]["kind"] = "finish"
    for line, number in corners.items():
        circuit.edges[line - 1, line].update(kind="corner", limit=race.limits[number])
    return circuit


def text(state: State) -> list[str]:
    race, track = state.race, state.race.track
    corners = (f"{limit} into space {corner.line}" for corner, limit in zip(track.corners, race.limits, strict=True))
    facts = {
        "Track": f"{track.name}, {track.spaces} spaces, round {state.round}",
        "Corner limits": ", ".join(corners),
        "Weather": race.weather,
        "Road": spaced(race.road),
        "Event": race.event.name,
        "Market": spaced(state.draft.market),
        "Speed so far": str(state.turn.speed) if state.is_mid_turn else "",
    }
    order = dict.fromkeys((*state.hall, *state.running_order(), *range(len(state.cars))))
    return [*labelled(facts), "", *columns([_row(state, state.cars[seat]) for seat in order])]


def _car(state: State, car: Car) -> Attributes:
    race, driven = state.race, not state.is_legend(car.seat)
    place = {"distance": car.distance, "space": race.space(car.distance), "lap": race.lap(car.distance)}
    where = place | {"spot": SPOTS[car.spot]} if car.on_track else dict.fromkeys((*place, "spot"))
    return piece(
        "car", COLOURS[car.seat], car.seat, **where, legend=not driven,
        finished=state.hall.index(car.seat) + 1 if car.seat in state.hall else None,
        gear=car.gear if driven else None, engine=car.engine if driven else None,
        shift=HIDDEN if car.shift == HIDDEN_GEAR else car.shift or None, hand=[*car.hand], chosen=[*car.chosen],
        played=[*car.played, *car.flipped], deck=[*car.top, *car.deck], discard=[*car.discard],
        upgrades=[*car.upgrades],
    )  # fmt: skip


def _where(state: State, car: Car) -> dict[str, object]:
    race = state.race
    if car.seat in state.hall:
        return {"Lap": f"finished #{state.hall.index(car.seat) + 1}", "Space": "", "Next corner": ""}
    if not car.on_track:
        return {"Lap": "retired" if car.seat in state.season.retired else "", "Space": "", "Next corner": ""}
    lap = race.lap(car.distance)
    return {
        "Lap": "grid" if lap < 1 else "over the line" if lap > race.laps else f"{lap}/{race.laps}",
        "Space": f"{race.space(car.distance)} {SPOTS[car.spot]}",
        "Next corner": "".join(
            f"limit {corner.limit}, {corner.line - 1 - car.distance} to go" for corner in race.ahead(car.distance)
        ),
    }


def _row(state: State, car: Car) -> dict[str, object]:
    is_legend, points = state.is_legend(car.seat), state.season.points
    row = {"Car": COLOURS[car.seat] + " (Legend)" * is_legend, **_where(state, car)}
    row["Points"] = points[car.seat] if points else ""
    if is_legend:
        return row
    return row | {
        "Gear": f"{car.gear} to {HIDDEN if car.shift == HIDDEN_GEAR else car.shift}" if car.shift else car.gear,
        "Engine": car.engine,
        "Hand": spaced(car.hand if HIDDEN in car.chosen else less(car.hand, car.chosen)),
        "Face down": HIDDEN if HIDDEN in car.chosen else spaced(car.chosen),
        "Played": spaced((*car.played, *car.flipped)),
    }
