"""The Fuego table, seen from one seat."""

from __future__ import annotations

from collections.abc import Sequence
from textwrap import wrap

from rulebook.fuego.model.state import TRICKS, State
from rulebook_widgets.fuego.board import clicks, pieces, seats
from rulebook_widgets.fuego.board.pieces import CREAM, FAINT, GOLD, LINE_HEIGHT, LINE_WIDTH
from rulebook_widgets.playing.regions import Piece, Regions
from rulebook_widgets.playing.scene import Board, Scene, halo
from rulebook_widgets.ui.markup import Markup, at, tag, text

PHASES = ("Set up", "Lead", "Card 2", "Card 3", "Card 4", "Steal", "End of round")
TRICK_HEIGHT = LINE_HEIGHT + 26
CORNER_WIDTH = 190


def regions(scene: Scene[State]) -> Regions:
    players = scene.state.players
    return Regions(
        "The Fuego table",
        pieces.FELT,
        _narrow_middle(scene) if scene.narrow else _wide_middle(scene),
        players=[seats.rival(scene, (scene.me + turn) % players) for turn in range(1, players)],
        hand=seats.hand(scene),
        beside_hand=seats.own_torch(scene),
        least_scale=0.85,
    )


def _wide_middle(scene: Scene[State]) -> Piece:
    drawn = [
        _score(scene, at(14, 44), [(0, 34), (0, 80)], (CORNER_WIDTH - 10, 112)),
        _fire_line(scene, at(CORNER_WIDTH + 10, 4)),
        _caliente(scene, at(CORNER_WIDTH + LINE_WIDTH + 20, 30), CORNER_WIDTH - 10),
    ]
    return Piece(2 * CORNER_WIDTH + LINE_WIDTH + 20, TRICK_HEIGHT + 4, drawn)


def _narrow_middle(scene: Scene[State]) -> Piece:
    drawn = [
        _score(scene, at(8, 8), [(0, 28), (178, 28)], (LINE_WIDTH - 16, 56)),
        _fire_line(scene, at(0, 70)),
        _caliente(scene, at(4, TRICK_HEIGHT + 72), LINE_WIDTH - 8),
    ]
    return Piece(LINE_WIDTH, TRICK_HEIGHT + 70 + 84 * bool(scene.state.caliente.id), drawn)


def _score(scene: Scene[State], place: str, sides: Sequence[tuple[int, int]], size: tuple[int, int]) -> Markup:
    state = scene.state
    between = state.step in ("give-white", "over")
    trick = f"trick {state.tricks_played + 1} of {TRICKS}"
    heading = f"Round {len(state.rounds)} is over" if between else f"Round {len(state.rounds) + 1}, {trick}"
    lines = [text(0, 8, heading, 14, CREAM, text_anchor="start", font_weight=700)]
    for side, (members, (x, y)) in enumerate(zip(state.seating.sides, sides, strict=True)):
        names = " & ".join(scene.short_names(14 // len(members))[seat] for seat in members)
        tally = f"flames {state.side_flames(side)} · rounds won {state.rounds.count(side)}"
        lines.append(text(x, y, names, 13, seats.SIDE_COLOURS[side], text_anchor="start", font_weight=600))
        lines.append(text(x, y + 18, tally, 13, FAINT, text_anchor="start"))
    return scene.part(
        "score", halo(-2, -2, *size), lines, transform=place, **scene.shows("Tricks played", "Rounds won by")
    )


def _caliente(scene: Scene[State], place: str, width: int) -> Markup:
    card = scene.state.caliente
    if not card.id:
        return tag("g")
    title = [f"Caliente: {card.name[:18]}"] if scene.narrow else ["Caliente", card.name[:16]]
    lines = [(line, GOLD, 700) for line in title] + [(line, CREAM, 400) for line in wrap(card.text, width * 2 // 15)]
    height = 17 * len(lines) + 10
    return scene.part(
        "caliente",
        halo(0, 0, width, height),
        tag("rect", width=width, height=height, rx=8, fill="#7f1d1d", stroke="#f0a35e"),
        (text(width / 2, 14 + 17 * n, line, 13, ink, font_weight=bold) for n, (line, ink, bold) in enumerate(lines)),
        transform=place,
        **scene.shows("Caliente card"),
    )


def _fire_line(scene: Scene[State], place: str) -> Markup:
    state = scene.state
    plays, order = state.trick, state.order
    if not plays and state.last_trick:
        order, plays = tuple(seat for seat, _ in state.last_trick), [play for _, play in state.last_trick]
        caption = "The trick just played"
    elif state.lead_suit:
        caption = f"Lead suit: {state.parts.suit_names[state.lead_suit]}"
    else:
        caption = "No lead suit: the next card sets it" if plays else "The fire line"
    names, parts = [seats.name_of(scene, seat) for seat in order], state.parts
    tags = [
        scene.piece("card", play.card, f"trick {n}", parts.card_names[play.card]) for n, play in enumerate(state.trick)
    ]
    line = pieces.fire_line(plays, names, state.caliente, parts, tags)
    return scene.part(
        "fire line",
        halo(5, 3, LINE_WIDTH - 10, TRICK_HEIGHT - 8),
        scene.by_hand and tag("rect", width=LINE_WIDTH, height=TRICK_HEIGHT, fill="transparent"),
        text(LINE_WIDTH / 2, 12, caption, 15, CREAM, font_weight=600),
        tag("g", line, transform=at(0, 24)),
        transform=place,
        data_focus=True,
        **scene.place("trick", "The fire line", "card"),
        **scene.shows("This trick", "Leader"),
    )


def phases(scene: Scene[State]) -> tuple[Sequence[str], int | None]:
    state = scene.state
    card = len(state.trick) + (state.step == "play")
    return PHASES, {"set-up": 0, "trick": card, "steal": 5}.get(state.phase, 6)


BOARD = Board.of_regions(regions, phases, clicks.prompt, clicks.choices, clicks.label)
