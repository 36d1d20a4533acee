"""Boards, cards and charts in a user's own notebook, with no network."""

import nbformat
import pytest

from tests.browser.driver import Visitor, serving

CELLS = [
    "import rulebook\ngame = rulebook.new_game('fuego', seed=1)\ngame",
    "game.play(game.legal_moves()[0])",
    "from rulebook_widgets import lesson, plot, vary\nplot(rulebook.heat.flip_odds([1, 4, 4]))",
    "vary(lambda flips: plot(rulebook.heat.flip_odds([1, 2, 4, 8], flips=flips)), flips=[1, 2])",
    "lesson('fuego', '01-goal')",
]
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}


@pytest.mark.parametrize("host", ["open_in_editor", "open"])
def test_a_board_a_card_and_charts_are_live(browser, host, tmp_path):
    with serving("lab") as server:
        cells = [nbformat.v4.new_code_cell(cell) for cell in ["import rulebook.heat", *CELLS]]
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=KERNEL), server.home / "lessons/fuego/mine.ipynb")
        visitor = Visitor(browser, server, height=4400)
        page, outside = visitor.page, visitor.forbid_outside_requests()
        getattr(visitor, host)("fuego/mine")
        bars = "count => document.querySelectorAll('.barlayer .point').length === count"
        page.wait_for_function(bars, arg=2 + 4)
        page.locator(".widget-dropdown select").select_option(label="2")
        page.wait_for_function(bars, arg=2 + 6)
        page.get_by_role("columnheader", name="What happened").wait_for()
        boards = page.locator("img[src^='data:image/svg+xml']")
        assert [board.evaluate("image => image.naturalWidth > 0") for board in boards.all()] == [True]
        assert outside == []
        page.screenshot(path=tmp_path / "page.png")
        page.close()
