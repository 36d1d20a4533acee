"""The screens that notebooks call. Each imports its own parts, so that a lesson starts quickly."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from types import EllipsisType
from typing import TYPE_CHECKING, Any, ParamSpec

from rulebook import Game, RulebookError, new_game
from rulebook.core.values import Value
from rulebook_widgets import home
from rulebook_widgets.keeping.keeper import Keeper
from rulebook_widgets.kit import Kit
from rulebook_widgets.ui.markup import note
from rulebook_widgets.ui.panel import Exhibit, Panel

if TYPE_CHECKING:
    from rulebook_widgets.playing.board_panel import BoardPanel
    from rulebook_widgets.ui.page import Page

Arguments = ParamSpec("Arguments")


def _screen(make: Callable[Arguments, Panel]) -> Callable[Arguments, Page]:
    """Put a panel on a page. Bad input shows as a message, never as a traceback."""

    @wraps(make)
    def show(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Page:
        from rulebook_widgets.ui.page import Page

        try:
            return Page(make(*args, **kwargs))
        except RulebookError as error:
            return Page(Exhibit("This cannot be shown", note(str(error), tone="bad")))

    return show


def _kept(panel: Panel, kit: Kit, screen: str, *arguments: str, resume: bool = True) -> Panel:
    """Have the panel keep its work under the call that made it, and come back to that call's latest."""
    call = ", ".join((f'"{kit.game}"', *arguments))
    keeper = Keeper(kit, panel, f"{screen}({call})")
    keeper.resume() if resume else keeper.offer()
    return panel


def _kept_game(panel: BoardPanel, screen: str, given: str | Game[Any], arguments: dict[str, Any]) -> Panel:
    """A cell that names its game, by a seed or otherwise, always shows that one."""
    if isinstance(given, Game):
        arguments = {"seed": given.luck.seed, "step": given.entry.depth}
    stated = {name: "…" if name == "components" else value for name, value in arguments.items() if value is not None}
    written = (f"{name}={value!r}" for name, value in stated.items())
    return _kept(panel, panel.kit, screen, *written, resume=not {"seed", "components"} & set(stated))


@_screen
def start() -> Panel:
    """The start page, with the learner's progress."""
    from rulebook_widgets.learning.start import StartPage

    return StartPage()


@_screen
def lesson(game: str, name: str) -> Panel:
    """One lesson, by its notebook's name: `lesson("fuego", "01-goal")`."""
    from rulebook_widgets.learning.lesson import Lesson

    kit = Kit(game)
    lessons = {chapter.slug: chapter for chapter in kit.course.chapters if chapter.steps}
    slug = Value(name).choice(lessons, "lesson")
    return _kept(Lesson(kit, lessons[slug], home.box(kit.game)), kit, "lesson", f'"{slug}"')


@_screen
def play(game: str | Game[Any], players: int | None = None, seed: int | None = None, **options: Any) -> Panel:
    """The play table, for a new game (with the options of `new_game`) or a copy of one in progress.

    Given no seed, it comes back to the game last played from the same call.
    """
    from rulebook_widgets.playing.table import Table

    playing = game.copy() if isinstance(game, Game) else _new(game, players, seed, options)
    return _kept_game(Table(Kit(playing.name), playing), "play", game, {"players": players, "seed": seed, **options})


@_screen
def lab(
    game: str | Game[Any], players: int | None = None, seed: int | EllipsisType | None = ..., **options: Any
) -> Panel:
    """The what-if lab, on a new game or one in progress.

    Given no seed, it comes back to the study last made from the same call, or else deals with seed 1.
    """
    from rulebook_widgets.analysis.lab import Lab

    dealt_with, stated = (1, None) if seed is ... else (seed, seed)
    playing = game if isinstance(game, Game) else _new(game, players, dealt_with, options)
    return _kept_game(Lab(Kit(playing.name), playing), "lab", game, {"players": players, "seed": stated, **options})


def _new(game: str, players: int | None, seed: int | None, options: dict[str, Any]) -> Game[Any]:
    return new_game(game, players, seed, **{"components": home.box(Kit(game).game), **options})


@_screen
def quiz(game: str) -> Panel:
    """The "ready for game night?" quiz."""
    from rulebook_widgets.learning.quiz import Quiz

    kit = Kit(game).require("quiz")
    return _kept(Quiz(kit, home.box(kit.game)), kit, "quiz")


@_screen
def puzzles(game: str) -> Panel:
    """Puzzles, easy to hard."""
    from rulebook_widgets.learning.puzzles import Puzzles

    kit = Kit(game).require("puzzles")
    return _kept(Puzzles(kit, home.box(kit.game)), kit, "puzzles")


@_screen
def exhibit(game: str, name: str) -> Panel:
    """One of a game's charts or studies, by name."""
    kit = Kit(game)
    return kit.exhibits[Value(name).choice(kit.exhibits, "exhibit")](home.box(kit.game))


@_screen
def referee(game: str) -> Panel:
    """A form that settles one trick, corner, pillage or battle."""
    from rulebook_widgets.reference.referee import RefereePanel

    kit = Kit(game)
    return _kept(RefereePanel(kit, home.box(kit.game)), kit, "referee")


@_screen
def rule_search(game: str) -> Panel:
    """The rules, with a box to ask questions in."""
    from rulebook_widgets.reference.rule_search import RuleSearch

    kit = Kit(game)
    return _kept(RuleSearch(kit), kit, "rule_search")


@_screen
def cards(game: str) -> Panel:
    """Every card and piece, with filters."""
    from rulebook_widgets.reference.card_browser import CardBrowser

    kit = Kit(game)
    return CardBrowser(kit, home.box(kit.game))


@_screen
def teach(game: str) -> Panel:
    """A set-up checklist, a teaching script and a player aid, for any player count."""
    from rulebook_widgets.reference.teach import TeachPanel

    kit = Kit(game).require("teach")
    return TeachPanel(kit, home.box(kit.game))


@_screen
def your_box() -> Panel:
    """Every stand-in and ruling, and the form for an owner's printed values."""
    from rulebook_widgets.reference.your_box import YourBox

    return YourBox()
