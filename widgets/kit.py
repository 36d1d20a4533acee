"""What a game gives the screens. Each part is optional, and is loaded when needed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from rulebook.core.components import Box
from rulebook.core.engine import Setup
from rulebook.core.errors import RulebookError
from rulebook.core.events import Event
from rulebook.core.game import Game, View
from rulebook.registry import blaming_its_package, engine_named, optional_module, registry
from rulebook_widgets.ui.forms import Field, Path
from rulebook_widgets.ui.markup import Markup
from rulebook_widgets.ui.panel import Panel

if TYPE_CHECKING:
    from rulebook_widgets.learning.guide import Guide
    from rulebook_widgets.learning.steps import Chapter, Course, Drill, LessonStep
    from rulebook_widgets.playing.scene import Board
    from rulebook_widgets.playing.story import Story

Values = dict[str, Any]
PARTS = {
    "BOARD": "board.table",
    "STORY": "board.story",
    "COURSE": "lessons.course",
    "DRILLS": "lessons.drills",
    "GUIDE": "lessons.guide",
    "TOOLS": "tools.buttons",
    "EXHIBITS": "tools.exhibits",
    "REFEREE": "tools.referee",
    "EDITOR": "tools.editor",
    "teaching": "tools.teaching",
    "facts": "tools.facts",
    "cards": "tools.cards",
    "DISPLAYS": "tools.displays",
}
"""Each part is found under its name in the game's screens module, or else in this submodule of it."""
OPTIONAL_SCREENS = {
    "quiz": ("DRILLS", "quiz"),
    "referee": ("REFEREE", "form for settling a dispute"),
    "teach": ("teaching", "teaching script"),
    "cards": ("cards", "cards to browse"),
}
"""The screens that are left out without a part: that part, and what a player would call it."""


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


class Drop(NamedTuple):
    """A piece moved by hand, in the words that its board gave to `Scene.piece` and `Scene.place`."""

    kind: str
    what: str
    origin: str
    target: str
    onto: str
    """The piece there that it was put on, if any."""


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
    move: Callable[[View[Any], Values, Drop], None] | None = None
    """Carry out a move by hand in the view's draft. If the rules refuse the result, it is thrown away."""
    turns: Callable[[View[Any], str], Mapping[str, str]] = lambda view, kind: {}
    """Targets for a kind of piece that are not on the board, such as a die's faces, each with its label."""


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


