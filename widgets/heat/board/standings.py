"""Every car in order, with what all may know of it: a list on a laptop, and a row of chips on a phone."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.events import counted
from rulebook.core.moves import HIDDEN
from rulebook.heat.model.components import HEAT
from rulebook.heat.model.state import SETUP_PHASES, Car, State
from rulebook.heat.phases import legends
from rulebook.heat.study.naming import speed_mark
from rulebook_widgets.heat.board import hand, news, pieces
from rulebook_widgets.heat.board.pieces import CREAM, GOLD, PANEL, box, fitted
from rulebook_widgets.heat.board.wording import ordinal
from rulebook_widgets.playing.motion import moves
from rulebook_widgets.playing.regions import GAP, Folded, Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

TALLEST_ROW, THREE_LINES = 56, 41
CHIP_HEIGHT = 44


def standings(scene: Scene[State], width: float, height: float) -> Markup:
    order = _order(scene)
    step = min(TALLEST_ROW, (height + 3) / len(order))
    rows = (
        tag("g", _row(scene, car, place, width, step - 3), transform=at(0, n * step), **moves(f"row {car.seat}"))
        for n, (place, car) in enumerate(order)
    )
    return scene.part("standings", rows, halo(3, 3, width - 6, step * len(order) - 9))


def chips(scene: Scene[State]) -> list[Piece | Folded]:
    """Two cars have room for their whole rows, and so have four that a lesson is talking about."""
    order = _order(scene)
    is_open = len(order) <= (4 if "standings" in scene.point_at else 2)
    width = (hand.NARROW + GAP) // (2 if is_open else len(order)) - GAP
    parts: list[Piece | Folded] = []
    for place, car in order:
        drawn = _row(scene, car, place, width, CHIP_HEIGHT) if is_open else _chip(scene, car, place, width)
        piece = Piece(width, CHIP_HEIGHT, scene.part("standings", drawn, halo(1, 1, width - 2, CHIP_HEIGHT - 2)))
        if is_open:
            parts.append(piece)
        else:
            sheet = Piece(280, TALLEST_ROW, _row(scene, car, place, 280, TALLEST_ROW))
            parts.append(Folded(piece, sheet, f"{place} {scene.names[car.seat]}".strip()))
    return parts


def _order(scene: Scene[State]) -> list[tuple[str, Car]]:
    """Each car with its place."""
    state = scene.state
    if _is_asked(scene):
        return [("", car) for car in state.cars]
    seats = dict.fromkeys((*state.race_order(), *range(len(state.cars))))
    return [(ordinal(place) * (seat in state.grid), state.cars[seat]) for place, seat in enumerate(seats, 1)]


def _is_asked(scene: Scene[State]) -> bool:
    """A lesson that points at the race line wants the order read from the road, so the list keeps it back."""
    return "race line" in scene.point_at


def _has_adrenaline(scene: Scene[State], car: Car) -> bool:
    return car.seat in scene.state.adrenaline and not scene.state.is_legend(car.seat) and not _is_asked(scene)


def _is_driving(state: State, car: Car) -> bool:
    return car.on_track and not state.is_legend(car.seat) and state.phase not in SETUP_PHASES


def _name(scene: Scene[State], car: Car, letters: int) -> str:
    return scene.names[car.seat] if scene.state.is_legend(car.seat) else scene.short_names(letters)[car.seat]


def _plate(scene: Scene[State], car: Car, width: float, height: float) -> Markup:
    state = scene.state
    moving = state.waiting[:1] == (car.seat,) and state.phase not in ("shift", "play")
    facts = scene.shows("place", "points", "gear", "heat in the engine", "hand", seat=car.seat)
    plate = box(0, 0, width, height, PANEL, 7, stroke=CREAM if moving else None, **facts)
    return join(plate, pieces.roundel(car.seat, 10, 10, 7))


def _row(scene: Scene[State], car: Car, place: str, width: float, height: float) -> Markup:
    state, end = scene.state, {"text_anchor": "end"}
    title = f"{place} {_name(scene, car, int(width / 20))}".strip()
    points = counted(state.season.points[car.seat], "pt") if state.modes.championship else ""
    badge, progress = "adrenaline" * _has_adrenaline(scene, car), news.progress(scene, car)
    status, cards = _status(scene, car), _cards(scene, car)
    if height >= THREE_LINES:
        step = min(16, (height - 17) / 2)
        lines = [
            fitted(21, 10, title, width - 25 - 62 * bool(badge), 12, CREAM, font_weight=700),
            fitted(width - 5, 10, badge, 58, 11, GOLD, **end),
            fitted(5, 11 + step, status, width - 44),
            fitted(width - 5, 11 + step, progress, 32, 11, GOLD, font_weight=700, **end),
            fitted(5, 10 + 2 * step, cards, width - 10 - 42 * bool(points)),
            fitted(width - 5, 10 + 2 * step, points, 38, 11, GOLD, **end),
        ]
    else:
        used = min(110, 6.2 * len(status))
        short = cards.removeprefix("played ") if used + 5.6 * len(cards) > width - 16 else cards
        lines = [
            fitted(21, 10, title, 84, 11, CREAM, font_weight=700),
            fitted(width - 65, 10, progress, 28, 11, GOLD, font_weight=700, **end),
            fitted(width - 4, 10, points or badge, 42 if points else 57, 11, GOLD, **end),
            join(bool(points and badge) and pieces.bolt(width - 53, 10)),
            fitted(5, 26, status, 110),
            fitted(width - 5, 26, short, width - used - 16, 11, CREAM, **end),
        ]
    return join(_plate(scene, car, width, height), tag("title", f"{scene.names[car.seat]}: {status}. {cards}"), lines)


def _chip(scene: Scene[State], car: Car, place: str, width: float) -> Markup:
    state, progress = scene.state, news.progress(scene, car)
    title = f"{place} {_name(scene, car, int(width / 14))}".strip() if width > 100 or not place else place
    below = Markup()
    if _is_driving(state, car):
        middle = f"gear {car.gear}"
        below = join(pieces.flame(8, 37, 0.5), fitted(14, 36, str(car.engine), 14))
    elif state.is_legend(car.seat) and car.on_track:
        middle = _cards(scene, car).removeprefix("top speed ") or "Legend"
    else:
        middle = "done" if car.seat in state.hall else "out" * (car.seat in state.season.retired)
        middle = _status(scene, car) if width > 80 else middle
    return join(
        _plate(scene, car, width, CHIP_HEIGHT),
        fitted(19, 10, title, width - 22, 11, CREAM, font_weight=700),
        fitted(4, 24, middle, width - 8),
        _has_adrenaline(scene, car) and pieces.bolt(width - 6, 24),
        below,
        fitted(width - 3, 36, progress, min(32, width - 27), 11, GOLD, font_weight=700, text_anchor="end"),
    )


def _status(scene: Scene[State], car: Car) -> str:
    state = scene.state
    if car.seat in state.hall:
        return "Hall of fame"
    if car.seat in state.season.retired:
        return "Out of the race"
    if state.is_legend(car.seat):
        return "Legend"
    if state.phase in SETUP_PHASES:
        return counted(len(car.upgrades), "upgrade") if state.modes.garage else ""
    change = news.engine_change(scene, car)
    return f"gear {car.gear} · heat {car.engine}" + f" ({change})" * bool(change)


def _cards(scene: Scene[State], car: Car) -> str:
    """What the car has just played, for as long as that is news."""
    state = scene.state
    own = news.events_of(scene, car)
    if state.is_legend(car.seat):
        seen = [(event.facts["top"], event.facts["diamond"]) for event in own if "diamond" in event.facts]
        numbers = legends.numbers(state, car.seat) if state.legend_card else seen[-1] if seen else None
        return "top speed {} ◆ {}".format(*numbers) if numbers else ""
    is_open = car.seat != scene.me and car.hand and HIDDEN not in (*car.hand, *car.chosen)
    if car.chosen:
        return f"plays {_marks(state, car.chosen)}" if is_open else "ready"
    reveals = [event.facts["cards"] for event in own if event.rule == "heat.move.reveal"]
    if cards := car.played or (reveals[-1] if reveals else ()):
        return f"played {_marks(state, cards)}"
    return f"holds {_marks(state, car.hand)}" if is_open else ""


def _marks(state: State, cards: Sequence[str]) -> str:
    return " ".join("H" if card == HEAT else speed_mark(state.parts.cards[card]) for card in cards)
