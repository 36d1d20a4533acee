"""Where two moves lead: the feature in which their playouts clearly differ."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from rulebook.core.evaluation import Evaluation
from rulebook.study.intervals import paired_gap
from rulebook.study.reasons import Reason

SLIGHT = 1e-9
"""The weight of a feature that can only help, where the fit has no use for it."""


class Ending(NamedTuple):
    """Where one playout stopped, for the seat that is advised."""

    stage: str
    features: Sequence[float]


def trend(
    evaluation: Evaluation[Any],
    players: int,
    seat: int,
    endings: tuple[Sequence[Ending], Sequence[Ending]],
    other: str,
    lead: float,
) -> Reason | None:
    """The difference between two moves' `endings`, deal by deal, that does most to explain the first one's `lead`."""
    ours, theirs = endings
    weights = [evaluation.weights(stage, players) for stage in sorted({ending.stage for ending in ours})]
    best, most = None, 0.0
    for at, feature in enumerate(evaluation.features):
        if not (feature.more or feature.less):
            continue
        gap = paired_gap([each.features[at] for each in ours], [each.features[at] for each in theirs])
        size, words = gap.size, feature.more if gap.size > 0 else feature.less
        weight = fmean(stage[at] for stage in weights) or feature.sign * SLIGHT
        worth = size * weight * (1 if lead > 0 else -1)
        if words and worth > most and gap.is_sure and abs(size) >= feature.noticeable:
            amount = f"{abs(size):.1f}" if abs(size) < 10 else f"{abs(size):.0f}"
            phrase = words.format(n=amount, percent=round(100 * abs(size)))
            parts = tuple(part.format(seat=seat) for part in feature.points_at)
            best, most = Reason(f"Played on by bots, it {phrase} than {other}, on average.", parts), worth
    return best
