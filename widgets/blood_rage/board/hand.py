"""What the viewer acts with: the cards in hand or on offer, and the reserve."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rulebook.blood_rage.model.figures import reserve as figures_in_reserve
from rulebook.blood_rage.model.state import State
from rulebook.core.moves import HIDDEN
from rulebook_widgets.blood_rage.board import clicks, faces, pieces
from rulebook_widgets.blood_rage.board.pieces import FAINT, STACK, centred
from rulebook_widgets.playing.motion import anchor, enlarges, moves
from rulebook_widgets.playing.regions import GAP, Group, Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import at, tag

WIDE, NARROW = 698, 362
HEIGHT, NAME_ONLY = 92, 50
LEAST_WIDTH, MOST_WIDTH = 58, 176
LABEL_WIDTH, SLOT_WIDTH = 12, 40


def _known(state: State, pile: Sequence[str]) -> list[str]:
    return sorted((word for word in pile if word != HIDDEN), key=lambda word: state.parts.cards[word].kind)


def _width(room: float, count: int) -> int:
    return max(LEAST_WIDTH, min(MOST_WIDTH, int((room + GAP) / max(count, 1) - GAP)))


def _width_in_rows(count: int) -> int:
    """On a phone, in one row or two."""
    return _width(NARROW, count if count <= 4 else -(-count // 2))


def _cards(scene: Scene[State], pile: str, width: int, height: int) -> list[Piece]:
    state, me = scene.state, scene.me
    clan, drawn = state.clans[me], []
    copies = Counter(clan.hand if pile == "pack" else ())
    ends = {"goes_to": "battle" if state.pillage else f"clan {me}"}
    if pile == "pack":
        ends = {"comes_from": f"clan {(me - 1) % state.players}", "goes_to": f"clan {(me + 1) % state.players}"}
    for word in _known(state, getattr(clan, pile)):
        card = state.parts.cards[word]
        copies[word] += 1
        marks = {
            **moves(f"{word} {copies[word]}", **ends),
            **enlarges(pieces.card_text(card)),
            **scene.piece("card", word, f"{pile} {me}", pieces.card_title(card)),
        }
        face = faces.card_face(card, width, height)
        live = pile == "pack" or state.phase != "gifts"
        drawn.append(Piece(width, height, clicks.card(scene, word, face, **marks) if live else tag("g", face, **marks)))
    if scene.by_hand and (pile == "hand" or state.phase == "gifts"):
        slot = tag(
            "rect", width=SLOT_WIDTH, height=height, rx=6, fill="transparent", stroke=FAINT, stroke_dasharray="4 3"
        )
        place = scene.place(f"{pile} {me}", f"{scene.names[me]}'s {pile}", "card")
        drawn.append(
            Piece(SLOT_WIDTH, height, tag("g", slot, centred(SLOT_WIDTH / 2, height / 2, pile.capitalize()), **place))
        )
    return drawn


def _label(words: str, height: int) -> Piece:
    upright = f"{at(LABEL_WIDTH / 2, height / 2)} rotate(-90)"
    return Piece(LABEL_WIDTH, height, centred(0, 0, words, fill=FAINT, transform=upright))


def reserve(scene: Scene[State], rows: int = 2) -> Piece:
    """The warriors come last, where there is room for their count."""
    seat = scene.me
    stacks = Counter(sorted(figures_in_reserve(scene.state, seat), key=lambda figure: figure == "warrior"))
    across = max(2, -(-len(stacks) // rows))
    width, height = STACK * across + 8, 12 + 40 * rows
    title = centred(width / 2, 6, "Reserve", fill=FAINT)
    spots = [(20 + STACK * (n % across), 33 + 40 * (n // across)) for n in range(len(stacks))]
    figures = (
        clicks.off_board(scene, seat, name, "reserve", count, at(*spot))
        for (name, count), spot in zip(stacks.items(), spots, strict=True)
    )
    marks = {**anchor("reserve"), **scene.place("reserve", "The reserve", "figure")}
    tray = [halo(0, 0, width, height, 4), pieces.target(0, 0, width, height), title]
    return Piece(width, height, scene.part("reserve", tray, figures, **marks))


def _draft(scene: Scene[State], offered: int, kept: int) -> list[Piece | Group]:
    if scene.narrow:
        pack = _cards(scene, "pack", _width_in_rows(offered), HEIGHT)
        held = _cards(scene, "hand", _width(NARROW - LABEL_WIDTH - GAP, max(kept, 4)), NAME_ONLY)
        return [Group(pack, own_line=True), *([_label("Kept", NAME_ONLY), *held] if held else [])]
    room = WIDE - (LABEL_WIDTH + GAP) * bool(kept) - 2 * (SLOT_WIDTH + GAP) * scene.by_hand
    kept_width = min(_width(room, offered + kept), 68)
    held = _cards(scene, "hand", kept_width, HEIGHT)
    pack = _cards(scene, "pack", _width(room - kept * (kept_width + GAP), offered), HEIGHT)
    return [*pack, *([_label("Kept", HEIGHT), *held] if held else [])]


def hand(scene: Scene[State]) -> tuple[Sequence[Piece | Group], Piece | None]:
    """The cards, and the reserve. That gives its room to a draft, and on a phone to any choice of card."""
    state, clan = scene.state, scene.state.clans[scene.me]
    held, offered = len(_known(state, clan.hand)), len(_known(state, clan.pack))
    if offered:
        return _draft(scene, offered, held), reserve(scene) if scene.by_hand and not scene.narrow else None
    if scene.narrow and held and scene.moves and state.step in clicks.CARD_VERBS:
        return _cards(scene, "hand", _width_in_rows(held), HEIGHT), None
    tray = reserve(scene, 1 if scene.narrow and not held else 2)
    room = (NARROW if scene.narrow else WIDE) - tray.width - GAP - (SLOT_WIDTH + GAP) * scene.by_hand
    if scene.narrow and held > 3:
        return _cards(scene, "hand", _width(room, -(-held // 2)), NAME_ONLY), tray
    return _cards(scene, "hand", _width(room, held), HEIGHT), tray
