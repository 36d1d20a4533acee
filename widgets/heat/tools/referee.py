"""Enter one car's turn as it stands on the table, and see what the corner does to it."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.components import Box
from rulebook.core.events import Event
from rulebook.core.game import View
from rulebook.heat import referee_turn
from rulebook.heat.model.components import GEARS, HEAT, NO_TOKEN, Parts, RaceEvent
from rulebook.heat.model.piles import less
from rulebook.heat.model.race import Race, make_race
from rulebook.heat.model.state import State
from rulebook.heat.model.tracks import MOST_CARS, Track
from rulebook.heat.study.referee import MOST_DIRECT, ORDER_RULE
from rulebook_widgets.heat.board import pieces
from rulebook_widgets.heat.board.road import GRASS, Straight, label, lane, limit_sign, path, stroke, surface
from rulebook_widgets.heat.board.wording import card_name, token_mark
from rulebook_widgets.kit import Referee, Values, Verdict
from rulebook_widgets.ui import forms
from rulebook_widgets.ui.markup import Markup, at, svg, tag

WIDTH, HEIGHT = 360, 84
FURTHEST_RIVAL = 24
ORDER = "Order in step 5"
LAPS = 2
"""Enough to tell the last lap from any other."""


def start(box: Box[Parts], view: View[State] | None) -> Values:
    fastest = list(box.parts.speed_cards[-2:])
    values: Values = {"track": "usa", "corner": 0, "count": 3, "cards": fastest, "engine": 2, "slipstream": 0}
    values |= {"others": [], "flips": [], "values": [], "weather": None, "token": NO_TOKEN, "sector": NO_TOKEN}
    values |= {"next_token": NO_TOKEN, "direct": [], "order": []}
    if view is None or not view.state.round:
        return values
    state, race = view.state, view.state.race
    moving = state.is_mid_turn and state.phase in ("reveal", "react", "slipstream")
    car = state.mover if moving else state.cars[view.seat or 0]
    origin = state.turn.start if moving else car.distance
    corner = (race.track.sector(origin) + 1) % len(race.track.corners)
    gaps = [race.space(other.distance - origin) for other in state.cars if other.on_track and other is not car]
    values |= {"track": race.track.id, "corner": corner, "count": race.track.to_corner(origin)}
    values |= {"engine": car.engine, "last_lap": race.lap(origin) >= race.laps}
    values["others"] = [gap for gap in gaps if gap <= FURTHEST_RIVAL]
    if race.road:
        values |= {"weather": race.weather, "token": race.road[corner], "sector": race.road[corner - 1]}
        values["next_token"] = race.road[(corner + 1) % len(race.road)]
    return values | _turn_so_far(state) if moving and car.played else values


def _turn_so_far(state: State) -> Values:
    """What the moving car has done, and its engine as it was before paying for that."""
    car, turn, cards = state.mover, state.turn, state.parts.cards
    direct = [card for card in car.played[car.gear :] if cards[card].direct]
    paid = sum(cards[card].heat for card in less(car.played, turn.unpaid))
    paid += turn.boosted and not state.race.sector(car.distance).free_boost
    return {
        "cards": less(car.played, direct),
        "direct": direct,
        "flips": list(car.flipped),
        "values": [speed for _, speed in turn.values],
        "engine": car.engine + paid,
        "boost": turn.boosted,
        "adrenaline": state.phase != "reveal" and car.seat in state.adrenaline and not turn.adrenaline,
        "accelerate": len(turn.accelerators) < sum(cards[card].accelerate for card in car.played),
    }


def _steps(parts: Parts, values: Values) -> dict[str, str]:
    """The moves of step 5, with their words."""
    steps = {f"direct {card}": f"Play {card_name(parts.cards[card])}" for card in values["direct"]}
    costly = (parts.cards[card] for card in (*values["cards"], *values["direct"]))
    steps |= {f"pay {card.id}": f"Pay for {card_name(card)}" for card in costly if card.heat}
    return steps | {flag: flag.capitalize() for flag in ("adrenaline", "boost", "accelerate") if values.get(flag)}


def _corner(track: Track, values: Values) -> tuple[int, int]:
    """The corner's index, and the highest number on the way to it. A change of track may leave either too high."""
    index = min(values["corner"], len(track.corners) - 1)
    return index, track.to_corner(track.corners[index - 1].line)


