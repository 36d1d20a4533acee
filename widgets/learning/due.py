"""Which rules a guided game has yet to introduce at one moment. It sees only the learner's scene."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from rulebook.core.events import Event
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.guide import Guide
from rulebook_widgets.learning.steps import LessonStep
from rulebook_widgets.playing.scene import Scene

GOAL = "goal"
"""Among the rules that have been introduced, this stands for the opening card."""


class Due(NamedTuple):
    """A rule that matters now."""

    rule: str
    event: Event | None = None
    """What has just happened under it. None if it governs the decision to come."""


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
