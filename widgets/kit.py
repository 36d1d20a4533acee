"""What a game gives the screens. Each part is a module of `rulebook_widgets.<game>`, loaded when needed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from rulebook.core.components import Box
from rulebook.core.engine import Setup
from rulebook.core.events import Event
from rulebook.core.game import View
from rulebook.games import engine_named
from rulebook_widgets.ui.forms import Field
from rulebook_widgets.ui.markup import Markup
from rulebook_widgets.ui.panel import Panel

if TYPE_CHECKING:
    from rulebook_widgets.learning.steps import Chapter, Course, Drill
    from rulebook_widgets.playing.scene import Board

Values = dict[str, Any]


class Tool(NamedTuple):
    """A study button beside the board, such as odds or a chart. It gets one seat's view and log, and all names."""

    label: str
    offered: Callable[[View[Any]], bool]
    open: Callable[[View[Any], Sequence[Event], Sequence[str]], Panel]


class Verdict(NamedTuple):
    headline: str
    events: Sequence[Event]
    picture: Markup = Markup()
    waiting: bool = False
    """The headline asks for a choice that the form does not hold yet."""


@dataclass(frozen=True)
class Referee:
    """A small form for one trick, corner, pillage or battle."""

    title: str
    start: Callable[[Box[Any], View[Any] | None], Values]
    """The form's first values: what is on the table in the view, or else a telling example."""
    fields: Callable[[Box[Any], Values], Sequence[Field]]
    judge: Callable[[Box[Any], Values], Verdict]
    """Raises `RulebookError` for a situation that cannot happen."""


@dataclass(frozen=True)
class Editor:
    """The lab's form over a position."""

    draft: Callable[[View[Any]], Values]
    """The view as values to edit. Secrets are `"?"`."""
    fields: Callable[[Setup[Any], Values], Sequence[Field]]
    position: Callable[[Setup[Any], Values], Values]
    """The edited values as a position, leaving out what should be worked out or dealt from what remains."""
    make_room: Callable[[Setup[Any], Values, Field], None] = lambda setup, values, edited: None
    """After one field is edited, adjust others to fit, such as taking a card from where it was."""


class Fact(NamedTuple):
    """One thing on the table, in a player's words. Two positions are compared fact by fact."""

    label: str
    value: str | int | list[str] | None
    """Words, a number, yes or no, or a list of words such as a hand, in which a secret is `"?"`."""
    seat: int | None = None
    """Whose it is."""


class Point(NamedTuple):
    """A line of a checklist, script or player aid, and the rules that it sums up."""

    words: str
    rules: tuple[str, ...] = ()


@dataclass(frozen=True)
class Teaching:
    """How to teach one player count, with one set of options."""

    checklist: Sequence[Point]
    script: Mapping[str, Sequence[Point]]
    """Five minutes aloud: Theme, Goal, A turn, Details and One tip, in that order."""
    often_missed: Sequence[str]
    """Rule ids."""
    aid: Mapping[str, Sequence[Point]]
    """One printed page, by heading."""


class Card(NamedTuple):
    """A card, tile or token, for the browser and the reference site."""

    name: str
    text: str
    picture: Markup
    source: str
    tags: Mapping[str, str]
    """What the browser filters by, such as `{"Age": "1", "Kind": "Quest"}`."""


class Kit:
    def __init__(self, game: str) -> None:
        self.engine = engine_named(game)
        self.game = self.engine.name

    def _part(self, module: str, name: str) -> Any:
        return getattr(import_module(f"rulebook_widgets.{self.game.replace('-', '_')}.{module}"), name)

    @property
    def board(self) -> Board:
        return cast("Board", self._part("board.table", "BOARD"))

    @property
    def course(self) -> Course:
        return cast("Course", self._part("lessons.course", "COURSE"))

    @property
    def drills(self) -> Sequence[Drill]:
        """The quiz's kinds of question."""
        return cast("Sequence[Drill]", self._part("lessons.drills", "DRILLS"))

    @property
    def tools(self) -> Sequence[Tool]:
        return cast("Sequence[Tool]", self._part("tools.buttons", "TOOLS"))

    @property
    def exhibits(self) -> Mapping[str, Callable[[Box[Any]], Panel]]:
        """Charts and studies that a notebook shows by name."""
        return cast("Mapping[str, Callable[[Box[Any]], Panel]]", self._part("tools.exhibits", "EXHIBITS"))

    @property
    def referee(self) -> Referee:
        return cast("Referee", self._part("tools.referee", "REFEREE"))

    @property
    def editor(self) -> Editor:
        return cast("Editor", self._part("tools.editor", "EDITOR"))

    def teaching(self, setup: Setup[Any]) -> Teaching:
        return cast("Teaching", self._part("tools.teaching", "teaching")(setup))

    def facts(self, view: View[Any], names: Sequence[str]) -> Sequence[Fact]:
        return list(self._part("tools.facts", "facts")(view.state, names))

    def cards(self, box: Box[Any]) -> Sequence[Card]:
        return cast("Sequence[Card]", self._part("tools.cards", "cards")(box))

    def chapter_teaching(self, rule: str) -> Chapter | None:
        return next((chapter for chapter in self.course.chapters if rule in chapter.teaches), None)
