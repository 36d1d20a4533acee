"""One car in a position: its place on the track and its cards."""

from __future__ import annotations

from typing import Any

from rulebook.core.errors import require
from rulebook.core.moves import HIDDEN
from rulebook.core.values import Value
from rulebook.heat.model.components import GEARS, HEAT
from rulebook.heat.model.events import COLOURS
from rulebook.heat.model.piles import less, shared
from rulebook.heat.model.state import HIDDEN_GEAR, SETUP_PHASES, Car, Cards, State
from rulebook.heat.model.tracks import SPOTS
from rulebook.heat.phases import sponsors
from rulebook.heat.phases.setting_up import opening_cards

PLACE_KEYS = ("lap", "space", "spot")
RARE_PILES = ("chosen", "played", "flipped", "top", "known", "salvaged", "unseen")
SPONSOR_KEYS = ("shown", "face_down_in_hand")
CARD_KEYS = ("gear", "engine", "hand", "deck", "discard", "shift", "upgrades", *RARE_PILES, *SPONSOR_KEYS)


def write_place(state: State, distance: int, spot: int) -> dict[str, Any]:
    return {"lap": state.race.lap(distance), "space": state.race.space(distance), "spot": SPOTS[spot]}


def write_car(state: State, car: Car) -> dict[str, Any]:
    data = write_place(state, car.distance, car.spot) if car.seat in state.grid else {}
    if state.is_legend(car.seat):
        return data
    data |= {"gear": car.gear, "engine": car.engine}
    data |= {"hand": car.hand[:], "deck": car.deck[:], "discard": car.discard[:]}
    if car.shift:
        data["shift"] = HIDDEN if car.shift == HIDDEN_GEAR else car.shift
    if state.modes.garage:
        data["upgrades"] = list(car.upgrades)
    if shown := less(sponsors.out_of_sight(state, car), car.face_down):
        data["shown"] = shown
    if car.face_down_in_hand:
        data["face_down_in_hand"] = car.face_down_in_hand
    return data | {key: list(cards) for key in RARE_PILES if (cards := getattr(car, key))}


def read_distance(state: State, table: Value, lap: int = 1) -> int:
    spaces = state.race.track.spaces
    lap = table.get("lap", lap).integer(0, state.race.laps + 20)
    return (lap - 1) * spaces + table["space"].integer(0, spaces - 1)


def read_places(state: State, tables: list[Value]) -> None:
    """Cars with no space stated stand on the grid, and those with no spot take the best one free."""
    race, gone = state.race, (*state.hall, *state.season.retired)
    taken: set[tuple[int, int]] = set()
    for seat in sorted(state.grid, key=lambda s: ("space" not in tables[s], "spot" not in tables[s])):
        car, table = state.cars[seat], tables[seat]
        car.on_track = seat not in gone
        if "space" in table:
            car.distance = read_distance(state, table)
            crowded = (race.space(car.distance), 0) in taken
            car.spot = SPOTS.index(table.get("spot", SPOTS[crowded]).choice(SPOTS, "spot"))
        elif "lap" in table:
            table.fail("a 'lap' needs a 'space' as well.")
        elif seat in state.hall:
            car.distance = race.finish
        else:
            places = [race.track.start(n) for n in range(len(race.track.grid))]
            places = places[state.grid.index(seat) :] + places
            car.distance, car.spot = next(p for p in places if (race.space(p[0]), p[1]) not in taken)
        if car.on_track:
            taken.add((race.space(car.distance), car.spot))


def read_cards(state: State, value: Value, hidden: bool = False) -> Cards:
    names = [card.id for card in state.parts.cards.values() if not card.is_heat]
    return tuple(value.choices([*names, HIDDEN] if hidden else names, "card"))


def read_upgrades(state: State, value: Value) -> Cards:
    names = [card.id for card in state.parts.cards.values() if card.kind in ("basic", "advanced")]
    return tuple(sorted(value.choices(names, "upgrade", 200)))


