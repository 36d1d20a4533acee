"""A lesson's answers play out as recorded. After a change that is meant, run tools/notebooks.py GAME."""

import pytest

from rulebook import GAMES
from tools import lesson_records


@pytest.mark.parametrize("game", GAMES)
def test_the_lessons_play_out_as_recorded(game):
    kept = (lesson_records.FOLDER / f"{game}.txt").read_text(encoding="utf-8")
    assert lesson_records.record(game).splitlines() == kept.splitlines()
