"""Fired Up's dice, icons and lettering. Every colour comes with a shape or a letter."""

from __future__ import annotations

import re
import textwrap
from functools import lru_cache
from typing import Any

from rulebook.fired_up.model.components import Parts
from rulebook.fired_up.model.components import title as title
from rulebook.fired_up.model.state import State
from rulebook_widgets.playing.names import shortened
from rulebook_widgets.ui.markup import Markup, at, tag

NIGHT, PANEL, EDGE, WHITE, FAINT, GOLD = "#12142b", "#232748", "#454b7d", "#f4f5ff", "#b0b6dd", "#ffd54a"
RED, BLUE, PURPLE, HURT, GOOD = "#d6363f", "#2470d8", "#7440d4", "#ff9191", "#7be3a4"
SEAT_COLOURS = ("#74b3ff", "#ffdf5e", "#ff8585", "#d0a2ff", "#74dd96")
FIGHTER_COLOURS = ("#a9b8cc", "#f7c948", "#62d58b", "#f08fdc", "#ff9a5c", "#74dcf2")
FINGER = 40
NEAR_WIDTH, NEAR_HEIGHT = 352, 130
"""The size of whatever lies beside the hand: the dice tray, a battle or a notice."""
ICONS = {
    "buff": "M0-11 10 0H4V10H-4V0H-10z",
    "morale": "M-10-1H-6V10H-10zM-4-1 0-6 1-11Q6-11 4-3H9Q11-2 10 1L8 8Q7 10 5 10H-4z",
    "sprint": "M3-11-8 2H-1L-3 11 8-3H1z",
    "target": "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0M-8 0a8 8 0 1 1 16 0a8 8 0 1 1-16 0"
    "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "social": "M-7-9H7Q10-9 10-6V2Q10 5 7 5H0L-6 11V5H-7Q-10 5-10 2V-6Q-10-9-7-9z",
    "x2": "M-11-2-9-4-6-1-3-4-1-2-4 1-1 4-3 6-6 3-9 6-11 4-8 1zM1-4Q1-9 6-9T11-4Q11-1 5 5H11V8H1V5Q8-2 8-4T4-4z",
    "head": "M-8-2A8 9 0 1 1 8-2Q8 4 4 7V11H-4V7Q-8 4-8-2M-5-3V0H5V-3z",
    "hand": "M-5 11-11 1-9-1-6 2V-8H-3V-1H-2V-11H1V-1H2V-10H5V-1H6V-7H9V5L6 11z",
    "torso": "M-4-9Q0-5 4-9L11-6 9 1 6 0V10H-6V0L-9 1-11-6z",
    "feet": "M-8-10H1V0L9 4Q11 5 11 10H-8z",
    "special": "M0-12 3-4 11-7 5 0 11 7 3 4 0 12-3 4-11 7-5 0-11-7-3-4z",
    "wild": "M0-11 9-8V0Q9 7 0 11Q-9 7-9 0V-8zM0-6-4 0 0 6 4 0z",
    "blank": "",
    "lock": "M-8-1H-6V-4A6 6 0 0 1 6-4V-1H8V10H-8zM-3-1H3V-4A3 3 0 0 0-3-4z",
    "heart": "M0 10C-16-2-7-14 0-5C7-14 16-2 0 10z",
    "wound": "M0-11Q8 0 8 4A8 7 0 0 1-8 4Q-8 0 0-11z",
}


def fighter_colour(name: str, parts: Parts) -> str:
    return FIGHTER_COLOURS[list(parts.fighters).index(name) % len(FIGHTER_COLOURS)]


def baseline(middle: float, size: float) -> float:
    """Where to set letters to centre them: a table has too many to ask for that with an attribute on each."""
    return round(middle + 0.36 * size, 1)


def _text(x: float, y: float, line: str, size: float, fill: str, align: str, **more: Any) -> Markup:
    anchor = None if align == "start" else align
    return tag("text", line, x=x, y=baseline(y, size), font_size=size, fill=fill, text_anchor=anchor, **more)


@lru_cache(maxsize=4096)
def words(x: float, y: float, line: str, size: float = 11, fill: str = WHITE, align: str = "middle") -> Markup:
    return _text(x, y, line, size, fill, align)


@lru_cache(maxsize=4096)
def bold(x: float, y: float, line: str, size: float = 11, fill: str = WHITE, align: str = "middle") -> Markup:
    return _text(x, y, line, size, fill, align, font_weight=700)


@lru_cache(maxsize=1024)
def fitted(
    x: float, y: float, line: str, room: float, size: float = 11, fill: str = WHITE, align: str = "middle"
) -> Markup:
    """Bold, and squeezed if it might be wider than `room`."""
    ems = sum(1 if letter in "mwMW…" else 0.4 if letter in "fijlrtI .:" else 0.72 for letter in line)
    squeezed = {"textLength": room, "lengthAdjust": "spacingAndGlyphs"} if ems * size > room else {}
    return _text(x, y, line, size, fill, align, font_weight=700, **squeezed)


@lru_cache(maxsize=4096)
def plate(x: float, y: float, width: float, height: float, fill: str = PANEL, radius: float = 8, **more: Any) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, **more)


@lru_cache(maxsize=4096)
def disc(x: float, y: float, radius: float, fill: str, **more: Any) -> Markup:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


@lru_cache(maxsize=4096)
def icon(name: str, x: float, y: float, scale: float = 1, fill: str = WHITE, flipped: bool = False) -> Markup:
    place = at(x, y, scale) + " scale(1 -1)" * flipped
    return tag("path", d=ICONS[name], fill=fill, fill_rule="evenodd", transform=place)


@lru_cache(maxsize=4096)
def die(face: str, x: float, y: float, size: float, colour: str, rim: str = NIGHT) -> Markup:
    """A die with its top left corner at a point."""
    return tag(
        "g",
        tag("title", face),
        plate(x, y, size, size, colour, size / 5, stroke=rim, stroke_width=1.5),
        plate(x + 2, y + 2, size - 4, size / 2.5, "#fff", size / 6, opacity=0.1),
        icon(face, x + size / 2, y + size / 2, size / 31),
    )


def wrap(sentence: str, width: int, most: int) -> list[str]:
    return textwrap.wrap(sentence, width, max_lines=most, placeholder="…")


def briefly(sentence: str) -> str:
    """
    >>> briefly("The attack deals at least 2 wounds.")
    'Attack deals 2+ wounds.'
    """
    short = re.sub(r"([Aa])t least (\d+)", r"\2+", sentence).removeprefix("The ")
    return short[:1].upper() + short[1:]


def fighter_names(state: State) -> dict[str, str]:
    """Each fighter's name, cut to fit the table."""
    return _short_names(tuple(state.fighters))


@lru_cache(maxsize=64)
def _short_names(names: tuple[str, ...]) -> dict[str, str]:
    return dict(zip(names, shortened(names, 7), strict=True))
