"""Claims about starting a pillage, and about answering its call to battle."""

from __future__ import annotations

from collections.abc import Iterator

from rulebook.blood_rage.model.components import AXES, STATS
from rulebook.blood_rage.model.events import figure_name
from rulebook.blood_rage.model.figures import present, room, shift
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases.pillage import fighters
from rulebook.blood_rage.study import forecasts, map_claims, standing
from rulebook.blood_rage.study.mover import STEP_WEIGHT, Contest, Mover, claim, decisive, reward, steps_for
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim

USUAL_CARD = 3
"""What an unseen card is taken to add. It only weighs a claim, and is never said."""


def opponents(state: State, seat: int, province: str) -> list[int]:
    """The clans that are in a province, or could answer a call to it."""
    there, has_room = fighters(state, province, seat), room(state, province) > 0
    others = state.clockwise(seat)[1:]
    return [other for other in others if other in there or (has_room and forecasts.within_call(state, other, province))]


def _edge(me: Mover, contest: Contest) -> float:
    """A lead in figures, with a guess at the cards."""
    mine = me.best_bonus if me.is_viewer else USUAL_CARD * bool(me.clan.hand)
    armed = contest.rival is not None and bool(me.state.clans[contest.rival].hand)
    return max(-6, min(6, contest.lead + mine - USUAL_CARD * armed - 0.5))


def _force(me: Mover, state: State, province: str, first: int) -> tuple[Claim, float]:
    """The battle if nobody holds back, and how well that looks."""
    called = forecasts.after_full_call(state, province, first)
    contest = Contest.over(called, me.seat, province)
    facts = {"province": province, **contest.facts}
    assert contest.rival is not None  # every opponent is asked before the mover is asked again
    grows = called.clans != state.clans
    words = "If all send in their strongest figures, it is " if grows else "It is "
    words += "{who:'s} {mine} against {rival:'s} {theirs} in {province} before cards"
    best, held = me.best_bonus, len(state.clans[contest.rival].hand)
    if me.is_viewer:
        words += "; your best card is +{best}" if best else "; you hold no card with strength printed on it"
        facts["best"] = best
    words += ", and {rival:hold|holds} " + ("{held:card}." if held else "no card.")
    edge = _edge(me, contest)
    return claim("force.gathers", decisive(edge), words, (province,), "pillage.call", held=held, **facts), edge


def _sure_win(me: Mover, state: State, province: str, rivals: list[int]) -> Claim | None:
    """The rival is given every figure within call, room or not, and I bring none."""
    if len(rivals) > 1 or not me.is_viewer:
        return None
    rival, worst = rivals[0], state.copy()
    for figure, place in forecasts.within_call(state, rival, province) if room(state, province) > 0 else ():
        shift(worst, rival, figure, place, province)
    card = max(me.hand, key=lambda held: (held.bonus, not held.effect), default=None)
    if Contest.over(worst, me.seat, province).lead + (card.bonus if card else 0) <= 0:
        return None
    ready, hand = forecasts.ready_to_fight(worst, province, me.seat), forecasts.Hand.of(state, rival)
    if hand.size:
        sure = forecasts.is_sure(forecasts.margins(me.machine, ready, me.seat, card, rival, hand), hand)
    else:
        totals = forecasts.totals(me.machine, ready, {me.seat: card} if card else {})
        sure = totals is not None and totals[me.seat] > totals[rival]
    words = "It cannot be stopped in {province}, whatever {rival:seat} sends in or plays"
    words += ", if you play {card}." if card else "."
    facts = {"province": province, "rival": rival, "card": card}
    return claim("force.sure", 11, words, (province,), "battle.strength", **facts) if sure else None


def _prize(me: Mover, province: str, opposed: bool, hope: float) -> Iterator[Claim]:
    (prize, worth), stats, at = reward(me.state, me.seat, province), steps_for(me.state, me.seat, province), (province,)
    facts = {"province": province, "reward": prize}
    if opposed:
        glory = me.parts.tracks[AXES][me.clan.steps[AXES] + ("axes" in stats)]
        words = "It plays for {reward} from {province}, and at least {glory} glory if {who:win|wins} a battle there."
        yield claim("prize.fought", (worth + glory) * hope, words, at, "pillage.reward", glory=glory, **facts)
    else:
        words = "It takes {reward} from {province} for certain: no rival is there, and none can join."
        yield claim("prize.free", worth + 3, words, at, "pillage.uncontested", **facts)
    steps = [me.clan.steps[STATS.index(stat)] for stat in stats]
    if bonus := sum(me.parts.bonus[step + 1] - me.parts.bonus[step] for step in steps):
        words = "Taking the reward of {province} would add {glory} glory to {who:'s} final stat bonus."
        yield claim("bonus.reward", bonus * hope * 0.6, words, (me.sheet,), "end.stats", glory=bonus, province=province)


def _ending(me: Mover, province: str) -> Iterator[Claim]:
    if set(me.state.tokens) - set(me.state.pillaged) != {province}:
        return
    words, facts = "Pillaging {province}, the last token, would end the action phase", {"province": province}
    if quests := [card for card in me.held("quest") if standing.is_met(me.state, me.seat, card)]:
        words += " before you lay the {quest} quest, which is on course."
        lost = quests[0].glory + STEP_WEIGHT
        yield claim("ending.strands", -lost, words, me.point_to(quests[0]), "action.end", quest=quests[0], **facts)
        return
    theirs = sum(clan.rage for clan in me.state.clans) - me.clan.rage
    words += " while {who:have|has} {mine} rage unspent, and the other clans {theirs}."
    weight = theirs / (me.state.players - 1) - me.clan.rage
    yield claim("ending.cuts", weight / 2, words, (province,), "action.end", mine=me.clan.rage, theirs=theirs, **facts)


