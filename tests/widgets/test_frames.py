"""Clicks and uploads that reach a page late, twice or in part."""

import base64

import pytest

import rulebook_widgets
from rulebook.core.disk import MAX_BYTES
from rulebook_widgets.ui.frames import Frames
from rulebook_widgets.ui.markup import button, join, tag
from rulebook_widgets.ui.page import Page
from rulebook_widgets.ui.panel import Exhibit, UnknownAct
from tests.screen_kit import unhandled

BEFORE = join(button("1 ×", "remove 0"), button("2 ×", "remove 1"), button("Ace", "move <a>", "lit"))


@pytest.mark.parametrize(
    ("after", "late", "counts"),
    [
        (BEFORE, "remove 0", False),
        (BEFORE, "move <a>", True),
        (button("3 ×", "remove 1"), "remove 1", False),
        (button("Ace", "move <a>"), "move <a>", False),
        (button("Ace", "move <a>", "lit", enabled=False), "move <a>", False),
        (button("Show my hand", "reveal"), "reveal", False),
        (BEFORE, "tick", False),
    ],
)
def test_a_late_click_counts_only_if_it_is_new_and_its_control_is_unchanged(after, late, counts):
    frames = Frames()
    seen = frames.add(BEFORE)
    assert frames.admit("remove 0", seen)
    frames.add(after)
    assert frames.admit(late, seen) == counts


def test_typing_does_not_make_the_next_click_late():
    frames = Frames()
    seen = frames.add(button("Step 1", "jump 1"))
    frames.add(button("Step 1, with a note", "jump 1"))
    assert frames.admit("jump 1", seen)


@pytest.mark.parametrize(("size", "words"), [(MAX_BYTES + 1, "larger than the limit"), (9, "Only part of a.json")])
def test_an_upload_that_is_too_large_or_cut_short_says_so(size, words):
    page = rulebook_widgets.lab("fuego")
    piece = {"act": "upload", "version": 1, "file": "a.json", "size": size, "value": base64.b64encode(b"{}").decode()}
    page._receive(None, piece, None)
    assert words in page.screen.frame["html"]


def test_an_act_with_no_handler_is_a_fault_unless_its_control_has_gone():
    panel = Exhibit("Dead controls", button("Press", "press") + tag("input", data_field="take_offer"))
    assert unhandled(panel) == {"Exhibit: data-act press", "Exhibit: data-field take_offer"}
    with pytest.raises(UnknownAct, match="Exhibit has no on_press"):
        panel.act("press")
    page = Page(panel)
    shown = page.screen.frame
    page._receive(None, {"act": "name", "value": "typed on the last screen", "version": 0}, None)
    assert page.screen.frame["html"] == shown["html"]
    page._receive(None, {"act": "press", "version": page.screen.frame["version"]}, None)
    assert "a fault of ours" in page.screen.frame["html"]
