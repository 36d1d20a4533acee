"""Claims about looking after the cards: discarding, refreshing, and the symbols that move no car."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rulebook.core.events import listed
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim
from rulebook.heat.model.components import HEAT, STRESS, Card
from rulebook.heat.model.piles import less
from rulebook.heat.model.state import State
from rulebook.heat.phases import sponsors
from rulebook.heat.phases.reacting import cooldown_left
from rulebook.heat.study.naming import before, corner_parts, short_name, with_article
from rulebook.heat.study.reasons_playing import FAST, SLOW, TIGHT
from rulebook.heat.study.reasons_road import ENGINE, HAND, NEAR

DECK, DISCARDS, PLAY_AREA = ("deck",), ("discards",), ("play area",)


def _next_corner(state: State) -> tuple[str, ...]:
    return corner_parts(state.race.ahead(state.mover.distance))


def _road_ahead(state: State) -> tuple[str, dict[str, int | None], int | None]:
    """Where the mover stands, in words and facts, and the limit of a tight corner if one is near."""
    here = state.mover.distance
    if not (ahead := state.race.ahead(here)):
        return "with no corner left before the finish", {"count": None}, None
    corner, facts = ahead[0], {"count": ahead[0].line - 1 - here, "limit": ahead[0].limit}
    if corner.line - here > NEAR:
        return before(corner, here), {**facts}, None
    return before(corner, here) + ", whose limit is {limit}", {**facts}, corner.limit


def _moral(limit: int | None) -> str:
    """Why the road makes a card's number matter, to end a sentence."""
    return ": high numbers pay on a straight" if limit is None else ": low numbers save heat there" * (limit <= TIGHT)


def of_discard(state: State, move: Move, is_own: bool) -> Iterator[Claim]:
    if move.verb == "end":
        yield from _keeping(state, is_own)
        return
    card, (road, facts, limit) = state.parts.cards[move.args[0]], _road_ahead(state)
    weight = 0.0
    if card.speeds and not card.copies:
        speed = card.speeds[0]
        if limit is None:
            weight = 0.5 * (2.5 - speed)
        elif limit <= TIGHT:
            weight = 1 if speed > limit else -1 if speed <= SLOW else 0
    elif card.copies:
        weight = -1
    aim = "{who:give|gives} up" if weight < 0 else "{who:get|gets} rid of"
    if weight and not card.copies and not SLOW < card.speeds[0] < FAST:
        adjective = "slow" if card.speeds[0] <= SLOW else "fast"
        named = f"a {adjective} card, the {card.id},"
    else:
        named = "{name},"
    if weight and not card.copies:
        road += _moral(limit)
    if is_own:  # first, as where nothing weighs the odds of the draw say most
        yield from _replacement(state, card, limit)
    yield Claim(
        "discard", f"{aim} {named} {road}.", {"name": with_article(card), **facts}, weight, HAND + _next_corner(state)
    )


def _extra_draw(state: State, card: Card) -> Sequence[str]:
    """The equally likely cards that one more draw would bring; none if a choice yet to come may change them."""
    car = state.mover
    draws = state.race.hand - len(car.hand) + 1
    if draws < 1 or car.top or any(state.parts.cards[played].refresh for played in car.played):
        return ()
    if draws <= len(car.deck):
        return car.deck
    spent = sponsors.among(state, car.played)
    return [*car.discard, *less(car.played, spent), *car.flipped, card.id]


def _replacement(state: State, card: Card, limit: int | None) -> Iterator[Claim]:
    pool = [state.parts.cards[name] for name in _extra_draw(state, card)]
    if not pool:
        return
    if len(card.speeds) == 1 and not card.flips:
        is_tight = limit is not None and limit <= TIGHT
        plain = [other.speeds for other in pool if other.speeds and not other.flips]
        way = "slower" if is_tight else "faster"
        count = sum(speeds[0] < card.speeds[0] if is_tight else speeds[-1] > card.speeds[0] for speeds in plain)
        chance = Fraction(count, len(pool))
        number = f"a {'lower' if is_tight else 'higher'} number"
        words = f"The card that you draw for it has {number} {{chance:odds}}."
        if not chance:
            words = f"No card that you could draw for it has {number}."
        facts = {"chance": chance, "way": way}
        weight = 3 * (float(chance) - 0.4) if is_tight or limit is None else 0
        yield Claim("draw", words, facts, weight, DECK, "heat.replenish.draw")
    if dead := Fraction(sum(other.id in (HEAT, STRESS) for other in pool), len(pool)):
        words = "The card that you draw for it is heat or stress {chance:odds}, and those cannot be discarded."
        yield Claim("bad draw", words, {"chance": dead}, -1.5 * float(dead), DECK, "heat.discard.stuck")


