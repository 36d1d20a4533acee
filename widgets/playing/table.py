"""The play table: a whole game between people and bots."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook import Game, RulebookError, make_bot
from rulebook.core.events import Event, counted, listed
from rulebook.core.moves import Move
from rulebook.core.record import Entry
from rulebook.core.saving import save_text
from rulebook.core.scripts import roll_on
from rulebook.core.values import Value
from rulebook.files.saves import read_save
from rulebook.games import engine_named
from rulebook_widgets import home
from rulebook_widgets.analysis.what_if import WhatIfPanel
from rulebook_widgets.keeping.history import History
from rulebook_widgets.keeping.recents import TABLE, Bookmark, Work
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.board_panel import as_seen, view_of
from rulebook_widgets.playing.log import latest_first
from rulebook_widgets.playing.saves import Saves, require_game
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.seating import OWN, PERSON, NewGame, OwnBots, Seats
from rulebook_widgets.showing import stills
from rulebook_widgets.ui.confirm import Confirm
from rulebook_widgets.ui.forms import chosen, select
from rulebook_widgets.ui.markup import Markup, button, note, tag
from rulebook_widgets.ui.panel import tick

PACES = {1500: "Bots: slow", 750: "Bots: steady", 250: "Bots: quick", 0: "Bots: instant"}
"""Milliseconds between one bot's turn and the next."""
MOVES_A_TICK = 12
QUICK_BOTS = ("random", "heuristic")


