"""The Blood Rage table, seen from one seat."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rulebook.blood_rage.model.state import PHASES, State
from rulebook.core.moves import HIDDEN
from rulebook_widgets.blood_rage.board import clicks, pieces, reports, sheets, world
from rulebook_widgets.blood_rage.board.pieces import FAINT, left
from rulebook_widgets.blood_rage.board.sheets import Block
from rulebook_widgets.playing.scene import Board, Scene
from rulebook_widgets.ui.markup import Markup, at, join, svg, tag

WIDTH, MARGIN, GAP = 900, 8, 5
CARDS_ACROSS, CARDS_UNDER_MAP, CARDS_BESIDE_MAP = 8, 5, 2
"""Small hands are tucked into spare room, to keep the board short."""
PHASE_NAMES = ("Gods' gifts", "Action", "Discard", "Quest", "Ragnarok", "Release Valhalla")


def _stack(blocks: Iterable[Block], x: float, y: float) -> Block:
    """Blocks one under another, and where they end."""
    placed = []
    for block, height in blocks:
        placed.append(tag("g", block, transform=at(x, y)))
        y += height + GAP
    return join(placed), y


def _cards(scene: Scene[State], title: str, words: Sequence[str], live: bool, room: int) -> Block:
    cards = sorted((scene.state.parts.cards[word] for word in words), key=lambda card: card.kind)
    rows = -(-len(cards) // CARDS_ACROSS)
    across = -(-len(cards) // rows)
    width = min(170, (room + 4) // across - 8)
    height = max(pieces.card_height(card, width) for card in cards)
    drawn = []
    for n, card in enumerate(cards):
        face = pieces.card_face(card, width, height)
        where = at(2 + (width + 8) * (n % across), 20 + (height + 8) * (n // across))
        drawn.append(clicks.card(scene, card.id, face, where) if live else tag("g", face, transform=where))
    return join(left(2, 7, title, 12, FAINT), drawn), 16 + (height + 8) * rows


def _piles(scene: Scene[State]) -> list[tuple[str, list[str], bool]]:
    """The cards to lay out: a title, those that the viewer knows, and whether they can be clicked."""
    state, clan = scene.state, scene.state.clans[scene.me]
    whose = "Your" if scene.view.seat == scene.me else f"{scene.names[scene.me]}'s"
    piles = [
        (f"{whose} pack to pick from", clan.pack, True),
        (f"{whose} {'cards kept so far' if clan.pack else 'hand'}", clan.hand, state.phase != "gifts"),
    ]
    if state.players == 2:
        piles.append((f"{scene.names[1 - scene.me]}'s hand", state.clans[1 - scene.me].hand, False))
    return [(title, known, live) for title, pile, live in piles if (known := [w for w in pile if w != HIDDEN])]


def draw(scene: Scene[State]) -> Markup:
    column = [
        sheets.age_track(scene),
        *(sheets.clan_sheet(scene, seat) for seat in scene.state.clockwise(scene.me)),
        sheets.valhalla(scene),
    ]
    beside, beside_end = _stack(column, WIDTH - MARGIN - sheets.WIDTH, MARGIN)
    under, under_end = _stack(reports.reports(scene), MARGIN, world.HEIGHT)
    piles = []
    for pile in _piles(scene):
        if len(pile[1]) <= CARDS_BESIDE_MAP and beside_end < world.HEIGHT:
            cards, beside_end = _stack([_cards(scene, *pile, sheets.WIDTH)], WIDTH - MARGIN - sheets.WIDTH, beside_end)
            beside += cards
        else:
            piles.append(pile)
    tucked = beside_end > under_end and all(len(held) <= CARDS_UNDER_MAP for _, held, _ in piles)
    room, top = (reports.WIDTH, under_end) if tucked else (WIDTH - 2 * MARGIN, max(beside_end, under_end))
    hands, hands_end = _stack((_cards(scene, *pile, room) for pile in piles), MARGIN, top)
    height = max(hands_end, beside_end)
    table = tag("rect", width=WIDTH, height=height, rx=14, fill=pieces.SEA)
    return svg(WIDTH, height, "The Blood Rage table", table, world.draw(scene), beside, under, hands)


def phases(scene: Scene[State]) -> tuple[Sequence[str], int | None]:
    state = scene.state
    names = [f"{name}: a pillage" if name == "Action" and state.pillage else name for name in PHASE_NAMES]
    return names, None if state.phase in ("setup", "over") else PHASES.index(state.phase) - 1


BOARD = Board(draw, phases, clicks.prompt, clicks.choices, clicks.label)
