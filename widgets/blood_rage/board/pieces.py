"""Figures, cards and labels. Each clan has a shape of base as well as a colour."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.events import figure_name
from rulebook_widgets.playing.scene import halo
from rulebook_widgets.ui.markup import Markup, at, join, tag, text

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
NARROW = 125
"""A card narrower than this has its number at the foot, to leave room for its name."""
LETTER = 6.9
"""The mean width of a letter at size 12, in the widest font likely to be used."""


def left(x: float, y: float, words: object, size: float = 12, fill: str = CREAM, bold: bool = False) -> Markup:
    return text(x, y, words, size, fill, text_anchor="start", font_weight=700 if bold else None)


def panel(width: float, height: float, stroke: str = "#38505f") -> Markup:
    return tag("rect", width=width, height=height, rx=8, fill=PANEL, stroke=stroke)


def emblem(seat: int, x: float, y: float) -> Markup:
    return tag("path", d=BASES[seat], fill=CLAN_COLOURS[seat], transform=at(x, y, 0.5))


@lru_cache(maxsize=1024)
def figure(seat: int, name: str, strength: int, count: int = 1, new: bool = False) -> Markup:
    """Centred on the origin, with its strength in a red circle."""
    words = figure_name(name).split()
    initials = words[0][0] + (words[-1][0] if len(words) > 1 else words[0][1:2])
    return join(
        tag("circle", r=18, class_="halo"),
        name not in GLYPHS and tag("path", d=MONSTER_HORNS, fill=CREAM, stroke=INK),
        tag("path", d=BASES[seat], fill=CLAN_COLOURS[seat], stroke=INK, stroke_width=1.5),
        tag("path", d=GLYPHS[name], fill=INK) if name in GLYPHS else text(-1, -2, initials, 13, INK, font_weight=700),
        tag("circle", cx=11, cy=11, r=7.5, fill=BLOOD, stroke=CREAM),
        text(11, 11.5, strength, 12, font_weight=700),
        count > 1
        and [
            tag("rect", x=1, y=-22, width=22, height=14, rx=7, fill=INK, stroke=FAINT),
            text(12, -15, f"×{count}", 12, CREAM),
        ],
        new and tag("path", d="M-13-21-11-15-5-13-11-11-13-5-15-11-21-13-15-15z", fill="#fff", stroke=INK),
    )


def token_words(token: str, glory: int) -> str:
    return {"glory": f"{glory} glory", "all": "+All stats"}.get(token, f"+{token.capitalize()}")


@lru_cache(maxsize=64)
def token(reward: str, glory: int, pillaged: bool = False) -> Markup:
    """Centred on the origin."""
    words = "pillaged" if pillaged else token_words(reward, glory)
    width = 76 if reward == "all" else 58
    fill, stroke = (INK, "#59636b") if pillaged else (TOKEN_COLOURS[reward], CREAM)
    return join(
        halo(-width / 2, -11, width, 22, 11),
        tag("rect", x=-width / 2, y=-11, width=width, height=22, rx=11, fill=fill, stroke=stroke),
        text(0, 0, words, 12, FAINT if pillaged else "#fff", font_weight=None if pillaged else 600),
    )


def card_title(card: Card) -> str:
    """Enough to tell apart the cards that share a name."""
    if card.kind == "quest":
        return f"{card.name} quest ({card.glory})"
    return f"{card.name} +{card.strength}" if card.kind == "battle" else card.name


def _card_lines(card: Card, width: float) -> tuple[list[str], list[str]]:
    words = card.text.partition(" Reward:")[0]
    words = f"Strength {card.strength}. {words}" if card.slot == "monster" else words
    return textwrap.wrap(card.name, int((width - 12 if width < NARROW else width - 42) / 7.6))[:2], textwrap.wrap(
        words, int((width - 8) / 6.5)
    )


@lru_cache(maxsize=1024)
def card_height(card: Card, width: float) -> int:
    return max(116, 74 + 14 * len(_card_lines(card, width)[1]))


@lru_cache(maxsize=1024)
def card_face(card: Card, width: float, height: float) -> Markup:
    """Bordered as in the box: red for battle, green for a quest, black for an upgrade."""
    colour, (name, lines) = KIND_COLOURS[card.kind], _card_lines(card, width)
    number, foot = {
        "battle": (f"+{card.strength}", "Battle"),
        "quest": (str(card.glory), f"Quest: {card.glory} glory" if width >= NARROW else "Quest"),
        "upgrade": (str(card.cost), f"{card.slot.capitalize()} upgrade" if width >= NARROW else card.slot.capitalize()),
    }[card.kind]
    late = card.effect == "late"
    badge = {"fill": "#fff" if late else BLOOD if card.slot else colour, "stroke": "#fff", "stroke_width": 1.5}
    narrow, first_line = width < NARROW, 27 - 7 * len(name)
    return join(
        halo(0, 0, width, height),
        tag("rect", width=width, height=height, rx=8, fill=colour, stroke="#8b8f96"),
        tag("rect", x=3, y=38, width=width - 6, height=height - 58, rx=3, fill=CREAM),
        tag(
            "g",
            tag("path", d="M0-16 16 0 0 16-16 0z", **badge) if card.kind == "quest" else tag("circle", r=13, **badge),
            text(0, 0.5, number, 13, INK if late else "#fff", font_weight=700),
            transform=at(19, height - 17 if narrow else 19),
        ),
        (left(8 if narrow else 37, first_line + 14 * n, line, 12, "#fff", True) for n, line in enumerate(name)),
        (text(width / 2, height / 2 + 13 - 7 * len(lines) + 14 * n, line, 12, INK) for n, line in enumerate(lines)),
        text(width / 2 + 14 * narrow, height - 10, foot, 12, "#fff"),
    )


def chip(words: str, fill: str, tip: str = "") -> tuple[float, Markup]:
    """A small label, with its width."""
    width = len(words) * LETTER + 10
    shape = tag("rect", width=width, height=17, rx=4, fill=fill, stroke="#6c7a85", stroke_width=0.7)
    return width, join(tip and tag("title", tip), shape, text(width / 2, 9, words, 12, CREAM))


@lru_cache(maxsize=512)
def card_chip(card: Card) -> tuple[float, Markup]:
    return chip(card_title(card), KIND_COLOURS[card.kind], card.text)


def plain(words: str, fill: str = FAINT) -> tuple[float, Markup]:
    return len(words) * LETTER + 2, left(0, 9, words, 12, fill)


def flow(items: Iterable[tuple[float, Markup]], x: float, y: float, room: float) -> tuple[Sequence[Markup], float]:
    """Chips in rows, and the height that they take."""
    placed, across, down = [], 0.0, 0
    for width, item in items:
        if across and across + width > room:
            across, down = 0, down + 20
        placed.append(tag("g", item, transform=at(x + across, y + down)))
        across += width + 3
    return placed, down + 20 if placed else 0
