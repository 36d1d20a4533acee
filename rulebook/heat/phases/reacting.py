"""Steps 4 and 5: adrenaline, boost and cooldown, in any order. `symbols.py` adds the reactions of upgrades."""

from __future__ import annotations

from dataclasses import replace

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move
from rulebook.core.steps import Automatic, Chance, Decision, Verb
from rulebook.heat.model.components import HEAT
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.piles import leave_deck, leave_hand, might_hold, next_cards, pay_heat, ready_deck
from rulebook.heat.model.state import Car, State, moving_seat
from rulebook.heat.phases import symbols
from rulebook.heat.phases.driving import drive
from rulebook.heat.phases.moving import CHOOSE, FLIP, prepare_move
from rulebook.heat.phases.rounds import BIG_FIELD
from rulebook.heat.phases.wrong_moment import not_now

COOL, ADRENALINE, BOOST, DONE = Move("cool"), Move("adrenaline"), Move("boost"), Move("done")
_MOVE_WORDS = {
    "boost": ("heat.react.boost", "The boost adds {added}: {who}'s speed is now {speed}."),
    "direct": ("heat.garage.direct", "The card adds {added}: {who}'s speed is now {speed}."),
    "redo": ("heat.garage.unpaid", "{who} makes the move again from space {space}, at speed {speed}."),
}


def cooldown_left(state: State, car: Car) -> int:
    """How much heat the car may still cool, where it now stands."""
    sector, turn = state.race.sector(car.distance), state.turn
    return 0 if sector.no_cooldown else turn.cooldown + max(0, sector.cool - turn.sector_cooled)


def can_boost(state: State, car: Car) -> bool:
    return not state.turn.boosted and (car.engine > 0 or state.race.sector(car.distance).free_boost)


def gain_reactions(state: State, log: Log) -> None:
    car, turn = state.mover, state.turn
    turn.cooldown += state.parts.cooldown[car.gear - 1]
    if car.seat in state.adrenaline:
        turn.adrenaline = True
        turn.cooldown += 1
        words = "{who} has adrenaline: 1 more speed and 1 more cooldown, if wanted."
        log.append(HeatEvent("heat.adrenaline.who", words, car.seat))
    _go_on(state, log)


def _go_on(state: State, log: Log) -> None:
    """Finish what the last reaction began, then offer another."""
    car, turn = state.mover, state.turn
    if turn.scraps and ready_deck(car, log):
        state.step = "scrapped"
        return
    turn.scraps = 0
    if turn.moving:
        prepare_move(state, log)
    else:
        state.step = "react" if _might_react(state, car) else "tow"


def _might_react(state: State, car: Car) -> bool:
    """Only public facts decide whether to ask, or being asked would give the hand away."""
    if state.turn.adrenaline or can_boost(state, car) or (cooldown_left(state, car) and might_hold(car, HEAT)):
        return True
    return bool(state.modes.garage) and symbols.might_use(state, car)


def candidates(state: State, seat: int) -> list[Move]:
    of_upgrades = symbols.candidates(state, state.cars[seat]) if state.modes.garage else []
    return [COOL, ADRENALINE, BOOST, *of_upgrades, DONE]


def object_to_adrenaline(state: State, seat: int, move: Move) -> Refusal | None:
    if state.turn.adrenaline:
        return None
    if seat in state.adrenaline:
        return Refusal("heat.adrenaline.speed", "Adrenaline adds 1 speed once a turn, and you have used it.")
    who = "last two cars" if len(state.cars) >= BIG_FIELD else "last car"
    return Refusal("heat.adrenaline.who", f"Adrenaline is only for the {who} to move this round.")


def use_adrenaline(state: State, seat: int, move: Move, log: Log) -> None:
    car = state.cars[seat]
    turn, start = state.turn, car.distance
    turn.adrenaline = False
    turn.speed += 1
    words = "Adrenaline adds 1: {who}'s speed is now {speed}."
    log.append(HeatEvent("heat.adrenaline.speed", words, seat, added=1, speed=turn.speed))
    drive(state, car, 1, log)
    if car.distance == start:
        log.append(HeatEvent("heat.adrenaline.blocked", "The extra speed counts all the same.", seat))


def object_to_boost(state: State, seat: int, move: Move) -> Refusal | None:
    car = state.cars[seat]
    if state.turn.boosted:
        return Refusal("heat.react.boost", "You may boost only once a turn.")
    if not can_boost(state, car):
        return Refusal("heat.react.boost_heat", "A boost costs 1 heat, and your engine has none.")
    return None


