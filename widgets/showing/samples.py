"""The outcomes of an experiment as a chart: each sample's mean, with its interval."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import isfinite, sqrt
from numbers import Real
from statistics import fmean, stdev
from typing import Any

from rulebook import RulebookError
from rulebook.study.intervals import wilson_interval
from rulebook_widgets.ui import charts

Z_95 = 1.96


def samples_chart(samples: Mapping[Any, Sequence[Any]]) -> Any:
    """Samples of True and False are shares, with Wilson's interval. Others get the normal interval of a mean."""
    for label, sample in samples.items():
        if len(sample) < 2 or not all(isinstance(value, Real) and isfinite(value) for value in sample):
            raise RulebookError(f"The sample '{label}' must be a list of two or more finite numbers.")
    if all(isinstance(value, bool) for sample in samples.values() for value in sample):
        rows = [
            charts.Share(str(label), fmean(sample), *wilson_interval(sum(sample), len(sample)))
            for label, sample in samples.items()
        ]
        return charts.shares("Shares, with 95% intervals", rows)
    means = [fmean(sample) for sample in samples.values()]
    margins = [Z_95 * stdev(map(float, sample)) / sqrt(len(sample)) for sample in samples.values()]
    places = 1 if max(margins) >= 1 else 2
    trace = {
        "type": "scatter",
        "mode": "markers+text",
        "x": [round(mean, 6) for mean in means],
        "y": [charts.plain(str(label)) for label in samples],
        "text": [f"{mean:.{places}f} ± {margin:.{places}f}" for mean, margin in zip(means, margins, strict=True)],
        "textposition": "top center",
        "cliponaxis": False,
        "error_x": {"array": [round(margin, 6) for margin in margins], "thickness": 2, "width": 5},
        "marker": {"size": 11},
        "hovertemplate": "%{y}: %{text}<extra></extra>",
    }
    axes: dict[str, Any] = {
        "xaxis_zerolinecolor": charts.INK,
        "yaxis": {"type": "category", "range": [len(means) - 0.5, -0.8], "dtick": 1, "ticksuffix": " "},
    }
    return charts.figure("Means, with 95% intervals", [trace], height=130 + 38 * len(means), **axes)
