"""A game as one HTML file that replays it with no Python and no network. `replay_file.js` shows its frames."""

from __future__ import annotations

import base64
import gzip
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rulebook import CHANCE, Game
from rulebook.core.events import Event, listed
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.board_panel import as_seen, view_of
from rulebook_widgets.playing.log import stand_in_notice
from rulebook_widgets.playing.results import final_result, outcomes_of, result_card
from rulebook_widgets.playing.scene import Scene, table_on_screen
from rulebook_widgets.playing.story import Result
from rulebook_widgets.playing.turns import GameLog
from rulebook_widgets.playing.words import speaker
from rulebook_widgets.reference.documents import UNOFFICIAL, document
from rulebook_widgets.ui.assets import script, stylesheet
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.stage import stage

HERE = Path(__file__).parent
NOTHING_FETCHED = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:"
NO_SCRIPTS = "This is how the game ended. To step through it, open this file in a web browser."
PIECE_STARTS = re.compile(r"(?=<(?:g|svg|div|details)\b)")


class ReplayFile:
    """Call `draw_next` until it `is_drawn`, and then take its `text`. With no `seat`, every hand shows."""

    def __init__(self, game: Game[Any], names: Sequence[str] = (), seat: int | None = None, nearest: int = 0) -> None:
        self.kit, self.game, self.seat = Kit(game.name), game.copy(), seat
        self.me = nearest if seat is None else seat
        self.names = (*names, *game.engine.event.seat_names[len(names) :])
        self.entries = game.entry.since_staged()
        self.drawn = 0
        self._shown: Game[Any] | None = None
        self._pieces: dict[str, int] = {}
        """Most of a frame is in the one before, so each piece of HTML is stored once."""
        self._frames: dict[str, list[list[int]]] = {"wide": [], "narrow": []}
        self._last = Markup()

    @property
    def is_drawn(self) -> bool:
        return self.drawn == len(self.entries)

    def draw_next(self) -> None:
        game = self.game.copy()
        game.go_to(self.entries[self.drawn])
        self.drawn += 1
        for moment, result in self._moments(game):
            earlier = len(self._shown.open_log()) if self._shown else 0
            before = view_of(self._shown, self.seat, self.seat is None) if self._shown else None
            view, events = view_of(moment, self.seat, self.seat is None), self._seen(moment.open_log()[earlier:])
            scene = Scene(view, self.me, events=events, before=before, custom_names=self.names[: game.players])
            for shape, frames in self._frames.items():
                self._last = self._frame(moment, scene, result, shape == "narrow")
                frames.append(self._stored(self._last))
            self._shown = moment

    def _moments(self, game: Game[Any]) -> Iterator[tuple[Game[Any], Result | None]]:
        """Each result of a move, on the table as it then stood, and the table afterwards."""
        yield from ((outcome.game, outcome.result) for outcome in outcomes_of(game, self.kit.story, self.names))
        if game.is_over:
            yield game, final_result(game, self.kit.story, self.names)
        elif self.is_drawn or self._seen(game.entry.events) or (self._shown is None and game.to_move != CHANCE):
            yield game, None

    def _seen(self, events: Sequence[Event]) -> list[Event]:
        return as_seen(events, self.seat, self.seat is None)

    def _log(self, game: Game[Any]) -> GameLog:
        return GameLog(game, self.kit.story, self.names, self._seen)

    def _frame(self, game: Game[Any], scene: Scene[Any], result: Result | None, narrow: bool) -> Markup:
        say = speaker(game.engine, game.setup.box)
        if result:
            prompt = result_card(game, result, self.names, Markup())
        else:  # a phone's log is in its drawer
            news = " ".join(say(event.text(self.names)) for event in scene.events)
            prompt = join(narrow and tag("p", news, class_="news"))
        return stage(
            table_on_screen(self.kit.board, scene, narrow),
            narrow=narrow,
            heading=tag("h2", self.title),
            prompt=prompt,
            log=self._log(game).latest(len(scene.events)),
            more=stand_in_notice(game.setup.box, game.setup.options),
        )

    def _stored(self, html: str) -> list[int]:
        return [self._pieces.setdefault(piece, len(self._pieces)) for piece in PIECE_STARTS.split(str(html))]

    @property
    def title(self) -> str:
        return f"{self.game.engine.title}: {listed(self.names[: self.game.players])}"

    def text(self) -> str:
        log = self._log(self.game)
        whole = tag("div", map(log.draw, reversed(list(log.turns()))), class_="log whole")
        back = tag("div", button("← Back to the replay", "close"), class_="row")
        shown = {"log": self._stored(join(back, whole, tag("p", UNOFFICIAL, class_="soft"))), **self._frames}
        written = json.dumps({"pieces": list(self._pieces), **shown}, separators=(",", ":"))
        packed = base64.b64encode(gzip.compress(written.encode(), 6, mtime=0)).decode()
        styles, player = ((HERE / f"replay_file.{kind}").read_text(encoding="utf-8") for kind in ("css", "js"))
        head = [
            tag("meta", http_equiv="Content-Security-Policy", content=NOTHING_FETCHED),
            tag("style", Markup(stylesheet() + styles)),
        ]
        body = [
            self._controls(),
            tag("main", tag("div", note(NO_SCRIPTS), self._last, class_="rulebook")),
            tag("script", Markup(packed), type="text/plain", id="frames"),
            tag("script", Markup(script() + player), type="module"),
        ]
        return document(self.title, head, body)

    def _controls(self) -> Markup:
        return tag(
            "div",
            tag("button", "←", type="button", id="back", aria_label="One step back"),
            tag("button", "Play", type="button", id="play", class_="main"),
            tag("button", "→", type="button", id="on", aria_label="One step on"),
            tag(
                "input", type="range", id="slider", min=0, max=len(self._frames["wide"]) - 1, value=0, aria_label="Step"
            ),
            tag("output", id="count"),
            class_="rulebook rulebook-replay",
            hidden=True,
        )
