"""A wrong puzzle move's refutation, shown on the board one step at a time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rulebook import CHANCE, Game
from rulebook.core.events import Event
from rulebook.core.moves import Move
from rulebook.study.puzzles import Puzzle
from rulebook.study.refutations import Ply, refute
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.log import cited_line
from rulebook_widgets.playing.results import outcomes_of
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.words import speaker
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import tick

PACE = 2200
"""Milliseconds from one step to the next."""
MOST_LINES = 2


def odds(chance: Fraction) -> str:
    if chance in (0, 1):
        return "certain" if chance else "impossible"
    exactly = f"{chance.numerator:,} in {chance.denominator:,}"
    return f"{exactly} ({float(chance):.1%})".replace(".0%", "%")


class Frame(NamedTuple):
    game: Game[Any]
    lead: str
    """Whose step it is."""
    headline: str = ""


class Playback:
    """It runs by itself until the learner steps through it by hand."""

    def __init__(self, kit: Kit, puzzle: Puzzle, game: Game[Any], move: Move, values: Mapping[Move, Fraction]) -> None:
        self.kit, self.puzzle, self.start = kit, puzzle, game
        self.refutation = refute(puzzle, game, move, values)
        self.frames = list(self._frames())
        self.go(0, playing=True)

    def _frames(self) -> Iterator[Frame]:
        """A step that tells nothing is left out. A result shows the table as it stood, before it was cleared."""
        line, names, told = self.refutation.line, self.kit.engine.event.seat_names, -1
        for ply in line:
            results = outcomes_of(ply.game, self.kit.story, names)
            frames = [Frame(one.game, "Then", one.result.headline) for one in results]
            if ply.game.is_over or not results:
                frames.append(Frame(ply.game, "Then"))
            frames[0] = frames[0]._replace(lead=self._lead(ply))
            for frame in frames:
                if (logged := len(frame.game.open_log())) > told or frame.game.is_over:
                    told = logged
                    yield frame
        yield from (Frame(game, "Then") for game in self.refutation.shortfall.sequel)

    def _lead(self, ply: Ply) -> str:
        if ply is self.refutation.line[0]:
            return "Your move"
        if ply.seat == CHANCE:
            return "Then" if ply.likelihood == 1 else f"Luck, {odds(ply.likelihood)}"
        return "Your best try" if ply.seat in self.puzzle.seats else "The reply"

    def go(self, step: int, playing: bool = False) -> None:
        self.step = min(max(step, 0), len(self.frames) - 1)
        self.playing = playing and not self.is_at_the_end

    @property
    def frame(self) -> Frame:
        return self.frames[self.step]

    @property
    def is_at_the_end(self) -> bool:
        return self.step == len(self.frames) - 1

    @property
    def _before(self) -> Game[Any]:
        return self.frames[self.step - 1].game if self.step else self.start

    @property
    def _events(self) -> Sequence[Event]:
        return self.frame.game.open_log()[len(self._before.open_log()) :]

    def scene(self) -> Scene[Any]:
        return Scene(
            view=self.frame.game.open_view(),
            me=self.puzzle.seats[0],
            events=self._events,
            before=self._before.open_view(),
            point_at=self.refutation.shortfall.points_at if self.is_at_the_end else (),
        )

    def told(self) -> Markup:
        """The verdict; then what this step does, or at the last, why it all fails."""
        chance, best, _, shortfall = self.refutation
        engine, say = self.kit.engine, speaker(self.kit.engine, self.start.setup.box)
        if chance:
            verdict = f" That lowers your chance to {odds(chance)}, from {odds(best)}. Here is one way that it fails."
        else:
            verdict = " After that move it cannot be done."
        if self.is_at_the_end:
            rule = engine.catalogue.rules.get(shortfall.rule)
            beaten = cited_line(engine, f"Beaten by: {rule.title if rule else 'the rules'}.", shortfall.rule)
            step = join(tag("p", say(shortfall.words)), tag("div", beaten, class_="log"))
        else:
            lines = [say(str(event)) for event in self._events[:MOST_LINES]]
            step = tag("p", tag("b", f"{self.frame.lead}: "), " ".join([*lines, self.frame.headline]).strip())
        return note(tag("p", tag("b", "Not the best." if chance else "No."), verdict), step, tone="bad")

    def buttons(self) -> list[Any]:
        if len(self.frames) == 1:
            return []
        return [
            button("←", f"step {self.step - 1}", enabled=self.step > 0, aria_label="The step before"),
            tag("small", f"{self.step + 1} of {len(self.frames)}", self.playing and tick(PACE), class_="counter"),
            button("→", f"step {self.step + 1}", enabled=not self.is_at_the_end, aria_label="The next step"),
        ]
