"""Fired Up's fighters, highlights, bets and dice, for the browser and the reference site."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.components import Box
from rulebook.core.events import listed
from rulebook.fired_up.model.components import Highlight, Parts
from rulebook.fired_up.model.state import FACES
from rulebook_widgets.fired_up.board import fighters, highlights, pieces
from rulebook_widgets.kit import Card
from rulebook_widgets.ui.markup import Markup, svg


def _fighter(box: Box[Parts], name: str) -> Card:
    board = box.parts.fighters[name]
    drawn = fighters.printed_board(board, pieces.fighter_colour(name, box.parts))
    tracks = ", ".join(f"{stat} {track.values[0]} to {track.values[-1]}" for stat, track in board.tracks.items())
    words = f"Speed {board.speed}, {tracks}. Optional power ({board.power}): {board.power_text}"
    picture = svg(fighters.WIDTH, fighters.HEIGHT, name, drawn)
    return Card(name, words, picture, box.source_of("fighters", name), {"Kind": "Fighter"})


def _highlight(box: Box[Parts], card: Highlight) -> Card:
    words = highlights.full_text(card)
    picture = svg(highlights.WIDTH, highlights.HEIGHT, pieces.title(card.name), highlights.card_face(card))
    tags = {"Kind": "Highlight", "When": card.when}
    return Card(pieces.title(card.name), words, picture, box.source_of("highlights", card.name), tags)


def _die(name: str, faces: Sequence[str], colour: str, source: str) -> Card:
    drawn = (pieces.die(face, 2 + 44 * (n % 3), 2 + 44 * (n // 3), 40, colour) for n, face in enumerate(faces))
    picture = svg(132, 44 * ((len(faces) + 2) // 3), name, drawn)
    return Card(name, f"Its faces: {listed(faces)}.", picture, source, {"Kind": "Die"})


def cards(box: Box[Parts]) -> Sequence[Card]:
    parts = box.parts
    return [
        *(_fighter(box, name) for name in parts.roster),
        _die("Influence die", FACES, pieces.PURPLE, "transcript"),
        _die("Attack die", parts.attack_die, pieces.RED, box.source_of("battle_dice", "attack")),
        _die("Defence die", parts.defence_die, pieces.BLUE, box.source_of("battle_dice", "defence")),
        *(_highlight(box, parts.highlights[name]) for name in parts.deck),
        *(
            Card(
                pieces.title(name),
                parts.bets[name].text,
                Markup(),
                box.source_of("bets", name),
                {"Kind": "Bet", "When": slot},
            )
            for slot, deck in parts.bet_decks.items()
            for name in deck
        ),
    ]
