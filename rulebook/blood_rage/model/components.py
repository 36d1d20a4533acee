"""The map, tracks, tokens and decks, checked and in the form that the rules use."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from rulebook.blood_rage.model.cards import EFFECTS, SLOTS, YGGDRASIL, Card
from rulebook.blood_rage.model.events import TROOPS
from rulebook.core.values import Value, fold

if TYPE_CHECKING:
    import networkx as nx

AGES = 3
PLAYERS = range(2, 5)
DEALT = 8
DRAFTED = 6
STEPS = 6
OUTER = 8
STATS = ("rage", "axes", "horns")
RAGE, AXES, HORNS = range(3)
REWARDS = (*STATS, "glory")
ALL_STATS = "all"
"""Yggdrasil's pillage token."""
UNSTATED_TOKEN = "unstated"
"""Stands for a token that the referee was not told. It pays nothing."""
NO_LIMIT = 1000


@dataclass(frozen=True, eq=False, slots=True)
class Parts:
    outer: tuple[str, ...]
    """The provinces round Yggdrasil, clockwise."""
    regions: dict[str, str]
    villages: dict[str, int]
    """By province, with `NO_LIMIT` for Yggdrasil."""
    fjords: tuple[str, ...]
    tracks: tuple[tuple[int, ...], ...]
    """In the order of `STATS`."""
    bonus: tuple[int, ...]
    tokens: tuple[str, ...]
    token_glory: int
    ragnarok_glory: tuple[int, ...]
    strength: dict[str, int]
    warriors: int
    cards: dict[str, Card]
    provinces: tuple[str, ...]
    places: tuple[str, ...]
    neighbours: dict[str, tuple[str, ...]]
    """The provinces that touch each province or fjord."""
    reach: dict[str, tuple[str, ...]]
    """Each province, then its fjord: the places whose figures count as being in it."""
    figures: tuple[str, ...]
    troops: tuple[str, ...]
    """The figures that a clan starts with."""
    ships: frozenset[str]
    free_invaders: frozenset[str]
    tree_dwellers: frozenset[str]
    """The figures that may invade Yggdrasil."""
    late_cards: tuple[Card, ...]
    decks: dict[tuple[int, int], tuple[str, ...]]
    """Sorted card ids, one a copy, by age and number of players."""

    @property
    def borders(self) -> list[tuple[str, str]]:
        """Each two places that touch."""
        return _borders(self.outer, self.fjords)

    @property
    def graph(self) -> nx.Graph[str]:
        """The map, frozen. Made when asked for, as networkx is slow to import."""
        import networkx as nx

        graph: nx.Graph[str] = nx.Graph()
        for name, region in self.regions.items():
            graph.add_node(name, kind="province", region=region, villages=self.villages[name])
        graph.add_node(YGGDRASIL, kind="province", region=None, villages=None)
        graph.add_nodes_from(self.fjords, kind="fjord", region=None, villages=None)
        graph.add_edges_from(self.borders)
        nx.freeze(graph)
        return graph


def _borders(outer: tuple[str, ...], fjords: tuple[str, ...]) -> list[tuple[str, str]]:
    ring = pairwise((*outer, outer[0]))
    shores = ((fjord, province) for fjord in fjords for province in fjord.split("-"))
    return [*ring, *((YGGDRASIL, name) for name in outer), *shores]


def _deck(cards: dict[str, Card], age: int, players: int) -> tuple[str, ...]:
    of_age = [card for card in cards.values() if card.age == age]
    return tuple(sorted(card.id for card in of_age for fewest in card.copies if fewest <= players))


def _with_effect(cards: dict[str, Card], effect: str) -> list[str]:
    return [card.id for card in cards.values() if card.effect == effect]


