"""Pages ask nothing of the outside, and leave no kernel behind."""

import pytest

from tests.browser.driver import PATIENCE, Visitor, serving


def wait_for_kernels(visitor, count):
    for _ in range(PATIENCE // 1000):
        if len(visitor.server.kernels) == count:
            return
        visitor.page.wait_for_timeout(250)
    raise AssertionError(visitor.server.log)


@pytest.mark.parametrize("command", ["app", "lab"])
def test_pages_stay_at_home_and_end_their_kernels(browser, command):
    with serving(command) as server:
        visitor = Visitor(browser, server)
        page, outside = visitor.page, visitor.forbid_outside_requests()
        visitor.open("00-start-here")
        page.get_by_role("link", name="Learn Fuego").click()
        page.get_by_text("Steal their flames").wait_for()
        wait_for_kernels(visitor, 1)
        page.go_back()
        page.get_by_text("Game night is tomorrow?").wait_for()
        visitor.until_live()
        wait_for_kernels(visitor, 1)
        for path in ("voila/render/missing.ipynb", "voila/tree"):
            page.goto(server.url(path))
        wait_for_kernels(visitor, 0)
        if command == "lab":
            page.goto(server.url(""))
            page.frame_locator("iframe").first.get_by_role("link", name="Learn Fuego").wait_for()
            page.locator(".lm-TabBar-tab", has_text="00-start-here").locator(".lm-TabBar-tabCloseIcon").click()
        else:
            visitor.open("fuego/01-goal")
            # Only the tab closes. `page.close` would end its whole browser context, and the last request with it.
            page.context.new_cdp_session(page).send("Page.close")
            visitor.page = page = browser.new_page()
        wait_for_kernels(visitor, 0)
        page.close()
        assert outside == []
