"""A guided first game, as data: its set-up, and when and how to introduce each rule."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulebook_widgets.playing.scene import Scene

When = Callable[[Scene[Any]], object]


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


def at_step(*steps: str) -> When:
    return lambda scene: scene.state.step in steps


def may_play(*verbs: str) -> When:
    return lambda scene: any(move.verb in verbs for move in scene.moves)


def has_picked(*words: str) -> When:
    """The first clicks of a move include one of these."""
    return lambda scene: not set(words).isdisjoint(scene.picked)
