"""Playing a lesson step: the learner's moves, and the table's replies."""

from __future__ import annotations

from typing import Any

from rulebook import CHANCE, RulebookError, from_position, make_bot
from rulebook.core.components import Box
from rulebook.core.errors import BadData, BrokenRule, UnreadableMove
from rulebook.core.moves import Move
from rulebook.core.scripts import play_script
from rulebook_widgets.learning.attempt import Attempt, Words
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
        self._script = list(step.script)
        self._bot = make_bot("heuristic", step.seed)
        if step.task and not step.ask:
            self._run_on()

    @property
    def passed(self) -> bool:
        return self.is_over and self.step.goal(self)

    @property
    def learners_turn(self) -> bool:
        seat = self.game.to_move
        return not self.is_over and seat not in (None, CHANCE) and (self.step.plays_all or seat == self.step.seat)

    def words(self, words: Words) -> str:
        say = speaker(self.game.engine, self.game.setup.box)
        if callable(words):
            return say(words(self))
        return say(words.format(start=self.start.state, state=self.state, parts=self.game.setup.parts))

    def play(self, move: Move | str) -> None:
        self.moves.append(self.game.allowed(move))
        self._play(self.moves[-1])
        self._run_on()

    def play_show_me(self) -> StepRun:
        """Raises `RulebookError` if the step's own answer does not play out."""
        self._run_on()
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

    def _play(self, move: Move | str) -> None:
        self.game.play(move)
        self.events += self.game.entry.events

    def _run_on(self) -> None:
        """Play chance and the other seats, until the learner is to move or the try is over."""
        game = self.game
        while not self.is_over:
            seat = game.to_move
            if seat is None or (seat != CHANCE and self.step.until(self)):
                self.is_over = True
            elif self.learners_turn:
                return
            elif scripted := next((move for move in self._script if game.why_not(move) is None), None):
                self._script.remove(scripted)
                self._play(scripted)
            elif seat == CHANCE:
                self.events += game.roll()
            else:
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
