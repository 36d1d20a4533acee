"""What an influence move does to the arena, which everyone can see."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rulebook.core.moves import Move
from rulebook.core.reasons import Claim
from rulebook.fired_up.model.components import MORALES, STATS
from rulebook.fired_up.model.state import Turn
from rulebook.fired_up.phases.faces import FACE_OF, open_fighters, uses
from rulebook.fired_up.phases.turns import VERBS
from rulebook.fired_up.study.course import Course
from rulebook.fired_up.study.standing import attacks_to_come, expected_damage, mean_damage
from rulebook.fired_up.study.wording import Facts, doing

EFFECTS = {verb.name: verb.effect for verb in VERBS}
PLAIN = 0.02
"""The weight of a description. A claim's weight is roughly in points, and this gives way to any that matters."""


class Change(NamedTuple):
    """The arena without and with one influence move."""

    move: Move
    before: Course
    after: Course

    @classmethod
    def by(cls, move: Move, before: Course) -> Change:
        """Whatever the mover's dice show, and without spending them."""
        state, face = before.state.copy(), FACE_OF[move.verb]
        state.turn = Turn((face, face), influenced=state.turn.influenced)
        EFFECTS[move.verb](state, state.seat, move, [])
        state.seats[state.seat].dice = before.state.seats[state.seat].dice
        return cls(move, before, Course(state))

    def morale_words(self) -> tuple[str, Facts]:
        """How the move changes the morale that its fighter is heading for, if it does."""
        name = self.move.args[0]
        was, will = self.before.arena.fighters[name].morale, self.after.arena.fighters[name].morale
        if was == will:
            return "", {}
        now = self.before.state.fighters[name].morale
        verb = "keeps it at" if will == now else "lifts it to" if will > now else "drops it to"
        if (will > was) != (will > now) and will != now:
            verb = "leaves it at"
        return verb + " {morale} morale", {"morale": MORALES[will]}

    def cause(self) -> tuple[str, Facts]:
        """The move as the subject of a sentence to its mover."""
        (words, facts), (shift, more) = doing(self.move), self.morale_words()
        return (f"{words} {shift}, which" if shift else words), facts | more


@lru_cache(maxsize=1)
def single_icons(course: Course) -> list[Change]:
    """All that one icon could do to the arena."""
    state, faces = course.state, dict.fromkeys(FACE_OF.values())
    moves = (move for fighter in open_fighters(state) for face in faces for move in uses(state, fighter, face, 1))
    return [Change.by(move, course) for move in moves]


def _buff(change: Change) -> Claim:
    name, stat = change.move.args
    before, after = change.before.arena, change.after.arena
    fighter, raised = after.fighters[name], change.after.state.fighters[name].stat(stat)
    facts: Facts = {"value": raised}
    if fighter.stat(stat) < raised:
        caps = fighter.board.tracks[stat].caps
        needed = next(morale for morale, cap in zip(MORALES, caps, strict=True) if cap >= raised)
        words = "makes it {value}, which is lost at the check unless {fighter} has {needed} morale"
        words += " or better" * (needed != MORALES[-1]) + ": it is heading for {morale}, which allows {cap}."
        facts["needed"] = needed
        facts |= {"cap": fighter.stat(stat), "morale": MORALES[fighter.morale]}
        return Claim("capped", words, facts, -0.2, rule="fired_up.morale.cap")
    dealt = stat == "attack"
    if not any((attack.attacker if dealt else attack.defender) is fighter for attack in attacks_to_come(after)):
        words = "makes it {value}, but as things stand " + ("it attacks nobody." if dealt else "nobody attacks it.")
        return Claim("unused", words, facts, rule="fired_up.die.buff")
    facts |= {"before": expected_damage(before, name, dealt), "after": expected_damage(after, name, dealt)}
    words = "makes it {value}; as things stand, {fighter} would " + ("deal" if dealt else "take")
    is_unchanged = f"{facts['before']:.1f}" == f"{facts['after']:.1f}"
    words += " {after:.1f} damage this round on average, "
    words += "much as before." if is_unchanged else "instead of {before:.1f}."
    return Claim("buff", words, facts, PLAIN, rule="fired_up.die.buff")


def _thumb(change: Change) -> Claim:
    name = change.move.args[0]
    was, will = change.before.arena.fighters[name], change.after.arena.fighters[name]
    shift, facts = change.morale_words()
    if not shift:
        now = change.after.state.fighters[name]
        words = "makes {cheers:thumb} up and {boos} down, which still leaves it heading for {morale} morale."
        facts = {"cheers": now.cheers, "boos": now.boos, "morale": MORALES[will.morale]}
        return Claim("same morale", words, facts, rule="fired_up.morale.check")
    words = shift + " at the check, as things stand"
    if stat := next((stat for stat in STATS if was.stat(stat) != will.stat(stat)), None):
        words += ", so its {stat} would be {after} instead of {before}"
        facts |= {"stat": stat, "before": was.stat(stat), "after": will.stat(stat)}
    return Claim("morale", words + ".", facts, PLAIN, rule="fired_up.morale.check")


def _sprint(change: Change) -> Claim:
    order = change.after.arena.speed_order
    place = order.index(change.move.args[0]) + 1
    words = "hastens it, and puts it ahead of {passed} in the order of attacks, in place {place}."
    return Claim("overtakes", words, {"passed": order[place], "place": place}, PLAIN, ("speed",), "fired_up.die.sprint")


def _hasten(change: Change) -> Claim:
    if change.after.arena.speed_order[-1] == change.move.args[0]:
        words = "leaves it the slowest, though it now counts as hastened."
        return Claim("hastens last", words, {}, 0, ("speed",), "fired_up.die.hasten")
    words = "makes it cost two sprint icons to overtake, instead of one."
    return Claim("hastens", words, {}, PLAIN, ("speed",), "fired_up.die.hasten")


def _turn(change: Change) -> Claim:
    name, arena = change.move.args[0], change.after.arena
    attack = next(attack for attack in attacks_to_come(arena) if attack.attacker.name == name)
    facts = {"attack": attack.attack_dice, "defence": attack.defence_dice, "damage": mean_damage(arena, attack)}
    words = "pits {attack:die/dice} against {defence} as things stand, for {damage:.1f} damage on average."
    return Claim("turns", words, facts, PLAIN, (attack.defender.name,), "fired_up.die.rotate")


def _lock(change: Change) -> Claim:
    facts = {"target": change.after.arena.fighters[change.move.args[0]].facing}
    words = "makes it cost two target icons to turn away from {target}, instead of one."
    return Claim("locks", words, facts, PLAIN, ("arena",), "fired_up.die.lock")


DESCRIBE = {
    "buff": _buff,
    "cheer": _thumb,
    "boo": _thumb,
    "sprint": _sprint,
    "hasten": _hasten,
    "rotate": _turn,
    "unlock": _turn,
    "lock": _lock,
}


def arena_claims(change: Change, is_mine: bool) -> Iterator[Claim]:
    (subject, facts), claim = doing(change.move, is_mine), DESCRIBE[change.move.verb](change)
    name = facts["fighter"]
    yield claim._replace(
        words=f"{subject} {claim.words}", facts=facts | dict(claim.facts), points_at=(name, *claim.points_at)
    )
    state = change.before.state
    if state.fighters[name].influence == 1 and name not in state.turn.influenced and claim.weight >= 0:
        words = " uses {fighter}'s last influence, so no later turn this round can spend dice on that fighter."
        subject = "It" if is_mine else "{who:'s} turn"
        yield Claim("closes", subject + words, facts, PLAIN / 2, (name,), "fired_up.turn.closed")
