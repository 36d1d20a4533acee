"""The screens of a game that supplies none: its facts as a board, a button for each move, and a form to edit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any

from rulebook.core.engine import Setup
from rulebook.core.game import View
from rulebook_widgets.kit import Editor, Fact, Kit, Values, leaves, path_words
from rulebook_widgets.learning.guide import Guide
from rulebook_widgets.learning.steps import Course
from rulebook_widgets.playing.scene import Board, Scene
from rulebook_widgets.playing.story import Story
from rulebook_widgets.ui import forms
from rulebook_widgets.ui.markup import Markup, svg, tag, text

WIDTH = 640
LINE_HEIGHT = 30
LETTERS_A_COLUMN = 30


def _lines(fact: Fact, names: Sequence[str]) -> Iterator[tuple[str, str]]:
    label, value = fact.label if fact.seat is None else f"{names[fact.seat]}: {fact.label}", fact.value
    if isinstance(value, bool):
        value = "yes" if value else "no"
    words = ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)
    for number, line in enumerate(wrap(words, LETTERS_A_COLUMN) or ["none"]):
        yield "" if number else label, line


def draw(scene: Scene[Any]) -> Markup:
    engine = scene.view.engine
    lines = [line for fact in Kit(engine.name).facts(scene.view, scene.names) for line in _lines(fact, scene.names)]
    height = LINE_HEIGHT * (len(lines) + 1)
    rows = (
        [
            text(WIDTH / 2 - 10, LINE_HEIGHT * row, label, 17, "#c5d6cd", text_anchor="end"),
            text(WIDTH / 2 + 10, LINE_HEIGHT * row, value, 17, text_anchor="start", font_weight=600),
        ]
        for row, (label, value) in enumerate(lines, 1)
    )
    return svg(WIDTH, height, engine.title, tag("rect", width=WIDTH, height=height, rx=12, fill="#1f3d33"), rows)


def draft(view: View[Any]) -> Values:
    """Numbers and lists become text, which a position's reader takes as well."""
    values = view.engine.write(view.state)
    for path, value in list(leaves(values)):
        if value is not None and not isinstance(value, bool):
            forms.put_at(values, path, " ".join(map(str, value)) if isinstance(value, list) else str(value))
    return values


def fields(setup: Setup[Any], values: Values) -> Sequence[forms.Field]:
    return [
        forms.flag(path, path_words(path)) if isinstance(value, bool) else forms.words(path, path_words(path), "", 500)
        for path, value in leaves(values)
    ]


BOARD = Board(draw)
STORY = Story()
COURSE = Course("", ())
GUIDE = Guide()
EDITOR = Editor(draft, fields, lambda setup, values: values)
