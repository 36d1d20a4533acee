"""The browser edition on a plain file server, under a sub-path, and a person with a phone. For tests and benchmarks."""

import contextlib
import gzip
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.browser.driver import LIT, PATIENCE, Visitor
from tools.chart_pictures import QUIET, chromium_path

SUB_PATH = "/games/rulebook/"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
FRUGAL = {"args": [*QUIET, "--js-flags=--wasm-tiering-budget=400000000"], "reduced_motion": "reduce"}
SCREEN = ".rulebook[data-version]"
GO_TO = "(to) => location.href.endsWith(to) ? dispatchEvent(new Event('hashchange')) : location.assign(to)"


class _Files(SimpleHTTPRequestHandler):
    def handle(self):
        if not self.server.is_down:
            with contextlib.suppress(ConnectionError):
                super().handle()

    def translate_path(self, path):
        self.server.asked.append(path)
        if path.endswith("wasm.bin"):
            self.server.python_may_come.wait()
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if inside else "/nothing is here")

    def log_message(self, *_):
        pass


class FileServer(ThreadingHTTPServer):
    request_queue_size = 64
    is_down = False
    """It hangs up on every request, a service worker's too."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.asked = []
        self.python_may_come = threading.Event()
        self.python_may_come.set()

    def first_move(self):
        """What was asked for before the first screen showed, which is when the page goes on to its service worker."""
        return self.asked[: self.asked.index(f"{SUB_PATH}service-worker.js")]


@contextlib.contextmanager
def hosting(folder):
    with FileServer(folder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def open_profile(browser_type, folder, frugal=False):
    """A browser whose storage outlives it. A frugal one spends less on animation and on optimising Python."""
    options = {"args": QUIET} | (FRUGAL if frugal else {})
    return browser_type.launch_persistent_context(folder, executable_path=chromium_path(), **options, **PHONE)


def compressed_bytes(folder, asked):
    """Of the files asked for, as a host that uses gzip would send them."""
    files = [folder / (path.removeprefix(SUB_PATH) or "index.html") for path in set(asked)]
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in map(Path.read_bytes, files))


class Tab(Visitor):
    """A tab of a browser profile, which is a Playwright context."""

    def __init__(self, profile, server):
        self.server = server
        self.frame = self.page = profile.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, address=""):
        """Such as "fuego/01-goal". Python starts only with the first."""
        if self.page.url == "about:blank":
            self.page.goto(f"{self.server.address}#{address}")
            return self.arrive()
        with self.leaving():
            self.page.evaluate(GO_TO, f"#{address}")
        return self

    @contextlib.contextmanager
    def leaving(self):
        """Wait for the next page."""
        old = self.page.locator("main > *").first.element_handle()
        yield
        self.page.wait_for_function("(old) => !old.isConnected", arg=old)
        self.arrive()

    def reload(self):
        self.page.reload()
        return self.arrive()

    def arrive(self):
        self.page.locator(f"{SCREEN}, .tour > *, #failure").first.wait_for()
        assert not self.page.locator("#failure").count(), self.page.inner_text("#failure")
        return self

    def until_ready_for_offline(self):
        self.page.wait_for_function("document.documentElement.dataset.offline === 'ready'")

    @contextlib.contextmanager
    def repaint(self):
        version = self.root.get_attribute("data-version")
        yield
        self.root.and_(self.page.locator(f':not([data-version="{version}"])')).wait_for()
        assert "a fault of ours" not in self.root.text_content() and not self.errors, self.errors

    def play_on(self, rng, clicks):
        """Click lit things at random, and wait for the bots. It stops early if the game ends."""
        waiting = self.page.locator(f'{LIT}, [data-act="review"]')
        for _ in range(clicks):
            waiting.first.wait_for()
            if self.has("review"):
                return
            lit = self.page.locator(LIT)
            moves = lit.and_(self.page.locator('[data-act^="move"]'))
            targets = moves if moves.count() else lit
            self.click_on(targets.nth(rng.randrange(targets.count())))
        waiting.first.wait_for()
