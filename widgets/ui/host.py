"""What stands between a panel and a browser, whether the way there is Jupyter or a web worker."""

from __future__ import annotations

import base64
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rulebook import RulebookError
from rulebook.core.disk import MAX_BYTES, write_text
from rulebook_widgets import home
from rulebook_widgets.ui.frames import Frames
from rulebook_widgets.ui.markup import Markup, note
from rulebook_widgets.ui.panel import Panel, UnknownAct

ERROR_LOG = "last-error.txt"


class NotFetched(RulebookError):
    """In the browser, an import may need the network, even while a screen is drawn."""


class Host:
    """Takes the messages of `screen.js`, and answers through the three `send_` methods, which a subclass gives."""

    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self._html = ""
        self._figures: Sequence[Any] = ()
        self._frames = Frames()
        self._upload = bytearray()

    def send_frame(self, frame: dict[str, Any]) -> None:
        raise NotImplementedError

    def send_charts(self, figures: Sequence[Any]) -> None:
        raise NotImplementedError

    def send_file(self, file: dict[str, str]) -> None:
        raise NotImplementedError

    def repaint(self) -> None:
        front = self.panel.front
        self._show(self.panel.html())
        figures = list(front.figures())
        if list(map(id, figures)) != list(map(id, self._figures)):
            self._figures = figures
            self.send_charts(figures)
        if front.download:
            name, content = front.download
            front.download = None
            if isinstance(content, bytes):
                self.send_file({"name": name, "base64": base64.b64encode(content).decode()})
            else:
                self.send_file({"name": name, "text": content})

    def _show(self, html: str) -> None:
        self._html = str(html)
        self.send_frame({"html": self._html, "version": self._frames.add(self._html)})

    def receive(self, message: dict[str, Any]) -> None:
        act, before = message["act"], self._html
        if act == "repaint":
            return self._show(before)
        if "value" not in message and not self._frames.admit(act, message["version"]):
            return
        try:
            if "file" in message or "start" in message:
                self._take_piece(act, message)
            else:
                self._act(act, message.get("value"))
                self.repaint()
        except Exception:  # a fault of ours: keep the screen
            sorry = str(apology())
            self._show(sorry + before.removeprefix(sorry).replace("data-tick", "data-stopped"))

    def _act(self, act: str, value: Any) -> None:
        try:
            self.panel.act(act, value)
        except UnknownAct:
            # With no control on show, it was meant for a screen that has since been replaced.
            if self._frames.offers(act):
                raise

    def _take_piece(self, act: str, piece: dict[str, Any]) -> None:
        """An upload comes in pieces, of which the last names the file."""
        self._upload[piece.get("start", 0) :] = base64.b64decode(piece["value"])
        if "file" not in piece:
            return
        name, content = piece["file"], bytes(self._upload)
        self._upload.clear()
        size = piece.get("size", len(content))
        if size > MAX_BYTES:
            self.panel.front.problem = f"{name} is larger than the limit of {MAX_BYTES // 1_000_000} MB."
        elif size != len(content):
            self.panel.front.problem = f"Only part of {name} arrived. Upload it again."
        else:
            self._act(act, (name, content))
        self.repaint()


def apology() -> Markup:
    """For the exception being handled, whose details are kept for a bug report."""
    if isinstance(error := sys.exception(), NotFetched):
        return note(str(error), tone="bad")
    log = home.folder() / ERROR_LOG
    with suppress(RulebookError):
        write_text(home.made(log), traceback.format_exc())
    where = "the file that “Your files” exports" if home.IN_BROWSER else log
    return note(f"Sorry, that did not work, through a fault of ours. Details are in {where}.", tone="bad")
