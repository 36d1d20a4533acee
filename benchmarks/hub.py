"""The memory that each learner takes on a real JupyterHub, and the machine that a class needs. Linux only.

python -m benchmarks.hub [LEARNERS]

All log in at once, then all turn each page at once, as a class does. Memory is PSS, which shares out what processes
have in common, of a learner's server and its kernels.
"""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from itertools import cycle
from statistics import mean
from typing import Any

import psutil

from rulebook import GAMES
from rulebook_widgets.launch import shipped_lessons

driver: Any = import_module("tests.browser.driver")
hubs: Any = import_module("tests.browser.hub")
LEARNERS, CLASS = 10, 30
SAMPLE_SECONDS, SETTLE_SECONDS, PATIENCE_SECONDS = 0.5, 10, 900


def megabytes(processes: Iterable[Any]) -> float:
    total = 0
    for process in processes:
        with suppress(psutil.Error):  # it has just ended
            total += process.memory_full_info().pss
    return total / 1e6


def family(server: Any) -> list[Any]:
    return [server, *server.children(recursive=True)]


def processor_seconds(server: Any) -> float:
    """With that of its kernels, living and ended."""
    return sum(sum(process.cpu_times()[:4]) for process in family(server))


class Peaks(threading.Thread):
    def __init__(self, hub: Any, names: list[str]) -> None:
        super().__init__(daemon=True)
        self.hub, self.done = hub, threading.Event()
        self.each, self.together = dict.fromkeys(names, 0.0), 0.0

    def run(self) -> None:
        servers: dict[str, Any] = {}
        while not self.done.wait(SAMPLE_SECONDS):
            servers |= {name: found for name in self.each.keys() - servers if (found := self.hub.server_of(name))}
            now = {name: megabytes(family(server)) for name, server in servers.items()}
            self.each |= {name: max(self.each[name], size) for name, size in now.items()}
            self.together = max(self.together, sum(now.values()))


def pages(game: str) -> list[str]:
    """After the start page."""
    return [f"{game}/{next((shipped_lessons() / game).glob('01-*')).stem}", f"{game}/play", f"{game}/lab"]


def walk(games: dict[Any, str]) -> list[float]:
    """Returns a learner's mean processor time so far, after the start page and after each of the others."""

    def when_all_are_on(notebooks: Iterable[str]) -> float:
        for learner, notebook in zip(games, notebooks, strict=False):
            learner.page.wait_for_url(f"**/user/{learner.name}/voila/render/{notebook}.ipynb*", wait_until="commit")
            learner.arrive()
        return mean(processor_seconds(learner.hub.server_of(learner.name)) for learner in games)

    for learner in games:
        learner.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        learner.send_password()
    spent = [when_all_are_on(cycle(["00-start-here"]))]
    for notebooks in zip(*map(pages, games.values()), strict=True):
        for learner, notebook in zip(games, notebooks, strict=True):
            learner.page.goto(learner.server.url(f"voila/render/{notebook}.ipynb"), wait_until="commit")
        spent.append(when_all_are_on(notebooks))
    return spent


def main(count: int) -> None:
    with hubs.running_hub() as hub, driver.chromium() as browser:
        games = {hubs.Learner(browser, hub, f"learner{n + 1}"): game for n, game in zip(range(count), cycle(GAMES))}
        peaks = Peaks(hub, [learner.name for learner in games])
        peaks.start()
        spent = walk(games)
        time.sleep(SETTLE_SECONDS)
        peaks.done.set()
        peaks.join()

        print("| Learner | Game | Peak | Settled | Of which the server | Kernels left |\n|---|---|---|---|---|---|")
        for learner, game in games.items():
            server, kernels = hub.server_of(learner.name), hub.kernels_of(learner.name)
            sizes = (peaks.each[learner.name], megabytes(family(server)), megabytes([server]))
            print(f"| {learner.name} | {game} |", *(f"{size:.0f} MB |" for size in sizes), f"{len(kernels)} |")
        theirs = {process for learner in games for process in family(hub.server_of(learner.name))}
        settled, shared = megabytes(theirs), megabytes(set(hub.processes()) - theirs)
        print(f"All {count}: {peaks.together:.0f} MB at most, {settled:.0f} MB settled.")
        print(f"The hub and its proxy: {shared:.0f} MB.")
        for state, each in {"at the highest peak": max(peaks.each.values()), "settled": settled / count}.items():
            print(f"A class of {CLASS}, all {state}: {(shared + CLASS * each) / 1e3:.1f} GB.")
        turn = (spent[-1] - spent[0]) / (len(spent) - 1)
        print(f"Processor time for a learner: {spent[0]:.1f} s up to the start page, and {turn:.1f} s a page after it.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else LEARNERS)
