"""What highlights and bets are on course to bring. It starts from exact odds, but guesses at the dice still to be
spent, so none of its figures is shown to a player.
"""

from __future__ import annotations

from collections import defaultdict
from math import exp, prod, sqrt

from rulebook.fired_up.model.components import ROUNDS, Highlight
from rulebook.fired_up.model.conditions import OPPONENTS, Clause
from rulebook.fired_up.model.judging import STATS, compares, holds
from rulebook.fired_up.model.state import Fighter, State
from rulebook.fired_up.study.distance import icons_short, icons_short_in
from rulebook.fired_up.study.standing import (
    Attack,
    attacks_to_come,
    is_set_up,
    mean_and_variance,
    mean_points,
    points_met,
    roll_chances,
    settled,
)
from rulebook.fired_up.study.wishes import FEATS, bet_chances, outlook

REACH = (0.0, 0.22, 0.37, 0.48, 0.57, 0.63, 0.67)
"""The chance of getting an icon to where it is wanted, by the dice that its player has left."""
STIR = 0.012
"""The chance that one die of another player's happens to make or break a clause."""
SAFE = ("hastened", "locked", "wounded", "fallen", "influence", "attack", "defence")
"""Once there, others seldom take these away."""
OTHER_FIGHTERS = 0.4
"""How much it helps that more fighters than the likeliest might meet a level."""
INJURIES = frozenset(("stamina", "stamina_lost", "wounds", "wounded", "fallen", "counters_made", *FEATS))


def _above(margin: float, variance: float) -> float:
    """The chance that a bell curve with this mean is above 0."""
    return 1 / (1 + exp(max(-30.0, min(30.0, -1.7 * margin / sqrt(variance + 1e-6)))))


