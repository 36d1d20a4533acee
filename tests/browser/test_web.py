"""The browser edition, from a plain file server, on a phone. Starting Python is dear, so the tests share a profile."""

import json
import re
from functools import cache
from random import Random

import pytest
from playwright.sync_api import expect

import rulebook
from rulebook.cli import main
from rulebook_widgets import home
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
from rulebook_widgets.web import build
from tests.browser.driver import PATIENCE
from tests.browser.web import PHONE, Tab, compressed_bytes, hosting, open_profile

MORE_OF_THE_SAME = r"/(0[2-9]|1\d)-|/study-|which-cards-win"
"""Pages of a kind that another stands for. Opening them too would double the cost."""
EVERY_PAGE = """async (skipped) => {
  const { pages, tours } = JSON.parse(document.getElementById("settings").textContent);
  const main = document.querySelector("main"), faults = {};
  const all = Object.keys({ ...pages, ...tours }).filter((page) => !page.match(skipped));
  main.hidden = true; // drawing them all would cost far more than making them
  for (const page of all) {
    const old = main.firstChild;
    location.hash = page;
    await new Promise((arrive) => new MutationObserver((_, observer) => {
      if (old.isConnected || !main.querySelector(".screen, .tour")) return;
      if (main.querySelector(".screen:not(:has([data-version]))")) return;
      observer.disconnect();
      arrive();
    }).observe(main, { childList: true, subtree: true }));
    const fault = main.textContent.match(/.{0,80}(a fault of ours|could not be fetched|no page at this)/);
    const refusal = main.querySelector("[data-version] .note.bad");
    if (fault || refusal) faults[page] = fault?.[0] ?? refusal.textContent;
  }
  main.hidden = false;
  return { faults, all };
}"""

BLOCK_THE_STORE = """() => {
  const refuse = () => { throw new DOMException("", "SecurityError"); };
  const { transaction } = IDBDatabase.prototype;
  indexedDB.open = IDBDatabase.prototype.transaction = refuse;
  self.unblock = () => { delete indexedDB.open; IDBDatabase.prototype.transaction = transaction; };
}"""


