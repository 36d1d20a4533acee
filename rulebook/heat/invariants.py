"""What holds in every game played by the rules."""

from __future__ import annotations

from collections.abc import Callable

from rulebook.core.errors import require
from rulebook.core.moves import CHANCE, Move
from rulebook.heat import flow, garage, playing, rounds, season, shifting, sponsors, starting
from rulebook.heat.components import HEAT, NO_TOKEN, STRESS
from rulebook.heat.events import COLOURS
from rulebook.heat.options import LEVELS
from rulebook.heat.piles import less, shared
from rulebook.heat.state import SETUP_PHASES, TURN_PHASES, Car, State

STEPS = "heat.round.steps"


def check(state: State) -> None:
    _check_phase(state)
    _check_track(state)
    for car in state.drivers:
        _check_cards(state, car)
        _check_picks(state, car)
    if state.phase in TURN_PHASES:
        _check_turn(state)
    _check_modules(state)
    if state.to_move == CHANCE:
        require(flow.chance(state)[1], STEPS, f"There is nothing to draw for '{state.asking}'.")
    elif state.to_move is not None:
        require(flow.moves(state), STEPS, "The seat to move has no move.")


def _check_phase(state: State) -> None:
    phase, modes, race = state.phase, state.modes, state.race
    possible: dict[str, Callable[[], object]] = {
        "calendar": lambda: (
            modes.championship == "custom" and len(state.season.events) < season.custom_length(state.parts)
        ),
        "keep": lambda: modes.championship == "all",
        "weather": lambda: len(race.road) < len(race.track.corners),
        "quick-start": lambda: garage.short_of_upgrades(state),
        "deal": lambda: rounds.short_handed(state),
        "shift": lambda: not modes.tournament,
        "overshift": lambda: modes.tournament and HEAT not in state.mover.played,
        "legend": lambda: not state.legend_card,
        "replenish": lambda: len(state.mover.hand) < race.hand and not state.mover.played + state.mover.flipped,
    }
    planned = phase not in SETUP_PHASES[2:] or phase in starting.stages(modes)
    require(planned and possible.get(phase, lambda: True)(), STEPS, f"This game cannot be in phase '{phase}'.")
    lined_up = len(state.grid) == len(state.cars)
    require(lined_up or phase in SETUP_PHASES[:3], "heat.setup.grid", "A car is missing from the grid.")
    waiting = state.waiting
    require(phase == "sponsors" or len(set(waiting)) == len(waiting), "heat.round.order", "A car waits twice.")
    if phase in SETUP_PHASES:
        require(not any(map(state.is_legend, waiting)), "heat.legends.cars", "Legends take no cards.")
    else:
        racing = all(state.cars[seat].on_track for seat in waiting[phase in ("discard", "replenish") :])
        require(racing, "heat.round.order", "A car that has left the race cannot move.")
    most = len(rounds.last_cars(state, (0, 1)))
    require(len(state.adrenaline) <= most, "heat.adrenaline.who", f"At most {most} can have adrenaline.")
    used = state.legend_discard
    fits = len(set(used)) == len(used) < len(state.parts.legend_cards)
    require(fits, "heat.legends.card", "Each legend card is used once before they are all reshuffled.")


def _check_track(state: State) -> None:
    race, gone = state.race, (*state.hall, *state.season.retired)
    running = [car for car in state.cars if car.on_track]
    spots = {(race.space(car.distance), car.spot) for car in running}
    require(len(spots) == len(running), "heat.move.spot", "Two cars are on one spot.")
    require(len(set(gone)) == len(gone), "heat.finish.hall", "A car has left the race twice.")
    if state.phase in (*SETUP_PHASES, "deal"):
        placed = [(state.cars[seat].distance, state.cars[seat].spot) for seat in state.grid]
        on_grid = placed == [race.track.start(place) for place in range(len(placed))]
        require(on_grid and not gone, "heat.setup.grid", "Before the race, the cars stand on the grid.")
    for seat in state.hall:
        finished = state.cars[seat].distance >= race.finish
        require(finished, "heat.finish.hall", f"{COLOURS[seat]} is in the hall of fame but has not finished.")
    for seat in state.waiting[state.phase in TURN_PHASES :]:
        short = state.cars[seat].distance < race.finish
        require(short, "heat.finish.hall", f"{COLOURS[seat]} has finished, so belongs in the hall of fame.")
    require(state.phase != "over" or not running, "heat.finish.winner", "The race goes on until all finish.")


