"""The dice tray: the influence dice of whoever's turn it is, their stored socials, and the supply."""

from __future__ import annotations

from collections import Counter
from typing import Any, NamedTuple

from rulebook.core.moves import Move
from rulebook.fired_up.model.state import MOST_STORED, State
from rulebook.fired_up.phases.socials import ACTION_FACES
from rulebook_widgets.fired_up.board import clicks
from rulebook_widgets.fired_up.board.pieces import (
    EDGE,
    FAINT,
    FINGER,
    GOLD,
    NEAR_HEIGHT,
    NEAR_WIDTH,
    NIGHT,
    PURPLE,
    RED,
    SEAT_COLOURS,
    die,
    disc,
    fighter_names,
    fitted,
    icon,
    plate,
    words,
)
from rulebook_widgets.playing.motion import moves, rolls
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

DICE_TOP, DIE, TOKEN_TOP, TOKEN = 25, 38, 98, 26


class _Die(NamedTuple):
    face: str
    caption: str
    place: int | None = None
    """Its place in the roll. A die that was not rolled has none."""


def _just_rolled(scene: Scene[State]) -> Counter[str]:
    """The faces that should tumble: a re-roll leaves the kept dice lying."""
    turn = scene.state.turn
    if turn.spent or not turn.rerolled:
        return Counter(() if turn.spent else turn.dice)
    first_roll, kept = scene.before.state.turn.dice if scene.before else (), Counter(turn.dice)
    for event in scene.events:
        if event.rule == "fired_up.turn.roll":
            first_roll = event.facts.get("dice", first_roll)
        elif event.rule == "fired_up.turn.reroll":
            kept = Counter(first_roll) - Counter(event.facts["dice"])
    return Counter(turn.dice) - kept


def _die(scene: Scene[State], shown: _Die, size: float, **more: Any) -> Markup:
    (face, _, place), (aimed, _) = shown, clicks.aim(scene)
    drawn = halo(0, 0, size, size), die(face, 0, 0, size, PURPLE, GOLD if place is None else NIGHT)
    if aimed == "reroll" and place is not None:
        marked = set(clicks.marked_for_reroll(scene))
        after, lit = ("reroll", *sorted(marked ^ {str(place)})), clicks.can(scene, "reroll")
        return scene.picks(after, f"Re-roll this {face}", drawn, lit=lit, chosen=str(place) in marked, **more)
    held = clicks.must_spend(scene.state)
    if aimed == "multitask" or (aimed == "x2" and face != "x2") or (held and face == "x2"):
        move = Move("multitask", (face,)) if aimed == "multitask" else Move("double", (held or face,))
        return scene.plays(move, clicks.label(scene, move), drawn, **more)
    chosen = aimed == face and (place is None or place == scene.state.turn.dice.index(face))
    lit = clicks.can_spend(scene, face) and not aimed
    return scene.picks(() if chosen else (face,), f"The {face} die", drawn, lit=lit, chosen=chosen, **more)


def _showing(scene: Scene[State]) -> list[_Die]:
    turn = scene.state.turn
    if clicks.aim(scene)[0] == "multitask":
        return [_Die(face, face) for face in ACTION_FACES]
    dice = [_Die(face, face, n) for n, face in enumerate(turn.dice)]
    dice += [_Die(turn.held, "held")] * turn.held_icons if turn.held else []
    dice += [_Die(turn.taken, "supply")] if turn.taken else []
    return dice + [_Die("social", "stored")] * turn.recalled


