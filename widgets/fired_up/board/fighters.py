"""A fighter's board: its speed and influence, its tracks, its injuries, and what a die can do to it."""

from __future__ import annotations

from functools import lru_cache

from rulebook.core.moves import Move
from rulebook.fired_up.model.components import MORALES, FighterBoard
from rulebook.fired_up.model.state import HIGH, Fighter, State
from rulebook.fired_up.model.strength import coming_morale
from rulebook_widgets.fired_up.board import clicks
from rulebook_widgets.fired_up.board.arena import takes_a_turn
from rulebook_widgets.fired_up.board.changes import as_it_was
from rulebook_widgets.fired_up.board.pieces import (
    EDGE,
    FAINT,
    FINGER,
    GOLD,
    HURT,
    NIGHT,
    WHITE,
    bold,
    fighter_colour,
    fighter_names,
    fitted,
    icon,
    plate,
    words,
)
from rulebook_widgets.fired_up.board.tracks import HEADINGS, printed_rows, printed_track, tracks
from rulebook_widgets.playing.motion import enlarges
from rulebook_widgets.playing.scene import Choice, Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

WIDTH, HEIGHT = 192, 110
NARROW_WIDTH, NARROW_HEIGHT = 178, 116
INJURIES, FOOT = 83, 91
MOST_DROPS = 5
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")


def size(scene: Scene[State]) -> tuple[int, int]:
    return (NARROW_WIDTH, NARROW_HEIGHT) if scene.narrow else (WIDTH, HEIGHT)


def _frame(colour: str, width: float, height: float) -> Markup:
    return join(plate(0, 0, width, height, stroke=colour, stroke_opacity=0.6), plate(0, 0, width, 18, colour))


def printed_board(board: FighterBoard, colour: str) -> Markup:
    """A board out of the box, with no markers on its tracks."""
    return join(
        _frame(colour, WIDTH, HEIGHT),
        fitted(8, 9.5, board.name[:14], 116, 13, NIGHT, "start"),
        words(WIDTH - 8, 9.5, f"speed {board.speed}", 11, NIGHT, "end"),
        words(WIDTH / 2, HEADINGS, "morale", 11, FAINT),
        printed_rows(WIDTH, None),
        (printed_track(stat, track, WIDTH, HIGH) for stat, track in board.tracks.items()),
        words(WIDTH / 2, 94, f"{board.stamina} stamina · {board.wound_slots} wound slots"),
    )


def _speed(scene: Scene[State], name: str) -> Markup:
    """With an arrowhead if it has just passed a fighter, or been passed."""
    order = scene.state.speed_order
    if name not in order:
        return Markup()
    earlier = [other for other in scene.before.state.speed_order if other in order] if scene.before else []
    gain = earlier.index(name) - order.index(name) if len(earlier) == len(order) else 0
    badge = tag(
        "g",
        plate(2, 2, 34, 14, NIGHT, 7),
        bool(gain) and tag("path", d="M4 12h7l-3.5-7z" if gain > 0 else "M4 6h7l-3.5 7z", fill=GOLD),
        fitted(23 if gain else 19, 9.5, ORDINALS[order.index(name)], 22, 11, GOLD if gain else WHITE),
        **scene.piece("speed", name, name, f"{name}'s speed token"),
    )
    return scene.part("speed", halo(4, 4, 30, 10, 5), badge) if scene.narrow else badge


def _influence(scene: Scene[State], fighter: Fighter, was: Fighter, width: float) -> Markup:
    change = f"{was.influence}→" * (fighter.influence < was.influence)
    return scene.part(
        f"{fighter.name} influence",
        halo(width - 82, 3, 78, 12, 4),
        words(width - 4, 9.5, f"influence {change}{fighter.influence}", 11, NIGHT, "end"),
        **scene.shows(f"{fighter.name}: influence"),
    )


@lru_cache(maxsize=256)
def _stamina(left: int, before: int, full: int) -> Markup:
    return join(
        icon("heart", 10, INJURIES, 0.5, HURT),
        plate(18, INJURIES - 6, 78, 12, NIGHT, 4),
        before > left and plate(18, INJURIES - 6, 78 * before / full, 12, "#8a2c38", 4),
        plate(18, INJURIES - 6, 78 * max(left, 0) / full, 12, "#1e7d4f", 4),
        bold(57, INJURIES, f"{left} stamina"),
        left != before and fitted(97, INJURIES, f"{left - before:+}", 22, 11, GOLD, "start"),
    )


