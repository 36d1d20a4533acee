"""Fuego positions as plain data. `docs/fuego.md` lists the keys."""

from __future__ import annotations

from collections import Counter
from typing import Any

from rulebook.core.engine import Setup
from rulebook.core.errors import require
from rulebook.core.moves import HIDDEN
from rulebook.core.values import Value
from rulebook.fuego.model.cards import DECK, PLAYS, SUITS
from rulebook.fuego.model.components import PLAIN, Parts
from rulebook.fuego.model.secrets import all_cards
from rulebook.fuego.model.state import (
    COVERED_BY,
    DOWN,
    FLAME_PLACES,
    FLAMES_EACH,
    GONE,
    PHASE_OF_STEP,
    TOKEN_PLACE,
    TRICK_SIZE,
    TRICKS,
    State,
    playing_order,
)
from rulebook.fuego.phases.fire_line import face_up_slots
from rulebook.fuego.phases.setting_up import start, unused_caliente

CARDS = (*DECK, HIDDEN)
BEFORE_THE_DEAL = ("draw-white", "draw-caliente", "deal-tokens")


def write(state: State) -> dict[str, Any]:
    return {
        "step": state.step,
        "rounds": list(state.rounds),
        "caliente": state.caliente.id or None,
        "caliente_used": list(state.caliente_used),
        "leader": state.leader,
        "trick": [play.notation for play in state.trick],
        "match_prize": state.match_prize,
        "hands": [hand[:] for hand in state.hands],
        "torches": [torch[:] for torch in state.torches],
        "flames": state.flames[:],
        "white": state.white,
        "heat": state.heat,
        "tokens": [list(held) for held in state.tokens],
        "torch_tokens": state.torch_tokens[:],
        "spare_tokens": state.spare_tokens[:],
        "voids": [list(suits) for suits in state.voids],
        "discards": list(state.discards),
        "stock": state.stock[:],
        "last_trick": [[seat, play.notation] for seat, play in state.last_trick],
    }


def read(setup: Setup[Parts], value: Value) -> State:
    state = start(setup)
    data = value.table(*write(state), "tricks_played")
    last_seat = state.players - 1
    state.step = data.get("step", "play").choice(PHASE_OF_STEP, "step")
    state.rounds = tuple(side.integer(0, 1) for side in data.get("rounds", []).each(most=3))
    state.leader = data.get("leader", 0).integer(0, last_seat)
    if state.step != "draw-white":
        state.white = data.get("white", state.leader).integer(0, last_seat)
    if state.players == 3 and ("heat" in data or state.phase != "set-up"):
        state.heat = data.get("heat", state.white or 1).integer(1, 2)
    require(state.players == 3 or "heat" not in data, "fuego.three.heat-start", "Only three players use heat.")
    state.order = playing_order(state.players, state.leader, state.heat)
    _read_caliente(state, data)
    state.trick = [PLAYS[play] for play in data.get("trick", []).choices(PLAYS, "card", TRICK_SIZE)]
    state.face_up = face_up_slots(state.trick, state.caliente)
    state.match_prize = data.get("match_prize", state.step == "draw-token").flag()
    last = [entry.each(2, 2) for entry in data.get("last_trick", []).each(most=TRICK_SIZE)]
    state.last_trick = tuple((seat.integer(0, last_seat), PLAYS[play.choice(PLAYS)]) for seat, play in last)
    _read_cards(state, data)
    _read_voids(state, data)
    _read_tokens(state, data)
    gained = [sum(torch[place] != DOWN for place in FLAME_PLACES) if torch else 0 for torch in state.torches]
    state.flames = [
        FLAMES_EACH + gained[seat] if flames.is_none else flames.integer(0, 12)
        for seat, flames in enumerate(_by_seat(state, data, "flames"))
    ]
    return state


def _by_seat(state: State, data: Value, key: str) -> list[Value]:
    """One value a seat; those left off the end are unstated."""
    given = data.get(key, []).each(most=state.players)
    return given + [Value(None)] * (state.players - len(given))


def _read_caliente(state: State, data: Value) -> None:
    cards = state.parts.caliente
    if "caliente" in data:
        state.caliente = cards.get(data["caliente"].choice((*cards, "none"), "Caliente card"), PLAIN)
    state.caliente_used = tuple(data.get("caliente_used", []).choices(cards, "Caliente card", 3))
    if state.caliente_mode == "each-round":
        draws_left = 3 - len(state.rounds) - (state.step not in ("draw-white", "draw-caliente", "give-white"))
    else:
        draws_left = state.step in ("draw-white", "draw-caliente")
    require(len(unused_caliente(state)) >= draws_left, "fuego.caliente.use", "Too few Caliente cards remain.")


