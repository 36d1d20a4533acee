"""The viewer's mat: gears, piles, play area and forecast, with the hand."""

from __future__ import annotations

from functools import cache

from rulebook.core.events import counted
from rulebook.core.moves import Move
from rulebook.heat.model.components import GEARS, HEAT
from rulebook.heat.model.state import Car, State
from rulebook.heat.study.odds import PlayOdds
from rulebook_widgets.heat.board import clicks, faces, forecast, hand, news, pieces
from rulebook_widgets.heat.board.faces import SMALL
from rulebook_widgets.heat.board.pieces import CREAM, FAINT, GOLD, ICE, INK, ORANGE, box, fitted
from rulebook_widgets.playing.motion import anchor, moves
from rulebook_widgets.playing.regions import GAP, Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag, text

TOP = 14
"""Room for a title over the small cards."""
HEIGHT, PITCH = TOP + SMALL.height, SMALL.width + 6
MIDDLE = SMALL.width / 2
WELL = "#15181c"


def dashboard(scene: Scene[State], odds: PlayOdds | None) -> list[Piece]:
    car = scene.state.cars[scene.me]
    piles = _piles(scene, car)
    if not scene.narrow:
        gears = _gears(scene, car, whole=True)
        piles = Piece(piles.width + 4 * GAP, HEIGHT, tag("g", piles.drawn, transform=at(2 * GAP, 0)))
        area = _play_area(scene, car, hand.WIDE - gears.width - piles.width - 2 * GAP)
        return [gears, piles, area, hand.hand(scene), _gauge(scene, odds)]
    # A phone has room for all the gears or for the play area, so it shows the one in use.
    shifting = scene.state.phase == "shift" or "gear" in scene.point_at or scene.by_hand
    row = [_gears(scene, car, whole=shifting), piles]
    if not shifting:
        row.append(_play_area(scene, car, hand.NARROW - row[0].width - piles.width - 2 * GAP))
    elif scene.state.phase != "shift" or "play area" in scene.point_at or scene.by_hand:
        row.append(_play_area(scene, car, hand.NARROW))
    return [_gauge(scene, odds), *row, hand.hand(scene)]


def _gears(scene: Scene[State], car: Car, whole: bool) -> Piece:
    now, drawn = car.shift if car.shift > 0 else car.gear, []
    for n, gear in enumerate(GEARS if whole else (now,)):
        track, words = f"gear {car.seat}", f"Gear {gear}"
        tags = scene.piece(track, "", gear, words) if gear == car.gear else scene.place(gear, words, track)
        costs = f"gear {gear}" in scene.legal and abs(gear - car.gear) == 2
        tile = _gear(gear, gear == now, scene.state.parts.cooldown[gear - 1], costs)
        drawn.append(scene.plays(f"gear {gear}", f"Shift to gear {gear}", tile, transform=at(PITCH * n, TOP), **tags))
    width = PITCH * (len(drawn) - 1) + SMALL.width
    title = f"{scene.short_names(14)[car.seat]}: gear {now}" if whole else "Gear"
    shown = halo(0, TOP, width, SMALL.height), fitted(1, 4, title, width, 11, CREAM, font_weight=700), drawn
    return Piece(width, HEIGHT, scene.part("gear", shown, **scene.shows("gear", "gear picked", seat=car.seat)))


@cache
def _gear(gear: int, engaged: bool, cooldown: int, costs: bool) -> Markup:
    notes = [(f"cool {cooldown}", "#0b5c8a" if engaged else ICE)] * bool(cooldown)
    notes += [("1 heat", ORANGE)] * costs
    return join(
        faces.outline(SMALL),
        box(0, 0, *SMALL, CREAM if engaged else WELL, 6, stroke="#69727e"),
        text(MIDDLE, 12 if len(notes) > 1 else 17, gear, 19, INK if engaged else FAINT, font_weight=800),
        (text(MIDDLE, 40 - 12 * n, words, 11, ink) for n, (words, ink) in enumerate(notes)),
    )


def _piles(scene: Scene[State], car: Car) -> Piece:
    seat, count = car.seat, len(car.deck) + len(car.top)
    deck = [faces.back(seat, SMALL, 0.72) if count else faces.empty_slot(SMALL), text(MIDDLE, 16, count, 16, CREAM)]

    def lying(n: int, pile: str, words: str, fact: str) -> dict[str, object]:
        tags = hand.pile_place(scene, pile, words) | scene.shows(fact, seat=seat)
        return {"transform": at(PITCH * n, TOP), **anchor(f"{pile} {seat}"), **tags}

    engine = lying(1, "engine", "engine", "heat in the engine")
    drawn = join(
        tag("g", scene.part("deck", deck), **lying(0, "deck", "deck", "deck")),
        tag("g", scene.plays("boost", f"Engine: {car.engine} heat", _engine(scene, car), name="engine"), **engine),
        tag("g", scene.part("discards", _discards(scene, car)), **lying(2, "discard", "discards", "discards")),
        (text(PITCH * n + MIDDLE, 4, words, 11, FAINT) for n, words in enumerate(("Deck", "Engine", "Discards"))),
    )
    return Piece(2 * PITCH + SMALL.width + 2, HEIGHT, drawn)