def leaves(data: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Each plain value of a position, or list of words and numbers, with the keys that lead to it."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from leaves(value, (*path, key))
    elif isinstance(data, list) and not all(type(item) is int or _is_word(item) for item in data):
        for index, value in enumerate(data):
            yield from leaves(value, (*path, index))
    else:
        yield path, data


def _is_word(item: object) -> bool:
    return isinstance(item, str) and item.replace(",", " ").replace(";", " ").split() == [item]


def path_words(path: Path) -> str:
    return " ".join(str(key).replace("_", " ") for key in path).capitalize()


@dataclass(frozen=True)
class Displays:
    """How the game's own things show in a notebook's cells. Whatever is left out gets a plain default."""

    cards: Mapping[type, Callable[[Any], Markup]] = field(default_factory=dict)
    """By class, for what its calculators return."""
    charts: Mapping[type, Callable[[Any], Any]] = field(default_factory=dict)
    graph: Callable[[Any], Any] | None = None
    """The chart of its `rulebook.graph`."""
    course: Callable[[Game[Any]], Any] | None = None
    undrawn: Sequence[str] = ()
    """The labels of the secret facts that its board draws for one seat only. A game's picture lists the others'."""


class Kit:
    """One game's parts. Without its own, it has the board, story, course and editor of `plain.py`."""

    def __init__(self, game: str) -> None:
        self.engine = engine_named(game)
        self.game = self.engine.name
        self._parts: dict[str, Any] = {}
        if not registry().games[self.game].is_ours:
            self._part("BOARD")  # screens that cannot be loaded are refused before any is drawn

    def _part(self, name: str) -> Any:
        """None if the game does not supply it."""
        if name not in self._parts:
            screens = registry().games[self.game].screens
            with blaming_its_package(self.game):
                self._parts[name] = screens and _find_part(screens, name)
        return self._parts[name]

    def _own_or_plain(self, name: str) -> Any:
        return self._part(name) or getattr(import_module("rulebook_widgets.plain"), name)

    def has(self, screen: str) -> bool:
        """Whether the game has what this function of `rulebook_widgets` shows."""
        if registry().games[self.game].is_ours:  # ours have every screen, and the start page need not import them all
            return True
        if screen == "lesson":
            return any(chapter.steps for chapter in self.course.chapters)
        if screen == "puzzles":
            from rulebook.study.puzzles import puzzles_of

            return bool(puzzles_of(self.game))
        return screen not in OPTIONAL_SCREENS or bool(self._part(OPTIONAL_SCREENS[screen][0]))

    def require(self, screen: str) -> Kit:
        if not self.has(screen):
            missing = OPTIONAL_SCREENS[screen][1] if screen in OPTIONAL_SCREENS else screen
            raise RulebookError(f"{self.engine.title} has no {missing}.")
        return self

    @property
    def board(self) -> Board:
        return cast("Board", self._own_or_plain("BOARD"))

    @property
    def story(self) -> Story:
        return cast("Story", self._own_or_plain("STORY"))

    @property
    def course(self) -> Course:
        return cast("Course", self._own_or_plain("COURSE"))

    @property
    def guide(self) -> Guide:
        return cast("Guide", self._own_or_plain("GUIDE"))

    @property
    def editor(self) -> Editor:
        return cast("Editor", self._own_or_plain("EDITOR"))

    @property
    def drills(self) -> Sequence[Drill]:
        """The quiz's kinds of question."""
        return self._part("DRILLS") or ()

    @property
    def tools(self) -> Sequence[Tool]:
        return self._part("TOOLS") or ()

    @property
    def exhibits(self) -> Mapping[str, Callable[[Box[Any]], Panel]]:
        """Charts and studies that a notebook shows by name."""
        return self._part("EXHIBITS") or {}

    @property
    def displays(self) -> Displays:
        return self._part("DISPLAYS") or Displays()

    @property
    def referee(self) -> Referee:
        return cast("Referee", self.require("referee")._part("REFEREE"))

    def teaching(self, setup: Setup[Any]) -> Teaching:
        return cast("Teaching", self.require("teach")._part("teaching")(setup))

    def cards(self, box: Box[Any]) -> Sequence[Card]:
        return cast("Sequence[Card]", self.require("cards")._part("cards")(box))

    def facts(self, view: View[Any], names: Sequence[str]) -> Sequence[Fact]:
        """By default, the entries of the position as it is written."""
        if own := self._part("facts"):
            return list(own(view.state, names))
        return [
            Fact(path_words(path), list(map(str, value)) if isinstance(value, list) else value)
            for path, value in leaves(self.engine.write(view.state))
        ]

    def chapter_teaching(self, rule: str) -> Chapter | None:
        return found[0] if (found := self.step_teaching(rule)) else None

    def step_teaching(self, rule: str) -> tuple[Chapter, LessonStep | Drill] | None:
        """The step that explains a rule. A drill only practises it, so it is the last resort."""
        from rulebook_widgets.learning.steps import Drill

        steps = [(chapter, step) for chapter in self.course.chapters for step in chapter.steps if rule in step.teaches]
        return min(steps, key=lambda found: isinstance(found[1], Drill), default=None)


def _find_part(screens: str, name: str) -> Any:
    part = getattr(import_module(screens), name, None)
    if part is not None and not isinstance(part, ModuleType):
        return part
    module = optional_module(screens, PARTS[name])
    return module and getattr(module, name)
