"""A study's tree on screen: as lines to click, and as a chart."""

from __future__ import annotations

from typing import Any

from markupsafe import escape

from rulebook import CHANCE
from rulebook.core.record import Entry
from rulebook.study.tree import Study
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui import charts
from rulebook_widgets.ui.markup import Markup, button, join, tag

NEARBY = 4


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


def move_list(study: Study, scene: Scene[Any]) -> Markup:
    """Buttons for the steps that matter: ends of lines, notes, and those near the current one."""
    current, index = study.game.entry, {step: number for number, step in enumerate(study.children)}
    rows = []
    for number, line in enumerate(branches(study), 1):
        buttons = [
            button(
                f"{step.depth}. {step_label(step, scene)}{' ✎' if study.notes.get(step) else ''}",
                f"jump {index[step]}",
                "quiet on" if step is current else "quiet",
            )
            for step in line
            if step in (line[0], line[-1]) or study.notes.get(step) or abs(step.depth - current.depth) <= NEARBY
        ]
        rows.append(tag("div", tag("b", f"Line {number}"), buttons, class_="row"))
    return join(rows)


def step_options(study: Study, scene: Scene[Any]) -> dict[Entry, str]:
    return {
        step: f"Line {number}, {step.depth}. {step_label(step, scene)}"
        for number, line in enumerate(branches(study), 1)
        for step in line
    }


def tree_chart(study: Study, scene: Scene[Any]) -> Any:
    steps, lines = study.entries, branches(study)
    row = {step: number for number, line in enumerate(lines, 1) for step in line}
    links = [(steps[parent], steps[child]) for parent, child in study.graph().edges]
    edges = {
        "x": [x for parent, child in links for x in (parent.depth, child.depth, None)],
        "y": [y for parent, child in links for y in (row[parent], row[child], None)],
        "mode": "lines",
        "line": {"color": charts.INK},
        "hoverinfo": "skip",
    }
    current = study.game.entry
    nodes = {
        "x": [step.depth for step in steps],
        "y": [row[step] for step in steps],
        "mode": "markers",
        "hovertext": [str(escape(f"{step_label(step, scene)} {study.notes.get(step, '')[:80]}")) for step in steps],
        "hoverinfo": "text",
        "marker": {
            "size": [18 if step is current else 9 for step in steps],
            "symbol": ["star" if step is current else "square" if step.is_staged else "circle" for step in steps],
            "color": [charts.COLOURS[step is not current] for step in steps],
            "opacity": 1,
        },
    }
    yaxis = {"dtick": 1, "range": [len(lines) + 0.6, 0.4]}
    height = min(480, 170 + 30 * len(lines))
    title = "The variations (★ is where you are)"
    xaxis = {"tickformat": "d", "dtick": max(1, max(step.depth for step in steps) // 10)}
    return charts.figure(
        title, [edges, nodes], "Step", "Line", showlegend=False, height=height, xaxis=xaxis, yaxis=yaxis
    )
