"""The browser edition in Chromium at phone size, unthrottled: bytes and seconds to the first move, and later waits.

python -m benchmarks.web [SITE]

SITE is a folder that `rulebook web` wrote; without it one is built. Run it on a quiet machine: the times are by the
page's own clock, up to the frame that shows the screen.
"""

from __future__ import annotations

import sys
import tempfile
from importlib import import_module
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.screen import TIME_A_CLICK
from rulebook import GAMES
from rulebook_widgets.kit import Kit
from rulebook_widgets.web.build import write_web

driver: Any = import_module("tests.browser.driver")
web: Any = import_module("tests.browser.web")
LESSONS, CLICKS = 4, 20
STAMP_PAINTS = """
const stamp = (name) => requestAnimationFrame(() => setTimeout(() => (window[name] ??= performance.now())));
new MutationObserver(() => {
  if (!window.pictureAt && document.querySelector("main .board svg")) stamp("pictureAt");
  const screen = document.querySelector(".rulebook[data-version]");
  if (screen && screen !== window.latestScreen) stamp("screenAt");
  window.latestScreen = screen;
}).observe(document, { subtree: true, childList: true });
"""
FOLLOW = "(to) => { window.screenAt = undefined; location.hash = to; return performance.now(); }"


def stamp(tab: Any, name: str) -> float:
    return float(tab.page.wait_for_function(f"window.{name}").json_value()) / 1000


def visit(profile: Any, server: Any, address: str) -> Any:
    profile.add_init_script(STAMP_PAINTS)
    return web.Tab(profile, server).open(address)


def next_lesson(tab: Any, address: str) -> float:
    asked = float(tab.page.evaluate(FOLLOW, address)) / 1000
    return stamp(tab, "screenAt") - asked


def clicks(tab: Any, game: str) -> list[float]:
    """Milliseconds, each with the writing of the game to the store."""
    tab.open(f"{game}/play").choose("Pace of the bots", "Bots: instant")
    times = []
    for _ in range(CLICKS):
        tab.page.locator(f'{driver.LIT}, [data-act="review"]').first.wait_for()
        times.append(tab.at_rest().page.evaluate(TIME_A_CLICK, driver.LIT))
    return [time for time in times if time is not None]


def measure(chromium: Any, site: Path, game: str | None, profile_folder: Path) -> list[str]:
    """A game's first lesson, or with None the start page."""
    chapters = Kit(game).course.chapters if game else ()
    first, *lessons = [f"{game}/{chapter.slug}" for chapter in chapters if chapter.steps] or [""]
    with web.hosting(site) as server:
        with web.open_profile(chromium, profile_folder) as profile:
            tab = visit(profile, server, first)
            picture, playable = stamp(tab, "pictureAt"), stamp(tab, "screenAt")
            tab.until_ready_for_offline()
            needed, everything = (web.compressed_bytes(site, paths) for paths in (server.first_move(), server.asked))
        with web.open_profile(chromium, profile_folder) as profile:
            tab = visit(profile, server, first)
            row = [f"{needed / 1e6:.1f} MB ({everything / 1e6:.1f})"]
            row += [f"{seconds:.2f} s" for seconds in (picture, playable, stamp(tab, "screenAt"))]
            if not game:
                return [*row, "", ""]
            onward = [next_lesson(tab, lesson) for lesson in lessons[:LESSONS]]
            times = clicks(tab, game)
    return [
        *row,
        f"{median(onward):.2f} s ({max(onward):.2f})",
        f"{median(times):.0f} ms ({quantiles(times, n=10)[-1]:.0f})",
    ]


def main(arguments: list[str]) -> None:
    headings = ["", "To the first move (in all)", "Picture", "First visit", "Later visit"]
    print("|", " | ".join([*headings, "Next lesson (slowest)", "Click (9 in 10)"]), "|\n" + "|---" * 7 + "|")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(arguments[0]) if arguments else write_web(Path(scratch, "site"))
        for game in (None, *GAMES):
            title = Kit(game).engine.title if game else "Start page"
            row = measure(playwright.chromium, site, game, Path(scratch, title))
            print("|", " | ".join([title, *row]), "|", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
