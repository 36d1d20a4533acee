"""The Fuego table, seen from one seat."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from rulebook.core.moves import HIDDEN
from rulebook.fuego.model.cards import WILDFIRE
from rulebook.fuego.model.state import DOWN, FLAME_PLACES, GONE, TOKEN_PLACE, TRICKS, State
from rulebook_widgets.fuego.board import clicks, pieces
from rulebook_widgets.fuego.board.pieces import CREAM, FAINT, GOLD
from rulebook_widgets.playing.scene import Board, Scene, halo
from rulebook_widgets.ui.markup import Markup, at, svg, tag, text

WIDTH, HEIGHT = 840, 560
MY_PLACE = (10, 384, 820, 166)
OTHER_PLACES = {
    2: [(220, 10, 400, 150)],
    3: [(10, 10, 400, 150), (430, 10, 400, 150)],
    4: [(10, 190, 208, 150), (316, 10, 208, 150), (622, 190, 208, 150)],
}
"""Clockwise from the viewer's left."""
TORCH_PLACES = ((0, 4), (-1, 3), (1, 3), (0, 2), (-1, 1), (1, 1), (0, 0))
SIDE_COLOURS = ("#f0a35e", "#7fc4e8")
PHASES = ("Set up", "Lead", "Card 2", "Card 3", "Card 4", "Steal", "End of round")


def draw(scene: Scene[State]) -> Markup:
    state = scene.state
    seats = [(scene.me + turn) % state.players for turn in range(state.players)]
    places = (MY_PLACE, *OTHER_PLACES[state.players])
    corner_y = 28 if state.players == 4 else 204
    return svg(
        WIDTH,
        HEIGHT,
        "The Fuego table",
        tag("rect", width=WIDTH, height=HEIGHT, rx=16, fill=pieces.FELT, stroke="#54463f"),
        _score(scene, 22, corner_y),
        _caliente(scene, 636, corner_y - 12),
        _fire_line(scene),
        (_player(scene, seat, *place) for seat, place in zip(seats, places, strict=True)),
    )


def _score(scene: Scene[State], x: float, y: float) -> Markup:
    state = scene.state
    between = state.step in ("give-white", "over")
    trick = f"trick {state.tricks_played + 1} of {TRICKS}"
    heading = f"Round {len(state.rounds)} is over" if between else f"Round {len(state.rounds) + 1}, {trick}"
    lines = [text(x, y, heading, 15, CREAM, text_anchor="start", font_weight=700)]
    for side, seats in enumerate(state.seating.sides):
        names = " & ".join(scene.names[seat][:9] for seat in seats)
        tally = f"flames {state.side_flames(side)} · rounds won {state.rounds.count(side)}"
        lines.append(text(x, y + 30 + 44 * side, names, 15, SIDE_COLOURS[side], text_anchor="start", font_weight=600))
        lines.append(text(x, y + 48 + 44 * side, tally, 14, FAINT, text_anchor="start"))
    return scene.part("score", halo(x - 6, y - 12, 192, 120), lines)


def _caliente(scene: Scene[State], x: float, y: float) -> Markup:
    card = scene.state.caliente
    if not card.id:
        return tag("g")
    lines = (text(x + 92, y + 62 + 17 * n, line, 13, CREAM) for n, line in enumerate(textwrap.wrap(card.text, 25)[:4]))
    return scene.part(
        "caliente",
        halo(x, y, 184, 124),
        tag("rect", x=x, y=y, width=184, height=124, rx=8, fill="#7f1d1d", stroke="#f0a35e"),
        text(x + 92, y + 16, "CALIENTE", 11, FAINT, letter_spacing=2),
        text(x + 92, y + 37, card.name[:18], 17, GOLD, font_weight=700),
        lines,
    )


def _fire_line(scene: Scene[State]) -> Markup:
    state = scene.state
    plays, order = state.trick, state.order
    if not plays and state.last_trick:
        order, plays = tuple(seat for seat, _ in state.last_trick), [play for _, play in state.last_trick]
        caption = "The trick just played"
    elif state.lead_suit:
        caption = f"Lead suit: {state.parts.suit_names[state.lead_suit]}"
    else:
        caption = "No lead suit: the next card sets it" if plays else "The fire line"
    line = pieces.fire_line(plays, [scene.names[seat] for seat in order], state.caliente, state.parts)
    heading = text(184, -20, caption, 16, CREAM, font_weight=600)
    return scene.part("fire line", halo(-8, -34, 384, 200), heading, line, transform=at(236, 208))


