"""What a Fuego position is judged by."""

from __future__ import annotations

from rulebook.core.evaluation import Evaluation, Feature
from rulebook.fuego.model.cards import WILDFIRE
from rulebook.fuego.model.state import DOWN, FLAME_PLACES, SOLO, TRICKS, State

HIGH, LOW = "78", "12"
FEATURES = (
    Feature("rounds", "Rounds won", sign=1),
    Feature("solo", "Playing alone against two"),
    Feature(
        "flames",
        "Flames on your side",
        more="ends the round with {n} more flames on your side",
        less="ends the round with {n} fewer flames on your side",
        sign=1,
        noticeable=0.2,
        points_at=("seat {seat}",),
    ),
    Feature("last_flames", "A player down to one or two flames", sign=-1),
    Feature("white", "The white flame", sign=1),
    Feature("torch_flames", "Flames still on the torch", sign=1),
    Feature("winners", "Cards likely to win a trick", sign=1),
    Feature("wildfires", "Wildfires held"),
    Feature("tokens", "Strike tokens held", sign=1),
)


def is_between_rounds(state: State) -> bool:
    return state.step in ("give-white", "over")


def measure(state: State, seat: int) -> list[float]:
    side = state.seating.side_of[seat]
    seats = state.seating.sides[side]
    lasting: list[float] = [state.rounds.count(side), state.players == 3 and seat == SOLO, state.side_flames(side)]
    if is_between_rounds(state):
        return lasting + [0] * (len(FEATURES) - len(lasting))
    cards = [card for each in seats for card in state.playable(each)]
    best = LOW if state.caliente.low_wins else HIGH
    return [
        *lasting,
        max(0, 3 - min(state.flames[each] for each in seats)),
        state.white in seats,
        sum(state.torches[each][place] == DOWN for each in seats if state.torches[each] for place in FLAME_PLACES),
        sum(card[1] in best for card in cards),
        sum(card[0] == WILDFIRE for card in cards),
        sum(bool(state.tokens[each]) for each in seats),
    ]


def stage(state: State) -> str:
    if is_between_rounds(state):
        return "between rounds"
    return f"round {len(state.rounds) + 1}, {'early' if state.tricks_played < TRICKS // 2 else 'late'}"


EVALUATION = Evaluation[State](
    package="rulebook.fuego",
    features=FEATURES,
    measure=measure,
    stage=stage,
    sides=lambda state: state.seating.sides,
    fitted_on=tuple(
        {"players": players, "caliente": caliente}
        for caliente in ("none", "none", "each-round")
        for players in (2, 3, 4)
    ),
)
