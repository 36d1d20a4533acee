"""Claims about steps 3 to 6, once the cards are face up. Each says what the move changes, as any may follow it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from rulebook.core.events import listed
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim
from rulebook.heat.model.components import HEAT, STRESS
from rulebook.heat.model.state import State
from rulebook.heat.phases.reacting import can_boost, cooldown_left
from rulebook.heat.study import reasons_hand
from rulebook.heat.study.naming import before, corner_names, corner_parts, short_name, span
from rulebook.heat.study.outlook import SURE, Outlook, ending, flips_of, outlook, outlook_of_cards, plan_so_far
from rulebook.heat.study.reasons_road import ENGINE, HAND, HEAT_WORTH, ROAD, Drive, towed_by

_LAST_STRAIGHT = ", with no corner left to save heat for."
_CUT_SHORT = "moves {who} {gain:space} of the {length}, as the road beyond is full"


def of_choice(state: State, move: Move, is_own: bool) -> Iterator[Claim]:
    car, turn, plan = state.mover, state.turn, plan_so_far(state)
    later = [state.parts.cards[card] for card in turn.choosing[1:]]
    look = outlook_of_cards(state, car, plan, later, {0: SURE}, turn.spaces + move.args[0])
    names = listed([f"{short_name(card)} as {value}" for card, value in look.values])
    facts = {"values": tuple(value for _, value in look.values), "names": names}
    drive = Drive(state, car, look, is_own, opening="With {names}, it" if later else "It", facts=facts)
    words, speed = "makes {who:'s} speed {speed}", str(look.fastest.speed)
    if _is_foreseen(drive):
        yield from drive.progress("speed", words, 0.5 + 0.5 * look.fastest.speed, "garage.values", speed=speed)
        yield from drive.consequences()
    else:
        yield drive.claim("speed", words + " for now", 0, ROAD, "garage.values", speed=speed)


def _is_foreseen(drive: Drive) -> bool:
    """An unpaid card would redo the move, and a watcher cannot know what cooling would pay for."""
    return drive.look.is_paid and (drive.is_own or not drive.look.spin)


def of_reaction(state: State, move: Move, is_own: bool) -> Iterator[Claim]:
    if move.verb in ("adrenaline", "accelerate", "boost", "direct"):
        yield from _further(state, move, is_own)
    elif move.verb == "cool":
        yield from _cool(state, is_own)
    elif move.verb == "done":
        claims = [*_stopping(state, is_own), *(_passed_up(state) if is_own else ())]
        if any(claim.kind == "cooling unused" for claim in claims):  # cooling first would keep all of its merits
            claims = [claim for claim in claims if claim.weight < 0 or claim.kind == "spin"]
        yield from claims
    else:
        yield from reasons_hand.of_symbol(state, move, is_own)


def _drive_on(state: State, move: Move, is_own: bool) -> Drive:
    car, plan = state.mover, plan_so_far(state)
    so_far = ending(state, car, plan, 0)
    if move.verb == "boost":
        paid = plan._replace(engine=plan.engine - (not state.race.sector(car.distance).free_boost))
        look = outlook(state, car, paid, 0, flips_of(state, car, 1) if is_own else _any_flip(state))
    elif move.verb == "direct":
        card = state.parts.cards[move.args[0]]
        look = outlook_of_cards(state, car, plan.with_cards([card]), [card], flips_of(state, car, card.flips))
    else:
        look = outlook(state, car, plan, state.turn.flips_made if move.verb == "accelerate" else 1)
    opening = f"With a speed of {look.values[0][1]}, it" if look.values else "It"
    return Drive(state, car, look, is_own, so_far, opening, facts={"values": tuple(v for _, v in look.values)})


def _any_flip(state: State) -> dict[int, Fraction]:
    """A watcher knows what a flip can be, but not its odds."""
    values = sorted(state.parts.speed_values.values())
    return dict.fromkeys(values, Fraction(1, len(values)))


def _further(state: State, move: Move, is_own: bool) -> Iterator[Claim]:
    drive, car = _drive_on(state, move, is_own), state.mover
    look, rule = drive.look, {"boost": "react.boost", "adrenaline": "adrenaline.speed"}.get(move.verb)
    rule = rule or f"garage.{move.verb}"
    if move.verb == "boost" and not is_own:
        yield _seen_boost(drive)
        return
    price = car.engine - look.plan.engine + look.plan.due - plan_so_far(state).due
    if price:
        yield _price(state, price, move, rule)
    gains = [each.end - car.distance for each in look.endings]
    if not _is_foreseen(drive) or (not is_own and move.verb == "direct" and state.parts.cards[move.args[0]].flips):
        words = "adds to {who:'s} speed of {speed}"
        yield drive.claim("adds speed", words, 0, ROAD, rule, speed=state.turn.speed)
        return
    if max(gains):
        words = f"moves {{who}} {{spaces}} more space{'s' * (max(gains) > 1)}" + " for {price} heat" * bool(price)
        yield from drive.progress(
            "spaces", words, drive.mean("end") - car.distance, rule, spaces=span(gains), price=price
        )
    elif look.fastest.speed > state.turn.speed:
        words = "adds speed but gains {who} no ground, as the road ahead is full"
        yield drive.claim("blocked", words, -0.5, ROAD, "move.blocked")
    yield from drive.consequences()


def _price(state: State, price: int, move: Move, rule: str) -> Claim:
    car, corners = state.mover, len(state.race.crossed(state.mover.distance, state.race.finish))
    words = "It costs {who} {price} heat"
    if move.verb == "boost":
        words = "The boost costs " + ("1 of your {heat} heat" if car.engine > 1 else "the last heat in your engine")
    words += ", with {corners:corner} still to come." if corners else "."
    weight = -price * (HEAT_WORTH if corners else 0.1)
    return Claim(
        "price", words, {"price": price, "heat": car.engine, "corners": corners}, weight, ENGINE, f"heat.{rule}"
    )


def _seen_boost(drive: Drive) -> Claim:
    state, car, look = drive.state, drive.car, drive.look
    facts = {"price": car.engine - look.plan.engine, "heat": look.plan.engine, "is_safe": not look.most_owed}
    words = "{who:spend|spends} 1 heat, leaving {heat}," if facts["price"] else "{who:use|uses} the sector's free boost"
    words += " to add a flip to a speed of {speed}"
    if look.most_owed:
        words += f", at the risk of paying for it at {corner_names(look.fastest.crossed)}."
    else:
        words += ", and no flip can make a corner cost heat." if state.race.ahead(car.distance) else _LAST_STRAIGHT
    return Claim("seen boost", words, facts | {"speed": state.turn.speed}, 1, ROAD, "heat.react.boost")


def _cool(state: State, is_own: bool) -> Iterator[Claim]:
    car, plan = state.mover, plan_so_far(state)
    now = ending(state, car, plan, 0)
    words = "It moves 1 heat from {who:'s} hand back to the engine, which then holds {heat}"
    is_lost = is_own and now.spins
    words += ", though cooling alone cannot save you from spinning out." if is_lost else "."
    weight = HEAT_WORTH if car.distance < state.race.finish and not is_lost else 0
    yield Claim("cool", words, {"heat": car.engine + 1}, weight, HAND + ENGINE, "heat.react.cooldown")
    if now.owed + plan.due > car.engine and not now.spins:
        words = "{who:owe|owes} {owed} heat this turn with only {heat} in the engine, so cooling is what pays for it."
        facts = {"owed": now.owed + plan.due, "heat": car.engine}
        yield Claim("cool to pay", words, facts, 15, ENGINE + HAND, "heat.react.cooldown")


def _stopping(state: State, is_own: bool) -> Iterator[Claim]:
    """Where the turn stands. It weighs nothing, as the moves that only cool or pay would leave it the same."""
    car, plan = state.mover, plan_so_far(state)
    could = ending(state, car, plan, 0)
    now = could._replace(cooled=0, heat=car.engine)
    drive = Drive(state, car, Outlook(plan, {now: SURE}), is_own)
    if now.spins and could.spins:
        yield replace(drive, so_far=could if is_own else None).spin()._replace(weight=0, is_disaster=False)
    elif now.spins:
        yield drive.spin()._replace(weight=-20)
    elif now.owed:  # every other move owes this too, so the mover must not take it for the price of stopping
        cost = drive.cost("adds nothing to your bill: you have already crossed") if is_own else drive.cost()
        yield cost._replace(weight=0)
    elif now.crossed:
        words = f"takes {{who}} through {corner_names(now.crossed)} at speed {{speed}}, for no heat"
        yield drive.claim("free corner", words, 0, corner_parts(now.crossed), "corner.safe", speed=now.speed)
    else:
        ahead, to_go = state.race.ahead(car.distance), state.race.finish - car.distance
        place = "{to_go:space} from crossing the finish line" if to_go > 0 else "over the finish line"
        words = f"leaves {{who}} {before(ahead[0], car.distance) if ahead else place}"
        count = ahead[0].line - 1 - car.distance if ahead else None
        yield drive.claim("stands", words, 0, ROAD, "react.order", count=count, to_go=to_go)
    if state.phase == "react" and not now.spins and (rival := towed_by(state, car, car.distance)) is not None:
        words = "keeps {who} close enough to slipstream {rival:seat}"
        yield drive.claim("keeps tow", words, 0, ROAD, "slipstream.range", rival=rival)


def _passed_up(state: State) -> Iterator[Claim]:
    car, turn, is_racing = state.mover, state.turn, state.mover.distance < state.race.finish
    if is_racing and (count := min(cooldown_left(state, car), car.hand.count(HEAT))):
        words = "It leaves {count} heat in your hand that you could still cool for nothing."
        yield Claim("cooling unused", words, {"count": count}, -HEAT_WORTH * count, HAND, "heat.react.cooldown")
    if is_racing and (count := min(turn.reduce, car.hand.count(STRESS))):
        words = "It leaves {count} stress in your hand that you could still discard."
        yield Claim("reduce unused", words, {"count": count}, -count, HAND, "heat.garage.reduce")
    if ending(state, car, plan_so_far(state), 0).spins:
        return
    if turn.adrenaline:
        yield from _unused_adrenaline(_drive_on(state, Move("adrenaline"), True))
    if can_boost(state, car):
        yield from _unused_boost(_drive_on(state, Move("boost"), True))


def _unused_adrenaline(drive: Drive) -> Iterator[Claim]:
    step = drive.look.fastest
    if step.end > drive.car.distance and all(claim.weight >= 0 for claim in drive.consequences()):
        words = "It gives up adrenaline's extra space, which would cost no heat."
        yield Claim("adrenaline unused", words, {}, -1, ROAD, "heat.adrenaline.speed")


def _unused_boost(drive: Drive) -> Iterator[Claim]:
    car, look, race = drive.car, drive.look, drive.state.race
    corners = len(race.crossed(car.distance, race.finish))
    extra = [each.owed - (drive.so_far.owed if drive.so_far else 0) for each in look.endings]
    price = car.engine - look.plan.engine
    if look.spin:
        words = "It passes up a boost, which would spin you out" + (" {spin:odds}." if look.spin < 1 else ".")
        yield Claim(
            "boost unused", words, {"spin": look.spin}, 1, corner_parts(look.fastest.crossed), "heat.react.boost"
        )
    elif corners and (price or max(extra)):
        words = "It saves the {cost} heat that a boost would cost" + ", corner included" * bool(max(extra))
        facts = {"cost": span(price + each for each in extra), "corners": corners}
        yield Claim(
            "boost unused", words + ", with {corners:corner} still to come.", facts, 1, ENGINE, "heat.react.boost"
        )
    elif look.slowest.end > car.distance:
        words = "It passes up a boost" + (
            ", which is free here." if corners else " that you could pay for" + _LAST_STRAIGHT
        )
        yield Claim("boost wasted", words, {"corners": corners}, -2, ENGINE, "heat.react.boost")


def of_slipstream(state: State, move: Move, is_own: bool) -> Iterator[Claim]:
    car, plan = state.mover, plan_so_far(state)
    length = move.args[0] if move.args else state.parts.slipstream
    so_far, towed = ending(state, car, plan, 0), ending(state, car, plan, length, is_speed=False)
    drive, gain = Drive(state, car, Outlook(plan, {towed: SURE}), is_own, so_far), towed.end - car.distance
    if move.verb == "stay":
        yield from list(_staying(drive, gain)) or _stopping(state, is_own)
        return
    if gain:
        words = "moves {who} {gain:space} without adding speed" if gain == length else _CUT_SHORT
        yield from drive.progress("spaces", words, gain, "slipstream.move", spaces=str(gain), gain=gain, length=length)
    else:
        yield drive.claim("blocked", "gains {who} no ground, as the road ahead is full", 0, ROAD, "move.blocked")
    yield from drive.consequences()


def _staying(towed: Drive, gain: int) -> Iterator[Claim]:
    now, then = towed.so_far, towed.look.fastest
    if now is None or now.spins:
        return
    if extra := then.owed - now.owed:
        words = f"keeps {{who}} short of {corner_names(towed.new_corners)}, which at speed {{speed}} would "
        words += "mean a spin-out" if then.spins else "cost {extra} heat"
        weight, facts = 20 if then.spins else HEAT_WORTH * extra, {"speed": now.speed, "spins": then.spins}
        yield towed.claim(
            "holds back", words, weight, corner_parts(towed.new_corners), "corner.speed", extra=extra, **facts
        )
    elif gain:
        words = "gives up {gain:space} that would cost {who} no heat"
        yield towed.claim("tow unused", words, -gain, ROAD, "slipstream.move", gain=gain)
