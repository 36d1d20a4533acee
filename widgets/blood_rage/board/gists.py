"""Each effect in a few words, for a card with no room for its text."""

from __future__ import annotations

from rulebook.blood_rage.model.cards import YGGDRASIL, Card

GISTS = {
    "cancel": "Cancels foes' card text",
    "replay": "Score the cards, then replay",
    "late": "May add after the reveal",
    "mirror": "Equals best enemy card",
    "smite": "Each foe loses a warrior",
    "tide": "Each clan keeps one figure",
    "steal_rage": "Lose: take {amount} rage",
    "steal_glory": "Lose: take {amount} glory",
    "steal_cards": "Lose: take winner's cards",
    "win_glory": "Win: {amount} glory",
    "win_raise": "Win: raise a stat",
    "win_rage_glory": "Win: {amount} rage, {amount} glory",
    "death_glory": "{amount} glory a death",
    "raise_other": "Pillage: +1 other stat",
    "rule_region": "Lead in one of its provinces",
    "fill_valhalla": "{amount} figures in Valhalla",
    "move_on": "Pillages, then may move",
    "raise_one": "Pillages: raise a stat too",
    "raise_all": "Pillages: raise all stats too",
    "pairs": "A pair has strength {amount}",
    "sunk_glory": "Ship dies: {amount} glory",
    "crush_warriors": "Invades: enemy warriors die",
    "crush_troops": "Invades: enemy troops die",
    "invade_free": "Invades for no rage",
    "sails": "Counts as a ship",
    "enemy_glory": "{amount} glory a foe slain with her",
    "tree_dweller": "Strength {amount} in Yggdrasil",
    "double_reward": "Pillages: double reward",
    "flee": "May flee to Yggdrasil",
    "release_glory": "{amount} glory a figure released",
    "double_ragnarok": "Double Ragnarok glory",
    "double_quests": "Double quest glory",
    "board_glory": "End: {amount} glory a figure on map",
    "discount": "Upgrades cost {amount} less",
    "slaughter_glory": "2+ foes die in battle: {amount} glory",
    "escort": "Invade: a free warrior too",
    "rally": "Lose: a warrior invades",
    "boost": "Quests are +{amount} in battle",
    "retain": "Win: keep a card for {amount} rage",
    "protect": "{amount} rage saves a figure",
    "challenge": "{amount} rage: pillage again",
    "strike": "Invade, then {amount} rage to pillage",
    "revive": "{amount} rage: the dead may invade",
    "sacrifice": "Kill 2 of yours: raise a stat",
}


def gist(card: Card) -> str:
    if not card.effect:
        return f"Strength {card.strength}" if card.slot else f"Adds {card.strength} strength"
    return "Be strongest there" if card.region == YGGDRASIL else GISTS[card.effect].format(amount=card.amount)
