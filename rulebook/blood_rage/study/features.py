"""Who is winning: what a player would look at, and how far a playout goes before it is rated."""

from __future__ import annotations

from collections.abc import Callable

from rulebook.blood_rage.model.cards import YGGDRASIL
from rulebook.blood_rage.model.components import AGES, AXES, RAGE, STEPS
from rulebook.blood_rage.model.figures import strength_in, strength_of
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases.pillage import fighters
from rulebook.blood_rage.study import standing
from rulebook.core.evaluation import Evaluation, Feature
from rulebook.core.moves import CHANCE

RAGE_AHEAD = 1.5
"""What each clan spends, on average, before a playout may stop. That takes about two rounds."""
SHEET = ("sheet {seat}",)
EXTRA_STEPS = {"raise_one": 1, "raise_all": 3}


def _amount(name: str, label: str, what: str, noticeable: float, points_at: tuple[str, ...] = SHEET) -> Feature:
    """Something of which more is better."""
    return Feature(
        name, label, f"leaves you {{n}} more {what}", f"leaves you {{n}} less {what}", 1, noticeable, points_at
    )


def _count(name: str, label: str, what: str, points_at: tuple[str, ...] = SHEET) -> Feature:
    return Feature(name, label, f"leaves you {{n}} more {what}", f"leaves you {{n}} fewer {what}", 1, 0.3, points_at)


FEATURES = (
    _amount("glory", "glory lead", "glory", 1),
    _amount("stat_bonus", "final bonus reached", "glory in final stat bonuses", 2),
    Feature("bonus_in_reach", "final bonus within two steps", sign=1),
    _count("steps", "stat steps", "stat steps"),
    Feature("rage_to_come", "rage in the ages to come", sign=1),
    Feature("rage_left", "rage left", sign=1),
    Feature("acting", "can still take actions", sign=1),
    Feature("turn", "takes the next action"),
    _amount("doomed", "figures in the doomed province", "glory to come from Ragnarok", 1, ("ages",)),
    _amount("upgrade_glory", "glory due from upgrades", "glory to come from your upgrades", 1),
    _count("figures", "figures that will outlast the age", "figures on the map and clear of Ragnarok", ()),
    _amount("strength", "their strength", "strength on the map and clear of Ragnarok", 0.7, ()),
    _amount("quests_on_course", "quests on course", "glory in quests that are laid and on course", 1),
    Feature("quests_to_lay", "quests in hand that are on course", sign=1),
    Feature("quests_to_chase", "quests in hand that are not yet on course", sign=1),
    _amount("battle_cards", "battle cards held", "strength in the battle cards that you hold", 0.7, ()),
    Feature("upgrades_held", "upgrades in hand", sign=1),
    _count("upgrades", "upgrades in play", "upgrades in play"),
    Feature("leader_steps", "extra steps when the leader pillages", sign=1),
    Feature("death_pay", "glory that upgrades pay for a death", sign=1),
    Feature("plunder", "unpillaged provinces led", sign=1),
    _amount("yggdrasil", "strength in Yggdrasil", "strength in Yggdrasil", 0.7, (YGGDRASIL,)),
    Feature("muster", "strength that can fight for Yggdrasil's reward", sign=1),
    Feature("battle_ahead", "glory for the battle being led", sign=1),
    Feature("battle_behind", "strength in a battle being lost", sign=-1),
)


def _stats(state: State, seat: int) -> list[float]:
    steps, bonus, top = state.clans[seat].steps, state.parts.bonus, STEPS - 1
    reached = sum([bonus[step] for step in steps])
    in_reach = sum([bonus[min(step + 1, top)] + bonus[min(step + 2, top)] for step in steps]) / 2 - reached
    refills = AGES - state.age + (state.phase == "gifts")
    return [reached, in_reach, sum(steps), refills * state.stat(seat, RAGE)]


def _army(state: State, seat: int) -> list[float]:
    clan, doomed = state.clans[seat], standing.doomed_places(state)
    lasting = [figure for place, figures in clan.figures.items() if place not in doomed for figure in figures]
    dead = len(clan.valhalla) + clan.on_board - len(lasting)
    due = standing.power(clan, "release_glory") * dead + standing.power(clan, "board_glory") * len(lasting)
    strength = sum([strength_of(state, seat, figure) for figure in lasting])
    return [standing.ragnarok_pay(state, seat), due, len(lasting), strength]


