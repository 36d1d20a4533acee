"""Fuego, and with it the shared screens, in real Voilà and real JupyterLab."""

import urllib.error
import urllib.request
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PATIENCE, Visitor, serving
from tests.browser.stage import faults_on


def test_from_the_start_page_to_a_lesson_in_voila(visitor):
    visitor.page.goto(visitor.server.url(""))
    visitor.page.get_by_role("link", name="Learn Fuego").click()
    visitor.page.get_by_text("Steal their flames").wait_for()
    visitor.press("Step 3")
    visitor.press("blue 8")
    assert "must follow suit" in visitor.text
    with visitor.repaint():
        visitor.root.get_by_role("button", name="yellow 6").press("Enter")
    visitor.root.get_by_text("Ash wins the trick").click()
    assert "The highest of the lead suit wins" in visitor.text
    visitor.press("Search the rules")
    with visitor.repaint():
        visitor.root.get_by_label("Your question").press_sequentially("who wins a tie")
    visitor.root.get_by_text("A tie goes to the later card").first.wait_for()


def test_a_whole_game_with_its_chart_and_its_file(visitor, tmp_path):
    visitor.open("fuego/play").play_to_the_end(Random(1))
    visitor.press("Chart the flames")
    visitor.page.locator(".js-plotly-plot .scatterlayer .trace").first.wait_for()
    visitor.page.set_viewport_size({"width": 768, "height": 900})
    chart = visitor.page.locator(".js-plotly-plot .main-svg").first
    visitor.page.wait_for_function("chart => chart.clientWidth < 768", arg=chart.element_handle())
    assert chart.bounding_box()["height"] > 300
    visitor.click("close")
    visitor.press("Save or open…")
    with visitor.page.expect_download() as download:
        visitor.press("Download")
    download.value.save_as(tmp_path / "game.json")
    visitor.open("fuego/lab").press("Save or open…")
    with visitor.repaint():
        visitor.root.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    assert "Game over" in visitor.text


def test_jupyterlab_opens_on_the_live_start_page_and_runs_a_lesson_as_a_notebook(browser):
    with serving("lab") as server:
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{server.address}/api/contents")
        visitor = Visitor(browser, server, 1366, 650)
        page = visitor.page
        page.goto(server.url(""))
        visitor.frame = page.frame_locator("iframe").first
        visitor.frame.get_by_role("link", name="Learn Fuego").click()
        visitor.frame.get_by_text("Steal their flames").wait_for()
        visitor.press("Next")
        assert "Lead a card" in visitor.text
        assert faults_on(page.frames[1]) == []
        page.evaluate("jupyterapp.commands.execute('apputils:change-theme', { theme: 'JupyterLab Dark' })")
        expect(visitor.root).to_have_css("color", "rgb(255, 255, 255)", timeout=PATIENCE)

        page.locator(".jp-DirListing-item", has_text="fuego").dblclick()
        page.locator(".jp-DirListing-item", has_text="02-wildfire").click(button="right")
        page.get_by_text("Open With", exact=True).hover()
        page.locator(".lm-Menu-itemLabel").get_by_text("Notebook", exact=True).click()
        page.get_by_text("| Idle").wait_for()
        page.locator(".lm-MenuBar-itemLabel", has_text="Run").click()
        page.get_by_text("Run All Cells", exact=True).click()
        visitor.frame = page
        visitor.arrive().press("Show me")
        assert "Ash wins the trick" in visitor.text
        page.close()