def _dice(scene: Scene[State]) -> Markup:
    state, dice, fresh = scene.state, _showing(scene), _just_rolled(scene)
    unrolled = state.seats[state.seat].dice - len(state.turn.dice) if state.step == "roll" else 0
    step = min(56.0, (NEAR_WIDTH - 4) / max(len(dice) + unrolled, 1))
    size = min(DIE, max(step - 8, FINGER - 6))
    left, drawn = (NEAR_WIDTH - step * (len(dice) + unrolled) + step - size) / 2, []
    for n, shown in enumerate(dice):
        # Counted from the right, as the first of a face is the one that is picked and spent.
        alike = sum(other[:2] == shown[:2] for other in dice[n:])
        key = f"die {state.seat} {shown.face} {shown.caption} {alike}"
        more = moves(key, f"die {shown.face}", comes_from=f"seat {state.seat}")
        if shown.place is not None:
            more |= scene.piece("die", f"{shown.place} {shown.face}", "rolled", f"The {shown.face} die")
            if alike > state.turn.dice.count(shown.face) - fresh[shown.face]:
                more |= rolls(state.turn.rerolled)
        x = left + n * step
        drawn += [
            _die(scene, shown, size, transform=at(x, DICE_TOP), **more),
            words(x + size / 2, DICE_TOP + size + 10, shown.caption),
        ]
    bare = (plate(left + (len(dice) + n) * step, DICE_TOP, size, size, "none", stroke=EDGE) for n in range(unrolled))
    return scene.part("dice", halo(6, DICE_TOP - 2, NEAR_WIDTH - 12, DIE + 18), drawn, bare)


def _within_reach() -> Markup:
    """A finger's worth of target round a token."""
    return plate((TOKEN - FINGER) / 2, (TOKEN - FINGER) / 2, FINGER, FINGER, "transparent")


def _tokens(scene: Scene[State], x: float) -> Markup:
    seat, radius = scene.state.seat, TOKEN / 2
    stored, drawn = scene.state.seats[seat].stored, []
    for n in range(MOST_STORED):
        place, ring = at(x + FINGER * n, TOKEN_TOP), [_within_reach(), halo(0, 0, TOKEN, TOKEN, radius)]
        drawn.append(tag("g", disc(radius, radius, radius - 1, "#3a4070"), transform=place))
        if n < stored:
            face, key = (disc(radius, radius, radius, RED), icon("social", radius, radius, 0.7)), f"token {seat} {n}"
            drawn.append(
                scene.plays("recall", "Use a stored social", ring, face, transform=place, **moves(key, "die social"))
            )
    return scene.part("tokens", halo(x, TOKEN_TOP, FINGER + TOKEN, TOKEN), drawn)


def _supply(scene: Scene[State], x: float) -> Markup:
    dice = (
        scene.plays(
            f"take {face}",
            f"Take the supply's {face}",
            _within_reach(),
            halo(0, 0, TOKEN, TOKEN, 5),
            die(face, 0, 0, TOKEN, PURPLE),
            transform=at(x + FINGER * n, TOKEN_TOP),
            **moves(f"supply {face}", f"die {face}"),
        )
        for n, face in enumerate(scene.state.supply)
    )
    return scene.part("supply", halo(x, TOKEN_TOP, 5 * FINGER + TOKEN, TOKEN), dice, **scene.shows("Supply"))


def _spares(scene: Scene[State]) -> Markup:
    if len(scene.state.seats) > 2:
        return join(words(172, TOKEN_TOP + TOKEN / 2, "stored socials", 11, FAINT, "end"), _tokens(scene, 182))
    return join(
        words(47, TOKEN_TOP - 10, "stored socials", 11, FAINT),
        _tokens(scene, 14),
        words(226, TOKEN_TOP - 10, "the supply", 11, FAINT),
        _supply(scene, 113),
    )


def dice_tray(scene: Scene[State]) -> Markup:
    state, colour = scene.state, SEAT_COLOURS[scene.state.seat]
    owner = "Your" if state.seat == scene.me and scene.moves else f"{scene.short_names(10)[state.seat]}'s"
    chosen = state.turn.fighter and f"influencing {fighter_names(state)[state.turn.fighter]}"
    return join(
        plate(0, 0, NEAR_WIDTH, NEAR_HEIGHT, stroke=colour),
        fitted(10, 10, f"{owner} influence dice", 200, 12, colour, "start"),
        chosen and words(NEAR_WIDTH - 10, 10, chosen, 11, FAINT, "end"),
        _dice(scene),
        _spares(scene),
    )
