"""A state as plain data, and back. A position states only what matters; the rest gets a default."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from rulebook.core.engine import Setup
from rulebook.core.moves import HIDDEN
from rulebook.core.values import Value
from rulebook.fired_up.model.battle import line_up
from rulebook.fired_up.model.components import HAND_SIZE, MORALES, MOST_DICE, ROUNDS, SLOTS, SPACES, Parts
from rulebook.fired_up.model.state import (
    FACES,
    FULL_INFLUENCE,
    HIGH,
    KEPT,
    MOST_STORED,
    NEUTRAL,
    PHASES,
    SUPPLY_DICE_A_ROUND,
    Bet,
    Fighter,
    State,
    Turn,
    dice_pool,
    fighter_count,
    start,
)
from rulebook.fired_up.model.strength import dice_step
from rulebook.fired_up.phases.setting_up import by_starting_speed, new_fighter

KEYS = (
    "step", "round", "seat", "first_player", "arena", "speed_order", "fighters", "seats", "turn", "supply",
    "discard", "bet_cards", "bet_winners", "bets", "attacked", "attack_roll", "defence_roll",
)  # fmt: skip
TOTALS = ("cheers", "boos", "damage_dealt", "wounds_dealt", "counters_made", "knockouts")
FIGHTER_KEYS = (
    "facing", "attack", "defence", "stamina", "wounds", "morale", "influence", "hastened", "locked", *TOTALS,
)  # fmt: skip
TURN_FLAGS = ("rerolled", "spent", "used_supply", "doubled", "multitasked")
HUGE = 10**6


def write(state: State) -> dict[str, Any]:
    fresh_turn = asdict(Turn())
    turn = {key: value for key, value in asdict(state.turn).items() if value != fresh_turn[key]}
    return _listed({key: getattr(state, key) for key in KEYS if key != "arena"}) | {
        "step": state.position_step,
        "arena": list(state.fighters),
        "fighters": {
            name: {key: getattr(fighter, key) for key in FIGHTER_KEYS} | {"morale": MORALES[fighter.morale]}
            for name, fighter in state.fighters.items()
        },
        "seats": [_listed(asdict(seat)) for seat in state.seats],
        "turn": _listed(turn),
        "bet_cards": dict(state.bet_cards),
        "bet_winners": dict(state.bet_winners),
        "bets": [bet._asdict() for bet in state.bets],
    }


def _listed(table: dict[str, Any]) -> dict[str, Any]:
    return {key: list(value) if isinstance(value, tuple) else value for key, value in table.items()}


def read(setup: Setup[Parts], position: Value) -> State:
    position, state = position.table(*KEYS), start(setup)
    last_seat, parts = setup.players - 1, setup.parts
    usual = "dice" if "attack_roll" in position else "spend" if "turn" in position else "roll"
    state.step = position.get("step", usual).choice(PHASES, "step")
    state.round = position.get("round", 1).integer(1, ROUNDS)
    state.first_player = position.get("first_player", 0).integer(0, last_seat)
    asked_first = 0 if state.step in ("deal", "keep") else state.first_player
    state.seat = position.get("seat", asked_first).integer(0, last_seat)
    state.attack_roll = _words(position, "attack_roll", dict.fromkeys(parts.attack_die), MOST_DICE + 1)
    state.defence_roll = _words(position, "defence_roll", dict.fromkeys(parts.defence_die), MOST_DICE + 1)
    if state.step in ("fight", "injuries"):
        state.battle = line_up(state.attack_roll, state.defence_roll)
    _read_arena(state, position)
    _read_bets(state, position)
    _read_turn(state, position.get("turn", {}))
    _read_seats(state, position.get("seats", []))
    state.discard = tuple(sorted(_words(position, "discard", parts.highlights, 1000)))
    full = [face for face in FACES if face != state.turn.taken]
    stocked = setup.players == 2 and state.phase != "set-up"
    supply = position.get("supply", full if stocked else []).choices(FACES, "face", len(FACES))
    state.supply = tuple(sorted(supply, key=FACES.index))
    if state.step == "dice" and state.attacker is not None and not state.duel[1].fallen:  # else `check` refuses it
        state.step = dice_step(state)
    return state


def _words(table: Value, key: str, choices: Iterable[str], most: int = SPACES) -> tuple[str, ...]:
    return tuple(table.get(key, []).choices(choices, "name", most))


def _word(table: Value, key: str, choices: Iterable[str]) -> str | None:
    return table[key].choice(choices, "name") if key in table else None


def _read_arena(state: State, position: Value) -> None:
    boards = state.parts.fighters
    stated = position.get("fighters", {}).table(*boards)
    named = list(stated.entries())
    others = [] if state.step == "fighters" else [name for name in state.parts.roster if name not in named]
    usual = sorted([*named, *others[: max(0, fighter_count(len(state.seats)) - len(named))]])
    arena = position.get("arena", usual).choices(boards, "fighter", SPACES)
    for name in named:
        if name not in arena:
            stated.get(name).fail(f"{name} is not in the arena.")
    if len(set(arena)) < len(arena):
        position.get("arena").fail("a fighter is listed twice.")
    state.fighters = {name: new_fighter(state, name) for name in arena}
    entries = {name: stated.get(name, {}).table(*FIGHTER_KEYS) for name in arena}
    for name, entry in entries.items():
        _read_fighter(state.fighters[name], entry)
    if state.step != "fighters" and len(arena) > 1:
        for name, entry in entries.items():
            state.fighters[name].facing = entry.get("facing", state.left_of(name)).choice(arena, "fighter")
        order = dict.fromkeys(_words(position, "speed_order", arena) + by_starting_speed(state))
        state.speed_order = tuple(name for name in order if not state.fighters[name].fallen)
    state.attacked = _words(position, "attacked", arena)
    if state.attacker is not None and "attack_roll" in position:
        rolls = {"attack": state.attack_roll, "defence": state.defence_roll}
        for fighter, (stat, roll) in zip(state.duel, rolls.items(), strict=True):
            if stat not in entries[fighter.name] and len(roll) in fighter.board.tracks[stat].values:
                fighter.set_stat(stat, len(roll))
    for name, entry in entries.items():
        _read_morale(state, state.fighters[name], entry)


def _read_fighter(fighter: Fighter, entry: Value) -> None:
    board = fighter.board
    for stat, track in board.tracks.items():
        value = entry.get(stat, fighter.stat(stat))
        number = value.integer(track.values[0], track.values[-1])
        fighter.set_stat(stat, Value(number, value.path).choice(track.values, f"{stat} value"))
    fighter.stamina = entry.get("stamina", board.stamina).integer(0, board.stamina)
    fighter.wounds = entry.get("wounds", 0).integer(0, board.wound_slots)
    fighter.influence = entry.get("influence", FULL_INFLUENCE).integer(0, FULL_INFLUENCE)
    fighter.hastened, fighter.locked = entry.get("hastened", False).flag(), entry.get("locked", False).flag()
    for key in TOTALS:
        setattr(fighter, key, entry.get(key, 0).integer(0, HUGE))


def _read_morale(state: State, fighter: Fighter, entry: Value) -> None:
    """Unstated morale is neutral, unless a fighter is in battle with values that need it high."""
    strong = any(fighter.stat(stat) > track.caps[NEUTRAL] for stat, track in fighter.board.tracks.items())
    usual = HIGH if strong and state.phase != "influence" else NEUTRAL
    fighter.morale = MORALES.index(entry.get("morale", MORALES[usual]).choice(MORALES, "morale"))


def _read_bets(state: State, position: Value) -> None:
    parts = state.parts
    cards, winners = (
        position.get("bet_cards", {}).table(*SLOTS),
        position.get("bet_winners", {}).table(*SLOTS),
    )
    for slot in SLOTS:
        if slot in cards or state.phase != "set-up":
            fitting = [name for name, card in parts.bets.items() if card.slot == slot]
            state.bet_cards[slot] = cards.get(slot, parts.bet_decks[slot][0]).choice(fitting, f"{slot} bet")
        if slot in winners:
            state.bet_winners[slot] = winners[slot].choice(state.fighters, "fighter")
    for item in position.get("bets", []).each(most=SPACES * len(state.seats)):
        entry = item.table(*Bet._fields)
        bet = Bet(
            entry["seat"].integer(0, len(state.seats) - 1),
            entry["slot"].choice(SLOTS, "slot"),
            entry.get("round", state.round).integer(1, ROUNDS),
            entry.get("fighter", HIDDEN).choice((*state.fighters, HIDDEN), "fighter"),
        )
        state.bets += (bet,)


def _read_turn(state: State, value: Value) -> None:
    turn, entry = state.turn, value.table(*asdict(state.turn))
    turn.dice = tuple(sorted(_words(entry, "dice", FACES, dice_pool(len(state.seats), 0))))
    turn.fighter, turn.held_for = (_word(entry, key, state.fighters) for key in ("fighter", "held_for"))
    turn.taken, turn.held = _word(entry, "taken", FACES), _word(entry, "held", FACES[:-1])
    chosen = [turn.fighter] if turn.fighter else []
    turn.influenced = tuple(entry.get("influenced", chosen).choices(state.fighters, "fighter", SPACES))
    turn.just_stored = entry.get("just_stored", 0).integer(0, MOST_STORED)
    turn.recalled = entry.get("recalled", 0).integer(0, MOST_STORED)
    turn.held_icons = entry.get("held_icons", 0).integer(0, 2)
    implied = {"spent": bool(turn.influenced or turn.held), "used_supply": bool(turn.taken)}
    for flag in TURN_FLAGS:
        setattr(turn, flag, entry.get(flag, implied.get(flag, False)).flag())


def _usual_cards(state: State, number: int) -> tuple[int, int]:
    """How many cards a seat has in hand and aside at this step, if it has scored none."""
    if state.phase == "set-up":
        return 0, 0
    if state.step == "deal":
        return HAND_SIZE if number < state.seat else KEPT if state.round > 1 else 0, 0
    if state.step == "keep" and number >= state.seat:
        return HAND_SIZE, 0
    return KEPT, HAND_SIZE - KEPT


def _read_seats(state: State, value: Value) -> None:
    stated = value.each(most=len(state.seats))
    cards = (*state.parts.highlights, HIDDEN)
    pool = dice_pool(len(state.seats), sum(fighter.fallen for fighter in state.fighters.values()))
    spending = state.step in ("fighters", "bets", "deal", "keep", "roll", "spend")
    for number, seat in enumerate(state.seats):
        entry = (stated[number] if number < len(stated) else Value({})).table(*asdict(seat))
        in_hand, aside = _usual_cards(state, number)
        hand = entry.get("hand", [HIDDEN] * in_hand).choices(cards, "highlight", HAND_SIZE)
        if state.phase == "influence" and state.step != "deal":
            hand += [HIDDEN] * (in_hand - len(hand))
        seat.hand = tuple(hand)
        seat.aside = tuple(entry.get("aside", [HIDDEN] * aside).choices(cards, "highlight", HAND_SIZE))
        seat.score = entry.get("score", 0).integer(0, HUGE)
        seat.dice = entry.get("dice", pool if spending else 0).integer(0, dice_pool(len(state.seats), 0))
        seat.stored = entry.get("stored", 0).integer(0, MOST_STORED)
        used = int(number == state.seat and state.turn.used_supply)
        seat.supply_used = entry.get("supply_used", used).integer(0, SUPPLY_DICE_A_ROUND)
    if state.step == "spend":
        state.seats[state.seat].dice = len(state.turn.dice)
