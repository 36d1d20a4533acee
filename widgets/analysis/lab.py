"""The what-if lab: move for anyone, choose the luck, branch, edit, compare and ask."""

from __future__ import annotations

from collections.abc import Sequence
from textwrap import shorten
from typing import Any

from rulebook import CHANCE, Game, make_bot
from rulebook.core.events import counted
from rulebook.core.moves import Move
from rulebook.core.record import Entry
from rulebook.core.values import Value
from rulebook.files import linked_games
from rulebook.files.addresses import Link, has_link, read_link
from rulebook.files.saves import MAX_NOTE
from rulebook.games import engine_named
from rulebook.study.tree import Study
from rulebook_widgets import home
from rulebook_widgets.analysis.advice import Advice
from rulebook_widgets.analysis.compare import Compare
from rulebook_widgets.analysis.editing import PositionEditor
from rulebook_widgets.analysis.lines import Lines
from rulebook_widgets.analysis.python_code import python_panel
from rulebook_widgets.analysis.tree import Tree
from rulebook_widgets.keeping.history import History
from rulebook_widgets.keeping.keeper import Keeper
from rulebook_widgets.keeping.recents import STUDY, Bookmark, Work
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.board_panel import BoardPanel, as_seen, view_of
from rulebook_widgets.playing.saves import Saves, ask_about_secrets, require_game, seats_several_people
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.seating import NewGame
from rulebook_widgets.sharing.offers import game_offers
from rulebook_widgets.sharing.share import Share
from rulebook_widgets.showing import stills
from rulebook_widgets.ui.forms import chosen, select
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel

OPEN, MOVER, ONLOOKER = "open", "mover", "onlooker"
LUCK = {True: "Luck: let it roll", False: "Luck: I choose"}
MADE_UP = "Other people are playing, so their secrets and the luck here are made up. They are not your game's."


