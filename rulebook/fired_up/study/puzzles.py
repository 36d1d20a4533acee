"""Fired Up puzzles, cast from the box in use. Blue has the round's last dice, so nobody can undo this turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Literal, NamedTuple

from rulebook.core.events import Event
from rulebook.fired_up.engine import ENGINE
from rulebook.fired_up.model.state import State
from rulebook.fired_up.study.aims import Aim, checked, knock_out, make_true
from rulebook.fired_up.study.calculators import reroll_odds
from rulebook.fired_up.study.casting import Cast, Position, casts, first_that_fits, need
from rulebook.fired_up.study.shortfalls import bad_reroll
from rulebook.study.puzzles import Puzzle

Level = Literal["easy", "medium", "hard"]
VICTIM_STAMINA = 3


class Plot(NamedTuple):
    """One last turn. Its idea is true of a cast only if `answer` does better than every one of `decoys`."""

    aim: Aim
    dice: str
    idea: str
    fighters: Position
    """Those that are not named have no influence left."""
    answer: str = ""
    decoys: tuple[str, ...] = ()


def _mind_the_boos(cast: Cast) -> Plot:
    booed, steady, glum = cast.slowest, cast.fourth, cast.third
    attack = {name: cast.below(name, "attack", cast.ceiling(name, "attack")) for name in (booed, steady, glum)}
    return Plot(
        make_true(cast, f"fighter attack >= {cast.ceiling(steady, 'attack')}"),
        "buff",
        "A buff on a fighter whose morale is about to drop is lost at the check.",
        {
            booed: {"attack": attack[booed], "boos": 1},
            steady: {"attack": attack[steady]},
            glum: {"attack": attack[glum], "morale": "low"},
        },
        f"buff {steady} attack",
        (f"buff {booed} attack", f"buff {glum} attack"),
    )


def _eye_to_eye(cast: Cast) -> Plot:
    idea = "Turn a fighter back on the one that already faces it. One die cannot turn a locked fighter."
    fighters = {cast.second: {}, cast.fourth: {"locked": True}}
    return Plot(make_true(cast, "fighter is duelling"), "target", idea, fighters)


def _the_swing_vote(cast: Cast) -> Plot:
    idea = "Only the difference between the thumbs counts, so cheer where they are level."
    fighters = {
        cast.slowest: {"morale": "high"},
        cast.fastest: {"boos": 1},
        cast.second: {"morale": "low"},
        cast.third: {"cheers": 2, "boos": 2},
    }
    return Plot(make_true(cast, "fighters high_morale >= 2"), "morale", idea, fighters)


def _strike_first(cast: Cast) -> Plot:
    weak, strong, victim = cast.fastest, cast.second, cast.fourth
    return Plot(
        knock_out(victim),
        "sprint target",
        "The strong fighter already faces the right way: it only has to go first.",
        {
            weak: {"attack": cast.floor(weak, "attack")},
            strong: {"attack": cast.ceiling(strong, "attack")},
            victim: {"stamina": cast.stamina(victim, VICTIM_STAMINA), "influence": 0},
        },
        f"sprint {strong}",
        (f"rotate {weak} {victim}",),
    )


def _what_to_double(cast: Cast) -> Plot:
    booed, other = cast.slowest, cast.second
    ceiling = cast.ceiling(booed, "attack")
    return Plot(
        make_true(cast, f"fighter attack >= {cast.track(booed, 'attack').after(ceiling)}"),
        "buff morale x2",
        "One cheer only cancels the boo. It takes two to lift the ceiling.",
        {booed: {"attack": ceiling, "boos": 1}, other: {"attack": cast.floor(other, "attack")}},
        f"double morale, cheer {booed}, cheer {booed}, buff {booed} attack",
        (f"cheer {other}, double buff, buff {other} attack, buff {other} attack",),
    )


def _break_the_lock(cast: Cast) -> Plot:
    fighters = {cast.slowest: {"facing": cast.second, "influence": 0}, cast.second: {}, cast.fourth: {"locked": True}}
    idea = "A doubled target pays for an unlock (our ruling)."
    return Plot(make_true(cast, "fighter rivals >= 3"), "target x2", idea, fighters)


def _two_at_once(cast: Cast) -> Plot:
    idea = "Multitasking is the only way to reach a second fighter."
    fighters: Position = {cast.slowest: {}, cast.third: {}}
    return Plot(make_true(cast, "fighters locked >= 2"), "target social social", idea, fighters)


def _well_guarded(cast: Cast, name: str) -> Position:
    return {"stamina": cast.stamina(name, VICTIM_STAMINA), "defence": cast.ceiling(name, "defence")}


def _buff_or_boo(cast: Cast) -> Plot:
    attacker, victim = cast.fastest, cast.second
    return Plot(
        knock_out(victim),
        "buff morale",
        "A boo can strip a whole row of defence at once, where a buff adds one step of attack.",
        {attacker: {"attack": cast.ceiling(attacker, "attack")}, victim: _well_guarded(cast, victim)},
        f"boo {victim}",
        (f"cheer {attacker}, buff {attacker} attack",),
    )


def _photo_finish(cast: Cast) -> Plot:
    leader, chaser, other = cast.fastest, cast.second, cast.third
    reachable = cast.track(chaser, "attack").values[1:]
    ties = [n for n in cast.track(leader, "attack").values if n in reachable and n <= cast.ceiling(leader, "attack")]
    need(ties, "two fighters that can tie on attack")
    tie, rival = ties[-1], cast.track(other, "attack").values
    return Plot(
        make_true(
            cast, "fighter is fastest and fighter is hastened and fighter has most attack and fighter is high_morale"
        ),
        "sprint buff morale x2",
        "The x2 must pay for passing a hastened fighter. A tie on attack then goes to the faster (our ruling).",
        {
            leader: {"attack": tie, "hastened": True, "influence": 0},
            chaser: {"attack": cast.below(chaser, "attack", tie)},
            other: {"attack": max((n for n in rival if n <= tie), default=rival[0])},
        },
        f"double sprint, sprint {chaser}, buff {chaser} attack, cheer {chaser}",
    )


def _hero_and_villain(cast: Cast) -> Plot:
    return Plot(
        make_true(cast, "fighter is high_morale and target is low_morale and fighter is locked"),
        "morale target social social",
        "Spend your own dice on one fighter, and multitask for the one that it faces.",
        {cast.slowest: {}, cast.second: {}, cast.fourth: {}},
    )


def _both_ends(cast: Cast) -> Plot:
    attacker, victim = cast.fastest, cast.second
    buff = f"buff {attacker} attack"
    built_up = f"double buff, {buff}, {buff}"
    return Plot(
        knock_out(victim),
        "buff social social x2",
        "Build up the attacker with your own dice, and multitask to boo the defender.",
        {attacker: {"attack": cast.floor(attacker, "attack")}, victim: _well_guarded(cast, victim)},
        f"{built_up}, multitask morale, boo {victim}",
        (f"{built_up}, multitask buff, {buff}", f"{built_up}, multitask morale, cheer {attacker}"),
    )


def _worth(cast: Cast, position: Position, aim: Aim, line: str) -> Fraction | bool:
    """What these moves achieve, leaving out any that the tracks have no room for."""
    game = cast.game(position)
    for move in line.split(", "):
        if game.why_not(move) is None:
            game.play(move)
    return aim.judge(checked(game.state))


def _id(title: str) -> str:
    return f"fired_up.puzzle.{title.lower().replace(' ', '-')}"


def _last_turn(title: str, level: Level, plot_for: Callable[[Cast], Plot], cast: Cast) -> Puzzle:
    aim, dice, idea, fighters, answer, decoys = plot_for(cast)
    position = {
        "turn": {"dice": dice, "rerolled": True},
        "seats": [{"hand": cast.cards(aim.card, "bruised")}, *[{"dice": 0}] * 3],
        "fighters": {
            name: {"influence": 1, **fighters[name]} if name in fighters else {"influence": 0} for name in cast.arena
        },
        # With no bet left to place, a social has few enough uses for a quick proof.
        "bets": [{"seat": 0, "slot": "late", "fighter": name} for name in cast.arena if "social" in dice],
    }
    if answer:
        best, *others = (_worth(cast, position, aim, line) for line in (answer, "discard", *decoys))
        need(best > max(others), "fighters whose values make one answer better than the rest")
    return Puzzle(
        id=_id(title),
        title=title,
        level=level,
        task=f"Take this as the round's last turn. You have re-rolled. {aim.task}",
        position=cast.placed(position),
        success=lambda state, events: None if state.step == "spend" else aim.judge(checked(state)),
        idea=idea,
        nearness=aim.nearness,
        shortfall=aim.shortfall,
    )


def _by_role(title: str, level: Level, plot_for: Callable[[Cast], Plot]) -> Puzzle:
    build = partial(_last_turn, title, level, plot_for)
    return replace(build(next(casts(ENGINE.shipped))), recast=lambda box: first_that_fits(box, build))


def _reroll(title: str, level: Level, dice: str, want: str, goal: str, idea: str) -> Puzzle:
    def success(state: State, events: Sequence[Event]) -> Fraction | None:
        if not events:
            return None
        if events[0].rule != "fired_up.turn.reroll":
            return Fraction(0)
        return dict(reroll_odds(dice, want))[events[0].facts["dice"]]

    return Puzzle(
        id=_id(title),
        title=title,
        level=level,
        task=f"You need **{goal}** this turn, by any means. Choose the re-roll with the best chance.",
        position={"turn": {"dice": dice}},
        success=success,
        idea=idea,
        shortfall=lambda lost, won: bad_reroll(lost, dice, want, goal),
    )


PUZZLES = (
    _by_role("Mind the boos", "easy", _mind_the_boos),
    _by_role("Eye to eye", "easy", _eye_to_eye),
    _by_role("The swing vote", "easy", _the_swing_vote),
    _by_role("Strike first", "easy", _strike_first),
    _by_role("What to double", "medium", _what_to_double),
    _by_role("Break the lock", "medium", _break_the_lock),
    _by_role("Two at once", "medium", _two_at_once),
    _reroll(
        "Throw it back",
        "medium",
        "buff sprint social",
        "buff buff",
        "two buffs",
        "A lone social is half a buff at best. A fresh die can be a buff or an x2.",
    ),
    _by_role("Buff or boo", "hard", _buff_or_boo),
    _by_role("Photo finish", "hard", _photo_finish),
    _by_role("Hero and villain", "hard", _hero_and_villain),
    _by_role("Both ends", "hard", _both_ends),
)