def read_car(state: State, car: Car, table: Value, mid_turn: bool) -> None:
    """Read a player's gear and cards, and work out the piles that are not stated."""
    car.gear = table.get("gear", 1).integer(GEARS[0], GEARS[-1])
    if "shift" in table:
        hidden = table["shift"].raw == HIDDEN
        car.shift = HIDDEN_GEAR if hidden else table["shift"].integer(GEARS[0], GEARS[-1])
    for key in RARE_PILES:
        setattr(car, key, read_cards(state, table.get(key, []), hidden=key in ("chosen", "unseen")))
    car.chosen = tuple(sorted(car.chosen))
    car.hand = list(read_cards(state, table.get("hand", []), hidden=True))
    car.deck = list(read_cards(state, table.get("deck", []), hidden=True))
    car.discard = list(read_cards(state, table.get("discard", [])))
    if "hand" not in table and HIDDEN not in car.chosen:
        car.hand = list(car.chosen)
    shown = [card for card in (*car.cards(), *car.unseen) if card != HIDDEN]
    car.upgrades = read_upgrades(state, table.get("upgrades", []))
    if state.modes.garage:
        held = [card for card in shown if state.parts.cards[card].kind in ("basic", "advanced")]
        car.upgrades = tuple(sorted((*car.upgrades, *less(held, car.upgrades))))
    if state.phase in SETUP_PHASES:
        car.engine = table.get("engine", 0).integer(0, 99)
    else:
        _deal_the_rest(state, car, table, shown, mid_turn)
    blanks = (car.hand + car.deck).count(HIDDEN)
    message = f"{COLOURS[car.seat]} has {blanks} hidden cards, but {len(car.unseen)} that they could be."
    require(blanks == len(car.unseen), "heat.setup.cards", message)
    car.hand.sort()
    car.deck.sort()
    car.known = tuple(sorted(shared(car.known, car.hand)))
    car.salvaged = tuple(sorted(shared(car.salvaged, car.deck)))
    _read_sponsors(state, car, table)
    if not mid_turn and state.phase not in {*SETUP_PHASES, "deal", "over"}:
        full = len(car.hand) >= state.race.hand or not (car.deck or car.discard or car.top)
        message = f"{COLOURS[car.seat]} holds {len(car.hand)} cards, but draws up to {state.race.hand}."
        require(full, "heat.replenish.draw", message)


def _read_sponsors(state: State, car: Car, table: Value) -> None:
    """What rivals know is cut down to what the piles allow, so that a hand can be edited by itself."""
    require(HIDDEN not in car.discard, "heat.setup.cards", "A discard pile lies face up.")
    sponsors.turn_face_down(state, car, read_cards(state, table.get("shown", [])))
    to_deal = len(shared(car.face_down, car.unseen)) + car.unseen.count(HIDDEN)
    held = len(shared(car.face_down, less(car.hand, car.known))) + min(to_deal, car.hand.count(HIDDEN))
    most = min(held, len(car.face_down) + car.unseen.count(HIDDEN))
    car.face_down_in_hand = min(most, table.get("face_down_in_hand", 0).integer(0, 99))


def _deal_the_rest(state: State, car: Car, table: Value, shown: list[str], mid_turn: bool) -> None:
    engine, deck, discard = opening_cards(state, car)
    rest = sorted(less((*deck, *discard, *[HEAT] * engine), shown))
    car.engine = table.get("engine", min(engine, rest.count(HEAT))).integer(0, 99)
    rest = less(rest, [HEAT] * car.engine)
    if "discard" not in table:
        car.discard = [HEAT] * min(rest.count(HEAT), max(0, engine + len(discard) - car.engine - shown.count(HEAT)))
        rest = less(rest, car.discard)
    pool = [*car.unseen, *rest]
    spare = len(pool) - (car.hand + car.deck).count(HIDDEN)
    if state.phase != "deal" and ("hand" not in table or not mid_turn):
        short = max(0, min(spare, state.race.hand - len(car.hand) - len(car.played)))
        car.hand += [HIDDEN] * short
        spare -= short
    if spare > 0 and "deck" not in table:
        car.deck = [HIDDEN] * spare
    elif spare > 0 and "discard" not in table:
        car.discard += pool[-spare:]
        del pool[-spare:]
    elif spare > 0:
        require(False, "heat.setup.cards", f"{COLOURS[car.seat]}'s piles lack: {', '.join(rest or pool)}.")
    car.unseen = tuple(sorted(pool))