class Course:
    """One reading of the arena, shared by every card and bet that is asked about."""

    def __init__(self, state: State) -> None:
        self.state, self.arena = state, settled(state)
        self.attacks = attacks_to_come(self.arena)
        self.dice_to_spend = sum(seat.dice for seat in state.seats) if state.phase == "influence" else 0
        self.stir = STIR * self.dice_to_spend
        self.gains: defaultdict[tuple[str, str], tuple[float, float]] = defaultdict(lambda: (0.0, 0.0))
        """The mean and variance of what the battles will add to each fighter's totals."""
        for attacker, defender, attack_dice, defence_dice in self.attacks:
            damage, wounds, counters = mean_and_variance(state.parts, attack_dice, defence_dice)
            self._add(attacker.name, damage_dealt=damage, wounds_dealt=wounds, stamina_lost=counters)
            self._add(defender.name, damage_dealt=counters, counters_made=counters, stamina_lost=damage, wounds=wounds)
        self.falls = {name: self._falls(fighter) for name, fighter in self.arena.fighters.items()}
        for attack in self.attacks:
            rivals = sum(other.defender is attack.defender for other in self.attacks)
            chance = self.falls[attack.defender.name] / rivals
            self._add(attack.attacker.name, knockouts=(chance, chance * (1 - chance)))

    def _add(self, name: str, **gains: tuple[float, float]) -> None:
        for stat, (mean, variance) in gains.items():
            before = self.gains[name, stat]
            self.gains[name, stat] = before[0] + mean, before[1] + variance

    def _after_battles(self, fighter: Fighter, stat: str) -> tuple[float, float]:
        """A statistic's mean and variance. Dice still to be spent tend to make battles harder, and less sure."""
        mean, variance = self.gains[fighter.name, "stamina_lost" if stat == "stamina" else stat]
        mean, variance = mean * (1 + self.stir), variance * (1 + 4 * self.stir)
        return STATS[stat](self.arena, fighter) + (-mean if stat == "stamina" else mean), variance

    def _at_least(self, fighter: Fighter, stat: str, number: int) -> float:
        if stat != "stamina" and STATS[stat](self.arena, fighter) >= number:
            return 1.0
        mean, variance = self._after_battles(fighter, stat)
        return mean if stat == "knockouts" and mean < number == 1 else _above(mean - number + 0.5, variance)

    def _falls(self, fighter: Fighter) -> float:
        lasts = self._at_least(fighter, "stamina", 1)
        return 1 - lasts * (1 - self._at_least(fighter, "wounds", fighter.board.wound_slots))

    def _has_trait(self, fighter: Fighter, trait: str) -> float:
        return self.falls[fighter.name] if trait == "fallen" else self._at_least(fighter, "wounds", 1)

    def _injury_chance(self, fighter: Fighter, clause: Clause) -> float:
        """The chance that a clause about injuries holds once the round's battles are over."""
        about, fighters = clause.about, self.arena.fighters
        if clause.subject == "fighters":
            counts = [1.0]
            for one in fighters.values():
                has = self._has_trait(one, about) * (1 if about == "fallen" else 1 - self.falls[one.name])
                counts = [
                    same * (1 - has) + fewer * has for same, fewer in zip([*counts, 0], [0, *counts], strict=True)
                ]
            return sum(chance for count, chance in enumerate(counts) if compares(count, clause))
        if clause.sign == "is":
            return self._has_trait(fighter, about) if clause.wants_more else 1 - self._has_trait(fighter, about)
        if clause.sign == "has":
            (own, variance), way, chance = self._after_battles(fighter, about), 1 if clause.wants_more else -1, 1.0
            tie_break = -0.5
            for name in self.arena.speed_order:
                if name == fighter.name:
                    tie_break = 0.5
                    continue
                theirs, more = self._after_battles(fighters[name], about)
                chance *= 1 - (1 - self.falls[name]) * _above(way * (theirs - own) - tie_break, variance + more)
            return chance
        enough = 1.0 if clause.sign == "<=" else self._at_least(fighter, about, clause.number)
        return enough if clause.sign == ">=" else enough - self._at_least(fighter, about, clause.number + 1)

    def chance_to_last_with(self, name: str, clause: Clause) -> float:
        """That this fighter ends the battles meeting a clause about injuries, or else counting toward one."""
        fighter, lasts = self.arena.fighters[name], 1 if clause.about == "fallen" else 1 - self.falls[name]
        if clause.subject == "fighters":
            return lasts * self._has_trait(fighter, clause.about)
        return lasts * self._injury_chance(fighter, clause)

    def _kept(self, clause: Clause) -> float:
        return 1 - self.stir * (0.2 if clause.about in SAFE and clause.sign != "has" else 1)

    def _chance(self, fighter: Fighter, clause: Clause, reach: float, after_battles: bool) -> float:
        if after_battles and clause.about in INJURIES:
            subject = self.arena.fighters[fighter.facing] if clause.subject in OPPONENTS else fighter
            return self._injury_chance(subject, clause)
        if holds(self.arena, fighter, clause):
            return self._kept(clause)
        return reach ** icons_short(self.state, self.arena, fighter, clause) if reach else 0.0

    def worth(self, card: Highlight, dice: int, has_passed: bool = False) -> float:
        """The points that a card is on course for this round, in the hand of a player with this many dice left."""
        reach = 0.0
        if self.dice_to_spend:
            reach = 1 - (1 - REACH[min(dice, len(REACH) - 1)]) * (1 - STIR * max(0, self.dice_to_spend - dice))
        if card.when == "fight":
            on_offer = points_met(self.state, card) if self.state.step == "fight" and not has_passed else 0
            return max(self._fight_worth(card, reach), on_offer)
        too_late = self.arena.step != "start" if card.when == "start" else self.arena.step == "cleanup"
        return 0.0 if too_late or (has_passed and card.when == self.state.step) else self._arena_worth(card, reach)

    def _arena_worth(self, card: Highlight, reach: float) -> float:
        late, chances = card.when == "end", []
        stars: list[tuple[Fighter, float]] = []
        known = 0
        for level in card.levels:
            if not level.plus:
                names, known = self.arena.speed_order, 0
                stars = [(self.arena.fighters[name], 1 - late * self.falls[name]) for name in names]
                if all(clause.subject == "fighters" for later in card.levels for clause in later.clauses):
                    stars = [(next(iter(self.arena.fighters.values())), 1.0)]
            for clause in level.clauses[known:]:
                stars = [
                    (one, so_far * self._chance(one, clause, reach, late)) for one, so_far in stars if so_far > 0.01
                ]
            known, likeliest = len(level.clauses), max((chance for _, chance in stars), default=0.0)
            anyone = 1 - prod(1 - chance for _, chance in stars)
            chances.append(likeliest + OTHER_FIGHTERS * (anyone - likeliest))
        return mean_points(card, [[max(chances[n:]) for n in range(len(chances))]])

    def _fight_worth(self, card: Highlight, reach: float) -> float:
        """Every attack as it stands, but for the one that influence could improve most."""
        pairs = [self._fight_chances(attack, card, reach) for attack in self.attacks]
        battles = [standing for standing, _ in pairs]
        gains = [sum(worked_on) - sum(standing) for standing, worked_on in pairs]
        if gains and (best := max(gains)) > 0:
            battles[gains.index(best)] = pairs[gains.index(best)][1]
        return mean_points(card, battles)

    def _fight_chances(self, attack: Attack, card: Highlight, reach: float) -> tuple[list[float], list[float]]:
        """Each level's chance in this attack: if the arena is left to others, and if the holder works on it."""
        rolled = roll_chances(self.state.parts, attack, card, (True,) * len(card.levels))
        standing, worked_on, left, helped, known = [], [], 1.0, 1.0, 0
        for level, roll in zip(card.levels, rolled, strict=True):
            if not level.plus:
                left, helped, known = 1.0, 1.0, 0
            for clause in level.clauses[known:]:
                if not is_set_up(self.arena, attack, clause):
                    short = icons_short_in(self.state, self.arena, attack, clause)
                    left, helped = left * (self.stir * 0.7) ** short, helped * reach**short
                elif clause.subject != "battle":
                    left, helped = left * self._kept(clause), helped * self._kept(clause)
            known = len(level.clauses)
            standing.append(left * roll)
            worked_on.append(helped * roll)
        return standing, worked_on

    def bet_chances(self, slot: str) -> dict[str, float]:
        """Each standing fighter's chance of winning an open bet."""
        arena = self.arena
        if slot in arena.bet_winners or not arena.speed_order:
            return {arena.bet_winners[slot]: 1.0} if slot in arena.bet_winners else {}
        if slot == "late" and arena.round < ROUNDS:
            rough = bet_chances(arena, slot, outlook(arena))
            sure = (arena.round + ROUNDS) / (2 * ROUNDS) - self.stir / 2
            return {name: sure * chance + (1 - sure) / len(rough) for name, chance in rough.items()}
        clauses = arena.parts.bets[arena.bet_cards[slot]].clauses
        meets = {
            name: prod(self._chance(arena.fighters[name], clause, self.stir, True) for clause in clauses)
            for name in self._in_order_of_chance(clauses[0])
        }
        if slot == "late":
            meets = {name: chance * (1 - self.falls[name]) + 0.01 for name, chance in meets.items()}
            return {name: chance / sum(meets.values()) for name, chance in meets.items()}
        chances, still_open = {}, 1.0
        for name, chance in meets.items():
            chances[name], still_open = still_open * chance, still_open * (1 - chance)
        if arena.round < ROUNDS:
            for name, chance in bet_chances(arena, slot, outlook(arena)).items():
                chances[name] += still_open * chance
        return chances

    def _in_order_of_chance(self, clause: Clause) -> list[str]:
        """The standing fighters, by when a battle first gives each its chance to meet the clause."""
        first = [attack.attacker.name if clause.about in FEATS else attack.defender.name for attack in self.attacks]
        return list(dict.fromkeys(first + list(self.arena.speed_order)))
