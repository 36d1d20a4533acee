"""One car's cards in the lab's form: where an added card comes from, and what a position is told."""

from __future__ import annotations

from rulebook.core.errors import require
from rulebook.core.moves import HIDDEN
from rulebook.heat.model.components import HEAT, STRESS, Parts
from rulebook.heat.model.piles import less, shared
from rulebook_widgets.heat.board.wording import card_name
from rulebook_widgets.kit import Values


def offers(parts: Parts, car: Values) -> list[str]:
    """The played cards that have several speeds."""
    return [card for card in car["played"] if len(parts.cards[card].speeds) > 1]


def chosen_speeds(parts: Parts, car: Values) -> list[list[str | int]]:
    """The speed stated for each played card that has several; until one is, its highest, as the form shows."""
    for n, card in enumerate(offers(parts, car)):
        if car["speeds"].get(n) not in parts.cards[card].speeds:
            car["speeds"][n] = parts.cards[card].speeds[-1]
    return [[card, car["speeds"][n]] for n, card in enumerate(offers(parts, car))]


def unowned(parts: Parts, car: Values) -> list[str]:
    held = (*car["hand"], *car["played"], *car["discard"])
    return less([card for card in held if parts.cards[card].kind in ("basic", "advanced")], car["upgrades"])


def _spare(car: Values) -> list[str]:
    """The cards that the car had, and that are not now in its hand, play area or engine."""
    return less(car["owned"], [*car["hand"], *car["played"], *car["flipped"], *[HEAT] * car["engine"]])


def settle_discards(car: Values) -> None:
    """A card put in the hand or engine comes from the deck or, failing that, the discards. Heat paid is discarded.

    Only cards that were discarded already give way: one that is typed there is used, or refused by the rules.
    """
    if car["owned"] is None:
        return
    paid = [HEAT] * (car["engine_was"] - car["engine"])
    earlier = shared(car["discard_was"], car["discard"]) + paid
    needed = [card for card in less(earlier, _spare(car)) if card in car["owned"] and card != STRESS]
    car["discard"] = less(car["discard"] + paid, needed)
    car["engine_was"], car["discard_was"] = car["engine"], less(earlier, needed)


def settle_piles(parts: Parts, car: Values, name: str) -> None:
    """Turn a player's part of the form into a position's."""
    settle_discards(car)
    for card in shared(unowned(parts, car), car["owned"] or ()):
        require(
            False, "heat.setup.cards", f"{name} has more of {card_name(parts.cards[card])} than 'Upgrades owned' lists."
        )
    if car["owned"] is None:
        car["discard"] = car["discard"] or None
    else:  # these are not part of a starting deck, so they would not be dealt unless named
        rest = less(_spare(car), car["discard"])
        car["unseen"] = [card for card in rest if card == HIDDEN or parts.cards[card].kind in (STRESS, "sponsor")]
    car["hand"] = car["hand"] or None
    for key in ("owned", "engine_was", "discard_was", "speeds"):
        del car[key]
