"""Every card and piece of a game, with filters."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from rulebook.core.components import Box
from rulebook_widgets.kit import Card, Kit
from rulebook_widgets.playing.log import source_badge
from rulebook_widgets.ui import forms
from rulebook_widgets.ui.markup import Markup, join, tag


def card_tile(card: Card, game: str) -> Markup:
    picture = tag("div", card.picture, class_=f"board {game} card-picture")
    tags = tag("p", " · ".join(f"{key}: {value}" for key, value in card.tags.items()), class_="soft")
    return tag(
        "div",
        tag("h4", card.name),
        picture,
        tag("p", card.text),
        tags,
        source_badge(card.source),
        class_="tile",
    )


def _plain(words: str) -> str:
    """Keyboards differ in their apostrophes, so a search ignores them all. `site.js` does the same."""
    return re.sub(r"['`\u2018\u2019\u02bc\u00b4]", "", words).casefold()


class CardBrowser(forms.FormPanel):
    title = "Cards and pieces"

    def __init__(self, kit: Kit, box: Box[Any]) -> None:
        self.kit = kit
        self.cards = kit.cards(box)
        self.values = {}
        self.words = ""

    def fields(self) -> Sequence[forms.Field]:
        filters: dict[str, dict[str | None, str]] = {}
        for card in self.cards:
            for key, value in card.tags.items():
                filters.setdefault(key, {None: "any"})[value] = value
        return [forms.choice((key,), key, options) for key, options in filters.items()]

    def shown(self) -> list[Card]:
        return [
            card
            for card in self.cards
            if all(wanted in (None, card.tags.get(key)) for key, wanted in self.values.items())
            and all(word in _plain(f"{card.name} {card.text}") for word in _plain(self.words).split())
        ]

    def on_find(self, _: str, words: str) -> None:
        self.words = words

    def render(self) -> Markup:
        find = tag(
            "input",
            type="search",
            value=self.words,
            placeholder="Find by name or text",
            aria_label="Find",
            data_field="find",
            data_live=True,
        )
        shown = self.shown()
        return join(
            tag(
                "div",
                self.form(),
                tag("div", find, tag("small", f"{len(shown)} of {len(self.cards)}")),
                class_="halves",
            ),
            tag("div", (card_tile(card, self.kit.game) for card in shown), class_="tiles"),
        )

    def describe(self) -> str:
        return "\n".join(f"{card.name}: {card.text}" for card in self.cards)
