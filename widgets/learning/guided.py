"""The guided first game: a play table that introduces each rule once, when it first matters."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rulebook import Game, new_game
from rulebook.core.components import Box
from rulebook.core.events import counted
from rulebook.core.moves import Move
from rulebook.core.values import Value
from rulebook_widgets.keeping.history import History
from rulebook_widgets.keeping.recents import Work
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
from rulebook_widgets.learning.contents import GUIDED
from rulebook_widgets.learning.due import GOAL, Due, parts_of, rules_due
from rulebook_widgets.learning.lesson import Lesson
from rulebook_widgets.playing.board_panel import as_seen
from rulebook_widgets.playing.log import rule_card, source_badge
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.table import Table
from rulebook_widgets.playing.words import speaker
from rulebook_widgets.showing import stills
from rulebook_widgets.ui.confirm import Confirm
from rulebook_widgets.ui.markup import Markup, button, join, link, note, prose, tag
from rulebook_widgets.ui.panel import Exhibit


def first_game(kit: Kit, box: Box[Any]) -> Game[Any]:
    return new_game(kit.game, seed=kit.guide.seed, components=box, **kit.guide.setup)


class Guided(Table):
    """One card shows at a time. Bots wait for it, but the learner need not: a card not reached comes another time."""

    page_title = "First game"
    coach_on = True

    def __init__(self, kit: Kit, box: Box[Any]) -> None:
        self.box = box
        self.met: list[str] = []
        """The rules introduced so far, in order."""
        self.put_off: list[str] = []
        """Rules of the latest move whose moment has been clicked past."""
        super().__init__(kit, first_game(kit, box))

    def sit(self, game: Game[Any], seats: Seats) -> None:
        self.put_off = []
        super().sit(game, seats)

    def work(self) -> Work:
        work = super().work()
        return work._replace(state={**work.state, "met": list(self.met), "put_off": list(self.put_off)})

    def restore(self, state: Value, history: History | None) -> None:
        met = [rule.text() for rule in state.get("met", self.met).each()]
        put_off = [rule.text() for rule in state.get("put_off", []).each()]
        super().restore(state, history)
        self.met, self.put_off = met, put_off

    def due(self) -> list[Due]:
        """The first is on show. A refusal, or the coach, has the room for itself."""
        if self.refusal or self.held or self.must_pass:
            return []
        scene, entry = super().scene(), self.game.entry
        events = [] if entry.move is None else entry.events
        if self.unread:
            shown = self.unread[0]
            told = {id(event) for event in (*shown.game.open_log(), *shown.result.reasons)}
            events = [event for event in events if id(event) in told]
        seen = [event for event in as_seen(events, self.viewer, self.all_open) if event.rule not in self.put_off]
        return rules_due(self.kit, scene, bool(scene.moves) and not self._has_no_say, seen, self.met)

    @property
    def _is_reading(self) -> bool:
        return super()._is_reading or bool(self.due())

    def scene(self) -> Scene[Any]:
        scene, due = super().scene(), self.due()
        return replace(scene, point_at=parts_of(self.kit, due[0].rule)) if due else scene

    def on_got_it(self, rule: str) -> None:
        self.met += [each.rule for each in self.due()[:1] if each.rule == rule]

    def _read_on(self) -> None:
        """Acting puts away the card on show."""
        self.met += [each.rule for each in self.due()[:1]]

    def on_move(self, notation: str) -> None:
        self._read_on()
        super().on_move(notation)
        if self.refusal and self.refusal.rule not in self.met:
            self.met.append(self.refusal.rule)

    def on_continue(self, _: str) -> None:
        self._read_on()
        self.put_off += [each.rule for each in self.due()]
        super().on_continue(_)

    def _play(self, move: Move | str) -> None:
        self.put_off = []
        super()._play(move)
        if self.game.is_over:
            with self.reporting():
                progress.mark_done(self.kit.game, GUIDED)

    def _words(self, scene: Scene[Any]) -> Markup:
        due = self.due()
        return join(super()._words(scene), bool(due) and self._card(scene, due[0], len(due) - 1))

    def _card(self, scene: Scene[Any], due: Due, more: int) -> Markup:
        engine = self.kit.engine
        if due.rule == GOAL:
            kind, title, body = f"You are {scene.names[scene.me]}", "The goal", prose(self._goal)
        else:
            rule = engine.catalogue.rules[due.rule]
            said = due.event and speaker(engine, self.game.setup.box)(due.event.text(scene.names))
            doubt = rule.source in ("ruling", "stand-in") and source_badge(rule.source)
            kind, title = "New rule", rule.title
            body = join(said and tag("p", said, class_="said"), tag("p", rule.text, " ", doubt))
        onward = button(f"Next ({more} more)" if more else "Got it", f"got_it {due.rule}", "lit")
        return tag(
            "section",
            tag("div", tag("h3", title), tag("small", kind), class_="title"),
            tag("div", body, class_="text", tabindex=0),
            tag("div", onward, self._way_to_the_lesson(due.rule), class_="row"),
            class_="guide-card pointing",
            role="status",
            aria_label="A new rule",
            data_key=due.rule,
        )

    @property
    def _goal(self) -> str:
        return self.kit.guide.goal or self.kit.engine.catalogue.rules[self.kit.engine.end_rule].text

    def _way_to_the_lesson(self, rule: str) -> Markup:
        return join(self.kit.step_teaching(rule) and button("See the lesson", f"lesson {rule}", "quiet"))

    def controls(self, scene: Scene[Any]) -> Markup:
        return join(super().controls(scene), self.refusal and self._way_to_the_lesson(self.refusal.rule))

    def on_lesson(self, rule: str) -> None:
        if found := self.kit.step_teaching(rule):
            chapter, step = found
            self.child = Lesson(self.kit, chapter, self.box, step.id)

    def _after_the_game(self) -> Markup:
        quiz = self.kit.has("quiz") and link("Take the quiz", "quiz.ipynb", "button")
        return join(super()._after_the_game(), quiz or link("Play again, unguided", "play.ipynb", "button"))

    def _more(self, scene: Scene[Any]) -> Markup:
        rules = button(f"Rules so far: {len(self._rules_met())}", "rules_met", "quiet")
        rest = join(button("Start again", "start_again"), super()._more(scene))
        folded = tag("details", tag("summary", "More"), tag("div", rest, class_="row"), class_="fold-away")
        return join(rules, rest if self.narrow else folded)

    def _rules_met(self) -> list[Markup]:
        rules = self.kit.engine.catalogue.rules
        return [rule_card(rules[rule]) for rule in self.met if rule in rules]

    def on_rules_met(self, _: str) -> None:
        cards = self._rules_met()
        self.child = Exhibit(
            f"The goal, and {counted(len(cards), 'rule')} so far", join(note(prose(self._goal)), cards)
        )

    def on_start_again(self, _: str) -> None:
        warning = "Every rule will be introduced again. This game stays among the recent games."
        self.child = Confirm("Start again?", warning, "Yes, start again", self._start_again)

    def _start_again(self) -> None:
        game = first_game(self.kit, self.box)
        self.met = []
        self.sit(game, Seats.read(Value(None), game))

    def still(self) -> str:
        opening = Scene(first_game(self.kit, self.kit.engine.shipped).view(0))
        return stills.step_still(opening, "The goal", self._goal.replace("**", "").split("\n\n"))
