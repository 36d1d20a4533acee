"""Beside the circuit: the race, and every car in order with what all may know of it."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.events import counted
from rulebook.core.moves import HIDDEN
from rulebook.heat.model.components import HEAT
from rulebook.heat.model.state import SETUP_PHASES, Car, State
from rulebook.heat.phases import legends
from rulebook_widgets.heat.board import pieces
from rulebook_widgets.heat.board.pieces import CREAM, FAINT, GOLD, ICE, PANEL, box, left, squeezed
from rulebook_widgets.heat.board.wording import event_rule, ordinal, speed_mark, weather_effect
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, tag, text

WIDTH, HEIGHT = 190, 330
TALLEST_ROW = 58


def standings(scene: Scene[State]) -> Markup:
    state = scene.state
    heading, top = _heading(scene)
    order = list(dict.fromkeys((*state.hall, *state.running_order(), *range(len(state.cars)))))
    order = sorted(order) if _is_asked(scene) else order
    step = min(TALLEST_ROW, (HEIGHT - top) / len(order))
    rows = (_row(scene, state.cars[seat], place, top + place * step, step - 3) for place, seat in enumerate(order))
    return scene.part("standings", halo(0, top, WIDTH, step * len(order) - 3), heading, rows)


def _is_asked(scene: Scene[State]) -> bool:
    """A lesson that points at the race line wants the order read from the road, so the list keeps it back."""
    return "race line" in scene.point_at


def _heading(scene: Scene[State]) -> tuple[Markup, float]:
    state, race = scene.state, scene.state.race
    lap = min(race.laps, max(1, race.lap(state.cars[scene.me].distance)))
    stage = f"Lap {lap} of {race.laps} · round {state.round}" if state.round else counted(race.laps, "lap")
    name, lines = race.track.name[:24], [("Race over" if state.phase == "over" else stage, FAINT)]
    if state.modes.championship and state.season.events:
        lines.append((f"Race {state.season.race + 1}/{len(state.season.events)}: {race.event.name[:24]}", GOLD))
    if race.weather:
        lines.append((f"{race.weather.capitalize()} sectors: {weather_effect(state.parts.weather[race.weather])}", ICE))
    drawn = scene.part(
        "race",
        bool(state.modes.championship) and tag("title", f"This event: {event_rule(race.event)}"),
        halo(2, 4, WIDTH - 6, 22 + 15 * len(lines)),
        left(6, 14, name, 18, CREAM, font_weight=800, **squeezed(name, 19, 150)),
        bool(race.weather) and pieces.sky(race.weather, 172, 16),
        (left(6, 33 + 15 * n, words, 12, ink, **squeezed(words, 11.5, 180)) for n, (words, ink) in enumerate(lines)),
    )
    return drawn, 31 + 15 * len(lines)


def _row(scene: Scene[State], car: Car, place: int, y: float, height: float) -> Markup:
    state, seat = scene.state, car.seat
    moving = state.waiting[:1] == (seat,) and state.phase not in ("shift", "play")
    name = f"{ordinal(place + 1)} {scene.names[seat][:10]}"
    points = counted(state.season.points[seat], "pt") if state.modes.championship else ""
    badge = "adrenaline" if seat in state.adrenaline and not state.is_legend(seat) else ""
    if _is_asked(scene):
        name, badge = scene.names[seat][:10], ""
    lines = [words for words in (_status(state, car), _cards(scene, car)) if words]
    if height < 42:
        lines = [" · ".join(lines)]
    step = min(16, (height - 19) / max(1, len(lines)))
    return tag(
        "g",
        box(0, 0, WIDTH, height, PANEL, stroke=CREAM if moving else None),
        pieces.roundel(seat, 15, 13, 9),
        left(29, 12, name, 13, CREAM, font_weight=700, **squeezed(name, 13, 88)),
        text(WIDTH - 6, 12, badge or points, 12, GOLD, text_anchor="end"),
        (
            left(7, 14 + step * (n + 1), words, 12, FAINT, **squeezed(words, 11, WIDTH - 12))
            for n, words in enumerate(lines)
        ),
        transform=at(0, y),
    )


def _status(state: State, car: Car) -> str:
    if car.seat in state.hall:
        return "Hall of fame"
    if car.seat in state.season.retired:
        return "Out of the race"
    if state.is_legend(car.seat):
        return "Legend"
    if state.phase in SETUP_PHASES:
        return counted(len(car.upgrades), "upgrade") if state.modes.garage else ""
    return f"gear {car.gear} · heat {car.engine}"


def _cards(scene: Scene[State], car: Car) -> str:
    """What the car has just played, for as long as that is news."""
    state = scene.state
    own = [event.facts for event in scene.events if event.seat == car.seat]
    if state.is_legend(car.seat):
        seen = [(facts["top"], facts["diamond"]) for facts in own if "diamond" in facts]
        numbers = legends.numbers(state, car.seat) if state.legend_card else seen[-1] if seen else None
        return "top speed {} ◆ {}".format(*numbers) if numbers else ""
    is_open = car.seat != scene.me and car.hand and HIDDEN not in (*car.hand, *car.chosen)
    if car.chosen:
        return f"plays {_marks(state, car.chosen)}" if is_open else "ready"
    reveals = [e.facts["cards"] for e in scene.events if e.seat == car.seat and e.rule == "heat.move.reveal"]
    if cards := car.played or (reveals[-1] if reveals else ()):
        return f"played {_marks(state, cards)}"
    return f"holds {_marks(state, car.hand)}" if is_open else ""


def _marks(state: State, cards: Sequence[str]) -> str:
    return " ".join("H" if card == HEAT else speed_mark(state.parts.cards[card]) for card in cards)
