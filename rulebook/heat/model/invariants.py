"""What holds in every game played by the rules."""

from __future__ import annotations

from collections.abc import Callable

from rulebook.core.errors import require
from rulebook.core.moves import Move
from rulebook.heat.model.components import HEAT, NO_TOKEN, STRESS
from rulebook.heat.model.events import COLOURS
from rulebook.heat.model.options import LEVELS
from rulebook.heat.model.piles import less, shared
from rulebook.heat.model.state import AUTOMATIC_STEPS, SETUP_PHASES, TURN_PHASES, Car, State
from rulebook.heat.phases import garage, playing, rounds, season, setting_up, shifting, sponsors

STEPS = "heat.round.steps"


def check(state: State) -> None:
    _check_phase(state)
    _check_track(state)
    for car in state.drivers:
        _check_cards(state, car)
        _check_picks(state, car)
    if state.is_mid_turn:
        _check_turn(state)
    _check_modules(state)


def _check_phase(state: State) -> None:
    phase, modes, race = state.phase, state.modes, state.race
    drawing = modes.championship == "custom" and len(state.season.events) < season.custom_length(state.parts)
    possible: dict[str, Callable[[], object]] = {
        "track": lambda: drawing,
        "event": lambda: drawing,
        "keep": lambda: modes.championship == "all",
        "line-up": lambda: len(state.off_grid()) <= 1,
        "road": lambda: len(race.road) < len(race.track.corners),
        "quick-start": lambda: garage.short_of_upgrades(state),
        "deal": lambda: setting_up.short_handed(state),
        "shift": lambda: not modes.tournament,
        "show-gears": lambda: not (modes.tournament or shifting.yet_to_shift(state)) and playing.yet_to_play(state),
        "drop": lambda: modes.tournament and HEAT not in state.mover.played,
        "legend": lambda: not state.legend_card,
        "legend-move": lambda: state.legend_card,
        "draw": lambda: len(state.mover.hand) < race.hand and not state.mover.played + state.mover.flipped,
        "end-round": lambda: not state.waiting,
    }
    planned = phase not in SETUP_PHASES[2:] or phase in modes.opening_phases
    fits = planned and bool(possible.get(state.step, lambda: True)())
    require(fits, STEPS, f"This game cannot be in the {phase} phase.")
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
    if state.phase in {*SETUP_PHASES, "deal"}:
        placed = [(state.cars[seat].distance, state.cars[seat].spot) for seat in state.grid]
        on_grid = placed == [race.track.start(place) for place in range(len(placed))]
        require(on_grid and not gone, "heat.setup.grid", "Before the race, the cars stand on the grid.")
    for seat in state.hall:
        finished = state.cars[seat].distance >= race.finish
        require(finished, "heat.finish.hall", f"{COLOURS[seat]} is in the hall of fame but has not finished.")
    for seat in state.waiting[state.is_mid_turn :]:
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
        engine, deck, discard = setting_up.opening_cards(state, car)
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
    moving = state.is_mid_turn and car is state.mover
    require(moving or not (car.played or car.flipped), STEPS, f"{name} has cards face up out of turn.")
    cleared = HEAT not in car.played or state.step == "replenish"
    require(cleared, "heat.play.cluttered", "Heat that is played is discarded at once.")
    if car.shift:
        require(phase == "shift" and waiting, STEPS, f"{name} cannot be shifting now.")
        if refusal := shifting.object_to_gear(state, car.seat, Move("gear", (car.shift,))):
            require(False, refusal.rule, f"{name}: {refusal.message}")
    if car.chosen:
        due = waiting and not moving and phase in {"play", "legend", *TURN_PHASES}
        require(due, STEPS, f"{name} cannot have cards face down now.")
        if refusal := playing.object_to_play(state, car.seat, Move("play", car.chosen)):
            require(False, refusal.rule, f"{name}: {refusal.message}")


def _check_turn(state: State) -> None:
    turn, car, phase, cards = state.turn, state.mover, state.phase, state.parts.cards
    asks = bool(turn.flips or turn.choosing)
    unsettled = asks or state.step in ("move", "react-move")
    fits = bool(turn.moving) == unsettled and (unsettled or not turn.spaces)
    fits &= not (state.step in AUTOMATIC_STEPS and (asks or turn.scraps))
    fits &= phase in ("reveal", "react") or not (unsettled or turn.scraps or turn.unpaid or turn.unscrapped)
    fits &= (turn.moving == "cards") == (phase == "reveal") and not (turn.scraps and unsettled)
    fits &= not turn.sponsors or (phase == "discard" and bool(state.modes.championship))
    require(fits, STEPS, f"What the turn has left to do does not fit the {phase} phase.")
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
        require(fits, "heat.weather.road", f"There are not that many road tokens of the kind {token}.")
    if modes.championship:
        held = sponsors.among(state, [card for car in state.drivers for card in car.cards()])
        extra = less((*held, *state.season.spent), parts.copies("sponsor"))
        require(not extra, "heat.season.sponsors", f"There are not that many sponsors: {', '.join(extra)}.")
        whole = all(sorted(result) == list(range(len(state.cars))) for result in state.season.results)
        require(whole, "heat.season.points", "Each result lists every car once.")
