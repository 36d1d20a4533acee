"""Finding the legal move that someone meant, or the reason why there is none."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook.core.engine import Engine
from rulebook.core.errors import BadData, IllegalMove, Refusal, UnreadableMove, quoted, suggest
from rulebook.core.moves import CHANCE, Move, read_move


def meant_move(engine: Engine[Any, Any], state: Any, legal: Sequence[Move], given: object) -> Move:
    """The one of the `legal` moves that a move or its notation stands for. Otherwise it raises `IllegalMove`."""
    if state.to_move is None:
        raise IllegalMove(engine.end_rule, "The game is over.")
    if not isinstance(given, Move | str):
        raise UnreadableMove(engine.turn_rule, f"Expected a move or its notation, not {quoted(given)}.")
    notation = str(given)
    for candidate in legal:
        if notation.startswith(candidate.verb) and str(candidate) == notation:
            return candidate
    try:
        meant = _read(engine, state, notation)
    except BadData as error:
        message = f"Cannot read {quoted(notation)}: {error.problem} {suggest(notation, legal)}"
        raise UnreadableMove(engine.turn_rule, message) from None
    if meant in legal:
        return meant
    refusal = None if state.to_move == CHANCE else engine.machine.objection(state, meant)
    if refusal is None:
        refusal = Refusal(engine.turn_rule, f"'{meant}' is not possible now. {suggest(notation, legal)}")
    raise IllegalMove(refusal.rule, refusal.message)


def _read(engine: Engine[Any, Any], state: Any, notation: str) -> Move:
    for move in engine.machine.resuming_moves:
        if notation.casefold().replace(",", " ").split() == str(move).split():
            return move
    meant = read_move(notation, engine.machine.grammar, engine.words(state))
    return meant if state.to_move == CHANCE else engine.tidy(state, meant)
