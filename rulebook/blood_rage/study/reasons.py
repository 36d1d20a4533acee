"""What can be said for and against a move. Passing, declining and raising a stat are here; the rest is handed on."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from rulebook.blood_rage.model.components import AGES, STATS, STEPS
from rulebook.blood_rage.model.events import figure_name
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases.pillage import targets
from rulebook.blood_rage.phases.ragnarok import runaways
from rulebook.blood_rage.study import battle_claims, card_claims, map_claims, pillage_claims, standing
from rulebook.blood_rage.study.mover import STEP_WEIGHT, Mover, claim, disaster, reward
from rulebook.core.game import View
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim

Explainer = Callable[[Mover, Move], Iterator[Claim]]


def _pass(me: Mover, move: Move) -> Iterator[Claim]:
    state, rage = me.state, me.clan.rage
    words = "It gives up {who:'s} {rage} rage, and with no rage {who:take|takes} no more actions."
    yield claim("rage.passes", -1.2 * rage, words, (me.sheet,), "action.pass", rage=rage)
    for quest in dict.fromkeys(me.held("quest")):
        if standing.is_met(state, me.seat, quest):
            glory = standing.quest_pay(me.clan, quest)
            words = "It leaves the {quest} quest unlaid in your hand, though it is on course for {glory} glory."
            at = me.point_to(quest)
            yield disaster(
                claim("quest.unlaid", -glory - STEP_WEIGHT, words, at, "quest.commit", quest=quest, glory=glory)
            )
    for verb, (province,) in targets(state, me.seat):
        if verb == "pillage" and not pillage_claims.opponents(state, me.seat, province):
            prize, worth = reward(state, me.seat, province)
            if not worth:
                continue
            words = "It passes up {reward} from {province}, where nobody could oppose a pillage."
            yield disaster(
                claim(
                    "prize.missed", -worth, words, (province,), "pillage.uncontested", province=province, reward=prize
                )
            )
    yield from map_claims.staying(me, list(me.clan.figures))


def _raise(me: Mover, move: Move) -> Iterator[Claim]:
    state, stat, at = me.state, move.args[0], (me.sheet,)
    index, bonus = STATS.index(stat), me.parts.bonus
    step = me.clan.steps[index] + 1
    was, value = me.parts.tracks[index][step - 1 : step + 1]
    facts = {"stat": stat, "step": step + 1, "was": was, "value": value}
    ages_left, playing_on = AGES - state.age, state.age < AGES or state.phase == "action"
    if glory := bonus[step] - bonus[step - 1]:
        words = "It takes {who:'s} {stat} to step {step}, which adds {glory} glory at the end of the game."
        yield claim("bonus.reached", glory, words, at, "end.stats", glory=glory, **facts)
    elif step < STEPS - 1 and (glory := bonus[step + 1] - bonus[step]) and (playing_on or me.clan.quests):
        words = "It leaves {who:'s} {stat} one step short of {glory} more glory at the end of the game."
        yield claim("bonus.near", glory / 3, words, at, "end.stats", glory=glory, **facts)
    else:
        words = "It takes {who:'s} {stat} to step {step}, which adds nothing to the final bonus by itself."
        yield claim("bonus.none", -1 if ages_left else -3, words, at, "end.stats", **facts)
    gain = value - was
    if gain and stat == "rage" and ages_left:
        words = "It gives {who} {value} rage to spend instead of {was}, from the next age on."
        yield claim("stat.rage", 1.5 * gain * ages_left, words, at, "action.rage", **facts)
    elif gain and stat == "axes" and playing_on:
        words = "It makes each battle that {who:win|wins} pay {value} glory instead of {was}."
        yield claim("stat.axes", gain * (1 + ages_left), words, at, "battle.glory", **facts)
    elif gain and stat == "horns" and playing_on:
        words = "It lets {who} have {value} figures on the map instead of {was}; {who:have|has} {count} there now."
        weight = gain * (1 + ages_left) * (1 if me.clan.on_board >= was - 1 else 0.4)
        yield claim("stat.horns", weight, words, at, "invade.horns", count=me.clan.on_board, **facts)


def _no_step(me: Mover, move: Move) -> Iterator[Claim]:
    yield claim(
        "bonus.refused", -STEP_WEIGHT, "It turns down a stat step that costs nothing.", (me.sheet,), "quest.reward"
    )


def _no_landing(me: Mover, move: Move) -> Iterator[Claim]:
    words = "It turns down a free invasion, and {who:'s} {figure} stays in reserve."
    figure = figure_name(me.state.pending[0].figure)
    yield claim("army.refused", -2, words, (me.sheet,), "upgrade.invade", figure=figure)


def _stay_put(me: Mover, move: Move) -> Iterator[Claim]:
    place = me.state.pending[0].place
    words, count = "It leaves {who} with {count:figure} in {place}.", len(me.clan.figures[place])
    yield claim("army.stays", 0, words, (place,), "march.move", count=count, place=place)
    if place not in me.state.pillaged and me.clan.rage and standing.leads(me.state, me.seat, place):
        prize, worth = reward(me.state, me.seat, place)
        words = "It keeps {who:'s} lead in {province}, where a pillage still pays {reward}."
        yield claim("plunder.keeps", worth / 2, words, (place,), "pillage.start", province=place, reward=prize)
    yield from map_claims.staying(me, [place])


def _no_strike(me: Mover, move: Move) -> Iterator[Claim]:
    yield battle_claims.keeps_rage(me)


def _ragnarok(me: Mover, move: Move) -> Iterator[Claim]:
    figure, doomed = runaways(me.state)[0][1], me.state.doom[0]
    glory = standing.ragnarok_pay_for(me.state, me.seat, figure)
    facts = {"figure": figure_name(figure), "glory": glory}
    if move.verb == "flee":
        words = "It keeps {who:'s} {figure} on the map, but gives up the {glory} glory that Ragnarok pays for her."
        yield claim("doom.flees", -glory, words, (doomed,), "ruling.witch", **facts)
    else:
        words = "It earns {glory} glory, as {who:'s} {figure} dies in Ragnarok."
        yield claim("doom.dies", glory, words, (doomed,), "ragnarok.glory", **facts)


BY_VERB: dict[str, Explainer] = {
    "pick": card_claims.take, "quest": card_claims.lay_quest, "upgrade": card_claims.upgrade,
    "invade": map_claims.invade, "revive": map_claims.invade, "march": map_claims.march, "bring": map_claims.march,
    "sacrifice": map_claims.sacrifice, "pillage": pillage_claims.pillage, "challenge": pillage_claims.pillage,
    "join": pillage_claims.join, "play": battle_claims.add_strength, "boost": battle_claims.add_strength,
    "spare": battle_claims.spare, "pass": _pass, "raise": _raise,
}  # fmt: skip
BY_STEP: dict[str, Explainer] = {
    "cards": battle_claims.face_down, "discard": card_claims.take, "fate": battle_claims.fate,
    "retain": battle_claims.retain, "ragnarok": _ragnarok,
}  # fmt: skip
"""Where one function explains every answer."""
DECLINING: dict[str, Explainer] = {
    "call": pillage_claims.stay_out, "late": battle_claims.add_nothing, "boost": battle_claims.add_nothing,
    "march": _stay_put, "move_on": _stay_put, "land": _no_landing, "escort": _no_landing, "strike": _no_strike,
    "quest_step": _no_step,
}  # fmt: skip
SECRET_STEPS = ("gifts", "cards", "discard")


def claims(view: View[State], move: Move) -> list[Claim]:
    me, step = Mover(view), view.state.step
    if me.machine.is_paused(me.state) or (not me.is_viewer and (step in SECRET_STEPS or move.verb == "quest")):
        return []
    explain = BY_STEP.get(step) or (DECLINING[step] if move.verb == "decline" else BY_VERB[move.verb])
    return list(explain(me, move))
