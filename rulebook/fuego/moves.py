"""Fuego's moves: what can be done at each step, and which function does it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rulebook.core.errors import Refusal
from rulebook.core.events import listed
from rulebook.core.luck import OUTCOME
from rulebook.core.moves import Move, Words
from rulebook.fuego import playing, scoring, setting_up
from rulebook.fuego.cards import DECK, PLAYS
from rulebook.fuego.events import SEATS
from rulebook.fuego.legality import card_moves, card_objection
from rulebook.fuego.state import State

GRAMMAR = {
    "play": "play",
    "keep": "token",
    "steal": "flames",
    "white": "seat",
    "heat": "seat",
    "deal": "card",
    "turn": "card",
    "token": "token",
    "caliente": "caliente",
}


@dataclass(frozen=True, slots=True)
class Step:
    verb: str
    options: Callable[[State], Sequence[str]]
    """The choices of a player, or the pile that chance draws from."""
    effect: Callable[[State, str], list[Any]]
    rule: str = "fuego.trick.turn"
    asks: str = ""


def _names(seats: Sequence[int]) -> list[str]:
    return [SEATS[seat] for seat in seats]


STEPS = {
    "draw-white": Step("white", lambda state: SEATS[: state.players], setting_up.give_white),
    "draw-caliente": Step("caliente", setting_up.unused_caliente, setting_up.draw_caliente),
    "deal-tokens": Step("token", lambda state: state.spare_tokens, setting_up.deal_token),
    "deal": Step("deal", lambda state: state.stock, setting_up.deal_card),
    "light-torches": Step("turn", lambda state: state.stock, setting_up.light_torch),
    "give-heat": Step(
        "heat",
        lambda state: _names(state.seating.sides[1]),
        setting_up.give_heat,
        "fuego.three.heat-start",
        "The team must give the heat token to one of its players",
    ),
    "play": Step("play", lambda state: (), playing.play_card),
    "turn-up": Step("turn", lambda state: state.stock, playing.turn_up),
    "draw-token": Step("token", lambda state: state.spare_tokens, playing.draw_token),
    "keep-token": Step(
        "keep",
        lambda state: sorted(set(state.tokens[playing.last_player(state)])),
        playing.keep_token,
        "fuego.token.limit",
        "A player holds one strike token at most, so choose the one to keep",
    ),
    "steal": Step(
        "steal",
        lambda state: ("white", "plain"),
        scoring.choose_flames,
        "fuego.steal.white",
        "The trick's winner must choose whether the white flame is among those stolen",
    ),
    "give-white": Step(
        "white",
        lambda state: _names(state.seating.sides[state.rounds[-1]]),
        setting_up.give_white,
        "fuego.round.next",
        "The round's winners choose which of them leads the next",
    ),
}


def words(state: State) -> Words:
    return {
        "play": PLAYS,
        "card": DECK,
        "token": state.parts.halves,
        "flames": ("white", "plain"),
        "seat": SEATS[: state.players],
        "caliente": state.parts.caliente,
    }


def tidy(state: State, move: Move) -> Move:
    return PLAYS[move.args[0]].move if move.verb == "play" else move


def moves(state: State) -> list[Move]:
    if state.step == "play":
        return card_moves(state)
    step = STEPS[state.step]
    return [*map(OUTCOME[step.verb].__getitem__, step.options(state))]


def objection(state: State, move: Move) -> Refusal | None:
    step = STEPS[state.step]
    if state.step != "play":
        legal = moves(state)
        choices = listed([f"'{choice}'" for choice in legal], "or")
        return None if move in legal else Refusal(step.rule, f"{step.asks}: {choices}.")
    if move.verb != step.verb:
        return Refusal(step.rule, f"It is {SEATS[state.order[len(state.trick)]]}'s turn to play a card.")
    return card_objection(state, move)


def chance(state: State) -> tuple[str, Sequence[str]]:
    step = STEPS[state.step]
    return step.verb, step.options(state)


def apply(state: State, move: Move) -> list[Any]:
    if state.step == "play":
        return playing.play_card(state, move.args[0])
    effect = STEPS[state.step].effect
    return effect(state, move.args[0])
