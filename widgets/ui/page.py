"""The one place where a panel meets Jupyter."""

from __future__ import annotations

import base64
import traceback
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import anywidget
import ipywidgets
import traitlets

from rulebook import RulebookError
from rulebook.core.disk import MAX_BYTES, write_text
from rulebook_widgets import home
from rulebook_widgets.ui.assets import script, stylesheet
from rulebook_widgets.ui.charts import CHARTS, PLOTLY, written
from rulebook_widgets.ui.frames import Frames
from rulebook_widgets.ui.markup import note
from rulebook_widgets.ui.panel import Panel, UnknownAct


class Screen(anywidget.AnyWidget):
    """Shows HTML built in Python, and sends back what is clicked."""

    _esm = script()
    _css = stylesheet()
    frame = traitlets.Dict().tag(sync=True)
    upload_limit = traitlets.Int(MAX_BYTES).tag(sync=True)


class Page(ipywidgets.VBox):  # type: ignore[misc]
    """A panel on screen, with its charts beneath."""

    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.screen = Screen()
        self.charts = ipywidgets.VBox(layout={"max_width": "1000px"})
        self._figures: Sequence[Any] = ()
        self._frames = Frames()
        self._upload = bytearray()
        super().__init__([self.screen, self.charts])
        self.screen.on_msg(self._receive)
        self.repaint()

    def repaint(self) -> None:
        front = self.panel.front
        self._show(self.panel.html())
        figures = list(front.figures())
        if list(map(id, figures)) != list(map(id, self._figures)):
            self._figures = figures
            old, self.charts.children = self.charts.children, tuple(map(_chart, figures))
            for chart in old:
                chart.close()
        if front.download:
            name, text = front.download
            front.download = None
            self.screen.send({"name": name, "text": text})

    def _show(self, html: str) -> None:
        self.screen.frame = {"html": str(html), "version": self._frames.add(str(html))}

    def _receive(self, _: Any, message: dict[str, Any], __: Any) -> None:
        act, before = message["act"], self.screen.frame["html"]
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
        except Exception:  # a fault of ours: keep the screen, and keep the details for a bug report
            log = home.folder() / "last-error.txt"
            with suppress(RulebookError):
                write_text(home.made(log), traceback.format_exc())
            sorry = note(f"Sorry, that did not work, through a fault of ours. Details are in {log}.", tone="bad")
            self._show(str(sorry) + before.removeprefix(str(sorry)).replace("data-tick", "data-stopped"))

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

    def _repr_mimebundle_(self, **options: Any) -> Any:
        forms: dict[str, Any] = {"text/plain": self.panel.describe()}
        if still := self.panel.still():
            forms["image/svg+xml"] = still
        elif figures := self.panel.figures():
            forms[CHARTS] = {"charts": list(map(written, figures))}
        return super()._repr_mimebundle_(**options) | forms


def _chart(figure: Any) -> Any:
    """A box as tall as the figure, since on a resize plotly takes its height from what holds it."""
    chart = ipywidgets.Output(layout={"height": f"{figure.layout.height or 360}px"}).add_class("rulebook-chart")
    # Assigning outputs, unlike `with output: display(...)`, neither hangs Voilà nor fails nbval.
    chart.outputs = ({"output_type": "display_data", "data": {PLOTLY: written(figure)}, "metadata": {}},)
    return chart
