"""Playing a lesson step: the learner's moves, and the table's replies."""

from __future__ import annotations

from copy import copy, deepcopy
from typing import Any

from rulebook import CHANCE, RulebookError, from_position, make_bot
from rulebook.core.components import Box
from rulebook.core.errors import BadData, BrokenRule, UnreadableMove
from rulebook.core.events import Event, seen_by
from rulebook.core.moves import Move
from rulebook.core.record import Entry
from rulebook.core.scripts import play_script
from rulebook_widgets.learning.attempt import Attempt, Words, prefixed
from rulebook_widgets.learning.questions import cited_among
from rulebook_widgets.learning.reach import within_reach
from rulebook_widgets.learning.steps import LessonStep
from rulebook_widgets.playing.words import speaker


class StepRun(Attempt):
    """An attempt that is under way, or over."""

    def __init__(self, game: str, step: LessonStep, box: Box[Any]) -> None:
        self.step = step
        position = {"game": game, **step.position}
        staged = from_position(position, step.seed, components=box, chance="manual")
        if step.before or not step.ask:
            play_script(staged, step.before)
        super().__init__(staged)
        self.is_over = not step.task
        self.is_due = False
        """The step's `until` holds. If the try is not over, its goal is unmet and within reach."""
        self.moved_from: list[Entry] = []
        """The record before each of the learner's moves."""
        self._was_judged = False
        self._script = list(step.script)
        self._bot = make_bot("heuristic", step.seed)
        if step.task and not step.ask:
            self._run_on()
            self._judge()

    @property
    def meets_goal(self) -> bool:
        return self.step.goal(self)

    @property
    def passed(self) -> bool:
        return self.is_over and self.meets_goal

    @property
    def learners_turn(self) -> bool:
        return not self.is_over and self._is_learners(self.game.to_move)

    @property
    def may_go_on(self) -> bool:
        """Play has not passed to another seat, nor to another round."""
        return self._is_learners(self.game.to_move) and self.game.round == self.start.round

    @property
    def seen(self) -> list[Event]:
        return self.events if self.step.all_open else seen_by(self.events, self.step.seat)

    def spoken(self, text: str) -> str:
        """With a player's names for the pieces."""
        return speaker(self.game.engine, self.game.setup.box)(text)

    def words(self, words: Words) -> str:
        return self.spoken(self.fill(words))

    def play(self, move: Move | str) -> None:
        self._make(self.game.allowed(move))
        self._judge()

    def copy(self) -> StepRun:
        twin = copy(self)
        twin.game, twin._script = self.game.copy(), self._script[:]
        twin.events, twin.moves, twin.moved_from = self.events[:], self.moves[:], self.moved_from[:]
        return twin

    def after(self, move: Move) -> StepRun:
        """A copy that has made this legal move and had its replies, and is not yet judged."""
        twin = self.copy()
        twin.is_over, twin._was_judged = False, True
        twin._make(move)
        return twin

    def play_show_me(self) -> StepRun:
        """Raises `RulebookError` if the step's own answer does not play out."""
        if not self.is_over and not self.moves:
            self._run_on()
            self._judge()
        for move in self.step.show_me:
            if not self.is_over:
                self.play(move)
        if not self.is_over:
            raise RulebookError("the example's moves no longer finish the step")
        return self

    def choices(self) -> list[Any]:
        """A prediction's options; call it on the attempt that has been played out."""
        assert self.step.ask is not None
        choices = self.step.ask.choices
        return list(choices(self) if callable(choices) else choices)

    def right_answers(self) -> set[Any]:
        assert self.step.ask is not None
        answer = self.step.ask.answer(self)
        return answer if isinstance(answer, set) else {answer}

    def deciding_rules(self) -> list[str]:
        """The ids of the rules that decided a played-out prediction, the most decisive first."""
        assert self.step.ask is not None
        named = list(self.step.ask.rules(self)) if self.step.ask.rules else []
        return [prefixed(self.game.name, rule) for rule in named or cited_among(self, self.step.teaches)]

    def _is_learners(self, seat: int | None) -> bool:
        return seat not in (None, CHANCE) and (self.step.plays_all or seat == self.step.seat)

    def _make(self, move: Move) -> None:
        self.moves.append(move)
        self.moved_from.append(self.game.entry)
        self._play(move)
        self._run_on()

    def _judge(self) -> None:
        step = self.step
        self._was_judged |= self.is_due
        self.is_over = self.is_due and bool(step.ask or self.meets_goal or not (self.may_go_on and within_reach(self)))

    def _play(self, move: Move | str) -> None:
        self.game.play(move)
        self.events += self.game.entry.events

    def _run_on(self) -> None:
        """Play chance and the other seats, until the learner is to move or the try is due to be judged."""
        game = self.game
        while True:
            seat = game.to_move
            overrun = self._was_judged and game.round != self.start.round
            self.is_due = seat is None or (seat != CHANCE and (overrun or self.step.until(self)))
            if seat is None or self.is_due or self._is_learners(seat):
                return
            if scripted := next((move for move in self._script if game.why_not(move) is None), None):
                self._script.remove(scripted)
                self._play(scripted)
            elif seat == CHANCE:
                self.events += game.roll()
            else:
                self._bot = deepcopy(self._bot)  # copies of a try share it, and must not use up each other's luck
                self._play(self._bot(game.view(seat), game.legal_moves()))


def solved(game: str, step: LessonStep, box: Box[Any]) -> StepRun:
    """The step played out by its own `show_me`. Raises if that does not work with these components."""
    attempt = StepRun(game, step, box).play_show_me()
    if step.task and not attempt.passed:
        raise RulebookError("the example's answer no longer meets its goal")
    if step.ask and not attempt.right_answers() & set(attempt.choices()):
        raise RulebookError("the right answer is not among the choices")
    return attempt


def why_unstaged(error: Exception) -> str:
    """Why an example does not work with an owner's values, in a player's words and never a parser's."""
    if isinstance(error, BadData | UnreadableMove):
        return "it needs a card, piece or place that your box does not have"
    if isinstance(error, BrokenRule):
        return error.message.rstrip(".")
    return str(error).rstrip(".") if isinstance(error, RulebookError) else "it plays out differently"
