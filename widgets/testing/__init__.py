"""The contract tests for a game's screens, and helpers for its own. They need the `testing` extra."""

import pytest

pytest.register_assert_rewrite("rulebook_widgets.testing.clicking", "rulebook_widgets.testing.contract")

from rulebook_widgets.testing.clicking import acts, click, poke  # noqa: E402
from rulebook_widgets.testing.contract import ScreenContract  # noqa: E402

__all__ = ["ScreenContract", "acts", "click", "poke"]