def _risk(me: Mover, state: State, province: str, edge: float) -> Iterator[Claim]:
    if edge > 0:
        return
    army = [figure for figure, _ in present(state, me.seat, province)]
    words = "Losing in {province} would cost {who} the {figures:figure} that {who:have|has} there."
    if len(army) == 1:
        words = "Losing in {province} would cost {who} the {figure} that {who:have|has} there."
    facts = {"province": province, "figures": len(army), "figure": figure_name(army[0])}
    yield claim("risk.figures", max(edge, -len(army)), words, (province,), "battle.losers", **facts)
    yield from (pay._replace(weight=pay.weight / 3) for pay in map_claims.dying(me, army, "A defeat would still"))


def pillage(me: Mover, move: Move) -> Iterator[Claim]:
    """Also Tyr's Challenge, and Thor's Domain."""
    state, province, after = me.state, move.args[0], me.after(move)
    rivals, hope = opponents(state, me.seat, province), 1.0
    if rivals and (sure := _sure_win(me, after, province, rivals)):
        yield sure
    elif rivals:
        force, edge = _force(me, after, province, (me.seat + 1) % state.players)
        hope = (edge + 7) / 16
        yield force
        yield from _risk(me, state, province, edge)
    yield from _prize(me, province, bool(rivals), hope)
    if move.verb == "pillage" and not state.pending:
        yield from _ending(me, province)
    yield from (cost for cost in map_claims.spending(me, after) if cost.facts["case"] != "idles")


def join(me: Mover, move: Move) -> Iterator[Claim]:
    (figure, origin), after, battle = move.args, me.after(move), me.state.battle
    province, at = battle.province, (battle.province,)
    facts = {"province": province, "figure": figure_name(figure)}
    if not opponents(after, me.seat, province):
        words = "It moves {who:'s} {figure} into {province} for no rage, and no rival can join it there."
        yield claim("force.alone", 1, words, at, "pillage.call", **facts)
    else:
        force, edge = _force(me, after, province, (me.seat + 1) % after.players)
        yield force
        yield from _risk(me, after, province, edge)
        was, now = Contest.over(me.state, me.seat, province), Contest.over(after, me.seat, province)
        if now.rival is None:
            words = "It lifts {who} from {was} to {mine} in {province}, before any rival has answered the call."
            weight = 1 + 0.3 * (now.mine - was.mine)
            yield claim("strength.lifts", weight, words, at, "pillage.call", was=was.mine, **facts, **now.facts)
        else:
            words = "It lifts {who} from {was} to {mine} in {province}, against {rival:'s} {theirs} so far."
            weight = 1 + 0.3 * (now.mine - was.mine) if was.lead < 6 and edge > -3 else 0
            yield claim("strength.lifts", weight, words, at, "pillage.call", was=was.mine, **facts, **now.facts)
            if room(after, province) <= 0 and now.lead > 0:
                words = "It takes the last village in {province}, so nobody else can join, at " + now.words + "."
                yield claim("village.last", 3, words, at, "pillage.call", **facts, **now.facts)
    if fighters(me.state, province, battle.by) == (battle.by,) != (me.seat,):
        words = "It makes {pillager:seat} fight for {province}, rather than take {reward} unopposed."
        prize, worth = reward(me.state, battle.by, province)
        yield claim(
            "prize.contests", worth / 2, words, at, "pillage.uncontested", pillager=battle.by, reward=prize, **facts
        )
    yield from (found for found in map_claims.quest_changes(me, after) if found.weight < 0)
    yield from map_claims.doom_changes(me, after, figure)
    yield from map_claims.leaving(me, after, origin)


def stay_out(me: Mover, move: Move) -> Iterator[Claim]:
    state, battle = me.state, me.state.battle
    province, at = battle.province, (battle.province,)
    now, near = Contest.over(state, me.seat, province), forecasts.within_call(state, me.seat, province)
    facts = {"province": province, **now.facts}
    if now.rival is None:
        words = "It brings nobody, as no rival has come to {province} so far."
        yield claim("strength.unopposed", 1, words, at, "pillage.uncontested", **facts)
    elif now.mine:
        words = "It leaves {who} at " + now.words + " in {province} before cards, and risks no more figures."
        edge = _edge(me, now)
        yield claim("strength.stands", edge / 2 if edge > 0 else 0, words, at, "pillage.call", **facts)
        if now.lead <= 0:
            words = "It leaves {who} without a lead in {province}, at " + now.words + ", and a loser's figures die."
            yield claim("risk.trails", min(edge, -1) / 2, words, at, "battle.losers", **facts)
    else:
        called = Contest.over(forecasts.after_full_call(state, province, me.seat), me.seat, province)
        words = "It keeps {who:'s} figures out of {province}, where it would be " + called.words
        words += " before cards if all sent in their strongest."
        facts = {"province": province, **called.facts}
        yield claim("force.avoids", -_edge(me, called), words, at, "pillage.call", **facts)
        if fighters(state, province, battle.by) == (battle.by,):
            words = "It lets {pillager:seat} take {reward} unopposed, unless somebody joins later."
            prize, worth = reward(state, battle.by, province)
            yield claim(
                "prize.concedes", -worth / 2, words, at, "pillage.uncontested", pillager=battle.by, reward=prize
            )
    yield from map_claims.staying(me, list(dict.fromkeys(place for _, place in near)))
