"""Set-up: the pillage tokens, the first ruins and the doomed provinces, each a step of chance."""

from __future__ import annotations

from rulebook.blood_rage import gifts
from rulebook.blood_rage.components import AGES, RAGE, Parts
from rulebook.blood_rage.events import Event, Log
from rulebook.blood_rage.memory import Memories
from rulebook.blood_rage.state import Clan, State, joined, without
from rulebook.blood_rage.steps import Step
from rulebook.core.engine import Setup
from rulebook.core.moves import CHANCE, Move

RUINS = {2: 3, 3: 2, 4: 1}
"""Provinces destroyed before play, by the number of players."""


def start(setup: Setup[Parts]) -> State:
    clans = [Clan(rage=setup.parts.tracks[RAGE][0]) for _ in range(setup.players)]
    return State(setup.parts, clans, Memories.blank(setup.players), setup.options["first_draft"])


def bare_provinces(state: State) -> list[str]:
    return [name for name in state.parts.outer if name not in state.tokens and name not in state.destroyed]


def spare_tokens(state: State) -> tuple[str, ...]:
    pile = state.parts.tokens
    for token in state.tokens.values():
        pile = without(pile, token) if token in pile else pile
    return pile


def undoomed(state: State) -> tuple[str, ...]:
    return tuple(name for name in state.parts.outer if name not in state.destroyed + state.doom)


def chance(state: State) -> tuple[str, tuple[str, ...]]:
    if bare_provinces(state):
        return "token", spare_tokens(state)
    return "ruin" if len(state.destroyed) < RUINS[state.players] else "doom", undoomed(state)


def _play(state: State, seat: int, move: Move, log: Log) -> None:
    word = move.args[0]
    if move.verb == "token":
        _place_token(state, bare_provinces(state)[0], word, log)
    elif move.verb == "ruin":
        state.destroyed = joined(state.destroyed, word)
        del state.tokens[word]
        log.append(Event("blood_rage.setup.ruins", "{province} is destroyed before play.", province=word))
    else:
        state.doom += (word,)
        text = "Ragnarok will take {province} in age {age}."
        log.append(Event("blood_rage.setup.doom", text, province=word, age=len(state.doom)))


def _place_token(state: State, province: str, token: str, log: Log) -> None:
    state.tokens[province] = token
    text = "{province} gets a pillage token: {token}."
    log.append(Event("blood_rage.setup.tokens", text, province=province, token=token))


def _run(state: State, log: Log) -> None:
    log.append(Event("blood_rage.ruling.first", "{who} is the first player.", state.first))
    gifts.begin(state, log)


SETUP = Step(_run, lambda state: CHANCE if bare_provinces(state) or len(state.doom) < AGES else None, play=_play)