def _check_cards(state: State, car: Car) -> None:
    name, cards = COLOURS[car.seat], car.cards()
    held = cards + [HEAT] * car.engine
    if state.modes.championship:
        held = less(held, sponsors.among(state, cards))
    owned: list[str] = []
    if state.phase not in SETUP_PHASES:
        engine, deck, discard = starting.opening_cards(state, car)
        owned = deck + discard + [HEAT] * engine
    extra = [card for card in less(held, owned) if card != STRESS or not owned]
    for card in extra + less(owned, held):
        rule = "heat.cards.heat" if card == HEAT else "heat.setup.cards"
        require(False, rule, f"{name} has {held.count(card)} of '{card}', but owns {owned.count(card)}.")
    fits = state.modes.championship or len(car.hand) - car.hand.count(STRESS) <= state.race.hand
    require(fits, "heat.replenish.draw", f"{name} holds more than {state.race.hand} cards.")
    require(not less(car.known, car.hand), "heat.cards.memory", f"{name} lacks a card known to be held.")
    require(not less(car.salvaged, car.deck), "heat.cards.memory", f"{name}'s deck lacks a salvaged card.")
    held_unseen = shared(car.face_down, less(car.hand, car.known))
    fits = not less(car.face_down, car.hand + car.deck) and car.face_down_in_hand <= len(held_unseen)
    require(fits, "heat.season.face_up", f"{name} lacks a sponsor that was drawn face down.")
    refreshed = all(state.parts.cards[card].refresh for card in car.top)
    require(refreshed, "heat.cards.reshuffle", "Only a refreshed card has a fixed place on the deck.")
    flips = all(card in state.parts.speed_values for card in car.flipped)
    require(flips, "heat.move.flip", "Only speed cards stay in play after a flip.")


def _check_picks(state: State, car: Car) -> None:
    name, phase, waiting = COLOURS[car.seat], state.phase, car.seat in state.waiting
    moving = phase in TURN_PHASES and car is state.mover
    require(moving or not (car.played or car.flipped), STEPS, f"{name} has cards face up out of turn.")
    require(HEAT not in car.played, "heat.play.cluttered", "Heat that is played is discarded at once.")
    if car.shift:
        require(phase == "shift" and waiting, STEPS, f"{name} cannot be shifting now.")
        if refusal := shifting.object_to_gear(state, car, Move("gear", (car.shift,))):
            require(False, refusal.rule, f"{name}: {refusal.message}")
    if car.chosen:
        due = waiting and not moving and phase in ("play", "legend", *TURN_PHASES)
        require(due, STEPS, f"{name} cannot have cards face down now.")
        if refusal := playing.object_to_play(state, car, Move("play", car.chosen)):
            require(False, refusal.rule, f"{name}: {refusal.message}")


def _check_turn(state: State) -> None:
    turn, car, phase, cards = state.turn, state.mover, state.phase, state.parts.cards
    unsettled = bool(turn.flips or turn.choosing)
    fits = bool(turn.moving) == unsettled and (unsettled or not turn.spaces)
    fits &= phase in ("reveal", "react") or not (unsettled or turn.scraps or turn.unpaid or turn.unscrapped)
    fits &= (turn.moving == "cards") == (phase == "reveal") and not (turn.scraps and unsettled)
    fits &= not turn.sponsors or (phase == "discard" and bool(state.modes.championship))
    require(fits, STEPS, f"What the turn has left to do does not fit phase '{phase}'.")
    symbols = (
        (turn.choosing, lambda card: len(card.speeds) > 1),
        (turn.unpaid, lambda card: card.heat),
        (turn.unscrapped, lambda card: card.scrap),
        (turn.accelerators if phase in ("reveal", "react") else (), lambda card: card.accelerate),
    )
    for pending, shows in symbols:
        in_play = [card for card in car.played if shows(cards[card])]
        require(not less(pending, in_play), STEPS, "The turn uses a symbol that is on no card in play.")
    require(state.modes.garage or not (turn.reduce or turn.salvage), STEPS, "Those symbols need the Garage.")
    if phase in ("overshift", "reveal", "react", "slipstream"):
        require(
            0 <= car.distance - turn.start <= turn.speed or turn.moving == "redo",
            "heat.move.speed",
            "The car has not moved by its speed.",
        )
    if turn.unpaid or turn.moving == "redo":
        start = (state.race.space(turn.start), turn.start_spot)
        others = [(state.race.space(o.distance), o.spot) for o in state.cars if o.on_track and o is not car]
        require(start not in others, "heat.move.spot", "Another car is on the spot where the turn began.")


def _check_modules(state: State) -> None:
    parts, modes = state.parts, state.modes
    box = parts.copies(*LEVELS[modes.garage]) if modes.garage else []
    for card in less(garage.taken(state), box):
        require(False, "heat.setup.cards", f"This game has {box.count(card)} of '{card}', and no more.")
    for token in set(state.race.road) - {NO_TOKEN}:
        fits = state.race.road.count(token) <= parts.road_tokens[token].copies
        require(fits, "heat.weather.road", f"There are not that many '{token}' tokens.")
    if modes.championship:
        held = sponsors.among(state, [card for car in state.drivers for card in car.cards()])
        extra = less((*held, *state.season.spent), parts.copies("sponsor"))
        require(not extra, "heat.season.sponsors", f"There are not that many sponsors: {', '.join(extra)}.")
        whole = all(sorted(result) == list(range(len(state.cars))) for result in state.season.results)
        require(whole, "heat.season.points", "Each result lists every car once.")
