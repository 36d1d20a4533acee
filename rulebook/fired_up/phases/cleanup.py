"""The end of a round, and of the game."""

from __future__ import annotations

from rulebook.core.events import Log
from rulebook.core.moves import Move
from rulebook.core.steps import OVER, Automatic
from rulebook.fired_up.model.components import ROUNDS
from rulebook.fired_up.model.events import ArenaEvent
from rulebook.fired_up.model.state import FULL_INFLUENCE, State, dice_pool
from rulebook.fired_up.phases.bets import settle_at_end
from rulebook.fired_up.phases.dealing import deal_on


def finish_round(state: State, log: Log) -> None:
    state.attacked = ()
    if state.round == ROUNDS or len(state.speed_order) < 2:
        _end_game(state, log)
        return
    _reset_fighters(state, log)
    _reset_seats(state, log)
    state.round += 1
    players = len(state.seats)
    last_to_first = [(state.first_player - 1 - offset) % players for offset in range(players)]
    state.first_player = min(last_to_first, key=lambda number: state.seats[number].score)
    words, score = "{who} trails with {score:point}, and goes first.", state.seats[state.first_player].score
    log.append(ArenaEvent("fired_up.cleanup.first_player", words, state.first_player, score=score))
    deal_on(state, log)


def _reset_fighters(state: State, log: Log) -> None:
    words = "All dice leave the board, and every influence marker returns to {influence}."
    log.append(ArenaEvent("fired_up.cleanup.reset", words, influence=FULL_INFLUENCE))
    for name in state.speed_order:
        fighter = state.fighters[name]
        if fighter.facing not in state.speed_order:
            rule = "fired_up.cleanup.left" if fighter.locked else "fired_up.cleanup.rotate"
            before, fighter.facing = fighter.facing, state.left_of(name)
            words = "{fighter} turns from the space that {before} left, to face {after}."
            log.append(ArenaEvent(rule, words, fighter=name, before=before, after=fighter.facing))
        fighter.influence, fighter.hastened, fighter.locked = FULL_INFLUENCE, False, False
        if state.has_power(fighter, "recover") and fighter.stamina < fighter.board.stamina:
            fighter.stamina += 1
            words = "{fighter}'s power, {power}, restores 1 stamina."
            log.append(ArenaEvent("fired_up.powers.list", words, fighter=name, power="recover"))


def _reset_seats(state: State, log: Log) -> None:
    fallen = len(state.fighters) - len(state.speed_order)
    dice = dice_pool(len(state.seats), fallen)
    for number, seat in enumerate(state.seats):
        if seat.hand:
            words = "{who} discards {cards}, unscored."
            log.append(ArenaEvent("fired_up.cleanup.highlights", words, number, cards=seat.hand))
        state.discard = tuple(sorted(state.discard + seat.hand))
        seat.hand, seat.aside = seat.aside, ()
        seat.dice, seat.stored, seat.supply_used = dice, 0, 0
    words = "With {fallen:fighter} eliminated, each player takes {dice} influence dice."
    log.append(ArenaEvent("fired_up.cleanup.dice", words, fallen=fallen, dice=dice))


def _end_game(state: State, log: Log) -> None:
    rule, words = {
        0: ("fired_up.end.nobody", "No fighter is left standing: the game ends."),
        1: ("fired_up.end.game", "Only {standing} is left standing: the game ends."),
    }.get(len(state.speed_order), ("fired_up.end.game", "That was the last round: the game ends."))
    log.append(ArenaEvent(rule, words, standing=state.speed_order))
    settle_at_end(state, log)
    state.step = OVER
    winners = state.winners
    rule, words = "fired_up.end.winner", "{winners:seat} wins with {score:point}."
    if len(winners) > 1:
        rule, words = "fired_up.end.tie", "{winners:seat} share the win with {score:point}."
    log.append(ArenaEvent(rule, words, winners=winners, score=state.seats[winners[0]].score))


FINISH = Automatic[State](
    name="cleanup", title="Clean up, or end the game", rule="fired_up.cleanup.reset",
    cue=Move("finish", ("round",)), effect=finish_round, then=("deal", OVER),
)  # fmt: skip
