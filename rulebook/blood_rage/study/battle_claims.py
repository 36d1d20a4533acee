"""Claims about the cards of a battle, and the choices that they leave."""

from __future__ import annotations

from collections.abc import Iterator

from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.events import figure_name
from rulebook.blood_rage.model.figures import present, strength_of, strength_there
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases.battle import terms_of
from rulebook.blood_rage.study import forecasts, map_claims
from rulebook.blood_rage.study.mover import Contest, Mover, claim, decisive
from rulebook.core.events import listed
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim

MOST_NAMED = 3
STRENGTH = "battle.strength"
PAYS_A_WINNER = ("win_glory", "win_raise", "win_rage_glory", "raise_other")


def _beaten(margins: dict[Card, int | None]) -> set[Card]:
    return {card for card, margin in margins.items() if margin is not None and margin > 0}


def _weigh(hope: float, contest: Contest) -> float:
    return decisive(12 * hope - 5 + 0.05 * contest.lead)


def _can_rescue(state: State) -> bool:
    return any("protect" in state.clans[seat].powers and state.clans[seat].rage for seat in state.battle.fighters)


def _odds(me: Mover, card: Card, ready: State, contest: Contest, rival: int) -> tuple[list[Claim], float]:
    """Against one rival's hidden card, with a rough chance of winning."""
    hand, at = forecasts.Hand.of(me.state, rival), (card.id, me.state.battle.province)
    margins = forecasts.margins(me.machine, ready, me.seat, card, rival, hand)
    beaten = _beaten(margins)
    stoppers = sorted(set(margins) - beaten, key=lambda other: (other.kind != "battle", -other.bonus, other.id))
    names = list(dict.fromkeys(other.name if other.kind == "battle" else "" for other in stoppers))
    others = list(me.hand)
    others.remove(card)
    late = hand.late_strength or any(other.effect == "late" for other in others)
    aside = ", cards added after the reveal aside." if late else "."
    opening = (
        "It matches the card against you, leaving the figures' " if card.effect == "mirror" else "It brings you to "
    )
    opening += contest.words + ("" if card.effect == "mirror" else " before their card")
    facts = {"card": card, "stoppers": tuple(stoppers), **contest.facts}
    hope = (len(beaten) / len(margins)) ** min(hand.size, 3)
    if forecasts.is_sure(margins, hand):
        case, words = "sure", opening + ", and no card that {rival:seat} could hold can stop it."
    elif not stoppers:
        case, words, hope = "late", opening + ", and only a card added after the reveal could stop it.", 0.85
    elif not beaten:
        case, words = "hopeless", opening + ", and beats no card that {rival:seat} may hold" + aside
    elif known := [other for other in stoppers if other in hand.certain]:
        case, words = "known", opening + ", but {rival:seat} is known to have {known}, which would stop it" + aside
        facts["known"], hope = known[0], hope / 3
    elif len(names) <= MOST_NAMED and all(names):
        case, words = "few", opening + "; of the cards that {rival:seat} may hold, only {names} would stop it" + aside
        facts["names"] = listed(names, "or")
    else:
        case, words = "many", opening + "; {stop} of the {all} cards that {rival:seat} may hold would stop it" + aside
        facts |= {"stop": len(stoppers), "all": len(margins)}
    found = [claim(f"odds.{case}", _weigh(hope, contest), words, at, STRENGTH, **facts)]
    best = max(me.hand, key=lambda held: held.bonus)
    if beaten and best.bonus > card.bonus:
        theirs = forecasts.margins(me.machine, ready, me.seat, best, rival, hand)
        if beaten >= _beaten(theirs) and (case == "sure" or not hand.late_strength):
            words = "It beats every card that {best} would here, and saves that +{bonus} for another battle."
            facts = {"card": card, "best": best, "bonus": best.bonus, "rival": rival}
            found.append(claim("thrift.saves", 3 * hope, words, (best.id,), "battle.cards", **facts))
    return found, hope


