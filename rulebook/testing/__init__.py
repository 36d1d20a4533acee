"""The contract tests for a game's rules, and helpers for its own. They need the `testing` extra."""

import pytest

pytest.register_assert_rewrite("rulebook.testing.advising", "rulebook.testing.contract")

from rulebook.testing.contract import GameContract  # noqa: E402
from rulebook.testing.playing import cited, damaged, random_play, stage  # noqa: E402

__all__ = ["GameContract", "cited", "damaged", "random_play", "stage"]
