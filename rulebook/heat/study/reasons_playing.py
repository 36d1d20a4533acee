"""Claims about a gear and a play. Both are secret, so these are only ever for the mover."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rulebook.core.events import listed
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim
from rulebook.heat.model.components import HEAT, STRESS
from rulebook.heat.model.piles import less
from rulebook.heat.model.state import Car, Cards, State
from rulebook.heat.phases.playing import plays
from rulebook.heat.study.bot import best_play
from rulebook.heat.study.naming import corner_names, corner_parts, short_name, span
from rulebook.heat.study.outlook import (
    flips_of,
    most_blocked,
    outlook_of_cards,
    plan_in_gear,
    with_road_cleared,
)
from rulebook.heat.study.reasons_road import ENGINE, HAND, HEAT_WORTH, NEAR, Drive

GEAR = ("gear",)
SLOW, FAST = 2, 4
"""The highest speed of a slow card, and the lowest of a fast one."""
TIGHT = 5
"""The highest limit that calls for slow cards."""


def of_gear(state: State, move: Move) -> Iterator[Claim]:
    """For it: what the bot would play in this gear. Against it: only what no play avoids."""
    car, gear = state.cars[state.to_move or 0], move.args[0]
    yield from _shift(car, gear)
    choices = plays(car.hand, gear)
    if HEAT in choices[0]:
        yield _cluttered(car, gear)
        return
    cleared = with_road_cleared(state, car)
    usual = _drive(state, cleared, best_play(state, car, gear), names_cards=True)
    if not usual.look.is_paid:
        yield _unpaid(usual)
        return
    drives = [_drive(state, cleared, cards, names_cards=True) for cards in choices] if usual.look.most_owed else [usual]
    safest = min((drive for drive in drives if drive.look.is_paid), key=_risk)
    if 2 * usual.look.spin >= 1 and safest.look.spin < usual.look.spin:  # the bot does not count its deck
        usual = safest
    yield from _speed(usual)
    yield from (claim for claim in usual.consequences() if claim.weight > 0)
    yield from _cooling(usual)
    yield from _next_gear(usual, gear)
    if all(drive.look.is_paid for drive in drives):
        yield from _unavoidable(safest)
    elif usual.look.spin == 1:
        yield usual.spin()._replace(is_disaster=False)


def _risk(drive: Drive) -> tuple[Fraction, float, float]:
    return drive.look.spin, drive.mean("owed"), -drive.mean("speed")


def _unavoidable(safest: Drive) -> Iterator[Claim]:
    safest.opening = "With even your safest cards, {names}, it"
    if safest.look.most_owed:
        claim = safest.spin() if safest.look.spin else safest.cost()
        yield claim._replace(facts={**claim.facts, "is_safest": True})


def of_play(state: State, move: Move) -> Iterator[Claim]:
    car, cards = state.cars[state.to_move or 0], move.args
    if abs(len(cards) - car.gear) == 2 and not car.engine and HEAT not in cards:
        penalty = "one of these cards is lost at random" if len(cards) > car.gear else "a flip is added to your speed"
        words = f"You have no heat to shift two gears, so you reach only gear {{gear}}, and {penalty}."
        yield Claim("overshift", words, {"gear": (car.gear + len(cards)) // 2}, -3, GEAR, "heat.tournament.unpaid")
        return
    if car.engine:
        yield from _shift(car, len(cards))
    if HEAT in cards:
        yield _cluttered(car, len(cards))
        return
    drive = _drive(state, with_road_cleared(state, car), cards)
    if not drive.look.is_paid:
        yield _unpaid(drive)
        return
    yield from _speed(drive)
    yield from drive.consequences()
    yield from _card_costs(drive, cards)
    if state.modes.garage or state.modes.tournament:
        yield from _cooling(drive)
    if state.modes.tournament:
        yield from _next_gear(drive, len(cards))
    if not drive.look.spin and drive.look.fastest.end < state.race.finish:
        yield from _stress(drive, cards)
        if not drive.unless_blocked:
            yield from _kept(drive, less(car.hand, cards))


def _drive(state: State, cleared: State, played: Cards, names_cards: bool = False) -> Drive:
    car, cards = cleared.cars[cleared.to_move or 0], [cleared.parts.cards[card] for card in played]
    plan = plan_in_gear(cleared, car, len(cards)).with_cards(cards)
    look = outlook_of_cards(cleared, car, plan, cards, flips_of(cleared, car, sum(card.flips for card in cards)))
    names = [short_name(card) for card in cards if len(card.speeds) < 2 and names_cards]
    names += [f"{short_name(card)} (as {value})" for card, value in look.values]
    facts = {"cards": played, "values": tuple(value for _, value in look.values), "names": listed(names)}
    opening = "With your {names}, it" if names else "It"
    slack = most_blocked(state, car, look.fastest.end)
    return Drive(cleared, car, look, opening=opening, slack=slack, facts=facts)


def _shift(car: Car, gear: int) -> Iterator[Claim]:
    if abs(gear - car.gear) == 2:
        words = "Shifting two gears costs " + ("1 of your {heat} heat." if car.engine > 1 else "your last heat.")
        yield Claim("double shift", words, {"heat": car.engine}, -HEAT_WORTH, GEAR + ENGINE, "heat.shift.two")


def _cluttered(car: Car, gear: int) -> Claim:
    words = "You can play only {playable:card} and gear {gear} needs {gear}, so your car does not move."
    facts = {"playable": len(car.hand) - car.hand.count(HEAT), "gear": gear}
    return Claim("cluttered", words, facts, -15, HAND, "heat.play.cluttered", is_disaster=True)


def _unpaid(drive: Drive) -> Claim:
    chance = drive.look.chance(lambda ending: ending.heat < 0)
    words = "needs {due} heat for the cards, which " + "{chance:odds} " * (chance < 1)
    words += "you cannot pay in full: an unpaid card is replaced by a flip"
    return drive.claim("unpaid", words, -4, ENGINE, "garage.unpaid", due=drive.look.plan.due, chance=chance)


def _speed(drive: Drive) -> Iterator[Claim]:
    speed = span(ending.speed for ending in drive.look.endings)
    return drive.progress("speed", "gives speed {speed}", 0.5 + 0.5 * drive.mean("speed"), "move.speed", speed=speed)


def _cooling(drive: Drive) -> Iterator[Claim]:
    """Weather can make cooling depend on the sector in which the car ends."""
    race, endings, held = drive.state.race, drive.look.endings, drive.car.hand.count(HEAT)
    sectors = {race.sector(ending.end - lost) for ending in endings for lost in range(drive.slack + 1)}
    if not held or drive.look.fastest.end >= race.finish or len({(s.cool, s.no_cooldown) for s in sectors}) > 1:
        return
    cooled = drive.look.fastest.cooled
    if not (drive.state.modes.garage or drive.state.modes.weather):  # the gear alone decides
        drive = Drive(drive.state, drive.car, drive.look, facts=drive.facts)
    if cooled:
        words = "lets you cool {cooled} heat from your hand back into your engine"
        yield drive.claim("cooling", words, HEAT_WORTH * cooled, HAND + ENGINE, "react.cooldown", cooled=cooled)
    else:
        words = "gives no cooldown, so the {held} heat in your hand stays there"
        yield drive.claim("no cooling", words, -0.5 * held, HAND, "react.cooldown", held=held, cooled=0)


def _next_gear(drive: Drive, gear: int) -> Iterator[Claim]:
    end = drive.look.slowest.end
    ahead = drive.state.race.ahead(end)
    if gear < 3 or not ahead or drive.look.spin or drive.unless_blocked or drive.look.fastest.end >= ahead[0].line:
        return
    if ahead[0].line - end <= 2 * (gear - 1) and ahead[0].limit < 2 * (gear - 1):
        words = "leaves you in gear {gear} close to corner {corner}, whose limit is {limit}: next turn you must play"
        words += " at least {fewest} cards, or pay heat to shift two gears"
        facts = {"gear": gear, "fewest": gear - 1, "corner": ahead[0].corner + 1, "limit": ahead[0].limit}
        yield drive.claim("high gear", words, -1.5, GEAR + corner_parts(ahead), "shift.two", **facts)


def _card_costs(drive: Drive, played: Cards) -> Iterator[Claim]:
    cards = [drive.state.parts.cards[card] for card in played]
    if due := drive.look.plan.due:
        facts = {"due": due, "card": listed([short_name(card) for card in cards if card.heat])}
        words = "You must pay {due} heat for {card}."
        yield Claim("heat cost", words, {**drive.facts, **facts}, -HEAT_WORTH * due, ENGINE, "heat.garage.heat")
    if spent := [short_name(card) for card in cards if card.kind == "sponsor"]:
        facts = {"card": listed(spent), "count": len(spent)}
        words = "It uses up your {card} for good."
        yield Claim("sponsor spent", words, {**drive.facts, **facts}, -len(spent), HAND, "heat.season.sponsors")


def _stress(drive: Drive, played: Cards) -> Iterator[Claim]:
    if count := played.count(STRESS):
        is_safe = not drive.look.most_owed
        words = "gets {count} stress out of your hand" + ", on a turn when no flip can cost heat at a corner" * is_safe
        weight = count * (1.5 if is_safe else 0.5)
        yield drive.claim("stress", words, weight, HAND, "move.stress", count=count, is_safe=is_safe)


def _kept(drive: Drive, hand: Sequence[str]) -> Iterator[Claim]:
    """The cards left for next turn, beside the road that they will be needed on."""
    state, look = drive.state, drive.look
    cards = [state.parts.cards[card] for card in hand if state.parts.cards[card].speeds]
    cards = [card for card in cards if not card.flips]
    ahead = state.race.ahead(look.slowest.end)
    if not ahead or ahead[0].line - look.fastest.end > NEAR:
        if fast := [card for card in cards if card.speeds[-1] >= FAST]:
            facts = {"kept": tuple(card.id for card in fast), "held": listed([short_name(card) for card in fast])}
            words, weight = "It keeps your {held} for the open road next turn.", 0.1 * sum(c.speeds[-1] for c in fast)
            yield Claim("keeps fast", words, facts, weight, HAND)
    elif ahead[0].limit <= TIGHT and look.fastest.end < ahead[0].line:
        corner = corner_names(ahead) + ", whose limit is {limit}"
        slow = sorted((card for card in cards if card.speeds[0] <= min(SLOW, ahead[0].limit)), key=lambda c: c.speeds)
        facts = {"kept": tuple(card.id for card in slow[:2]), "held": listed([short_name(card) for card in slow[:2]])}
        if slow:
            weight = sum(0.3 * (SLOW + 2 - max(1, card.speeds[0])) for card in slow[:2])
            words = f"It keeps your {{held}} for {corner}."
            yield Claim("keeps slow", words, facts | {"limit": ahead[0].limit}, weight, HAND + corner_parts(ahead))
        elif ahead[0].limit >= SLOW:
            words = f"It leaves you no card of {{slow}} or less for {corner}, unless you draw one."
            yield Claim("no slow card", words, {"slow": SLOW, "limit": ahead[0].limit}, -1, HAND + corner_parts(ahead))
