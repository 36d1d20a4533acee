"""Fuego in numbers, for `rulebook.env`."""

from __future__ import annotations

from collections.abc import Iterator

from rulebook.core.encoding import Encoding, Features, round_the_table
from rulebook.core.moves import Move, moves_with
from rulebook.fuego.model.cards import DECK, PLAYS, PLAYS_OF, SUITS
from rulebook.fuego.model.events import SEATS
from rulebook.fuego.model.state import DOWN, FLAMES_EACH, ROUNDS_TO_WIN, TRICK_SIZE, TRICKS, State
from rulebook.fuego.phases.fire_line import haul, lay, winning_slot
from rulebook.fuego.phases.legality import card_moves
from rulebook.fuego.phases.stealing import KINDS_OF_THEFT, victim_of

MOST_FLAMES = 4 * FLAMES_EACH
HIGH_VALUE = 12


def actions(state: State) -> Iterator[Move]:
    halves = {"", *(half for offered in state.parts.halves.values() for half in offered)}
    yield from (play.move for card in DECK for play in PLAYS_OF[card] if play.half in halves - {card[0]})
    yield from moves_with("keep", state.parts.halves)
    yield from moves_with("steal", KINDS_OF_THEFT)
    yield from moves_with("white", SEATS[: state.players])
    yield from moves_with("heat", SEATS[1:3] if state.players == 3 else ())


def observe(state: State, seat: int, features: Features) -> None:
    side, tokens = state.seating.side_of[seat], tuple(state.parts.halves)
    best = winning_slot(state.trick, state.face_up, state.caliente)
    features.counts("playable", state.playable(seat), DECK)
    features.counts("discarded", state.discards, DECK)
    features.number("tricks played", state.tricks_played, TRICKS)
    features.number("rounds won", state.rounds.count(side), ROUNDS_TO_WIN)
    features.number("rounds lost", state.rounds.count(1 - side), ROUNDS_TO_WIN)
    if state.caliente_mode != "none":
        features.one_of("caliente", state.caliente.id, tuple(state.parts.caliente))
    _observe_trick(state, best, features)
    features.counts("would be winning", _winning_cards(state, seat), DECK)
    for other, who in round_the_table(seat, state.players).items():
        features.number(f"{who} on my side", state.seating.side_of[other] == side)
        features.number(f"{who} is my victim", victim_of(state, seat)[0] == other)
        features.number(f"{who} leads", state.leader == other)
        features.number(f"{who} is winning", best is not None and state.order[best] == other)
        features.number(f"{who} flames", state.flames[other], MOST_FLAMES)
        features.number(f"{who} white flame", state.white == other)
        features.number(f"{who} heat token", state.heat == other)
        features.counts(f"{who} token", state.tokens[other], tokens)
        features.counts(f"{who} lacks", state.voids[other], SUITS)
        if state.seating.torch_seats:
            torch = state.torches[other]
            features.counts(f"{who} torch", torch, DECK)
            features.number(f"{who} torch face down", torch.count(DOWN), len(torch))
            features.one_of(f"{who} torch token", state.torch_tokens[other], tokens)


def _winning_cards(state: State, seat: int) -> Iterator[str]:
    """The cards that the seat can play now, with no token, to stand best in the trick so far."""
    if state.step != "play" or state.to_move != seat:
        return
    slot = len(state.trick)
    for play in (PLAYS[move.args[0]] for move in card_moves(state, seat)):
        if not play.half:
            trick, face_up = [*state.trick, play], state.face_up[:]
            lay(trick, face_up, slot, state.caliente)
            if winning_slot(trick, face_up, state.caliente) == slot:
                yield play.card


def _observe_trick(state: State, best: int | None, features: Features) -> None:
    trick, face_up = state.trick, state.face_up
    flames = 0 if best is None else sum(haul(trick, face_up, best, state.caliente, state.parts))
    features.one_of("cards in trick", len(trick), range(TRICK_SIZE + 1))
    features.one_of("lead suit", state.lead_suit, SUITS)
    features.number("winning value", 0 if best is None else trick[best].value, HIGH_VALUE)
    features.one_of("value to match", trick[face_up[-1]].value if face_up else None, range(1, HIGH_VALUE + 1))
    features.number("flames at stake", flames, MOST_FLAMES)
    features.counts("in trick", (play.card for play in trick), DECK)
    for slot in range(TRICK_SIZE):
        shows = slot in face_up
        features.number(f"card {slot + 1} value", trick[slot].value if shows else 0, HIGH_VALUE)
        features.one_of(f"card {slot + 1} suit", trick[slot].suit if shows else None, SUITS)


ENCODING = Encoding(actions, observe)
