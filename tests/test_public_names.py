import inspect
import subprocess
import sys

import pytest

import rulebook

DEFINED = [getattr(rulebook, name) for name in rulebook.__all__ if callable(getattr(rulebook, name))]


@pytest.mark.parametrize("thing", DEFINED, ids=lambda thing: thing.__name__)
def test_every_public_name_has_a_docstring(thing):
    assert thing.__doc__ and not thing.__doc__.startswith(f"{thing.__name__}(")
    members = {name: member for name, member in vars(thing).items() if not name.startswith("_")}
    methods = {name for name, member in members.items() if inspect.isfunction(member) or isinstance(member, property)}
    assert [name for name in methods if not members[name].__doc__] == []


def test_importing_loads_no_slow_library():
    slow = {"choix", "scipy", "numpy", "pandas", "networkx", "loky", "tqdm"}
    code = "import sys, rulebook; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "rulebook" in loaded and not slow & set(loaded)
