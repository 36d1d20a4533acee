"""A quick player by rules of thumb.

Scores are in units of about one glory. Of the cards, only the mover's own are read.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from rulebook.blood_rage.model.cards import YGGDRASIL, Card
from rulebook.blood_rage.model.components import AGES, ALL_STATS, AXES, STATS, STEPS
from rulebook.blood_rage.model.figures import strength_in, strength_of
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases.battle import terms_of
from rulebook.blood_rage.phases.invasion import cost_to_invade
from rulebook.blood_rage.phases.upgrades import price
from rulebook.core.moves import Move

UPGRADE_WORTH = {
    "raise_all": 11, "raise_one": 9, "double_quests": 9, "board_glory": 11, "double_reward": 7,
    "sunk_glory": 5,
    "release_glory": 5, "discount": 6, "invade_free": 7, "crush_warriors": 6, "crush_troops": 5, "escort": 5,
    "challenge": 6, "pairs": 5, "enemy_glory": 5, "tree_dweller": 5, "double_ragnarok": 4, "sacrifice": 4,
}  # fmt: skip
RAGE_WORTH = 0.9
STEP_WORTH = 4.0


def card_worth(card: Card) -> float:
    if card.kind == "quest":
        return card.glory * (0.9 if card.region else 0.5) + 1
    if card.kind == "battle":
        return 1.5 + card.strength + 1.5 * bool(card.effect)
    return UPGRADE_WORTH.get(card.effect, 3)


class Outlook:
    """One seat's reading of the board, worked out only as far as the moves on offer need."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat, self.clan, self.cards = state, seat, state.clans[seat], state.parts.cards
        quests = [self.cards[card] for card in self.clan.quests + self.clan.hand]
        self.wanted = {card.region: card.glory + STEP_WORTH for card in quests if card.region}
        self.punch = max([self.cards[card].bonus for card in self.clan.hand], default=0)
        self.holds_quest = "quest" in [self.cards[card].kind for card in self.clan.hand]
        self.sides: dict[str, tuple[int, int, float]] = {}
        self.gains: dict[tuple[str, int], float] = {}

    def side(self, province: str) -> tuple[int, int, float]:
        """My strength there, the best rival's, and what the best rival may muster in a battle."""
        if province not in self.sides:
            state, rival, threat = self.state, 0, 0.0
            neighbours, villages = state.parts.neighbours[province], state.parts.villages[province]
            for other, clan in enumerate(state.clans):
                if other != self.seat and clan.figures:
                    there = strength_in(state, other, province)
                    near = 0
                    for place, figures in clan.figures.items():
                        if place in neighbours:
                            near += len(figures)
                    force = there + 0.8 * min(near, villages - 2)
                    rival = max(rival, there)
                    threat = max(threat, force + (1.5 + state.age / 2 if force > 0 and clan.hand else 0))
            self.sides[province] = strength_in(state, self.seat, province), rival, threat
        return self.sides[province]

    def odds(self, province: str, strength: int) -> float:
        threat = self.side(province)[2]
        return min(1.0, max(0.0, 0.45 + (strength + self.punch - threat) / 6)) if threat else 1.0

    def prize(self, province: str) -> float:
        return STEP_WORTH * (3 if self.state.tokens[province] == ALL_STATS else 1.2)

    def holding(self, province: str, strength: int) -> float:
        """What having this much strength in a province is worth."""
        if strength <= 0:
            return 0
        state, worth = self.state, 0.15 * strength
        if province not in state.pillaged:
            worth += 0.8 * self.prize(province) * self.odds(province, strength)
        region = state.parts.regions.get(province, province)
        if region in self.wanted:
            lead = strength - self.side(province)[1]
            won_elsewhere = any(
                other != province
                and state.parts.regions.get(other) == region
                and self.side(other)[0] > self.side(other)[1]
                for other in self.clan.figures
            )
            worth += self.wanted[region] * (0.15 if won_elsewhere else 1) * min(0.9, max(0.1, 0.3 + 0.25 * lead))
        return worth

    def change(self, place: str, strength: int) -> float:
        """The worth of adding one figure of this strength to a place; negative for taking one away."""
        key = place, strength
        if key not in self.gains:
            state, gain = self.state, 0.0
            for province in (place,) if place in state.tokens else state.parts.neighbours[place]:
                if province in state.tokens:
                    mine = self.side(province)[0]
                    gain += self.holding(province, mine + strength) - self.holding(province, mine)
                    if province == state.doom[0]:
                        gain += state.parts.ragnarok_glory[state.age - 1] * (0.7 if strength > 0 else -0.7)
            self.gains[key] = gain
        return self.gains[key]

    def might(self, figure: str) -> int:
        return strength_of(self.state, self.seat, figure)

    def spend(self, rage: int) -> float:
        """The last rage is dear while free actions remain."""
        if rage < self.clan.rage or self.state.pending:
            return RAGE_WORTH * rage
        return RAGE_WORTH * rage + 8 * self.holds_quest

    def invade(self, figure: str, place: str) -> float:
        cost = 0 if self.state.pending else cost_to_invade(self.state, self.seat, figure)
        return 1.5 + self.change(place, self.might(figure)) - self.spend(cost)

    def revive(self, figure: str, place: str) -> float:
        return 1.5 + self.change(place, self.might(figure)) - self.spend(1)

    def march(self, figure: str, origin: str, to: str) -> float:
        might = self.might(figure)
        return self.change(to, might) + self.change(origin, -might) - (0 if self.state.pending else self.spend(1))

    def bring(self, figure: str) -> float:
        return self.march(figure, self.state.pending[0].place, self.state.pending[0].to)

    def upgrade(self, card: str, old: str = "") -> float:
        new = self.cards[card]
        replaced = (self.cards[old],) if old else self.clan.powers.get(new.slot, ())
        lost = sum(card_worth(gone) - 1 for gone in replaced)
        return card_worth(new) + 2 * bool(new.figure) - lost - self.spend(price(self.clan, new))

    def quest(self, card: str) -> float:
        return 1.0 if self.clan.rage > 2 else 6.0

    def pillage(self, province: str) -> float:
        mine, _, threat = self.side(province)
        odds = self.odds(province, mine + (province == YGGDRASIL))
        glory = self.state.stat(self.seat, AXES) if threat else 0
        return odds * (self.prize(province) + glory + 3) - (1 - odds) * (glory + mine + 2)

    def challenge(self, province: str) -> float:
        return self.pillage(province) - 3 - self.spend(2)

    def sacrifice(self, figure: str, place: str) -> float:
        return STEP_WORTH / 2 - 1 + self.change(place, -self.might(figure))

    def join(self, figure: str, origin: str) -> float:
        battle, might = self.state.battle, self.might(figure)
        mine, rival, _ = self.side(battle.province)
        if not rival or mine > rival + 5:
            return -1
        lead = mine + might + self.punch - rival - 2.5 + 2 * bool(mine)
        return min(lead, 3) + 0.4 * self.change(origin, -might)

    def play(self, word: str) -> float:
        state, card = self.state, self.cards[word]
        rivals = [other for other in state.battle.fighters if other != self.seat]
        if state.battle.stage == "late":
            mine, *theirs = (sum(term.strength for term in terms_of(state, one)) for one in (self.seat, *rivals))
            reach = sum(self.cards[held].bonus for held in self.clan.hand if self.cards[held].effect == "late")
            return 1 if mine <= max(theirs) < mine + reach else -1
        mine, rival, _ = self.side(state.battle.province)
        armed = any(state.clans[other].hand or state.clans[other].face_down for other in rivals)
        lead = mine + card.bonus + 2 * (card.effect in ("mirror", "smite")) - rival
        odds = min(1.0, max(0.0, (lead + 0.3) / (4 + state.age))) if armed else float(lead > 0)
        consolation = 2 * card.effect.startswith("steal")
        return odds * (12 + 3 * card.effect.startswith("win") - 0.6 * card_worth(card)) + (1 - odds) * consolation

    def pick(self, word: str) -> float:
        card = self.cards[word]
        alike = sum(self.cards[held].kind == card.kind for held in self.clan.hand)
        return card_worth(card) - 1.2 * alike + 2 * (card.region in self.wanted)

    def keep(self, card: str) -> float:
        return card_worth(self.cards[card])

    def raise_(self, stat: str) -> float:
        step, bonus = self.clan.steps[STATS.index(stat)], self.state.parts.bonus
        soon = bonus[step + 1] - bonus[step] + (bonus[min(step + 2, STEPS - 1)] - bonus[step + 1]) / 3
        early = {"rage": 2, "horns": 1.5, "axes": 1}[stat] * (AGES - self.state.age)
        return 1 + soon * self.state.age / AGES + early

    def spare(self, figure: str, place: str) -> float:
        return self.might(figure)

    def save(self) -> float:
        return self.might(self.state.pending[0].figure) - 1.5

    def flee(self) -> float:
        return -1 if self.state.phase == "ragnarok" else 2

    def boost(self) -> float:
        return 1


_SCORES: dict[str, Callable[..., float]] = {
    "raise": Outlook.raise_,
    **{
        score.__name__: score
        for score in (
            Outlook.invade, Outlook.revive, Outlook.march, Outlook.bring, Outlook.upgrade, Outlook.quest,
            Outlook.pillage, Outlook.challenge, Outlook.sacrifice, Outlook.join, Outlook.play, Outlook.pick,
            Outlook.keep, Outlook.spare, Outlook.save, Outlook.flee, Outlook.boost,
        )
    },
}  # fmt: skip


def heuristic(state: State, moves: Sequence[Move], rng: Random) -> Move:
    assert state.to_move is not None
    outlook = Outlook(state, state.to_move)
    return max(moves, key=lambda move: _SCORES[move.verb](outlook, *move.args) if move.verb in _SCORES else 0)
