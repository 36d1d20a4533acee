"""The published contract, as our own games meet it. Each game's `test_properties.py` subclasses `GameContract`."""

from pathlib import Path

from rulebook import testing
from rulebook.games import engine_named
from rulebook.testing.playing import cited, damaged, near_misses, random_play, stage, step_by_step

__all__ = ["TESTS", "GameContract", "cited", "damaged", "near_misses", "random_play", "stage", "step_by_step"]

TESTS = Path(__file__).parent


class GameContract(testing.GameContract):
    @property
    def kept_save(self):
        return TESTS / "saves" / f"{self.name}.json"

    def test_it_has_secrets_and_components_so_that_no_check_is_passed_over(self):
        engine = engine_named(self.name)
        assert engine.has_secrets and engine.shipped.sections
