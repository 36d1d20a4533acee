"""The lab's form for a Heat position."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.engine import Setup
from rulebook.core.errors import require
from rulebook.core.game import View
from rulebook.core.moves import HIDDEN
from rulebook.heat.model.components import GEARS, HEAT, NO_TOKEN, STRESS, Parts
from rulebook.heat.model.events import COLOURS
from rulebook.heat.model.options import LEVELS, Modes, read_modes
from rulebook.heat.model.piles import less
from rulebook.heat.model.state import SETUP_PHASES, Car, State
from rulebook.heat.model.tracks import SPOTS
from rulebook.heat.phases import sponsors
from rulebook.heat.phases.rounds import last_cars
from rulebook_widgets.heat.board.wording import card_name, token_mark
from rulebook_widgets.heat.tools.editor_by_hand import move
from rulebook_widgets.heat.tools.editor_piles import chosen_speeds, offers, settle_discards, settle_piles, unowned
from rulebook_widgets.kit import Editor, Values
from rulebook_widgets.ui import forms

TOGETHER = {"shift": "1 Shift gears", "play": "2 Play cards"}
IN_TURN = {"react": "4, 5 React", "slipstream": "6 Slipstream", "discard": "8 Discard"}
LAST = "last"


def draft(view: View[State]) -> Values:
    """Editing always gives a race under way, so a draft or a half-made flip is left behind."""
    state, stated = view.state, view.to_dict()
    race, mid_turn = state.race, state.phase in IN_TURN and state.mover.on_track
    finished = [seat for seat in state.running_order() if state.cars[seat].distance >= race.finish and not mid_turn]
    as_usual = state.phase not in TOGETHER or state.adrenaline == last_cars(state, state.running_order())
    values: Values = {
        "phase": state.phase if mid_turn or state.phase == "play" or state.modes.tournament else "shift",
        "round": max(1, state.round),
        "mover": state.mover.seat if mid_turn else 0,
        "waiting": list(state.waiting[1:]) if mid_turn else [],
        "adrenaline": list(state.adrenaline) if mid_turn or not as_usual else [LAST],
        "moved": [s for s in state.running_order() if s not in state.waiting] if state.phase in TOGETHER else [],
        "hall": [*state.hall, *finished],
        "cars": [_draft_car(state, car, mid_turn and car is state.mover) for car in state.cars],
        "track": race.track.id,
        "laps": race.laps,
        "legend_card": state.legend_card or None,
        "legend_discard": list(state.legend_discard),
    }
    chosen_speeds(state.parts, values["cars"][values["mover"]])
    if values["phase"] not in TOGETHER and not mid_turn:
        values["phase"] = "play"
    if mid_turn and state.asking == state.phase:
        values["turn"] = (_turn_basis(values), stated["turn"])
    if state.modes.weather:
        values["weather"] = race.weather or state.modes.tile or next(iter(state.parts.weather))
        values["road"] = [*race.road, *[NO_TOKEN] * (len(race.track.corners) - len(race.road))]
    if state.modes.championship and state.phase != "calendar":
        values["season"] = stated["season"] | {"results": stated["season"]["results"][: state.season.race]}
    return values


def _turn_basis(values: Values) -> str:
    """While these stay as they are, so does what the moving car has used this turn. Otherwise it is worked out anew."""
    car = values["cars"][values["mover"]]
    own = [car[key] for key in ("lap", "space", "gear", "played", "flipped", "speeds")]
    return repr([values["phase"], values["mover"], values["adrenaline"], own])


def _draft_car(state: State, car: Car, moving: bool) -> Values:
    race = state.race
    distance, spot = (car.distance, car.spot) if len(state.grid) == len(state.cars) else race.track.start(car.seat)
    values: Values = {"lap": race.lap(distance), "space": race.space(distance), "spot": SPOTS[spot]}
    if state.is_legend(car.seat):
        return values
    dealt = state.phase not in SETUP_PHASES
    owned = [*(card for card in car.cards() if card != HIDDEN), *car.unseen, *[HEAT] * car.engine]
    chosen = [pick for card in dict.fromkeys(car.played) for pick in state.turn.values if pick[0] == card]
    return values | {
        "gear": car.gear,
        "engine": car.engine if dealt else None,
        "hand": [card for card in car.hand if card != HIDDEN],
        "played": [*car.played] * moving,
        "flipped": [*car.flipped] * moving,
        "discard": car.discard[:],
        "upgrades": list(car.upgrades),
        "owned": owned if dealt else None,
        "engine_was": car.engine,
        "discard_was": car.discard[:],
        "speeds": dict(enumerate(speed for _, speed in chosen)),
        "shown": less(sponsors.out_of_sight(state, car), car.face_down),
        "face_down_in_hand": car.face_down_in_hand,
        "chosen": (car.gear, car.hand[:], list(car.chosen)),
    }


def fields(setup: Setup[Parts], values: Values) -> Sequence[forms.Field]:
    parts, modes = setup.parts, read_modes(setup)
    seats, group = dict(enumerate(COLOURS[: len(values["cars"])])), "The round"
    phases = {key: name for key, name in (TOGETHER | IN_TURN).items() if key != "shift" or not modes.tournament}
    found = [forms.choice(("phase",), "Step", phases, group), forms.number(("round",), "Round", 1, 99, group)]
    if values["phase"] in IN_TURN:
        found.append(forms.choice(("mover",), "Moving now", dict(enumerate(COLOURS[: modes.players])), group))
        found.append(forms.items(("waiting",), "Still to move", seats, group, len(seats) - 1))
    else:
        found.append(forms.items(("moved",), "Standing still", seats, group, len(seats) - 1))
    found.append(forms.items(("adrenaline",), "Adrenaline", {LAST: "whoever is last", **seats}, group, 2))
    found.append(forms.items(("hall",), "Finished", seats, group, len(seats)))
    if modes.legends:
        cards = {None: "not drawn"} | {card: card for card in parts.legend_cards}
        found.append(forms.choice(("legend_card",), "Legend card", cards, group))
    for seat in seats:
        found += _car_fields(parts, modes, values, seat)
    if modes.weather:
        tokens = {key: token_mark(token) or "none" for key, token in parts.road_tokens.items()}
        found.append(forms.choice(("weather",), "Tile", [modes.tile] if modes.tile else list(parts.weather), "Weather"))
        found += [forms.choice(("road", n), f"Corner {n + 1}", tokens, "Weather") for n in range(len(values["road"]))]
    if "season" in values:
        found += [forms.number(("season", "points", seat), name, 0, 120, "Points") for seat, name in seats.items()]
    return found


def _car_fields(parts: Parts, modes: Modes, values: Values, seat: int) -> list[forms.Field]:
    car, name = ("cars", seat), COLOURS[seat]
    found = [
        forms.choice(
            (*car, "lap"), "Lap", {0: "on the grid"} | {n + 1: str(n + 1) for n in range(values["laps"] + 1)}, name
        ),
        forms.number((*car, "space"), "Space", 0, parts.tracks[values["track"]].spaces - 1, name),
        forms.choice((*car, "spot"), "Spot", dict(zip(SPOTS, ("race line", "outside"), strict=True)), name),
    ]
    if seat >= modes.players:
        return found
    levels = LEVELS.get(modes.garage, ())
    kinds = ("speed", HEAT, STRESS, *(levels or ("starting",)), *["sponsor"] * bool(modes.championship))
    cards = {key: card_name(card) for key, card in parts.cards.items() if card.kind in kinds and not card.is_heat}
    found += [
        forms.number((*car, "gear"), "Gear", GEARS[0], GEARS[-1], name),
        forms.number((*car, "engine"), "Engine", 0, 12, name),
        forms.items((*car, "hand"), "Hand", cards, name, 12),
        forms.items((*car, "discard"), "Discards", cards, name),
    ]
    if values["phase"] in IN_TURN and seat == values["mover"]:
        found.append(forms.items((*car, "played"), "Played", cards, name, 6))
        found.append(forms.items((*car, "flipped"), "Flipped", parts.speed_values.keys(), name, 12))
        for n, card in enumerate(offers(parts, values["cars"][seat])):
            found.append(forms.choice((*car, "speeds", n), f"Speed of {cards[card]}", parts.cards[card].speeds, name))
    if levels:
        upgrades = {key: card_name(card) for key, card in parts.cards.items() if card.kind in levels}
        found.append(forms.items((*car, "upgrades"), "Upgrades owned", upgrades, name, 10))
    return found


def position(setup: Setup[Parts], values: Values) -> Values:
    _refuse_unusable_order(values)
    basis, turn = values.pop("turn", ("", None))
    anew = {"values": chosen_speeds(setup.parts, values["cars"][values["mover"]])}
    values["turn"] = turn if basis == _turn_basis(values) else anew
    values["adrenaline"] = None if values["adrenaline"] == [LAST] else values["adrenaline"]
    mover, waiting, still = values.pop("mover"), values.pop("waiting"), values.pop("moved")
    del values["track"], values["laps"]
    cars, in_turn = values["cars"], values["phase"] in IN_TURN
    gone = [*values["hall"], *map(COLOURS.index, values.get("season", {}).get("retired", ()))]
    order = sorted(range(len(cars)), key=lambda n: (-cars[n]["lap"], -cars[n]["space"], SPOTS.index(cars[n]["spot"])))
    waiting = [mover, *waiting] if in_turn else [n for n in order if n not in (*gone, *still)]
    for seat, car in enumerate(cars[: setup.players]):
        if not (in_turn and seat == mover):
            car["played"] = car["flipped"] = []
        gear, hand, chosen = car.pop("chosen")
        if in_turn and seat in waiting[1:] and (gear, hand) == (car["gear"], car["hand"]) and chosen:
            car["chosen"] = chosen  # cards that wait face down stay, while what they were chosen from does
        settle_piles(setup.parts, car, COLOURS[seat])
    return values | {"waiting": waiting}


def _refuse_unusable_order(values: Values) -> None:
    turns = [values["mover"], *values["waiting"]] if values["phase"] in IN_TURN else values["moved"]
    for label, seats in (("Adrenaline", values["adrenaline"]), ("The order of this round", turns)):
        require(len(set(seats)) == len(seats), "heat.round.order", f"{label} names one car twice.")
    mixed = LAST in values["adrenaline"] and len(values["adrenaline"]) > 1
    require(not mixed, "heat.adrenaline.who", "Give adrenaline to whoever is last, or name the cars, but not both.")


def make_room(setup: Setup[Parts], values: Values, edited: forms.Field) -> None:
    """Show in the form what else an edit changes."""
    if edited.path == ("adrenaline",) and LAST in (given := values["adrenaline"]):
        values["adrenaline"] = [LAST] if given[-1] == LAST else less(given, [LAST])
    if edited.path[0] == "cars" and edited.path[-1] in ("engine", "hand", "played", "flipped", "discard"):
        car = values["cars"][edited.path[1]]
        settle_discards(car)
        chosen_speeds(setup.parts, car)
        car["upgrades"] += unowned(setup.parts, car)
        if car["owned"] is not None:  # so that removing an upgrade that is still in a pile is refused
            car["owned"] += less(car["upgrades"], car["owned"])


EDITOR = Editor(draft, fields, position, make_room, move)
