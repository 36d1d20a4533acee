"""Claims about taking, swapping and keeping upgrades: what a card does, beside the ordinary cards and this track."""

from __future__ import annotations

from collections.abc import Iterator

from rulebook.core.events import listed
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim
from rulebook.heat.model.components import Card
from rulebook.heat.model.state import State
from rulebook.heat.study.bot import card_worth
from rulebook.heat.study.naming import short_name, span

MARKET, OWNED = ("market",), ("upgrades",)
# fmt: off
SYMBOLS = {
    "cool": ("cools up to {cool} heat in any gear", 0.9),
    "reduce": ("discards up to {reduce} stress from the hand", 0.4),
    "slip": ("makes a slipstream up to {slip} longer", 0.4),
    "salvage": ("shuffles up to {salvage:discard} back into the deck", 0.4),
    "direct": ("can be played on top of the gear's cards, after seeing where the car lands", 1.5),
    "refresh": ("can go back on top of the deck, to be played turn after turn", 0.7),
    "accelerate": ("can add 1 speed for each flip of the turn", 1.0),
    "heat": ("costs {heat} heat each time that it is played", -2.0),
    "scrap": ("scraps {scrap:card} from the deck each time that it is played", -0.05),
}
"""What each does, and the weight of one of it."""
# fmt: on


def of_pick(state: State, move: Move, is_own: bool) -> Iterator[Claim]:
    card, parts = state.parts.cards[move.args[-1]], OWNED if move.verb == "keep" else MARKET
    for kind, words, weight in _traits(state, card):
        yield Claim(kind, f"{{who:{_VERBS[move.verb]}}} {{name}}, which {words}.", _facts(state, card), weight, parts)


_VERBS = {"take": "get|gets", "swap": "get|gets", "keep": "keep|keeps"}


def of_swap(state: State, move: Move, is_own: bool) -> Iterator[Claim]:
    cards = state.parts.cards
    if move.args:
        yield from of_pick(state, move, is_own)
    card = cards[move.args[0]] if move.args else min((cards[name] for name in state.mover.upgrades), key=card_worth)
    traits = sorted(_traits(state, card), key=lambda trait: trait[2])
    facts = _facts(state, card)
    if not move.args:
        words = f"{{who:keep|keeps}} every upgrade, including {{name}}, which {traits[-1][1]}."
        yield Claim("keeps upgrades", words, facts, 0.1, OWNED, "heat.season.draft")
        return
    (_, flaw, least), (_, merit, most) = traits[0], traits[-1]
    if most > 0:
        yield Claim("gives up", f"{{who:give|gives}} up {{name}}, which {merit}.", facts, -most, OWNED)
    if least < 0:
        yield Claim("gives up", f"{{who:get|gets}} rid of {{name}}, which {flaw}.", facts, -least, OWNED)


def _facts(state: State, card: Card) -> dict[str, object]:
    values, speeds = state.parts.speed_values.values(), card.speeds or (0,)
    return {
        "card": card.id,
        "name": short_name(card),
        "range": span((speeds[0] + card.flips * min(values), speeds[-1] + card.flips * max(values))),
        "offers": listed([str(speed) for speed in speeds], "or"),
        "top": max(values),
        "limit": abs(card.limit),
        **{symbol: getattr(card, symbol) for symbol in SYMBOLS},
    }


def _traits(state: State, card: Card) -> list[tuple[str, str, float]]:
    if card.is_heat:
        return [("extra heat", "adds a heat card to the deck: one more to spend, once it is drawn and cooled", 0.5)]
    top, traits = max(state.parts.speed_values.values()), []
    gain = max(card.speeds, default=0) + 2.5 * card.flips - 2.5
    if card.flips:
        traits.append(("card speed", "gives speed {range} from one card, as its flips fall", gain))
    elif len(card.speeds) > 1:
        words = "counts as {offers}, picked once the flips and the cars ahead are known"
        traits.append(("card speed", words, max(0, gain) + 0.8))
    elif card.speeds and card.speeds[0] > top:
        traits.append(("card speed", "has speed {range}, where the best speed card is a {top}", gain))
    else:
        traits.append(("card speed", "has a speed of " + "only " * (gain < 0) + "{range}", gain))
    if card.limit:
        way = "raises" if card.limit > 0 else "lowers"
        traits.append(("card limit", f"{way} every corner's limit by {{limit}} that turn", 1.2 * card.limit))
    for symbol, (words, weight) in SYMBOLS.items():
        if amount := getattr(card, symbol):
            traits.append((f"card {symbol}", words, weight * amount))
    return traits
