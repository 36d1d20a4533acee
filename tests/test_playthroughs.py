"""The same seed and moves give the same game. A record shows change, not correctness."""

import pytest

from rulebook.games import engine_named
from tools import playthroughs


@pytest.mark.parametrize("name", playthroughs.VARIANTS)
def test_the_recorded_games_play_the_same(name):
    kept = (playthroughs.FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert playthroughs.record(name).splitlines() == kept.splitlines()


@pytest.mark.parametrize("name", playthroughs.VARIANTS)
def test_every_player_count_and_option_is_recorded(name):
    engine, variants = engine_named(name), playthroughs.VARIANTS[name]
    assert {variant["players"] for variant in variants} == set(engine.players)
    for option in engine.options:
        assert any(variant.get(option.name, option.default) != option.default for variant in variants), option.name
