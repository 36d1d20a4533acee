"""Why a turn fails a Fired Up puzzle. That shows only later, so the morale check and the dice are played too."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from random import Random

from rulebook.core.events import counted, listed
from rulebook.core.game import Game
from rulebook.core.moves import CHANCE
from rulebook.core.record import Entry
from rulebook.fired_up.model.components import MORALES
from rulebook.fired_up.model.conditions import TRAIT_WORDS, Clause, wording
from rulebook.fired_up.model.judging import STATS, holds, how_many
from rulebook.fired_up.model.state import State
from rulebook.fired_up.model.strength import dice_counts
from rulebook.fired_up.phases.highlights import PASS
from rulebook.fired_up.study.calculators import provides
from rulebook.study.puzzles import Shortfall

MOST_THROWS = 2000
RULES = {
    "attack": "die.buff",
    "high_morale": "morale.check",
    "low_morale": "morale.check",
    "duelling": "die.rotate",
    "rivals": "die.rotate",
    "locked": "die.lock",
    "fastest": "die.sprint",
    "hastened": "die.hasten",
}
"""The rule by which each thing that a puzzle asks for comes about."""


def progress(state: State, name: str, clauses: tuple[Clause, ...]) -> float:
    """The share of a condition that a fighter meets. A count that falls short earns its part."""
    met = 0.0
    for clause in clauses:
        if holds(state, state.fighters[name], clause):
            met += 1
        elif clause.sign == ">=":
            met += _count(state, name, clause) / clause.number
    return met / len(clauses)


def _count(state: State, name: str, clause: Clause) -> int:
    if clause.subject == "fighters":
        return how_many(state, clause.about)
    return STATS[clause.about](state, state.fighters[name])


def unmet(lost: Game[State], clauses: tuple[Clause, ...]) -> Shortfall:
    game = _after_the_check(lost)
    state, asked = game.state, f"Needed: {wording(clauses).lower()}"
    for event in game.open_log():
        if event.rule == "fired_up.morale.cap":
            name, uncapped = event.facts["fighter"], state.copy()
            uncapped.fighters[name].set_stat(event.facts["stat"], event.facts["before"])
            if progress(uncapped, name, clauses) == 1:
                return Shortfall(event.rule, f"{event} {asked}", (name,), (game,))
    name = max(state.speed_order, key=lambda name: progress(state, name, clauses))
    clause = next(clause for clause in clauses if not holds(state, state.fighters[name], clause))
    is_about_all = clause.subject == "fighters" or not progress(state, name, clauses)
    found = _none_has(state, clause) if is_about_all else f"{name} comes nearest, but {_lacks(state, name, clause)}."
    if is_about_all and len(clauses) == 1 and not clause.number:
        asked = ""
    rule, waste = _waste(lost) or (f"fired_up.{_rule(state, name, clause)}", "")
    return Shortfall(rule, f"{waste}{found} {asked}".strip(), () if is_about_all else (name,), (game,))


def _none_has(state: State, clause: Clause) -> str:
    if clause.subject == "fighters":
        count = how_many(state, clause.about)
        have = f"only {counted(count, 'fighter is/fighters are')}" if count else "no fighter is"
        return f"After the check, {have} {TRAIT_WORDS[clause.about]}."
    return f"After the check, {clause.text.replace('that fighter', 'no fighter')}."


def _lacks(state: State, name: str, clause: Clause) -> str:
    fighter = state.fighters[name]
    if clause.subject == "target":
        return f"its target, {fighter.facing}, is not {TRAIT_WORDS[clause.about]}"
    if clause.about == "high_morale":
        return f"its morale is {MORALES[fighter.morale]}"
    if clause.sign == "is":
        return f"it is not {TRAIT_WORDS[clause.about]}"
    count = _count(state, name, clause)
    if clause.about == "rivals":
        return f"it is faced by only {counted(count, 'fighter')}"
    return f"its {clause.about} is {count}" + ", which is not the most" * (clause.sign == "has")


def _rule(state: State, name: str, clause: Clause) -> str:
    if clause.about == "fastest" and state.fighters[state.speed_order[0]].hastened:
        return "die.overtake"
    if clause.subject == "fighters" and clause.about == "locked" and how_many(state, "locked"):
        return "turn.one_fighter"
    return RULES[clause.about]


def _waste(lost: Game[State]) -> tuple[str, str] | None:
    """The turn was given up by the move being refuted."""
    last = lost.entry.move
    if last and last.verb == "discard":
        return "fired_up.turn.discard", "Discarding ends the turn, and influences nobody. "
    return None


def survives(lost: Game[State], won: Game[State], victim: str) -> Shortfall:
    checked, ideal = _after_the_check(lost), _after_the_check(won).state
    attacker, defender = checked.state.duel
    if defender.name != victim:
        words = f"{attacker.name} is the fastest, so it attacks first, and it faces {defender.name}, not {victim}."
        return Shortfall("fired_up.battle.order", words, (attacker.name, defender.name), (checked,))
    battle = _thrown(checked, "fired_up.battle.result", lambda game: not _injured(game).state.fighters[victim].fallen)
    dice, best = dice_counts(checked.state, attacker, defender), dice_counts(ideal, *ideal.duel)
    words = (
        f"{attacker.name} rolls {counted(dice[0], 'die/dice')} against {dice[1]}, where the best turn brings "
        f"{best[0]} against {best[1]}. With this throw, {victim} is still standing."
    )
    caps = [event for event in checked.open_log() if event.rule == "fired_up.morale.cap"]
    caps = [event for event in caps if (event.facts["fighter"], event.facts["stat"]) == (attacker.name, "attack")]
    if caps and dice[0] < best[0]:
        return Shortfall(caps[0].rule, f"{caps[0]} {words}", (victim, "battle"), (checked, _injured(battle)))
    return Shortfall("fired_up.battle.dice", words, (victim, "battle"), (checked, _injured(battle)))


def bad_reroll(lost: Game[State], dice: str, want: str, goal: str) -> Shortfall:
    rule = "fired_up.turn.reroll"
    if not any(event.rule == rule for event in lost.open_log()):
        words = f"The re-roll comes before anything else, so it is gone, and {listed(dice.split())} cannot make {goal}."
        return Shortfall(rule, words, ("dice",))
    wanted = Counter(want.split())
    game = _thrown(lost, "", lambda game: not provides(Counter(game.state.turn.dice), wanted))
    words = f"This leaves {listed(game.state.turn.dice)}, which cannot make {goal}, and there is no second re-roll."
    return Shortfall(rule, words, ("dice",), (game,))


def _after_the_check(game: Game[State]) -> Game[State]:
    """The puzzle allows one turn, so any dice that are left are given up."""
    state = game.state.copy()
    state.seats[0].dice, state.step = 0, "morale"
    game.engine.machine.settle(state)
    game = Game(game.engine, game.setup, game.luck, Entry.first(state, game.open_log()), manual=True)
    game.roll()
    return game


def _thrown(start: Game[State], until: str, fails: Callable[[Game[State]], bool]) -> Game[State]:
    """The first of some seeded throws that fails. It stops at an event of the rule `until`, or at the next turn."""
    rng = Random(0)
    for _ in range(MOST_THROWS):
        game = start.copy()
        while not any(event.rule == until for event in game.entry.events) and game.next_step != "spend":
            odds = game.outcomes()
            game.play(rng.choices(list(odds), list(map(float, odds.values())))[0] if odds else PASS)
        if fails(game):
            break
    return game


def _injured(battle: Game[State]) -> Game[State]:
    """Once nobody has scored a highlight, and the damage has landed."""
    game = battle.copy()
    while game.to_move != CHANCE:
        game.play(PASS)
    game.roll()
    return game
