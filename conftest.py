"""Keep every test, and every notebook's kernel, out of the user's own folder."""

import os
import tempfile

import pytest

_HOME = tempfile.TemporaryDirectory(prefix="rulebook-tests-")
os.environ["RULEBOOK_HOME"] = _HOME.name


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_HOME", str(tmp_path / "home"))
