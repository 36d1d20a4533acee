"""What each player has: the viewer's hand, and a sheet and a summary for everyone else."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook.core.events import counted
from rulebook.core.moves import HIDDEN
from rulebook.fuego.model.cards import WILDFIRE
from rulebook.fuego.model.state import DOWN, FLAME_PLACES, FLAMES_EACH, GONE, TOKEN_PLACE, State
from rulebook_widgets.fuego.board import clicks, pieces
from rulebook_widgets.fuego.board.pieces import CREAM, FAINT, GOLD, SMALL_HEIGHT, SMALL_WIDTH
from rulebook_widgets.playing.motion import anchor, enlarges, moves
from rulebook_widgets.playing.regions import GAP, Folded, Group, Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag, text

SIDE_COLOURS = ("#f0a35e", "#7fc4e8")
NAME_LETTERS = 9
HAND_SCALE = 0.85
CARDS_ACROSS_A_PHONE = 5
WIDE_ROW, NARROW_ROW = 696, 362
TORCH_WIDTH, TORCH_HEIGHT = 94, 136
TORCH_PLACES = ((0, 4), (-1, 3), (1, 3), (0, 2), (-1, 1), (1, 1), (0, 0))
"""Each place's column and row, from the bottom of the torch."""


def name_of(scene: Scene[State], seat: int) -> str:
    return scene.short_names(NAME_LETTERS)[seat]


def rival(scene: Scene[State], seat: int) -> Piece | Folded:
    others = scene.state.players - 1
    share = ((NARROW_ROW if scene.narrow else WIDE_ROW) + GAP) // others - GAP
    if not scene.narrow:
        return _sheet(scene, seat, min(share, 460))
    label = f"{scene.names[seat]}, {_role(scene, seat)}, {counted(scene.state.flames[seat], 'flame')}"
    return Folded(_summary(scene, seat, share), _sheet(scene, seat, 344), label)


def hand(scene: Scene[State]) -> Sequence[Group]:
    state, seat = scene.state, scene.me
    width = 236 if scene.narrow else 340
    own = Piece(
        width,
        44,
        _panel(
            scene,
            seat,
            width,
            44,
            _name(scene, seat, 10, 13 if scene.narrow else 22),
            _flames(scene, seat, *((18, 32, 160) if scene.narrow else (166, 22, 130))),
            _heat(scene, seat, width - 30, 22),
        ),
    )
    tokens = [_own_token(scene, name) for name in state.tokens[seat]]
    small = scene.narrow and (bool(state.torches[seat]) or len(state.hands[seat]) > CARDS_ACROSS_A_PHONE)
    wide, tall = (SMALL_WIDTH, SMALL_HEIGHT) if small else (pieces.WIDTH * HAND_SCALE, pieces.HEIGHT * HAND_SCALE)
    cards = [
        Piece(wide, tall, _card(scene, seat, card, n, 0, 0, small)) for n, card in enumerate(_in_order(state, seat))
    ]
    # An empty hand keeps its room, so that the table does not jump.
    return [Group([own, *tokens], own_line=True), Group(cards or [Piece(wide, tall, None)])]


def own_torch(scene: Scene[State]) -> Piece | None:
    return Piece(TORCH_WIDTH, TORCH_HEIGHT, _torch(scene, scene.me)) if scene.state.torches[scene.me] else None


def _in_order(state: State, seat: int) -> list[str]:
    return sorted(state.hands[seat], key=lambda card: (card[0] == WILDFIRE, card))


def _role(scene: Scene[State], seat: int) -> str:
    side_of = scene.state.seating.side_of
    return "you" if seat == scene.me else "partner" if side_of[seat] == side_of[scene.me] else "opponent"


