"""Fuego in a notebook's cells."""

from __future__ import annotations

from typing import Any

from rulebook import Game
from rulebook.core.events import counted
from rulebook.fuego.study.referee import Trick
from rulebook_widgets.fuego.tools.graph import table_chart
from rulebook_widgets.kit import Displays
from rulebook_widgets.showing import html
from rulebook_widgets.showing.cards import story
from rulebook_widgets.showing.course import course_chart
from rulebook_widgets.ui.markup import Markup

ORDINALS = ("first", "second", "third", "fourth")


def trick_card(trick: Trick) -> Markup:
    if trick.winner is None:
        return html.card("No card wins", story(trick.events))
    return html.card(
        f"The {ORDINALS[trick.winner]} card wins, for {counted(trick.flames, 'flame')}", story(trick.events)
    )


def flames_course(game: Game[Any]) -> Any:
    return course_chart(game, "Flames", lambda past: past.state.flames)


DISPLAYS = Displays(cards={Trick: trick_card}, graph=table_chart, course=flames_course)
