"""Figures, tokens and labels. Each clan has a shape of base as well as a colour."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.events import figure_name
from rulebook_widgets.playing.motion import enlarges
from rulebook_widgets.playing.scene import halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

SEA, PANEL, INK, CREAM, FAINT, GOLD = "#101d27", "#1f303d", "#15181c", "#fbf3df", "#b4c2cc", "#ffd54a"
BLOOD, EMBER = "#a51d1d", "#ff8a3c"
CLAN_COLOURS = ("#ff7b6b", "#8fe08a", "#8cc8ff", "#e6bd8a")
BASES = (
    "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0",
    "M0-17 15-8V8L0 17-15 8V-8z",
    "M-14-14H14V14H-14z",
    "M-14-14H14V3Q13 13 0 18Q-13 13-14 3z",
)
GLYPHS = {
    "warrior": "M-7 3A7 9 0 0 1 7 3zM-8 4H8V7H-8zM-7 1Q-14-2-9-11Q-10-4-5-3zM7 1Q14-2 9-11Q10-4 5-3z",
    "leader": "M-7-11H-4.500V11H-7zM-4-10H10L6-5 10 0H-4z",
    "ship": "M-13-3Q-10 4-6 4H6Q10 4 13-3Q12 9 4 9H-4Q-12 9-13-3zM-1-12H1V4H-1zM-7-9H-2V1H-6zM2-9H7L6 1H2z",
}
MONSTER_HORNS = "M-12-9-15-20-5-13zM12-9 15-20 5-13z"
KIND_COLOURS = {"battle": "#a32222", "quest": "#27703a", "upgrade": "#23252b"}
TOKEN_COLOURS = {"rage": "#a32222", "axes": "#215c9c", "horns": "#565b63", "glory": "#5b3aa0", "all": "#1d7a3c"}
EDGE = "#38505f"
SMALL = 11
"""The least size of text."""
STACK = 42
"""The width of a figure with its count."""
Chip = tuple[float, Markup]
"""A small label, with its width."""


def width_of(words: str, size: float = SMALL, bold: bool = False) -> float:
    """Roughly, in the widest font likely to be used."""
    ems = sum(0.32 if c in "iljtfrI'.,:/ " else 0.95 if c in "mwMW" or c > "\u2000" else 0.65 for c in words)
    return ems * size * (1.13 if bold else 1)


def write(
    x: float,
    y: float,
    words: Any,
    size: float = SMALL,
    fill: str = CREAM,
    bold: bool = False,
    anchor: str | None = None,
    room: float | None = None,
    **more: Any,
) -> Markup:
    """A line whose middle is at height `y`. Plain words that are wider than `room` are squeezed into it."""
    if room and width_of(words, size, bold) > room:
        more |= {"textLength": round(room), "lengthAdjust": "spacingAndGlyphs"}
    look = {"font_size": size, "fill": fill, "font_weight": 700 if bold else None, "text_anchor": anchor}
    return tag("text", words, x=round(x), y=round(y + 0.36 * size), **look, **more)


def centred(x: float, y: float, words: Any, size: float = SMALL, fill: str = CREAM, **more: Any) -> Markup:
    return write(x, y, words, size, fill, anchor="middle", **more)


def change(now: int, before: int) -> Markup:
    """For the end of a line: how far a number has moved."""
    return tag("tspan", f" {now - before:+}", fill=GOLD, font_size=SMALL) if now != before else Markup()


@lru_cache(maxsize=256)
def panel(width: float, height: float, stroke: str = EDGE, fill: str = PANEL) -> Markup:
    return join(
        halo(2, 2, width - 4, height - 4, 5), tag("rect", width=width, height=height, rx=7, fill=fill, stroke=stroke)
    )


def opener(width: float, height: float) -> Markup:
    """A turned corner, on a summary that opens."""
    return tag("path", d=f"M{width - 3:g} {height - 10:g}v7h-7z", fill=FAINT)


def target(x: float, y: float, width: float, height: float, **more: Any) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, fill="transparent", **more)


def emblem(seat: int, x: float, y: float) -> Markup:
    return tag("path", d=BASES[seat], fill=CLAN_COLOURS[seat], transform=at(x, y, 0.36))


def star(x: float, y: float) -> Markup:
    """Marks what has changed since the viewer's last move."""
    return tag("path", d=f"M{x:g} {y - 7:g}l2 5 5 2-5 2-2 5-2-5-5-2 5-2z", fill="#fff", stroke=INK)


