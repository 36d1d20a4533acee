"""Claims about figures that arrive, leave or die: what that does for quests, plunder and Ragnarok."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulebook.blood_rage.model.cards import YGGDRASIL, Card
from rulebook.blood_rage.model.components import AGES, HORNS
from rulebook.blood_rage.model.events import figure_name
from rulebook.blood_rage.model.figures import kill, lift, room, strength_of
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases.pillage import is_in
from rulebook.blood_rage.phases.quests import quest_provinces
from rulebook.blood_rage.study import standing
from rulebook.blood_rage.study.forecasts import after_full_call
from rulebook.blood_rage.study.mover import STEP_WEIGHT, Contest, Mover, claim, disaster, reward
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim


def best_province(state: State, seat: int, quest: Card) -> tuple[str, Contest] | None:
    """Where a clan that has figures in a quest's region stands best."""
    held = [name for name in quest_provinces(state, quest) if is_in(state, seat, name)]
    contests = [(name, Contest.over(state, seat, name)) for name in held]
    return max(contests, key=lambda pair: pair[1].lead, default=None)


def quest_changes(me: Mover, after: State) -> Iterator[Claim]:
    """For each quest that is laid, or that there will still be rage to lay."""
    to_lay = me.held("quest") if me.state.phase == "action" and after.clans[me.seat].rage else []
    for quest in {card.region: card for card in (*to_lay, *me.laid) if card.region}.values():
        was, now = best_province(me.state, me.seat, quest), best_province(after, me.seat, quest)
        old, new = (found[1].lead if found else None for found in (was, now))
        name = "your {quest} quest" if quest in me.laid else "the {quest} quest in your hand"
        glory = standing.quest_pay(me.clan, quest)
        facts, rule = {"quest": quest, "glory": glory}, "quest.region"
        if was and (old or 0) > 0 >= (new or 0):
            words = f"It gives up your lead in {{province}}, which {name} needs for its {{glory}} glory."
            yield claim("quest.loses", -glory, words, (was[0],), rule, province=was[0], **facts)
        elif now and new is not None and (old is None or new > old):
            province, contest = now
            facts |= {"province": province, **contest.facts}
            if new <= 0:
                words = f"It builds towards {name}, but {contest.words} in {{province}} is not yet the lead it needs."
                yield claim("quest.nears", 1 / (1 - new), words, (province,), rule, **facts)
            elif old is None or old <= 0:
                words = f"It makes you strongest in {{province}}, which puts {name} on course for {{glory}} glory."
                yield claim("quest.gains", glory, words, (province,), rule, **facts)
            else:
                words = f"It guards {name}: in {{province}} you then have {contest.words}."
                yield claim("quest.guards", 3 / (1 + old), words, (province,), rule, **facts)


def doom_changes(me: Mover, after: State, figure: str) -> Iterator[Claim]:
    glory = standing.ragnarok_pay(after, me.seat) - standing.ragnarok_pay(me.state, me.seat)
    if not glory:
        return
    doomed = me.state.doom[0]
    weight = glory * (0.9 if me.state.age == AGES else 0.5)  # before the last age, a figure has a future
    facts = {"figure": figure_name(figure), "province": doomed, "glory": abs(glory)}
    if glory > 0:
        words = "It earns {glory} glory if {who:'s} {figure} is still there when Ragnarok takes {province} this age."
        yield claim("doom.enters", weight, words, (doomed,), "ragnarok.glory", **facts)
    else:
        words = "It gives up the {glory} glory that {who:'s} {figure} would earn when Ragnarok takes {province}."
        yield claim("doom.leaves", weight, words, (doomed,), "ragnarok.glory", **facts)


def _standing(state: State, place: str) -> list[str]:
    """The provinces in which a figure in this place counts."""
    return [name for name in state.tokens if place in state.parts.reach[name]]


def _may_pillage(state: State, seat: int) -> bool:
    return state.phase == "action" and state.clans[seat].rage > 0


def _foothold_use(now: Contest, is_fresh: bool) -> str:
    """What strength in a province is good for, as the end of a sentence."""
    if now.lead > 0:
        return ": the lead that a quest there would need."
    if is_fresh:
        return ", so winning a pillage there would take a better card or more figures."
    return ", which is no lead for a quest, and its reward has been taken in this age."


