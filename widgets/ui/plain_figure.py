"""A chart as the plain data that plotly.js draws, for the browser, which has no Python plotly."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any

UNSPLIT = ("paper_bgcolor", "plot_bgcolor")
"""In any other key an underscore leads a level down, as in `xaxis_dtick`."""


class PlainFigure:
    """The part of plotly's `Figure` that panels use."""

    def __init__(self, traces: Iterable[Mapping[str, Any]], layout: Mapping[str, Any]) -> None:
        self.data = [{"type": "scatter", **_set_only(trace)} for trace in traces]
        self.layout: dict[str, Any] = {}
        self.update_layout({key: value for key, value in layout.items() if key != "template"})

    def update_layout(self, changes: Mapping[str, Any] | None = None, **more: Any) -> PlainFigure:
        _merge(self.layout, {**(changes or {}), **more})
        return self

    def to_json(self) -> str:
        return json.dumps({"data": self.data, "layout": self.layout}, default=_as_json)


def _merge(into: dict[str, Any], changes: Mapping[str, Any]) -> None:
    for key, value in changes.items():
        if "_" in key and key not in UNSPLIT:
            key, _, below = key.partition("_")
            value = {below: value}
        if key == "title" and isinstance(value, str):
            value = {"text": value}
        if isinstance(value, Mapping):
            _merge(into.setdefault(key, {}), value)
        elif value is None:
            into.pop(key, None)
        else:
            into[key] = value


def _set_only(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: _set_only(v) if isinstance(v, Mapping) else v for key, v in values.items() if v is not None}


def _as_json(value: Any) -> Any:
    """Such as a range, or a fraction."""
    return list(value) if isinstance(value, Iterable) else float(value)
