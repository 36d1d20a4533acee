"""Charts as small PNG files, drawn by plotly's own script in a headless Chromium, with no network."""

from __future__ import annotations

import io
import os
import shutil
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property
from typing import Any

from PIL import Image
from playwright.sync_api import Page, sync_playwright
from plotly.offline import get_plotlyjs

WIDTH, SCALE, COLOURS = 780, 1.5, 256
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
DRAW = """async charts => {
  const sheet = document.getElementById("sheet");
  sheet.replaceChildren();
  for (const {data, layout = {}} of charts) {
    const size = {width: layout.width ?? innerWidth, height: layout.height ?? 360};
    const place = sheet.appendChild(document.createElement("div"));
    await Plotly.newPlot(place, data, {...layout, ...size}, {staticPlot: true});
  }
}"""


def chromium_path() -> str | None:
    """The Chromium named by RULEBOOK_CHROMIUM or on PATH. None means Playwright's own."""
    names = (os.environ.get("RULEBOOK_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


class Camera(ExitStack):
    """Starts its browser at the first chart, and stops it on exit."""

    @cached_property
    def _page(self) -> Page:
        browser = self.enter_context(sync_playwright()).chromium.launch(executable_path=chromium_path(), args=QUIET)
        self.callback(browser.close)
        page = browser.new_page(viewport={"width": WIDTH, "height": 400}, device_scale_factor=SCALE, offline=True)
        page.set_default_timeout(120_000)
        page.set_content('<!doctype html><body style="margin:0"><div id="sheet" style="width:fit-content"></div>')
        page.add_script_tag(content=get_plotlyjs())
        return page

    def picture(self, charts: Sequence[Mapping[str, Any]]) -> tuple[bytes, int]:
        """The charts one above another, and the width at which to show them."""
        self._page.evaluate(DRAW, list(charts))
        shot = Image.open(io.BytesIO(self._page.locator("#sheet").screenshot())).convert("RGB")
        file = io.BytesIO()
        shot.quantize(COLOURS, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE).save(file, "PNG", optimize=True)
        return file.getvalue(), round(shot.width / SCALE)
