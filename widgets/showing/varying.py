"""`vary`: controls over a function, and whatever it returns beneath them."""

from __future__ import annotations

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

import ipywidgets
from IPython.core.formatters import DisplayFormatter
from IPython.core.getipython import get_ipython

from rulebook import RulebookError
from rulebook.core.errors import quoted
from rulebook_widgets.showing import html
from rulebook_widgets.ui import charts


class Varied(ipywidgets.VBox):  # type: ignore[misc]
    """Unlike `interact`, it assigns its outputs: capturing a chart can hang Voilà, and hides it from nbval."""

    def __init__(self, function: Callable[..., Any], controls: dict[str, Any]) -> None:
        if not callable(function):
            raise RulebookError(f"vary needs a function to call, not {quoted(function)}.")
        self.function, self.result = function, None
        self.controls = {name: _control(name, given) for name, given in controls.items()}
        self.output = ipywidgets.Output(layout={"max_width": "1000px"})
        super().__init__([*self.controls.values(), self.output])
        self._show(self._run())
        for control in self.controls.values():
            control.observe(self._changed, "value")

    def _run(self) -> dict[str, Any]:
        with redirect_stdout(io.StringIO()) as printed:
            try:
                self.result = self.function(**{name: control.value for name, control in self.controls.items()})
            except RulebookError as error:
                self.result = None
                return _problem(str(error))
        return _forms(self.result, printed.getvalue())

    def _changed(self, _: Any) -> None:
        try:
            self._show(self._run())
        except Exception as error:  # a callback's traceback would go to a log that nobody reads
            self.result = None
            self._show(_problem(f"{type(error).__name__}: {error}"))

    def _show(self, forms: dict[str, Any]) -> None:
        self.forms, chart = forms, forms.get(charts.PLOTLY)
        # On a resize, plotly takes its height from what holds it.
        self.output.layout.height = chart and f"{chart['layout'].get('height', 360)}px"
        (self.output.add_class if chart else self.output.remove_class)("rulebook-chart")
        self.output.outputs = ({"output_type": "display_data", "data": forms, "metadata": {}},)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        settings = ", ".join(f"{name}={control.value!r}" for name, control in self.controls.items())
        forms = self.forms | {"text/plain": f"With {settings}:\n{self.forms['text/plain']}"}
        if charts.PLOTLY in forms:
            forms[charts.CHARTS] = {"charts": [forms.pop(charts.PLOTLY)]}
        return super()._repr_mimebundle_(**options) | forms


def _control(name: str, given: Any) -> Any:
    control = given if isinstance(given, ipywidgets.ValueWidget) else ipywidgets.interactive.widget_from_abbrev(given)
    if control is None:
        raise RulebookError(f"{name} must be a widget, a list of choices, a range such as (1, 6), or True or False.")
    control.description = control.description or name.replace("_", " ")
    control.style.description_width = "initial"
    if control is not given and control.has_trait("continuous_update"):
        control.continuous_update = False
    return control


def _forms(result: Any, printed: str) -> dict[str, Any]:
    if hasattr(result, "to_plotly_json"):
        return {charts.PLOTLY: charts.written(result), "text/plain": printed + (result.layout.title.text or "A chart")}
    if result is None or isinstance(result, str):
        return {"text/plain": printed + (result or "")}
    notebook: Any = get_ipython
    formatter: Any = notebook().display_formatter if notebook() else DisplayFormatter()
    forms: dict[str, Any] = formatter.format(result)[0]
    return forms | {"text/plain": printed + forms.get("text/plain", "")}


def _problem(words: str) -> dict[str, Any]:
    return {"text/html": str(html.card("", words, colour=html.RED)), "text/plain": words}
