"""A game being played at one device: who holds it, what they are shown, and who moves next."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from rulebook import Game, RulebookError, make_bot
from rulebook.core.moves import Move
from rulebook.core.record import Entry
from rulebook.core.scripts import roll_on
from rulebook_widgets.analysis.what_if import WhatIfPanel
from rulebook_widgets.keeping.recents import Bookmark
from rulebook_widgets.playing.board_panel import as_seen, view_of
from rulebook_widgets.playing.offers import declined, still_offered
from rulebook_widgets.playing.results import Outcome, outcomes_of
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.seating import OWN, PERSON, OwnBots, Seats
from rulebook_widgets.playing.story import Offer
from rulebook_widgets.playing.turns import GameLog

MOVES_A_TICK = 12
QUICK_BOTS = ("random", "heuristic")


class Sitting(WhatIfPanel):
    own_bots: OwnBots
    pace = 750
    """Milliseconds between one bot's turn and the next."""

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

    def _put_down(self) -> None:
        """Forget who has the device, so that with several people the next one must say who they are."""
        self.holder: int | None = self.people[0] if len(self.people) == 1 else None
        """Who has the device, and so whose secrets may show."""
        self.reset_clicks()

    def _names(self) -> Sequence[str]:
        return (*self.seats.names, *self.kit.engine.event.seat_names[len(self.seats.names) : self.game.players])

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
    def _is_reading(self) -> bool:
        """Something on show must have its click before a bot moves."""
        return bool(self.unread)

    @property
    def _person_decides(self) -> bool:
        return self.game.to_move in self.people and not self._has_no_say

    @property
    def _waits_for_a_person(self) -> bool:
        return self._person_decides or self._is_reading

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

    @property
    def _answered(self) -> bool:
        """The last move declined an offer, so there is nothing new to look at."""
        return bool(declined(self.game.entry, self.game, self.kit.story))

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
