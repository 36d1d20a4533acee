"""What runs in a browser tab's worker: the screens of the page on show. It speaks JSON with `worker.js`."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from rulebook import RulebookError
from rulebook_widgets.screens import or_message
from rulebook_widgets.ui.charts import written
from rulebook_widgets.ui.host import Host, apology
from rulebook_widgets.ui.panel import Exhibit, Panel
from rulebook_widgets.web.routes import Address, Maker, makers_at, with_addresses


class WebHost(Host):
    def __init__(self, panel: Panel, page: str) -> None:
        super().__init__(panel)
        self.page = page
        self._unsent: dict[str, Any] = {}

    def send_frame(self, frame: dict[str, Any]) -> None:
        self._unsent["frame"] = frame | {"html": with_addresses(frame["html"], self.page)}

    def send_charts(self, figures: Sequence[Any]) -> None:
        self._unsent["charts"] = list(map(written, figures))

    def send_file(self, file: dict[str, str]) -> None:
        self._unsent["file"] = file

    def news(self) -> dict[str, Any]:
        news, self._unsent = self._unsent, {}
        return news


class Tab:
    def __init__(self) -> None:
        self.hosts: list[WebHost] = []

    def answer(self, request: str) -> str:
        """To `{page, data, shape}`, each screen's news; to `{screen, message}`, that screen's."""
        asked = json.loads(request)
        if "page" in asked:
            self._open(Address(asked["page"], asked["data"]), asked["shape"])
            return json.dumps([host.news() for host in self.hosts])
        host = self.hosts[asked["screen"]]
        host.receive(asked["message"])
        return json.dumps(host.news())

    def _open(self, address: Address, shape: str) -> None:
        try:
            makers = makers_at(address)
        except RulebookError as error:  # another package's game is broken
            makers = [_raising(error)]
        self.hosts = [_shown(make, address.page, shape) for make in makers]


def _raising(error: RulebookError) -> Maker:
    def make() -> Panel:
        raise error

    return make


def _shown(make: Maker, page: str, shape: str) -> WebHost:
    try:
        host = WebHost(or_message(make), page)
        host.panel.shape = shape
        host.repaint()
    except Exception:  # a fault of ours
        host = WebHost(Exhibit("This cannot be shown", apology()), page)
        host.repaint()
    return host