@lru_cache(maxsize=1024)
def figure(seat: int, name: str, strength: int, count: int = 1, new: bool = False) -> Markup:
    """Centred on the origin, with its strength in a red circle at its foot and any count beside it."""
    words = figure_name(name).split()
    initials = words[0][0] + (words[-1][0] if len(words) > 1 else words[0][1:2])
    return join(
        tag("circle", r=16, class_="halo"),
        tag(
            "g",
            name not in GLYPHS and tag("path", d=MONSTER_HORNS, fill=CREAM, stroke=INK),
            tag("path", d=BASES[seat], fill=CLAN_COLOURS[seat], stroke=INK),
            name in GLYPHS and tag("path", d=GLYPHS[name], fill=INK, transform=at(-0.5, -1.5, 0.9)),
            transform="scale(.87)",
        ),
        name not in GLYPHS and centred(-0.5, -3, initials, fill=INK, bold=True),
        tag("circle", cx=10, cy=10, r=6.5, fill=BLOOD, stroke=CREAM),
        centred(10, 10, strength, bold=True),
        count > 1 and write(15, -11, f"×{count}"),
        new and star(-12, -11),
    )


def token_words(token: str, glory: int) -> str:
    return {"glory": f"{glory} glory", "all": "+All stats"}.get(token, f"+{token.capitalize()}")


@lru_cache(maxsize=64)
def token(reward: str, glory: int, pillaged: bool = False) -> Markup:
    """Centred on the origin."""
    words = "pillaged" if pillaged else token_words(reward, glory)
    width = 72 if reward == "all" else 50
    fill, stroke = (INK, "#59636b") if pillaged else (TOKEN_COLOURS[reward], CREAM)
    return join(
        halo(-width / 2 + 1, -8, width - 2, 16, 8),
        tag("rect", x=-width / 2, y=-9, width=width, height=18, rx=9, fill=fill, stroke=stroke),
        centred(0, 0, words, fill=FAINT if pillaged else "#fff", room=width - 5),
    )


def card_title(card: Card) -> str:
    """Enough to tell apart the cards that share a name."""
    if card.kind == "quest":
        return f"{card.name} quest ({card.glory})"
    return f"{card.name} +{card.strength}" if card.kind == "battle" else card.name


def card_text(card: Card) -> str:
    return f"Strength {card.strength}. {card.text}" if card.slot == "monster" and card.effect else card.text


@lru_cache(maxsize=1024)
def chip(words: str, fill: str, caption: str = "", new: bool = False) -> Chip:
    width = min(round(width_of(words)) + 8, 200)
    shape = tag("rect", width=width, height=16, rx=4, fill=fill, stroke=GOLD if new else "#6c7a85")
    label = centred(width / 2, 8, words, room=width - 6)
    return width, tag("g", shape, label, new and star(0, 1), **(enlarges(caption) if caption else {}))


def card_chip(card: Card, new: bool = False) -> Chip:
    return chip(card_title(card), KIND_COLOURS[card.kind], card_text(card), new)


def plain(words: str) -> Chip:
    return round(width_of(words)) + 2, write(0, 8, words, fill=FAINT)


def flow(items: Iterable[Chip], x: float, y: float, room: float) -> tuple[Sequence[Markup], float]:
    """Chips in rows, and the height that they take."""
    placed, across, down = [], 0.0, 0
    for width, item in items:
        if across and across + width > room:
            across, down = 0, down + 19
        placed.append(tag("g", item, transform=at(x + across, y + down)))
        across += width + 3
    return placed, down + 19 if placed else 0
