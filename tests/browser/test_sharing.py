"""A replay file, opened from the disk with no network. `test_web.py` opens a shared link."""

from playwright.sync_api import expect

from rulebook_widgets import save_replay
from tests.browser.stage import faults_on
from tests.browser.web import PHONE
from tests.links.sent import played


def test_a_replay_file_steps_slides_and_plays_on_a_phone(browser, tmp_path):
    game = played("fuego", moves=1000)
    save_replay(game, file := tmp_path / "replay.html", names=["<b>Al"])
    first, second = (str(played.events[0].text(["<b>Al", "Birch", "Cedar", "Elm"])) for played in game.history[:2])
    with browser.new_context(offline=True, reduced_motion="reduce", **PHONE) as profile:
        page, complaints = profile.new_page(), []
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("request", lambda request: request.url == file.as_uri() or complaints.append(request.url))
        page.goto(file.as_uri())
        expect(page.locator(".stage")).to_have_attribute("data-shape", "narrow")
        expect(page.locator("#count")).to_contain_text("0 / ")
        for button, news in (("on", first), ("on", second), ("back", first), ("play", second)):
            page.click(f"#{button}")
            expect(page.locator(".news")).to_contain_text(news)
        expect(page.locator("#slider")).to_have_value("3")
        page.get_by_role("button", name="Pause").click()
        assert faults_on(page) == []
        page.locator("#slider").press("End")
        expect(page.locator(".result")).to_contain_text("Game over")
        page.click("[data-view=drawer]")
        page.click("[data-act=whole_log]")
        expect(page.locator(".log.whole")).to_contain_text(first)
        page.click("[data-act=close]")
        expect(page.locator(".result")).to_be_visible()
        assert complaints == []