def _result(me: Mover, card: Card) -> tuple[list[Claim], float]:
    state, battle = me.state, me.state.battle
    ready, at = forecasts.ready_to_fight(state, battle.province, battle.by), (card.id, battle.province)
    totals = forecasts.totals(me.machine, ready, {me.seat: card})
    if totals is None:
        return [], 0.5
    contest, rivals = Contest.among(totals, me.seat), [seat for seat in battle.fighters if seat != me.seat]
    facts = {"card": card, **contest.facts}
    if not any(state.clans[seat].hand or state.clans[seat].face_down for seat in rivals):
        won = contest.lead > 0
        verdict = "It wins" if won else "By itself it loses" if contest.lead else "By itself it only ties"
        words = f"{verdict}, {contest.words}: no opponent has a card to play."
        return [claim("odds.open", _weigh(won, contest), words, at, STRENGTH, **facts)], float(won)
    if len(rivals) == 1 and not _can_rescue(state):
        return _odds(me, card, ready, contest, rivals[0])
    hope = max(0, min(1, contest.lead / 7))
    words = "It brings you to " + contest.words + " before any other clan's card counts."
    return [claim("odds.rough", _weigh(hope, contest), words, at, STRENGTH, **facts)], hope


def face_down(me: Mover, move: Move) -> Iterator[Claim]:
    card = me.parts.cards[move.args[0]]
    found, hope = _result(me, card)
    yield from found
    at, facts = (card.id,), {"card": card}
    idle = card.effect == "raise_other" and me.state.battle.by != me.seat
    if card.kind == "battle" and card.effect and not idle:
        use = hope if card.effect in PAYS_A_WINNER else 1 - hope if card.effect.startswith("steal") else 0.3
        weight = 0 if card.effect == "late" else 3 * use
        yield claim(
            "text.battle",
            weight,
            "It brings its text into the battle: “{text}”.",
            at,
            card.rule,
            text=card.text.removesuffix("."),
            **facts,
        )
    if card.effect == "late":
        words = "Laying it face down gives up the choice of adding it after the reveal."
        yield claim("thrift.early", -1.5, words, at, "battle.late", **facts)
    if hope < 0.2 and card.effect != "replay":
        figures = Contest.over(me.state, me.seat, me.state.battle.province)
        adds = "It adds {bonus} to" if card.bonus else "It backs"
        adds = adds if card.kind == "battle" else "It has no strength printed on it to add to"
        words = adds + " your figures' " + figures.words + "; if you lose, you get it back."
        yield claim("thrift.returns", 0.3, words, at, "battle.cards", bonus=card.bonus, **facts, **figures.facts)
    elif card.kind != "battle" and me.clan.rage and "retain" not in me.clan.powers:
        words = "Winning with it would discard it, so that you could never play it as {use}."
        use_as = "a quest" if card.kind == "quest" else "an upgrade"
        yield claim("thrift.wastes", -4 * hope, words, at, "battle.cards", use=use_as, **facts)
    elif card.bonus and "retain" not in me.clan.powers:
        words = "Winning with it would spend a +{bonus} card: a winner's card is discarded."
        yield claim("thrift.spends", -0.6 * card.bonus * hope, words, at, "battle.cards", bonus=card.bonus, **facts)
    if not found:
        contest = Contest.over(me.state, me.seat, me.state.battle.province)
        words = "It is played with the figures at " + contest.words + "."
        yield claim("odds.figures", 0, words, at, STRENGTH, **facts, **contest.facts)


def _showing(state: State, seat: int) -> Contest:
    fighters = state.battle.fighters
    return Contest.among({one: sum(term.strength for term in terms_of(state, one)) for one in fighters}, seat)