def _read_cards(state: State, data: Value) -> None:
    hands, torches = _by_seat(state, data, "hands"), _by_seat(state, data, "torches")
    for seat, (hand, torch) in enumerate(zip(hands, torches, strict=True)):
        state.hands[seat] = [] if hand.is_none else hand.choices(CARDS, "card", 9)
        if not torch.is_none:
            state.torches[seat] = torch.choices((*CARDS, DOWN, GONE), "torch card", len(COVERED_BY))
        elif state.torches[seat] and state.step not in {*BEFORE_THE_DEAL, "deal"}:
            state.torches[seat][0] = HIDDEN

    def held_beside_hand(seat: int) -> int:
        return sum(card != GONE for card in state.torches[seat]) + state.order[: len(state.trick)].count(seat)

    stated = [seat for seat, hand in enumerate(hands) if not hand.is_none]
    tricks = 0
    if stated and state.phase != "set-up":
        seat = stated[0]
        tricks = max(0, TRICKS - (len(state.hands[seat]) + held_beside_hand(seat)) // state.order.count(seat))
    tricks = data.get("tricks_played", tricks).integer(0, TRICKS)
    discards = data.get("discards", [HIDDEN] * tricks * TRICK_SIZE)
    state.discards = tuple(discards.choices(CARDS, "card", TRICKS * TRICK_SIZE))
    for seat, hand in enumerate(hands):
        if hand.is_none and state.step not in {*BEFORE_THE_DEAL, "deal"}:
            due = (TRICKS - state.tricks_played) * state.order.count(seat)
            if torches[seat].is_none and state.torches[seat] and due < held_beside_hand(seat):
                state.torches[seat] = [GONE] * len(COVERED_BY)
            state.hands[seat] = [HIDDEN] * (due - held_beside_hand(seat))
    state.stock = []
    state.stock = data.get("stock", [HIDDEN] * (len(DECK) - len(all_cards(state)))).choices(CARDS, "card")
    named = Counter(card for card in all_cards(state) if card != HIDDEN)
    for card, copies in named.items():
        require(copies == 1, "fuego.setup.deck", f"The deck has only one {state.parts.card_names[card]}.")


def _read_voids(state: State, data: Value) -> None:
    for seat, suits in enumerate(_by_seat(state, data, "voids")):
        state.voids[seat] = "" if suits.is_none else "".join(suits.choices(SUITS, "suit", len(SUITS)))
    for slot, play in enumerate(state.trick):
        before = face_up_slots(state.trick[:slot], state.caliente)
        lead, seat = state.trick[before[0]].suit if before else None, state.order[slot]
        require(before or play.suit, "fuego.wildfire.lead", "A Wildfire that leads must name a suit.")
        if lead and play.suit != lead and state.caliente.follow_suit and lead not in state.voids[seat]:
            state.voids[seat] += lead


def _read_tokens(state: State, data: Value) -> None:
    """A seat whose token is unstated holds none; a torch whose token is unstated gets the first spare."""
    kinds = state.parts.halves
    state.tokens = [
        () if held.is_none else tuple(held.choices(kinds, "strike token", 3))
        for held in _by_seat(state, data, "tokens")
    ]
    on_torches = _by_seat(state, data, "torch_tokens")
    state.torch_tokens = [None if token.is_none else token.choice(kinds, "strike token") for token in on_torches]
    spare = Counter(state.parts.tokens)
    spare.subtract(token for held in (*state.tokens, state.torch_tokens) for token in held if token)
    for seat, torch in enumerate(state.torches):
        waiting = len(torch) > TOKEN_PLACE and torch[TOKEN_PLACE] == DOWN and state.step not in BEFORE_THE_DEAL
        if waiting and state.torch_tokens[seat] is None and +spare:
            state.torch_tokens[seat] = token = min(+spare)
            spare[token] -= 1
    state.spare_tokens = sorted(data.get("spare_tokens", list(spare.elements())).choices(kinds, "strike token"))
    for seat, torch in enumerate(state.torches):
        size = len(COVERED_BY) * (seat in state.seating.torch_seats)
        require(len(torch) == size, "fuego.torch.build", f"Seat {seat}'s torch must list {size} places.")
