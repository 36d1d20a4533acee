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

PATIENCE = 120_000
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
LIT = ".rulebook .board .lit[data-act], .rulebook .moves button.lit"


class Server:
    def __init__(self, address, token, home):
        self.address, self.token, self.home = address, token, home

    def url(self, path):
        return f"{self.address}/{path}?token={self.token}"


@contextlib.contextmanager
def serving(command="app", program=(sys.executable, "-m", "rulebook"), cwd=None):
    """Run the real command with a home folder of its own."""
    with tempfile.TemporaryDirectory() as folder, socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port, home = probe.getsockname()[1], Path(folder)
        probe.close()
        arguments = [*program, command, "--no-browser", "--port", str(port)]
        arguments += ["--dir", str(home / "lessons")] if command == "lab" else []
        environment = {**os.environ, "RULEBOOK_HOME": str(home), "JUPYTER_RUNTIME_DIR": str(home / "runtime")}
        with (home / "log").open("w") as log:
            process = subprocess.Popen(arguments, stdout=log, stderr=log, env=environment, cwd=cwd or folder)
        try:
            deadline = time.monotonic() + PATIENCE / 1000
            while not (found := re.search(r"(http://127.0.0.1:\d+)/\S*token=(\w+)", (home / "log").read_text())):
                assert process.poll() is None and time.monotonic() < deadline, (home / "log").read_text()
                time.sleep(0.2)
            yield Server(found[1], found[2], home)
        finally:
            process.terminate()
            process.wait(60)


@contextlib.contextmanager
def chromium():
    """The Chromium named by RULEBOOK_CHROMIUM or on PATH, or else Playwright's own."""
    names = (os.environ.get("RULEBOOK_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, names)), None)
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        try:
            yield browser
        finally:
            browser.close()


class Visitor:
    """One person's tab. Every action waits for the repaint that answers it."""

    def __init__(self, browser, server, width=1280, height=800):
        self.server = server
        self.page = browser.new_page(viewport={"width": width, "height": height})
        self.page.set_default_timeout(PATIENCE)
        self.frame = self.page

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
        return self.root.inner_text()

    @contextlib.contextmanager
    def repaint(self):
        version = self.root.get_attribute("data-version")
        yield
        self.root.and_(self.frame.locator(f':not([data-version="{version}"])')).wait_for()
        assert not (error := self.server.home / "last-error.txt").exists(), error.read_text()

    def press(self, label):
        """Click the button, or the piece of the board, with this label."""
        with self.repaint():
            self.root.get_by_role("button", name=label, exact=True).first.click()

    def click(self, act):
        """Click whatever has this `data-act`, such as "move play Y8"."""
        self.click_on(self.root.locator(f'[data-act="{act}"]').first)

    def click_on(self, target):
        with self.repaint():
            target.click()

    def choose(self, label, option):
        with self.repaint():
            self.root.get_by_label(label, exact=True).first.select_option(label=option)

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
