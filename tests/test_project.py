"""Packaging, Binder and the docs."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import grimp
import networkx
import pytest

PROJECT = Path(__file__).parent.parent
SETTINGS = tomllib.loads((PROJECT / "pyproject.toml").read_text())
DOCS = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("rulebook", "rulebook_widgets", cache_dir=None)
    imports = networkx.DiGraph({module: graph.find_modules_directly_imported_by(module) for module in graph.modules})
    assert [circle for circle in networkx.strongly_connected_components(imports) if len(circle) > 1] == []


def test_binder_pins_every_dependency_without_a_url():
    lines = (PROJECT / "binder" / "requirements.txt").read_text().splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w.-]+==[\w.!+]+", pin) for pin in pins)
    needed = {re.match(r"[\w-]+", requirement)[0] for requirement in SETTINGS["project"]["dependencies"]}
    assert needed <= {pin.partition("==")[0] for pin in pins}


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_a_pages_examples_run_and_its_links_lead_somewhere(page, tmp_path):
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    (tmp_path / "examples.py").write_text("\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)))
    ran = subprocess.run([sys.executable, "examples.py"], cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


def test_breaking_a_rule_fails_the_notebook_tests(tmp_path):
    """The notebooks' text outputs must really hold the rules: here, thieves are made to steal from the right."""
    shutil.copytree(PROJECT / "rulebook", tmp_path / "rulebook")
    shutil.copy(PROJECT / "notebooks" / "fuego" / "01-goal.ipynb", tmp_path)
    scoring = tmp_path / "rulebook" / "fuego" / "phases" / "stealing.py"
    scoring.write_text(scoring.read_text().replace("(thief + 1) % 4", "(thief - 1) % 4"))
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "01-goal.ipynb"]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    ran = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert "1 failed" in ran.stdout and "mismatch 'text/plain'" in ran.stdout
