"""The viewer's mat: gears, piles, play area and hand; before a race, the draft."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.events import counted
from rulebook.core.moves import HIDDEN, Move
from rulebook.heat.model.components import GEARS, HEAT
from rulebook.heat.model.piles import less
from rulebook.heat.model.state import Car, State
from rulebook.heat.study.odds import PlayOdds
from rulebook_widgets.heat.board import clicks, forecast, pieces
from rulebook_widgets.heat.board.pieces import CREAM, FAINT, GOLD, ICE, INK, ORANGE, PANEL, box, left
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag, text

WIDTH, HEIGHT = 880, 238
TOP_ROW, HAND_ROW = 22, 136


def dashboard(scene: Scene[State], odds: PlayOdds | None) -> Markup:
    state = scene.state
    mat = box(0, 0, WIDTH, HEIGHT, PANEL, 12)
    if state.phase in ("draft", "swap", "keep", "quick-start"):
        return tag("g", mat, _garage(scene))
    car = state.cars[scene.me]
    return tag(
        "g", mat, _gears(scene, car), _piles(scene, car), _play_area(scene, car), _hand(scene, car), _gauge(scene, odds)
    )


def _face(scene: Scene[State], card: str) -> Markup:
    return pieces.card_back(scene.me) if card == HIDDEN else pieces.card_face(scene.state.parts.cards[card], scene.me)


def _fan(count: int, x: float, room: float) -> list[float]:
    step = min(pieces.WIDTH + 12, (room - pieces.WIDTH) / max(1, count - 1))
    return [x + n * step for n in range(count)]


def _gears(scene: Scene[State], car: Car) -> Markup:
    now, drawn = car.shift if car.shift > 0 else car.gear, []
    for gear in GEARS:
        x, on, cooldown = 12 + 56 * (gear - 1), gear == now, scene.state.parts.cooldown[gear - 1]
        costs = f"gear {gear}" in scene.legal and abs(gear - car.gear) == 2
        face = [
            halo(x, TOP_ROW, 47, pieces.HEIGHT, 6),
            box(x, TOP_ROW, 47, pieces.HEIGHT, "#4a535f" if on else "#20252b", 6),
            tag("circle", cx=x + 23.5, cy=TOP_ROW + 26, r=18, fill=CREAM if on else "none", stroke="#69727e"),
            text(x + 23.5, TOP_ROW + 26, gear, 23, INK if on else FAINT, font_weight=800),
            bool(cooldown) and text(x + 23.5, TOP_ROW + 60, f"cool {cooldown}", 12, ICE),
            costs and text(x + 23.5, TOP_ROW + 79, "1 heat", 12, ORANGE, font_weight=700),
        ]
        drawn.append(scene.plays(f"gear {gear}", f"Shift to gear {gear}", face))
    title = left(12, 11, f"{scene.names[car.seat][:16]}: gear {now}", 12, CREAM, font_weight=700)
    return scene.part("gear", halo(9, TOP_ROW - 1, 221, pieces.HEIGHT + 2), title, drawn)


def _piles(scene: Scene[State], car: Car) -> Markup:
    """Of the discards, only the top card may be seen."""
    before = scene.before.state.cars[car.seat].engine if scene.before and scene.before.state.round else car.engine
    change, deck = car.engine - before, len(car.deck) + len(car.top)
    engine = [
        _face(scene, HEAT) if car.engine else pieces.empty_slot(),
        tag("circle", cx=38, cy=58, r=17, fill=INK),
        text(38, 58, car.engine, 23, CREAM, font_weight=800),
        bool(change) and [box(44, 72, 36, 22, GOLD, 11), text(62, 83, f"{change:+}", 15, INK, font_weight=800)],
    ]
    top = _face(scene, car.discard[-1]) if car.discard else pieces.empty_slot()
    return join(
        scene.part("deck", pieces.card_back(car.seat) if deck else pieces.empty_slot(), transform=at(248, TOP_ROW)),
        scene.plays("boost", f"Engine: {car.engine} heat", engine, name="engine", transform=at(338, TOP_ROW)),
        scene.part("discards", top, transform=at(428, TOP_ROW)),
        (
            text(x + 38, 11, words, 12, FAINT)
            for x, words in ((248, f"Deck: {deck}"), (338, "Engine"), (428, "Discards"))
        ),
    )


def _play_area(scene: Scene[State], car: Car) -> Markup:
    cards = (*car.chosen, *car.played, *car.flipped)
    drawn = [
        clicks.played_card(scene, card, _face(scene, card), at(x, TOP_ROW))
        for card, x in zip(cards, _fan(len(cards), 526, 342), strict=True)
    ]
    if scene.moves and scene.state.asking == "play" and scene.picked:
        words = f"Play {counted(len(scene.picked), 'card')}"
        paint = "#c2410c" if Move("play", scene.picked) in scene.moves else "#39414c"
        face = halo(612, 46, 170, 46), box(612, 46, 170, 46, paint), text(697, 69, words, 18, font_weight=700)
        drawn.append(scene.plays(Move("play", scene.picked), words, face))
    title = "Play area" + (": face down to the others" if car.chosen else "")
    title += f", with {counted(len(car.flipped), 'flipped card')}" if car.flipped else ""
    area = (522, TOP_ROW - 2, 350, pieces.HEIGHT + 4)
    return scene.part("play area", halo(*area), box(*area, "#20252b"), left(526, 11, title), drawn)


def _hand(scene: Scene[State], car: Car) -> Markup:
    hand = car.hand[len(car.chosen) :] if HIDDEN in car.chosen else less(car.hand, car.chosen)
    drawn = []
    for n, (card, x) in enumerate(zip(hand, _fan(len(hand), 12, 610), strict=True)):
        raised = scene.state.asking == "play" and hand[:n].count(card) < scene.picked.count(card)
        place = at(x, HAND_ROW - 10 * raised)
        if card == HIDDEN:
            drawn.append(tag("g", _face(scene, card), transform=place))
        else:
            drawn.append(clicks.hand_card(scene, card, raised, _face(scene, card), place))
    return scene.part("hand", halo(9, HAND_ROW - 2, 616, pieces.HEIGHT + 4), drawn)


def _gauge(scene: Scene[State], odds: PlayOdds | None) -> Markup:
    rows = (
        left(
            644,
            143 + 19 * n,
            words,
            13 if n else 16,
            colour,
            font_weight=None if n else 700,
            **pieces.squeezed(words, 12, 222),
        )
        for n, (words, colour) in enumerate(forecast.lines(scene, odds)[:5])
    )
    return scene.part("forecast", halo(636, 130, 236, 101), box(636, 130, 236, 101, "#15181c"), rows)


def _garage(scene: Scene[State]) -> Markup:
    state = scene.state
    title = f"Draft round {state.draft.round}: on offer" if state.phase == "draft" else "Left over"
    return join(
        bool(state.draft.market) and _upgrades(scene, "market", title, state.draft.market, TOP_ROW),
        _upgrades(scene, "upgrades", f"{scene.names[scene.me][:16]}'s upgrades", state.cars[scene.me].upgrades, 140),
    )


def _upgrades(scene: Scene[State], name: str, title: str, cards: Sequence[str], y: float) -> Markup:
    drawn = [
        clicks.upgrade(scene, card, name == "upgrades", _face(scene, card), at(x, y))
        for card, x in zip(cards, _fan(len(cards), 12, 856), strict=True)
    ]
    slot = tag("g", pieces.empty_slot(), transform=at(12, y))
    return scene.part(name, left(12, y - 11, title, 12, CREAM, font_weight=700), drawn or slot)
