"""The play table: a whole game between people and bots."""

from __future__ import annotations

from typing import Any

from rulebook import Game, Study
from rulebook.core.events import counted, listed
from rulebook.core.moves import Move
from rulebook.core.record import Entry
from rulebook.core.saving import save_text
from rulebook.core.values import Value
from rulebook.files.saves import read_save
from rulebook.games import engine_named
from rulebook_widgets import home
from rulebook_widgets.analysis.advice import Advice
from rulebook_widgets.keeping.history import History
from rulebook_widgets.keeping.recents import TABLE, Bookmark, Work
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.coaching import Coached
from rulebook_widgets.playing.offers import roll_call, yet_to_answer
from rulebook_widgets.playing.results import final_result, result_card
from rulebook_widgets.playing.saves import Saves, require_game
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.seating import NewGame, OwnBots, Seats
from rulebook_widgets.sharing.offers import game_offers
from rulebook_widgets.sharing.share import Share
from rulebook_widgets.showing import stills
from rulebook_widgets.ui.confirm import Confirm
from rulebook_widgets.ui.forms import chosen, select
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel, tick

PACES = {1500: "Bots: slow", 750: "Bots: steady", 250: "Bots: quick", 0: "Bots: instant"}


class Table(Coached):
    title = "the game"
    _review: tuple[Entry, Panel] | None = None
    page_title = "Play a game"

    def __init__(self, kit: Kit, game: Game[Any], seats: Seats | None = None, own_bots: OwnBots | None = None) -> None:
        self.kit, self.own_bots = kit, own_bots or {}
        self.sit(game, seats or Seats.read(Value(None), game))
        self.bookmark = Bookmark(opening=game.entry)
        seated = zip(self._names(), self.seats.players, strict=True)
        self._opened_with = ", ".join(f"{name} ({player})" for name, player in seated)

    def game_on_screen(self) -> Game[Any]:
        return self.game.copy()

    def show_game(self, game: Game[Any]) -> None:
        require_game(game.name, self.kit.game, "That game")
        self.sit(game, self.seats if game.players == self.game.players else Seats.read(Value(None), game))

    def work(self) -> Work:
        game, steps, names = self.game, self.game.entry.line(), self._names()
        state = {
            "seats": self.seats._asdict(),
            "pace": self.pace,
            "picked": self.picked,
            "hands_open": self.hands_open,
            "unread": len(self.unread),
            "coach": self.coach_on,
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
        self.coach_on = state.get("coach", self.coach_on).flag()
        self.sit(game, seats)
        self.pace, self.hands_open = pace, hands_open and len(self.people) < 2
        self.unread = self._outcomes()[-unread:] if unread else []
        self.pick_again(state.get("picked", []))

    @property
    def _may_ask_advice(self) -> bool:
        return bool(self.scene().moves) and not self.must_pass

    def render(self) -> Markup:
        scene = self.scene()
        what_if = button("What if?", "what_if", "quiet", self.viewer is not None or not self.guards_secrets)
        actions = [
            button("Undo", "undo", "quiet", self._last_decision() is not None),
            self.why_button(scene) if self.coach_on else what_if,
            button("Export a replay", "export_replay", "quiet")
            if self.game.is_over and not self.unread
            else button("What should I do?", "advice", "quiet", self._may_ask_advice),
        ]
        if self.held:
            prompt = self.coachs_words(scene, self.held)
        else:
            prompt = join(self._status(scene), self.controls(scene), self.coachs_tick())
        return self.laid_out(
            scene,
            self.page_title,
            steps=self.coach_switch(),
            words=self._words(scene),
            prompt=prompt,
            actions=actions,
            log=self.log(scene),
            more=[self.coach_on and what_if, self._more(scene)],
        )

    def _words(self, scene: Scene[Any]) -> Markup:
        return join(self.game.notice and note(self.game.notice, tone="hint"))

    def _more(self, scene: Scene[Any]) -> Markup:
        pressed = str(self.all_open).lower()
        return join(
            self.study_buttons(scene),
            button("New game…", "new"),
            button("Save or open…", "saves"),
            button("Share…", "share"),
            self.game.engine.has_secrets
            and button("All hands open", "open_hands", "on" if self.all_open else "", aria_pressed=pressed),
            select("pace", "Pace of the bots", PACES, self.pace),
        )

    def _after_the_game(self) -> Markup:
        return button("Review my game", "review", "main")

    def _status(self, scene: Scene[Any]) -> Markup:
        game, seat, names = self.game, self.game.to_move, scene.names
        if self.unread:
            return result_card(game, self.unread[0].result, names, button("Continue", "continue", "lit"))
        if seat is None:
            return result_card(game, final_result(game, self.kit.story, names), names, self._after_the_game())
        if self.must_pass:
            return self._ask_for(seat, scene)
        if self._person_decides:
            return tag("h3", f"Your move, {names[seat]}")
        if self._is_reading:
            return tag("p", "The game waits while you read.", class_="soft")
        if self.bot_fault:
            buttons = tag("div", button("Ask it again", "ask_again"), button("Move for it", "stand_in"), class_="row")
            return note(tag("p", self.bot_fault), buttons, tone="bad")
        if self._offer:
            return tag("h3", "Playing on…", tick(0 if self._answered else self.pace))
        return tag("h3", f"{names[seat]} is playing…", tick(self.pace * (2 if len(game.entry.events) > 3 else 1)))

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

    def on_share(self, _: str) -> None:
        viewers = list(dict.fromkeys((self.viewer, *range(self.game.players), None)))
        unspoilt = None if self.all_open or self.game.is_over else (self.viewer, None)
        self.child = Share(self.kit.engine, game_offers(Study(self.game), self.seats.names, viewers, unspoilt))

    def on_export_replay(self, _: str) -> None:
        from rulebook_widgets.sharing.replay_export import ReplayExport
        from rulebook_widgets.sharing.replay_file import ReplayFile

        if self.game.is_over:
            self.child = ReplayExport(ReplayFile(self.game, self.seats.names, nearest=next(iter(self.people), 0)))

    def on_advice(self, _: str) -> None:
        if self._may_ask_advice:
            self.child = Advice(self.kit, self.game, self.seats.names, self._take_advice)

    def _take_advice(self, move: Move) -> None:
        self.child = None
        self.play_unchecked(move)

    def on_review(self, _: str) -> None:
        from rulebook_widgets.analysis.review import ReviewPanel

        if self.game.is_over:
            if self._review is None or self._review[0] is not self.game.entry:  # its work outlasts a closing
                self._review = self.game.entry, ReviewPanel(self.kit, self.game, self.seats.names, self.people)
            self.child = self._review[1]
