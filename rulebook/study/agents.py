"""The way in to the PettingZoo environments, which need an extra."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from rulebook.core.errors import RulebookError
from rulebook.core.values import Value
from rulebook.files.boxes import Components, read_box
from rulebook.games import engine_named

if TYPE_CHECKING:
    from rulebook.study.environment import Environment


def env(
    name: str,
    players: int | None = None,
    seed: int | None = None,
    *,
    components: Components = None,
    render_mode: str | None = None,
    **options: Any,
) -> Environment:
    """A PettingZoo AEC environment, with fixed actions and observations that hold no secret. See docs/agents.md.

    >>> env("heat", players=2, laps=1).possible_agents
    ['player_0', 'player_1']
    """
    if find_spec("pettingzoo") is None:
        raise RulebookError('rulebook.env needs PettingZoo. In Rulebook\'s folder, run: pip install ".[env]"')
    from rulebook.study.environment import Environment

    engine = engine_named(name)
    setup = engine.setup(Value(players, ("players",)), Value(options), read_box(engine, components))
    return Environment(engine, setup, seed, render_mode)