def _engine(scene: Scene[State], car: Car) -> Markup:
    change = news.engine_change(scene, car)
    heat = tag(
        "g",
        box(0, 0, *SMALL, "#a8231c", 6, stroke="#0d0f12"),
        pieces.flame(11 if change else MIDDLE, 38, 0.8, "#ffb347"),
        **(scene.piece(f"card {car.seat}", HEAT, "engine", "A heat card in the engine") if car.engine else {}),
    )
    return join(
        faces.empty_slot(SMALL),
        bool(car.engine) and heat,
        text(MIDDLE, 15, car.engine, 20, CREAM, font_weight=800, pointer_events="none"),
        bool(change) and text(31, 37, change, 12, GOLD, font_weight=800, pointer_events="none"),
    )


def _discards(scene: Scene[State], car: Car) -> Markup:
    """Only the top card may be seen."""
    if not car.discard:
        return faces.empty_slot(SMALL)
    top, seat = car.discard[-1], car.seat
    source = f"{'engine' if top == HEAT else 'deck'} {seat}"
    motion = moves(f"discard {seat} {top} {len(car.discard)}", f"{seat} {top}", source)
    lying = tag("g", hand.card(scene, top, SMALL), **motion, **hand.handling(scene, top, "discard"))
    return join(faces.empty_slot(SMALL), lying)


def _play_area(scene: Scene[State], car: Car, width: float) -> Piece:
    cards, seat = (*car.chosen, *car.played, *car.flipped), car.seat
    step, drawn = min(PITCH, (width + 2) / max(1, len(cards))), []
    size = faces.Size(min(SMALL.width, step - 2), SMALL.height)
    is_target = size.width >= (40 if scene.narrow else 24)  # if not, each card's use still has its button
    for n, name in enumerate(cards):
        is_flip = n >= len(cards) - len(car.flipped)
        key = f"{'flipped' if is_flip else 'played'} {seat} {name} {cards[:n].count(name)}"
        more = moves(key, f"{seat} {name}", f"deck {seat}", f"discard {seat}") | {"transform": at(n * step, TOP)}
        more |= hand.handling(scene, name, "" if is_flip else "played")
        face = hand.card(scene, name, size)
        drawn.append(clicks.played_card(scene, name, face, **more) if is_target else tag("g", face, **more))
    if scene.moves and scene.state.asking == "play" and scene.picked:
        drawn.append(_play_button(scene, width))
    title = "Play area" + ": face down" * bool(car.chosen)
    title += f": {len(car.flipped)} flipped" if car.flipped else ""
    area = (0, TOP, width, SMALL.height)
    shown = halo(*area), box(*area, WELL, 6), fitted(1, 4, title, width), drawn
    return Piece(width, HEIGHT, scene.part("play area", shown, **hand.pile_place(scene, "played", "play area")))


def _play_button(scene: Scene[State], room: float) -> Markup:
    move, words = Move("play", scene.picked), f"Play {counted(len(scene.picked), 'card')}"
    area = (room / 2 - 70, TOP + 4, 140, 40)
    plate = box(*area, "#c2410c" if move in scene.moves else "#39414c")
    return scene.plays(move, words, halo(*area), plate, text(room / 2, TOP + 24, words, 16, font_weight=700))


def _gauge(scene: Scene[State], odds: PlayOdds | None) -> Piece:
    columns, width, height = (2, hand.NARROW, 46) if scene.narrow else (1, hand.WIDE - hand.HAND_WIDTH - GAP, 76)
    lines = forecast.lines(scene, odds)[:5]
    rows = []
    for n, (words, ink) in enumerate(lines):
        column, row = divmod(n, 3) if scene.narrow else (0, n)
        room = width - 14 if row + 3 >= len(lines) and not column else width / columns - 12
        place = 7 + column * (width / 2 - 2), 9 + 14.3 * row
        rows.append(fitted(*place, words, room, 11 if scene.narrow else 12, ink, font_weight=None if n else 700))
    shown = halo(0, 0, width, height), box(0, 0, width, height, WELL, 6), rows
    return Piece(width, height, scene.part("forecast", shown))
