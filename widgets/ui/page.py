"""The one place where a panel meets Jupyter."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import anywidget
import ipywidgets
import traitlets

from rulebook.core.disk import MAX_BYTES
from rulebook_widgets.ui.assets import script, stylesheet
from rulebook_widgets.ui.charts import CHARTS, PLOTLY, written
from rulebook_widgets.ui.host import Host
from rulebook_widgets.ui.panel import Panel


class Screen(anywidget.AnyWidget):
    """Shows HTML built in Python, and sends back what is clicked."""

    _esm = script()
    _css = stylesheet()
    frame = traitlets.Dict().tag(sync=True)
    upload_limit = traitlets.Int(MAX_BYTES).tag(sync=True)


class Page(Host, ipywidgets.VBox):  # type: ignore[misc]
    """A panel on screen, with its charts beneath."""

    def __init__(self, panel: Panel) -> None:
        Host.__init__(self, panel)
        self.screen = Screen()
        self.charts = ipywidgets.VBox(layout={"max_width": "1000px"})
        ipywidgets.VBox.__init__(self, [self.screen, self.charts])
        self.screen.on_msg(self._receive)
        self.repaint()

    def send_frame(self, frame: dict[str, Any]) -> None:
        self.screen.frame = frame

    def send_charts(self, figures: Sequence[Any]) -> None:
        old, self.charts.children = self.charts.children, tuple(map(_chart, figures))
        for chart in old:
            chart.close()

    def send_file(self, file: dict[str, str]) -> None:
        self.screen.send(file)

    def _receive(self, _: Any, message: dict[str, Any], __: Any) -> None:
        self.receive(message)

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
