"""The end of a round, and of the game."""

from __future__ import annotations

from rulebook.core.events import Log
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import OVER, Automatic, Decision, Verb
from rulebook.fuego.model.events import SEATS, Event
from rulebook.fuego.model.state import ROUNDS_TO_WIN, State
from rulebook.fuego.phases.setting_up import begin_round


def round_result(state: State) -> tuple[int, Event]:
    """The side that wins a round that is over, and why."""
    side_of, totals = state.seating.side_of, (state.side_flames(0), state.side_flames(1))
    seat: int | None
    if 0 in state.flames:
        seat, rule = state.flames.index(0), "fuego.round.out"
        side, words = 1 - side_of[seat], "{who} is out of flames, so the round goes to {winners:seat} at once."
    elif totals[0] != totals[1]:
        seat, side, rule = None, int(totals[1] > totals[0]), "fuego.round.most"
        words = "All cards are played. The round goes to {winners:seat}, by {most:flame} to {least}."
    else:
        seat, side, rule = state.white, side_of[state.white or 0], "fuego.round.tie"
        words = "The sides tie on {most:flame}. {who} has the white flame, so the round goes to {winners:seat}."
    return side, Event(rule, words, seat, winners=state.seating.sides[side], most=max(totals), least=min(totals))


def end_round(state: State, log: Log) -> None:
    side, event = round_result(state)
    state.rounds += (side,)
    log.append(event)
    if state.rounds.count(side) < ROUNDS_TO_WIN:
        state.step = "give-white"
    else:
        state.step = OVER
        words = "That makes {n:round}: the game goes to {winners:seat}."
        log.append(Event("fuego.game.best-of-three", words, n=ROUNDS_TO_WIN, winners=state.winners))


def _round_winners(state: State) -> tuple[int, ...]:
    return state.seating.sides[state.rounds[-1]]


def give_white(state: State, seat: int, move: Move, log: Log) -> None:
    begin_round(state, move.args[0], log)


STEPS = (
    Automatic(
        name="end-round", title="See who wins the round", rule="fuego.round.most",
        effect=end_round,
        then=("give-white", OVER),
    ),
    Decision[State](
        name="give-white", title="Choose which of the round's winners leads the next", rule="fuego.round.next",
        seat=lambda state: _round_winners(state)[0],
        candidates=lambda state, seat: moves_with("white", [SEATS[seat] for seat in _round_winners(state)]),
        verbs=(Verb("white", "seat", give_white),),
        then=("draw-caliente", "deal-tokens"),
    ),
)  # fmt: skip
