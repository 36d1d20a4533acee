"""Set-up, dealing highlights, and choosing which two to keep."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations

from rulebook.core.engine import Setup
from rulebook.core.errors import Refusal
from rulebook.core.events import Event
from rulebook.core.legacy import move_of
from rulebook.core.moves import Move
from rulebook.fired_up.components import Parts
from rulebook.fired_up.events import ArenaEvent
from rulebook.fired_up.state import (
    FACES,
    HAND_SIZE,
    KEPT,
    LOW,
    NEUTRAL,
    SLOTS,
    Fighter,
    Seat,
    State,
    dice_pool,
    fighter_count,
)
from rulebook.fired_up.turns import begin_turn


def start(setup: Setup[Parts]) -> State:
    seats = [Seat(dice_pool(setup.players, 0)) for _ in range(setup.players)]
    return State(setup.parts, setup.options["powers"], setup.options["delayed_reveal"], seats)


def new_fighter(state: State, name: str) -> Fighter:
    """A fighter as set up. It faces itself until it has a neighbour."""
    board, row = state.parts.fighters[name], NEUTRAL if len(state.seats) == 2 else LOW
    attack, defence = board.tracks["attack"].rows[row][0], board.tracks["defence"].rows[row][0]
    return Fighter(name, board, name, attack, defence, board.stamina)


def by_starting_speed(state: State) -> tuple[str, ...]:
    return tuple(sorted(state.fighters, key=lambda name: -state.fighters[name].board.speed))


def fighters_left(state: State) -> tuple[str, list[str]]:
    return "enter", [name for name in state.parts.roster if name not in state.fighters]


def enter(state: State, name: str) -> list[Event]:
    fighter = state.fighters[name] = new_fighter(state, name)
    rule = "fired_up.two_players.setup" if len(state.seats) == 2 else "fired_up.setup.boards"
    words = "{fighter} enters with attack {attack}, defence {defence} and stamina {stamina}."
    facts = {"attack": fighter.attack, "defence": fighter.defence, "stamina": fighter.stamina}
    events: list[Event] = [ArenaEvent(rule, words, fighter=name, **facts)]
    if len(state.fighters) < fighter_count(len(state.seats)):
        return events
    for fighter in state.fighters.values():
        fighter.facing = state.left_of(fighter.name)
    state.speed_order, state.step = by_starting_speed(state), "bets"
    words = "Each fighter faces the one on its left. From fastest to slowest: {order}."
    events.append(ArenaEvent("fired_up.setup.arena", words, order=state.speed_order))
    if len(state.seats) <= 3:
        words = "One space stays empty, so {fighter} looks past it at {target}."
        events.append(ArenaEvent("fired_up.setup.empty_space", words, fighter=name, target=fighter.facing))
    words = "Each player takes {dice} influence dice and a betting card for every fighter."
    return [*events, ArenaEvent("fired_up.setup.players", words, dice=state.seats[0].dice)]


def bets_left(state: State) -> tuple[str, tuple[str, ...]]:
    return "reveal", state.parts.bet_decks[SLOTS[len(state.bet_cards)]]


def reveal(state: State, name: str) -> list[Event]:
    card = state.parts.bets[name]
    state.bet_cards = state.bet_cards | {card.slot: name}
    words = "The {slot} bet is {card}. {text}"
    event = ArenaEvent("fired_up.setup.bets", words, slot=card.slot, card=name, text=card.text)
    return [event, *(deal_on(state) if len(state.bet_cards) == len(SLOTS) else ())]


def cards_left(state: State) -> tuple[str, list[str]]:
    return "draw", state.deck


def draw(state: State, *cards: str) -> list[Event]:
    seat = state.seats[state.seat]
    seat.hand = tuple(sorted(seat.hand + cards))
    return [_tell_draw(state.seat, card, state.round == 1) for card in cards] + deal_on(state)


@lru_cache(maxsize=1024)
def _tell_draw(seat: int, card: str, first_round: bool) -> Event:
    rule = "fired_up.setup.players" if first_round else "fired_up.cleanup.highlights"
    return ArenaEvent(rule, "{who} draws {card}.", seat, card=card).secret("{who} draws a highlight.")


def deal_on(state: State) -> list[Event]:
    """Turn to the next seat that is short of cards, or else open the round."""
    for number, seat in enumerate(state.seats):
        if len(seat.hand) < HAND_SIZE:
            state.step, state.seat = "deal", number
            if len(state.discard) + HAND_SIZE * len(state.seats) < len(state.parts.deck) or state.deck:
                return []
            state.discard = ()
            return [ArenaEvent("fired_up.cleanup.reshuffle", "The discarded highlights become a new deck.")]
    state.step, state.seat = "keep", 0
    words = "Round {round} begins. {who} is the first player."
    events: list[Event] = [ArenaEvent("fired_up.round.order", words, state.first_player, round=state.round)]
    if len(state.seats) == 2:
        state.supply = FACES
        events.append(ArenaEvent("fired_up.two_players.supply", "The supply gets one die of each face."))
    return events


def keep_moves(state: State) -> list[Move]:
    return [move_of("keep", *pair) for pair in combinations(state.seats[state.seat].hand, KEPT)]


def keep_objection(state: State, move: Move) -> Refusal | None:
    if move.verb != "keep":
        return Refusal("fired_up.highlight.keep", "First choose the two highlights to keep for this round.")
    if missing := [card for card in move.args if card not in state.seats[state.seat].hand]:
        return Refusal("fired_up.highlight.keep", f"{missing[0]} is not in your hand.")
    if len(set(move.args)) < KEPT:
        return Refusal("fired_up.highlight.keep", "Keep two different cards.")
    return None


def keep(state: State, *cards: str) -> list[Event]:
    seat = state.seats[state.seat]
    seat.hand, seat.aside = cards, tuple(card for card in seat.hand if card not in cards)
    words = "{who} keeps {kept}, and sets {aside} aside."
    event = ArenaEvent("fired_up.highlight.keep", words, state.seat, kept=cards, aside=seat.aside)
    event = event.secret("{who} keeps two highlights and sets two aside.")
    if state.seat + 1 < len(state.seats):
        state.seat += 1
        return [event]
    return [event, *begin_turn(state, state.first_player)]
