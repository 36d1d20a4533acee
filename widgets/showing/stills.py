"""What stands in for a live screen in a stored notebook. It never depends on progress, a box or resumed work."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook import Game, View, new_game
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.showing.pictures import Words, aside, heading, position_picture, scene_picture

RUN_IT = aside("A picture only. Run the cell to play.")


def step_still(scene: Scene[Any], title: str, paragraphs: Sequence[str]) -> str:
    return scene_picture(scene, [heading(title), *map(Words, paragraphs)], [RUN_IT])


def position_still(table: Game[Any] | View[Any]) -> str:
    return position_picture(table, [RUN_IT])


def example_still(game: str) -> str:
    """For a screen that deals at random, or holds people's secrets."""
    return position_picture(new_game(game, seed=1).view(0), [aside(f"An example deal. {RUN_IT.text}")])