def arriving(me: Mover, after: State, figure: str, to: str, followers: int = 0) -> Iterator[Claim]:
    """`followers` may still come on the same march, so weakness is not held against it."""
    provinces = _standing(after, to)
    fresh = [name for name in provinces if name not in after.pillaged]
    province = max(fresh or provinces, key=lambda name: Contest.over(after, me.seat, name).lead)
    was, now = Contest.over(me.state, me.seat, province), Contest.over(after, me.seat, province)
    facts, at = {"province": province, **now.facts}, (province,)
    words = f"It gives {{who}} {now.words_with_place}" + _foothold_use(now, bool(fresh))
    plain = claim("foothold.plain", 0.6, words, at, "battle.strength", **facts)
    if not (fresh and _may_pillage(after, me.seat)):
        yield plain
        if not fresh and "challenge" not in me.clan.powers and _may_pillage(after, me.seat):
            words = "It goes where there is no reward to take: {provinces} {has} been pillaged in this age."
            has = "has" if len(provinces) == 1 else "have"
            yield claim("plunder.spent", -1, words, at, "pillage.start", provinces=tuple(provinces), has=has)
        return
    prize, worth = reward(after, me.seat, province)
    facts["reward"], rule = prize, "pillage.start"
    called = Contest.over(after_full_call(after, province, (me.seat + 1) % after.players), me.seat, province)
    if now.lead > 0 > called.lead:
        words = "It puts {who} ahead in {province}, where a pillage pays {reward}, but if all joined it would be "
        facts |= called.facts
        yield claim("foothold.exposed", worth * 0.15, words + called.words + ".", at, "pillage.call", **facts)
    elif now.lead > 0:
        words = f"It gives {{who}} {now.words_with_place}; a pillage there pays {{reward}}."
        yield claim("foothold.leads", worth * (0.3 if was.lead > 0 else 0.6) + 0.1 * now.mine, words, at, rule, **facts)
    elif followers:
        words = f"It starts a march on {{province}}, with {now.words}; {{followers}} more can come for the same rage."
        yield claim("foothold.starts", 0.7, words, at, "march.move", followers=followers, **facts)
    else:
        words = f"It contests {{province}}, where a pillage pays {{reward}}, but with only {now.words}."
        yield claim("foothold.trails", -0.5 + 0.2 * now.lead, words, at, rule, **facts)
        yield plain
    if len(fresh) > 1:
        words = "It counts in both {provinces}, and neither has been pillaged in this age."
        yield claim("plunder.both", 2, words, tuple(fresh), "invade.fjord", provinces=tuple(fresh))


def leaving(me: Mover, after: State, origin: str) -> Iterator[Claim]:
    for province in _standing(me.state, origin):
        was, now = Contest.over(me.state, me.seat, province), Contest.over(after, me.seat, province)
        if province not in after.pillaged and was.lead > 0 >= now.lead and _may_pillage(after, me.seat):
            prize, worth = reward(after, me.seat, province)
            words = "It gives up {who:'s} lead in {province}, where a pillage still pays {reward}."
            yield claim(
                "plunder.leaves", -worth / 2, words, (province,), "pillage.start", province=province, reward=prize
            )


def spending(me: Mover, after: State) -> Iterator[Claim]:
    had, left, at = me.clan.rage, after.clans[me.seat].rage, (me.sheet,)
    if left == had:
        return
    if left:
        words = "It costs {cost} of {who:'s} {rage} rage."
        yield claim("rage.costs", -0.6 * (had - left), words, at, "action.rage", cost=had - left, rage=had)
        return
    quests = [card for card in me.held("quest") if standing.is_met(after, me.seat, card)]
    led = [name for name in after.tokens if name not in after.pillaged and standing.leads(after, me.seat, name)]
    opening, rule = "It spends the last of {who:'s} rage, and with none {who} cannot ", "action.no_rage"
    if quests:
        quest = max(quests, key=lambda card: card.glory)
        words = opening + "lay the {quest} quest, which would be on course."
        yield disaster(claim("rage.strands", -quest.glory - STEP_WEIGHT, words, me.point_to(quest), rule, quest=quest))
    elif led:
        yield claim("rage.idles", -3, opening + "pillage {province}.", (led[-1],), rule, province=led[-1])
    else:
        yield claim("rage.ends", -0.6 * had, opening + "take even a free action.", at, rule)


def strike_down(after: State, figure: str) -> dict[int, int]:
    """Carry out a monster's arrival in place, and count the dead of each clan that has no rescue to pay for."""
    slain: dict[int, int] = {}
    for choice in after.pending:
        clan = after.clans[choice.seat]
        shield = clan.powers.get("protect", ())
        if choice.kind == "fate" and choice.card == figure and not (shield and shield[0].amount <= clan.rage):
            kill(after, choice.seat, choice.figure, choice.place, [])
            slain[choice.seat] = slain.get(choice.seat, 0) + 1
    return slain


