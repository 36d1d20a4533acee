"""The memory that each learner takes on a real JupyterHub, and the machine that a class needs. Linux only.

python -m benchmarks.hub [LEARNERS]

All log in at once, then all turn each page at once, as a class does. Memory is PSS, which shares out what processes
have in common, of a learner's server and its kernels. Ten browsers would starve the hub, so a learner here only makes
the requests that start and end kernels.
"""

from __future__ import annotations

import re
import sys
import threading
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.cookiejar import CookieJar
from importlib import import_module
from itertools import cycle
from statistics import mean
from typing import Any
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import psutil

from rulebook import GAMES
from rulebook_widgets.launch import shipped_lessons

hubs: Any = import_module("tests.browser.hub")
LEARNERS, CLASS = 10, 30
SAMPLE_SECONDS, SETTLE_SECONDS, PATIENCE_SECONDS = 1, 10, 600


class Learner:
    def __init__(self, hub: Any, name: str, game: str) -> None:
        self.hub, self.name, self.game = hub, name, game
        self.cookies = CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))
        self.server: Any = None
        self.kernel: str | None = None
        self.peak = 0.0
        lesson = next((shipped_lessons() / game).glob("01-*")).stem
        self.pages = ["00-start-here", f"{game}/{lesson}", f"{game}/play", f"{game}/lab"]

    def get(self, path: str) -> Any:
        return self.opener.open(self.hub.address + path, timeout=PATIENCE_SECONDS)

    def post(self, path: str, **form: str) -> None:
        xsrf = next(cookie.value for cookie in self.cookies if cookie.name == "_xsrf" and path.startswith(cookie.path))
        self.opener.open(self.hub.address + path, urlencode({**form, "_xsrf": xsrf}).encode(), PATIENCE_SECONDS).close()

    def log_in(self) -> None:
        self.get("/hub/login").close()
        self.post("/hub/login?next=/hub/home", username=self.name, password=self.hub.password)
        self.get("/hub/spawn").close()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while f"Route added /user/{self.name} " not in self.hub.log:
            if time.monotonic() > deadline:
                raise TimeoutError(self.hub.log)
            time.sleep(1)
        self.server = self.hub.server_of(self.name)

    def turn_page(self) -> None:
        """As in a browser, the last page's kernel is ended only once the next page has begun to arrive."""
        notebook = self.pages.pop(0)
        with self.get(f"/user/{self.name}/voila/render/{notebook}.ipynb") as answer:
            if self.kernel:
                self.post(f"/user/{self.name}/voila/api/shutdown/{self.kernel}")
            page = answer.read().decode()
        if "application/vnd.jupyter.widget-view+json" not in page or not (
            ids := re.findall('"kernelId": "(.+?)"', page)
        ):
            raise RuntimeError(f"{notebook} showed no screen.\n{self.hub.log}")
        self.kernel = ids[0]

    def processes(self) -> list[Any]:
        return [self.server, *self.server.children(recursive=True)]

    def processor_seconds(self) -> float:
        """With that of the kernels, living and ended."""
        return float(sum(sum(process.cpu_times()[:4]) for process in self.processes()))


def megabytes(processes: Iterable[Any]) -> float:
    total = 0
    for process in processes:
        with suppress(psutil.Error):  # it has just ended
            total += process.memory_full_info().pss
    return total / 1e6


def watch_peaks(learners: list[Learner], done: threading.Event) -> float:
    """Sets each one's peak, and returns that of all together."""
    together = 0.0
    while True:
        children: dict[int, list[Any]] = {}
        for process in psutil.process_iter(["ppid"]):
            children.setdefault(process.info["ppid"], []).append(process)
        sizes = [megabytes([each.server, *children.get(each.server.pid, [])]) for each in learners]
        for learner, size in zip(learners, sizes, strict=True):
            learner.peak = max(learner.peak, size)
        together = max(together, sum(sizes))
        if done.wait(SAMPLE_SECONDS):
            return together


def report(hub: Any, learners: list[Learner], together: float) -> None:
    print("| Learner | Game | Peak | Settled | Of which the server | Kernels left |\n|---|---|---|---|---|---|")
    for learner in learners:
        sizes = (learner.peak, megabytes(learner.processes()), megabytes([learner.server]))
        kernels = len(hub.kernels_of(learner.name))
        print(f"| {learner.name} | {learner.game} |", *(f"{size:.0f} MB |" for size in sizes), f"{kernels} |")
    theirs = {process for learner in learners for process in learner.processes()}
    settled, shared = megabytes(theirs), megabytes(set(hub.processes()) - theirs)
    print(f"All {len(learners)}: {together:.0f} MB at most, {settled:.0f} MB settled. Hub and proxy: {shared:.0f} MB.")
    highest = max(learner.peak for learner in learners)
    for state, each in {"at the highest peak": highest, "settled": settled / len(learners)}.items():
        print(f"A class of {CLASS}, all {state}: {(shared + CLASS * each) / 1e3:.1f} GB.")


def main(count: int) -> None:
    with hubs.running_hub() as hub, ThreadPoolExecutor(count + 1) as threads:
        learners = [Learner(hub, f"learner{n + 1}", game) for n, game in zip(range(count), cycle(GAMES))]
        list(threads.map(Learner.log_in, learners))
        to_start, pages = mean(map(Learner.processor_seconds, learners)), len(learners[0].pages)
        peak = threads.submit(watch_peaks, learners, done := threading.Event())
        try:
            for _ in range(pages):
                list(threads.map(Learner.turn_page, learners))
            time.sleep(SETTLE_SECONDS)
        finally:
            done.set()
        report(hub, learners, peak.result())
        a_page = (mean(map(Learner.processor_seconds, learners)) - to_start) / pages
        print(f"Processor time for a learner: {to_start:.1f} s to start a server, and {a_page:.1f} s a page.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else LEARNERS)
