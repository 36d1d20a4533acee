"""A panel is a screen's state and behaviour, with no Jupyter in it, so tests can click it directly."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

from rulebook import RulebookError
from rulebook_widgets.ui.errors import plainly
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.stage import above


class Keeping(Protocol):
    """What a page's first panel needs of `keeping.keeper.Keeper`."""

    def keep(self) -> None: ...
    def notices(self) -> Markup: ...
    def clear_notices(self) -> None: ...
    def take_offer(self) -> None: ...


class UnknownAct(Exception):
    """The panel in front has no handler for an act."""


class Panel:
    """Subclasses give `render`, and an `on_<name>(argument)` for each `data-act="<name> <argument>"`.

    A form control or upload sends its value too: `on_<name>(argument, value)`.
    """

    title = ""
    child: Panel | None = None
    """A panel opened from this one. It takes over the screen until its Back button is pressed."""
    opener: Panel | None = None
    keeper: Keeping | None = None
    """On a page's first panel: what keeps the work after each action."""
    problem = ""
    shape = "wide"
    """On a page's first panel: "wide" or "narrow", as the browser reports it."""
    download: tuple[str, str | bytes] | None = None
    """A file's name and content, for the browser to save."""

    def render(self) -> Markup:
        raise NotImplementedError

    def figures(self) -> Sequence[Any]:
        """Plotly figures to show under the panel. Return the same objects while they have not changed."""
        return ()

    def describe(self) -> str:
        """The notebook's text output, which nbval compares. State the facts, and nothing that varies."""
        return self.title

    def still(self) -> str | None:
        """An SVG to stand in for the screen in a stored notebook. nbval compares this too."""
        return None

    @property
    def front(self) -> Panel:
        return self.child.front if self.child else self

    @property
    def root(self) -> Panel:
        return self.opener.root if self.opener else self

    @property
    def narrow(self) -> bool:
        return self.root.shape == "narrow"

    @property
    def guards_secrets(self) -> bool:
        """Several people share the device, so nothing here may lead to another's secrets."""
        return self.opener is not None and self.opener.guards_secrets

    def descendants(self) -> Iterator[Panel]:
        """The child, its child, and so on."""
        if self.child:
            yield self.child
            yield from self.child.descendants()

    def act(self, act: str, value: Any = None) -> None:
        """Handle a click, and keep the work. Bad input becomes a message, and an unknown act raises `UnknownAct`."""
        if act == "shape":
            self.shape = value
            return
        if self.keeper:
            self.keeper.clear_notices()
        name, _, argument = act.partition(" ")
        if not self.child:
            self._handle(name, argument, value)
        elif name == "close" and not self.child.child:
            self.child = None
        else:
            self.child.act(act, value)
        if self.keeper:
            self.keeper.keep()

    def _handle(self, name: str, argument: str, value: Any) -> None:
        handler = getattr(self, f"on_{name}", None)
        if handler is None:
            raise UnknownAct(f"{type(self).__name__} has no on_{name}.")
        if name != "tick":
            self.problem = ""
        with self.reporting():
            handler(argument) if value is None else handler(argument, value)
        if self.child:
            self.child.opener = self

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show a `RulebookError` on the screen, and carry on."""
        try:
            yield
        except RulebookError as error:
            self.problem = plainly(error)

    def on_take_offer(self, _: str) -> None:
        if self.keeper:
            self.keeper.take_offer()

    def html(self) -> Markup:
        return above(join(self.keeper and tag("div", self.keeper.notices())), self._body())

    def _body(self) -> Markup:
        if not self.child:
            return above(note(self.problem, tone="bad") if self.problem else tag("div"), tag("div", self.render()))
        if self.child.child:
            return self.child.html()
        bar = tag(
            "div",
            button(f"← Back to {self.title}", "close"),
            tag("h3", self.child.title[:1].upper() + self.child.title[1:]),
            class_="row bar",
        )
        return tag("div", above(bar, self.child.html()), data_key=self.child.title)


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