def boost(state: State, seat: int, move: Move, log: Log) -> None:
    car, turn = state.cars[seat], state.turn
    turn.boosted, turn.moving, turn.flips = True, "boost", 1
    if state.race.sector(car.distance).free_boost:
        log.append(HeatEvent("heat.weather.sector", "{who} boosts for free in this sector.", seat))
    else:
        pay_heat(car, 1)
        log.append(HeatEvent("heat.react.boost", "{who} pays {paid} heat to boost.", seat, paid=1))


def object_to_cool(state: State, seat: int, move: Move) -> Refusal | None:
    car = state.cars[seat]
    if state.race.sector(car.distance).no_cooldown:
        return Refusal("heat.weather.sector", "The weather allows no cooldown in this sector.")
    if not cooldown_left(state, car):
        given = state.parts.cooldown[car.gear - 1]
        message = f"You have no cooldown left this turn; gear {car.gear} gives {given or 'none'}."
        return Refusal("heat.react.cooldown", message)
    if HEAT not in car.hand:
        return Refusal("heat.react.cooldown", "Cooldown takes heat from your hand, and you hold none.")
    return None


def cool(state: State, seat: int, move: Move, log: Log) -> None:
    car, turn, rule = state.cars[seat], state.turn, "heat.react.cooldown"
    if state.race.sector(car.distance).cool > turn.sector_cooled:  # first, as a move may leave it behind
        turn.sector_cooled += 1
        rule = "heat.weather.sector"
    else:
        turn.cooldown -= 1
    leave_hand(state, car, HEAT)
    car.engine += 1
    words = "{who} cools 1 heat from hand to engine, which now holds {engine}."
    log.append(HeatEvent(rule, words, seat, engine=car.engine))


def object_to_done(state: State, seat: int, move: Move) -> Refusal | None:
    turn = state.turn
    if turn.unpaid:
        return Refusal("heat.garage.heat", f"A heat cost is compulsory. First: pay {turn.unpaid[0]}.")
    if turn.unscrapped:
        return Refusal("heat.garage.scrap", f"Scrapping is compulsory. First: scrap {turn.unscrapped[0]}.")
    return None


def finish(state: State, seat: int, move: Move, log: Log) -> None:
    state.step = "tow"


def scrap_card(state: State, card: str, log: Log) -> None:
    car = state.mover
    leave_deck(car, card)
    car.discard.append(card)
    state.turn.scraps -= 1
    log.append(HeatEvent("heat.garage.scrap", "{who} discards {lost} from the deck.", car.seat, lost=card))
    _go_on(state, log)


def move_further(state: State, log: Log) -> None:
    car, turn, reason = state.mover, state.turn, state.turn.moving
    spaces, (rule, words) = turn.take_move(), _MOVE_WORDS[reason]
    log.append(HeatEvent(rule, words, car.seat, added=spaces, speed=turn.speed, space=state.race.space(turn.start)))
    if reason == "redo":
        car.distance, car.spot, spaces = turn.start, turn.start_spot, turn.speed
    drive(state, car, spaces, log)
    _go_on(state, log)


def _reaction(verb: Verb[State]) -> Verb[State]:
    """The verb, with step 5 going on after it."""

    def effect(state: State, seat: int, move: Move, log: Log) -> None:
        verb.effect(state, seat, move, log)
        _go_on(state, log)

    return replace(verb, effect=effect)


REACTIONS = (
    Verb("cool", "", cool, object_to_cool),
    Verb("adrenaline", "", use_adrenaline, object_to_adrenaline),
    Verb("boost", "", boost, object_to_boost),
    *symbols.VERBS,
)
STEPS = (
    Automatic(
        name="adrenaline", title="4. Adrenaline", rule="heat.adrenaline.who", effect=gain_reactions,
        then=("react", "tow"),
    ),
    Decision(
        name="react", title="5. React", rule="heat.react.order", seat=moving_seat, candidates=candidates,
        verbs=(Verb("done", "", finish, object_to_done), *map(_reaction, REACTIONS)),
        other_verb=not_now("react, or finish reacting (step 5)"),
        then=("react", "react-flip", "react-choose", "react-move", "scrapped", "tow"),
    ),
    replace(
        FLIP, name="react-flip", title="5. Flip for a boost or an upgrade",
        then=("react-flip", "react-choose", "react-move"),
    ),
    replace(CHOOSE, name="react-choose", title="5. Choose the speed of a direct play", then=("react-move",)),
    Automatic(
        name="react-move", title="5. Move further", rule="heat.react.boost", effect=move_further,
        then=("react", "tow"),
    ),
    Chance[State](
        name="scrapped", title="5. Scrap a card from the deck", rule="heat.garage.scrap",
        verb="scrapped", argument="card", pile=lambda state: next_cards(state.mover), effect=scrap_card,
        then=("scrapped", "react", "tow"),
    ),
)  # fmt: skip
