"""Claims about a card: drafting it, keeping it, laying it as a quest or playing it as an upgrade."""

from __future__ import annotations

from collections.abc import Iterator

from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.components import RAGE
from rulebook.blood_rage.model.events import figure_name
from rulebook.blood_rage.model.figures import reserve, strength_in
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases.quests import quest_provinces
from rulebook.blood_rage.study import map_claims, standing
from rulebook.blood_rage.study.bot import card_worth
from rulebook.blood_rage.study.mover import Contest, Mover, claim
from rulebook.core.events import listed
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim

GIFTS = {"monster": "a monster of strength {strength}", "clan": "a lasting power", "warrior": "upgraded warriors"}


def _battle_card(me: Mover, card: Card) -> Iterator[Claim]:
    at, best = me.point_to(card), me.best_bonus
    facts = {"card": card, "bonus": card.bonus, "best": best}
    if me.state.phase == "discard":
        words = "It carries +{bonus} strength into the next age's battles"
        words += ", and no card in your hand has more." if card.bonus == best else ", when you could keep +{best}."
        yield claim("card.carried", card.bonus if card.bonus == best > 0 else -1, words, at, "discard.keep", **facts)
    elif card.bonus > best:
        words = "It adds {bonus} strength in a battle"
        words += ", and your best card so far adds {best}." if best else ", and you hold no card with strength yet."
        yield claim("card.strongest", 1.5 * card.bonus - best / 2, words, at, "battle.strength", **facts)
    elif card.bonus:
        words = "It adds {bonus} strength in a battle, which is useful again once your +{best} is spent."
        yield claim("card.spare", 0.7 * card.bonus, words, at, "battle.cards", **facts)
    if card.effect:
        yield claim(
            "text.battle",
            2,
            "It gives you " + "+{bonus} strength and " * bool(card.bonus) + "this in a battle: “{text}”.",
            at,
            card.rule,
            text=card.text.removesuffix("."),
            **facts,
        )


def _quest(me: Mover, card: Card) -> Iterator[Claim]:
    """A quest kept for the next age must be won without the doomed province."""
    state, at, glory = me.state, me.point_to(card), standing.quest_pay(me.clan, card)
    facts, later = {"quest": card, "glory": glory}, state.phase == "discard"
    if not card.region:
        dead = 0 if later else len(me.clan.valhalla)
        facts |= {"dead": dead, "needed": card.amount}
        if dead >= card.amount:
            words = "It is on course for {glory} glory and a stat step: you have {dead} in Valhalla, and need {needed}."
            yield claim("card.fallen", glory, words, ("valhalla",), card.rule, **facts)
        else:
            words = "It pays {glory} glory only if you have {needed} figures in Valhalla before Ragnarok"
            words += "." if state.phase != "action" else ", and you have {dead}."
            yield claim("card.unfallen", -1, words, ("valhalla",), card.rule, **facts)
        return
    open_to = [name for name in quest_provinces(state, card) if not (later and name == state.doom[0])]
    contests = {name: Contest.over(state, me.seat, name) for name in open_to}
    if not contests:
        words = "It cannot be completed: no province of {region} will be standing."
        yield claim("card.impossible", -glory, words, at, card.rule, region=card.region, **facts)
        return
    province = max(contests, key=lambda name: (contests[name].lead, contests[name].mine))
    contest, at = contests[province], (*at, province)
    facts |= {"province": province, **contest.facts}
    if contest.lead > 0:
        words = "It pays {glory} glory and a stat step if you hold on to {province}, where you have " + contest.words
        yield claim("card.leading", glory, words + ".", at, card.rule, **facts)
    elif contest.rival is None:
        words = "It pays {glory} glory and a stat step for being strongest in {provinces}, and {province} is empty."
        if len(open_to) == 1:
            words = "It pays {glory} glory and a stat step for being strongest in {provinces}, which is empty."
        yield claim("card.vacant", glory / 2, words, at, card.rule, provinces=listed(open_to, "or"), **facts)
    else:
        words = "It needs a lead that you lack: at best you have " + contest.words + ", in {province}."
        if not contest.mine:
            words = "It needs a lead that you lack: in {province} you have nobody, and {rival:have|has} {theirs}."
        yield claim("card.trailing", contest.lead / 2 - 0.5, words, at, card.rule, **facts)
    if state.phase == "gifts" and any(other.region == card.region for other in me.hand):
        words = "It doubles up on a quest that you hold: one lead in {region} would complete both."
        yield claim("twin.quest", glory * 0.8, words, at[:1], "quest.each", region=card.region, **facts)