def _sheet(scene: Scene[State], seat: int, width: float) -> Piece:
    state = scene.state
    height = (
        TORCH_HEIGHT + 6 if any(state.torches[other] for other in range(state.players) if other != scene.me) else 118
    )
    room = width - (TORCH_WIDTH + 8) * bool(state.torches[seat])
    tokens, left = [], room - 4
    for name in state.tokens[seat]:
        left -= 26 * len(state.parts.halves[name]) + 4
        tokens.append(
            tag("g", pieces.token(name, state.parts), transform=at(left, 29, 0.72), **_token(scene, seat, name))
        )
    held = _in_order(state, seat)
    step = min(SMALL_WIDTH + 4, (room - 16 - SMALL_WIDTH) / max(len(held) - 1, 1))
    drawn = _panel(
        scene,
        seat,
        width,
        height,
        _name(scene, seat, 8, 14),
        _flames(scene, seat, 18, 40, left - 12),
        tokens,
        _heat(scene, seat, room - 26, 14),
        (_card(scene, seat, card, n, 8 + n * step, height - SMALL_HEIGHT - 6) for n, card in enumerate(held)),
        bool(state.torches[seat]) and tag("g", _torch(scene, seat), transform=at(room + 2, 3)),
    )
    return Piece(width, height, drawn)


def _summary(scene: Scene[State], seat: int, width: float) -> Piece:
    state = scene.state
    known = [card for card in (*_in_order(state, seat), *state.torches[seat]) if card not in (HIDDEN, DOWN, GONE)]
    step, height = min(15, (width - 6) / max(len(known), 1)), 88 if known else 60
    extras = ["token"] * bool(state.tokens[seat]) + ["heat"] * (state.heat == seat)
    notes = text(width - 5, 47, " ".join(extras), 11, GOLD, text_anchor="end")
    drawn = _panel(
        scene,
        seat,
        width,
        height,
        _name(scene, seat, 6, 12, role=False),
        text(6, 28, _role(scene, seat), 11, FAINT, text_anchor="start"),
        text(width - 10, 28, "▾", 13, FAINT),
        _flames(scene, seat, 14, 46, 0 if width < 150 else width - 80, width >= 150 or not extras, summary=True),
        scene.part("heat", halo(width - 34, 40, 30, 14, 4), notes) if state.heat == seat else notes,
        (tag("g", pieces.tiny_face(card, state.parts), transform=at(4 + n * step, 57)) for n, card in enumerate(known)),
    )
    return Piece(width, height, drawn)


def _panel(scene: Scene[State], seat: int, width: float, height: float, *contents: Any) -> Markup:
    moving, colour = scene.state.to_move == seat, SIDE_COLOURS[scene.state.seating.side_of[seat]]
    edge = {"stroke": colour, "stroke_opacity": 1 if moving else 0.3}
    panel = tag("rect", width=width, height=height, rx=10, fill=pieces.PANEL, **edge)
    place = anchor(f"seat of {name_of(scene, seat)}")
    place |= scene.place(seat, scene.names[seat], "card", "flame", "token", "heat")
    return scene.part(f"seat {seat}", halo(0, 0, width, height, 10), panel, contents, **place)


def _name(scene: Scene[State], seat: int, x: float, y: float, role: bool = True) -> Markup:
    name = tag("tspan", "▶" * (scene.state.to_move == seat), name_of(scene, seat), font_weight=700)
    words = [name, role and tag("tspan", f" {_role(scene, seat)}", font_size=11, fill=FAINT)]
    return text(x, y, words, 14 if role else 13, SIDE_COLOURS[scene.state.seating.side_of[seat]], text_anchor="start")


def _flames_gained(scene: Scene[State], seat: int) -> int:
    """Since the marks begin, or since a later round dealt the flames afresh."""
    if scene.before is None:
        return 0
    dealt = any(event.rule in ("fuego.setup.flames", "fuego.round.next") for event in scene.events)
    return scene.state.flames[seat] - (FLAMES_EACH if dealt else scene.before.state.flames[seat])


