"""The log of a whole game, in turns. Only the turns on show are ever put into words."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from rulebook import CHANCE, Game
from rulebook.core.events import Event
from rulebook.core.record import Entry
from rulebook_widgets.playing.log import cited_line
from rulebook_widgets.playing.story import Story, has_facts
from rulebook_widgets.playing.words import speaker
from rulebook_widgets.ui.markup import Markup, button, join, tag
from rulebook_widgets.ui.panel import Panel

OPENING = "The start"
FEWEST_TURNS = 4
"""Beside a board. More show when more is new."""
MOST_OLD_LINES = 60
TURNS_A_PAGE = 40


class Turn(NamedTuple):
    heading: str
    events: list[Event]


@dataclass(frozen=True)
class GameLog:
    """A game's log as one viewer saw it."""

    game: Game[Any]
    story: Story
    names: Sequence[str]
    seen: Callable[[Sequence[Event]], list[Event]]

    def turns(self) -> Iterator[Turn]:
        """The latest first. Two in a row with one heading are one."""
        for heading, parts in groupby(self._parts(), lambda part: part.heading):
            yield Turn(heading, [event for part in reversed(list(parts)) for event in part.events])

    def _parts(self) -> Iterator[Turn]:
        waiting: list[Event] = []
        for entry in self._entries():
            for event in reversed(self.seen(entry.events)):
                waiting.append(event)
                if heading := self._heading(event, entry):
                    yield Turn(heading, waiting[::-1])
                    waiting = []
        if waiting:
            yield Turn(OPENING, waiting[::-1])

    def _entries(self) -> Iterator[Entry]:
        entry: Entry | None = self.game.entry
        while entry is not None:
            yield entry
            entry = None if entry.is_staged else entry.parent

    def _heading(self, event: Event, entry: Entry) -> str:
        if self.story.heading:
            return self.story.heading(event, self.names) if has_facts(event) else ""
        return "" if entry.seat is None or entry.seat == CHANCE else f"{self.names[entry.seat]}'s turn"

    def latest(self, new: int) -> Markup:
        """The last few turns, and all that hold any of the last `new` events, which are marked."""
        shown: list[Markup] = []
        more = False
        for turn in self.turns():
            if more := new <= 0 and len(shown) >= FEWEST_TURNS:
                break
            most = max(new, 0) + MOST_OLD_LINES
            more = len(turn.events) > most
            shown.append(self.draw(turn._replace(events=turn.events[-most:]), new))
            if more:
                break
            new -= len(turn.events)
        whole = more and button("The whole log…", "whole_log", "quiet")
        hint = tag("small", "Latest turn first. Click a line for its rule.")
        return join(hint, tag("div", shown, whole, class_="log", role="log"))

    def draw(self, turn: Turn, new: int = 0) -> Markup:
        lines, left = [], len(turn.events)
        for _, like in groupby(turn.events, self._kind):
            run = list(like)
            left -= len(run)
            lines.append(self._line(run, left < new))
        key = f"{turn.heading}: {turn.events[0].text(self.names)}"  # headings repeat
        return tag("div", tag("h4", turn.heading), lines, class_="turn", data_key=key)

    def _kind(self, event: Event) -> object:
        """Events of one kind, in a row, fold into a line."""
        words = self.story.runs.get(event.rule)
        if words is None or not has_facts(event):
            return event.rule, event.text(self.names)
        return event.rule, event.template, "{who}" in words and event.seat

    def _line(self, run: list[Event], is_new: bool) -> Markup:
        first, engine = run[0], self.game.engine
        words, parts = first.text(self.names), []
        if len(run) > 1 and first.rule in self.story.runs and has_facts(first):
            words, parts = _folded(run, self.story.runs[first.rule]).text(self.names), [e.text(self.names) for e in run]
        elif len(run) > 1:
            words += f" (×{len(run)})"
        say = speaker(engine, self.game.setup.box)
        unfolded = tuple(map(say, parts)) if len(set(parts)) > 1 else ()
        return cited_line(engine, say(words), first.rule, is_new, unfolded)


def _folded(run: Sequence[Event], template: str) -> Event:
    first = run[0]
    facts = {name: tuple(event.facts[name] for event in run) for name in first.facts if f"{{{name}}}" in template}
    counts = {"n": len(run), "seats": tuple(dict.fromkeys(event.seat for event in run))}
    return type(first)(first.rule, template, first.seat, **{**facts, **counts})


class WholeLog(Panel):
    title = "the whole log"

    def __init__(self, log: GameLog) -> None:
        self.log, self.turns = log, list(log.turns())[::-1]
        self.page = 0
        self.last_page = (len(self.turns) - 1) // TURNS_A_PAGE

    def render(self) -> Markup:
        start = self.page * TURNS_A_PAGE
        shown = self.turns[start : start + TURNS_A_PAGE]
        pages = {"First": 0, "← Earlier": self.page - 1, "Later →": self.page + 1, "Last": self.last_page}
        pager = self.last_page > 0 and tag(
            "div",
            (
                button(label, f"page {page}", enabled=page != self.page and 0 <= page <= self.last_page)
                for label, page in pages.items()
            ),
            tag("small", f"Page {self.page + 1} of {self.last_page + 1}"),
            class_="row",
        )
        hint = tag("small", "In the order of play. Click a line for its rule.")
        turns = tag("div", map(self.log.draw, shown), class_="log whole", data_key=self.page)
        return tag("div", pager, hint, turns)

    def on_page(self, number: str) -> None:
        self.page = min(max(int(number), 0), self.last_page)
