"""What a board is drawn from, and how its pieces become clickable."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple

from rulebook.core.events import Event
from rulebook.core.game import View
from rulebook.core.machine import S
from rulebook.core.moves import HIDDEN, Move
from rulebook_widgets.playing.names import shortened
from rulebook_widgets.playing.regions import Regions, arranged, arranged_picture, composed
from rulebook_widgets.playing.tagging import UNTAGGED, Attributes, Movable, Tagging
from rulebook_widgets.ui.markup import Markup, join, tag
from rulebook_widgets.ui.stage import phase_bar


@dataclass(frozen=True)
class Scene(Generic[S]):
    """One moment as one viewer sees it. Any state can turn up: mid-deal, at a chance step, or over."""

    view: View[S]
    me: int = 0
    """The seat drawn nearest the viewer. Other hands show too when the view holds them."""
    moves: Sequence[Move] = ()
    """`me`'s legal moves. Empty when it is not for the viewer to move, and then nothing can be clicked."""
    picked: tuple[str, ...] = ()
    """The first clicks of a move that takes several. The board gives these words their meaning."""
    events: Sequence[Event] = ()
    """What has just happened, for marking."""
    before: View[S] | None = None
    """The view before those events, for showing what moved."""
    point_at: Sequence[str] = ()
    """What a lesson is talking about."""
    custom_names: Sequence[str] = ()
    narrow: bool = False
    """Whether to draw for a phone."""
    tagging: Tagging = UNTAGGED

    @property
    def state(self) -> S:
        return self.view.state

    @cached_property
    def names(self) -> Sequence[str]:
        return (*self.custom_names, *self.view.engine.event.seat_names[len(self.custom_names) :])

    def short_names(self, letters: int) -> Sequence[str]:
        """`names`, cut to fit, and still different from each other."""
        return shortened(self.names[: self.view.setup.players], letters)

    @cached_property
    def legal(self) -> frozenset[str]:
        return frozenset(map(str, self.moves))

    def plays(self, move: Move | str, label: str, *children: Any, name: str = "", **attributes: Any) -> Markup:
        """An SVG group that tries `move` when clicked. It is lit if legal; if not, the engine says why."""
        return self._group(f"move {move}", label, str(move) in self.legal, False, name, children, attributes)

    def picks(
        self,
        words: Sequence[str],
        label: str,
        *children: Any,
        lit: bool,
        chosen: bool = False,
        name: str = "",
        **attributes: Any,
    ) -> Markup:
        """An SVG group that makes `picked` become `words`. Work `lit` out from `moves`, not from the rules."""
        return self._group(" ".join(("pick", *words)), label, lit, chosen, name, children, attributes)

    def part(self, name: str, *children: Any, **attributes: Any) -> Markup:
        """An SVG group that a lesson can point at by `name`."""
        return self._group(None, "", False, False, name, children, attributes)

    @property
    def by_hand(self) -> bool:
        """The lab's editor is open, so places that are otherwise bare should be drawn."""
        return self.tagging.by_hand

    def piece(self, kind: str, what: str | int, place: str | int, label: str) -> Attributes:
        """Attributes for a piece that stands in `place`, and can be moved by hand to any that takes its `kind`."""
        return {} if what == HIDDEN else self.tagging.piece(Movable(kind, str(what), str(place)), label)

    def place(self, name: str | int, label: str, *kinds: str) -> Attributes:
        """Attributes for somewhere that pieces of these kinds can be put."""
        return self.tagging.place(str(name), label, kinds)

    def shows(self, *labels: str, seat: int | None = None) -> Attributes:
        """Attributes for what shows the `Fact`s with these labels, so that Compare can mark it."""
        return self.tagging.shows(labels, seat)

    def _group(
        self,
        act: str | None,
        label: str,
        lit: bool,
        chosen: bool,
        name: str,
        children: Any,
        more: dict[str, Any],
    ) -> Markup:
        live = bool(act and self.moves)
        marks = {"lit": lit and live and not chosen, "picked": chosen, "pointed": name in self.point_at}
        classes = " ".join([*(mark for mark, on in marks.items() if on), *more.pop("class_", "").split()])
        clicks = {"data_act": act, "tabindex": 0, "role": "button", "aria_label": label} if live else {}
        tooltip = label and tag("title", label)
        return tag("g", tooltip, children, class_=classes or None, data_part=name or None, **clicks, **more)


def halo(x: float, y: float, width: float, height: float, radius: float = 8) -> Markup:
    """The outline that shows when its parent group is lit, picked, focused or pointed at."""
    return tag("rect", x=x - 3, y=y - 3, width=width + 6, height=height + 6, rx=radius + 3, class_="halo")


class Choice(NamedTuple):
    """A button under the board: a move to try, or (as a tuple) words to pick."""

    label: str
    does: Move | str | tuple[str, ...]


def _phases_of_the_table(scene: Scene[Any]) -> tuple[Sequence[str], int | None]:
    phases = scene.view.engine.machine.phases
    now = (n for n, steps in enumerate(phases.values()) if any(step.name == scene.state.step for step in steps))
    return [phase[:1].upper() + phase[1:] for phase in phases], next(now, None)


def _title_of_the_step(scene: Scene[Any]) -> str:
    return f"{scene.view.engine.machine.steps[scene.state.step].title}."


def _notation(scene: Scene[Any], move: Move) -> str:
    return str(move)[:1].upper() + str(move)[1:]


@dataclass(frozen=True)
class Board:
    """A game's picture: pure functions of a scene. The defaults come from its table of steps."""

    draw: Callable[[Scene[Any]], Markup]
    """The whole table as one SVG."""
    phases: Callable[[Scene[Any]], tuple[Sequence[str], int | None]] = _phases_of_the_table
    """The phase strip's labels, and which one is now."""
    prompt: Callable[[Scene[Any]], str] = _title_of_the_step
    """What the viewer is to do and how, when there are moves."""
    choices: Callable[[Scene[Any]], Sequence[Choice]] | None = None
    """Buttons for whatever is not clicked on the picture. Between them they reach every legal move."""
    label: Callable[[Scene[Any], Move], str] = _notation
    """Any move or chance outcome, in a player's words."""
    regions: Callable[[Scene[Any]], Regions] | None = None
    """The table in parts that fit any screen. Without them, the screen shows `draw`."""

    @classmethod
    def of_regions(cls, regions: Callable[[Scene[Any]], Regions], *rest: Any, **named: Any) -> Board:
        """A board whose `draw` puts its regions together. The other arguments are those after `draw`."""
        return replace(cls(lambda scene: composed(regions(scene)), *rest, **named), regions=regions)

    def on_screen(self, scene: Scene[Any]) -> Markup:
        game = scene.view.engine.name
        return arranged(self.regions(scene), game) if self.regions else arranged_picture(self.draw(scene), game)

    def buttons(self, scene: Scene[Any]) -> Sequence[Choice]:
        """Without `choices`, one for each legal move."""
        if self.choices is None:
            return [Choice(self.label(scene, move), move) for move in scene.moves]
        return self.choices(scene)


def table_on_screen(board: Board, scene: Scene[Any], narrow: bool) -> Markup:
    """The phases and the board, for a `stage`."""
    return join(phase_bar(*board.phases(scene)), board.on_screen(replace(scene, narrow=narrow)))
