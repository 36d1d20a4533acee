"""A double click is one action, and every meant click counts. One small panel records what reaches Python."""

import hashlib
import re

import nbformat
import pytest

from tests.browser.driver import Visitor, serving

PANEL = """
import hashlib, time
from rulebook_widgets.ui.markup import button, join, svg, tag
from rulebook_widgets.ui.page import Page
from rulebook_widgets.ui.panel import Panel

class Recorder(Panel):
    heard, pause, note = (), 0, ""

    def act(self, act, value=None):
        time.sleep(self.pause)
        if act in ("slow", "quick", "busy"):
            time.sleep(9 * (act == "busy"))
            self.heard, self.pause, self.note = (), 0.4 * (act == "slow"), ""
            return
        if act == "upload":
            value = hashlib.sha256(value[1]).hexdigest()
        self.note = value if act == "note" else self.note
        self.heard += (act if value is None else f"{act}={value}",)

    def render(self):
        return join(
            tag("div", [button(act, act) for act in ("slow", "quick", "busy", "end")]),
            tag("input", type="text", value=self.note, data_field="note"),
            tag("div", style=f"height: {80 * bool(self.note)}px"),
            button("Next", f"go {len(self.heard)}", id="next"),
            button("Discard", "move discard", id="discard"),
            tag("span", button("+", "nudge 0 1", id="more"), class_="stepper"),
            tag("label", "Upload", tag("input", type="file", data_field="upload"), class_="button"),
            svg(900, 50, "board", tag("rect", width=50, height=50, data_act="move card", tabindex=0, id="card")),
            tag("output", ",".join(self.heard)),
        )

Page(Recorder())
"""


@pytest.fixture(scope="module")
def user(browser):
    with serving() as server:
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(PANEL)])
        nbformat.write(notebook, server.home / "app" / "recorder.ipynb")
        visitor = Visitor(browser, server, touch=True).open("recorder")
        yield visitor
        visitor.page.close()


@pytest.fixture(params=["quick", "slow"])
def page(user, request):
    user.click(request.param)
    return user.page


def heard(page):
    page.get_by_role("button", name="end").click()
    page.locator("output", has_text=re.compile("end$")).wait_for()
    return page.locator("output").inner_text().split(",")[:-1]


def middle(page, target):
    box = page.locator(target).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_run(page, target, clicks):
    """As a mouse reports quick clicks on one spot, with time for a quick kernel to answer each."""
    page.mouse.move(*middle(page, target))
    for count in range(1, clicks + 1):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(150)


@pytest.mark.parametrize(("target", "act"), [("#next", "go 0"), ("#card", "move card"), ("#more", "nudge 0 1")])
def test_a_double_click_is_one_action(page, target, act):
    click_run(page, target, 2)
    assert heard(page) == [act]


def test_a_double_tap_is_one_action(page):
    x, y = middle(page, "#next")
    touch = page.context.new_cdp_session(page)
    now = page.evaluate("Date.now() / 1000")
    for start in (now, now + 0.15):  # stamped, so that a slow machine cannot part them
        touch.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}], "timestamp": start}
        )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": start + 0.03})
        page.wait_for_timeout(120)
    assert heard(page) == ["go 0"]


@pytest.mark.parametrize(("target", "key", "act"), [("#next", "Enter", "go 0"), ("#card", "Space", "move card")])
def test_a_held_key_is_one_action(page, target, key, act):
    page.locator(target).focus()
    for _ in range(4):
        page.keyboard.down(key)
        page.wait_for_timeout(150)
    page.keyboard.up(key)
    assert heard(page) == [act]


def test_each_click_after_a_repaint_counts(user, page):
    for _ in range(3):
        user.click("move discard")
    assert heard(page) == ["move discard"] * 3


def test_quick_clicks_on_different_things_and_counting_up_all_count(page):
    page.locator("#discard").click()
    page.locator("#card").click()
    click_run(page, "#more", 4)
    assert heard(page) == ["move discard", "move card", *["nudge 0 1"] * 4]


@pytest.mark.parametrize("how", ["tap", "long click"])
def test_a_tap_straight_after_typing_counts(page, how):
    page.locator("[data-field=note]").press_sequentially("why")
    if how == "tap":
        page.locator("#card").tap()
    else:
        page.locator("#card").click(delay=300)  # the note's repaint would move the card from under the pointer
    page.locator("output", has_text="why").wait_for()
    assert heard(page) == ["note=why", "move card"]


def test_a_file_larger_than_one_message_is_uploaded_whole(user, tmp_path):
    user.click("quick")
    content = bytes(range(251)) * 50_000
    (tmp_path / "big.json").write_bytes(content)
    with user.repaint():
        with user.page.expect_file_chooser() as chooser:
            user.page.get_by_text("Upload").tap()
        chooser.value.set_files(tmp_path / "big.json")
    assert heard(user.page) == [f"upload={hashlib.sha256(content).hexdigest()}"]


def test_a_busy_kernel_is_not_a_lost_connection(user):
    user.page.evaluate(
        "new MutationObserver(() => window.alarmed = true).observe(document.querySelector('.rulebook'),"
        " {attributeFilter: ['inert']})"
    )
    user.click("busy")
    assert not user.page.evaluate("window.alarmed")
