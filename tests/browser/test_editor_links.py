"""In JupyterLab: from the start page to the editor."""

from tests.browser.driver import Visitor, serving


def test_the_start_page_opens_a_tour_in_the_editor(browser):
    with serving("lab") as server:
        visitor = Visitor(browser, server)
        page = visitor.page
        page.goto(server.url("lab/tree/00-start-here.ipynb"))
        start = page.frame_locator("iframe").first
        start.locator("summary", has_text="Notebooks").first.click()
        start.get_by_role("link", name="A tour of Fuego").click()
        page.locator(".jp-Notebook .cm-content", has_text="rulebook.phase_graph").first.wait_for()
        assert page.evaluate("jupyterapp.shell.currentWidget.context.path") == "fuego/tour.ipynb"
        page.get_by_text("| Idle").wait_for()  # a server that is stopped while a kernel starts waits for it
        page.close()