@lru_cache(maxsize=256)
def _wounds(filled: int, before: int, slots: int, width: float) -> Markup:
    """Empty slots are smaller as well as darker, and a fresh wound is gold."""

    def drop(slot: int, x: float) -> Markup:
        colour = "#5a6199" if slot >= filled else GOLD if slot >= before else "#ff5560"
        return icon("wound", x, INJURIES, 0.58 if slot < filled else 0.4, colour)

    told = tag("title", f"{filled} of {slots} wound slots filled")
    if slots > MOST_DROPS:
        return join(
            told,
            drop(max(filled - 1, 0), width - 9),
            fitted(width - 16, INJURIES, f"{filled}/{slots}", 38, 11, HURT, "end"),
        )
    return join(told, (drop(slot, width - 9 - 11 * (slots - 1 - slot)) for slot in range(slots)))


def _injuries(scene: Scene[State], fighter: Fighter, was: Fighter, width: float) -> Markup:
    board, name = fighter.board, fighter.name
    return join(
        tag("g", _stamina(fighter.stamina, was.stamina, board.stamina), **scene.shows(f"{name}: stamina")),
        tag("g", _wounds(fighter.wounds, was.wounds, board.wound_slots, width), **scene.shows(f"{name}: wounds")),
    )


def _button(scene: Scene[State], choice: Choice, lit: bool, x: float, width: float) -> Markup:
    height = size(scene)[1] - FOOT - 1
    face = (
        scene.narrow and plate(x, FOOT + height - FINGER, width, FINGER, "transparent"),
        halo(x, FOOT, width, height, 5),
        plate(x, FOOT, width, height, GOLD if lit else EDGE, 5),
        fitted(x + width / 2, FOOT + height / 2, choice.label, width - 6, 12, NIGHT if lit else WHITE),
    )
    if isinstance(choice.does, Move):
        return scene.plays(choice.does, clicks.label(scene, choice.does), face, class_="key")
    return scene.picks(choice.does, " ".join((choice.label, *choice.does[1:])), face, lit=lit, class_="key")


def _notes(state: State, fighter: Fighter) -> list[str]:
    """Those that the arena does not show come first."""
    coming = coming_morale(state, fighter)
    notes = [f"going {MORALES[coming]}"] * (coming != fighter.morale and state.step != "morale" and not fighter.fallen)
    notes += [f"power: {fighter.board.power}"] * state.powers
    notes += [f"dealt {fighter.damage_dealt} damage"] * bool(fighter.damage_dealt)
    notes += ["locked"] * fighter.locked + ["hastened"] * fighter.hastened
    return notes + [f"faces {fighter_names(state).get(fighter.facing)}"] * (fighter.name in state.speed_order)


def _in_full(state: State, fighter: Fighter) -> str:
    told = f"{fighter.name}: {', '.join(_notes(state, fighter)) or 'in the arena' * (not fighter.fallen) or 'out'}."
    return told + f" {fighter.board.power_text}" * state.powers


def _footer(scene: Scene[State], fighter: Fighter) -> Markup:
    (width, height), notes = size(scene), _notes(scene.state, fighter)
    while len(" · ".join(notes)) > width / 6.3:
        notes.pop()
    return tag(
        "g",
        tag("title", _in_full(scene.state, fighter)),
        words(width / 2, (FOOT + height) / 2 - 1, " · ".join(notes), 11, FAINT),
        **scene.shows(f"{fighter.name}: locked", f"{fighter.name}: hastened"),
    )


def fighter_board(scene: Scene[State], name: str, x: float, y: float) -> Markup:
    state, fighter, (width, height) = scene.state, scene.state.fighters[name], size(scene)
    was = as_it_was(scene, name)
    buttons = clicks.fighter_buttons(scene, name)
    step = (width - 3) / max(len(buttons), 1)
    stamp = plate(24, 31, width - 48, 32, NIGHT, stroke=HURT), bold(width / 2, 47, "ELIMINATED", 15, HURT)
    return scene.part(
        name,
        halo(1, 1, width - 2, height - 2),
        _frame("#8a8fb0" if fighter.fallen else fighter_colour(name, state.parts), width, height),
        _speed(scene, name),
        fitted(39, 9.5, fighter_names(state)[name], width - 124, 12, NIGHT, "start"),
        not fighter.fallen and _influence(scene, fighter, was, width),
        tag("g", stamp, **scene.shows(f"{name}: eliminated")) if fighter.fallen else tracks(scene, fighter, was, width),
        _injuries(scene, fighter, was, width),
        [_button(scene, *pair, 3 + n * step, step - 3) for n, pair in enumerate(buttons)] or _footer(scene, fighter),
        transform=at(x, y),
        **takes_a_turn(scene, name, "speed"),
        **(enlarges(_in_full(state, fighter)) if scene.narrow and not buttons else {}),
    )


def empty_space(scene: Scene[State], x: float, y: float) -> Markup:
    width, height = size(scene)
    frame = plate(x, y, width, height, "none", stroke=EDGE, stroke_dasharray="5 5")
    return join(frame, words(x + width / 2, y + height / 2, "an empty space", 12, FAINT))
