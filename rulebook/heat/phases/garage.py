"""Getting upgrades: the quick start, the draft, and a Championship's swap and first sponsors."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log, listed
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Chance, Decision, Verb
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.options import LEVELS
from rulebook.heat.model.piles import less, without
from rulebook.heat.model.state import Car, Draft, State, moving_seat
from rulebook.heat.phases import sponsors
from rulebook.heat.phases.wrong_moment import not_now


def taken(state: State) -> list[str]:
    return [*(card for car in state.cars for card in car.upgrades), *state.draft.market, *state.draft.passed]


def pile(state: State) -> list[str]:
    return less(state.parts.copies(*LEVELS[state.modes.garage]), taken(state))


def _gain(car: Car, card: str) -> None:
    car.upgrades = tuple(sorted((*car.upgrades, card)))


def hand_out_upgrades(state: State, log: Log) -> None:
    if not state.modes.garage:
        state.step = "decks"
    elif state.modes.garage == "quick":
        _next_quick_upgrade(state)
    else:
        state.draft = Draft(round=1)
        _fill_market(state, log)


def short_of_upgrades(state: State) -> list[Car]:
    return [car for car in state.drivers if len(car.upgrades) < state.parts.draft_rounds]


def _next_quick_upgrade(state: State) -> None:
    state.step = "quick-start" if short_of_upgrades(state) and pile(state) else "decks"


def deal_upgrade(state: State, card: str, log: Log) -> None:
    car = short_of_upgrades(state)[0]
    _gain(car, card)
    log.append(HeatEvent("heat.garage.quick", "{who} is dealt {card}.", car.seat, card=card))
    _next_quick_upgrade(state)


def _draft_rule(state: State) -> str:
    return "heat.season.draft" if state.modes.championship else "heat.garage.draft"


def pick_order(state: State) -> tuple[int, ...]:
    return state.players_on_grid()[:: -1 if state.draft.round % 2 else 1]


def lay_out(state: State, card: str, log: Log) -> None:
    state.draft = state.draft._replace(market=tuple(sorted((*state.draft.market, card))))
    _fill_market(state, log)


def _fill_market(state: State, log: Log) -> None:
    draft = state.draft
    if len(draft.market) < state.modes.players + state.parts.draft_spare and pile(state):
        state.step = "market"
        return
    state.draft, state.waiting = draft._replace(open=True), pick_order(state)
    words = "Draft round {round} offers {cards}. The picks go to {order:seat}."
    log.append(HeatEvent(_draft_rule(state), words, round=draft.round, cards=draft.market, order=state.waiting))
    _next_pick(state, log)


def _next_pick(state: State, log: Log) -> None:
    draft = state.draft
    if state.waiting and draft.market:
        state.step = "take"
    elif state.modes.championship:
        state.step, state.waiting = "swap", state.players_on_grid()[-1:]
        if not any(old != new for old in state.mover.upgrades for new in draft.market):
            _hand_out_sponsors(state, log)
    elif draft.round >= state.parts.draft_rounds:
        state.step, state.waiting = "decks", ()
    else:
        state.draft, state.waiting = Draft(draft.round + 1, passed=tuple(sorted(draft.passed + draft.market))), ()
        _fill_market(state, log)


def object_to_take(state: State, seat: int, move: Move) -> Refusal | None:
    if move.args[-1] not in state.draft.market:
        message = f"'{move.args[-1]}' is not on offer. Choose from {listed(state.draft.market, 'or')}."
        return Refusal(_draft_rule(state), message)
    return None


def take(state: State, seat: int, move: Move, log: Log) -> None:
    car, card = state.cars[seat], move.args[0]
    _gain(car, card)
    state.draft = state.draft._replace(market=without(state.draft.market, card))
    state.waiting = state.waiting[1:]
    log.append(HeatEvent(_draft_rule(state), "{who} takes {card}.", seat, card=card))
    _next_pick(state, log)


def swaps(state: State, seat: int) -> list[Move]:
    pairs = dict.fromkeys((old, new) for old in state.cars[seat].upgrades for new in state.draft.market)
    return [*(Move("swap", pair) for pair in pairs), Move("done")]


def object_to_swap(state: State, seat: int, move: Move) -> Refusal | None:
    car = state.cars[seat]
    if move.args[0] not in car.upgrades:
        return Refusal("heat.season.draft", f"You own {listed(car.upgrades)}, but no '{move.args[0]}'.")
    if move.args[0] == move.args[1]:
        return Refusal("heat.season.draft", "That swap would change nothing. To keep your cards: done.")
    return object_to_take(state, seat, move)


def swap(state: State, seat: int, move: Move, log: Log) -> None:
    car = state.cars[seat]
    if move.args:
        old, new = move.args
        car.upgrades = without(car.upgrades, old)
        _gain(car, new)
        state.draft = state.draft._replace(market=without(state.draft.market, new))
        log.append(HeatEvent("heat.season.draft", "{who} swaps {old} for {new}.", seat, old=old, new=new))
    _hand_out_sponsors(state, log)


def _hand_out_sponsors(state: State, log: Log) -> None:
    state.draft = Draft()
    state.waiting = tuple(seat for seat in state.players_on_grid() for _ in range(state.race.event.sponsors))
    _next_sponsor(state, log)


def _next_sponsor(state: State, log: Log) -> None:
    if state.waiting and sponsors.ready_pile(state, log):
        state.step = "sponsors"
    else:
        state.step, state.waiting = "weather", ()


def deal_sponsor(state: State, card: str, log: Log) -> None:
    sponsors.draw(state.mover, card, log)
    state.waiting = state.waiting[1:]
    _next_sponsor(state, log)


STEPS = (
    Chance(
        name="quick-start", title="Deal an upgrade", rule="heat.garage.quick",
        verb="upgrade", argument="card", pile=pile, effect=deal_upgrade,
        then=("quick-start", "decks"),
    ),
    Chance(
        name="market", title="Lay out an upgrade for the draft", rule="heat.garage.draft",
        verb="upgrade", argument="card", pile=pile, effect=lay_out,
        then=("market", "take"),
    ),
    Decision[State](
        name="take", title="Take an upgrade", rule="heat.garage.draft", seat=moving_seat,
        candidates=lambda state, seat: moves_with("take", state.draft.market),
        verbs=(Verb("take", "card", take, object_to_take),), other_verb=not_now("take an upgrade"),
        then=("take", "market", "decks", "swap", "sponsors", "weather"),
    ),
    Decision(
        name="swap", title="The last on the grid may swap an upgrade", rule="heat.season.draft", seat=moving_seat,
        candidates=swaps, verbs=(Verb("swap", "card card", swap, object_to_swap), Verb("done", "", swap)),
        other_verb=not_now("swap an upgrade, or keep the ones you have"),
        then=("sponsors", "weather"),
    ),
    Chance(
        name="sponsors", title="Draw the event's sponsors", rule="heat.season.sponsors",
        verb="sponsor", argument="card", pile=sponsors.pile, effect=deal_sponsor,
        then=("sponsors", "weather"),
    ),
)  # fmt: skip
