"""Cards, bordered as in the box: red for battle, green for a quest, black for an upgrade."""

from __future__ import annotations

from functools import lru_cache

from rulebook.blood_rage.model.cards import Card
from rulebook_widgets.blood_rage.board.gists import gist
from rulebook_widgets.blood_rage.board.pieces import (
    BLOOD,
    CREAM,
    INK,
    KIND_COLOURS,
    SMALL,
    card_text,
    centred,
    width_of,
    write,
)
from rulebook_widgets.playing.scene import halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

LINE = 12.5
HEAD = 22


def _lines(words: str, room: float) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _name(card: Card, width: float) -> list[str]:
    first, *rest = _lines(card.name, width - 6) or [""]
    return [first, " ".join(rest)] if rest else [first]


def card_height(card: Card, width: float) -> int:
    """With room for all its text."""
    return max(96, HEAD + 14 + round(LINE * (len(_name(card, width)) + len(_lines(card_text(card), width - 10)))))


def _badge(card: Card) -> Markup:
    late = card.effect == "late"
    number = {"battle": f"+{card.strength}", "quest": str(card.glory), "upgrade": str(card.cost)}[card.kind]
    look = {"fill": "#fff" if late else BLOOD if card.slot else KIND_COLOURS[card.kind], "stroke": "#fff"}
    return tag(
        "g",
        tag("path", d="M0-11 12 0 0 11-12 0z", **look) if card.kind == "quest" else tag("circle", r=9.5, **look),
        centred(0, 0, number, SMALL, INK if late else "#fff", bold=True, room=16),
        transform=at(13, 12),
    )


def _body(card: Card, width: float, top: float, height: float) -> Markup:
    """The card's text if that fits, or else its gist, squeezed and then cut short if need be."""
    room, most = width - 10, int((height - 1) / LINE)
    if most < 2:
        return Markup()
    whole = card_text(card).partition(" Reward:")[0]
    for words, across in ((whole, room), (gist(card), room), (gist(card), 1.25 * room)):
        if len(lines := _lines(words, across)) <= most:
            break
    else:
        lines = [*lines[: most - 1], f"{lines[most - 1]}…"]
    first = top + height / 2 - LINE * (len(lines) - 1) / 2
    return join(
        tag("rect", x=3, y=top, width=width - 6, height=height, rx=4, fill=CREAM),
        (centred(width / 2, first + LINE * n, line, fill=INK, room=room + 2) for n, line in enumerate(lines)),
    )


def _sort(card: Card, width: float) -> str:
    if card.slot == "monster" and width >= 72:
        return f"Monster{', strength' * (width >= 140)} {card.strength}"
    return (card.slot or card.kind).capitalize() + " upgrade" * (bool(card.slot) and width >= 140)


@lru_cache(maxsize=1024)
def card_face(card: Card, width: float, height: float) -> Markup:
    name = _name(card, width)
    top = round(HEAD + 3 + LINE * len(name))
    return join(
        halo(1, 1, width - 2, height - 2, 5),
        tag("rect", width=width, height=height, rx=6, fill=KIND_COLOURS[card.kind], stroke="#8b8f96"),
        _badge(card),
        write(26, 12, _sort(card, width), fill="#e8e2d4", room=width - 29),
        (
            centred(width / 2, HEAD + 7 + LINE * n, line, fill="#fff", bold=True, room=width - 6)
            for n, line in enumerate(name)
        ),
        _body(card, width, top, height - top - 3),
    )