def fields(box: Box[Parts], values: Values) -> Sequence[forms.Field]:
    parts = box.parts
    track, played = parts.tracks[values["track"]], [parts.cards[card] for card in (*values["cards"], *values["direct"])]
    values["corner"], furthest = _corner(track, values)
    values["count"] = min(values["count"], furthest)
    corners = {n: f"{n + 1}: limit {corner.limit}" for n, corner in enumerate(track.corners)}
    cards = {key: card_name(card) for key, card in parts.cards.items() if not card.is_heat}
    tokens = {key: token_mark(token) or "none" for key, token in parts.road_tokens.items()}
    offered = sorted({speed for card in played if len(card.speeds) > 1 for speed in card.speeds})
    tows = {0: "no"} | {n: f"{n} spaces" for n in range(parts.slipstream, parts.slipstream + 9)}
    gaps = {n: f"{n} ahead" if n else "beside" for n in range(FURTHEST_RIVAL + 1)}
    direct = {key: words for key, words in cards.items() if parts.cards[key].direct}
    values["accelerate"] = bool(values.get("accelerate")) and any(card.accelerate for card in played)
    steps = _steps(parts, values)
    values["order"] = [step for step in values["order"] if step in steps and len(steps) > 1]
    most_heat = track.heat + parts.starting_upgrades.count(HEAT)
    most_heat += max(0, parts.weather[values["weather"]].heat) if values["weather"] else 0
    before, turn, weather = "Before the move", "The turn", "Weather, if used"
    return [
        forms.choice(("track",), "Track", {key: each.name for key, each in parts.tracks.items()}, before),
        forms.choice(("corner",), "Next corner", corners, before),
        forms.number(("count",), "Number beside the car", 0, furthest, before),
        forms.items(("others",), "Other cars", gaps, before, most=MOST_CARS - 1),
        forms.flag(("last_lap",), "Last lap", before),
        forms.items(("cards",), "Cards", cards, turn, most=len(GEARS)),
        forms.number(("engine",), "Heat, after cooling", 0, most_heat, turn),
        forms.flag(("adrenaline",), "Adrenaline", turn),
        forms.flag(("boost",), "Boost", turn),
        *[forms.flag(("accelerate",), "Accelerate", turn)] * any(card.accelerate for card in played),
        forms.items(("direct",), "Direct play", direct, turn, most=MOST_DIRECT),
        *[forms.items(("order",), ORDER, steps, turn, most=12)] * (len(steps) > 1),
        forms.items(("flips",), "Flips", parts.speed_values.keys(), turn, most=12),
        *[forms.items(("values",), "Chosen values", offered, turn, most=len(GEARS))]
        * bool(offered or values["values"]),
        forms.choice(("slipstream",), "Slipstream", tows, turn),
        forms.choice(("weather",), "Tile", {None: "none"} | {key: key for key in parts.weather}, weather),
        forms.choice(("token",), "This corner", tokens, weather),
        forms.choice(("sector",), "Corner before", tokens, weather),
        forms.choice(("next_token",), "Corner after", tokens, weather),
    ]


