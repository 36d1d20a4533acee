"""A panel is a screen's state and behaviour, with no Jupyter in it, so tests can click it directly."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook import RulebookError
from rulebook_widgets.ui.markup import Markup, button, join, note, tag


class Panel:
    """Subclasses give `render`, and an `on_<name>(argument)` for each `data-act="<name> <argument>"`.

    A form control or upload sends its value too: `on_<name>(argument, value)`.
    """

    title = ""
    child: Panel | None = None
    """A panel opened from this one. It takes over the screen until its Back button is pressed."""
    problem = ""
    download: tuple[str, str] | None = None
    """A file's name and text, for the browser to save."""

    def render(self) -> Markup:
        raise NotImplementedError

    def figures(self) -> Sequence[Any]:
        """Plotly figures to show under the panel. Return the same objects while they have not changed."""
        return ()

    def describe(self) -> str:
        """The notebook's text output, which nbval compares. State the facts, and nothing that varies."""
        return self.title

    @property
    def front(self) -> Panel:
        return self.child.front if self.child else self

    def act(self, act: str, value: Any = None) -> None:
        """Handle a click. Bad input becomes a message on the screen."""
        name, _, argument = act.partition(" ")
        if self.child:
            if name == "close" and not self.child.child:
                self.child = None
            else:
                self.child.act(act, value)
            return
        handler = getattr(self, f"on_{name}", None)
        if handler is None:
            return  # a late click on a screen that has since been replaced
        if name != "tick":
            self.problem = ""
        try:
            handler(argument) if value is None else handler(argument, value)
        except RulebookError as error:
            self.problem = str(error)

    def html(self) -> Markup:
        if not self.child:
            return join(note(self.problem, tone="bad") if self.problem else tag("div"), tag("div", self.render()))
        if self.child.child:
            return self.child.html()
        bar = tag(
            "div",
            button(f"← Back to {self.title}", "close"),
            tag("h3", self.child.title[:1].upper() + self.child.title[1:]),
            class_="row bar",
        )
        return tag("div", bar, self.child.html(), data_key=self.child.title)


def tick(milliseconds: int) -> Markup:
    """Ask the browser to call `on_tick` after a pause. Bots and advice advance this way, with no thread."""
    return tag("span", data_tick=milliseconds, hidden=True)


class Exhibit(Panel):
    """Fixed words and charts. `facts` is its text output."""

    def __init__(self, title: str, body: Markup, figures: Sequence[Any] = (), facts: str = "") -> None:
        self.title, self.body, self.charts, self.facts = title, body, figures, facts

    def render(self) -> Markup:
        return self.body

    def figures(self) -> Sequence[Any]:
        return self.charts

    def describe(self) -> str:
        return f"{self.title}\n{self.facts or self.body.striptags()}"
