"""Keep every test, and every notebook's kernel, out of the user's own folder, and tell nbval how to compare charts."""

import json
import os
import tempfile

import pytest

_HOME = tempfile.TemporaryDirectory(prefix="rulebook-tests-")
os.environ["RULEBOOK_HOME"] = _HOME.name


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_HOME", str(tmp_path / "home"))


def pytest_collection_modifyitems(items):
    """nbval compares SVG and skips PNG. It passes each output through `sanitize`."""
    for cell in items:
        if hasattr(cell, "compare_outputs"):
            cell.sanitize = _text_of


def _text_of(form):
    return form if isinstance(form, str) else json.dumps(_comparable(form))


def _comparable(form):
    """A chart without plotly's theme, which changes with its version, or the last digits of its numbers."""
    if isinstance(form, dict):
        return {key: _comparable(value) for key, value in sorted(form.items()) if key not in ("template", "config")}
    if isinstance(form, list):
        return [_comparable(value) for value in form]
    return float(f"{form:.9g}") if isinstance(form, float) else form