def invade(me: Mover, move: Move) -> Iterator[Claim]:
    (figure, to), after = move.args, me.after(move)
    name, strength = figure_name(figure), strength_of(me.state, me.seat, figure)
    if slain := strike_down(after, figure):
        words, dead = (
            "It destroys {dead:figure} of {victims:seat} as the {figure} lands in {province}.",
            sum(slain.values()),
        )
        if len(slain) == 1:
            words = "It destroys {dead} of {victim:'s} figures as the {figure} lands in {province}."
        facts = {"dead": dead, "victims": tuple(slain), "victim": min(slain), "figure": name, "province": to}
        yield claim("slaughter.lands", 1 + 3 * dead, words, (to,), "card.arrival", **facts)
    if after.clans[me.seat].rage == me.clan.rage:
        words = "It adds {who:'s} {figure}, of strength {strength}, to the map for no rage."
        strength = me.parts.cards[figure].amount if to == YGGDRASIL else strength
        yield claim("rage.free", 0.7 * strength, words, (to,), "invade.cost", figure=name, strength=strength)
    horns, count = after.stat(me.seat, HORNS), after.clans[me.seat].on_board
    words = "It brings {who} to {count:figure} on the map, of the {horns} that {who:'s} horns allow."
    yield claim("army.grows", 0.1, words, (me.sheet,), "invade.horns", count=count, horns=horns)
    yield from quest_changes(me, after)
    yield from doom_changes(me, after, figure)
    yield from arriving(me, after, figure, to)
    yield from spending(me, after)


def march(me: Mover, move: Move) -> Iterator[Claim]:
    """Also a figure brought along, and a leader who moves on after a pillage."""
    figure, after = move.args[0], me.after(move)
    origin, to = move.args[1:] or (me.state.pending[0].place, me.state.pending[0].to)
    behind = len(after.clans[me.seat].figures.get(origin, ()))
    followers = 0 if me.state.step == "move_on" else min(behind, room(after, to))
    if to == YGGDRASIL and set(after.tokens) - {*after.pillaged, YGGDRASIL}:
        words = (
            "It puts {who:'s} {figure} in Yggdrasil, which touches every province, so it can answer calls to battle."
        )
        yield claim("reach.centre", 1, words, (to,), "pillage.call", figure=figure_name(figure))
    yield from quest_changes(me, after)
    yield from doom_changes(me, after, figure)
    yield from arriving(me, after, figure, to, followers)
    yield from leaving(me, after, origin)
    yield from spending(me, after)


def staying(me: Mover, places: Sequence[str]) -> Iterator[Claim]:
    """What the figures in these places hold by not moving."""
    gone = me.state.copy()
    for place in places:
        for figure in me.clan.figures.get(place, ()):
            lift(gone, me.seat, figure, place)
    for lost in quest_changes(me, gone):
        words = "It keeps your lead in {province}, which the {quest} quest needs for its {glory} glory."
        yield lost._replace(words=words, weight=-lost.weight / 2, facts={**lost.facts, "case": "keeps"})
    if (glory := standing.ragnarok_pay(me.state, me.seat)) > standing.ragnarok_pay(gone, me.seat):
        doomed = me.state.doom[0]
        words = "It keeps {who} in {province}, where Ragnarok would pay {glory} glory for what {who:have|has} there."
        yield claim("doom.stays", glory / 3, words, (doomed,), "ragnarok.glory", province=doomed, glory=glory)


def dying(me: Mover, figures: Sequence[str], opening: str) -> Iterator[Claim]:
    """What the deaths of these figures would bring their own clan."""
    ships = sum(figure in me.parts.ships for figure in figures)
    glory = standing.power(me.clan, "release_glory") * len(figures) + standing.power(me.clan, "sunk_glory") * ships
    if glory:
        words = opening + " earn {who} {glory} glory from upgrades that pay for the dead."
        yield claim("death.pays", glory * 0.7, words, (me.sheet,), "card.bonus", glory=glory)
    dead = len(me.clan.valhalla) + len(figures)
    for quest in dict.fromkeys(me.laid):
        if not quest.region and len(me.clan.valhalla) < quest.amount <= dead:
            words = opening + " bring you to {dead} in Valhalla, enough for your {quest} quest."
            yield claim("quest.dies", quest.glory, words, ("valhalla",), "quest.valhalla", dead=dead, quest=quest)


def sacrifice(me: Mover, move: Move) -> Iterator[Claim]:
    (figure, place), after = move.args, me.after(move)
    strength = strength_of(me.state, me.seat, figure)
    words = "It gives up {who:'s} {figure} in {place} as one of the two figures that buy a stat step."
    yield claim(
        "sacrifice.buys", 2.5 - strength, words, (place,), "card.actions", figure=figure_name(figure), place=place
    )
    yield from dying(me, [figure], "It would")
    yield from (found for found in quest_changes(me, after) if found.weight < 0)
    yield from doom_changes(me, after, figure)
    yield from leaving(me, after, place)