def judge(box: Box[Parts], values: Values) -> Verdict:
    track = box.parts.tracks[values["track"]]
    index, furthest = _corner(track, values)
    space = (track.corners[index].line - 1 - min(values["count"], furthest)) % track.spaces
    road = [NO_TOKEN] * len(track.corners)
    road[(index + 1) % len(road)] = values["next_token"]
    road[index - 1], road[index] = values["sector"], values["token"]
    road = road if set(road) != {NO_TOKEN} else []
    lap = LAPS if values.get("last_lap") else 1
    rest = less(_steps(box.parts, values), values["order"])
    if values["order"] and len(rest) > 1:
        return Verdict(f"What came next? Add it under “{ORDER}”.", (), waiting=True)
    events = referee_turn(
        values["cards"],
        space,
        track=track.id,
        lap=lap,
        laps=LAPS,
        engine=values["engine"],
        others=[(space + gap) % track.spaces for gap in values["others"]],
        flips=values["flips"],
        values=values["values"],
        adrenaline=bool(values.get("adrenaline")),
        boost=bool(values.get("boost")),
        accelerate=bool(values.get("accelerate")),
        direct=values["direct"],
        order=values["order"] + (rest if len(rest) == 1 and values["order"] else []),
        slipstream=values["slipstream"] or False,
        weather=values["weather"],
        road=road,
        components=box,
    )
    if events[0].rule == ORDER_RULE:
        return Verdict(
            f"The order changes the result here. Which came first? Choose it under “{ORDER}”.", (), waiting=True
        )
    race = make_race(box.parts, track, LAPS, RaceEvent(), values["weather"] or "", tuple(road))
    origin = (lap - 1) * track.spaces + space
    return Verdict(_headline(events), events, _picture(race, origin, values["others"], events))


def _headline(events: Sequence[Event]) -> str:
    facts = {event.rule: event.facts for event in events}
    paid = sum(event.facts["paid"] for event in events if event.rule == "heat.corner.pay")
    if "heat.play.cluttered" in facts:
        return "A cluttered hand: the car does not move."
    if spin := facts.get("heat.corner.spin"):
        return f"Spin-out: pay {paid} heat, go back before the line, take {spin['stress']} stress and drop to gear 1."
    if check := facts.get("heat.corner.pay") or facts.get("heat.corner.safe"):
        return f"Speed {check['speed']}: " + (f"pay {paid} heat for cornering." if paid else "the corner is free.")
    return "No corner is checked, so there is nothing to pay for one."


def _picture(race: Race, origin: int, gaps: Sequence[int], events: Sequence[Event]) -> Markup:
    track, moves = race.track, [event.facts for event in events if "end" in event.facts]
    end, spot = (moves[-1]["end"], moves[-1]["spot"]) if moves else (origin, 0)
    shown = range(min(origin, end), max(origin + 7, *(move["end"] for move in moves), end) + 2)
    length = (WIDTH - 12) / len(shown)
    road = Straight(complex(6 - shown.start * length, 54), length, 22)
    cars = [(n + 1, origin + gap, int(gap in gaps[:n])) for n, gap in enumerate(gaps)] + [(0, end, spot)]
    places = [(seat, road.point(n + 0.5, lane(track, n, side))) for seat, n, side in cars if n in shown]
    lines = {n: i for n in shown for i, corner in enumerate(track.corners) if corner.line == race.space(n)}
    return svg(
        WIDTH,
        HEIGHT,
        "Where the car ends",
        pieces.box(0, 0, WIDTH, HEIGHT, GRASS),
        surface(road, race, shown),
        (
            label(road.point(n + 0.5, -1.65), track.to_corner(n))
            for n in shown
            if length > 17 and not {n, n + 1} & {*lines}
        ),
        (limit_sign(road.point(n, -1.7), race.limits[index], 12) for n, index in lines.items()),
        stroke([path([road.point(origin + 0.5), places[-1][1]])], pieces.PAINTS[0], 3, stroke_dasharray="2 4"),
        (
            [
                tag("g", pieces.car_body(seat), transform=at(place.real, place.imag, min(1, length / 38))),
                pieces.roundel(seat, place.real, place.imag),
            ]
            for seat, place in places
        ),
    )


REFEREE = Referee("Check a corner", start, fields, judge)
