"""A game's notebooks in reading order: its own chapters, and the pages that every game has."""

from __future__ import annotations

from typing import get_args

from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.steps import Cell, Chapter, Shelf

SHELVES: tuple[Shelf, ...] = get_args(Shelf)
GUIDED = "guided"
"""The guided game's page, and its mark among the learner's progress."""
COMMON_PAGES: tuple[tuple[Shelf, str, str, str], ...] = (
    ("Play", GUIDED, "Your first game, guided", "A whole game, with a coach. Each rule comes when it first matters."),
    (
        "Play",
        "play",
        "Play a whole game",
        "You take the first seat against bots. **New game** changes the players and options.",
    ),
    ("Play", "quiz", "Ready for game night?", "Fresh positions every time. What you miss comes back."),
    ("Play", "puzzles", "Puzzles", "Find the best move. Every answer is proved, and every best move counts."),
    (
        "Explore",
        "lab",
        "The what-if lab",
        "Set up any position, choose how the luck falls, and compare lines.",
    ),
    ("Explore", "cards", "Cards and pieces", "Everything in the box, with where each value comes from."),
    ("Game night", "referee", "Settle a dispute", "Enter what is on your table, or search the rules."),
    (
        "Game night",
        "teach",
        "Teach a group",
        "A set-up checklist, a five-minute script and a player aid to print.",
    ),
)


def code(call: str) -> Cell:
    """A cell that shows one of `rulebook_widgets`' screens."""
    return Cell("code", f"from rulebook_widgets import {call.partition('(')[0]}\n\n{call}")


def contents(kit: Kit) -> list[Chapter]:
    common = [
        Chapter(slug, title, summary, cells=[code(f'{slug}("{kit.game}")')], shelf=shelf)
        for shelf, slug, title, summary in COMMON_PAGES
        if kit.has(slug)
    ]
    if not kit.has("referee"):  # the rule search is on the referee's page
        search = [code(f'rule_search("{kit.game}")')]
        common.append(Chapter("rules", "Search the rules", "Ask in your own words.", cells=search, shelf="Game night"))
    return sorted([*kit.course.chapters, *common], key=lambda page: (SHELVES.index(page.shelf), page.slug != GUIDED))


def chapter_after(kit: Kit, chapter: Chapter) -> Chapter:
    """The next page, except that the last lesson for a first game leads straight to playing one."""
    pages = [page for page in contents(kit) if page.shelf != "Notebooks"]
    following = pages[([page.slug for page in pages].index(chapter.slug) + 1) % len(pages)]
    if chapter.shelf == "Learn" != following.shelf:
        return next(page for page in pages if page.shelf == "Play")
    return following
