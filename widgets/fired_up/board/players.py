"""The players: whose turn it is, their dice and socials, and the score."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from rulebook.core.events import counted, listed
from rulebook.core.moves import HIDDEN
from rulebook.fired_up.model.components import ROUNDS
from rulebook.fired_up.model.state import State
from rulebook_widgets.fired_up.board.fighters import HEIGHT, WIDTH
from rulebook_widgets.fired_up.board.pieces import (
    EDGE,
    FAINT,
    GOLD,
    PURPLE,
    RED,
    SEAT_COLOURS,
    WHITE,
    bold,
    disc,
    fitted,
    plate,
    title,
    words,
)
from rulebook_widgets.playing.motion import anchor
from rulebook_widgets.playing.regions import Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

ROW, STRIP_WIDTH, STRIP_HEIGHT, ROUND_WIDTH = 17.5, 362, 44, 44


@lru_cache(maxsize=64)
def _pips(dice: int, stored: int) -> Markup:
    return join(
        (plate(7 * n, -3, 6, 6, PURPLE, 1.5, stroke=FAINT, stroke_width=0.6) for n in range(dice)),
        (disc(46 + 7 * n, 0, 3, RED) for n in range(stored)),
    )


def _stock(scene: Scene[State], number: int, x: float, y: float) -> Markup:
    seat = scene.state.seats[number]
    shows = scene.shows("dice left", "socials stored", seat=number)
    return tag("g", _pips(seat.dice, seat.stored), transform=at(x, y), **shows)


def _score(scene: Scene[State], number: int, x: float, y: float) -> Markup:
    score = scene.state.seats[number].score
    gain = score - scene.before.state.seats[number].score if scene.before else 0
    return join(
        bool(gain) and fitted(x - 22, y, f"{gain:+}", 20, 11, GOLD, "end"),
        tag("g", fitted(x, y, str(score), 18, 13, WHITE, "end"), **scene.shows("score", seat=number)),
    )


def _seat(scene: Scene[State], number: int, box: tuple[float, float, float, float], *drawn: Any) -> Markup:
    """The viewer's is lighter, and the one to move is outlined."""
    state, seat, name = scene.state, scene.state.seats[number], scene.names[number]
    known = [title(card) for card in seat.hand if card != HIDDEN]
    holds = (
        counted(seat.dice, "die/dice"),
        counted(seat.stored, "stored social"),
        *(known or [counted(len(seat.hand), "highlight")]),
    )
    rim = SEAT_COLOURS[number] if state.to_move == number else None
    return tag(
        "g",
        tag("title", f"{name} has {listed(holds)}"),
        plate(*box, "#33386a" if number == scene.me else "transparent", 5, stroke=rim),
        drawn,
        **anchor(f"seat {number}"),
        **scene.place(f"hand {number}", f"{name}'s hand", "card"),
        **scene.shows("highlights in hand", seat=number),
    )


def _name(scene: Scene[State], number: int, letters: int) -> str:
    return "★" * (number == scene.state.first_player) + scene.short_names(letters)[number]


def score_board(scene: Scene[State], x: float, y: float) -> Markup:
    """For a laptop, where it lies among the fighters' boards."""

    def row(number: int, middle: float) -> Markup:
        return _seat(
            scene,
            number,
            (3, middle - 8, WIDTH - 6, 16),
            fitted(7, middle, _name(scene, number, 9), 74, 11, SEAT_COLOURS[number], "start"),
            _stock(scene, number, 85, middle),
            _score(scene, number, WIDTH - 7, middle),
        )

    return scene.part(
        "players",
        halo(1, 1, WIDTH - 2, HEIGHT - 2),
        plate(0, 0, WIDTH, HEIGHT, stroke=EDGE),
        tag("g", bold(7, 10, f"Round {scene.state.round} of {ROUNDS}", 12, WHITE, "start"), **scene.shows("Round")),
        words(WIDTH - 7, 10, "★ first · points", 11, FAINT, "end"),
        (row(number, 29 + ROW * number) for number in range(len(scene.state.seats))),
        transform=at(x, y),
    )


def score_strip(scene: Scene[State]) -> Piece:
    """For a phone, where it stays above the map."""
    players = len(scene.state.seats)
    step = (STRIP_WIDTH - ROUND_WIDTH - 1) / players

    def cell(number: int, middle: float) -> Markup:
        return _seat(
            scene,
            number,
            (middle - step / 2 + 1, 2, step - 2, STRIP_HEIGHT - 4),
            fitted(middle, 10, _name(scene, number, int(step // 9)), step - 6, 11, SEAT_COLOURS[number]),
            _score(scene, number, middle + 12, 24),
            _stock(scene, number, middle - 28, 36),
        )

    round_ = words(23, 14, "Round", 11, FAINT), bold(23, 30, f"{scene.state.round}/{ROUNDS}", 12)
    drawn = scene.part(
        "players",
        halo(1, 1, STRIP_WIDTH - 2, STRIP_HEIGHT - 2),
        plate(0, 0, STRIP_WIDTH, STRIP_HEIGHT, stroke=EDGE),
        tag("g", round_, **scene.shows("Round")),
        (cell(number, ROUND_WIDTH + step * (number + 0.5)) for number in range(players)),
    )
    return Piece(STRIP_WIDTH, STRIP_HEIGHT, drawn)
