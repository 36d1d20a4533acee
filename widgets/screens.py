"""The screens that notebooks call. Each imports its own parts, so that a lesson starts quickly."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from types import EllipsisType
from typing import TYPE_CHECKING, Any, ParamSpec

from rulebook import Game, RulebookError, from_position, new_game
from rulebook.core.errors import quoted
from rulebook.core.game import View
from rulebook.core.positions import split_position
from rulebook.core.values import Value
from rulebook.files.addresses import Link
from rulebook.study.bots import Bot
from rulebook.study.tree import Study
from rulebook_widgets import home
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.keeping.keeper import Keeper
from rulebook_widgets.kit import Kit
from rulebook_widgets.ui.markup import note
from rulebook_widgets.ui.panel import Exhibit, Panel

if TYPE_CHECKING:
    from rulebook_widgets.playing.board_panel import BoardPanel
    from rulebook_widgets.ui.game_page import GamePage
    from rulebook_widgets.ui.page import Page

Arguments = ParamSpec("Arguments")
Opening = str | Mapping[str, Any] | Game[Any] | View[Any]
"""A game's name, a position, a game in progress or a view of one."""
PANELS: dict[str, Callable[..., Panel]] = {}
"""What makes each screen's panel, by the screen's name. The browser edition shows these with no Jupyter."""


