"""Cards, and the effects that they may name. `hooks.py` holds what the triggered effects do."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from rulebook.core.showing import Shown

YGGDRASIL = "Yggdrasil"
SLOTS = {"leader": 1, "warrior": 1, "ship": 1, "monster": 2, "clan": 3}
"""How many upgrades of each sort a clan sheet holds."""


class Effect(NamedTuple):
    on: str
    """The sort of card that may carry it: "battle", "quest" or an upgrade slot."""
    rule: str
    text: str


def _effects(on: str, **entries: tuple[str, str]) -> dict[str, Effect]:
    return {name: Effect(on, f"blood_rage.{rule}", text) for name, (rule, text) in entries.items()}


EFFECTS = {
    **_effects(
        "battle",
        cancel=("battle.order", "The text on your opponents' revealed cards does nothing."),
        replay=(
            "card.watch",
            "All revealed cards are discarded and you gain their total strength as glory. "
            "Everyone then plays a new card.",
        ),
        late=("battle.late", "You may add this card after the cards are revealed."),
        mirror=("card.sight", "Worth as much as the strongest card that an opponent revealed."),
        smite=("card.destroy", "Before strength is compared, each opponent loses one warrior here."),
        tide=("card.destroy", "Before strength is compared, every clan loses all its figures here but one."),
        steal_rage=("card.loki", "If you lose, take {amount} rage from the winner."),
        steal_glory=("card.loki", "If you lose, take {amount} glory from the winner."),
        steal_cards=("card.loki", "If you lose, the winner's revealed cards go into your hand."),
        win_glory=("card.win", "If you win, gain {amount} glory."),
        win_raise=("card.win", "If you win, raise a stat."),
        win_rage_glory=("card.win", "If you win, gain {amount} rage and {amount} glory."),
        death_glory=(
            "card.slain",
            "Gain {amount} glory for each figure that dies in this battle, yours too.",
        ),
        raise_other=("card.plunder", "If your pillage succeeds, also raise a stat other than the reward's."),
    ),
    **_effects(
        "quest",
        rule_region=("quest.region", "Be the strongest clan in {where}."),
        fill_valhalla=("quest.valhalla", "Have at least {amount} figures in Valhalla."),
    ),
    **_effects(
        "leader",
        move_on=(
            "card.plunder",
            "When you pillage with your leader, it may then move to a neighbouring province.",
        ),
        raise_one=("card.plunder", "When you pillage with your leader, also raise one stat."),
        raise_all=("card.plunder", "When you pillage with your leader, also raise all three stats."),
    ),
    **_effects("warrior", pairs=("card.warriors", "Each pair of your warriors in a province has strength {amount}.")),
    **_effects("ship", sunk_glory=("card.dragons", "Gain {amount} glory whenever a ship of yours is destroyed.")),
    **_effects(
        "monster",
        crush_warriors=(
            "card.arrival",
            "When it invades, all enemy warriors in that province are destroyed.",
        ),
        crush_troops=(
            "card.arrival",
            "When it invades, all enemy figures but monsters are destroyed in that province and its fjord.",
        ),
        invade_free=("invade.upgraded", "Invading with it costs no rage."),
        sails=("card.dragons", "It counts as a ship."),
        enemy_glory=(
            "card.slain",
            "Gain {amount} glory for each enemy figure that dies in a battle she is in.",
        ),
        tree_dweller=("card.elf", "It may invade Yggdrasil, and has strength {amount} there."),
        double_reward=("card.plunder", "When you pillage with it, take the reward twice."),
        flee=("card.escape", "Instead of being destroyed in an outer province, she may flee to Yggdrasil."),
    ),
    **_effects(
        "clan",
        release_glory=("card.bonus", "Gain {amount} glory for each of your figures released from Valhalla."),
        double_ragnarok=("card.bonus", "Your glory from Ragnarok is doubled."),
        double_quests=("card.bonus", "Your glory from quests is doubled."),
        board_glory=(
            "card.bonus",
            "At the end of the game, gain {amount} glory for each figure you have on the board.",
        ),
        discount=("card.bonus", "Your upgrades cost {amount} rage less."),
        slaughter_glory=(
            "card.slain",
            "Gain {amount} glory when two or more enemy figures die in a battle you are in.",
        ),
        escort=("card.extra_warrior", "When you invade a province, a warrior may invade it too, for free."),
        rally=("card.extra_warrior", "When you lose a battle, a warrior may invade that province for free."),
        boost=("card.boost", "A quest that you reveal in battle may count as +{amount} strength."),
        retain=(
            "card.prowess",
            "When you win a battle, you may keep your revealed cards for {amount} rage each.",
        ),
        protect=(
            "card.escape",
            "When a figure of yours would be destroyed, you may pay {amount} rage to save it.",
        ),
        challenge=(
            "card.actions",
            "As an action, pay {amount} rage to pillage an already pillaged province.",
        ),
        strike=(
            "card.actions",
            "After you invade a province, you may pay {amount} rage to pillage it at once.",
        ),
        revive=("card.actions", "You may invade with a figure from Valhalla, for {amount} rage in all."),
        sacrifice=("card.actions", "As an action, destroy two of your figures to raise a stat."),
    ),
}


@dataclass(frozen=True, slots=True)
class Card(Shown):
    """One of the gods' gifts. `id` is its word in moves and positions, and a monster's figure id."""

    id: str
    name: str
    age: int
    kind: str
    """"battle", "quest" or "upgrade"."""
    copies: tuple[int, ...]
    """Each copy, by the fewest players that it needs."""
    slot: str = ""
    strength: int = 0
    """A battle card's bonus, or the strength of an upgrade's figure."""
    cost: int = 0
    glory: int = 0
    """What a quest pays."""
    effect: str = ""
    amount: int = 0
    region: str = ""

    def __str__(self) -> str:
        return self.name

    @property
    def figure(self) -> str:
        """The figure that this upgrade improves or brings, if any."""
        return self.id if self.slot == "monster" else "" if self.slot == "clan" else self.slot

    @property
    def bonus(self) -> int:
        """The printed strength that it adds when played in a battle."""
        return self.strength if self.kind == "battle" else 0

    @property
    def rule(self) -> str:
        """The id of the rule that explains it."""
        if self.effect:
            return EFFECTS[self.effect].rule
        return "blood_rage.battle.strength" if self.kind == "battle" else "blood_rage.invade.upgraded"

    @property
    def text(self) -> str:
        """What it does, in our own words and with its own numbers."""
        if not self.effect:
            if self.kind == "battle":
                return f"Adds {self.strength} to your strength in a battle."
            whose = {"warrior": "Each of your warriors", "monster": "It"}.get(self.slot, f"Your {self.slot}")
            return f"{whose} has strength {self.strength}."
        where = self.region if self.region == YGGDRASIL else f"one province of {self.region}"
        text = EFFECTS[self.effect].text.format(amount=self.amount, where=where)
        return f"{text} Reward: {self.glory} glory and a stat step." if self.kind == "quest" else text