class Lab(BoardPanel):
    title = "the what-if lab"

    def __init__(self, kit: Kit, game: Game[Any] | Study, seat: int | None = None, names: Sequence[str] = ()) -> None:
        self.kit, self.names = kit, names
        self.rolls = True
        self._open(Study(game.game, game.entries, game.notes) if isinstance(game, Study) else Study(game))
        # Coming from a game, keep to the player's own view: the lab should not spoil it unasked.
        self.seen_by: int | str = OPEN if seat is None else seat
        self.bookmark = Bookmark(opening=self.game.entry)
        self._opened_on = repr(self.game)
        self._opened_at = self.game.copy() if seat is None else self.game.view(seat)

    @classmethod
    def of_link(cls, kit: Kit, link: Link) -> Lab:
        """A view opens as its seat saw it."""
        game, entries, notes, _ = linked_games.linked_game(link)
        names = [name.text(40) for name in link.content.get("names", []).each(most=game.players)]
        lab, position = cls(kit, Study(game, entries, notes), names=names), link.content.get("position", {})
        if "seen_by" in position.entries() and kit.engine.has_secrets:
            seat = position.get("seen_by")
            lab.seen_by = ONLOOKER if seat.is_none else seat.integer(0, game.players - 1)
        return lab

    def _open(self, study: Study) -> None:
        self.study, self.game, self.child, self.seen_by = study, study.game, None, OPEN
        self.names = self.names[: self.game.players]
        self.tree = Tree(Lines(study))
        self.bookmark, self.private = Bookmark(), False
        self.reset_clicks()

    def game_on_screen(self) -> Game[Any]:
        game = self.game.copy()
        game.manual = not self.rolls or game.to_move == CHANCE
        return game

    def show_game(self, game: Game[Any]) -> None:
        require_game(game.name, self.kit.game, "That game")
        if game.entry in self.study.children:
            self.study.jump(game.entry)
            self.reset_clicks()
        else:
            self._open(Study(game))

    def work(self) -> Work:
        study, private = self.study, self.private or self.guards_secrets
        state = {
            "names": list(self.names),
            "seen_by": self.seen_by,
            "rolls": self.rolls,
            "private": private,
            "picked": self.picked,
        }
        notes = [words for words in study.notes.values() if words]
        label = f"{counted(len(study.children) - 1, 'step')}, {counted(len(notes), 'note')}"
        if notes and not private:
            label += f": “{shorten(notes[0], 60, placeholder='…')}”"
        return Work(STUDY, state, History(self.game, study.entries, study.notes), label, private)

    def restore(self, state: Value, history: History | None) -> None:
        study = Study(*(history or state.fail("has no game.")))
        names = [name.text(40) for name in state["names"].each()]
        seen_by = state["seen_by"].choice([OPEN, MOVER, ONLOOKER, *map(str, range(study.game.players))])
        self.rolls, private = state["rolls"].flag(), state["private"].flag()
        self.names = names
        self._open(study)
        self.seen_by, self.private = int(seen_by) if seen_by.isdigit() else seen_by, private
        self.pick_again(state.get("picked", []))

    @property
    def all_open(self) -> bool:
        return self.seen_by == OPEN

    @property
    def seat(self) -> int:
        """Whose side of the table is nearest: the chosen seat, or whoever moves next or moved last."""
        if isinstance(self.seen_by, int):
            return self.seen_by
        seat, step = self.game.to_move, self.game.entry
        while seat in (None, CHANCE) and step.parent:
            seat, step = step.seat, step.parent
        return 0 if seat is None or seat == CHANCE else seat

    def scene(self) -> Scene[Any]:
        game, seat, all_open, parent = self.game, self.seat, self.all_open, self.game.entry.parent
        viewer = None if self.seen_by == ONLOOKER else seat
        return Scene(
            view=view_of(game, viewer, all_open),
            me=seat,
            moves=game.legal_moves() if viewer is not None and seat == game.to_move else (),
            picked=self.picked,
            events=as_seen(game.entry.events, viewer, all_open),
            before=view_of(self.study.at(parent), viewer, all_open) if parent else None,
            custom_names=self.names,
        )

    def render(self) -> Markup:
        scene, study, step = self.scene(), self.study, self.game.entry
        tree = self.tree.html(step, scene)
        actions = [
            button("← Back", "back", "quiet", step.parent is not None),
            button("Redo →", "redo", "quiet", bool(study.children[step])),
            button("Edit…", "edit", "quiet main", aria_label="Edit the position"),
            button("Compare", "compare", "quiet", len(study.children) > 1),
        ]
        more = [
            bool(noted := self._noted()) and select("noted", "Go to a note", noted, None, "Go to a note…"),
            self.kit.engine.has_secrets and select("seen_by", "Seen by", self._views(scene), self.seen_by),
            select("luck", "Luck", LUCK, self.rolls),
            not self.guards_secrets and button("Save or open…", "saves"),
            button("Share…", "share"),
            button("Show the Python", "python"),
            button("New…", "new"),
            self.study_buttons(scene),
        ]
        notes = tag(
            "textarea",
            study.notes.get(step, ""),
            rows=1,
            maxlength=MAX_NOTE,
            placeholder="Your note on this step",
            aria_label="Note",
            data_field="note",
            data_live=True,
            data_key=self.tree.lines.numbers[step],
        )
        made_up = (self.private or self.guards_secrets) and tag("p", MADE_UP, class_="soft")
        return self.laid_out(
            scene,
            "What-if lab",
            words=join(made_up, self.game.notice and note(self.game.notice, tone="hint")),
            prompt=[tag("div", self._turn(scene)), self.controls(scene)],
            actions=actions,
            log=[notes, tree, self.log(scene)],
            more=more,
        )

    def _views(self, scene: Scene[Any]) -> dict[int | str, str]:
        views: dict[int | str, str] = {OPEN: "Everything open", MOVER: "Seen by whoever is to move"}
        views |= {seat: f"Seen by {scene.names[seat]}" for seat in range(self.game.players)}
        return views | {ONLOOKER: "Seen by an onlooker"}

    def _noted(self) -> dict[Entry, str]:
        notes = self.study.notes.items()
        return {step: f"{step.depth}. {words[:40]}" for step, words in notes if words}

    def _turn(self, scene: Scene[Any]) -> Markup:
        seat = self.game.to_move
        if seat is None:
            return note(f"Game over. Won by {' and '.join(scene.names[s] for s in self.game.winners) or 'nobody'}.")
        if seat != CHANCE:
            advice = button("What should I do?", "advice", "quiet", bool(scene.moves))
            elsewhere = not scene.moves and tag("small", "To move for them, change whose view this is.")
            buttons = tag("div", button("Let the bot move", "bot", "quiet"), advice, elsewhere, class_="row")
            return join(tag("h3", f"{scene.names[seat]} to move"), buttons)
        outcomes = (
            button(
                [self.kit.board.label(scene, move), " ", tag("small", f"{odds} = {float(odds):.0%}")],
                f"move {move}",
                "quiet",
            )
            for move, odds in self.game.outcomes().items()
        )
        return join(
            tag("h3", "Choose how it falls"),
            tag("div", outcomes, class_="row outcomes"),
            tag("div", button("Roll this one", "roll"), button("Roll the rest", "roll all"), class_="row"),
        )

    def still(self) -> str:
        return stills.position_still(self._opened_at)

    def describe(self) -> str:
        """The position that the cell asked for, and not a study that was resumed."""
        return f"What-if lab: {self._opened_on}"

    def new_lab(self, kit: Kit, game: Game[Any]) -> Panel:
        return Lab(kit, game)

    def make(self, move: Move) -> None:
        self.child = None
        self.study.play(move, roll=self.rolls and self.game.to_move != CHANCE)
        self.reset_clicks()

    def on_roll(self, how: str) -> None:
        self.study.play(None, roll=how == "all")

    def on_bot(self, _: str) -> None:
        if (seat := self.game.to_move) not in (None, CHANCE):
            self.make(self.game.allowed(make_bot("heuristic", 0)(self.game.view(seat), self.game.legal_moves())))

    def on_back(self, _: str) -> None:
        self.study.back()
        self.reset_clicks()

    def on_redo(self, _: str) -> None:
        self.study.redo()
        self.reset_clicks()

    def on_jump(self, index: str) -> None:
        self.study.jump(self.study.entries[int(index)])
        self.reset_clicks()

    def on_look(self, number: str) -> None:
        self.tree.look(number)

    def on_unfold(self, run: str) -> None:
        self.tree.unfold(run)

    def on_noted(self, _: str, index: str) -> None:
        if index:
            self.study.jump(chosen(self._noted(), index))
            self.reset_clicks()

    def on_seen_by(self, _: str, index: str) -> None:
        self.seen_by = chosen(self._views(self.scene()), index)
        self.reset_clicks()

    def on_luck(self, _: str, index: str) -> None:
        self.rolls = chosen(LUCK, index)

    def on_note(self, _: str, text: str) -> None:
        self.study.annotate(text)

    def on_edit(self, _: str) -> None:
        self.reset_clicks()
        self.child = PositionEditor(self.kit, self.study, self.scene(), lambda: setattr(self, "child", None))

    def on_compare(self, _: str) -> None:
        self.child = Compare(self.kit, self.tree.lines, self.scene())

    def on_advice(self, _: str) -> None:
        if self.scene().moves:
            self.child = Advice(self.kit, self.game, self.names, self.make)

    def on_new(self, _: str) -> None:
        self.child = NewGame(self.game, None, home.box(self.kit.game), lambda game, _: self._open(Study(game)))

    def on_saves(self, _: str) -> None:
        if not self.guards_secrets:
            self.child = Saves(self, self.study.text, self._open_text)

    def on_share(self, _: str) -> None:
        """It starts on what is on show."""
        study = Study(self.game, self.study.entries, self.study.notes)
        if self.private or self.guards_secrets:
            study.game.notice = linked_games.MADE_UP
        viewers = dict.fromkeys((None if self.seen_by == ONLOOKER else self.seat, *range(self.game.players), None))
        first = len(viewers) if self.all_open and self.kit.engine.has_secrets else 0
        self.child = Share(self.kit.engine, game_offers(study, self.names, list(viewers)), first, self._open_text)

    def on_python(self, _: str) -> None:
        self.child = python_panel(self.game)

    def _open_link(self, text: str, name: str) -> None:
        link, keeper = read_link(text, engine_named), self.root.keeper
        require_game(link.engine.name, self.kit.game, name)
        if link.page != linked_games.LAB and isinstance(keeper, Keeper) and keeper.open_link:
            self.child = keeper.open_link(link)
            self.child.opener = self
        else:
            sent = Lab.of_link(self.kit, link)
            self.names = sent.names
            self._open(sent.study)
            self.seen_by = sent.seen_by

    def _open_text(self, text: str, name: str) -> None:
        if has_link(text):
            return self._open_link(text, name)
        study = Study.from_text(text, name)
        require_game(study.game.name, self.kit.game, name)
        if self.kit.engine.has_secrets and seats_several_people(text) and not study.game.is_over:
            self.front.child = ask_about_secrets(lambda: self._open(study))
        else:
            self._open(study)
