"""The bot's rough reading of cards: how likely a condition is, and which moves bring it closer.

The figures here are rules of thumb for choosing moves. None is shown to a player as odds.
"""

from __future__ import annotations

from collections import defaultdict

from rulebook.fired_up.model.components import Highlight
from rulebook.fired_up.model.conditions import OPPONENTS, Clause
from rulebook.fired_up.model.judging import STATS, TRAITS, compares, holds, how_many
from rulebook.fired_up.model.state import HIGH, Fighter, State
from rulebook.fired_up.model.strength import coming_morale

Wishes = defaultdict[tuple[str, tuple[str, ...]], float]
"""How much the bot wants each move, by its verb and arguments."""
ONE_DIE_AWAY = {"hastened": 0.65, "locked": 0.65, "high_morale": 0.55, "low_morale": 0.55, "duelling": 0.55}
WITHIN_REACH = {"attack": 0.5, "defence": 0.5, "rivals": 0.55, "fastest": 0.3, "influence": 0.5}
CHANCE_OF_A_STEP = ONE_DIE_AWAY | WITHIN_REACH
PER_DIE = {"damage": 0.5, "wounds": 0.11, "specials": 0.17, "parts_hit": 0.3, "eliminations": 0.03}
PER_DEFENCE_DIE = {"counters": 0.08, "blocks": 0.38, "wilds": 0.17}
VERB_FOR = {"hastened": "hasten", "locked": "lock", "high_morale": "cheer", "low_morale": "boo", "fastest": "sprint"}
HARM = ("wounds", "wounded", "stamina_lost", "fallen")
FEATS = ("damage_dealt", "wounds_dealt", "knockouts")


def _subject(state: State, clause: Clause, fighter: Fighter) -> Fighter:
    return state.fighters[fighter.facing] if clause.subject in OPPONENTS else fighter


def _battle_chance(clause: Clause, attack: int, defence: int) -> float:
    if clause.about in ("attack_dice", "defence_dice"):
        short = clause.number - (attack if clause.about == "attack_dice" else defence)
        return 0.55 ** max(0, short if clause.wants_more else -short)
    mean = PER_DIE[clause.about] * attack if clause.about in PER_DIE else PER_DEFENCE_DIE[clause.about] * defence
    if not clause.wants_more:
        return min(0.9, (clause.number + 0.25) / (mean + 0.3))
    return min(0.85, 0.65 * (mean / clause.number) ** clause.number)


def _chance(state: State, clause: Clause, fighter: Fighter, when: str) -> float:
    if clause.subject == "battle":
        return _battle_chance(clause, fighter.attack, state.fighters[fighter.facing].defence)
    about = clause.about
    chance = CHANCE_OF_A_STEP.get(about, 0.35 if when == "end" else 0.1)
    if clause.subject == "fighters":
        have = how_many(state, about)
        return 0.95 if compares(have, clause) else chance ** abs(clause.number - have)
    if holds(state, fighter, clause):
        return 0.95
    if clause.number:
        gap = abs(clause.number - STATS[about](state, _subject(state, clause, fighter)))
        return float(chance ** (gap / 3 if about == "stamina" else gap))
    return chance


def _is_a_count(card: Highlight) -> bool:
    """Such a card is about the whole arena, so one fighter is as good as another."""
    return card.levels[-1].clauses[-1].subject == "fighters"


def promise(state: State, card: Highlight) -> tuple[float, Fighter]:
    """Roughly the points that a card will bring this round, and the fighter most likely to bring them."""
    best, star, most = -1.0, state.fighters[state.speed_order[0]], card.levels[-1].points
    all_plus = card.levels[1].plus and card.levels[-1].plus
    for name in state.speed_order[:1] if _is_a_count(card) else state.speed_order:
        fighter = state.fighters[name]
        worth, below, chance, known = 0.0, 0, 1.0, 0
        for level in card.levels:
            if not level.plus:
                chance, known = 1.0, 0
            for clause in level.clauses[known:]:
                chance *= _chance(state, clause, fighter, card.when)
            worth += (level.points - below) * chance
            below, known = level.points, len(level.clauses)
            if all_plus and worth + (most - below) * chance < best:
                break  # the levels left are no likelier than this one, so they cannot make up the gap
        if worth > best:
            best, star = worth, fighter
    return best, star


def wish_for_card(state: State, card: Highlight, wishes: Wishes) -> None:
    star = state.fighters[state.speed_order[0]] if _is_a_count(card) else promise(state, card)[1]
    weight = 3.0
    for level in card.levels:
        for clause in level.clauses:
            if clause.subject == "battle" or not holds(state, star, clause):
                wish_for(state, clause, star, weight, wishes)
                weight *= 0.75


