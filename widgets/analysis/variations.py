"""A study's tree on screen: as lines to click, and as a chart."""

from __future__ import annotations

from typing import Any

from rulebook import CHANCE
from rulebook.core.record import Entry
from rulebook.study.tree import Study
from rulebook_widgets.playing.scene import Scene


def step_label(step: Entry, scene: Scene[Any]) -> str:
    """Who did what. Seen from a seat, a move that told that seat less than the whole is not spelt out."""
    if step.move is None:
        return "start" if step.parent is None else "set up by hand" if step.is_staged else "luck"
    seat = scene.view.seat
    seen = bool(step.events) and step.events[0].as_seen_by(seat) is step.events[0]
    mover = "luck" if step.seat in (None, CHANCE) else scene.names[step.seat or 0]
    return f"{mover}: {step.move if seen or seat in (None, step.seat) else '(secret)'}"


def branches(study: Study) -> list[list[Entry]]:
    """The tree as lines. Each runs from where it leaves an earlier line to its end."""
    lines: list[list[Entry]] = []
    line_of: dict[Entry, list[Entry]] = {}
    for step in study.children:
        if step.parent is None or study.children[step.parent][0] is not step:
            lines.append([])
            line_of[step] = lines[-1]
        else:
            line_of[step] = line_of[step.parent]
        line_of[step].append(step)
    return lines


def step_options(study: Study, scene: Scene[Any]) -> dict[Entry, str]:
    return {
        step: f"Line {number}, {step.depth}. {step_label(step, scene)}"
        for number, line in enumerate(branches(study), 1)
        for step in line
    }
