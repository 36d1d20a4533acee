"""A real Chromium on a real `rulebook app` or `rulebook lab`, for tests, benchmarks and screenshots."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.chart_pictures import QUIET, chromium_path

PATIENCE = 120_000
LIT = ".rulebook .board .lit[data-act], .rulebook :is(.moves, .result) button.lit"


class Server:
    """The real command, with a home folder of its own."""

    def __init__(self, arguments, home, cwd):
        self.arguments, self.home, self.cwd = arguments, home, cwd

    def start(self):
        home = self.home
        environment = {**os.environ, "RULEBOOK_HOME": str(home), "JUPYTER_RUNTIME_DIR": str(home / "runtime")}
        with (home / "log").open("w") as log:
            self.process = subprocess.Popen(self.arguments, stdout=log, stderr=log, env=environment, cwd=self.cwd)
        deadline = time.monotonic() + PATIENCE / 1000
        while not (found := re.search(r"(http://127.0.0.1:\d+)/\S*token=(\w+)", self.log)):
            assert self.process.poll() is None and time.monotonic() < deadline, self.log
            time.sleep(0.2)
        self.address, self.token = found.groups()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(20)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    @property
    def log(self):
        return (self.home / "log").read_text()

    @property
    def kernels(self):
        """The ids of those that were started and not yet shut down."""
        started, ended = (set(re.findall(rf"Kernel {verb}: (\S+)", self.log)) for verb in ("started", "shutdown"))
        return started - ended

    def url(self, path):
        return f"{self.address}/{path}?token={self.token}"


@contextlib.contextmanager
def serving(command="app", program=(sys.executable, "-m", "rulebook"), cwd=None):
    with tempfile.TemporaryDirectory() as folder, socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port, home = probe.getsockname()[1], Path(folder)
        probe.close()
        arguments = [*program, command, "--no-browser", "--port", str(port)]
        arguments += ["--dir", str(home / "lessons")] if command == "lab" else []
        server = Server(arguments, home, cwd or folder)
        try:
            server.start()
            yield server
        finally:
            server.stop()


@contextlib.contextmanager
def chromium(light=False):
    """`light` prefers Chromium's headless shell, which has no window to build and so opens a page a second sooner."""
    shell = light and "RULEBOOK_CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shell or chromium_path(), args=QUIET)
        try:
            yield browser
        finally:
            browser.close()


class Visitor:
    """One person's tab. Every action waits for the repaint that answers it."""

    def __init__(self, browser, server, width=1280, height=800, touch=False):
        self.server = server
        self.page = browser.new_page(viewport={"width": width, "height": height}, has_touch=touch)
        self.page.set_default_timeout(PATIENCE)
        self.frame = self.page

    def forbid_outside_requests(self):
        """Abort every request that is not to the server, and list it in what is returned."""
        asked, own = [], re.escape(self.server.address)
        self.page.route(re.compile(f"^(?!{own}/)http"), lambda route: (asked.append(route.request.url), route.abort()))
        return asked

    def open_in_editor(self, notebook):
        """Run a notebook's cells in JupyterLab."""
        page = self.page
        page.goto(self.server.url(f"lab/tree/{notebook.rpartition('/')[0]}"))
        page.locator(".jp-DirListing-item", has_text=f"{notebook.rpartition('/')[2]}.ipynb").click(button="right")
        page.get_by_text("Open With", exact=True).hover()
        page.locator(".lm-Menu-itemLabel").get_by_text("Notebook", exact=True).click()
        page.get_by_text("| Idle").wait_for()
        page.locator(".lm-MenuBar-itemLabel", has_text="Run").click()
        page.get_by_text("Run All Cells", exact=True).click()
        self.frame = page
        return self.arrive()

    def open(self, notebook, dark=False):
        """A notebook in Voilà, such as "fuego/01-goal"."""
        self.page.goto(self.server.url(f"voila/render/{notebook}.ipynb") + "&theme=dark" * dark)
        return self.arrive()

    def arrive(self):
        self.frame.locator(".rulebook[data-version]").first.wait_for()
        return self

    @property
    def root(self):
        return self.frame.locator(".rulebook").first

    @property
    def text(self):
        return self.at_rest().root.inner_text()

    def at_rest(self):
        """Wait until no piece is in the air, where its copy would add to the screen's text."""
        self.root.locator(".flights > *").first.wait_for(state="detached")
        return self

    @property
    def banner(self):
        return self.frame.locator(".rulebook-banner").first

    def until_live(self):
        """Wait for a screen that is in touch with its kernel."""
        self.frame.locator(".rulebook[data-version]:not([inert])").first.wait_for()
        return self

    def until_own_move(self):
        """The deal is random, and any trick may end the round."""
        self.frame.locator(LIT).first.wait_for()
        while self.has("continue"):
            self.click("continue")
            self.frame.locator(LIT).first.wait_for()

    @contextlib.contextmanager
    def repaint(self):
        version = self.root.get_attribute("data-version")
        yield
        self.root.and_(self.frame.locator(f':not([data-version="{version}"])')).wait_for()
        assert not (error := self.server.home / "last-error.txt").exists(), error.read_text()

    def press(self, label):
        """Click the button, or the piece of the board, with this label."""
        self.click_on(self.root.get_by_role("button", name=label, exact=True, include_hidden=True).first)

    def click(self, act):
        """Click whatever has this `data-act`, such as "move play Y8"."""
        self.click_on(self.root.locator(f'[data-act="{act}"]').first)

    def click_on(self, target):
        self.reach(target)
        with self.repaint():
            target.click()

    def reach(self, target):
        """On a phone, open the drawer if the target is in it."""
        if not target.evaluate("(node) => node.checkVisibility() || !node.closest('.drawer, .heading')"):
            self.root.locator("[data-view=drawer]").click()

    def choose(self, label, option):
        self.reach(field := self.root.get_by_label(label, exact=True).first)
        with self.repaint():
            field.select_option(label=option)
        if self.root.get_attribute("data-drawer") is not None:
            self.root.locator("[data-view=drawer]").click()

    def has(self, act):
        return self.root.locator(f'[data-act="{act}"]:not([disabled])').count() > 0

    def play_to_the_end(self, rng, most_clicks=5000):
        """At a play table, click lit things at random until the game is over."""
        self.choose("Pace of the bots", "Bots: instant")
        for _ in range(most_clicks):
            self.frame.locator(f'{LIT}, [data-act="review"], [data-act="reveal"]').first.wait_for()
            if self.has("review"):
                return
            lit = self.frame.locator('[data-act="reveal"]' if self.has("reveal") else LIT)
            moves = lit.and_(self.frame.locator('[data-act^="move"]'))
            targets = moves if moves.count() and rng.random() < 0.6 else lit
            self.click_on(targets.nth(rng.randrange(targets.count())))
        raise AssertionError("the game did not end")

    def screenshot(self, path):
        """The whole page: Voilà scrolls inside a box, so the window is made tall enough for a moment."""
        size = self.page.viewport_size
        needed = self.page.evaluate("document.querySelector('#rendered_cells')?.scrollHeight ?? 0")
        self.page.set_viewport_size({**size, "height": max(size["height"], min(needed + 20, 3000))})
        self.page.wait_for_timeout(400)
        self.page.screenshot(path=path)
        self.page.set_viewport_size(size)
