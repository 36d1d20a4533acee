"""The player aid: one self-contained page that prints on A4 and on Letter."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from rulebook.core.engine import Setup
from rulebook_widgets.kit import Kit, Point
from rulebook_widgets.playing.log import stand_in_notice
from rulebook_widgets.reference.documents import UNOFFICIAL, document, rule_numbers, setup_words
from rulebook_widgets.ui.markup import Markup, join, tag

# The room for text, in points, on the narrower paper (A4) and the shorter one (Letter), less title and footer.
COLUMN_WIDTH = 236
COLUMNS_HEIGHT = 2 * 660
LETTER_WIDTH = 0.5
"""An average letter of Arial, with room for ragged line ends, in ems."""
FONT_SIZES = [half / 2 for half in range(26, 11, -1)]


def aid_html(kit: Kit, setup: Setup[Any]) -> str:
    engine, teaching = kit.engine, kit.teaching(setup)
    parts = dict(teaching.aid)
    cited = {rule for points in parts.values() for point in points for rule in point.rules}
    missed = [engine.catalogue.rules[rule] for rule in teaching.often_missed]
    reminders = [Point(f"{rule.title}. {rule.text}", (rule.id,)) for rule in missed]
    if reminders and _font_size(fuller := parts | {"Often missed": reminders}) >= 10:
        parts, cited = fuller, cited | set(teaching.often_missed)
    sections = (
        tag("section", tag("h2", heading), tag("ul", (_line(kit, point) for point in points)))
        for heading, points in parts.items()
    )
    doubtful = any(engine.catalogue.rules[rule].source in ("ruling", "stand-in") for rule in cited)
    footer = tag(
        "footer",
        stand_in_notice(setup.box, setup.options),
        tag(
            "p",
            "Small numbers are Rulebook's rule numbers. ",
            doubtful and "A star marks our own ruling or stand-in. ",
            f"{engine.credit} {UNOFFICIAL}",
        ),
    )
    header = tag("header", tag("h1", engine.title), tag("p", setup_words(engine, setup)))
    css = (Path(__file__).parent / "aid.css").read_text(encoding="utf-8")
    body = join(header, tag("main", sections, style=f"font-size:{_font_size(parts):g}pt"), footer)
    return document(f"{engine.title} player aid", tag("style", Markup(css)), body)


def _line(kit: Kit, point: Point) -> Markup:
    numbers = tag("small", rule_numbers(kit.engine, point.rules))
    return tag("li", point.words, " ", numbers, class_=bool(re.match(r"\d+\. ", point.words)) and "numbered")


def _font_size(parts: Mapping[str, Sequence[Point]]) -> float:
    """The largest size at which the text fits, worked out here so that the page needs no script."""

    def height(size: float) -> float:
        per_line = COLUMN_WIDTH / (size * LETTER_WIDTH)
        lengths = [len(point.words) + 4 * len(point.rules) for points in parts.values() for point in points]
        lines = sum(math.ceil(length / per_line) for length in lengths)
        return size * (1.3 * lines + 0.4 * len(lengths) + 2.8 * len(parts))

    return next((size for size in FONT_SIZES if height(size) <= COLUMNS_HEIGHT), FONT_SIZES[-1])
