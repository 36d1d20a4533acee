"""A review's chart, as plain SVG: the chance of winning, and under it a row of bars for each cause of change."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rulebook import Mistake, Review
from rulebook.study.wording import points
from rulebook_widgets.ui.markup import Markup, join, svg, tag, text

CAUSES = {
    "luck": ("Luck", "#1c7ed6"),
    "own": ("Your moves", "#e8590c"),
    "others": ("Others' play, and the rest", "#868e96"),
}
MARK = "#c2410c"
LEFT, RIGHT, TOP, PLOT, AXIS, ROW = 44, 12, 16, 140, 26, 62
SHORTEST_SCALE = 0.1
"""A bar fills its row at the largest change, or at this, so that small changes look small."""


class Chart:
    def __init__(self, review: Review, marked: Sequence[Mistake], round_word: str, narrow: bool) -> None:
        self.review, self.marked, self.round_word = review, marked, round_word
        self.width, self.bars = (360, 24) if narrow else (600, 40)
        self.shape = "narrow" if narrow else "wide"
        self.chances = [review.points[0].chance, *review.chances]

    def x(self, place: float) -> float:
        """Of a place in `review.points`."""
        return round(LEFT + (self.width - LEFT - RIGHT) * place / (len(self.chances) - 1), 1)

    def y(self, chance: float) -> float:
        return round(TOP + PLOT * (1 - chance), 1)

    def draw(self) -> Markup:
        parts = ", ".join(f"{CAUSES[cause][0]} {points(total, True)}" for cause, total in self.review.totals.items())
        label = f"Your chance of winning went from {self.chances[0]:.0%} to {self.chances[-1]:.0%}. {parts}."
        height = TOP + PLOT + AXIS + ROW * len(CAUSES)
        drawn = [self._grid(), self._rounds(), self._line(), self._marks(), self._rows()]
        return svg(self.width, height, label, drawn, class_=f"picture review-chart {self.shape}")

    def _grid(self) -> Iterator[Markup]:
        for chance in (0, 0.5, 1):
            yield _rule(LEFT, self.y(chance), self.width - RIGHT, self.y(chance))
            yield _words(LEFT - 5, self.y(chance), f"{chance:.0%}", "end")

    def _rounds(self) -> Iterator[Markup]:
        """A number is left out where there is no room for it."""
        free = 0.0
        for place, (last, point) in enumerate(pairwise(self.review.points), 1):
            if point.round and (place == 1 or point.round != last.round) and (x := self.x(place)) >= free:
                words = str(point.round) if free else f"{self.round_word.capitalize()} {point.round}"
                free = x + 8 * len(words) + 10
                yield join(_rule(x, TOP, x, TOP + PLOT + 14), _words(x + 3, TOP + PLOT + 10, words))

    def _line(self) -> Markup:
        course = " ".join(f"{self.x(place)},{self.y(chance)}" for place, chance in enumerate(self.chances))
        floor = f"{self.width - RIGHT},{self.y(0)} {LEFT},{self.y(0)}"
        return join(
            tag("polygon", points=f"{course} {floor}", fill="currentColor", opacity=0.09),
            tag("polyline", points=course, fill="none", stroke="currentColor", stroke_width=2, stroke_linejoin="round"),
        )

    def _marks(self) -> Iterator[Markup]:
        """Each stands off the line on a stem, and clear of the others."""
        taken: list[complex] = []
        for mistake in self.marked:
            x, y = self.x(mistake.index + 1), self.y(self.chances[mistake.index + 1])
            rise = 22 if y < TOP + PLOT / 2 else -22
            spots = (complex(max(x, LEFT + 10), y + rise * step) for step in (1, 2, 3, 4, 5))
            taken.append(next(spot for spot in spots if all(abs(spot - other) >= 21 for other in taken)))
            yield tag("line", x1=x, y1=y, x2=taken[-1].real, y2=taken[-1].imag, stroke=MARK, stroke_width=2)
        for number, spot in enumerate(taken, 1):
            yield tag("circle", cx=spot.real, cy=spot.imag, r=10, fill=MARK)
            yield text(spot.real, spot.imag, number, 13, font_weight=700)

    def _rows(self) -> Iterator[Markup]:
        changes = self.review.points[1:]
        count = min(self.bars, len(changes))
        spans = list(pairwise(round(len(changes) * n / count) for n in range(count + 1)))
        sums = {cause: [sum(getattr(p, cause) for p in changes[a:b]) for a, b in spans] for cause in CAUSES}
        scale = (ROW / 2 - 9) / max(SHORTEST_SCALE, *(abs(change) for row in sums.values() for change in row))
        for row, (cause, (name, colour)) in enumerate(CAUSES.items()):
            top = TOP + PLOT + AXIS + ROW * row
            middle = top + ROW / 2 + 8
            yield _words(
                2, top + 8, [tag("tspan", name, font_weight=700), f" {points(self.review.totals[cause], True)}"]
            )
            yield _rule(LEFT, middle, self.width - RIGHT, middle)
            for (start, end), change in zip(spans, sums[cause], strict=True):
                size, x = abs(change) * scale, self.x(start)
                tip = tag("title", f"{name}: {points(change, True)}")
                y = middle - size * (change > 0)
                yield tag("rect", tip, x=x + 1, y=y, width=max(self.x(end) - x - 2, 1), height=size, fill=colour)


def _rule(x1: float, y1: float, x2: float, y2: float) -> Markup:
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke="currentColor", opacity=0.22)


def _words(x: float, y: float, words: object, anchor: str = "start") -> Markup:
    return text(x, y, words, 13, "currentColor", text_anchor=anchor)
