"""`your_turn`: an exercise in a notebook that checks itself."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rulebook import Game, IllegalMove, RulebookError
from rulebook.core.errors import quoted
from rulebook.core.scripts import roll_on
from rulebook.core.values import Value
from rulebook_widgets.showing import html

GREEN = "#1f9d55"
MOST_LISTED = 24


@dataclass(frozen=True, repr=False)
class Marking:
    """How an answer fared. `game` is where it led, and `passed` is None until there is an answer."""

    passed: bool | None
    verdict: str
    lines: list[str]
    game: Game[Any]

    def __repr__(self) -> str:
        return "\n".join([self.verdict, *self.lines])

    def _repr_html_(self) -> str:
        colour = {None: html.ACCENT, True: GREEN, False: html.RED}[self.passed]
        return str(html.card(self.verdict, map(html.line, self.lines), colour=colour))


def mark(game: Game[Any], answer: object, goal: str | Callable[[Game[Any]], object]) -> Marking:
    if not isinstance(game, Game):
        raise RulebookError(f"Expected a game, not {quoted(game)}.")
    rules, played = game.engine.catalogue.rules, game.copy()
    if not callable(goal):
        goal = Value(goal, ("goal",)).choice(rules, "rule")
    written = answer if isinstance(answer, list | tuple) else str(answer or "").split(";")
    if not (moves := [str(move).strip() for move in written if str(move).strip()]):
        return Marking(None, "Your turn: write your answer above, and run the cell again.", [_options(game)], played)
    for move in moves:
        if played.why_not(move):  # it may be waiting for chance that the answer does not name
            roll_on(played)
        try:
            played.play(move)
        except IllegalMove as error:
            rule = rules[error.rule]
            return Marking(False, "Not allowed.", [error.message, f"Rule {rule.number}: {rule.text}"], played)
    roll_on(played)
    events = played.open_log()[len(game.open_log()) :]
    passed = bool(goal(played)) if callable(goal) else any(event.rule == goal for event in events)
    verdict = "Right." if passed else "Legal, but not what was asked. This is what happened:"
    return Marking(passed, verdict, [str(event) for event in events], played)


def _options(game: Game[Any]) -> str:
    moves = [str(move) for move in game.legal_moves()]
    more = f", and {len(moves) - MOST_LISTED} more" if len(moves) > MOST_LISTED else ""
    return f"You can start with: {', '.join(moves[:MOST_LISTED])}{more}."
