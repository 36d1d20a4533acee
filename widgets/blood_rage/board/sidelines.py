"""The small boards beside the map: the age track and Valhalla."""

from __future__ import annotations

from collections import Counter

from rulebook.blood_rage.model.components import AGES
from rulebook.blood_rage.model.state import State
from rulebook_widgets.blood_rage.board import clicks, pieces
from rulebook_widgets.blood_rage.board.pieces import CREAM, EDGE, EMBER, FAINT, STACK, centred, write
from rulebook_widgets.blood_rage.board.sheets import WIDTH, earlier
from rulebook_widgets.playing.motion import anchor
from rulebook_widgets.playing.regions import Folded, Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, tag

SUMMARY_HEIGHT = 40
HALL = ("#9c8a45", "#3a3420")
"""Valhalla's edge and fill."""
HALL_INK = "#f1dfa0"


def _doomed(state: State) -> dict[int, str]:
    """By age."""
    return dict(enumerate(state.doom, 1 if state.phase == "setup" else AGES + 1 - len(state.doom)))


def age_track(scene: Scene[State]) -> Piece:
    state, doomed, boxes = scene.state, _doomed(scene.state), []
    width, height = (WIDTH - 4) // AGES, 42
    for age, glory in enumerate(state.parts.ragnarok_glory, 1):
        now, line = age == state.age, {"room": width - 5}
        words = doomed.get(age, "?" if state.phase == "setup" else "fallen")
        boxes.append(
            tag(
                "g",
                tag("title", f"Age {age}: Ragnarok takes this province, and pays {glory} glory a figure"),
                pieces.panel(width, height, CREAM if now else EDGE),
                centred(width / 2, 9, f"{'▶ ' * now}Age {age}", fill=CREAM if now else FAINT, bold=True),
                centred(width / 2, 21, words[:12], fill=EMBER if age in doomed else FAINT, **line),
                centred(width / 2, 33, f"{glory} glory each", fill=FAINT, **line),
                transform=at((width + 2) * (age - 1), 0),
            )
        )
    facts = scene.shows("Age", "Doomed, in order")
    return Piece(WIDTH, height, scene.part("ages", halo(0, 0, WIDTH, height), boxes, **facts))


def ages(scene: Scene[State], width: float) -> Folded:
    state = scene.state
    doomed = _doomed(state).get(state.age, "")[:12]
    summary = scene.part(
        "ages",
        pieces.panel(width, SUMMARY_HEIGHT),
        write(6, 12, f"Age {state.age} of {AGES}", bold=True),
        write(6, 28, "Doom: " * (bool(doomed) and width > 120) + doomed, fill=EMBER, room=width - 16),
        pieces.opener(width, SUMMARY_HEIGHT),
        **scene.shows("Age", "Doomed, in order"),
    )
    return Folded(Piece(width, SUMMARY_HEIGHT, summary), age_track(scene), "The age track")


def _head_count(scene: Scene[State], x: float, y: float, room: float) -> list[Markup]:
    dead = {seat: len(clan.valhalla) for seat, clan in enumerate(scene.state.clans) if clan.valhalla}
    step = min(34, room / max(len(dead), 1))
    return [
        tag(
            "g",
            tag("title", f"{scene.names[seat]} has {count} in Valhalla"),
            pieces.emblem(seat, x + step * n + 5, y),
            write(x + step * n + 12, y, count),
            **scene.shows("in Valhalla", seat=seat),
        )
        for n, (seat, count) in enumerate(dead.items())
    ] or [write(x, y, "empty", fill=HALL_INK)]


def _hall(scene: Scene[State], width: float, height: float, *contents: object) -> Piece:
    now, before = (sum(len(clan.valhalla) for clan in state.clans) for state in (scene.state, earlier(scene)))
    fallen = now > before and earlier(scene).age == scene.state.age and pieces.change(now, before)
    title = write(6, 12, ["Valhalla", fallen], fill=HALL_INK, bold=True)
    marks = {**anchor("valhalla"), **scene.place("valhalla", "Valhalla", "figure")}
    return Piece(width, height, scene.part("valhalla", pieces.panel(width, height, *HALL), title, contents, **marks))


def valhalla(scene: Scene[State], width: float) -> Folded | Piece:
    """While the viewer can invade from it, it stays open, and shows only the viewer's own dead to save room."""
    state, across = scene.state, WIDTH // STACK
    reviving = any(move.verb == "revive" for move in scene.moves)
    seats = [scene.me] if reviving else range(state.players)
    dead = Counter((seat, figure) for seat in seats for figure in state.clans[seat].valhalla)
    figures = (
        clicks.off_board(scene, seat, name, "valhalla", count, at(22 + STACK * (n % across), 41 + 40 * (n // across)))
        for n, ((seat, name), count) in enumerate(dead.items())
    )
    counts = _head_count(scene, 92, 12, WIDTH - 100)
    sheet = _hall(scene, WIDTH, 24 + 40 * -(-len(dead) // across), counts, figures)
    if reviving or not (dead or scene.narrow):
        return sheet
    height = SUMMARY_HEIGHT if scene.narrow else 24
    counts = _head_count(scene, 6, 28, width - 14) if scene.narrow else counts
    return Folded(_hall(scene, width, height, counts, pieces.opener(width, height)), sheet, "Valhalla")
