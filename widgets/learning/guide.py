"""Which rules a guided game has yet to introduce at one moment. It sees only the learner's scene."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulebook.core.events import Event
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.steps import LessonStep
from rulebook_widgets.playing.scene import Scene

When = Callable[[Scene[Any]], object]
GOAL = "goal"
"""Among the rules that have been introduced, this stands for the opening card."""


class Tip(NamedTuple):
    """How to introduce one rule, which is named without the game's prefix."""

    rule: str
    before: When | None = None
    """Whether the rule governs the decision on screen. Without this, it waits for a step or an event to cite it."""
    point_at: tuple[str, ...] = ()
    builds_on: str = ""
    """A rule without which this one makes no sense, and which so comes first."""


@dataclass(frozen=True)
class Guide:
    """A guided first game. With no tips, rules come as steps, events and refusals cite them."""

    goal: str = ""
    """The opening words. By default, those of the rule that ends the game."""
    goal_covers: Sequence[str] = ()
    """The rules that those words say, which need no card of their own."""
    setup: Mapping[str, Any] = field(default_factory=dict)
    """`players` and options, as `new_game` takes them."""
    seed: int = 1
    tips: Sequence[Tip] = ()
    """The most needed first."""
    routine: Sequence[str] = ()
    """Rules, or families such as "setup", whose events are not worth stopping for."""


class Due(NamedTuple):
    """A rule that matters now."""

    rule: str
    event: Event | None = None
    """What has just happened under it. None if it governs the decision to come."""


def at_step(*steps: str) -> When:
    return lambda scene: scene.state.step in steps


def may_play(*verbs: str) -> When:
    return lambda scene: any(move.verb in verbs for move in scene.moves)


def has_picked(*words: str) -> When:
    """The first clicks of a move include one of these."""
    return lambda scene: not set(words).isdisjoint(scene.picked)


def _short(rule: str) -> str:
    return rule.partition(".")[2]


def rules_due(kit: Kit, scene: Scene[Any], deciding: bool, events: Sequence[Event], met: Collection[str]) -> list[Due]:
    """The goal, then what the learner needs in order to choose, then what explains the `events`."""
    guide, known = kit.guide, kit.engine.catalogue.rules
    ahead = [Due(rule) for rule in _governing(kit, scene)] if deciding else []
    behind = [Due(event.rule, event) for event in events if not _is_routine(guide, event.rule)]
    due = {} if GOAL in met else {GOAL: Due(GOAL)}
    basis = {tip.rule: tip.builds_on for tip in guide.tips}
    for cited, event in (*ahead, *behind):
        for rule in (f"{cited.partition('.')[0]}.{basis.get(_short(cited))}", cited):
            if rule in known and rule not in met and _short(rule) not in guide.goal_covers:
                due.setdefault(rule, Due(rule, event))
    return list(due.values())


def _governing(kit: Kit, scene: Scene[Any]) -> Iterator[str]:
    own = kit.engine.machine.steps[scene.state.step].rule
    timed = [tip for tip in kit.guide.tips if tip.before]
    if all(tip.rule != _short(own) for tip in timed):
        yield own
    prefix = own.partition(".")[0]
    yield from (f"{prefix}.{tip.rule}" for tip in timed if tip.before and tip.before(scene))


def _is_routine(guide: Guide, rule: str) -> bool:
    return any(f"{_short(rule)}.".startswith(f"{family}.") for family in guide.routine)


def parts_of(kit: Kit, rule: str) -> tuple[str, ...]:
    """Where to point on the board. A game with no tips points where the rule's lesson does."""
    if kit.guide.tips:
        return next((tip.point_at for tip in kit.guide.tips if tip.rule == _short(rule)), ())
    _, step = kit.step_teaching(rule) or (None, None)
    return step.point_at if isinstance(step, LessonStep) else ()
