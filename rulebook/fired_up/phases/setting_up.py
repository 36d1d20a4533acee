"""Set-up: the fighters enter the arena, and the three bets are revealed."""

from __future__ import annotations

from rulebook.core.events import Log
from rulebook.core.steps import Chance
from rulebook.fired_up.model.components import SLOTS
from rulebook.fired_up.model.events import ArenaEvent
from rulebook.fired_up.model.state import LOW, NEUTRAL, Fighter, State, fighter_count
from rulebook.fired_up.phases.dealing import deal_on


def new_fighter(state: State, name: str) -> Fighter:
    """A fighter as set up. It faces itself until it has a neighbour."""
    board, row = state.parts.fighters[name], NEUTRAL if len(state.seats) == 2 else LOW
    attack, defence = board.tracks["attack"].rows[row][0], board.tracks["defence"].rows[row][0]
    return Fighter(name, board, name, attack, defence, board.stamina)


def by_starting_speed(state: State) -> tuple[str, ...]:
    return tuple(sorted(state.fighters, key=lambda name: -state.fighters[name].board.speed))


def enter(state: State, name: str, log: Log) -> None:
    fighter = state.fighters[name] = new_fighter(state, name)
    rule = "fired_up.two_players.setup" if len(state.seats) == 2 else "fired_up.setup.boards"
    words = "{fighter} enters with attack {attack}, defence {defence} and stamina {stamina}."
    facts = {"attack": fighter.attack, "defence": fighter.defence, "stamina": fighter.stamina}
    log.append(ArenaEvent(rule, words, fighter=name, **facts))
    if len(state.fighters) < fighter_count(len(state.seats)):
        return
    for fighter in state.fighters.values():
        fighter.facing = state.left_of(fighter.name)
    state.speed_order, state.step = by_starting_speed(state), "bets"
    words = "Each fighter faces the one on its left. From fastest to slowest: {order}."
    log.append(ArenaEvent("fired_up.setup.arena", words, order=state.speed_order))
    if len(state.seats) <= 3:
        words = "One space stays empty, so {fighter} looks past it at {target}."
        log.append(ArenaEvent("fired_up.setup.empty_space", words, fighter=name, target=fighter.facing))
    words = "Each player takes {dice} influence dice and a betting card for every fighter."
    log.append(ArenaEvent("fired_up.setup.players", words, dice=state.seats[0].dice))


def reveal(state: State, name: str, log: Log) -> None:
    card = state.parts.bets[name]
    state.bet_cards = state.bet_cards | {card.slot: name}
    words = "The {slot} bet is {card}. {text}"
    log.append(ArenaEvent("fired_up.setup.bets", words, slot=card.slot, card=name, text=card.text))
    if len(state.bet_cards) == len(SLOTS):
        deal_on(state, log)


STEPS = (
    Chance[State](
        name="fighters", title="Draw a fighter for the arena", rule="fired_up.setup.arena",
        verb="enter", argument="newcomer", effect=enter, then=("fighters", "bets"),
        pile=lambda state: [name for name in state.parts.roster if name not in state.fighters],
    ),
    Chance[State](
        name="bets", title="Reveal the early, mid and late bets", rule="fired_up.setup.bets",
        verb="reveal", argument="bet", effect=reveal, then=("bets", "deal"),
        pile=lambda state: state.parts.bet_decks[SLOTS[len(state.bet_cards)]],
    ),
)  # fmt: skip
