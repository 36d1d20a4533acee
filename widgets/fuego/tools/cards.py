"""Fuego's cards and tokens, for the browser and the reference site."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.components import Box
from rulebook.core.events import counted
from rulebook.fuego.model.cards import DECK, WILDFIRE
from rulebook.fuego.model.components import PLAIN, Parts
from rulebook_widgets.fuego.board import pieces
from rulebook_widgets.kit import Card
from rulebook_widgets.ui.markup import Markup, at, svg, tag


def _pays(card: str, parts: Parts) -> str:
    shown = parts.flames[card]
    if card[0] != WILDFIRE:
        return f"Steals {counted(shown, 'flame')} when it wins."
    bonus = PLAIN.wildfire_flames
    return (
        f"Steals {counted(shown + bonus, 'flame')} when it wins: the {shown} shown, and the {bonus} that a face-up "
        "Wildfire adds to any trick."
    )


def cards(box: Box[Parts]) -> Sequence[Card]:
    parts = box.parts
    found = [
        Card(
            parts.card_names[card].capitalize(),
            _pays(card, parts),
            svg(
                74,
                100,
                parts.card_names[card],
                tag("g", pieces.card_face(card, parts), transform=at(4, 4)),
            ),
            box.source_of("flames", card if card in box.sections["flames"] else card[1]),
            {"Kind": "Card", "Suit": parts.suit_names[card[0]]},
        )
        for card in DECK
    ]
    found += [
        Card(
            f"Strike token: {parts.token_name(name)}",
            f"{counted(parts.tokens.count(name), 'copy/copies')} in the set.",
            svg(120, 70, name, tag("g", pieces.token(name, parts), transform=at(4, 20))),
            box.source_of("strike_tokens", name),
            {"Kind": "Strike token"},
        )
        for name in dict.fromkeys(parts.tokens)
    ]
    return found + [
        Card(card.name, card.text, Markup(), box.source_of("caliente", name), {"Kind": "Caliente"})
        for name, card in parts.caliente.items()
    ]
