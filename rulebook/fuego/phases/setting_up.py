"""Setting up a round: the white flame, a Caliente card, tokens, hands, torches and the heat token."""

from __future__ import annotations

from bisect import insort

from rulebook.core.engine import Setup
from rulebook.core.events import Log
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Chance, Decision, Verb
from rulebook.fuego.model.cards import DECK
from rulebook.fuego.model.components import PLAIN, Parts
from rulebook.fuego.model.events import SEATS, Event
from rulebook.fuego.model.state import COVERED_BY, DOWN, FLAMES_EACH, SEATING, SOLO, State, playing_order

SIDES = {
    2: ("fuego.two.setup", "{first:seat} plays against {second:seat}. Each has a torch."),
    3: ("fuego.three.setup", "{first:seat} plays solo, with a torch, against {second:seat}."),
    4: ("fuego.setup.teams", "{first:seat} play against {second:seat}."),
}


def start(setup: Setup[Parts]) -> State:
    mode, players = setup.options["caliente"], setup.players
    caliente = setup.parts.caliente.get(mode, PLAIN)
    state = State(setup.parts, players, SEATING[players], mode, caliente, playing_order(players, 0, None))
    _gather_everything(state)
    return state


def _gather_everything(state: State) -> None:
    seats = range(state.players)
    state.hands = [[] for _ in seats]
    state.torches = [[DOWN] * len(COVERED_BY) if seat in state.seating.torch_seats else [] for seat in seats]
    state.stock, state.discards, state.last_trick = list(DECK), (), ()
    state.voids = [""] * state.players
    state.flames = [FLAMES_EACH] * state.players
    state.tokens = [()] * state.players
    state.torch_tokens = [None] * state.players
    state.spare_tokens = list(state.parts.tokens)
    state.heat = None


def begin_round(state: State, white: str, log: Log) -> None:
    """In the first round, chance picks who gets the white flame; later, the last winners do."""
    _gather_everything(state)
    seat = state.white = state.leader = SEATS.index(white)
    if state.rounds:
        words = "Round {n}: all is reset, and the last round's winners give {who} the white flame and the lead."
        log.append(Event("fuego.round.next", words, seat, n=len(state.rounds) + 1))
    else:
        (rule, words), (first, second) = SIDES[state.players], state.seating.sides
        log.append(Event(rule, words, first=first, second=second))
        words = "Everyone gets {n:flame}. One of {who}'s is the white flame, so {who} leads."
        log.append(Event("fuego.setup.flames", words, seat, n=FLAMES_EACH))
    if state.players == 3 and seat != SOLO:
        state.heat = seat
        log.append(Event("fuego.three.heat-start", "{who} also takes the heat token.", seat))
    state.order = playing_order(state.players, seat, state.heat)
    if state.caliente_mode == "each-round" or (state.caliente_mode == "random" and not state.rounds):
        state.step = "draw-caliente"
    else:
        _show_caliente(state, log)


def unused_caliente(state: State) -> list[str]:
    return sorted(name for name in state.parts.caliente if name not in state.caliente_used)


def draw_caliente(state: State, name: str, log: Log) -> None:
    state.caliente = state.parts.caliente[name]
    state.caliente_used += (name,)
    _show_caliente(state, log)


def _show_caliente(state: State, log: Log) -> None:
    if (card := state.caliente) is not PLAIN:
        log.append(Event("fuego.caliente.use", "The Caliente card is {name}. {text}", name=card.name, text=card.text))
    state.step = "deal-tokens"


def deal_token(state: State, token: str, log: Log) -> None:
    """Each player gets one, and then each torch."""
    state.spare_tokens.remove(token)
    name = state.parts.token_name(token)
    bare_torches = [seat for seat in state.seating.torch_seats if state.torch_tokens[seat] is None]
    if () in state.tokens:
        seat = state.tokens.index(())
        state.tokens[seat] = (token,)
        log.append(Event("fuego.setup.tokens", "{who} gets a strike token: {token}.", seat, token=name))
    else:
        seat = bare_torches.pop(0)
        state.torch_tokens[seat] = token
        log.append(Event("fuego.torch.build", "{who}'s torch gets a strike token: {token}.", seat, token=name))
    if not bare_torches and () not in state.tokens:
        state.step = "deal"


def deal_card(state: State, card: str, log: Log) -> None:
    """Each hand is dealt in full before the next."""
    sizes, seat = state.seating.hand_sizes, 0
    while len(state.hands[seat]) == sizes[seat]:
        seat += 1
    hand = state.hands[seat]
    state.stock.remove(card)
    insort(hand, card)
    if len(hand) == sizes[seat]:
        cards = tuple([state.parts.card_names[card] for card in hand])
        dealt = Event("fuego.setup.deal", "{who} is dealt {cards}.", seat, cards=cards, n=len(hand))
        log.append(dealt.secret("{who} is dealt {n:card}."))
        if seat == state.players - 1:
            state.step = _after_the_deal(state)


def light_torch(state: State, card: str, log: Log) -> None:
    seat = next(seat for seat in state.seating.torch_seats if state.torches[seat][0] == DOWN)
    state.stock.remove(card)
    state.torches[seat][0] = card
    words = "The bottom card of {who}'s torch is face up: {card}."
    log.append(Event("fuego.torch.build", words, seat, card=state.parts.card_names[card]))
    state.step = _after_the_deal(state)


def give_heat(state: State, seat: int, move: Move, log: Log) -> None:
    state.heat = SEATS.index(move.args[0])
    state.order = playing_order(state.players, state.leader, state.heat)
    log.append(Event("fuego.three.heat-start", "The team gives {who} the heat token.", state.heat))
    state.step = "play"


def _after_the_deal(state: State) -> str:
    if any(state.torches[seat][0] == DOWN for seat in state.seating.torch_seats):
        return "light-torches"
    return "give-heat" if state.players == 3 and state.heat is None else "play"


STEPS = (
    Chance[State](
        name="draw-white", title="Pick who gets the white flame", rule="fuego.setup.flames",
        verb="white", argument="seat", pile=lambda state: SEATS[: state.players], effect=begin_round,
        then=("draw-caliente", "deal-tokens"),
    ),
    Chance(
        name="draw-caliente", title="Draw a Caliente card", rule="fuego.caliente.use",
        verb="caliente", argument="caliente", pile=unused_caliente, effect=draw_caliente,
        then=("deal-tokens",),
    ),
    Chance[State](
        name="deal-tokens", title="Deal the strike tokens", rule="fuego.setup.tokens",
        verb="token", argument="token", pile=lambda state: state.spare_tokens, effect=deal_token,
        then=("deal-tokens", "deal"),
    ),
    Chance[State](
        name="deal", title="Deal the hands", rule="fuego.setup.deal",
        verb="deal", argument="card", pile=lambda state: state.stock, effect=deal_card,
        then=("deal", "light-torches", "play"),
    ),
    Chance[State](
        name="light-torches", title="Turn up each torch's bottom card", rule="fuego.torch.build",
        verb="turn", argument="card", pile=lambda state: state.stock, effect=light_torch,
        then=("light-torches", "give-heat", "play"),
    ),
    Decision[State](
        name="give-heat", title="Give the heat token to one of the team", rule="fuego.three.heat-start",
        seat=lambda state: state.seating.sides[1][0],
        candidates=lambda state, seat: moves_with("heat", [SEATS[seat] for seat in state.seating.sides[1]]),
        verbs=(Verb("heat", "seat", give_heat),),
        then=("play",),
    ),
)  # fmt: skip
