"""The start page: the games, how far the learner has got, and where to go on."""

from __future__ import annotations

from collections.abc import Iterator

from rulebook import from_position
from rulebook.core.events import counted
from rulebook.registry import for_each_game
from rulebook_widgets.keeping.keeper import DAMAGED
from rulebook_widgets.keeping.recents import TABLE, Recent, Recents
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
from rulebook_widgets.learning.contents import GUIDED, SHELVES, contents
from rulebook_widgets.learning.quiz import PASSED, rules_due
from rulebook_widgets.learning.steps import Chapter
from rulebook_widgets.playing.recent_games import age
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.markup import Markup, join, link, note, tag
from rulebook_widgets.ui.panel import Panel

TOOLKIT = {"first-steps": "First steps", "pandas": "Games as data", "bots": "Writing a bot"}
"""The notebooks in `toolkit/`."""


def _is_done(chapter: Chapter, done: set[str]) -> bool:
    if chapter.slug == GUIDED:
        return GUIDED in done
    return (
        PASSED in done if chapter.slug == "quiz" else bool(chapter.steps) and all(s.id in done for s in chapter.steps)
    )


def _href(kit: Kit, chapter: Chapter) -> str:
    return f"{kit.game}/{chapter.slug}.ipynb"


def _page_link(kit: Kit, chapter: Chapter) -> Markup:
    return tag("a", chapter.title, href=_href(kit, chapter), data_editor=chapter.shelf == "Notebooks")


def resume_at(kit: Kit, done: set[str]) -> Chapter:
    """The first lesson with a step still to do, or else the guided game, or else the play table.

    Further lessons count once begun.
    """
    pages = contents(kit)
    unfinished = (
        page
        for page in pages
        if page.steps
        and not _is_done(page, done)
        and (page.shelf == "Learn" or any(step.id in done for step in page.steps))
    )
    return next(unfinished, next(page for page in pages if page.slug == ("play" if GUIDED in done else GUIDED)))


def _left_unfinished(kit: Kit, recents: Recents) -> Iterator[tuple[Recent, Chapter]]:
    """The game that each page with a play table would come back to, if it is under way."""
    entries = recents.entries(TABLE)
    for page in contents(kit):
        calls = {cell.source.rpartition("\n")[2] for cell in page.cells}
        entry = next((entry for entry in entries if entry.page in calls), None)
        if entry and entry.begun and not entry.over:
            yield entry, page


def _revision_due(kit: Kit) -> Markup:
    if not (progress.read(kit.game).revise and (due := rules_due(kit))):
        return Markup()
    words = f"{kit.engine.title}: {counted(len(due), 'rule')} that you missed to try again today. "
    return note(words, link("Revise", f"{kit.game}/quiz.ipynb", "button"))


def _cover(game: str) -> tuple[Kit, Markup]:
    """The game's kit and its picture. Whatever its package gives this page is tried here, where it can be blamed."""
    kit = Kit(game)
    contents(kit)
    return kit, kit.board.draw(Scene(from_position({"game": game}, seed=3).view(0)))


class StartPage(Panel):
    title = "Start here"

    def __init__(self) -> None:
        working, self.problems = for_each_game(_cover)
        self.covers = dict(working.values())
        self.kits = list(self.covers)

    def render(self) -> Markup:
        records = {kit: progress.read(kit.game) for kit in self.kits}
        latest = max(self.kits, key=lambda kit: records[kit].updated)
        chapter = resume_at(latest, records[latest].done)
        onward = link(f"{latest.engine.title}: {chapter.title}", _href(latest, chapter), "button main")
        return join(
            self._unfinished_games(),
            bool(records[latest].updated) and note("Welcome back. Carry on with ", onward),
            map(_revision_due, self.kits),
            tag("div", (self._tile(kit, records[kit].done) for kit in self.kits), class_="tiles games"),
            (note(problem, tone="bad") for problem in self.problems),
            tag(
                "p",
                "Own one of these games? ",
                link("Enter the values from your box", "your-box.ipynb"),
                ".",
                style="margin-top:12px",
            ),
            tag(
                "p",
                "Do you write Python? Each game's Notebooks has a tour and studies to edit. On the toolkit: ",
                Markup(" · ").join(
                    tag("a", t, href=f"toolkit/{s}.ipynb", data_editor=True) for s, t in TOOLKIT.items()
                ),
            ),
        )

    def _unfinished_games(self) -> Markup:
        recents = {kit: Recents(kit.game) for kit in self.kits}
        games = [(entry, kit, page) for kit in self.kits for entry, page in _left_unfinished(kit, recents[kit])]
        rows = [
            tag(
                "div",
                link(f"Continue your game of {kit.engine.title}", _href(kit, page), "button main"),
                tag("span", entry.label, " ", tag("small", age(entry))),
                class_="row",
            )
            for entry, kit, page in sorted(games, key=lambda game: -game[0].updated)
        ]
        damaged = any(kept.found_damage for kept in recents.values())
        return join(damaged and note(DAMAGED, tone="hint"), bool(rows) and note(rows))

    def _tile(self, kit: Kit, done: set[str]) -> Markup:
        pages = contents(kit)
        steps = [step.id for page in pages if page.shelf == "Learn" for step in page.steps]
        finished = sum(step in done for step in steps)
        shelves = (
            tag(
                "details",
                tag("summary", tag("b", shelf)),
                (
                    tag("div", _page_link(kit, page), " ✓" if _is_done(page, done) else "")
                    for page in pages
                    if page.shelf == shelf
                ),
                open=shelf in ("Learn", "Play"),
            )
            for shelf in SHELVES
            if any(page.shelf == shelf for page in pages)
        )
        begin = link(
            "Continue" if finished else f"{'Learn' if steps else 'Play'} {kit.engine.title}",
            _href(kit, resume_at(kit, done)),
            "button main",
        )
        guided = next(page for page in pages if page.slug == GUIDED)
        by_playing = (
            GUIDED not in done and finished < len(steps) and link("Learn by playing", _href(kit, guided), "button")
        )
        return tag(
            "section",
            tag("h2", kit.engine.title),
            tag(
                "div",
                self.covers[kit],
                class_=f"cover board {kit.game}",
                aria_hidden="true",
            ),
            tag("p", kit.course.tagline, class_="tagline"),
            tag("div", begin, by_playing, class_="row"),
            bool(steps) and tag("small", f"{finished} of {len(steps)} steps"),
            bool(steps) and tag("progress", value=finished, max=len(steps)),
            shelves,
            tag("p", kit.engine.credit, class_="soft"),
            class_="tile",
        )

    def describe(self) -> str:
        return "\n".join(f"{kit.engine.title}: {page.title}" for kit in self.kits for page in contents(kit))