def add_strength(me: Mover, move: Move) -> Iterator[Claim]:
    """A late card, or a quest counted as strength."""
    was, now, at = _showing(me.state, me.seat), _showing(me.after(move), me.seat), (me.state.battle.province,)
    if was.lead > 0:
        words = "It adds to a lead that {who} already had, making it " + now.words + "."
        yield claim("odds.pads", -2 if move.args else 1, words, at, STRENGTH, **now.facts)
    elif now.lead > 0:
        yield claim("odds.turns", 7, "It puts {who} ahead, " + now.words + " as it stands.", at, STRENGTH, **now.facts)
    else:
        words = "It still leaves {who} without the lead, at " + now.words + " as it stands."
        yield claim("odds.short", -0.5, words, at, STRENGTH, **now.facts)


def add_nothing(me: Mover, move: Move) -> Iterator[Claim]:
    now, at = _showing(me.state, me.seat), (me.state.battle.province,)
    if now.lead > 0:
        words = "It adds nothing, as {who:are|is} ahead already: " + now.words + " as it stands."
        yield claim("odds.ahead", 3, words, at, STRENGTH, **now.facts)
    else:
        words = "It leaves {who} without the lead, at " + now.words + " as it stands."
        yield claim("odds.behind", -0.5, words, at, STRENGTH, **now.facts)


def spare(me: Mover, move: Move) -> Iterator[Claim]:
    (figure, place), province = move.args, me.state.battle.province
    strengths = [strength_there(me.state, me.seat, one, province) for one, _ in present(me.state, me.seat, province)]
    kept, most = strength_there(me.state, me.seat, figure, province), max(strengths)
    words = "It keeps {who:'s} {figure} in the battle, with strength {kept}"
    words += ", the most that {who} can keep." if kept == most else ", when another figure has {most}."
    facts = {"figure": figure_name(figure), "kept": kept, "most": most}
    yield claim("survivor.kept", 2 * (kept - most) or 2, words, (place,), "card.destroy", **facts)


def fate(me: Mover, move: Move) -> Iterator[Claim]:
    """Saving a figure, fleeing with it, or letting it die."""
    figure, place = me.state.pending[0].figure, me.state.pending[0].place
    facts, strength = {"figure": figure_name(figure), "place": place}, strength_of(me.state, me.seat, figure)
    if move.verb == "save":
        words = "It keeps {who:'s} {figure}, of strength {strength}, in {place}."
        yield claim("survivor.saved", strength, words, (place,), "card.escape", strength=strength, **facts)
        yield from (cost for cost in map_claims.spending(me, me.after(move)) if cost.facts["case"] != "idles")
    elif move.verb == "flee":
        words = "It keeps {who:'s} {figure} on the map, in Yggdrasil, for no rage."
        yield claim("survivor.fled", strength + 1, words, ("Yggdrasil",), "card.escape", **facts)
    else:
        words = "It sends {who:'s} {figure}, of strength {strength}, from {place} to Valhalla."
        yield claim("survivor.lost", -strength, words, (place,), "battle.losers", strength=strength, **facts)
        yield from map_claims.dying(me, [figure], "It would")
        if Move("save") in me.machine.moves(me.state):
            yield keeps_rage(me)


def keeps_rage(me: Mover) -> Claim:
    words = "It pays nothing, and keeps {who:'s} {rage} rage for actions."
    return claim("rage.keeps", 1, words, (me.sheet,), "action.rage", rage=me.clan.rage)


def retain(me: Mover, move: Move) -> Iterator[Claim]:
    if not move.args:
        cards = tuple(me.parts.cards[word] for word in me.clan.revealed)
        weight = -0.6 * max(card.bonus for card in cards)
        yield claim("thrift.drops", weight, "It lets {cards} be discarded.", (me.sheet,), "battle.cards", cards=cards)
        yield keeps_rage(me)
        return
    card = me.parts.cards[move.args[0]]
    words = "It takes {card} back into {who:'s} hand" + (", to add {bonus} in another battle." if card.bonus else ".")
    yield claim("thrift.retains", 1 + 0.6 * card.bonus, words, (me.sheet,), "card.prowess", card=card, bonus=card.bonus)
    yield from map_claims.spending(me, me.after(move))
