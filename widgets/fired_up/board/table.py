"""The Fired Up table, seen from one seat."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.events import counted, listed
from rulebook.fired_up.model import battle
from rulebook.fired_up.model.components import ROUNDS
from rulebook.fired_up.model.state import KEPT, State
from rulebook.fired_up.model.strength import dice_counts
from rulebook_widgets.fired_up.board import clicks, fighters, tray
from rulebook_widgets.fired_up.board.arena import draw_arena
from rulebook_widgets.fired_up.board.betting import betting_board
from rulebook_widgets.fired_up.board.line_up import Fought, battles_in, line_up
from rulebook_widgets.fired_up.board.pieces import (
    EDGE,
    FAINT,
    GOLD,
    NIGHT,
    PURPLE,
    RED,
    SEAT_COLOURS,
    WHITE,
    bold,
    disc,
    plate,
    words,
)
from rulebook_widgets.playing.scene import Board, Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, svg, tag

WIDTH, HEIGHT, NEAR_EDGE, EXTRA_ROW = 880, 660, 460, 200
BOARD_PLACES = ((8, 158), (8, 8), (632, 8), (632, 158), (8, 308))
"""Each beside its space in the arena."""
PHASES = (
    "Set up",
    "Keep highlights",
    "Influence",
    "Morale check",
    "Start highlights",
    "Battles",
    "End highlights",
    "Clean-up",
)
PHASE_OF = {
    "fighters": 0,
    "bets": 0,
    "deal": 1,
    "keep": 1,
    "roll": 2,
    "spend": 2,
    "morale": 3,
    "start": 4,
    "end": 6,
    "cleanup": 7,
}
NOTICES = {
    "keep": ("Keeping highlights", ["The other players are choosing theirs."]),
    "attack": ("The next attack", ["The fastest fighter yet to attack rolls next."]),
    "end": ("The round's battles are over", ["End highlights can be scored now."]),
    "cleanup": ("The round is over", ["Next comes clean-up, or the end of the game."]),
}


def draw(scene: Scene[State]) -> Markup:
    state, fought = scene.state, _just_fought(scene)
    choosing = state.step in ("deal", "keep") and len(state.seats[scene.me].hand) > KEPT
    near = Markup() if choosing else _near_edge(scene, fought)
    height = HEIGHT + EXTRA_ROW * ((len(fought) + 1) // 2) + 22 * bool(fought)
    return svg(
        WIDTH,
        height,
        "The Fired Up table",
        plate(0, 0, WIDTH, height, NIGHT, 14),
        draw_arena(scene, 256, 8),
        (
            fighters.fighter_board(scene, name, *place)
            for name, place in zip(state.fighters, BOARD_PLACES, strict=False)
        ),
        (_empty_space(*place) for place in BOARD_PLACES[len(state.fighters) :]),
        betting_board(scene, 256, 278),
        _players(scene, 632, 308),
        tag("g", near, transform=at(8, NEAR_EDGE)),
        tray.hand(scene, 30, NEAR_EDGE, 210) if choosing else tray.hand(scene, 484, NEAR_EDGE, 198),
        bool(fought) and bold(12, HEIGHT + 8, "Just fought", 14, FAINT, "start"),
        (
            tag("g", line_up(one, 428), transform=at(8 + 436 * (n % 2), HEIGHT + 22 + EXTRA_ROW * (n // 2)))
            for n, one in enumerate(fought)
        ),
    )


def _under_way(state: State) -> Fought:
    attacker, defender = state.duel
    return Fought(attacker.name, defender.name, battle.line_up(state.attack_roll, state.defence_roll))


def _just_fought(scene: Scene[State]) -> list[Fought]:
    """The finished battles among the latest events. One move can run through several."""
    fought = battles_in(scene.events)
    return fought[:-1] if scene.state.battle else fought


def _near_edge(scene: Scene[State], fought: list[Fought]) -> Markup:
    """The dice that matter now. A finished battle that is shown here is taken out of `fought`."""
    state = scene.state
    if state.step in ("roll", "spend"):
        return tray.dice_tray(scene)
    if state.position_step in ("dice", "fight", "injuries"):
        drawn = line_up(_under_way(state), tray.WIDTH, state.battle is not None)
    elif len(fought) == 1 and state.step != "over":
        drawn = line_up(fought.pop(), tray.WIDTH)
    else:
        heading, lines = _notice(scene)
        drawn = join(
            plate(0, 0, tray.WIDTH, tray.HEIGHT, stroke=EDGE),
            bold(17, 22, heading, 16, GOLD, "start"),
            (words(17, 54 + 27 * n, line, 15, WHITE, "start") for n, line in enumerate(lines)),
        )
    return scene.part("battle", halo(0, 0, tray.WIDTH, tray.HEIGHT), drawn)


def _notice(scene: Scene[State]) -> tuple[str, list[str]]:
    state = scene.state
    if state.step == "over":
        ranked = sorted(enumerate(state.seats), key=lambda entry: -entry[1].score)
        lines = [f"{scene.names[n][:12]}: {counted(seat.score, 'point')}" for n, seat in ranked]
        return f"Won by {listed([scene.names[seat][:8] for seat in state.winners])}", lines
    if state.step == "morale":
        swayed = (fighter for fighter in state.fighters.values() if fighter.cheers or fighter.boos)
        lines = [f"{one.name[:12]}: {counted(one.cheers, 'thumb')} up, {one.boos} down" for one in swayed]
        return "The morale check is next", lines or ["Nobody was cheered or booed."]
    if state.step != "start":
        return NOTICES.get(state.step, ("Dealing", []))
    lines = []
    for attacker in (state.fighters[name] for name in state.speed_order):
        defender = state.fighters[attacker.facing]
        line = f"{attacker.name[:12]} faces an empty space"
        if not defender.fallen:
            attack, defence = dice_counts(state, attacker, defender)
            line = f"{attacker.name[:12]} attacks {defender.name[:12]}: {counted(attack, 'die/dice')} against {defence}"
        lines.append(line)
    return "The battles to come", lines


def _empty_space(x: float, y: float) -> Markup:
    frame = plate(x, y, fighters.WIDTH, fighters.HEIGHT, "none", stroke=EDGE, stroke_dasharray="5 5")
    return join(frame, words(x + fighters.WIDTH / 2, y + fighters.HEIGHT / 2, "an empty space", 13, FAINT))


def _player(scene: Scene[State], number: int, y: float) -> Markup:
    state, seat, colour = scene.state, scene.state.seats[number], SEAT_COLOURS[number]
    gain = seat.score - scene.before.state.seats[number].score if scene.before else 0
    name = scene.names[number][:7] + " ★" * (number == state.first_player)
    return join(
        number == scene.me and plate(3, y - 10, 234, 21, "#33386a", 5),
        state.to_move == number and words(10, y, "▶", 12, colour),
        bold(19, y, name, 13, colour, "start"),
        tag(
            "g",
            tag("title", f"{counted(seat.dice, 'die/dice')} left, {counted(seat.stored, 'social')} stored"),
            (plate(92 + 11 * n, y - 4, 9, 9, PURPLE, 2, stroke=FAINT, stroke_width=0.6) for n in range(seat.dice)),
            (disc(164 + 10 * n, y, 4, RED) for n in range(seat.stored)),
        ),
        bool(gain) and bold(206, y, f"{gain:+}", 12, GOLD, "end"),
        bold(232, y, str(seat.score), 15, WHITE, "end"),
    )


def _players(scene: Scene[State], x: float, y: float) -> Markup:
    state = scene.state
    return scene.part(
        "players",
        halo(0, 0, fighters.WIDTH, fighters.HEIGHT),
        plate(0, 0, fighters.WIDTH, fighters.HEIGHT, stroke=EDGE),
        bold(10, 15, f"Round {state.round} of {ROUNDS}", 14, WHITE, "start"),
        words(232, 15, "★ first · points", 12, FAINT, "end"),
        (_player(scene, number, 39 + 22 * number) for number in range(len(state.seats))),
        transform=at(x, y),
    )


def phases(scene: Scene[State]) -> tuple[Sequence[str], int | None]:
    step = scene.state.step
    return PHASES, None if step == "over" else PHASE_OF.get(step, PHASES.index("Battles"))


BOARD = Board(draw, phases, clicks.prompt, clicks.choices, clicks.label)
