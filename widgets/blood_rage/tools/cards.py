"""Blood Rage's cards, figures and tokens, for the browser and the reference site."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.blood_rage import cards as gifts
from rulebook.blood_rage.model.components import ALL_STATS, PLAYERS, Parts
from rulebook.blood_rage.model.events import TROOPS
from rulebook.core.components import Box
from rulebook.core.events import counted
from rulebook_widgets.blood_rage.board import faces, pieces
from rulebook_widgets.kit import Card
from rulebook_widgets.ui.markup import Markup, at, svg, tag

CARD_WIDTH = 190


def _gift(box: Box[Parts], card: gifts.Card) -> Card:
    height = faces.card_height(card, CARD_WIDTH)
    copies = len(card.copies)
    needs = "".join(f"; one needs {fewest} players" for fewest in card.copies if fewest > PLAYERS[0])
    needs = needs.replace("; one", "; it") if copies == 1 else needs
    price = f"Costs {card.cost} rage. " if card.slot else ""
    strength = (
        f"Strength {card.strength}. " if card.effect and (card.slot == "monster" or card.kind == "battle") else ""
    )
    tags = {"Kind": card.kind.capitalize(), "Age": str(card.age)}
    tags |= {"Slot": card.slot.capitalize()} if card.slot else {}
    tags |= {"Fewest players": str(min(card.copies))} if card.copies else {}
    return Card(
        card.name,
        f"{price}{strength}{card.text} {counted(copies, 'copy/copies')}{needs}.",
        svg(CARD_WIDTH, height, card.name, faces.card_face(card, CARD_WIDTH, height)),
        box.source_of(f"age{card.age}", card.id),
        tags,
    )


def _picture(name: str, piece: Markup) -> Markup:
    table = tag("rect", width=100, height=70, rx=8, fill=pieces.SEA)
    return svg(100, 70, name, table, tag("g", piece, transform=at(50, 35)))


def cards(box: Box[Parts]) -> Sequence[Card]:
    parts = box.parts
    rewards = {"glory": f"Pays {parts.token_glory} glory.", ALL_STATS: "Raises all three stats by a step."}
    troops = [
        Card(
            troop.capitalize(),
            f"Strength {parts.strength[troop]}. Each clan has {parts.warriors if troop == 'warrior' else 1}.",
            _picture(troop, pieces.figure(0, troop, parts.strength[troop])),
            box.source_of("clan", troop),
            {"Kind": "Figure"},
        )
        for troop in TROOPS
    ]
    tokens = [
        Card(
            f"Pillage token: {'Yggdrasil' if reward == ALL_STATS else reward}",
            f"{rewards.get(reward, f'Raises {reward} by a step.')} "
            f"{counted(parts.tokens.count(reward) or 1, 'copy/copies')} in the box.",
            _picture(reward, pieces.token(reward, parts.token_glory)),
            box.source_of("tokens", "outer"),
            {"Kind": "Pillage token"},
        )
        for reward in dict.fromkeys((*parts.tokens, ALL_STATS))
    ]
    return [*(_gift(box, card) for card in parts.cards.values()), *troops, *tokens]
