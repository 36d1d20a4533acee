"""Getting upgrades: the draft, the quick start, and a Championship's swap and keep."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import listed
from rulebook.core.moves import Move
from rulebook.heat.events import HeatEvent, Log
from rulebook.heat.options import LEVELS
from rulebook.heat.piles import less, without
from rulebook.heat.reacting import DONE
from rulebook.heat.starting import next_stage, players_on_grid
from rulebook.heat.state import Car, Draft, State


def taken(state: State) -> list[str]:
    return [*(card for car in state.cars for card in car.upgrades), *state.draft.market, *state.draft.passed]


def pile(state: State) -> list[str]:
    return less(state.parts.copies(*LEVELS[state.modes.garage]), taken(state))


def _gain(car: Car, card: str) -> None:
    car.upgrades = tuple(sorted((*car.upgrades, card)))


def short_of_upgrades(state: State) -> Car | None:
    return next((car for car in state.drivers if len(car.upgrades) < state.parts.draft_rounds), None)


def quick_step(state: State, log: Log) -> str | None:
    if short_of_upgrades(state) and pile(state):
        return "upgrade"
    next_stage(state, log)
    return None


def draw_upgrade(state: State, card: str, log: Log) -> None:
    if state.phase == "draft":
        state.draft = state.draft._replace(market=tuple(sorted((*state.draft.market, card))))
    elif car := short_of_upgrades(state):
        _gain(car, card)
        log.append(HeatEvent("heat.garage.quick", "{who} is dealt {card}.", car.seat, card=card))


def _draft_rule(state: State) -> str:
    return "heat.season.draft" if state.modes.championship else "heat.garage.draft"


def pick_order(state: State) -> tuple[int, ...]:
    return players_on_grid(state)[:: -1 if state.draft.round % 2 else 1]


def draft_step(state: State, log: Log) -> str | None:
    draft = state.draft
    if not draft.open:
        if len(draft.market) < state.modes.players + state.parts.draft_spare and pile(state):
            return "upgrade"
        state.draft, state.waiting = draft._replace(open=True), pick_order(state)
        words = "Draft round {round} offers {cards}. The picks go to {order:seat}."
        log.append(HeatEvent(_draft_rule(state), words, round=draft.round, cards=draft.market, order=state.waiting))
    if state.waiting and draft.market:
        return "take"
    if state.modes.championship or draft.round >= state.parts.draft_rounds:
        next_stage(state, log)
    else:
        state.draft = Draft(draft.round + 1, passed=tuple(sorted(draft.passed + draft.market)))
        state.waiting = ()
    return None


def take_moves(state: State, car: Car) -> list[Move]:
    return [Move("take", (card,)) for card in dict.fromkeys(state.draft.market)]


def object_to_take(state: State, car: Car, move: Move) -> Refusal | None:
    if move.args[-1] not in state.draft.market:
        message = f"'{move.args[-1]}' is not on offer. Choose from {listed(state.draft.market, 'or')}."
        return Refusal(_draft_rule(state), message)
    return None


def take(state: State, car: Car, move: Move, log: Log) -> None:
    card = move.args[0]
    _gain(car, card)
    state.draft = state.draft._replace(market=without(state.draft.market, card))
    state.waiting = state.waiting[1:]
    log.append(HeatEvent(_draft_rule(state), "{who} takes {card}.", car.seat, card=card))


def swap_step(state: State, log: Log) -> str | None:
    if state.waiting and len(swap_moves(state, state.mover)) > 1:
        return "swap"
    next_stage(state, log)
    return None


def swap_moves(state: State, car: Car) -> list[Move]:
    pairs = dict.fromkeys((old, new) for old in car.upgrades for new in state.draft.market if old != new)
    return [*(Move("swap", pair) for pair in pairs), DONE]


def object_to_swap(state: State, car: Car, move: Move) -> Refusal | None:
    if move.args[0] not in car.upgrades:
        return Refusal("heat.season.draft", f"You own {listed(car.upgrades)}, but no '{move.args[0]}'.")
    if move.args[0] == move.args[1]:
        return Refusal("heat.season.draft", "That swap would change nothing. To keep your cards: done.")
    return object_to_take(state, car, move)


def swap(state: State, car: Car, move: Move, log: Log) -> None:
    state.waiting = ()
    if move.args:
        old, new = move.args
        car.upgrades = without(car.upgrades, old)
        _gain(car, new)
        state.draft = state.draft._replace(market=without(state.draft.market, new))
        log.append(HeatEvent("heat.season.draft", "{who} swaps {old} for {new}.", car.seat, old=old, new=new))


def keep_step(state: State, log: Log) -> str | None:
    state.waiting = tuple(car.seat for car in state.drivers if len(car.upgrades) > 1)
    if state.waiting:
        return "keep"
    state.phase = "grid"
    return None


def keep_moves(state: State, car: Car) -> list[Move]:
    return [Move("keep", (card,)) for card in dict.fromkeys(car.upgrades)]


def object_to_keep(state: State, car: Car, move: Move) -> Refusal | None:
    if move.args[0] not in car.upgrades:
        return Refusal("heat.season.next_season", f"Keep one of your own: {listed(car.upgrades, 'or')}.")
    return None


def keep(state: State, car: Car, move: Move, log: Log) -> None:
    car.upgrades = move.args
    words = "{who} keeps {card} for the new season."
    log.append(HeatEvent("heat.season.next_season", words, car.seat, card=move.args[0]))
