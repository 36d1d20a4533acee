"""Fired Up in numbers, for `rulebook.env`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, permutations, product

from rulebook.core.encoding import Encoding, Features, round_the_table
from rulebook.core.moves import Move, moves_with
from rulebook.fired_up.model.battle import ATTACK_FACES, DEFENCE_FACES, Outcome
from rulebook.fired_up.model.components import MOST_DICE, ROUNDS, SLOTS, SPACES, STATS
from rulebook.fired_up.model.state import (
    FACES,
    FULL_INFLUENCE,
    HIGH,
    KEPT,
    MOST_STORED,
    SUPPLY_DICE_A_ROUND,
    Fighter,
    State,
    dice_pool,
)

HIGH_SCORE = 100
MANY_THUMBS = 6
MANY_ICONS = 4
HIGH_TOTALS = {"damage_dealt": 40, "wounds_dealt": 10, "counters_made": 10, "knockouts": SPACES - 1}
TURN_FLAGS = ("rerolled", "spent", "used_supply", "doubled", "multitasked")


def actions(state: State) -> Iterator[Move]:
    roster, deck = state.parts.roster, sorted(state.parts.deck)
    yield from map(Move, ("end", "discard", "pass", "store", "recall"))
    for verb in ("cheer", "boo", "sprint", "hasten", "lock"):
        yield from moves_with(verb, roster)
    yield from (Move("buff", pair) for pair in product(roster, STATS))
    yield from (Move("bet", pair) for pair in product(SLOTS, roster))
    yield from (Move(verb, pair) for verb in ("rotate", "unlock") for pair in permutations(roster, 2))
    for verb in ("multitask", "double", "take"):
        yield from moves_with(verb, FACES)
    yield from moves_with("score", deck)
    yield from (Move("keep", pair) for pair in combinations(deck, KEPT))
    for count in range(dice_pool(len(state.seats), 0)):
        yield from (Move("reroll", faces) for faces in combinations_with_replacement(sorted(FACES), count + 1))


def observe(state: State, seat: int, features: Features) -> None:
    parts, mine, pool = state.parts, state.seats[seat], dice_pool(len(state.seats), 0)
    features.number("round", state.round, ROUNDS)
    features.counts("hand", mine.hand, parts.deck)
    features.counts("set aside", mine.aside, parts.deck)
    features.counts("discarded", state.discard, parts.deck)
    for slot in SLOTS:
        features.one_of(f"{slot} bet", state.bet_cards.get(slot), parts.bet_decks[slot])
        features.number(f"{slot} bet settled", slot in state.bet_winners)
        features.one_of(f"{slot} bet won by", state.bet_winners.get(slot), parts.roster)
    for other, who in round_the_table(seat, len(state.seats)).items():
        player = state.seats[other]
        features.number(f"{who} score", player.score, HIGH_SCORE)
        features.number(f"{who} dice", player.dice, pool)
        features.number(f"{who} stored", player.stored, MOST_STORED)
        features.number(f"{who} supply used", player.supply_used, SUPPLY_DICE_A_ROUND)
        features.number(f"{who} first player", state.first_player == other)
        features.counts(f"{who} bets", (bet.slot for bet in state.bets if bet.seat == other), SLOTS, SPACES)
    _observe_dice(state, pool, features)
    for name in parts.roster:
        # One that is not in the arena gets a row of zeros.
        absent = Fighter(name, parts.fighters[name], "", 0, 0, 0, morale=0, influence=0)
        _observe_fighter(state, seat, state.fighters.get(name, absent), features)


def _observe_dice(state: State, pool: int, features: Features) -> None:
    turn = state.turn
    features.counts("rolled", turn.dice, FACES, pool)
    features.counts("supply", state.supply, FACES)
    features.one_of("taken", turn.taken, FACES)
    features.one_of("held", turn.held, FACES)
    features.number("held icons", turn.held_icons, MANY_ICONS)
    features.number("recalled", turn.recalled, MOST_STORED)
    for flag in TURN_FLAGS:
        features.number(flag.replace("_", " "), getattr(turn, flag))
    features.counts("attack roll", state.attack_roll, ATTACK_FACES, MOST_DICE)
    features.counts("defence roll", state.defence_roll, DEFENCE_FACES, MOST_DICE)
    for name, amount in zip(Outcome._fields, state.battle.outcome if state.battle else (0, 0, 0), strict=True):
        features.number(f"battle {name}", amount, MOST_DICE)


def _observe_fighter(state: State, seat: int, fighter: Fighter, features: Features) -> None:
    name, order = fighter.name, state.speed_order
    features.number(f"{name} stands", name in order)
    features.number(f"{name} speed", len(order) - order.index(name) if name in order else 0, SPACES)
    features.one_of(f"{name} faces", fighter.facing if name in order else None, state.parts.roster)
    features.number(f"{name} attack", fighter.attack, MOST_DICE)
    features.number(f"{name} defence", fighter.defence, MOST_DICE)
    features.number(f"{name} stamina", fighter.stamina, fighter.board.stamina)
    features.number(f"{name} wounds", fighter.wounds, fighter.board.wound_slots)
    features.number(f"{name} morale", fighter.morale, HIGH)
    features.number(f"{name} influence", fighter.influence, FULL_INFLUENCE)
    features.number(f"{name} cheers", fighter.cheers, MANY_THUMBS)
    features.number(f"{name} boos", fighter.boos, MANY_THUMBS)
    features.number(f"{name} hastened", fighter.hastened)
    features.number(f"{name} locked", fighter.locked)
    features.number(f"{name} has attacked", name in state.attacked)
    features.number(f"{name} attacks next", state.attacker is fighter)
    features.number(f"{name} chosen this turn", state.turn.fighter == name)
    for total, high in HIGH_TOTALS.items():
        features.number(f"{name} {total.replace('_', ' ')}", getattr(fighter, total), high)
    backed = (bet.slot for bet in state.bets if bet.seat == seat and bet.fighter == name)
    features.counts(f"{name} has my bet", backed, SLOTS)


ENCODING = Encoding(actions, observe)
