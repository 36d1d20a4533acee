"""Stored notebooks hold pictures, and the tests over them can fail."""

import base64
import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from PIL import Image

from rulebook_widgets.ui.charts import CHARTS, PLOTLY

PROJECT = Path(__file__).parent.parent
NOTEBOOKS = [file for file in (PROJECT / "notebooks").rglob("*.ipynb") if ".ipynb_checkpoints" not in file.parts]
NBVAL = ["--nbval", "--nbval-current-env"]
CELLS = [
    "import rulebook\nfrom rulebook import heat\nfrom rulebook_widgets import plot, vary",
    "rulebook.new_game('fuego', seed=1)",
    "plot(heat.flip_odds([1, 4, 4]))",
    "vary(lambda flips: plot(heat.flip_odds([1, 4, 4], flips=flips)), flips=[1, 2])",
    "import plotly.express\nplotly.express.bar(y=[1, 2])",
]


def outputs(file):
    cells = json.loads(file.read_text(encoding="utf-8"))["cells"]
    return [output["data"] for cell in cells for output in cell.get("outputs", ()) if "data" in output]


def run_tool(file):
    return subprocess.run([sys.executable, PROJECT / "tools" / "run_notebook.py", file], capture_output=True, text=True)


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    file = tmp_path_factory.mktemp("authored") / "study.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in CELLS]), file)
    ran = run_tool(file)
    assert ran.returncode == 0, ran.stderr
    return file


def pytest_on_a_changed_copy(folder, changes, *arguments):
    for source, name in (("rulebook", "rulebook"), ("widgets", "rulebook_widgets"), ("tools", "tools")):
        shutil.copytree(PROJECT / source, folder / name)
    shutil.copy(PROJECT / "conftest.py", folder)
    for path, old, new in changes:
        text = (folder / path).read_text(encoding="utf-8")
        assert old in text
        (folder / path).write_text(text.replace(old, new), encoding="utf-8")
    command, environment = [sys.executable, "-m", "pytest", *arguments], {**os.environ, "PYTHONPATH": str(folder)}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True).stdout


def test_the_tool_stores_a_picture_beside_each_charts_data(stored):
    board, *charts = outputs(stored)
    assert "image/svg+xml" in board and [PLOTLY in chart for chart in charts] == [True, False, True]
    for chart in charts:
        picture = Image.open(io.BytesIO(base64.b64decode(chart["image/png"])))
        assert len(picture.getcolors()) > 20 and len(chart["image/png"]) < 80_000


def test_the_tool_leaves_a_failing_notebook_as_it_was(tmp_path):
    file = tmp_path / "broken.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1 / 0")]), file)
    before, ran = file.read_bytes(), run_tool(file)
    assert ran.returncode == 1 and "ZeroDivisionError" in ran.stderr and file.read_bytes() == before


def test_blanking_fuegos_board_fails_nbval(stored, tmp_path):
    shutil.copy(stored, tmp_path)
    shutil.copy(PROJECT / "notebooks" / "fuego" / "01-goal.ipynb", tmp_path)
    blank = "\nimport dataclasses\nfrom rulebook_widgets.ui.markup import svg\n"
    blank += "BOARD = dataclasses.replace(BOARD, draw=lambda scene: svg(840, 560, ''))\n"
    board = (PROJECT / "widgets" / "fuego" / "board" / "table.py").read_text(encoding="utf-8")
    report = pytest_on_a_changed_copy(
        tmp_path, [("rulebook_widgets/fuego/board/table.py", board, board + blank)], *NBVAL
    )
    assert "2 failed, 4 passed" in report and "mismatch 'image/svg+xml'" in report


def test_reversing_a_charts_data_fails_nbval(stored, tmp_path):
    shutil.copy(stored, tmp_path)
    shutil.copy(PROJECT / "notebooks" / "fired-up" / "battle-odds.ipynb", tmp_path)
    reverse = '[{**trace, "y": list(trace["y"])[::-1]} for trace in traces]'
    change = ("rulebook_widgets/ui/charts.py", "Figure(list(traces),", f"Figure({reverse},")
    report = pytest_on_a_changed_copy(tmp_path, [change], *NBVAL)
    assert "3 failed" in report and f"mismatch '{PLOTLY}'" in report and f"mismatch '{CHARTS}'" in report


def test_breaking_a_rule_fails_the_lessons_records(tmp_path):
    """Thieves are made to steal from the right."""
    shutil.copytree(PROJECT / "tests" / "lessons", tmp_path / "tests" / "lessons")
    shutil.copy(PROJECT / "tests" / "test_lesson_records.py", tmp_path)
    change = ("rulebook/fuego/phases/stealing.py", "(thief + 1) % 4", "(thief - 1) % 4")
    assert "1 failed, 1 passed" in pytest_on_a_changed_copy(tmp_path, [change], "-k", "fuego or heat")


def test_every_shipped_chart_has_its_picture_and_the_notebooks_stay_small():
    for file in NOTEBOOKS:
        assert all("image/png" in forms for forms in outputs(file) if {PLOTLY, CHARTS} & set(forms)), file
    assert sum(file.stat().st_size for file in NOTEBOOKS) < 15_000_000
