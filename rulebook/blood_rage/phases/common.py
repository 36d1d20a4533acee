"""What several phases share."""

from rulebook.blood_rage.model.state import State
from rulebook.core.errors import Refusal
from rulebook.core.moves import Move

DECLINE = Move("decline")

# The steps with which a turn, a call to battle and the round of late cards can each go on.
TURN = ("action", "no-rage", "end-actions")
CALLING = ("call", "skip-call", "end-call")
ADDING = ("late", "skip-late", "compare")


def not_held(state: State, seat: int, card: str, rule: str) -> Refusal | None:
    if card in state.clans[seat].hand:
        return None
    return Refusal(rule, f"{state.parts.cards[card]} is not in your hand.")
