"""The Championship: its calendar, points, and the way from one race to the next."""

from __future__ import annotations

from itertools import accumulate, zip_longest

from rulebook.core.errors import Refusal
from rulebook.core.events import Log, counted, listed
from rulebook.core.moves import HIDDEN, Move, moves_with
from rulebook.core.steps import Chance, Decision, Verb
from rulebook.heat.model.components import Parts
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.options import CUSTOM_RACES, Modes
from rulebook.heat.model.state import Car, Season, State, moving_seat
from rulebook.heat.phases import sponsors
from rulebook.heat.phases.wrong_moment import not_now


def new_season(parts: Parts, modes: Modes) -> Season:
    if not modes.championship:
        return Season()
    names = [name for name in parts.seasons if modes.championship in (name, "all")]
    races = [race for name in names for race in parts.seasons[name]]
    points = (0,) * (modes.players + modes.legends)
    return Season(tuple(track for track, _ in races), tuple(event for _, event in races), points=points)


def custom_length(parts: Parts) -> int:
    return min(CUSTOM_RACES, len(parts.tracks), len(parts.events))


def track_pile(state: State) -> list[str]:
    return [track for track in state.parts.tracks if track not in state.season.tracks]


def event_pile(state: State) -> list[str]:
    return [event for event in state.parts.events if event not in state.season.events]


def draw_track(state: State, track: str, log: Log) -> None:
    state.season = state.season._replace(tracks=(*state.season.tracks, track))
    state.step = "event"


def draw_event(state: State, event: str, log: Log) -> None:
    state.season = season = state.season._replace(events=(*state.season.events, event))
    state.set_race()
    facts = {"track": state.parts.tracks[season.tracks[-1]].name, "name": state.parts.events[event].name}
    drawn = HeatEvent("heat.season.calendar", "Race {race}: {track}, {name}.", race=len(season.events), **facts)
    is_first = len(season.events) == 1
    log.append(drawn if is_first else drawn.secret("Race {race}: {track}. Its event stays face down until then."))
    if len(season.events) < custom_length(state.parts):
        state.step = "track"
    else:
        fill_grid(state)


def fill_grid(state: State) -> None:
    """Places are drawn until one car at most is left."""
    state.step = "grid" if len(state.off_grid()) > 1 else "line-up"


def turned_up_events(state: State) -> tuple[str, ...]:
    """The calendar's events as the table knows them: a custom season turns each up as its race is set up."""
    events, so_far = state.season.events, state.season.race + 1
    if state.modes.championship != "custom":
        return events
    return events[:so_far] + (HIDDEN,) * len(events[so_far:])


def ranking(state: State) -> tuple[int, ...]:
    """The cars by points, with ties broken by the last race."""
    season = state.season
    last = season.results[-1] if season.results else range(len(state.cars))
    return tuple(sorted(last, key=lambda seat: -season.points[seat]))


def end_race(state: State, log: Log) -> bool:
    """Score the race, and set up the next. False if that was the last."""
    season, points = state.season, list(state.season.points)
    awards = [sum(pair) for pair in zip_longest(state.parts.points, state.race.event.points, fillvalue=0)]
    for place, (seat, award) in enumerate(zip(state.hall, awards, strict=False), 1):
        points[seat] += award
        words = "{who} scores {award:point} for place {place}."
        log.append(HeatEvent("heat.season.points", words, seat, award=award, place=place))
    result = (*state.hall, *reversed(season.retired))
    state.season = season = season._replace(points=tuple(points), results=(*season.results, result))
    order = ranking(state)
    words = "After race {race} the standings are {order:seat}, with {totals} points."
    facts = {"race": season.race + 1, "points": season.points, "totals": tuple(points[s] for s in order)}
    log.append(HeatEvent("heat.season.points", words, order=order, **facts))
    if season.race + 1 == len(season.events):
        log.append(HeatEvent("heat.season.points", "{who} is the champion.", order[0]))
        return False
    _next_race(state, order, log)
    return True


def _next_race(state: State, order: tuple[int, ...], log: Log) -> None:
    race = state.season.race + 1
    firsts = accumulate(len(races) for races in state.parts.seasons.values())
    new_year = state.modes.championship == "all" and race in firsts
    state.season = state.season._replace(race=race, spent=(), lapped=(), retired=())
    for seat, car in enumerate(state.cars):
        kept = [] if new_year else sorted(sponsors.among(state, car.cards()))
        state.cars[seat] = Car(seat, deck=kept, upgrades=car.upgrades, face_down=() if new_year else car.face_down)
        if not new_year and not state.is_legend(seat):
            words = "{who} takes {cards} on to the next race."
            facts = {"cards": (*car.upgrades, *kept), "public": (*car.upgrades, counted(len(kept), "sponsor"))}
            carried = HeatEvent("heat.season.carry", words, seat, **facts)
            log.append(carried.secret("{who} takes {public} on to the next race.") if kept else carried)
    state.round, state.grid, state.hall, state.legend_discard = 0, (), (), ()
    state.set_race()
    if new_year:
        _next_to_keep(state)
        return
    for seat in order:
        state.line_up(seat)
    state.step = "line-up"


def _next_to_keep(state: State) -> None:
    state.waiting = tuple(car.seat for car in state.drivers if len(car.upgrades) > 1)
    if state.waiting:
        state.step = "keep"
    else:
        fill_grid(state)


def object_to_keep(state: State, seat: int, move: Move) -> Refusal | None:
    if move.args[0] not in (owned := state.cars[seat].upgrades):
        return Refusal("heat.season.next_season", f"Keep one of your own: {listed(owned, 'or')}.")
    return None


def keep(state: State, seat: int, move: Move, log: Log) -> None:
    state.cars[seat].upgrades = move.args
    log.append(HeatEvent("heat.season.next_season", "{who} keeps {card} for the new season.", seat, card=move.args[0]))
    _next_to_keep(state)


STEPS = (
    Chance(
        name="track", title="Draw a track for the calendar", rule="heat.season.calendar",
        verb="track", argument="track", pile=track_pile, effect=draw_track,
        then=("event",),
    ),
    Chance(
        name="event", title="Draw that race's event", rule="heat.season.calendar",
        verb="event", argument="event", pile=event_pile, effect=draw_event,
        then=("track", "grid", "line-up"),
    ),
    Decision[State](
        name="keep", title="Keep one upgrade for the new season", rule="heat.season.next_season", seat=moving_seat,
        candidates=lambda state, seat: moves_with("keep", state.cars[seat].upgrades),
        verbs=(Verb("keep", "card", keep, object_to_keep),), other_verb=not_now("keep one upgrade"),
        then=("keep", "grid", "line-up"),
    ),
)  # fmt: skip