def build_parts(sections: Value) -> Parts:
    layout = sections["map"].table("clockwise", "fjords")
    outer = tuple(_word(name, "[A-Za-z]+", "letters") for name in layout["clockwise"].each(OUTER, OUTER))
    if len({fold(name) for name in (*outer, YGGDRASIL)}) <= OUTER:
        layout["clockwise"].fail("each province needs a name of its own.")
    pairs = [f"{name}-{outer[(place + 1) % OUTER]}" for place, name in enumerate(outer)]
    fjords = tuple(dict.fromkeys(layout["fjords"].choices(pairs, "pair of neighbours")))
    entries = {name: sections["provinces"].table(*outer)[name].table("region", "villages") for name in outer}
    regions = {name: entry["region"].text(40) for name, entry in entries.items()}
    tracks = sections["tracks"].table(*STATS, "bonus")
    for stat in STATS:
        if list(track := _numbers(tracks[stat], STEPS, 1)) != sorted(track):
            tracks[stat].fail("a track never falls from one step to the next.")
    tokens = sections["tokens"].table("outer", "glory")
    clan = sections["clan"].table(*TROOPS, "warriors")
    villages = {name: entry["villages"].integer(1, 9) for name, entry in entries.items()} | {YGGDRASIL: NO_LIMIT}
    warriors, cards = clan["warriors"].integer(1, 20), _cards(sections, [*dict.fromkeys(regions.values()), YGGDRASIL])
    provinces, touching = (*outer, YGGDRASIL), [set(border) for border in _borders(outer, fjords)]
    parts = Parts(
        outer=outer,
        regions=regions,
        villages=villages,
        fjords=fjords,
        tracks=tuple(_numbers(tracks[stat], STEPS, 1) for stat in STATS),
        bonus=_numbers(tracks["bonus"], STEPS),
        tokens=tuple(sorted(token.choice(REWARDS, "reward") for token in tokens["outer"].each(OUTER, OUTER))),
        token_glory=tokens["glory"].integer(0, 99),
        ragnarok_glory=_numbers(sections["ragnarok"].table("glory")["glory"], AGES),
        strength={troop: clan[troop].integer(1, 20) for troop in TROOPS},
        warriors=warriors,
        cards=cards,
        provinces=provinces,
        places=(*provinces, *fjords),
        neighbours={
            place: tuple(other for other in provinces if {place, other} in touching) for place in (*provinces, *fjords)
        },
        reach={name: (name, *[fjord for fjord in fjords if {name, fjord} in touching]) for name in provinces},
        figures=(*TROOPS, *[card.id for card in cards.values() if card.slot == "monster"]),
        troops=(*["warrior"] * warriors, "leader", "ship"),
        ships=frozenset(["ship", *_with_effect(cards, "sails")]),
        free_invaders=frozenset(["leader", *_with_effect(cards, "invade_free")]),
        tree_dwellers=frozenset(_with_effect(cards, "tree_dweller")),
        late_cards=tuple(cards[word] for word in _with_effect(cards, "late")),
        decks={(age, players): _deck(cards, age, players) for age in range(1, AGES + 1) for players in PLAYERS},
    )
    for (age, players), deck in parts.decks.items():
        if len(deck) < DEALT * players:
            sections[f"age{age}"].fail(f"{players} players need {DEALT * players} cards, not {len(deck)}.")
    return parts


def _numbers(value: Value, count: int, low: int = 0) -> tuple[int, ...]:
    return tuple(item.integer(low, 99) for item in value.each(count, count))


def _word(value: Value, pattern: str, allowed: str) -> str:
    if not re.fullmatch(pattern, word := value.text(40)):
        value.fail(f"must be one word of {allowed}.")
    return word


def _cards(sections: Value, regions: list[str]) -> dict[str, Card]:
    cards: dict[str, Card] = {}
    for age in range(1, AGES + 1):
        for key, entry in sections[f"age{age}"].entries().items():
            word = _word(Value(key, entry.path), "[a-z][a-z0-9]*(-[a-z0-9]+)*", "small letters, digits and hyphens")
            if word in cards or word in TROOPS:
                entry.fail(f"the id '{word}' is already in use.")
            cards[word] = _card(word, age, entry, regions)
    return cards


def _card(word: str, age: int, entry: Value, regions: list[str]) -> Card:
    numbers = ("strength", "cost", "glory", "amount")
    entry = entry.table("name", "kind", "copies", "slot", "effect", "region", *numbers)
    kind = entry["kind"].choice(("battle", "quest", "upgrade"), "kind")
    slot = entry["slot"].choice(SLOTS, "slot") if kind == "upgrade" else ""
    effect = ""
    if entry.get("effect", "").raw != "" or kind == "quest" or slot == "clan":
        fitting = [name for name, known in EFFECTS.items() if known.on == (slot or kind)]
        effect = entry["effect"].choice(fitting, f"{slot or kind} effect")
    copies = tuple(copy.integer(PLAYERS[0], PLAYERS[-1]) for copy in entry["copies"].each(0, 9))
    if slot == "monster" and len(copies) > 1:
        entry["copies"].fail("a monster has one figure, so it has one card.")
    strength, cost, glory, amount = (entry.get(key, 0).integer(0, 99) for key in numbers)
    if effect in ("challenge", "retain") and not amount:
        entry.get("amount").fail("must be at least 1, or an age might never end.")
    region = entry["region"].choice(regions, "region") if effect == "rule_region" else ""
    return Card(word, entry["name"].text(60), age, kind, copies, slot, strength, cost, glory, effect, amount, region)
