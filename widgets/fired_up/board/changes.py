"""What a fighter is compared with, to mark what has happened to it since the viewer's last move."""

from __future__ import annotations

from dataclasses import replace

from rulebook.fired_up.model.state import FULL_INFLUENCE, Fighter, State
from rulebook_widgets.playing.scene import Scene


def as_it_was(scene: Scene[State], name: str) -> Fighter:
    """If a clean-up has come between, what that resets is counted from there."""
    before = scene.before.state if scene.before else scene.state
    was = before.fighters.get(name, scene.state.fighters[name])
    if before.round == scene.state.round:
        return was
    return replace(was, influence=FULL_INFLUENCE, cheers=0, boos=0, hastened=False, locked=False)
