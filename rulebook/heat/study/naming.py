"""Cards and places, as a reason names them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rulebook.core.events import counted, listed
from rulebook.heat.model.components import Card
from rulebook.heat.model.race import Crossing


def speed_mark(card: Card) -> str:
    return "/".join(map(str, card.speeds)) + "+" * card.flips or "0"


def short_name(card: Card) -> str:
    if card.is_heat:
        return "the Heat upgrade"
    return f"{card.name} {speed_mark(card)}" if card.copies else card.id


def with_article(card: Card) -> str:
    """Such as "a 4", "a stress card" or "Brakes 1/3"."""
    if card.copies:
        return short_name(card)
    return f"a {card.id}" if card.speeds else f"a {card.id} card"


def corner_names(crossings: Sequence[Crossing]) -> str:
    return f"corner{'s' * (len(crossings) > 1)} {listed([str(crossing.corner + 1) for crossing in crossings])}"


def corner_parts(crossings: Sequence[Crossing]) -> tuple[str, ...]:
    """What the board calls them, for pointing."""
    return tuple(f"corner {crossing.corner + 1}" for crossing in crossings)


def before(crossing: Crossing, distance: int) -> str:
    """Where a car stands, by the count beside the road."""
    count, corner = crossing.line - 1 - distance, corner_names([crossing])
    return f"with {counted(count, 'space')} to go before {corner}" if count else f"on the last space before {corner}"


def span(numbers: Iterable[int]) -> str:
    ordered = sorted(numbers)
    return str(ordered[0]) if ordered[0] == ordered[-1] else f"{ordered[0]} to {ordered[-1]}"