def wish_for(state: State, clause: Clause, fighter: Fighter, weight: float, wishes: Wishes) -> None:
    """Add weight to the moves that bring this clause closer for this fighter."""
    about = clause.about
    if clause.subject == "battle":
        defends = about in PER_DEFENCE_DIE or about == "defence_dice" or not clause.wants_more
        helped = state.fighters[fighter.facing] if defends else fighter
        _strengthen(state, helped, "defence" if defends else "attack", weight / 2, wishes)
    elif clause.subject == "fighters":
        for name in state.speed_order:
            if clause.wants_more and not TRAITS[about](state, state.fighters[name]):
                _raise(state, about, state.fighters[name], weight, wishes)
    elif clause.wants_more:
        _raise(state, about, _subject(state, clause, fighter), weight, wishes)
    elif about == "stamina":
        _raise(state, "wounds", _subject(state, clause, fighter), weight, wishes)
    elif about in HARM:
        _strengthen(state, _subject(state, clause, fighter), "defence", weight / 2, wishes)


def _strengthen(state: State, fighter: Fighter, stat: str, weight: float, wishes: Wishes) -> None:
    morale = coming_morale(state, fighter)
    room = fighter.board.tracks[stat].caps[morale] - fighter.stat(stat)
    wishes["buff", (fighter.name, stat)] += weight if room > 0 else weight / 2
    if room <= 0 and morale < HIGH:
        wishes["cheer", (fighter.name,)] += weight if room else weight / 2


def _raise(state: State, about: str, fighter: Fighter, weight: float, wishes: Wishes) -> None:
    name = fighter.name
    if about in VERB_FOR:
        wishes[VERB_FOR[about], (name,)] += weight
    elif about in ("attack", "defence"):
        _strengthen(state, fighter, about, weight, wishes)
    elif about in FEATS:
        _strengthen(state, fighter, "attack", weight, wishes)
    elif about in ("stamina", "counters_made"):
        _strengthen(state, fighter, "defence", weight, wishes)
    elif about == "duelling":
        wishes["rotate", (fighter.facing, name)] += weight
    elif about == "rivals" or about in HARM:
        for other in state.speed_order:
            if state.fighters[other].facing != name:
                wishes["rotate", (other, name)] += weight if about == "rivals" else weight / 3
            elif about in HARM:
                _strengthen(state, state.fighters[other], "attack", weight / 2, wishes)


def outlook(state: State) -> list[tuple[Fighter, float, float]]:
    """Each standing fighter, fastest first, with roughly the damage that it will deal and take this round."""
    fighters = [state.fighters[name] for name in state.speed_order]
    blows = [max(0.3, 0.75 * fighter.attack - 0.3 * state.fighters[fighter.facing].defence) for fighter in fighters]
    threat = dict.fromkeys(state.fighters, 0.0)
    for fighter, blow in zip(fighters, blows, strict=True):
        threat[fighter.facing] += blow
    return [(fighter, blow, threat[fighter.name]) for fighter, blow in zip(fighters, blows, strict=True)]


def bet_chances(state: State, slot: str, fights: list[tuple[Fighter, float, float]]) -> dict[str, float]:
    """Each standing fighter's rough chance of winning this bet, given the `outlook`."""
    clause = state.parts.bets[state.bet_cards[slot]].clauses[0]
    weights = {}
    for place, (fighter, blow, threat) in enumerate(fights):
        lead = _lead(state, clause, fighter, blow, threat, place) * (1 if clause.wants_more else -1)
        weights[fighter.name] = 1.6 ** (-30 if lead < -30 else 30 if lead > 30 else lead)
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}


def _lead(state: State, clause: Clause, fighter: Fighter, blow: float, threat: float, place: int) -> float:
    about = clause.about
    now = STATS[about](state, fighter) if about in STATS else 0
    if about == "knockouts":
        return blow - state.fighters[fighter.facing].stamina / 2
    if about in FEATS:
        return now * 0.7 + blow - place * (0.6 if about == "wounds_dealt" else 0.2)
    if about in ("fallen", "stamina"):
        return (threat - fighter.stamina * 0.7 + fighter.wounds) * (1 if about == "fallen" else -1)
    if about in HARM:
        return now * (2 if about == "wounds" else 0.7) + threat
    if about == "counters_made":
        return now + fighter.defence + min(threat, 2)
    return (now or -place) * 1.3 + (fighter.stamina - threat) / 4
