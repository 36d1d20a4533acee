"""Heat: Pedal to the Metal. Start a race with `rulebook.new_game("heat")`; these are its calculators."""

from __future__ import annotations

import os

from rulebook.core.disk import PathLike
from rulebook.core.errors import RulebookError
from rulebook.core.values import Value
from rulebook.files.boxes import Components, read_box
from rulebook.heat import odds as odds
from rulebook.heat import state as state
from rulebook.heat.engine import ENGINE
from rulebook.heat.model.tracks import Track
from rulebook.heat.study.history import race_history, season_history
from rulebook.heat.study.odds import flip_odds, play_odds, preview
from rulebook.heat.study.referee import referee_turn

__all__ = ["flip_odds", "play_odds", "preview", "race_history", "referee_turn", "season_history", "track"]


def track(name: PathLike = "usa", *, components: Components = None) -> Track:
    """A track by its key or its name, or the one track in a `.toml` file.

    >>> track("Great Britain").spaces
    63
    """
    if isinstance(name, os.PathLike) or (isinstance(name, str) and name.lower().endswith(".toml")):
        box = read_box(ENGINE, name)
        own = list(box.supplied.get("tracks", ()))
        if len(own) != 1:
            raise RulebookError(f"That file describes {len(own)} tracks. Use track(NAME, components=PATH).")
        return box.parts.tracks[own[0]]
    tracks = read_box(ENGINE, components).parts.tracks
    named = {found.name: found for found in tracks.values() if found.name == name} | dict(tracks)
    return named[Value(name).choice(named, "track")]