def _power(me: Mover, card: Card) -> Iterator[Claim]:
    """What an upgrade does, with its worth on this table where that can be counted."""
    state, clan, at = me.state, me.clan, me.point_to(card)
    doomed = sum(len(clan.figures.get(place, ())) for place in standing.doomed_places(state))
    quests = [quest for quest in me.laid + me.held("quest") if standing.is_met(state, me.seat, quest)]
    counted = {
        "double_quests": (sum(quest.glory for quest in quests), "the quests that you have on course now"),
        "board_glory": (card.amount * (clan.on_board - doomed), "the figures that {who:have|has} clear of Ragnarok"),
        "release_glory": (card.amount * (len(clan.valhalla) + doomed), "{who:'s} figures that are dead or doomed now"),
        "double_ragnarok": (me.parts.ragnarok_glory[state.age - 1] * doomed, "{who:'s} figures that are doomed now"),
    }
    glory, source = counted.get(card.effect, (0, ""))
    if glory and state.phase != "discard":
        words = "It would add {glory} glory for " + source + "."
        yield claim("payout.counted", glory, words, (me.sheet,), card.rule, card=card, glory=glory)
    dear = [other for other in me.held("upgrade") if other.cost and other != card]
    if card.effect == "discount" and dear and state.phase != "discard":
        words = "It would cut the price of {cards} in your hand by {amount} rage" + " each" * (len(dear) > 1) + "."
        yield claim("payout.discount", 2 + len(dear), words, at, card.rule, cards=tuple(dear), amount=card.amount)
    words = "It gives {who} " + GIFTS.get(card.slot, "an upgraded {slot}")
    facts = {"card": card, "strength": card.strength, "slot": card.slot, "text": card.text.removesuffix(".")}
    yield claim("card.power", card_worth(card) / 2, words + ": “{text}”.", at, card.rule, **facts)


def take(me: Mover, move: Move) -> Iterator[Claim]:
    """A pick in the draft, or the card kept for the next age."""
    card = me.parts.cards[move.args[0]]
    if card.kind != "upgrade":
        yield from _battle_card(me, card) if card.kind == "battle" else _quest(me, card)
        return
    yield from _power(me, card)
    owed = card.cost + sum(other.cost for other in me.held("upgrade"))
    if me.state.phase == "gifts" and card.cost and 2 * owed > (rage := me.state.stat(me.seat, RAGE)):
        words = "It brings the printed cost of the upgrades in your hand to {owed} rage, when you get {rage} this age."
        yield claim("rage.owed", -owed / 2, words, me.point_to(card), "upgrade.play", owed=owed, rage=rage)


def lay_quest(me: Mover, move: Move) -> Iterator[Claim]:
    card = me.parts.cards[move.args[0]]
    yield from (outlook := list(_quest(me, card)))
    if me.clan.rage == 1:
        words = "It uses a free action before your last rage goes: with none, you could not lay it."
        yield claim("rage.timely", 3, words, (me.sheet,), "action.no_rage")
    else:
        words = "It costs no rage, and a quest that fails loses you no glory."
        if outlook[0].weight < 0:
            state = "can no longer be completed" if outlook[0].facts["case"] == "impossible" else "is not on course yet"
            words = f"The quest {state}, but laying it costs no rage, and failing loses you no glory."
        yield claim("rage.none", 0.5, words, me.point_to(card), "quest.commit")


def _free_invasion(me: Mover, card: Card, after: State) -> Iterator[Claim]:
    figure, facts = card.figure, {"figure": figure_name(card.figure)}
    if after.step != "land":
        why = "no {figure} is in {who:'s} reserve"
        if figure in reserve(after, me.seat):
            why = "there is no room for it, on the map or under {who:'s} horns"
        yield claim(
            "landing.none", -2, "It brings no free invasion, as " + why + ".", (me.sheet,), "upgrade.invade", **facts
        )
        return
    words = "It also lets {who} invade with " + ("a" if figure == "warrior" else "the") + " {figure} at once, for free."
    yield claim("landing.free", 1 + card.strength / 2, words, (me.sheet,), "upgrade.invade", **facts)
    tolls = {}
    for landing in me.machine.moves(after) if card.effect.startswith("crush") else ():
        if landing.args:
            landed = after.copy()
            me.machine.apply(landed, landing, pause=True)
            tolls[landing.args[1]] = sum(map_claims.strike_down(landed, figure).values())
    if dead := max(tolls.values(), default=0):
        province = max(tolls, key=tolls.__getitem__)
        words = "Landing the {figure} in {province} would destroy {dead:enemy figure} there."
        facts |= {"province": province}
        yield claim("slaughter.offers", 2 + 2 * dead, words, (province,), "card.arrival", dead=dead, **facts)


def upgrade(me: Mover, move: Move) -> Iterator[Claim]:
    card, after = me.parts.cards[move.args[0]], me.after(move)
    yield from _power(me, card)
    for word in sorted(set(me.clan.upgrades) - set(after.clans[me.seat].upgrades)):
        old = me.parts.cards[word]
        on_map = any(word in figures for figures in me.clan.figures.values())
        words = "It discards {who:'s} {old}" + (", and that figure leaves the map." if on_map else ", and its power.")
        yield claim("slot.replaces", -card_worth(old) / 2 - 2 * on_map, words, (me.sheet,), "upgrade.slots", old=old)
    gains = {name: strength_in(after, me.seat, name) - strength_in(me.state, me.seat, name) for name in after.tokens}
    if card.slot == "warrior" and (gain := sum(gains.values())) > 0:
        words = "It adds {gain} strength to the warriors that {who:have|has} on the map."
        at = tuple(name for name in gains if gains[name])
        yield claim("army.stronger", gain, words, at, "card.warriors", gain=gain)
    if card.figure:
        yield from _free_invasion(me, card, after)
    yield from map_claims.quest_changes(me, after)
    yield from map_claims.spending(me, after)
