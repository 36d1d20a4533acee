"""Write docs/api.md from the docstrings of the public names.

python tools/api_reference.py
"""

from __future__ import annotations

import dataclasses
import inspect
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

PAGE = Path(__file__).parent.parent / "docs" / "api.md"
MODULES = (
    "rulebook",
    "rulebook_widgets",
    "rulebook.fuego",
    "rulebook.heat",
    "rulebook.blood_rage",
    "rulebook.fired_up",
)
INTERNAL = {
    "Game": ("advance", "allowed", "begin", "go_to"),
    "Study": ("at", "entries", "stage", "text"),
    "Event": ("secret", "template"),
    "Rule": ("example", "keywords"),
}
"""Members that Rulebook's own layers share. Showing one here would promise to keep it."""
HEAD = """# API reference

Generated from the docstrings by `python tools/api_reference.py`. [The Python API](python.md) explains how these fit
together, and [Developing](developing.md) covers the modules for adding a game.
"""


def call(name: str, function: Any) -> str:
    """As it would be called, with defaults but no types."""
    signature = inspect.signature(function)
    shown = [p.replace(annotation=p.empty) for p in signature.parameters.values() if p.name != "self"]
    written = str(signature.replace(parameters=shown, return_annotation=signature.empty))
    return name + written.replace("Ellipsis", "...")


def prose(thing: Any) -> str:
    """A docstring as Markdown, with its examples fenced."""
    paragraphs = (inspect.getdoc(thing) or "").split("\n\n")
    return "\n\n".join(f"```pycon\n{part}\n```" if part.startswith(">>>") else part for part in paragraphs)


def members(kind: type) -> Iterator[str]:
    hidden = INTERNAL.get(kind.__name__, ())
    is_data = dataclasses.is_dataclass(kind)
    fields = [field.name for field in dataclasses.fields(kind)] if is_data else getattr(kind, "_fields", ())
    if shown := [f"`{name}`" for name in fields if not name.startswith("_") and name not in hidden]:
        yield f"Fields: {', '.join(shown)}.\n"
    ours = [base for base in kind.__mro__ if base.__module__.startswith("rulebook")]
    found = {name: member for base in reversed(ours) for name, member in vars(base).items()}
    for name, member in sorted(found.items()):
        is_method = inspect.isfunction(member) or isinstance(member, classmethod)
        if not name.startswith("_") and name not in hidden and (is_method or isinstance(member, property)):
            summary = re.sub(r"\s+", " ", prose(getattr(kind, name)).partition("```")[0]).strip()
            yield f"- `{call(name, getattr(kind, name)) if is_method else name}`" + f": {summary}" * bool(summary)


def reference() -> str:
    parts = [HEAD]
    for module in map(import_module, MODULES):
        parts.append(f"## `{module.__name__}`\n\n{prose(module)}\n")
        things = {name: getattr(module, name) for name in module.__all__}
        if constants := [f"`{name}`" for name, thing in things.items() if not callable(thing)]:
            parts.append(f"Constants: {', '.join(constants)}.\n")
        for name, thing in sorted(things.items(), key=lambda item: inspect.isclass(item[1])):
            if inspect.isclass(thing):
                parts.append("\n".join([f"### `{name}`\n\n{prose(thing)}\n", *members(thing)]).rstrip() + "\n")
            elif callable(thing):
                parts.append(f"### `{name}`\n\n```py\n{call(name, thing)}\n```\n\n{prose(thing)}\n")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
