""" "Why did Raven do that?": the bots' latest moves, explained from what an onlooker knew."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from rulebook import Game
from rulebook.core.events import Event, seen_by
from rulebook.study.reasons import Reason, case_for
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.pointing import parts_of_reasons, reasoned
from rulebook_widgets.playing.scene import Scene, table_on_screen
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.words import speaker
from rulebook_widgets.ui.markup import Markup, tag
from rulebook_widgets.ui.panel import Panel
from rulebook_widgets.ui.stage import stage

FURTHEST_BACK = 40
MOST_LISTED = 8


class Explained(NamedTuple):
    seat: int
    event: Event
    """What everyone saw it do."""
    before: Game[Any]
    reasons: Sequence[Reason]


def explained_moves(kit: Kit, game: Game[Any], people: Collection[int], names: Sequence[str]) -> Iterator[Explained]:
    """The bots' last run of open moves, the latest first. One that declines an offer, or shows nothing, is no move."""
    found = False
    for entry in reversed(game.entry.since_staged()[-FURTHEST_BACK:]):
        if entry.parent is None or entry.move is None or entry.seat is None or not entry.is_decision:
            continue
        before = game.copy()
        before.go_to(entry.parent)
        if (offer := kit.story.offers.get(before.next_step)) and entry.move == offer.decline:
            continue
        told = [event for event in seen_by(entry.events[:1], None) if event.seat == entry.seat]
        if entry.seat in people:
            if found:
                return
        elif told and (reasons := case_for(before.view(None), entry.move, names)):
            found = True
            yield Explained(entry.seat, told[0], before, reasons)


class BotsMoves(Panel):
    title = "Why did they do that?"

    def __init__(self, kit: Kit, moves: Iterator[Explained], seats: Seats, viewer: int | None) -> None:
        self.kit, self.seats, self.viewer = kit, seats, viewer
        self.moves = list(islice(moves, MOST_LISTED))
        self.chosen = 0

    def on_choose(self, index: str) -> None:
        self.chosen = min(int(index), len(self.moves) - 1)

    def render(self) -> Markup:
        shown = self.moves[self.chosen]
        view, parts = shown.before.view(self.viewer), parts_of_reasons(shown.reasons)
        scene = Scene(view, self.viewer or 0, point_at=parts, custom_names=self.seats.names)
        rows = (self._row(move, number, scene.names) for number, move in enumerate(self.moves))
        return stage(
            table_on_screen(self.kit.board, scene, self.narrow),
            narrow=self.narrow,
            heading=tag("h2", f"Why did {scene.names[shown.seat]} do that?"),
            prompt=tag("div", tag("small", "The latest first. The board is as it stood before the move."), rows),
            log=tag("p", "This is what anyone could see. A bot also knows its own secrets.", class_="soft"),
        )

    def _row(self, move: Explained, number: int, names: Sequence[str]) -> Markup:
        heading = speaker(self.kit.engine, move.before.setup.box)(move.event.text(names))
        words = [reason.words for reason in move.reasons]
        if self.seats.players[move.seat] == "random":
            words.append("But this bot moves at random.")
        return reasoned(heading, words, parts_of_reasons(move.reasons), f"choose {number}", number == self.chosen)