def _keeping(state: State, is_own: bool) -> Iterator[Claim]:
    car, (road, facts, limit) = state.mover, _road_ahead(state)
    cards = [state.parts.cards[card] for card in car.hand] if is_own else []
    cards = sorted((card for card in cards if card.speeds and not card.flips), key=lambda card: card.speeds)
    if limit is None:
        useful = [card for card in cards if card.speeds[-1] >= FAST - 1]
        useless = [card for card in cards if card.speeds[-1] < SLOW and not card.copies]
    else:
        useful = [card for card in cards if card.speeds[0] <= (min(SLOW, limit) if limit <= TIGHT else limit)]
        useless = [card for card in cards if card.speeds[0] > limit and not card.copies]
    if not (useful or useless):
        words = f"In gear {{gear}} and with {{heat}} heat, {{who:end|ends}} the turn {road}."
        if cards:
            words = f"No card in your hand is plainly too fast or too slow to keep, {road}."
        yield Claim("ends", words, {"gear": car.gear, "heat": car.engine, **facts}, 0, _next_corner(state) or ENGINE)
    for kept, aim, weight in ((useful, "You keep your", 0.3), (useless, "You are left holding your", -0.5)):
        if kept:
            named = {"kept": tuple(card.id for card in kept), "held": listed([short_name(card) for card in kept])}
            yield Claim(
                "holds",
                f"{aim} {{held}}, {road}{_moral(limit)}.",
                {**facts, **named},
                weight,
                HAND + _next_corner(state),
            )


def of_refresh(state: State, move: Move, is_own: bool) -> Iterator[Claim]:
    car, cards = state.mover, state.parts.cards
    if move.verb == "end":
        names = listed([short_name(cards[card]) for card in car.played if cards[card].refresh])
        words = "It sends {name} to {who:'s} discards, to come back only after a reshuffle."
        yield Claim("no refresh", words, {"name": names}, 0, PLAY_AREA, "heat.garage.refresh")
        return
    draws_it = is_own and len(car.hand) < state.race.hand
    words = "It puts {name} on top of {who:'s} deck" + ", so that you hold it again next turn" * draws_it
    facts = {"name": short_name(cards[move.args[0]]), "draws_it": draws_it}
    yield Claim("refresh", words + ".", facts, 1, PLAY_AREA + DECK, "heat.garage.refresh")


def of_symbol(state: State, move: Move, is_own: bool) -> Iterator[Claim]:
    car, rule = state.mover, f"heat.garage.{'heat' if move.verb == 'pay' else move.verb}"
    if move.verb == "reduce":
        words = "It takes 1 stress out of {who:'s} hand without the risk of a flip."
        yield Claim("reduce", words, {}, 1, HAND, rule)
        return
    card = state.parts.cards[move.args[0]]
    facts = {"name": short_name(card), "due": card.heat, "heat": car.engine, "count": card.scrap}
    if move.verb == "salvage":
        yield _salvage(state, card)
    elif move.verb == "scrap":
        words = "{who} must scrap {count:card} from the deck for {name} at some point in this step."
        yield Claim("scrap", words, facts, 0, PLAY_AREA + DECK, rule)
    elif card.heat <= car.engine:
        words = "{who} must pay for {name} at some point in this step: {due} heat of {heat} in the engine."
        yield Claim("pay", words, facts, 0, PLAY_AREA + ENGINE, rule)
    else:
        words = "{who:have|has} {heat} heat and {name} costs {due}, so it is discarded and replaced by a flip."
        can_cool = car.engine + min(cooldown_left(state, car), car.hand.count(HEAT)) >= card.heat
        words += " Cooling first would pay for it." * can_cool
        yield Claim("cannot pay", words, facts | {"can_cool": can_cool}, -3 * can_cool, ENGINE, "heat.garage.unpaid")


def _salvage(state: State, card: Card) -> Claim:
    car = state.mover
    words = "It shuffles {name} back into {who:'s} deck, which then has {size:card}"
    if card.id == HEAT:
        words, weight = words + ": heat must be drawn before it can be cooled", 0.5
    elif card.id == STRESS:
        words, weight = words + ": once drawn, stress cannot be discarded", -1
    else:
        words, weight = words + ", instead of waiting for a reshuffle", 0.3 * (max(card.speeds, default=3) - 2)
    facts = {"name": with_article(card), "size": len(car.deck) + len(car.top) + 1}
    return Claim("salvage", words + ".", facts, weight, DISCARDS + DECK, "heat.garage.salvage")
