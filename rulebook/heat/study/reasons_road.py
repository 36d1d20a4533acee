"""What any move of the car leads to: its speed, the corners, the flag and a slipstream."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from rulebook.core.moves import Move
from rulebook.core.reasons import Claim
from rulebook.heat.model.race import Crossing
from rulebook.heat.model.state import Car, State
from rulebook.heat.phases import sponsors
from rulebook.heat.phases.slipstreaming import object_to_slipstream
from rulebook.heat.study.naming import before, corner_names, corner_parts, span
from rulebook.heat.study.outlook import Ending, Outlook

HEAT_WORTH = 2.0
NEAR = 8
"""A corner this close to where a move ends is worth a mention."""
_IN_ALL = ", with {owed} heat to pay at corners this turn"
ROAD, ENGINE, HAND = ("close-up",), ("engine",), ("hand",)


def towed_by(state: State, car: Car, distance: int) -> int | None:
    """The car that could be slipstreamed from there, if one could."""
    moved, spaces = state.copy(), state.race.track.spaces
    moved.cars[car.seat].distance = distance
    if object_to_slipstream(moved, car.seat, Move("slipstream")):
        return None
    return next(o.seat for o in state.cars if o.on_track and o is not car and (o.distance - distance) % spaces < 2)


@dataclass
class Drive:
    """One move of a car, and the ways of saying what comes of it."""

    state: State
    car: Car
    look: Outlook
    is_own: bool = True
    so_far: Ending | None = None
    """How the turn would end without it, if the car has already moved."""
    opening: str = "It"
    slack: int = 0
    """The spaces that traffic may yet take off it."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """What every claim rests on, such as the cards that are taken to be played."""

    def claim(self, kind: str, words: str, weight: float, parts: tuple[str, ...], rule: str, **facts: Any) -> Claim:
        return Claim(kind, f"{self.opening} {words}.", {**self.facts, **facts}, weight, parts, f"heat.{rule}")

    @property
    def new_corners(self) -> tuple[Crossing, ...]:
        return self.look.fastest.crossed[len(self.so_far.crossed) if self.so_far else 0 :]

    @property
    def unless_blocked(self) -> str:
        lines = (*(crossing.line for crossing in self.new_corners), self.state.race.finish)
        in_doubt = any(0 <= each.end - line < self.slack for each in self.look.endings for line in lines)
        return ", unless traffic blocks you" * in_doubt

    def mean(self, field: str) -> float:
        return float(sum(getattr(each, field) * chance for each, chance in self.look.endings.items()))

    def progress(self, kind: str, words: str, weight: float, rule: str, **facts: Any) -> Iterator[Claim]:
        """`words`, which say how far it goes, and then what that means at the next corner."""
        look, crossed = self.look, self.new_corners
        if look.spin == 1:
            return
        ahead = self.state.race.ahead(look.fastest.end)
        extra = [each.owed - (self.so_far.owed if self.so_far else 0) for each in look.endings]
        parts = corner_parts(look.fastest.crossed)
        if look.spin:
            words, facts["spin"] = words + ", though it spins out {spin:odds}" + self.unless_blocked, look.spin
        elif crossed:
            facts["passes"] = chance = look.chance(lambda each: each.end >= crossed[0].line)
            weight += 2 * chance
            words += self._passing(chance, extra, facts) + self.unless_blocked
            parts = corner_parts(crossed)
        elif max(extra):
            words += ", plus {extra} heat at " if facts.get("price") else ", for {extra} more heat at "
            words += corner_names(look.fastest.crossed)
            facts["extra"] = span(extra)
        elif ahead:
            facts["short_of"] = ahead[0].corner + 1
            is_near = ahead[0].line - look.fastest.end <= NEAR
            words += ", and stays short of corner {short_of}" if is_near else ", well short of the next corner"
            parts = corner_parts(ahead[:1]) if is_near else ROAD
        else:
            parts = ROAD
        yield self.claim(kind, words, weight, parts, rule, **facts)

    def _passing(self, chance: Fraction, extra: list[int], facts: dict[str, Any]) -> str:
        look, crossed = self.look, self.new_corners
        passed = [crossing for crossing in crossed if crossing.line <= look.slowest.end] or crossed[:1]
        words = f", and gets past {corner_names(passed)}" + " {passes:odds}" * (chance < 1)
        if look.most_owed:
            facts["owed"] = span(each.owed for each in look.endings if each.end >= crossed[0].line)
            return words + (", paying {owed} heat there" if len(passed) == len(look.fastest.crossed) else _IN_ALL)
        facts["owed"] = "0"
        if len(passed) > 1:
            return words + " for no heat"
        facts["limit"] = crossed[0].limit + look.plan.grip
        return words + ", within its limit of {limit}" + " with these cards" * bool(look.plan.grip)

    def consequences(self) -> Iterator[Claim]:
        look = self.look
        if self.so_far and self.so_far.spins and look.spin == 1:
            yield self.spin()._replace(weight=0, is_disaster=False)
        elif look.spin:
            yield self.spin()
        elif look.most_owed > (self.so_far.owed if self.so_far else 0):
            yield self.cost()
        if look.spin < 1:
            yield from self._finish()
        if len(look.endings) == 1 and not look.spin:
            yield from self._run_up()
            yield from self._press()
        if not (look.spin or self.slack or self.state.phase == "slipstream"):
            yield from self._tow()

    def spin(self) -> Claim:
        look, state = self.look, self.state
        first = next(each for each in look.endings if each.spins)
        is_one = sum(each.spins for each in look.endings) == 1
        costs = f"{corner_names(first.crossed)} cost{'s' * (len(first.crossed) == 1)}"
        words = "spins {who} out" + " {spin:odds}" * (look.spin < 1)
        words += " of the race" * state.race.event.spin_retires if look.spin == 1 else ""
        if self.so_far and self.so_far.spins:
            words = "does not save {who} from spinning out"
        words += f"{self.unless_blocked}: at speed {{speed}}"
        words += f", {costs} {{owed}} heat" if is_one else f" or more, {costs} at least {{owed}} heat"
        words += ", and {who:have|has} {heat}" if first.heat == self.car.engine else ", and {who} will have {heat}"
        words += " after cooling" * bool(first.cooled and first.heat != self.car.engine)
        facts = {"spin": look.spin, "speed": first.speed, "owed": first.owed, "heat": first.heat}
        parts = corner_parts(first.crossed) + ENGINE
        claim = self.claim("spin", words, -4 - 16 * float(look.spin), parts, "corner.spin", **facts)
        return claim._replace(is_disaster=2 * look.spin >= 1)

    def cost(self, takes: str = "takes {who} through") -> Claim:
        look, last = self.look, self.look.fastest
        facts: dict[str, Any] = {"owed": span(each.owed for each in look.endings), "speed": last.speed}
        price, corners = "{owed} heat", corner_names(last.crossed)
        if len({each.heat for each in look.endings}) == 1 and self.is_own:
            facts["heat"] = last.heat
            is_as_now = last.heat == self.car.engine
            price = "{owed} of your {heat} heat" if is_as_now else "{owed} of the {heat} heat that you will have"
            if look.slowest.owed == last.heat:
                price = "{owed} heat, all that you " + ("have" if is_as_now else "will have")
        if len(look.endings) > 1:
            words = f"costs {price} at {corners}, depending on the flip"
        elif len(last.crossed) > 1:
            words = f"{takes} {corners} at speed {{speed}}, which costs {price}"
        else:
            facts["over"] = last.speed - last.crossed[0].limit - look.plan.grip
            words = f"{takes} {corners} at speed {{speed}}, {{over}} over its limit"
            words += " with these cards" * bool(look.plan.grip)
            words += f", which {'with the overheat token ' * bool(last.crossed[0].overheat)}costs {price}"
        extra = self.mean("owed") - (self.so_far.owed if self.so_far else 0)
        words, parts = words + self.unless_blocked, corner_parts(last.crossed) + ENGINE
        return self.claim("corner cost", words, -HEAT_WORTH * extra, parts, "corner.pay", **facts)

    def _finish(self) -> Iterator[Claim]:
        finish = self.state.race.finish
        chance = self.look.chance(lambda each: each.end >= finish and not each.spins)
        if chance and not (self.so_far and self.so_far.end >= finish):
            words = "takes {who} over the finish line" + " {chance:odds}" * (chance < 1) + self.unless_blocked
            yield self.claim("finish", words, 4 + 8 * float(chance), ROAD, "finish.line", chance=chance)

    def _run_up(self) -> Iterator[Claim]:
        """Ending within a corner's limit of its line is what makes it free next turn."""
        end, ahead = self.look.fastest.end, self.state.race.ahead(self.look.fastest.end)
        if not ahead or ahead[0].line - end > ahead[0].limit or self.new_corners:
            return
        if self.so_far and ahead[0].line - self.so_far.end <= ahead[0].limit:
            return
        words = f"leaves {{who}} {before(ahead[0], end)}" + " if the road is clear" * bool(self.slack)
        words += ", near enough to cross it next turn at its limit of {limit}"
        facts = {"count": ahead[0].line - 1 - end, "limit": ahead[0].limit}
        yield self.claim("run-up", words, 1.5, corner_parts(ahead), "corner.safe", **facts)

    def _press(self) -> Iterator[Claim]:
        state, last, margin = self.state, self.look.fastest, self.state.parts.press_margin
        is_towed, before_now = state.phase == "slipstream", self.so_far
        for crossing in last.crossed:
            is_new = crossing in self.new_corners
            had_earned = before_now and not is_new and before_now.speed - crossing.limit >= margin
            earns = last.speed - crossing.limit >= margin or (is_towed and is_new)
            if crossing.press and earns and not had_earned and (state.season.spent or sponsors.pile(state)):
                words = "earns {who} a sponsor from the press at corner {corner}" + self.unless_blocked
                yield self.claim(
                    "press", words, 2, corner_parts([crossing]), "season.press", corner=crossing.corner + 1
                )

    def _tow(self) -> Iterator[Claim]:
        state, car = self.state, self.car
        had = towed_by(state, car, self.so_far.end) if self.so_far else None
        tows = {each: towed_by(state, car, each.end) for each in self.look.endings}
        chance = self.look.chance(lambda each: tows[each] is not None and self._tow_is_free(each))
        if had is None and chance:
            rivals = tuple(sorted({seat for seat in tows.values() if seat is not None}))
            words = "lets {who} slipstream " + ("{rivals:seat}" if len(rivals) == 1 else "another car")
            words += " for no heat" + " {chance:odds}" * (chance < 1)
            yield self.claim("tow", words, 2 * float(chance), ROAD, "slipstream.range", rivals=rivals, chance=chance)
        lost = self.look.chance(lambda each: tows[each] is None and each.end < state.race.finish)
        if had is not None and self.so_far and self._tow_is_free(self.so_far) and lost:
            words = "loses {who:'s} chance to slipstream {rival:seat}" + " {chance:odds}" * (lost < 1)
            yield self.claim("tow lost", words, -2 * float(lost), ROAD, "slipstream.range", rival=had, chance=lost)

    def _tow_is_free(self, ending: Ending) -> bool:
        crossed = self.state.race.crossed(ending.end, ending.end + self.state.parts.slipstream)
        return all(ending.speed <= crossing.limit + self.look.plan.grip for crossing in crossed)
