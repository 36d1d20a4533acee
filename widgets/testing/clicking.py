"""Clicking a panel in a test, with no browser."""

from __future__ import annotations

import html
import inspect
import re
from random import Random

from rulebook.core.moves import Move
from rulebook_widgets.playing.board_panel import BoardPanel
from rulebook_widgets.ui.forms import FormPanel
from rulebook_widgets.ui.panel import Panel

NASTY = "<b>A&B"


def acts(markup: object, lit: bool = False) -> list[str]:
    """What can be clicked in some HTML."""
    tags = re.findall(r"<[^<>]*data-act=[^<>]*>", str(markup))
    live = [tag for tag in tags if " disabled" not in tag and (not lit or re.search(r'class="[^"]*\blit\b', tag))]
    return [html.unescape(re.findall(r'data-act="([^"]*)"', tag)[0]) for tag in live]


def click(panel: Panel, act: str) -> None:
    """Click something that really is on the screen."""
    assert act in acts(panel.html()), act
    panel.act(act)
    assert not panel.front.problem


def unhandled(panel: Panel) -> set[str]:
    """The controls on a screen that no `on_…` method would take. A field sends a value too, and a click does not."""
    markup, missing = str(panel.html()), set()
    controls = set(re.findall(r' data-(act|field)="([^" ]*)', markup))
    if " data-tick=" in markup:
        controls.add(("act", "tick"))
    if panel.child:
        controls.discard(("act", "close"))
    for kind, name in controls:
        try:
            inspect.signature(getattr(panel.front, f"on_{name}")).bind(*[""] * (1 if kind == "act" else 2))
        except (AttributeError, TypeError):
            missing.add(f"{type(panel.front).__name__}: data-{kind} {name}")
    return missing


def explore(panel: Panel, tried: set[tuple[type[Panel], str]]) -> None:
    """Click each kind of control that is not yet in `tried`, here and wherever it leads. All must have handlers."""
    while True:
        assert not unhandled(panel)
        kinds = {(type(panel.front), act.split()[0]): act for act in acts(panel.html()) if act != "close"}
        if kind := next((kind for kind in kinds if kind not in tried), None):
            tried.add(kind)
            panel.act(kinds[kind])
        elif panel.child:
            panel.act("close")
        else:
            return


def clicks_for(panel: BoardPanel, move: Move | str, most_screens: int = 3000) -> list[str] | None:
    """The shortest run of lit clicks that makes a move, or None."""
    first = panel.picked
    paths: dict[tuple[str, ...], list[str]] = {first: []}
    wanted, waiting = panel.game.allowed(move), [first]
    try:
        while waiting and len(paths) < most_screens:
            panel.picked = picked = waiting.pop(0)
            scene = panel.scene()
            for act in acts(panel.kit.board.draw(scene) + panel.controls(scene), lit=True):
                verb, _, rest = act.partition(" ")
                if verb == "move" and panel.game.allowed(rest) == wanted:
                    return [*paths[picked], act]
                if verb == "pick" and (words := tuple(rest.split())) not in paths:
                    paths[words] = [*paths[picked], act]
                    waiting.append(words)
    finally:
        panel.picked = first
    return None


def poke(panel: FormPanel, rng: Random) -> None:
    """Change one field of a form at random."""
    fields = panel.fields()
    index = rng.randrange(len(fields))
    field, removals = fields[index], [act for act in acts(panel.form()) if act.startswith(f"remove {index} ")]
    if removals and rng.random() < 0.5:
        panel.act(rng.choice(removals))
    elif field.kind in ("flag", "text"):
        panel.act(f"set {index}", rng.random() < 0.5 if field.kind == "flag" else NASTY)
    elif field.options:
        panel.act(f"set {index}", str(rng.randrange(len(field.options))))
