"""The play table: a whole game between people and bots."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from rulebook import Game, RulebookError, make_bot
from rulebook.core.events import counted, listed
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
from rulebook_widgets.playing.offers import declined, roll_call, still_offered, yet_to_answer
from rulebook_widgets.playing.results import Outcome, final_result, outcomes_of, result_card
from rulebook_widgets.playing.saves import Saves, require_game
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.seating import OWN, PERSON, NewGame, OwnBots, Seats
from rulebook_widgets.playing.story import Offer
from rulebook_widgets.playing.turns import GameLog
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
        self.unread: list[Outcome] = []
        """Results of the latest move. Nobody moves until each has had its click."""
        self._before = game.copy()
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
            "unread": len(self.unread),
        }
        bots = game.players - len(self.people)
        players = listed([*(names[seat] for seat in self.people), *[counted(bots, "bot")] * bool(bots)])
        label = f"{players}: {'finished' if game.is_over else counted(sum(bool(s.move) for s in steps), 'move')}"
        private = len(self.people) > 1 and not game.is_over and game.engine.has_secrets
        return Work(TABLE, state, History(game, steps, {}), label, private)

    def restore(self, state: Value, history: History | None) -> None:
        game = (history or state.fail("has no game.")).game
        seats, pace = Seats.read(state["seats"], game, self.own_bots), state["pace"].choice(PACES)
        hands_open, unread = state["hands_open"].flag(), state.get("unread", 0).integer(0, 1000)
        self.sit(game, seats)
        self.pace, self.hands_open = pace, hands_open and len(self.people) < 2
        self.unread = self._outcomes()[-unread:] if unread else []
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
    def _offer(self) -> Offer | None:
        return self.kit.story.offers.get(self.game.next_step)

    @property
    def _has_no_say(self) -> bool:
        """A person can only decline, and there is nobody to hide that from."""
        alone = len(self.people) == 1 or self.all_open
        return alone and self._offer is not None and self.game.legal_moves() == [self._offer.decline]

    @property
    def _waits_for_a_person(self) -> bool:
        return bool(self.unread) or (self.game.to_move in self.people and not self._has_no_say)

    @property
    def _may_ask_advice(self) -> bool:
        return bool(self.scene().moves) and not self.must_pass

    @property
    def viewer(self) -> int | None:
        if self.all_open and self.game.to_move in self.people:
            return self.game.to_move
        return None if self.must_pass else self.holder

    def scene(self) -> Scene[Any]:
        viewer, mover = self.viewer, self.game.to_move
        if self.unread:
            _, game, before = self.unread[0]
            events = game.open_log()[len(before.open_log()) :]
        else:
            game, before = self.game, self._before_last_move(viewer)
            events = [event for step in game.entry.line()[before.entry.depth + 1 :] for event in step.events]
        in_the_open = self.must_pass and game.next_step in self.kit.story.in_the_open
        may_move = not self.unread and mover is not None and (viewer == mover or in_the_open)
        return Scene(
            view=view_of(game, viewer, self.all_open),
            me=(mover if may_move else viewer) or 0,
            moves=game.legal_moves() if may_move else (),
            picked=self.picked,
            events=as_seen(events, viewer, self.all_open),
            before=view_of(before, viewer, self.all_open),
            custom_names=self.seats.names,
        )

    def _before_last_move(self, viewer: int | None) -> Game[Any]:
        """Where the marks begin: at the viewer's last move, or anybody's for an onlooker. Declining is no move."""
        seats = self.people if viewer is None else [viewer]
        entry = self.game.entry
        while entry.parent is not None and not entry.is_staged:
            is_theirs = entry.seat in seats and not declined(entry, self.game, self.kit.story)
            entry = entry.parent
            if is_theirs or not self.people:
                break
        if self._before.entry is not entry:
            self._before.go_to(entry)
        return self._before

    def game_log(self, scene: Scene[Any]) -> GameLog:
        log = super().game_log(scene)
        return replace(log, game=self.unread[0].game) if self.unread else log

    def render(self) -> Markup:
        scene, game = self.scene(), self.game
        actions = [
            button("Undo", "undo", "quiet", self._last_decision() is not None),
            button("What if?", "what_if", "quiet", self.viewer is not None or not self.guards_secrets),
            button("What should I do?", "advice", "quiet", self._may_ask_advice),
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
            log=self.log(scene),
            more=more,
        )

    def _status(self, scene: Scene[Any]) -> Markup:
        game, seat, names = self.game, self.game.to_move, scene.names
        if self.unread:
            return result_card(game, self.unread[0].result, names, button("Continue", "continue", "lit"))
        if seat is None:
            review = button("See the turning points", "review", "main")
            return result_card(game, final_result(game, self.kit.story, names), names, review)
        if self.must_pass:
            return self._ask_for(seat, scene)
        if self._waits_for_a_person:
            return tag("h3", f"Your move, {names[seat]}")
        if self.bot_fault:
            buttons = tag("div", button("Ask it again", "ask_again"), button("Move for it", "stand_in"), class_="row")
            return note(tag("p", self.bot_fault), buttons, tone="bad")
        if self._offer:
            return tag("h3", "Playing on…", tick(0 if self._answered else self.pace))
        return tag("h3", f"{names[seat]} is playing…", tick(self.pace * (2 if len(game.entry.events) > 3 else 1)))

    @property
    def _answered(self) -> bool:
        """The last move declined an offer, so there is nothing new to look at."""
        return bool(declined(self.game.entry, self.game, self.kit.story))

    def _ask_for(self, seat: int, scene: Scene[Any]) -> Markup:
        """The next person does not have the device."""
        name = scene.names[seat]
        if self._offer:
            people = [other for other in yet_to_answer(self.game, self._offer) if other in self.people]
            return roll_call(self._offer, people, scene.names)
        if scene.moves:
            reveal = button(f"I am {name}: show my hand", "reveal", "quiet")
            return tag("div", tag("h3", f"{name} decides, in the open"), reveal, class_="row")
        reveal = button(f"I am {name}: show my hand", "reveal", "main")
        return note(tag("p", f"Pass the device to {name}."), reveal, tone="hint")

    def still(self) -> str:
        return stills.example_still(self.kit.game)

    def describe(self) -> str:
        """The seats that the cell asked for: nothing of the deal, or of a game that was resumed."""
        return f"{self.kit.engine.title}: {self._opened_with}"

    def make(self, move: Move) -> None:
        if self.must_pass:  # decided in the open, so everyone is looking
            self._put_down()
        self._play(move)
        while self.game.to_move in self.people and not self._waits_for_a_person:
            self._move_for(self.game.to_move)

    def _play(self, move: Move | str) -> None:
        self.game.play(move)
        self.unread = self._outcomes()
        if self.unread and len(self.people) > 1:  # a result is for everyone to see
            self._put_down()

    def _outcomes(self) -> list[Outcome]:
        def waits(concerns: Collection[int] | None) -> bool:
            return concerns is None or self.pace > 0 or any(seat in concerns for seat in self.people)

        names = (*self._names(), *self.kit.engine.event.seat_names[self.game.players :])
        return [one for one in outcomes_of(self.game, self.kit.story, names) if waits(one.result.concerns)]

    def on_continue(self, _: str) -> None:
        del self.unread[:1]

    def on_tick(self, _: str) -> None:
        """One bot's turn, so that each can be watched; when instant, several. Declining takes no time."""
        game, first, told = self.game, self.game.to_move, 0
        for _move in range(MOVES_A_TICK):
            seat = game.to_move
            if seat is None or self._waits_for_a_person or (self.pace and seat != first and not self._answered):
                return
            self._move_for(seat)
            told += len(game.entry.events)
            if self.seats.players[seat] not in (*QUICK_BOTS, PERSON) or (self.pace and told >= 3):
                return

    def _move_for(self, seat: int, player: str = "") -> None:
        """A bot's move, or the only one that a person has."""
        game, player, self.bot_fault = self.game, player or self.seats.players[seat], ""
        view, moves = game.view(seat), game.legal_moves()
        if player == PERSON:
            self._play(moves[0])
        elif player not in self.own_bots:
            self._play(make_bot(player, game.luck.seed // 2 + game.entry.depth)(view, moves))
        else:
            try:
                move = game.allowed(self.own_bots[player](view, moves))
            except Exception as error:  # the user's code may raise anything, and the game must outlive that
                cause = str(error) if isinstance(error, RulebookError) else f"{type(error).__name__}: {error}"
                self.bot_fault = f"Your bot {player.removeprefix(OWN)} did not make a move. {cause}"
            else:
                self._play(move)

    def on_ask_again(self, _: str) -> None:
        self.bot_fault = ""

    def on_stand_in(self, _: str) -> None:
        if self.bot_fault and self.game.to_move is not None:
            self._move_for(self.game.to_move, "heuristic")

    def _last_decision(self) -> Entry | None:
        """The entry before the last move in which a person had a say."""
        game, alone = self.game, len(self.people) == 1 or self.all_open
        for step in reversed(game.entry.line()):
            if step.move and step.seat in self.people:
                asked = alone and declined(step, game, self.kit.story)
                if not asked or len(game.engine.machine.moves(asked)) > 1:
                    return step.parent
        return None

    def on_undo(self, _: str) -> None:
        if step := self._last_decision():
            was_passed = self.must_pass
            self.game.go_to(step)
            self.bot_fault, self.unread = "", []
            self.reset_clicks()
            if was_passed or self.must_pass:
                self._put_down()

    def on_reveal(self, who: str) -> None:
        """Hand over the device: to the next person, or at a roll call to `who`, once those before have declined."""
        seat = int(who) if who else self.game.to_move
        if self.must_pass and not self.unread:
            self._decline_until(seat)
            if self.game.to_move == seat and not self.unread:
                self.holder = seat

    def on_nobody(self, _: str) -> None:
        if self.must_pass and not self.unread:
            self._decline_until(None)

    def _decline_until(self, last: int | None) -> None:
        """Each person declines the offer, and each bot answers, until it comes to `last` or there is news."""
        game, step, offer = self.game, self.game.next_step, self._offer
        self._put_down()
        while offer and (seat := game.to_move) is not None and seat != last:
            if seat in self.people:
                self._play(offer.decline)
            else:
                self._move_for(seat)
            if self.unread or self.bot_fault or not still_offered(game, step, offer):
                return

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

        if self._may_ask_advice:
            self.child = Advice(self.kit, self.game, self.seats.names, self._take_advice)

    def _take_advice(self, move: Move) -> None:
        self.child = None
        self.on_move(str(move))

    def on_review(self, _: str) -> None:
        from rulebook_widgets.analysis.review import ReviewPanel

        if self.game.is_over:
            self.child = ReviewPanel(self.kit, self.game, self.seats.names)
