"""Set-up: the pillage tokens, the first ruins and the doomed provinces, each a step of chance."""

from __future__ import annotations

from rulebook.blood_rage.model.components import AGES
from rulebook.blood_rage.model.events import Event
from rulebook.blood_rage.model.state import State, joined, without
from rulebook.blood_rage.phases import gifts
from rulebook.core.events import Log
from rulebook.core.steps import Automatic, Chance

RUINS = {2: 3, 3: 2, 4: 1}
"""Provinces destroyed before play, by the number of players."""


def bare_provinces(state: State) -> list[str]:
    return [name for name in state.parts.outer if name not in state.tokens and name not in state.destroyed]


def spare_tokens(state: State) -> tuple[str, ...]:
    pile = state.parts.tokens
    for token in state.tokens.values():
        pile = without(pile, token) if token in pile else pile
    return pile


def undoomed(state: State) -> tuple[str, ...]:
    return tuple(name for name in state.parts.outer if name not in state.destroyed + state.doom)


def next_step(state: State) -> str:
    if bare_provinces(state):
        return "token"
    if len(state.destroyed) < RUINS[state.players]:
        return "ruin"
    return "doom" if len(state.doom) < AGES else "begin"


def _place_token(state: State, token: str, log: Log) -> None:
    province = bare_provinces(state)[0]
    state.tokens[province] = token
    text = "{province} gets a pillage token: {token}."
    log.append(Event("blood_rage.setup.tokens", text, province=province, token=token))


def _ruin(state: State, province: str, log: Log) -> None:
    state.destroyed = joined(state.destroyed, province)
    del state.tokens[province]
    log.append(Event("blood_rage.setup.ruins", "{province} is destroyed before play.", province=province))


def _doom(state: State, province: str, log: Log) -> None:
    state.doom += (province,)
    text = "Ragnarok will take {province} in age {age}."
    log.append(Event("blood_rage.setup.doom", text, province=province, age=len(state.doom)))


def _begin(state: State, log: Log) -> None:
    log.append(Event("blood_rage.ruling.first", "{who} is the first player.", state.first))
    gifts.begin(state, log)


STEPS = (
    Chance(
        name="token", title="Give each province a pillage token", rule="blood_rage.setup.tokens",
        verb="token", argument="reward", pile=spare_tokens, effect=_place_token, then=("token", "ruin"),
    ),
    Chance(
        name="ruin", title="Destroy a province before play", rule="blood_rage.setup.ruins",
        verb="ruin", argument="place", pile=undoomed, effect=_ruin, then=("ruin", "doom"),
    ),
    Chance(
        name="doom", title="Draw the province that each age's Ragnarok takes", rule="blood_rage.setup.doom",
        verb="doom", argument="place", pile=undoomed, effect=_doom, then=("doom", "begin"),
    ),
    Automatic(name="begin", title="Begin the first age", rule="blood_rage.ruling.first", effect=_begin, then=("deal",)),
)  # fmt: skip
