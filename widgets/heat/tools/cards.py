"""Heat's cards, tiles and tokens, for the browser and the reference site."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulebook.core.components import Box
from rulebook.core.events import counted, listed
from rulebook.heat.model.components import NO_TOKEN, Parts
from rulebook.heat.model.events import COLOURS
from rulebook_widgets.heat.board import faces, pieces, wording
from rulebook_widgets.heat.board.pieces import CREAM, GOLD, INK, PANEL
from rulebook_widgets.kit import Card
from rulebook_widgets.ui.markup import Markup, at, svg, tag, text

KINDS = {
    "speed": ("Speed card", "car", "speed_cards"),
    "starting": ("Starting upgrade", "starting_upgrades", "speeds"),
    "heat": ("Heat and stress", "car", ""),
    "stress": ("Heat and stress", "car", ""),
    "basic": ("Basic upgrade", "upgrades", None),
    "advanced": ("Advanced upgrade", "upgrades", None),
    "sponsor": ("Sponsor", "sponsors", None),
}
"""For each kind of card: its heading, and the section and key (if not its id) that its values come from."""


def cards(box: Box[Parts]) -> Sequence[Card]:
    return [*_playing_cards(box), *_legend_cards(box), *_conditions(box), *_events(box)]


def _tile(name: str, *drawn: object, width: int = 130, fill: str = PANEL) -> Markup:
    return svg(width, 102, name, pieces.box(1, 4, width - 2, 94, fill, stroke="#69727e"), drawn)


def _playing_cards(box: Box[Parts]) -> Iterator[Card]:
    for card in box.parts.cards.values():
        kind, section, key = KINDS[card.kind]
        name = wording.card_name(card) if card.copies else " ".join([card.name, *map(str, card.speeds)])
        module = "Championship" if card.kind == "sponsor" else "Garage" if card.copies else "Core game"
        copies = f" {counted(card.copies, 'copy/copies')}." if card.copies else ""
        picture = svg(84, 102, name, tag("g", faces.face(card, 0, faces.FULL), transform=at(4, 4)))
        source = box.source_of(section, card.id if key is None else key)
        yield Card(name, wording.card_text(card) + copies, picture, source, {"Module": module, "Kind": kind})


def _legend_cards(box: Box[Parts]) -> Iterator[Card]:
    for key, speeds in box.parts.legend_cards.items():
        marks = [f"{top} ◆{sum(top >= least for least in box.parts.diamonds)}" for top in speeds]
        places = [(16 + 80 * (seat % 2), 22 + 29 * (seat // 2)) for seat in range(len(speeds))]
        rows = [
            [pieces.roundel(n, x, y, 9), pieces.left(x + 14, y, marks[n], 13, CREAM)] for n, (x, y) in enumerate(places)
        ]
        words = "Top speed and diamond: " + ", ".join(map(" ".join, zip(COLOURS, marks, strict=True))) + "."
        name, tags = f"Legend card {key}", {"Module": "Legends", "Kind": "Legend card"}
        yield Card(name, words, _tile(name, rows, width=166), box.source_of("legend_cards", key), tags)


def _conditions(box: Box[Parts]) -> Iterator[Card]:
    for key, tile in box.parts.weather.items():
        effect = wording.weather_effect(tile)
        picture = _tile(key, pieces.sky(key, 65, 40, 2.2), text(65, 82, effect, 13, CREAM))
        words = f"At set-up: {wording.weather_setup(tile)}. In weather sectors: {effect}."
        tags = {"Module": "Weather", "Kind": "Weather tile"}
        yield Card(key.capitalize(), words, picture, box.source_of("weather", key), tags)
    for key, token in box.parts.road_tokens.items():
        if key != NO_TOKEN:
            mark, tags = wording.token_mark(token), {"Module": "Weather", "Kind": "Road token"}
            picture = _tile(mark, pieces.box(14, 37, 102, 28, CREAM, 14), text(65, 51, mark, 15, INK))
            words = f"{wording.token_text(token)} {counted(token.copies, 'copy/copies')}."
            yield Card(f"Road token: {mark}", words, picture, box.source_of("road_tokens", key), tags)


def _events(box: Box[Parts]) -> Iterator[Card]:
    parts = box.parts
    for key, event in parts.events.items():
        races = [f"{year} {parts.tracks[t].name}" for year, row in parts.seasons.items() for t, e in row if e == key]
        sponsors, press = counted(event.sponsors, "sponsor"), listed(event.press)
        words = f"{sponsors} each; press at {press}; {wording.event_rule(event)}. Used in: {listed(races)}."
        drawn = pieces.camera(45, 38), pieces.left(62, 39, " ".join(event.press), 16, GOLD), text(65, 70, sponsors, 14)
        tags = {"Module": "Championship", "Kind": "Event"}
        yield Card(event.name, words, _tile(event.name, drawn), box.source_of("events", key), tags)
