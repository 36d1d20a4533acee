"""Setting up a round: the white flame, a Caliente card, tokens, hands, torches and the heat token."""

from __future__ import annotations

from bisect import insort
from functools import cache
from operator import itemgetter
from typing import Any

from rulebook.core.engine import Setup
from rulebook.core.luck import Dealer
from rulebook.core.moves import CHANCE
from rulebook.fuego.cards import DECK
from rulebook.fuego.components import PLAIN, Parts
from rulebook.fuego.events import SEATS, Deal, Event, tell_token
from rulebook.fuego.state import COVERED_BY, DOWN, FLAMES_EACH, SEATING, SOLO, State, playing_order

SIDES = {
    2: ("fuego.two.setup", "{first:seat} plays against {second:seat}. Each has a torch."),
    3: ("fuego.three.setup", "{first:seat} plays solo, with a torch, against {second:seat}."),
    4: ("fuego.setup.teams", "{first:seat} play against {second:seat}."),
}
TOKEN_FOR_PLAYER = "fuego.setup.tokens", "{who} gets a strike token: {token}."
TOKEN_FOR_TORCH = "fuego.torch.build", "{who}'s torch gets a strike token: {token}."


def start(setup: Setup[Parts]) -> State:
    mode = setup.options["caliente"]
    state = State(
        parts=setup.parts,
        players=setup.players,
        seating=SEATING[setup.players],
        caliente_mode=mode,
        step="draw-white",
        to_move=CHANCE,
        rounds=(),
        caliente=setup.parts.caliente.get(mode, PLAIN),
        caliente_used=(),
        hands=[],
        torches=[],
        stock=[],
        discards=(),
        voids=[],
        flames=[],
        white=None,
        heat=None,
        tokens=[],
        torch_tokens=[],
        spare_tokens=[],
        leader=0,
        order=playing_order(setup.players, 0, None),
        trick=[],
        face_up=[],
        lead_suit=None,
        match_prize=False,
        last_trick=(),
    )
    _gather_everything(state)
    return state


def _gather_everything(state: State) -> None:
    state.hands, state.torches = [], []
    for seat in range(state.players):
        state.hands.append([])
        state.torches.append([DOWN] * len(COVERED_BY) if seat in state.seating.torch_seats else [])
    state.stock, state.discards, state.last_trick = list(DECK), (), ()
    state.voids = [""] * state.players
    state.flames = [FLAMES_EACH] * state.players
    state.tokens = [()] * state.players
    state.torch_tokens = [None] * state.players
    state.spare_tokens = list(state.parts.tokens)
    state.heat = None


def give_white(state: State, name: str) -> list[Event]:
    """Begin a round. In the first, chance picks who gets the white flame; later, the last winners do."""
    _gather_everything(state)
    seat = state.white = state.leader = SEATS.index(name)
    events = [*_tell_round(state.players, len(state.rounds) + 1, seat)]
    if state.players == 3 and seat != SOLO:
        state.heat = seat
        events.append(Event("fuego.three.heat-start", "{who} also takes the heat token.", seat))
    state.order = playing_order(state.players, seat, state.heat)
    draws = state.caliente_mode == "each-round" or (state.caliente_mode == "random" and not state.rounds)
    state.wait("draw-caliente" if draws else "deal-tokens")
    return events if draws or state.caliente is PLAIN else [*events, _tell_caliente(state)]


@cache
def _tell_round(players: int, number: int, leader: int) -> tuple[Event, ...]:
    if number > 1:
        words = "Round {n}: all is reset, and the last round's winners give {who} the white flame and the lead."
        return (Event("fuego.round.next", words, leader, n=number),)
    first, second = SEATING[players].sides
    words = "Everyone gets {n:flame}. One of {who}'s is the white flame, so {who} leads."
    return Event(*SIDES[players], first=first, second=second), Event("fuego.setup.flames", words, leader, n=FLAMES_EACH)


def unused_caliente(state: State) -> list[str]:
    return sorted(name for name in state.parts.caliente if name not in state.caliente_used)


def draw_caliente(state: State, name: str) -> list[Event]:
    state.caliente = state.parts.caliente[name]
    state.caliente_used += (name,)
    state.wait("deal-tokens")
    return [_tell_caliente(state)]


def _tell_caliente(state: State) -> Event:
    card = state.caliente
    return Event("fuego.caliente.use", "The Caliente card is {name}. {text}", name=card.name, text=card.text)


def deal_token(state: State, token: str) -> list[Event]:
    state.spare_tokens.remove(token)
    bare_torches = [seat for seat in state.seating.torch_seats if state.torch_tokens[seat] is None]
    on_torch = () not in state.tokens
    if not on_torch:
        seat = state.tokens.index(())
        state.tokens[seat] = (token,)
    else:
        seat = bare_torches.pop(0)
        state.torch_tokens[seat] = token
    if not bare_torches and () not in state.tokens:
        state.wait("deal")
    return [tell_token(*(TOKEN_FOR_TORCH if on_torch else TOKEN_FOR_PLAYER), seat, token, state.parts)]


def deal_card(state: State, card: str) -> list[Event]:
    """Each hand is dealt in full before the next."""
    sizes = state.seating.hand_sizes
    dealt = len(DECK) - len(state.stock)
    seat = 0
    while dealt >= sizes[seat]:
        dealt -= sizes[seat]
        seat += 1
    state.stock.remove(card)
    insort(state.hands[seat], card)
    if dealt + 1 < sizes[seat]:
        return []
    if seat == state.players - 1:
        _finish(state)
    return [_tell_hand(state, seat)]


def deal_all(state: State, dealer: Dealer) -> list[Any] | None:
    """The tokens and the hands at once, which is much quicker than one by one."""
    events = []
    if state.step == "deal-tokens" and not state.seating.torch_seats and not any(state.tokens):
        rule, words = TOKEN_FOR_PLAYER
        for seat, token in enumerate(dealer.deal("token", state.spare_tokens, state.players)):
            state.tokens[seat] = (token,)
            events.append(tell_token(rule, words, seat, token, state.parts))
    elif state.step != "deal" or state.hands[0]:
        return None
    sizes = state.seating.hand_sizes
    cards, dealt = dealer.deal("deal", state.stock, sum(sizes)), 0
    for seat, size in enumerate(sizes):
        hand = state.hands[seat] = cards[dealt : dealt + size]
        hand.sort()
        dealt += size
        events.append(_tell_hand(state, seat))
    _finish(state)
    return events


def _tell_hand(state: State, seat: int) -> Event:
    return Deal(seat, itemgetter(*state.hands[seat])(state.parts.card_names))


def light_torch(state: State, card: str) -> list[Event]:
    seat = next(seat for seat in state.seating.torch_seats if state.torches[seat][0] == DOWN)
    state.stock.remove(card)
    state.torches[seat][0] = card
    _finish(state)
    words = "The bottom card of {who}'s torch is face up: {card}."
    return [Event("fuego.torch.build", words, seat, card=state.parts.card_names[card])]


def give_heat(state: State, name: str) -> list[Event]:
    state.heat = SEATS.index(name)
    state.order = playing_order(state.players, state.leader, state.heat)
    _finish(state)
    return [Event("fuego.three.heat-start", "The team gives {who} the heat token.", state.heat)]


def _finish(state: State) -> None:
    if state.seating.torch_seats and any(torch and torch[0] == DOWN for torch in state.torches):
        state.wait("light-torches")
    elif state.players == 3 and state.heat is None:
        state.wait("give-heat", state.seating.sides[1][0])
    else:
        state.wait("play", state.leader)
