"""How soon a lesson is on screen, a click repaints, and advice first answers, in real Voilà and Chromium.

python -m benchmarks.screen

The modules are compiled first, as pip does when it installs them.
"""

from __future__ import annotations

import compileall
import os
import tempfile
import time
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

import rulebook
import rulebook_widgets
from rulebook import GAMES
from rulebook_widgets.kit import Kit

driver: Any = import_module("tests.browser.driver")
LOADS = 3
CLICKS = 40
STAMP_WHEN_READY = 'import os, pathlib; pathlib.Path(os.environ["RULEBOOK_HOME"], "kernel-ready").write_text("")'
WHEN_PAINTED = """
new MutationObserver((_, observer) => {
  if (!document.querySelector(".rulebook[data-version]")) return;
  observer.disconnect();
  requestAnimationFrame(() => (window.paintedAt = Date.now()));
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
TIME_A_CLICK = """
(selector) => new Promise((done) => {
  const root = document.querySelector(".rulebook"), targets = document.querySelectorAll(selector);
  if (!targets.length) return done(null);
  const started = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - started)));
  }).observe(root, { attributeFilter: ["data-version"] });
  targets[Math.floor(Math.random() * targets.length)].dispatchEvent(new MouseEvent("click", { bubbles: true }));
})
"""


def first_paint(visitor: Any, notebook: str) -> tuple[float, float]:
    """Seconds to the first paint: from the kernel being ready, and from asking for the page."""
    asked = time.time()
    visitor.open(notebook)
    painted = visitor.page.wait_for_function("window.paintedAt").json_value() / 1000
    ready = (visitor.server.home / "kernel-ready").stat().st_mtime
    return painted - ready, painted - asked


def main() -> None:
    for package in (rulebook, rulebook_widgets):
        compileall.compile_dir(package.__path__[0], quiet=1)
    with driver.serving("app") as server, driver.chromium() as browser:
        visitor = driver.Visitor(browser, server)
        visitor.page.add_init_script(WHEN_PAINTED)
        visitor.open("00-start-here")
        for game in GAMES:
            loads = [first_paint(visitor, f"{game}/{Kit(game).course.chapters[0].slug}") for _ in range(LOADS)]
            visitor.open(f"{game}/play").choose("Pace of the bots", "Bots: instant")
            clicks, advice = [], []
            for number in range(CLICKS):
                visitor.page.locator(f'{driver.LIT}, [data-act="review"]').first.wait_for()
                if number % 8 == 0 and visitor.has("advice"):
                    advice.append(visitor.page.evaluate(TIME_A_CLICK, '[data-act="advice"]'))
                    visitor.root.locator('[data-act="close"]').click()
                    visitor.page.locator(driver.LIT).first.wait_for()
                    visitor.page.wait_for_timeout(500)
                clicks.append(visitor.page.evaluate(TIME_A_CLICK, driver.LIT))
            timed = sorted(filter(None, clicks))
            print(
                f"{game:11} lesson {median(load[0] for load in loads):.2f} s after the kernel is ready "
                f"({median(load[1] for load in loads):.2f} s after the request); click {median(timed):.0f} ms, "
                f"9 in 10 within {timed[len(timed) * 9 // 10]:.0f} ms; advice within {max(advice):.0f} ms",
                flush=True,
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as ipython:
        startup = Path(ipython, "profile_default", "startup")
        startup.mkdir(parents=True)
        (startup / "stamp.py").write_text(STAMP_WHEN_READY)
        os.environ["IPYTHONDIR"] = ipython
        main()
