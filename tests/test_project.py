"""Packaging, Binder and the docs."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import grimp
import networkx
import pytest

from tools import api_reference

PROJECT = Path(__file__).parent.parent
SETTINGS = tomllib.loads((PROJECT / "pyproject.toml").read_text())
DOCS = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("rulebook", "rulebook_widgets", cache_dir=None)
    imports = networkx.DiGraph({module: graph.find_modules_directly_imported_by(module) for module in graph.modules})
    assert [circle for circle in networkx.strongly_connected_components(imports) if len(circle) > 1] == []


@pytest.mark.parametrize(
    ("folders", "requirements"),
    [
        (["binder"], SETTINGS["project"]["dependencies"]),
        (["binder", "hub"], SETTINGS["project"]["optional-dependencies"]["hub"]),
    ],
)
def test_every_dependency_is_pinned_without_a_url(folders, requirements):
    lines = [line for folder in folders for line in (PROJECT / folder / "requirements.txt").read_text().splitlines()]
    pins = [line for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w.-]+==[\w.!+]+", pin) for pin in pins)
    needed = {re.match(r"[\w-]+", requirement)[0] for requirement in requirements}
    assert needed <= {pin.partition("==")[0] for pin in pins}


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_a_pages_examples_run_and_its_links_lead_somewhere(page, tmp_path):
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    (tmp_path / "examples.py").write_text("\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)))
    ran = subprocess.run([sys.executable, "examples.py"], cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


def test_the_api_reference_is_the_docstrings():
    assert api_reference.PAGE.read_text(encoding="utf-8") == api_reference.reference(), "Run tools/api_reference.py."
