"""How a clan stands: what it leads, and what it would be paid if the age ended now."""

from __future__ import annotations

from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.state import Clan, State
from rulebook.blood_rage.phases.pillage import is_in
from rulebook.blood_rage.phases.quests import lead_in, quest_provinces


def power(clan: Clan, effect: str) -> int:
    """The amounts of a clan's upgrades with this effect, added up."""
    return sum([card.amount for card in clan.powers.get(effect, ())])


def best_bonus(state: State, seat: int) -> int:
    """The most strength printed on a card in a hand that can be seen."""
    return max([state.parts.cards[word].bonus for word in state.clans[seat].hand], default=0)


def leads(state: State, seat: int, province: str) -> bool:
    if not is_in(state, seat, province):
        return False
    mine, theirs = lead_in(state, seat, province)
    return mine > theirs


def is_met(state: State, seat: int, quest: Card) -> bool:
    if not quest.region:
        return len(state.clans[seat].valhalla) >= quest.amount
    return any(leads(state, seat, province) for province in quest_provinces(state, quest))


def quest_pay(clan: Clan, quest: Card) -> int:
    return quest.glory * (1 + len(clan.powers.get("double_quests", ())))


def doomed_places(state: State) -> tuple[str, ...]:
    """The province that Ragnarok has yet to take in this age, and its fjord."""
    return state.parts.reach[state.doom[0]] if state.doom and state.phase not in ("setup", "valhalla") else ()


def ragnarok_pay_for(state: State, seat: int, figure: str) -> int:
    """With what upgrades add when it dies there."""
    clan = state.clans[seat]
    glory = state.parts.ragnarok_glory[state.age - 1] * (1 + len(clan.powers.get("double_ragnarok", ())))
    return glory + power(clan, "sunk_glory") * (figure in state.parts.ships)


def ragnarok_pay(state: State, seat: int) -> int:
    figures = state.clans[seat].figures
    doomed = [figure for place in doomed_places(state) for figure in figures.get(place, ())]
    return sum([ragnarok_pay_for(state, seat, figure) for figure in doomed])