def _cards(state: State, seat: int, acting: bool) -> list[float]:
    clan, cards = state.clans[seat], state.parts.cards
    hand = [cards[word] for word in clan.hand + clan.face_down]
    laid = [cards[word] for word in clan.quests]
    on_course = sum([standing.quest_pay(clan, card) for card in laid if standing.is_met(state, seat, card)])
    to_lay = to_chase = upgrades = 0
    for card in hand if acting else ():
        if card.kind == "upgrade":
            upgrades += 1
        elif card.kind == "quest" and standing.is_met(state, seat, card):
            to_lay += standing.quest_pay(clan, card)
        elif card.region:
            to_chase += standing.quest_pay(clan, card)
    return [on_course, to_lay, to_chase, sum([card.bonus for card in hand]), upgrades, len(clan.upgrades)]


def _powers(state: State, seat: int, acting: bool) -> list[float]:
    clan = state.clans[seat]
    if state.age == AGES and not acting:
        return [0, 0]
    steps = sum([extra for effect, extra in EXTRA_STEPS.items() if effect in clan.powers])
    return [steps * ("leader" not in clan.valhalla), standing.power(clan, "release_glory")]


def _plunder(state: State, seat: int, acting: bool) -> list[float]:
    clan, led, muster = state.clans[seat], 0, 0
    for province in state.tokens if acting else ():
        led += province not in state.pillaged and standing.leads(state, seat, province)
    if acting and YGGDRASIL not in state.pillaged:
        ashore = [figure for place, figures in clan.figures.items() if place in state.tokens for figure in figures]
        muster = sum([strength_of(state, seat, figure) for figure in ashore]) + standing.best_bonus(state, seat)
    return [led, strength_in(state, seat, YGGDRASIL), muster]


def _battle(state: State, seat: int) -> list[float]:
    if (battle := state.pillage) is None or battle.stage not in ("call", "cards", "late"):
        return [0, 0]
    totals = {}
    for other in fighters(state, battle.province, battle.by):
        clan = state.clans[other]
        played = sum([state.parts.cards[word].bonus for word in clan.face_down + clan.revealed])
        card = played if clan.face_down or battle.stage == "late" else standing.best_bonus(state, other)
        totals[other] = strength_in(state, other, battle.province) + card
    if seat not in totals:
        return [0, 0]
    ahead = totals.pop(seat) > max(totals.values(), default=0)
    return [state.stat(seat, AXES), 0] if ahead else [0, strength_in(state, seat, battle.province)]


def measure(state: State, seat: int) -> list[float]:
    """In the order of `FEATURES`. Once the game is over, all has turned into glory."""
    clan, in_action = state.clans[seat], state.phase == "action"
    if state.phase == "over":
        return [clan.glory, *[0] * (len(FEATURES) - 1)]
    acting = state.phase in ("setup", "gifts") or (in_action and clan.rage > 0)
    return [
        clan.glory, *_stats(state, seat), clan.rage * in_action, acting, acting and state.turn == seat,
        *_army(state, seat), *_cards(state, seat, acting), *_powers(state, seat, acting),
        *_plunder(state, seat, acting), *_battle(state, seat),
    ]  # fmt: skip


def _rage_left(state: State) -> int:
    """At the whole table, in this age."""
    if state.phase in ("setup", "gifts"):
        return _full_rage(state)
    return sum([clan.rage for clan in state.clans]) if state.phase == "action" else 0


def _full_rage(state: State) -> int:
    return sum([state.stat(seat, RAGE) for seat in range(state.players)])


def stage(state: State) -> str:
    if state.phase in ("setup", "gifts"):
        return f"age {state.age} gifts"
    return f"age {state.age} {'early' if 2 * _rage_left(state) > _full_rage(state) else 'late'}"


def horizon(start: State) -> Callable[[State], bool]:
    """Play about two rounds of actions, up to the mover's turn. An age that is nearly over is played to its end."""
    age, enough = start.age, _rage_left(start) - RAGE_AHEAD * start.players
    mover = start.turn if start.to_move in (None, CHANCE) else start.to_move or 0
    if enough <= start.players:
        return lambda state: state.age > age

    def far_enough(state: State) -> bool:
        if state.phase != "action" or state.pillage or state.pending:
            return state.age > age
        return (state.turn == mover or not state.clans[mover].rage) and _rage_left(state) <= enough

    return far_enough


EVALUATION = Evaluation[State](package="rulebook.blood_rage", features=FEATURES, measure=measure, stage=stage)
