"""The near edge of the table: the influence dice, and the viewer's highlights."""

from __future__ import annotations

from rulebook.core.moves import HIDDEN, Move
from rulebook.fired_up.model.state import KEPT, MOST_STORED, State
from rulebook.fired_up.phases.socials import ACTION_FACES
from rulebook_widgets.fired_up.board import clicks, pieces
from rulebook_widgets.fired_up.board.pieces import (
    CARD_HEIGHT,
    CARD_WIDTH,
    EDGE,
    FAINT,
    GOLD,
    PURPLE,
    RED,
    SEAT_COLOURS,
    bold,
    die,
    disc,
    icon,
    plate,
    words,
)
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

WIDTH, HEIGHT = 468, 192


def _die(scene: Scene[State], face: str, caption: str, place: int | None, x: float, size: float) -> Markup:
    """`place` is its place in the roll; a die that was not rolled has none."""
    aimed, _ = clicks.aim(scene)
    rim = GOLD if place is None else pieces.NIGHT
    drawn = halo(x, 34, size, size), die(face, x, 34, size, PURPLE, rim), words(x + size / 2, 47 + size, caption)
    if aimed == "reroll" and place is not None:
        marked = set(clicks.marked_for_reroll(scene))
        after, lit = ("reroll", *sorted(marked ^ {str(place)})), clicks.can(scene, "reroll")
        return scene.picks(after, f"Re-roll this {face}", drawn, lit=lit, chosen=str(place) in marked)
    held = clicks.must_spend(scene.state)
    if aimed == "multitask" or (aimed == "x2" and face != "x2") or (held and face == "x2"):
        move = Move("multitask", (face,)) if aimed == "multitask" else Move("double", (held or face,))
        return scene.plays(move, clicks.label(scene, move), drawn)
    first = place is None or place == scene.state.turn.dice.index(face)
    chosen = aimed == face and first
    lit = clicks.can_spend(scene, face) and not aimed
    return scene.picks(() if chosen else (face,), f"The {face} die", drawn, lit=lit, chosen=chosen)


def _dice(scene: Scene[State]) -> Markup:
    state, turn = scene.state, scene.state.turn
    dice: list[tuple[str, str, int | None]] = [(face, face, n) for n, face in enumerate(turn.dice)]
    dice += [(turn.held, "held", None)] * turn.held_icons if turn.held else []
    dice += [(turn.taken, "supply", None)] if turn.taken else []
    dice += [("social", "stored", None)] * turn.recalled
    if clicks.aim(scene)[0] == "multitask":
        dice = [(face, face, None) for face in ACTION_FACES]
    unrolled = state.seats[state.seat].dice - len(turn.dice) if state.step == "roll" else 0
    step = min(72.0, (WIDTH - 20) / max(len(dice) + unrolled, 1))
    size = step - 14
    return scene.part(
        "dice",
        halo(10, 30, WIDTH - 20, 82),
        (_die(scene, *entry, 17 + n * step, size) for n, entry in enumerate(dice)),
        (plate(17 + (len(dice) + n) * step, 34, size, size, "none", stroke=EDGE) for n in range(unrolled)),
    )


def _tokens(scene: Scene[State]) -> Markup:
    stored, drawn = scene.state.seats[scene.state.seat].stored, []
    for n in range(MOST_STORED):
        x = 120 + 36 * n
        token = halo(x - 14, 120, 28, 28, 14), disc(x, 134, 14, RED if n < stored else "#596080")
        face = icon("social", x, 134, 0.7) if n < stored else None
        drawn.append(scene.plays("recall", "Use a stored social", token, face) if face else tag("g", token))
    return scene.part("tokens", halo(12, 118, 164, 32), words(17, 134, "stored socials", 12, FAINT, "start"), drawn)


def _supply(scene: Scene[State]) -> Markup:
    dice = (
        scene.plays(
            f"take {face}",
            f"Take the supply's {face}",
            halo(246 + 36 * n, 121, 26, 26, 5),
            die(face, 246 + 36 * n, 121, 26, PURPLE),
        )
        for n, face in enumerate(scene.state.supply)
    )
    return scene.part("supply", halo(194, 118, 264, 32), words(198, 134, "supply", 12, FAINT, "start"), dice)


def dice_tray(scene: Scene[State]) -> Markup:
    state = scene.state
    owner = "Your" if state.seat == scene.me and scene.moves else f"{scene.names[state.seat][:12]}'s"
    chosen = state.turn.fighter and f"influencing {state.turn.fighter[:12]} this turn"
    buttons = (
        clicks.board_button(
            scene, choice, not isinstance(choice.does, Move) or str(choice.does) in scene.legal, x, 162, 136
        )
        for x, choice in zip((17, 165, 313), clicks.choices(scene), strict=False)
    )
    return join(
        plate(0, 0, WIDTH, HEIGHT, stroke=SEAT_COLOURS[state.seat]),
        bold(17, 16, f"{owner} influence dice", 14, SEAT_COLOURS[state.seat], "start"),
        chosen and words(WIDTH - 12, 16, chosen, 12, FAINT, "end"),
        _dice(scene),
        _tokens(scene),
        len(state.seats) == 2 and _supply(scene),
        buttons,
    )


def _highlight(scene: Scene[State], name: str, place: str) -> Markup:
    if name == HIDDEN:
        return tag("g", pieces.card_back(), transform=place)
    face = halo(0, 0, CARD_WIDTH, CARD_HEIGHT), pieces.highlight_card(scene.state.parts.highlights[name])
    label = pieces.title(name)
    if scene.state.step != "keep":
        return scene.plays(f"score {name}", label, face, name=name, transform=place)
    chosen = name in scene.picked
    if scene.picked and not chosen:
        move = Move("keep", tuple(sorted((scene.picked[0], name))))
        return scene.plays(move, label, face, name=name, transform=place)
    return scene.picks(() if chosen else (name,), label, face, lit=True, chosen=chosen, name=name, transform=place)


def hand(scene: Scene[State], x: float, y: float, step: float) -> Markup:
    cards = scene.state.seats[scene.me].hand
    places = max(len(cards), KEPT)
    empty = (
        [
            plate(n * step, 0, CARD_WIDTH, CARD_HEIGHT, "none", stroke=EDGE, stroke_dasharray="5 5"),
            words(n * step + CARD_WIDTH / 2, CARD_HEIGHT / 2, "no highlight", 13, FAINT),
        ]
        for n in range(len(cards), places)
    )
    return scene.part(
        "hand",
        halo(-1, -1, step * (places - 1) + CARD_WIDTH + 2, CARD_HEIGHT + 2),
        (_highlight(scene, name, at(n * step, 0)) for n, name in enumerate(cards)),
        empty,
        transform=at(x, y),
    )
