"""Small helpers that Fired Up's lessons and drills share. The learner is Blue, in seat 0.

Unless a position says otherwise, Anvil, Blitz, Cobra, Dynamo and Ember each face the next, and Anvil is the slowest.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulebook.fired_up.events import COLOURS
from rulebook.fired_up.state import MORALES, Fighter
from rulebook_widgets.fired_up.line_up import battles_in
from rulebook_widgets.learning.attempt import Attempt
from rulebook_widgets.learning.steps import Ask, Goal, Step, any_of, at_once, happens, moved

Position = dict[str, Any]
QUIET_BETS = {"early": "heavy-hitter", "mid": "lethal", "late": "fresh-legs"}
HAND = "pumped haymaker"


def rules(names: str) -> tuple[str, ...]:
    return tuple(f"fired_up.{name}" for name in names.split())


def turn(dice: str, me: Position | None = None, rerolled: bool = True, **more: Any) -> Position:
    """Blue has rolled these dice."""
    seats = [{"hand": HAND, **(me or {})}]
    return {"turn": {"dice": dice, "rerolled": rerolled}, "seats": seats, "bet_cards": QUIET_BETS, **more}


def watching(step: str, hand: str = "", **more: Any) -> Position:
    """Yellow holds a card that cannot score, so the game pauses at each moment when highlights are offered."""
    seats = [{"hand": hand}, {"hand": "warm-up"}, *[{"hand": ""}] * (more.get("players", 4) - 2)]
    return {"step": step, "seats": seats, "bet_cards": QUIET_BETS, **more}


def before_the_check(**more: Any) -> Position:
    return {"step": "morale", "seats": [{"hand": HAND}], "bet_cards": QUIET_BETS, **more}


def last_battle(attack: str, defence: str, step: str = "dice", **more: Any) -> Position:
    """Anvil's attack on Blitz, which is the round's last."""
    rolls = {"attack_roll": attack, "defence_roll": defence, "attacked": "Blitz Cobra Ember Dynamo"}
    return watching(step, **rolls | more)


def battles_are_over(attempt: Attempt) -> bool:
    return bool(attempt.state.step == "end")


def anvil_wins_the_mid_bet(attempt: Attempt) -> bool:
    """As a prediction's goal, it stops an owner's values from staging a step that its words do not fit."""
    return bool(attempt.state.bet_winners.get("mid") == "Anvil")


def fighter(name: str, test: Callable[[Fighter], Any]) -> Goal:
    return lambda attempt: bool(test(attempt.state.fighters[name]))


def do(name: str, title: str, teaches: str, position: Position, goal: Goal, moves: str, **words: Any) -> Step:
    """A task. The try ends when it is done, when the turn is, or after as many moves as the example takes."""
    show_me = tuple(moves.split(", "))
    until = any_of(goal, moved(len(show_me)), happens("fired_up.turn.spend", by=0))
    fixed: dict[str, Any] = {"position": position, "goal": goal, "show_me": show_me, "until": until}
    return Step(id=f"fired_up.{name}", title=title, teaches=rules(teaches), **fixed | words)


def predict(name: str, title: str, teaches: str, position: Position, ask: Ask, **words: Any) -> Step:
    """A question that the game answers by running on to the next decision."""
    fixed: dict[str, Any] = {"position": position, "ask": ask, "until": at_once}
    return Step(id=f"fired_up.{name}", title=title, teaches=rules(teaches), **fixed | words)


def how_many(answer: Callable[[Attempt], int], at_least: int = 4) -> Ask:
    return Ask(lambda attempt: range(max(at_least, answer(attempt) + 1) + 1), answer)


def result(name: str, at_least: int = 4) -> Ask:
    """The battle's `damage`, `wounds` or `counters`."""
    return how_many(lambda attempt: getattr(battles_in(attempt.events)[0].battle.outcome, name), at_least)


def which_fighter(answer: Callable[[Attempt], str]) -> Ask:
    return Ask(lambda attempt: list(attempt.state.fighters), answer)


def morale_of(name: str) -> Ask:
    return Ask(MORALES, lambda attempt: MORALES[attempt.state.fighters[name].morale])


def stat_of(name: str, stat: str) -> Ask:
    return Ask(
        lambda a: a.state.fighters[name].board.tracks[stat].values, lambda a: getattr(a.state.fighters[name], stat)
    )


def points_of(seat: int) -> Ask:
    return how_many(lambda a: int(a.state.seats[seat].score - a.start.state.seats[seat].score), 7)


def colours(attempt: Attempt) -> tuple[str, ...]:
    return COLOURS[: attempt.game.players]


def told(*prefixes: str) -> Callable[[Attempt], str]:
    """What the engine said under these rules."""
    wanted = tuple(f"fired_up.{prefix}" for prefix in prefixes)
    return lambda attempt: " ".join(str(event) for event in attempt.events if event.rule.startswith(wanted))


FIRST_PLAYER = Ask(colours, lambda attempt: COLOURS[attempt.state.first_player])
DICE_NEXT_ROUND = Ask(range(1, 7), lambda attempt: attempt.state.seats[0].dice)
WINNER = Ask(
    lambda attempt: [*colours(attempt), "They share it"],
    lambda attempt: COLOURS[attempt.state.winners[0]] if len(attempt.state.winners) == 1 else "They share it",
)
