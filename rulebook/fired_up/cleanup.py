"""The end of a round, and of the game."""

from __future__ import annotations

from rulebook.core.events import Event
from rulebook.fired_up.bets import settle_at_end
from rulebook.fired_up.events import ArenaEvent
from rulebook.fired_up.preparation import deal_on
from rulebook.fired_up.state import FULL_INFLUENCE, ROUNDS, State, dice_pool


def finish_round(state: State, _: str) -> list[Event]:
    state.attacked = ()
    if state.round == ROUNDS or len(state.speed_order) < 2:
        return _end_game(state)
    events = _reset_fighters(state) + _reset_seats(state)
    state.round += 1
    players = len(state.seats)
    last_to_first = [(state.first_player - 1 - offset) % players for offset in range(players)]
    state.first_player = min(last_to_first, key=lambda number: state.seats[number].score)
    words, score = "{who} trails with {score:point}, and goes first.", state.seats[state.first_player].score
    events.append(ArenaEvent("fired_up.cleanup.first_player", words, state.first_player, score=score))
    return events + deal_on(state)


def _reset_fighters(state: State) -> list[Event]:
    words = "All dice leave the board, and every influence marker returns to {influence}."
    events: list[Event] = [ArenaEvent("fired_up.cleanup.reset", words, influence=FULL_INFLUENCE)]
    for name in state.speed_order:
        fighter = state.fighters[name]
        if fighter.facing not in state.speed_order:
            rule = "fired_up.cleanup.left" if fighter.locked else "fired_up.cleanup.rotate"
            before, fighter.facing = fighter.facing, state.left_of(name)
            words = "{fighter} turns from the space that {before} left, to face {after}."
            events.append(ArenaEvent(rule, words, fighter=name, before=before, after=fighter.facing))
        fighter.influence, fighter.hastened, fighter.locked = FULL_INFLUENCE, False, False
        if state.has_power(fighter, "recover") and fighter.stamina < fighter.board.stamina:
            fighter.stamina += 1
            words = "{fighter}'s power, {power}, restores 1 stamina."
            events.append(ArenaEvent("fired_up.powers.list", words, fighter=name, power="recover"))
    return events


def _reset_seats(state: State) -> list[Event]:
    events: list[Event] = []
    fallen = len(state.fighters) - len(state.speed_order)
    dice = dice_pool(len(state.seats), fallen)
    for number, seat in enumerate(state.seats):
        if seat.hand:
            words = "{who} discards {cards}, unscored."
            events.append(ArenaEvent("fired_up.cleanup.highlights", words, number, cards=seat.hand))
        state.discard = tuple(sorted(state.discard + seat.hand))
        seat.hand, seat.aside = seat.aside, ()
        seat.dice, seat.stored, seat.supply_used = dice, 0, 0
    words = "With {fallen:fighter} eliminated, each player takes {dice} influence dice."
    return [*events, ArenaEvent("fired_up.cleanup.dice", words, fallen=fallen, dice=dice)]


def _end_game(state: State) -> list[Event]:
    rule, words = {
        0: ("fired_up.end.nobody", "No fighter is left standing: the game ends."),
        1: ("fired_up.end.game", "Only {standing} is left standing: the game ends."),
    }.get(len(state.speed_order), ("fired_up.end.game", "That was the last round: the game ends."))
    events = [ArenaEvent(rule, words, standing=state.speed_order), *settle_at_end(state)]
    state.step = "over"
    winners = state.winners
    rule, words = "fired_up.end.winner", "{winners:seat} wins with {score:point}."
    if len(winners) > 1:
        rule, words = "fired_up.end.tie", "{winners:seat} share the win with {score:point}."
    return [*events, ArenaEvent(rule, words, winners=winners, score=state.seats[winners[0]].score)]
