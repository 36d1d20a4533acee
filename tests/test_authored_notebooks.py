"""The authored notebooks. nbval runs them as they are stored; here their exercises are answered."""

import json
import re
from pathlib import Path

import pytest

import rulebook
from rulebook_widgets import your_turn
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.start import TOOLKIT

FOLDER = Path(__file__).parent.parent / "notebooks"
LISTED = [
    *(f"toolkit/{slug}" for slug in TOOLKIT),
    *(f"{game}/{c.slug}" for game in rulebook.GAMES for c in Kit(game).course.chapters if c.shelf == "Notebooks"),
]
UNANSWERED = 'answer = ""'


def code_cells(name):
    cells = json.loads((FOLDER / f"{name}.ipynb").read_text(encoding="utf-8"))["cells"]
    return [cell | {"source": "".join(cell["source"])} for cell in cells if cell["cell_type"] == "code"]


def test_an_exercise_says_what_became_of_each_kind_of_answer():
    game = rulebook.from_position({"game": "fuego", "leader": 3, "trick": "Y5", "hands": ["W5 Y8 B1"]}, seed=1)
    marks = {
        answer: your_turn(game, answer, "fuego.match.strike") for answer in ("", "play W5/Y", "play Y8", "play B1")
    }
    assert [mark.passed for mark in marks.values()] == [None, True, False, False]
    assert "follows with yellow 8" in repr(marks["play Y8"]) and "must follow suit" in repr(marks["play B1"])
    assert "<b>x" not in your_turn(game, "<b>x", lambda after: True)._repr_html_()
    assert game.history == []


@pytest.mark.parametrize("name", [name for name in LISTED if name.endswith("tour")])
def test_each_exercise_takes_its_right_answer_and_no_other(name):
    names, exercises = {"display": lambda *shown: None}, 0
    for cell in code_cells(name):
        if not cell["source"].startswith(UNANSWERED):
            exec(cell["source"], names)
            continue
        exercises += 1
        for kind in ("right", "wrong"):
            marks, answered = [], f"answer = {cell['metadata']['rulebook'][kind]!r}"
            spy = {"your_turn": lambda *given, to=marks, **more: to.append(your_turn(*given, **more))}
            exec(cell["source"].replace(UNANSWERED, answered), names | spy)
            assert marks[0].verdict.startswith("Right" if kind == "right" else "Legal"), (cell["source"], marks)
        exec(cell["source"], names)
    assert exercises >= 4


@pytest.mark.parametrize("name", LISTED)
def test_an_authored_notebook_stores_pictures(name):
    forms = {form for cell in code_cells(name) for output in cell["outputs"] for form in output.get("data", ())}
    assert "image/png" in forms


def test_no_notebook_uses_a_private_name():
    private = (
        r"\.(state|parts|engine|entry|setup|_[a-z]\w*)\b(?![.\w-]*\")|rulebook(_widgets)?\.(core|study|files|ui)\b"
    )
    for file in FOLDER.rglob("*.ipynb"):
        for cell in code_cells(file.relative_to(FOLDER).with_suffix("")):
            assert not re.search(private, cell["source"]), file