class Phone:
    """One browser profile, which has visited the site."""

    def __init__(self, browser, server, folder):
        self.browser, self.server, self.folder = browser, server, folder
        self.requests = []
        page = self.start().page
        server.python_may_come.clear()
        try:
            page.goto(f"{server.address}#fuego/01-goal")
            page.locator("main progress").wait_for()
            parts = ("h3", ".board svg", "progress", "[data-act]")
            self.seen_before_python = [part for part in parts if page.locator(f"main {part}").first.is_visible()]
        finally:
            server.python_may_come.set()
        self.tab.arrive().until_ready_for_offline()
        self.first_move, self.had_charts = server.first_move(), page.evaluate("'Plotly' in window")

    def start(self):
        self.profile = open_profile(self.browser.browser_type, self.folder, frugal=True)
        self.profile.on("request", lambda request: self.requests.append(request.url))
        self.tab = Tab(self.profile, self.server)
        return self.tab


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The slow parts of the build are remembered, so that a test can publish a second version."""
    with pytest.MonkeyPatch.context() as patch:
        for module, name in ((build, "site_files"), (build.pages, "live_pages"), (build.bundles, "squeezed")):
            patch.setattr(module, name, cache(getattr(module, name)))
        folder = tmp_path_factory.mktemp("site")
        assert main(["web", str(folder)]) == 0
        yield folder


@pytest.fixture(scope="module")
def server(site):
    with hosting(site) as serving:
        yield serving


@pytest.fixture(scope="module")
def phone(browser, server, tmp_path_factory):
    visited = Phone(browser, server, tmp_path_factory.mktemp("profile"))
    yield visited
    visited.profile.close()


@pytest.fixture
def tab(phone, server):
    yield phone.tab
    server.is_down = False
    assert not phone.tab.errors
    assert [url for url in phone.requests if not url.startswith((server.address, "blob:", "data:"))] == []


def finish_lesson(tab, game, number=0):
    chapter = Kit(game).course.chapters[number]
    tab.open(f"{game}/{chapter.slug}")
    if not tab.root.locator('[data-act="go 0"].on').count():
        tab.click("go 0")
    for index in range(1, len(chapter.steps) + 1):
        if tab.has("show_me"):
            tab.click("show_me")
        if index < len(chapter.steps):
            tab.press("Next")
    return chapter


def table(tab):
    return tab.at_rest().root.locator(".board").first.text_content()


def sit_down(tab, game):
    tab.open(f"{game}/play").choose("Pace of the bots", "Bots: instant")
    return tab


def exported(tab, file):
    with tab.page.expect_download() as download:
        tab.open("your-files").press("Export")
    download.value.save_as(file)
    return str(file)


def test_the_first_move_needs_at_most_10_mb_and_no_charts(phone, site):
    assert 5e6 < compressed_bytes(site, phone.first_move) < 10e6
    assert not [path for path in phone.first_move if path.endswith("plotly.js")]
    assert not phone.had_charts


def test_words_a_board_and_a_progress_bar_come_before_python(phone):
    assert phone.seen_before_python == ["h3", ".board svg", "progress"]


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_learn_and_play(tab, game):
    chapter = finish_lesson(tab, game)
    with tab.leaving():
        tab.root.get_by_role("link", name="Next:").click()
    assert tab.page.url.endswith(f"#{game}/{Kit(game).course.chapters[1].slug}")
    before = table(sit_down(tab, game))
    tab.play_on(Random(1), clicks=4)
    assert table(tab) != before
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert tab.root.locator(".stage").evaluate("(stage) => stage.getBoundingClientRect().bottom <= innerHeight")
    tab.open("")
    expect(tab.root.locator(f':has(> [href="#{game}/{chapter.slug}"])').last).to_contain_text("✓")


def test_offline_a_reopened_browser_carries_on_and_every_kind_of_page_opens(phone, tab, server):
    sit_down(tab, "blood-rage").play_on(Random(2), clicks=2)
    left = table(tab)
    phone.profile.close()
    server.is_down = True
    tab = phone.start().open("blood-rage/play")
    assert table(tab) == left
    tab.play_on(Random(3), clicks=2)
    assert table(tab) != left

    swept = tab.page.evaluate(EVERY_PAGE, MORE_OF_THE_SAME)
    assert swept["faults"] == {} and {"heat/01-goal", "heat/guided", "fuego/tour", "your-box", "your-files"} < set(
        swept["all"]
    )
    tab.open("fired-up/battle-odds").page.locator(".js-plotly-plot .heatmaplayer image").wait_for()
    reader = phone.profile.new_page()
    reader.goto(f"{server.address}reference/fuego/")
    reader.get_by_role("searchbox").fill("who wins a tie")
    reader.get_by_text("A tie goes to the later card").locator("visible=true").first.click()
    reader.locator(".board svg").first.wait_for()
    assert reader.get_by_role("link", name="Play", exact=True).evaluate("(link) => link.href") == server.address
    reader.close()


def test_two_tabs_lose_nothing_and_one_file_carries_it_both_ways(phone, tab, server, tmp_path):
    sit_down(tab, "fired-up").play_on(Random(4), clicks=1)
    other = Tab(phone.profile, server).open("fired-up/play")
    assert table(other) == table(tab)
    other.play_on(Random(5), clicks=1)
    tab.play_on(Random(6), clicks=2)
    lessons = [finish_lesson(other, "fuego", 1), finish_lesson(tab, "fuego", 2)]
    other.page.close()

    assert main(["import", exported(tab, tmp_path / "phone.zip")]) == 0
    assert {step.id for lesson in lessons for step in lesson.steps} <= progress.read("fuego").done
    tables = [json.loads(file.read_text()) for file in home.folder().glob("kept/fired-up/table-*.json")]
    assert sum(kept["page"] == 'play("fired-up")' and kept["begun"] for kept in tables) >= 2

    corners = [{"line": line, "limit": 3, "legend_line": line - 1, "turn": "left"} for line in (5, 14)]
    own = ", ".join("{" + ", ".join(f"{key} = {json.dumps(v)}" for key, v in one.items()) + "}" for one in corners)
    track = f'[tracks.own]\nname = "Kitchen"\nspaces = 20\nlaps = 1\nheat = 6\nstress = 3\ncorners = [{own}]\n'
    home.made(home.box_file("heat")).write_text(track)
    assert main(["export", str(tmp_path / "laptop.zip")]) == 0
    (tmp_path / "bad.zip").write_text("no zip")
    for name, words in (("bad.zip", "bad.zip is not a zip file"), ("laptop.zip", r"Imported 1 box\.|Nothing in that")):
        with tab.repaint():
            tab.root.locator("[type=file]").set_input_files(tmp_path / name)
        assert re.search(words, tab.text)
    assert tab.open("heat/tracks").root.get_by_role("group", name="Kitchen").count()


def test_a_full_store_is_reported_and_written_once_there_is_room(phone, tab, server):
    sit_down(tab, "heat")
    site = {"origin": re.match(r"http://[^/]+", server.address)[0]}
    devtools = phone.profile.new_cdp_session(tab.page)
    devtools.send("Storage.overrideQuotaForOrigin", site | {"quotaSize": 1})
    try:
        # Or the browser would go on for half a minute with the room that it last worked out.
        devtools.send("Storage.clearDataForOrigin", site | {"storageTypes": "indexeddb"})
        tab.play_on(Random(7), clicks=2)
        expect(tab.page.locator("#unkept")).to_contain_text("storage is full")
    finally:
        devtools.send("Storage.overrideQuotaForOrigin", site)
    tab.play_on(Random(8), clicks=2)
    expect(tab.page.locator("#unkept")).to_have_count(0)


def test_a_blocked_store_is_reported_and_the_work_can_be_exported(tab, tmp_path):
    (worker,) = tab.page.workers
    worker.evaluate(BLOCK_THE_STORE)
    try:
        lesson = finish_lesson(tab, "heat", 1)
        expect(tab.page.locator("#unkept")).to_contain_text("does not let Rulebook keep anything")
        assert main(["import", exported(tab, tmp_path / "rescued.zip")]) == 0
        assert {step.id for step in lesson.steps} <= progress.read("heat").done
    finally:
        worker.evaluate("unblock()")
    expect(tab.open("").page.locator("#unkept")).to_have_count(0)


def test_a_new_version_takes_over_whole_and_loses_nothing(phone, tab, server, site, monkeypatch):
    sit_down(tab, "heat").play_on(Random(9), clicks=1)
    page, mark = tab.page, f"edition {len(server.asked)}"
    old_app = page.get_attribute("script[type=module]", "src")
    styles = build.stylesheet()
    monkeypatch.setattr(build, "stylesheet", lambda: f"{styles}\nfooter::after {{ content: '{mark}'; }}\n")
    build.write_web(site)
    assert not (site / old_app).exists()
    server.asked.clear()
    page.evaluate("navigator.serviceWorker.ready.then((registration) => void registration.update())")
    expect(page.locator("#newer")).to_contain_text("A new version is ready", timeout=PATIENCE)
    assert not [path for path in server.asked if path.endswith(".bin")], "what has not changed is not fetched"
    server.is_down = True
    assert page.evaluate("(file) => fetch(file).then((answer) => answer.ok)", old_app), "an open page keeps its own"
    tab.play_on(Random(10), clicks=1)
    left = table(tab)
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    assert table(tab.arrive()) == left
    assert mark in page.evaluate("getComputedStyle(document.querySelector('footer'), '::after').content")
    for _ in range(600):
        if len(page.evaluate("caches.keys()")) == 1:
            break
        page.wait_for_timeout(100)
    assert len(page.evaluate("caches.keys()")) == 1


def test_it_can_be_installed(phone, tab):
    assert phone.profile.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_a_shared_link_opens_in_a_second_profile_and_a_reload_keeps_its_moves(phone, tab, browser, server):
    tab.open("heat/lab").press("Let the bot move")
    hand = tab.root.locator(".hand").text_content()
    tab.root.locator("[data-view=drawer]").click()
    tab.press("Share…")
    tab.press("No spoilers")
    expect(tab.root.locator(".qr svg")).to_be_visible()
    phone.profile.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.root.get_by_role("button", name="Copy the link").click()
    expect(tab.root).to_contain_text("Copied.")
    link = tab.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{server.address}#heat/lab/")
    with browser.new_context(service_workers="block", **PHONE) as profile:
        friend = Tab(profile, server)
        friend.page.goto(f"{link}).")
        assert friend.arrive().root.locator(".hand").text_content() == hand and "made up here" in friend.text
        friend.press("Let the bot move")
        moved = table(friend)
        assert table(friend.reload()) == moved and "As you left it" in friend.text
        assert "cut short or damaged" in friend.open(link.partition("#")[2][:-20]).text and not friend.errors