def _screen(make: Callable[Arguments, Panel]) -> Callable[Arguments, Page]:
    """Put a panel on a page."""
    PANELS[make.__name__] = make

    @wraps(make)
    def show(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Page:
        from rulebook_widgets.ui.page import Page

        return Page(or_message(lambda: make(*args, **kwargs)))

    return show


def _game_screen(make: Callable[Arguments, Panel]) -> Callable[Arguments, GamePage]:
    """Put a panel on a page that has the game on screen as its `game`."""
    PANELS[make.__name__] = make

    @wraps(make)
    def show(*args: Arguments.args, **kwargs: Arguments.kwargs) -> GamePage:
        from rulebook_widgets.ui.game_page import GamePage

        return GamePage(or_message(lambda: make(*args, **kwargs)))

    return show


def or_message(make: Callable[[], Panel]) -> Panel:
    """Bad input shows as a message, never as a traceback."""
    try:
        return make()
    except RulebookError as error:
        return Exhibit("This cannot be shown", note(str(error), tone="bad"), facts=str(error))


def _kept(panel: Panel, kit: Kit, screen: str, *arguments: str, resume: bool = True) -> Panel:
    """Have the panel keep its work under the call that made it, and come back to that call's latest."""
    call = ", ".join((f'"{kit.game}"', *arguments))
    keeper = Keeper(kit, panel, f"{screen}({call})", Lab, _panel_for)
    keeper.resume() if resume else keeper.offer()
    return panel


def _panel_for(link: Link) -> Panel:
    from rulebook_widgets.sharing.opening import panel_for

    return panel_for(link)


def _kept_game(panel: BoardPanel, screen: str, given: object, arguments: dict[str, Any]) -> Panel:
    """A cell that names its game, by a seed or otherwise, always shows that one."""
    if not isinstance(given, str):
        position = json.dumps(panel.game.position()).encode()
        arguments = {"seed": panel.game.luck.seed, "position": f"{zlib.crc32(position):08x}"}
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

    kit = Kit(game).require("lesson")
    lessons = {chapter.slug: chapter for chapter in kit.course.chapters if chapter.steps}
    slug = Value(name).choice(lessons, "lesson")
    return _kept(Lesson(kit, lessons[slug], home.box(kit.game)), kit, "lesson", f'"{slug}"')


@_game_screen
def play(
    game: Opening,
    players: int | None = None,
    seed: int | None = None,
    *,
    bots: str | Bot | Sequence[str | Bot | None] = "heuristic",
    coach: bool = False,
    **options: Any,
) -> Panel:
    """The play table, for a new game (with the options of `new_game`), a position, a view or a copy of a game.

    `bots` is one bot for every seat but the first, or one entry a seat, with None for a person. A bot is a name or
    your own function. `coach` starts with the coach on, which stops a costly move and says why.
    Given a name and no seed, it comes back to the game last played from the same call.
    The widget's `game` is the game on screen, which you can observe, link and set.
    """
    from rulebook_widgets.playing.seating import seat_bots
    from rulebook_widgets.playing.table import Table

    playing = _opened(game, players, seed, options)
    seats, own_bots = seat_bots(bots, playing.players)
    stated = {"players": players, "seed": seed, "bots": None if bots == "heuristic" else seats.players, **options}
    table = Table(Kit(playing.name), playing, seats, own_bots)
    table.coach_on = Value(coach, ("coach",)).flag()
    return _kept_game(table, "play", game, stated | {"coach": table.coach_on or None})


@_game_screen
def guided(game: str) -> Panel:
    """A guided first game: a whole game against bots, with the coach on, that introduces each rule as it matters."""
    from rulebook_widgets.learning.guided import Guided

    kit = Kit(game)
    return _kept(Guided(kit, home.box(kit.game)), kit, "guided")


@_game_screen
def lab(
    game: Opening | Study, players: int | None = None, seed: int | EllipsisType | None = ..., **options: Any
) -> Panel:
    """The what-if lab, on a new game, a position, a view, or a copy of a game or a study.

    Given a name and no seed, it comes back to the study last made from the same call, or else deals with seed 1.
    The widget's `game` is the game on screen, which you can observe, link and set.
    """

    dealt_with, stated = (1, None) if seed is ... else (seed, seed)
    if isinstance(game, Study):
        panel = Lab(Kit(game.game.name), game)
    else:
        playing = _opened(game, players, dealt_with, options)
        panel = Lab(Kit(playing.name), playing, game.seat if isinstance(game, View) else None)
    return _kept_game(panel, "lab", game, {"players": players, "seed": stated, **options})


def replay(game: Game[Any], seat: int | None = None) -> GamePage:
    """Step through a game with a Play button and a slider. It shows every hand, or only what `seat` could see.

    The widget has `game` (the moment on screen), `slider` and `play`.
    """
    from rulebook_widgets.analysis.replay import Replay, ReplayPage
    from rulebook_widgets.ui.game_page import GamePage

    def make() -> Panel:
        if not isinstance(game, Game):
            raise RulebookError(f"Expected a game to replay, such as rulebook.load gives, not {quoted(game)}.")
        return Replay(Kit(game.name), game, game.view(seat).seat)

    panel = or_message(make)
    return ReplayPage(panel) if isinstance(panel, Replay) else GamePage(panel)


def _opened(game: Opening, players: int | None, seed: int | None, options: dict[str, Any]) -> Game[Any]:
    """Secrets that a position or a view leaves open are dealt alike on every run, unless `seed` says otherwise."""
    if isinstance(game, Game):
        return game.copy()
    if not isinstance(game, Mapping | View):
        return new_game(game, players, seed, **{"components": home.box(Kit(game).game), **options})
    if players is not None or set(options) - {"components", "chance"}:
        raise RulebookError("A position holds its own players and options; leave those arguments out.")
    seed = 1 if seed is None else seed
    if isinstance(game, View):
        return game.sample(seed)
    stated = split_position(Value(game))[0]
    owners = None if "components" in stated else home.box(Kit(stated["game"].raw).game)
    return from_position(game, seed, **{"components": owners, **options})


@_game_screen
def open_link(link: str) -> Panel:
    """The position, study, puzzle or verdict in a shared link, or in an older `rulebook1:` line."""
    from rulebook_widgets.sharing.opening import page_for

    return page_for(link)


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
    from rulebook_widgets.reference.rule_search import RuleSearch

    kit = Kit(game)
    return _kept(RefereePanel(kit, home.box(kit.game), search=lambda: RuleSearch(kit, Lab)), kit, "referee")


@_screen
def rule_search(game: str) -> Panel:
    """The rules, with a box to ask questions in."""
    from rulebook_widgets.reference.rule_search import RuleSearch

    kit = Kit(game)
    return _kept(RuleSearch(kit, Lab), kit, "rule_search")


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
