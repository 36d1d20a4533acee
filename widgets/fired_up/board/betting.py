"""The betting board: three bets across, four rounds down."""

from __future__ import annotations

from functools import lru_cache

from rulebook.core.moves import HIDDEN
from rulebook.fired_up.model.components import SLOTS, BetCard
from rulebook.fired_up.model.state import Bet, State
from rulebook_widgets.fired_up.board import clicks
from rulebook_widgets.fired_up.board.pieces import (
    EDGE,
    FAINT,
    GOLD,
    NIGHT,
    SEAT_COLOURS,
    WHITE,
    bold,
    plate,
    title,
    words,
    wrap,
)
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

WIDTH, HEIGHT, COLUMN, FIRST_ROW, ROW = 368, 174, 104, 80, 18


@lru_cache(maxsize=128)
def _question(card: BetCard, winner: str | None) -> Markup:
    short = card.text.replace("Which is the first fighter that", "First that").replace(" this game", "")
    short = short.replace("At the end, which standing fighter", "At the end, who")
    lines = ["Won by", winner[:12]] if winner else wrap(short, 17, 3)
    return join(
        tag("title", card.text),
        bold(COLUMN / 2, 26, title(card.name)[:14], 12),
        (words(COLUMN / 2, 42 + 13 * n, line, 12, GOLD if winner else FAINT) for n, line in enumerate(lines)),
    )


def _card(scene: Scene[State], bet: Bet, x: float, y: float, width: float) -> Markup:
    """A player's initial, and then the fighter if the viewer knows it, or the verdict once it is settled."""
    state, player = scene.state, scene.names[bet.seat]
    known = bet.fighter != HIDDEN
    face = f":{bet.fighter[: int((width - 14) // 11)]}" * (known and width >= 30)
    if state.is_revealed(bet.slot) and width >= 22:
        face = "✓" if bet.fighter == state.bet_winners.get(bet.slot) else "✗"
    new = scene.before is not None and bet not in scene.before.state.bets and not state.is_revealed(bet.slot)
    return tag(
        "g",
        tag("title", f"{player}: {bet.fighter if known else 'face down'}"),
        plate(x, y + 1, width - 1, ROW - 3, SEAT_COLOURS[bet.seat], 3, stroke=WHITE if new else NIGHT),
        bold(x + width / 2, y + ROW / 2, player[:1] + face, 12, NIGHT),
    )


def _slot(scene: Scene[State], slot: str, x: float) -> Markup:
    state = scene.state
    card = state.parts.bets.get(state.bet_cards.get(slot, ""))
    drawn = [halo(0, 4, COLUMN, 150, 5), plate(0, 4, COLUMN, 150, "#2e3360", 5), bold(52, 13, slot.upper(), 12, GOLD)]
    if card:
        drawn.append(tag("g", _question(card, state.bet_winners.get(slot))))
    for row in range(len(state.parts.round_points)):
        y, pile = FIRST_ROW + ROW * row, [bet for bet in state.bets if (bet.slot, bet.round) == (slot, row + 1)]
        drawn.append(plate(2, y, COLUMN - 4, ROW - 1, EDGE if row + 1 == state.round else NIGHT, 3))
        width = min(49.0, (COLUMN - 6) / max(len(pile), 1))
        drawn += [_card(scene, bet, 3 + n * width, y, width) for n, bet in enumerate(pile)]
    face, chosen = clicks.aim(scene)
    if face != "social":
        return scene.part(slot, drawn, transform=at(x, 0))
    lit, picked = clicks.can(scene, "bet", slot), chosen == slot
    return scene.picks((face, slot), f"The {slot} bet", drawn, lit=lit, chosen=picked, name=slot, transform=at(x, 0))


def betting_board(scene: Scene[State], x: float, y: float) -> Markup:
    parts = scene.state.parts
    order = ", ".join(f"+{points}" for points in parts.order_points)
    return scene.part(
        "bets",
        halo(0, 0, WIDTH, HEIGHT),
        plate(0, 0, WIDTH, HEIGHT, stroke=EDGE),
        bold(22, 13, "BETS", 12, FAINT),
        words(22, 70, "round", 12, FAINT),
        (words(22, FIRST_ROW + ROW * n + 9, f"{n + 1}: +{points}") for n, points in enumerate(parts.round_points)),
        (_slot(scene, slot, 44 + n * (COLUMN + 4)) for n, slot in enumerate(SLOTS)),
        words(WIDTH / 2, 164, f"Correct cards, in the order placed: {order}", 12, FAINT),
        transform=at(x, y),
    )
