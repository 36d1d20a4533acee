"""The browser edition on a plain file server, under a sub-path, and a person with a phone. For tests and benchmarks."""

import contextlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.browser.driver import PATIENCE, Visitor

SUB_PATH = "/games/rulebook/"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
SCREEN = ".rulebook[data-version]"


class _Files(SimpleHTTPRequestHandler):
    def handle(self):
        if not self.server.is_down:
            with contextlib.suppress(ConnectionError):
                super().handle()

    def translate_path(self, path):
        self.server.asked.append(path)
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if inside else "/nothing is here")

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def hosting(folder):
    """The server has `address`, the paths that it was `asked` for, and `is_down`, which makes it hang up."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        server.address = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.asked, server.is_down = [], False
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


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
            self.page.evaluate("(to) => location.hash === to ? dispatchEvent(new Event('hashchange')) : location.assign(to)", f"#{address}")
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
