"""Claims about bets: placing one, and helping one that is placed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import prod
from typing import NamedTuple

from rulebook.core.events import counted
from rulebook.core.moves import HIDDEN, Move
from rulebook.core.reasons import Claim
from rulebook.fired_up.model.conditions import STAT_WORDS, Clause
from rulebook.fired_up.model.judging import STATS, meets
from rulebook.fired_up.model.state import Bet, State
from rulebook.fired_up.phases.bets import order_points
from rulebook.fired_up.study.course import INJURIES, Course
from rulebook.fired_up.study.reasons_arena import Change
from rulebook.fired_up.study.reasons_highlights import NOTICEABLE
from rulebook.fired_up.study.reasons_injuries import injury_shift, wanted_damage
from rulebook.fired_up.study.standing import chance_to_win_bet, expected_damage
from rulebook.fired_up.study.wishes import FEATS
from rulebook.fired_up.study.wording import Facts, chances

RULE = "fired_up.bet.score"
STAKE = "your {slot} bet on {pick}"
WINS = (
    "if no earlier battle gets in the way, {attacker}'s attack would win it for {winner} {chance_percent} of the time"
)
WORTH_TELLING = 0.1


class Yardstick(NamedTuple):
    """Something that a bet turns on. `words` says that a fighter is better placed by it."""

    name: str
    words: str
    of: Callable[[str], float]
    way: int


def _clause(state: State, slot: str) -> Clause:
    return state.parts.bets[state.bet_cards[slot]].clauses[0]


def _yardsticks(arena: State, clause: Clause) -> Iterator[Yardstick]:
    about, way, fighters = clause.about, 1 if clause.wants_more else -1, arena.fighters
    if clause.subject != "fighter" or (clause.sign == "=" and clause.number):
        return
    if about == "fallen" and way > 0:
        yield Yardstick("stamina", "has less stamina left", lambda name: fighters[name].stamina, -1)
    elif about == "knockouts" and way > 0:
        words = "has a target with less stamina"
        yield Yardstick("target", words, lambda name: fighters[fighters[name].facing].stamina, -1)
    elif about in ("fastest", "slowest") and way > 0:
        words, way = ("is earlier", -1) if about == "fastest" else ("is later", 1)
        yield Yardstick("place", words + " in the speed order", lambda name: arena.speed_order.index(name) + 1, way)
    elif about in STATS:
        phrase, noun = STAT_WORDS[about]
        words = phrase.format(f"{'more' if way > 0 else 'less' if '/' in noun else 'fewer'} {counted(2, noun)[2:]}")
        yield Yardstick(about, words, lambda name: STATS[about](arena, fighters[name]), way)
    if about in INJURIES and about != "counters_made":
        dealt, more = wanted_damage(clause)
        words = f"can expect to {'deal' if dealt else 'take'} {'more' if more > 0 else 'less'} damage this round"
        yield Yardstick(
            "dealing" if dealt else "taking", words, lambda n: round(expected_damage(arena, n, dealt), 1), more
        )


def _pays(state: State, slot: str, seat: int, round: int, ahead: tuple[Bet, ...]) -> Facts:
    """The least and most that a correct card pays, as each rival with a card ahead of it may be right too."""
    rivals = len({bet.seat for bet in ahead if bet.slot == slot and bet.seat != seat})
    paid = [state.parts.round_points[round - 1] + order_points(state, place) for place in range(rivals + 1)]
    return {"slot": slot, "least": min(paid), "most": max(paid), "rivals": rivals}


def _likely_pay(pays: Facts) -> float:
    return float(pays["most"] - (pays["most"] - pays["least"]) / 3)


def _winning_attacks(course: Course, slot: str, name: str) -> dict[str, float]:
    """The chance that each attack in which this fighter takes part wins it the bet, by attacker."""
    fights = [attack for attack in course.attacks if name in (attack.attacker.name, attack.defender.name)]
    if slot == "late":
        return {}
    return {attack.attacker.name: chance_to_win_bet(course.arena, attack, slot, name) for attack in fights}


def _standing_claims(course: Course, slot: str, name: str, merit: float, doubt: float) -> Iterator[Claim]:
    """How a fighter compares with its closest rival for a bet."""
    arena, facts = course.arena, {"slot": slot, "pick": name}
    others = [other for other in arena.speed_order if other != name]
    for rank, stick in enumerate(_yardsticks(arena, _clause(arena, slot)) if others else ()):
        values = {other: stick.way * stick.of(other) for other in arena.speed_order}
        rival = max(others, key=values.__getitem__)
        if values[name] == values[rival]:
            continue
        told = facts | {"by": stick.name, "value": stick.of(name), "rival": rival, "theirs": stick.of(rival)}
        if values[name] > values[rival]:
            words = f"It backs {{pick}}, who as things stand {stick.words} than any other: "
            words += "{value}, against {theirs} for {rival}."
            yield Claim("bets", words, told | {"shows": "leads"}, merit * 0.9 ** (rank + 1), (slot, name), RULE)
        else:
            words = f"It backs {{pick}}, but as things stand {{rival}} {stick.words}: {{theirs}}, against {{value}}."
            yield Claim(
                "bets", words, told | {"shows": "trails"}, -doubt * 0.9 ** (rank + 1), (slot, name, rival), RULE
            )


def _attack_claims(course: Course, slot: str, name: str, merit: float, doubt: float) -> Iterator[Claim]:
    """The attack that is likeliest to win the bet for a fighter, and the likeliest to settle it sooner."""
    wins, order = _winning_attacks(course, slot, name), [attack.attacker.name for attack in course.attacks]
    facts = {"shows": "attack", "slot": slot, "pick": name}
    best = max(wins, key=wins.__getitem__, default=None)
    if best is None or wins[best] < WORTH_TELLING:
        return
    threats = []
    for attack in course.attacks[: order.index(best)]:
        winner = attack.attacker if _clause(course.arena, slot).about in FEATS else attack.defender
        if winner.name != name:
            chance = chance_to_win_bet(course.arena, attack, slot, winner.name)
            threats.append((chance, attack.attacker.name, winner.name))
    if prod(1 - chance for chance, _, _ in threats) > 0.5:  # or its own odds would flatter it
        words = "It backs {pick}, who could win the {slot} bet this round; as things stand, and " + WINS + "."
        told = facts | {"attacker": best, "winner": name} | chances(chance=wins[best])
        yield Claim("bets", words, told, merit, (slot, *dict.fromkeys((name, best))), RULE)
    chance, attacker, rival = max(threats, default=(0.0, "", ""))
    if chance >= 2 * WORTH_TELLING:
        words = "It backs {pick}, but an attack that comes sooner may take the {slot} bet; as things stand, and "
        told = facts | {"attacker": attacker, "winner": rival} | chances(chance=chance)
        yield Claim("bets", words + WINS + ".", told, -doubt, (slot, rival), RULE)


def rough_worth(course: Course, move: Move) -> float:
    """The points that a bet is on course for."""
    state, (slot, name) = course.state, move.args
    pays = _pays(state, slot, state.seat, state.round, state.bets)
    return _likely_pay(pays) * course.bet_chances(slot).get(name, 0)


def placing_claims(course: Course, move: Move, is_mine: bool) -> Iterator[Claim]:
    """A watcher hears only of the slot, since the card is face down."""
    state, (slot, name) = course.state, move.args
    pays = _pays(state, slot, state.seat, state.round, state.bets)
    amount = "{most:point}"
    if pays["least"] < pays["most"]:
        amount = "up to {most:point}, or less if a rival's earlier card there is right too"
    if not is_mine or name == HIDDEN:
        words = "{who:'s} face-down card on the {slot} bet, if it is right, pays " + amount + "."
        yield Claim("pays", words, pays, NOTICEABLE, (slot,), RULE)
        return
    if name not in state.speed_order:
        words = "It backs {pick}, who has been eliminated and can no longer win a bet."
        facts = {"shows": "fallen", "pick": name}
        yield Claim("bets", words, facts, -2, (slot, name), "fired_up.battle.eliminated", is_disaster=True)
        return
    odds, pay = course.bet_chances(slot), _likely_pay(pays)
    is_long_shot = odds[name] * len(odds) < 0.8
    merit = NOTICEABLE / 2 if is_long_shot else pay * odds[name]
    doubt = max(pay * (max(odds.values()) - odds[name]), NOTICEABLE / 2)
    yield from _attack_claims(course, slot, name, merit, doubt)
    yield from (standing := list(_standing_claims(course, slot, name, merit, doubt)))
    if not (is_long_shot and standing):  # the prize alone would flatter it
        words = "If {pick} wins the {slot} bet, it pays you " + amount + "."
        yield Claim("pays", words, pays | {"pick": name}, pay * odds[name] / 2, (slot, name), RULE)
    words = "It uses up your only {pick} card, which could not back {pick} on another bet later."
    if len(state.bet_winners) < len(state.bet_cards) - 1:
        yield Claim("card", words, {"pick": name}, -NOTICEABLE, (slot,), "fired_up.bet.once")


def _leader(arena: State, slot: str) -> str | None:
    clauses = arena.parts.bets[arena.bet_cards[slot]].clauses
    return next((name for name in arena.speed_order if meets(arena, arena.fighters[name], clauses)), None)


def _shift(change: Change, slot: str, name: str, way: int) -> Claim | None:
    """The plainest way in which the move helps a bet, or with a `way` of -1 hurts it."""
    before, after, clause = change.before.arena, change.after.arena, _clause(change.before.state, slot)
    opening = ("helps " if way > 0 else "hurts ") + STAKE + "; as things stand, "
    old_wins, new_wins = _winning_attacks(change.before, slot, name), _winning_attacks(change.after, slot, name)
    moved = [(way * (new - old_wins.get(attacker, 0)), attacker) for attacker, new in new_wins.items()]
    if moved and max(moved)[0] >= WORTH_TELLING / 2:
        attacker = max(moved)[1]
        told: Facts = {"shows": "attack", "attacker": attacker, "winner": name}
        told |= chances(chance=new_wins[attacker], before=old_wins.get(attacker, 0))
        words = opening + "and " + WINS + (", up" if way > 0 else ", down") + " from {before_percent}."
        return Claim("bets", words, told, 0, (attacker,))
    if slot == "late" and way * ((_leader(after, slot) == name) - (_leader(before, slot) == name)) > 0:
        words = "{pick} would now" if way > 0 else "{pick} would no longer"
        return Claim("bets", opening + words + " win it if the game ended before the battles.", {"shows": "leader"})
    if clause.about in INJURIES and (claim := injury_shift(change, "bets", STAKE, clause, (name,), way)):
        return claim
    old, new = before.speed_order.index(name) + 1, after.speed_order.index(name) + 1
    if way * (old - new) > 0 and clause.about in {"fastest", *FEATS}:
        words = opening + "{pick} attacks in place {after} instead of {before}."
        return Claim("bets", words, {"shows": "place", "before": old, "after": new}, 0, ("speed",))
    if clause.about in ("attack", "defence") and clause.wants_more:
        old, new = before.fighters[name].stat(clause.about), after.fighters[name].stat(clause.about)
        told = {"shows": "stat", "stat": clause.about, "before": old, "after": new}
        if way * (new - old) > 0:
            return Claim("bets", opening + "{pick}'s {stat} would be {after} instead of {before}.", told)
    return _rivals_shift(change, slot, name, way) if clause.about in INJURIES else None


def _rivals_shift(change: Change, slot: str, name: str, way: int) -> Claim | None:
    """A bet is a race, so it also moves with the damage of the rival whose chance went most the other way."""
    before, after = change.before.bet_chances(slot), change.after.bet_chances(slot)
    rival = max((other for other in after if other != name), key=lambda n: way * (before[n] - after[n]), default=None)
    clause = _clause(change.before.state, slot)
    return injury_shift(change, "bets", STAKE, clause, (rival,), way, are_rivals=True) if rival else None


def influence_claims(change: Change) -> Iterator[Claim]:
    state, (cause, facts) = change.before.state, change.cause()
    for place, (seat, slot, round, name) in enumerate(state.bets):
        if seat != state.seat or slot in state.bet_winners or name not in state.speed_order:
            continue
        pay = _likely_pay(_pays(state, slot, seat, round, state.bets[:place]))
        gain = pay * (change.after.bet_chances(slot).get(name, 0) - change.before.bet_chances(slot).get(name, 0))
        if abs(gain) >= 2 * NOTICEABLE and (claim := _shift(change, slot, name, 1 if gain > 0 else -1)):
            told = facts | {"slot": slot, "pick": name} | dict(claim.facts)
            parts = tuple(dict.fromkeys((slot, name, facts["fighter"], *claim.points_at)))
            yield Claim("bets", f"{cause} {claim.words}", told, gain, parts, RULE)
