"""The betting board: three bets across, four rounds down."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from rulebook.core.moves import HIDDEN
from rulebook.fired_up.model.components import ROUNDS, SLOTS, BetCard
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
    briefly,
    fighter_names,
    fitted,
    plate,
    title,
    words,
    wrap,
)
from rulebook_widgets.playing.motion import enlarges, moves
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

HEIGHT, MARGIN, FIRST_ROW, ROW = 142, 36, 65, 15
SHORTER = {
    "Which is the first fighter that": "First that",
    "At the end, which standing fighter": "At the end, who",
    " this game": "",
}


@lru_cache(maxsize=128)
def _question(card: BetCard, winner: str | None, width: float) -> Markup:
    question = briefly(card.text if card.slot == "late" else card.text.removesuffix("?"))
    for long, short in SHORTER.items():
        question = question.replace(long, short)
    letters = 15 if card.slot == "late" else 14  # the late bet's longer question is in narrower letters
    lines = ["Won by", winner] if winner else wrap(question, letters, 3)
    return join(
        fitted(width / 2, 21, title(card.name)[:15], width - 4),
        (words(width / 2, 33 + 12 * n, line, 11, GOLD if winner else FAINT) for n, line in enumerate(lines)),
    )


@lru_cache(maxsize=32)
def _rounds(width: float, now: int) -> Markup:
    rows = (
        plate(2, FIRST_ROW + ROW * n, width - 4, ROW - 1, EDGE if n + 1 == now else NIGHT, 3) for n in range(ROUNDS)
    )
    return join(plate(0, 2, width, 124, "#2e3360", 5), rows, halo(3, 3, width - 6, 121, 3))


def _told(scene: Scene[State], bet: Bet) -> str:
    return f"{scene.names[bet.seat]}: {'face down' if bet.fighter == HIDDEN else bet.fighter}"


def _card(scene: Scene[State], bet: Bet, number: int, place: str, width: float) -> Markup:
    """A player's initial, and then the fighter if the viewer knows it, or the verdict once it is settled."""
    state, initials = scene.state, [name[:1] for name in scene.names[: len(scene.state.seats)]]
    face = initials[bet.seat] if initials.count(initials[bet.seat]) == 1 else str(bet.seat + 1)
    if state.is_revealed(bet.slot):
        face += ("✓" if bet.fighter == state.bet_winners.get(bet.slot) else "✗") * (width >= 21)
    elif bet.fighter != HIDDEN and width >= 28:
        face += f":{bet.fighter[: int((width - 12) // 9)]}"
    new = scene.before is not None and number >= len(scene.before.state.bets)
    return tag(
        "g",
        tag("title", _told(scene, bet)),
        plate(
            0, 0, width - 1, ROW - 2, SEAT_COLOURS[bet.seat], 3, stroke=WHITE if new else NIGHT, stroke_width=1 + new
        ),
        fitted((width - 1) / 2, ROW / 2 - 1, face, width - 2, 11, NIGHT),
        transform=place,
        **moves(f"bet {number}", "die social", comes_from=f"seat {bet.seat}"),
    )


def _slot(scene: Scene[State], slot: str, x: float, width: float) -> Markup:
    state = scene.state
    card, winner = state.parts.bets.get(state.bet_cards.get(slot, "")), state.bet_winners.get(slot)
    drawn = [_rounds(width, state.round), bold(width / 2, 9, slot.upper(), 11, GOLD)]
    if card:
        drawn.append(_question(card, winner and fighter_names(state)[winner], width))
    placed = [(number, bet) for number, bet in enumerate(state.bets) if bet.slot == slot]
    for row in range(ROUNDS):
        pile = [(number, bet) for number, bet in placed if bet.round == row + 1]
        step, y = min(44.0, (width - 5) / max(len(pile), 1)), FIRST_ROW + ROW * row + 0.5
        drawn += [_card(scene, bet, number, at(3 + n * step, y), step) for n, (number, bet) in enumerate(pile)]
    more: dict[str, Any] = {
        "transform": at(x, 0),
        **enlarges(" ".join([card.text if card else "", *(f"{_told(scene, bet)}." for _, bet in placed)]).strip()),
        **scene.shows(f"The {slot} bet", f"The {slot} bet was met by", f"The {slot} bet, in the order placed"),
    }
    face, chosen = clicks.aim(scene)
    if face != "social" or (chosen and scene.narrow):  # a phone then scrolls back to the fighters
        return scene.part(slot, drawn, **more)
    lit = clicks.can(scene, "bet", slot)
    return scene.picks((face, slot), f"The {slot} bet", drawn, lit=lit, chosen=chosen == slot, name=slot, **more)


def betting_board(scene: Scene[State], x: float, y: float, width: float) -> Markup:
    parts, step = scene.state.parts, (width - MARGIN) // len(SLOTS)
    order = ", ".join(f"+{points}" for points in parts.order_points)
    return scene.part(
        "bets",
        halo(1, 1, width - 2, HEIGHT - 2),
        plate(0, 0, width, HEIGHT, stroke=EDGE),
        bold(19, 10, "Bets", 11, FAINT),
        words(19, FIRST_ROW - 8, "round", 11, FAINT),
        (words(19, FIRST_ROW + ROW * n + 7, f"{n + 1}: +{points}") for n, points in enumerate(parts.round_points)),
        (_slot(scene, slot, MARGIN + 1 + n * step, step - 2) for n, slot in enumerate(SLOTS)),
        words(width / 2, 134, f"Correct cards, in the order placed: {order}", 11, FAINT),
        transform=at(x, y),
    )