class Table(WhatIfPanel):
    title = "the game"

    def __init__(self, kit: Kit, game: Game[Any], seats: Seats | None = None, own_bots: OwnBots | None = None) -> None:
        self.kit, self.own_bots = kit, own_bots or {}
        self.pace = 750
        self.sit(game, seats or Seats.read(Value(None), game))
        self.bookmark = Bookmark(opening=game.entry)
        seated = zip(self._names(), self.seats.players, strict=True)
        self._opened_with = ", ".join(f"{name} ({player})" for name, player in seated)

    def sit(self, game: Game[Any], seats: Seats) -> None:
        roll_on(game)
        game.manual = False
        self.game, self.seats, self.child, self.bookmark = game, seats, None, Bookmark()
        self.people = [seat for seat, player in enumerate(seats.players) if player == PERSON]
        self.hands_open = False
        self.bot_fault = ""
        """Why a user's own bot has not moved."""
        self.before = game.copy()
        self._put_down()

    def game_on_screen(self) -> Game[Any]:
        return self.game.copy()

    def show_game(self, game: Game[Any]) -> None:
        require_game(game.name, self.kit.game, "That game")
        self.sit(game, self.seats if game.players == self.game.players else Seats.read(Value(None), game))

    def _put_down(self) -> None:
        """Forget who has the device, so that with several people the next one must say who they are."""
        self.holder: int | None = self.people[0] if len(self.people) == 1 else None
        """Who has the device, and so whose secrets may show."""
        self.reset_clicks()

    def _names(self) -> Sequence[str]:
        return (*self.seats.names, *self.kit.engine.event.seat_names[len(self.seats.names) : self.game.players])

    def work(self) -> Work:
        game, steps, names = self.game, self.game.entry.line(), self._names()
        state = {
            "seats": self.seats._asdict(),
            "pace": self.pace,
            "picked": self.picked,
            "hands_open": self.hands_open,
            "marked_from": self.before.entry.depth,
        }
        bots = game.players - len(self.people)
        players = listed([*(names[seat] for seat in self.people), *[counted(bots, "bot")] * bool(bots)])
        label = f"{players}: {'finished' if game.is_over else counted(sum(bool(s.move) for s in steps), 'move')}"
        private = len(self.people) > 1 and not game.is_over and game.engine.has_secrets
        return Work(TABLE, state, History(game, steps, {}), label, private)

    def restore(self, state: Value, history: History | None) -> None:
        game = (history or state.fail("has no game.")).game
        seats, pace = Seats.read(state["seats"], game, self.own_bots), state["pace"].choice(PACES)
        hands_open, marked_from = state["hands_open"].flag(), state["marked_from"].integer(0, 10**9)
        self.sit(game, seats)
        self.pace, self.hands_open = pace, hands_open and len(self.people) < 2
        self.before.go_to(game.entry.line()[min(marked_from, game.entry.depth)])
        self.pick_again(state.get("picked", []))

    @property
    def all_open(self) -> bool:
        return self.hands_open or not self.kit.engine.has_secrets

    @property
    def guards_secrets(self) -> bool:
        return len(self.people) > 1 and not self.all_open and not self.game.is_over

    @property
    def must_pass(self) -> bool:
        return self.game.to_move in self.people and self.game.to_move != self.holder and not self.all_open

    @property
    def viewer(self) -> int | None:
        if self.all_open and self.game.to_move in self.people:
            return self.game.to_move
        return None if self.must_pass else self.holder

    def scene(self) -> Scene[Any]:
        game, viewer = self.game, self.viewer
        return Scene(
            view=view_of(game, viewer, self.all_open),
            me=viewer or 0,
            moves=game.legal_moves() if viewer is not None and viewer == game.to_move else (),
            picked=self.picked,
            events=as_seen(self._recent(), viewer, self.all_open),
            before=view_of(self.before, viewer, self.all_open),
            custom_names=self.seats.names,
        )

    def _recent(self) -> list[Event]:
        return [event for step in self.game.entry.line()[self.before.entry.depth + 1 :] for event in step.events]

    def render(self) -> Markup:
        scene, game = self.scene(), self.game
        log = as_seen(game.open_log(), self.viewer, self.all_open)
        actions = [
            button("Undo", "undo", "quiet", self._last_decision() is not None),
            button("What if?", "what_if", "quiet", self.viewer is not None or not self.guards_secrets),
            button("What should I do?", "advice", "quiet", bool(scene.moves)),
        ]
        pressed = str(self.all_open).lower()
        more = [
            self.study_buttons(scene),
            button("New game…", "new"),
            button("Save or open…", "saves"),
            game.engine.has_secrets
            and button("All hands open", "open_hands", "on" if self.all_open else "", aria_pressed=pressed),
            select("pace", "Pace of the bots", PACES, self.pace),
        ]
        return self.laid_out(
            scene,
            "Play a game",
            words=game.notice and note(game.notice, tone="hint"),
            prompt=[self._status(scene), self.controls(scene)],
            actions=actions,
            log=latest_first(game.engine, log, len(scene.events), scene.names),
            more=more,
        )

    def _status(self, scene: Scene[Any]) -> Markup:
        seat = self.game.to_move
        if seat is None:
            winners = listed([scene.names[winner] for winner in self.game.winners] or ["nobody"])
            review = button("See the turning points", "review", "main")
            return note(tag("p", tag("b", f"Game over. Won by {winners}.")), review, tone="good")
        if self.must_pass:
            reveal = button(f"I am {scene.names[seat]}: show my hand", "reveal", "main")
            return note(tag("p", f"Pass the device to {scene.names[seat]}."), reveal, tone="hint")
        if seat in self.people:
            return tag("h3", f"Your move, {scene.names[seat]}")
        if self.bot_fault:
            buttons = tag("div", button("Ask it again", "ask_again"), button("Move for it", "stand_in"), class_="row")
            return note(tag("p", self.bot_fault), buttons, tone="bad")
        return tag("h3", f"{scene.names[seat]} is playing…", tick(self.pace * (2 if len(scene.events) > 3 else 1)))

    def still(self) -> str:
        return stills.example_still(self.kit.game)

    def describe(self) -> str:
        """The seats that the cell asked for: nothing of the deal, or of a game that was resumed."""
        return f"{self.kit.engine.title}: {self._opened_with}"

    def make(self, move: Move) -> None:
        self.before = self.game.copy()
        self.game.play(move)

    def on_tick(self, _: str) -> None:
        """One bot's turn, so that each can be watched; when instant, several."""
        game, first = self.game, self.game.to_move
        if first is None or first in self.people:
            return
        if self.pace or self.game.entry.seat in self.people:
            self.before = game.copy()
        for _move in range(MOVES_A_TICK):
            seat = game.to_move
            if seat is None or seat in self.people or (self.pace and seat != first):
                return
            player = self.seats.players[seat]
            self._move_for(player)
            if player not in QUICK_BOTS or (self.pace and len(self._recent()) >= 3):
                return

    def _move_for(self, player: str) -> None:
        game, self.bot_fault = self.game, ""
        view, moves = game.view(game.to_move), game.legal_moves()
        if player not in self.own_bots:
            game.play(make_bot(player, game.luck.seed // 2 + game.entry.depth)(view, moves))
            return
        try:
            move = game.allowed(self.own_bots[player](view, moves))
        except Exception as error:  # the user's code may raise anything, and the game must outlive that
            cause = str(error) if isinstance(error, RulebookError) else f"{type(error).__name__}: {error}"
            self.bot_fault = f"Your bot {player.removeprefix(OWN)} did not make a move. {cause}"
        else:
            game.play(move)

    def on_ask_again(self, _: str) -> None:
        self.bot_fault = ""

    def on_stand_in(self, _: str) -> None:
        if self.bot_fault:
            self._move_for("heuristic")

    def _last_decision(self) -> Entry | None:
        steps = reversed(self.game.entry.line())
        return next((step.parent for step in steps if step.move and step.seat in self.people), None)

    def on_undo(self, _: str) -> None:
        if step := self._last_decision():
            was_passed = self.must_pass
            self.game.go_to(step)
            self.bot_fault = ""
            self.before = self.game.copy()
            self.reset_clicks()
            if was_passed or self.must_pass:
                self._put_down()

    def on_reveal(self, _: str) -> None:
        if self.must_pass:
            self.holder = self.game.to_move

    def on_open_hands(self, _: str) -> None:
        if self.hands_open:
            self._show_hands(False)
        else:
            warning = "Everyone at this device will see every hand and every secret choice."
            self.child = Confirm("Open all hands?", warning, "Yes, show everything", lambda: self._show_hands(True))

    def _show_hands(self, shown: bool) -> None:
        self.hands_open = shown
        self._put_down()

    def on_pace(self, _: str, index: str) -> None:
        self.pace = chosen(PACES, index)

    def on_new(self, _: str) -> None:
        self.child = NewGame(self.game, self.seats, home.box(self.kit.game), self.sit, self.own_bots)

    def on_saves(self, _: str) -> None:
        self.child = Saves(self, lambda: save_text(self.game, table=self.seats._asdict()), self._open)

    def _open(self, text: str, name: str) -> None:
        saved = read_save(text, name, engine_named)
        require_game(saved.game.name, self.kit.game, name)
        self.sit(saved.game, Seats.read(saved.table, saved.game, self.own_bots))

    def on_advice(self, _: str) -> None:
        from rulebook_widgets.analysis.advice import Advice

        if self.scene().moves:
            self.child = Advice(self.kit, self.game, self.seats.names, self._take_advice)

    def _take_advice(self, move: Move) -> None:
        self.child = None
        self.on_move(str(move))

    def on_review(self, _: str) -> None:
        from rulebook_widgets.analysis.review import ReviewPanel

        if self.game.is_over:
            self.child = ReviewPanel(self.kit, self.game, self.seats.names)
