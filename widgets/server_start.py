"""Starts a Jupyter server seconds sooner: `python -m rulebook_widgets.server_start MODULE [OPTION ...]`."""

from __future__ import annotations

import runpy
import sys


def skip_unused_parsers() -> None:
    """jsonschema does without this package, which builds parsers for seconds as it is imported. Jupyter uses none."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


if __name__ == "__main__":
    skip_unused_parsers()
    runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
