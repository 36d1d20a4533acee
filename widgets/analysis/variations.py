"""What a step of a study is called on screen."""

from __future__ import annotations

from typing import Any

from rulebook import CHANCE
from rulebook.core.game import View
from rulebook.core.record import Entry
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.scene import Scene


def step_label(step: Entry, scene: Scene[Any]) -> str:
    """Who did what. Seen from a seat, a move that told that seat less than the whole is not spelt out."""
    if step.move is None:
        return "start" if step.parent is None else "set up by hand" if step.is_staged else "luck"
    seat = scene.view.seat
    seen = bool(step.events) and step.events[0].as_seen_by(seat) is step.events[0]
    mover = "luck" if step.seat in (None, CHANCE) else scene.names[step.seat or 0]
    if not seen and seat not in (None, step.seat):
        return f"{mover}: (secret)"
    return f"{mover}: {_move_in_words(step, scene)}"


def _move_in_words(step: Entry, scene: Scene[Any]) -> str:
    """A move's words can depend on where it was made: a boost may be free."""
    assert step.parent is not None and step.move is not None
    engine, names = scene.view.engine, scene.custom_names
    view = View(engine, scene.view.setup, None, step.parent.state_after(engine.machine))
    return Kit(engine.name).board.label(Scene(view, max(step.seat or 0, 0), custom_names=names), step.move)