def _player(scene: Scene[State], seat: int, x: float, y: float, width: float, height: float) -> Markup:
    state, mine = scene.state, seat == scene.me
    side, moving = state.seating.side_of[seat], state.to_move == seat
    role = "you" if mine else "partner" if side == state.seating.side_of[scene.me] else "opponent"
    torch_room = (124 if mine else 110) * bool(state.torches[seat])
    name = [
        tag("tspan", f"{'▶ ' * moving}{scene.names[seat][:10]} ", font_weight=700),
        tag("tspan", role, font_size=12, fill=FAINT),
    ]
    return scene.part(
        f"seat {seat}",
        halo(0, 0, width, height, 10),
        tag(
            "rect",
            width=width,
            height=height,
            rx=10,
            fill=pieces.PANEL,
            stroke=SIDE_COLOURS[side],
            stroke_opacity=1 if moving else 0.3,
        ),
        text(10, 24 if mine else 18, name, 16, SIDE_COLOURS[side], text_anchor="start"),
        _flames(scene, seat, *((170, 24, 230) if mine else (18, 52, width - torch_room - 60))),
        _tokens(scene, seat, *((470, 9, 1.0) if mine else (width - torch_room - 62, 7, 0.72))),
        state.heat == seat and _heat(scene, *((690, 24) if mine else (width - 46, 54))),
        _hand(
            scene, seat, width - torch_room - 20, 60 if mine else 78, (0.98 if torch_room else 1.06) if mine else 0.68
        ),
        bool(state.torches[seat]) and _torch(scene, seat, width - torch_room / 2 - 4, 0.72 if mine else 0.62, height),
        transform=at(x, y),
    )


def _flames(scene: Scene[State], seat: int, x: float, y: float, room: float) -> Markup:
    state, count = scene.state, scene.state.flames[seat]
    step = min(22.0, (room - 20) / max(count, 1))
    icons = (pieces.flame(x + n * step, y, 1.1, state.white == seat and n == count - 1) for n in range(count))
    before = scene.before and scene.before.state
    change = count - before.flames[seat] if before and len(before.discards) <= len(state.discards) else 0
    end = x + max(count - 1, 0) * step + 16
    label = [str(count), bool(change) and tag("tspan", f" {change:+}", fill=GOLD)]
    total = text(end, y + 2, label, 16, CREAM, text_anchor="start", font_weight=700)
    return scene.part("flames", halo(x - 10, y - 13, end - x + 24, 25, 4), icons, total)


def _tokens(scene: Scene[State], seat: int, x: float, y: float, scale: float) -> Markup:
    parts, drawn, offset = scene.state.parts, [], 0
    held = scene.state.tokens[seat]
    for name in held:
        for half in parts.halves[name]:
            face, place = pieces.token_half(half, parts), at(offset, 0)
            drawn.append(
                clicks.token(scene, name, half, face, place) if seat == scene.me else tag("g", face, transform=place)
            )
            offset += 41 if seat == scene.me else 36
        offset += 12
    label = seat == scene.me and bool(held) and text(-10, 15, "token", 12, FAINT, text_anchor="end")
    shift = 0 if seat == scene.me else max(0, offset - 84) * scale
    return tag("g", label, drawn, transform=at(x - shift, y, scale))


def _heat(scene: Scene[State], x: float, y: float) -> Markup:
    badge = tag("rect", x=x - 30, y=y - 12, width=60, height=24, rx=12, fill="#c62f35", stroke=CREAM)
    return scene.part("heat", halo(x - 30, y - 12, 60, 24, 12), badge, text(x, y, "HEAT", 13, font_weight=700))


def _card(scene: Scene[State], seat: int, card: str, place: str) -> Markup:
    if card in (HIDDEN, DOWN):
        return tag("g", pieces.card_back(), transform=place)
    face = pieces.card_face(card, scene.state.parts)
    return clicks.card(scene, card, face, place) if seat == scene.me else tag("g", face, transform=place)


def _hand(scene: Scene[State], seat: int, room: float, y: float, scale: float) -> Markup:
    hand = sorted(scene.state.hands[seat], key=lambda card: (card[0] == WILDFIRE, card))
    card_width = pieces.WIDTH * scale
    step = min(card_width + 11, (room - card_width) / max(len(hand) - 1, 1))
    left = 10 + (room - card_width - step * (len(hand) - 1)) / 2
    lift = [8 * (card in scene.picked) for card in hand]
    return tag(
        "g",
        (_card(scene, seat, card, at(left + n * step, y - lift[n], scale)) for n, card in enumerate(hand)),
    )


def _torch(scene: Scene[State], seat: int, centre: float, scale: float, height: float) -> Markup:
    state, drawn = scene.state, []
    half_width, row_step = pieces.WIDTH * scale / 2 + 3, (height - 14 - pieces.HEIGHT * scale) / 4
    for place in reversed(range(len(TORCH_PLACES))):
        (column, row), card = TORCH_PLACES[place], state.torches[seat][place]
        x, y = centre + column * half_width, 7 + row * row_step
        if card != GONE:
            drawn.append(_card(scene, seat, card, at(x - half_width + 3, y, scale)))
        if card == DOWN and place in FLAME_PLACES:
            drawn.append(pieces.flame(x + column * 8, y + 12, 0.8))
        if place == TOKEN_PLACE and (name := state.torch_tokens[seat]):
            left = x - 9 * len(state.parts.halves[name])
            drawn.append(tag("g", pieces.token(name, state.parts), transform=at(left, y + 3, 0.5)))
    return scene.part("torch", halo(centre - 2 * half_width - 2, 6, 4 * half_width + 4, height - 12), drawn)


def phases(scene: Scene[State]) -> tuple[Sequence[str], int | None]:
    state = scene.state
    card = len(state.trick) + (state.step == "play")
    return PHASES, {"set-up": 0, "trick": card, "steal": 5}.get(state.phase, 6)


BOARD = Board(draw, phases, clicks.prompt, clicks.choices, clicks.label)
