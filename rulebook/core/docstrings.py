"""mypyc drops docstrings. This gives a compiled public class its own back, from the source installed beside it."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any


def keep_docstrings(*classes: type) -> None:
    """Does nothing in pure Python. Compiled code calls the members directly, so it loses no speed."""
    for kind in classes:
        if inspect.getfile(kind).endswith((".py", ".pyc")):
            continue
        source = (Path(__file__).parents[2] / f"{kind.__module__.replace('.', '/')}.py").read_text(encoding="utf-8")
        for node in ast.parse(source).body:
            if isinstance(node, ast.ClassDef) and node.name == kind.__name__:
                _document(kind, node)


def _document(kind: type, written: ast.ClassDef) -> None:
    kind.__doc__ = ast.get_docstring(written)
    for node in written.body:
        if isinstance(node, ast.FunctionDef) and (words := ast.get_docstring(node)):
            member = vars(kind)[node.name]
            if inspect.isgetsetdescriptor(member):
                setattr(kind, node.name, property(member.__get__, doc=words))
            elif not node.decorator_list:
                setattr(kind, node.name, _documented(member, words))


def _documented(compiled: Callable[..., Any], words: str) -> Callable[..., Any]:
    @wraps(compiled)
    def method(*args: Any, **kwargs: Any) -> Any:
        return compiled(*args, **kwargs)

    method.__doc__ = words
    return method