def _flames(
    scene: Scene[State], seat: int, x: float, y: float, room: float, change: bool = True, summary: bool = False
) -> Markup:
    def piece(what: str, words: str) -> dict[str, Any]:
        return {} if summary else scene.piece("flame", what, seat, f"{words} of {scene.names[seat]}'s")

    state, count = scene.state, scene.state.flames[seat]
    step, white = max(0, min(18, (room - 70) / max(count - 1, 1))), state.white == seat and count > 0
    plain = (moves(f"flame {seat} {n}", "flame") for n in range(count - white))
    icons = [pieces.flame(x + n * step, y, 0.9, **keys | piece("", "a flame")) for n, keys in enumerate(plain)]
    if white:
        icons.append(
            pieces.flame(
                x + (count - 1) * step, y, 0.9, True, **moves("white flame") | piece("white", "the white flame")
            )
        )
    gained = _flames_gained(scene, seat) if change else 0
    end = x + max(count - 1, 0) * step + 11
    label = [str(count), bool(gained) and tag("tspan", f" {gained:+}", fill=GOLD)]
    total = text(end, y + 1, label, 14, CREAM, text_anchor="start", font_weight=700)
    none = not count and tag("path", d=pieces.FLAME_SHAPE, fill="none", stroke=FAINT, transform=at(x, y, 0.8))
    return scene.part(
        "flames", halo(x - 8, y - 9, end - x + 22, 19, 4), none, icons, total, **scene.shows("flames", seat=seat)
    )


def _own_token(scene: Scene[State], name: str) -> Piece:
    halves = scene.state.parts.halves[name]
    drawn = (
        clicks.token(scene, name, half, pieces.token_half(half, scene.state.parts), at(7 + 53 * n, 2, 1.34))
        for n, half in enumerate(halves)
    )
    return Piece(58 * len(halves), 44, tag("g", drawn, **_token(scene, scene.me, name)))


def _token(scene: Scene[State], seat: int, name: str) -> dict[str, Any]:
    words = f"the strike token {scene.state.parts.token_name(name)}"
    return moves(f"token {name}") | scene.piece("token", name, seat, words)


def _heat(scene: Scene[State], seat: int, x: float, y: float) -> Markup:
    if scene.state.heat != seat:
        return Markup()
    badge = tag("rect", x=-21, y=-10, width=42, height=20, rx=10, fill="#c62f35", stroke=CREAM)
    face = halo(-21, -10, 42, 20, 10), badge, text(0, 0, "HEAT", 11, font_weight=700)
    return scene.part(
        "heat", face, transform=at(x, y), **moves("heat") | scene.piece("heat", "", seat, "the heat token")
    )


def _card(
    scene: Scene[State], seat: int, card: str, index: int, x: float, y: float, small: bool = True, torch: bool = False
) -> Markup:
    place = at(x, y - 6 * (card in scene.picked), 1 if small else HAND_SCALE)
    kind = f"card of {name_of(scene, seat)}"
    if card in (HIDDEN, DOWN):
        return tag(
            "g", pieces.small_back(), transform=place, **moves(f"{card} {seat} {index}", kind * (card == HIDDEN))
        )
    face = (pieces.small_face if small else pieces.card_face)(card, scene.state.parts)
    attributes = {"transform": place, **moves(card), **enlarges(pieces.card_words(card, scene.state.parts))}
    attributes |= scene.piece(
        "card", card, f"torch {seat} {index}" if torch else seat, scene.state.parts.card_names[card]
    )
    return clicks.card(scene, card, face, **attributes) if seat == scene.me else tag("g", face, **attributes)


def _torch(scene: Scene[State], seat: int) -> Markup:
    state, drawn = scene.state, []
    for place, (column, row) in reversed(list(enumerate(TORCH_PLACES))):
        card, x, y = state.torches[seat][place], TORCH_WIDTH / 2 + column * 25, row * 20
        if card != GONE:
            drawn.append(_card(scene, seat, card, place, x - SMALL_WIDTH / 2, y, torch=True))
        if card == DOWN and place in FLAME_PLACES:
            drawn.append(pieces.flame(x + column * 8, y + 11, 0.7, **moves(f"torch flame {seat} {place}", "flame")))
        if place == TOKEN_PLACE and (name := state.torch_tokens[seat]):
            where = at(x - 12.6 * len(state.parts.halves[name]), y - 1, 0.7)
            drawn.append(tag("g", pieces.token(name, state.parts), transform=where, **moves(f"token {name}")))
    return scene.part("torch", halo(0, 0, TORCH_WIDTH, TORCH_HEIGHT), join(drawn))
