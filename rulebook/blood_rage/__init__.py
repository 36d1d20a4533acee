"""Blood Rage: its map and cards, and calculators for studying a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulebook.blood_rage import cards as cards
from rulebook.blood_rage.engine import ENGINE
from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.components import AGES, PLAYERS
from rulebook.blood_rage.study.odds import battle_sums, card_table, glory_by_source
from rulebook.blood_rage.study.referee import referee_battle
from rulebook.core.showing import Rows
from rulebook.core.values import Value
from rulebook.files.boxes import Components, read_box

if TYPE_CHECKING:
    import networkx as nx

__all__ = ["Card", "battle_sums", "board", "card_table", "deck", "glory_by_source", "referee_battle"]


def board(components: Components = None) -> nx.Graph[str]:
    """The map, frozen. Each node has a `kind` ("province" or "fjord"), a `region` and `villages`.

    >>> sorted(board()["Gimle"])
    ['Andlang', 'Gimle-Myrkulor', 'Myrkulor', 'Yggdrasil']
    """
    return read_box(ENGINE, components).parts.graph


class Deck(Rows[Card]):
    """What `deck` returns."""


def deck(age: int = 1, players: int = 4, components: Components = None) -> list[Card]:
    """The cards of one age, one entry a copy.

    >>> len(deck(age=1, players=3))
    26
    """
    parts = read_box(ENGINE, components).parts
    key = Value(age, ("age",)).integer(1, AGES), Value(players, ("players",)).integer(PLAYERS[0], PLAYERS[-1])
    return Deck(parts.cards[card] for card in parts.decks[key])
