"""Exact odds: of flips, and of a whole play from a seat's view."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from rulebook.core.errors import RulebookError
from rulebook.core.events import Log
from rulebook.core.game import View
from rulebook.core.machine import CONTINUE
from rulebook.core.moves import CHANCE, Move
from rulebook.core.showing import Odds, Shown
from rulebook.core.values import Value
from rulebook.files.boxes import Components, read_box
from rulebook.heat.engine import ENGINE, MACHINE
from rulebook.heat.model.components import GEARS, HEAT, MOST_SPEED
from rulebook.heat.model.state import State
from rulebook.heat.phases import playing, shifting
from rulebook.heat.phases.corners import check_corners
from rulebook.heat.study.outlook import flip_totals

T = TypeVar("T")
MOST_CARDS = 100


def flip_odds(
    deck: Iterable[int | None],
    discard: Iterable[int | None] = (),
    flips: int = 1,
    *,
    components: Components = None,
) -> dict[int, Fraction]:
    """The chance of each total of `flips` speed cards. None is any card that a flip passes over.

    >>> flip_odds(deck=[1, 4, None], discard=[2, 2], flips=3)
    {7: Fraction(1, 1)}
    """
    read_box(ENGINE, components)
    first, later = _speeds(deck, "deck"), _speeds(discard, "discard")
    count = Value(flips, ("flips",)).integer(0, 2 * MOST_CARDS)
    if count > len(first) + len(later):
        raise RulebookError(f"Too few speed cards: {count} needed, but the piles hold {len(first) + len(later)}.")
    return Odds(flip_totals(first, later, count), "Speed")


def _speeds(cards: Any, name: str) -> list[int]:
    if isinstance(cards, Iterable) and not isinstance(cards, str | bytes | dict):
        cards = [card for card, _ in zip(cards, range(MOST_CARDS + 1), strict=False)]
    items = Value(cards, (name,)).each(most=MOST_CARDS)
    return [item.integer(0, MOST_SPEED) for item in items if not item.is_none]


class Outcome(NamedTuple):
    """One way that a play can end."""

    speed: int
    reached: int
    """The space that the car drives to."""
    space: int
    """Where it ends: `reached`, unless it spins out."""
    distance: int
    """That same place, counted from the start of the first lap."""
    corners: tuple[tuple[int, int, int], ...]
    """Each corner checked: its number from 1, its limit for this car, and the heat owed."""
    heat: int
    """All the heat paid: for the shift, cards, a boost and corners."""
    spin: bool


@dataclass(frozen=True)
class PlayOdds(Shown):
    outcomes: dict[Outcome, Fraction]

    def _by(self, key: Callable[[Outcome], T]) -> dict[T, Fraction]:
        totals: dict[T, Fraction] = defaultdict(Fraction)
        for outcome, chance in self.outcomes.items():
            totals[key(outcome)] += chance
        return dict(totals)

    @property
    def speed(self) -> dict[int, Fraction]:
        return Odds(self._by(lambda outcome: outcome.speed), "Speed")

    @property
    def landing(self) -> dict[int, Fraction]:
        """The chance of ending on each space, after any spin-out."""
        return Odds(self._by(lambda outcome: outcome.space), "Space")

    @property
    def heat(self) -> dict[int, Fraction]:
        return Odds(sorted(self._by(lambda outcome: outcome.heat).items()), "Heat paid")

    @property
    def spin(self) -> Fraction:
        return self._by(lambda outcome: outcome.spin).get(True, Fraction(0))


def play_odds(
    view: View[State],
    cards: Sequence[str | int] | str,
    *,
    values: Sequence[int] = (),
    cool: bool = True,
    adrenaline: bool = False,
    boost: bool = False,
    leaders_gone: bool = False,
) -> PlayOdds:
    """The exact odds of playing these cards now, with the other cars standing where they are.

    In step 1, and in a Tournament, the number of cards is the gear; otherwise a part of a play will do.
    `values` are the speeds for cards that offer several, in the order of `cards`; the default is the
    highest. The driver cools all it can (unless `cool` is false), pays for its cards, then takes adrenaline
    and a boost if asked to and able to. It does not slipstream or use other optional symbols.
    With `leaders_gone`, the cars that will move before this one block nothing, as they will have driven on.
    """
    flags = {"cool": cool, "pay": True, "adrenaline": adrenaline, "boost": boost}
    wanted = [verb for verb, flag in flags.items() if Value(flag, (verb,)).flag()]
    state, log, picks = _staged(view, cards, values)
    if Value(leaders_gone, ("leaders_gone",)).flag():
        order = view.state.waiting
        for seat in order[: order.index(state.mover.seat)]:
            state.cars[seat].on_track = False
    return _odds(state, log, wanted, picks)


def boost_odds(view: View[State]) -> PlayOdds:
    """The exact odds of boosting now, in step 5, and then doing only what is compulsory."""
    state = view.state.copy()
    if state.asking != "react" or state.mover.unseen or Move("boost") not in MACHINE.moves(state):
        raise RulebookError("The odds of a boost are for a driver who is able to boost now.")
    return _odds(state, [], ["boost", "pay"], [])


def _odds(state: State, log: Log, wanted: list[str], picks: list[tuple[str, int]]) -> PlayOdds:
    outcomes: dict[Outcome, Fraction] = defaultdict(Fraction)
    frontier = [(state, _paid(log), Fraction(1))]
    while frontier:
        merged: dict[object, tuple[State, int, Fraction]] = {}
        for state, heat, chance in frontier:
            log = []
            if not _drive_on(state, wanted, picks, log):
                outcomes[_settle(state, heat + _paid(log))] += chance
                continue
            for after, share in _branches(state):
                car, paid = after.mover, heat + _paid(log)
                key = (paid, *sorted(car.flipped), car.played, car.distance, car.engine, len(car.deck))
                full = (key, len(car.hand), len(car.top), astuple(after.turn))
                merged[full] = (after, paid, chance * share + (merged[full][2] if full in merged else 0))
        frontier = list(merged.values())
    return PlayOdds(Odds(sorted(outcomes.items())))


class Preview(tuple[Outcome, Outcome], Shown):
    """What `preview` returns."""


def preview(view: View[State], cards: Sequence[str | int] | str, **choices: Any) -> tuple[Outcome, Outcome]:
    """Where picked cards would land and what corners would cost: at the slowest, and at the fastest.

    The two are the same when there is nothing to flip. `choices` are those of `play_odds`.
    """
    outcomes = play_odds(view, cards, **choices).outcomes
    return Preview((min(outcomes), max(outcomes)))


def _staged(view: View[State], cards: Any, values: Any) -> tuple[State, Log, list[tuple[str, int]]]:
    if not isinstance(view, View) or not isinstance(view.state, State):
        raise RulebookError("Expected a seat's view of a game of Heat, such as game.view(0).")
    state, seat = view.state.copy(), view.state.to_move if view.seat is None else view.seat
    if state.phase not in ("shift", "play") or seat not in state.waiting or state.cars[seat].unseen:
        raise RulebookError("The odds of a play are for a driver who is picking a gear or cards.")
    car, kinds = state.cars[seat], state.parts.cards
    named = Value(cards, ("cards",)).choices(kinds, "card", len(GEARS))
    log: Log = []
    shifts = state.phase == "shift"
    refusal = shifting.object_to_gear(state, seat, Move("gear", (len(named),))) if shifts else None
    if shifts and not refusal:
        shifting.change_gear(car, len(named), log)
    partial = len(named) < car.gear and HEAT not in named and not state.modes.tournament
    refusal = refusal or playing.object_to_missing(car, tuple(named), "heat.play.count")
    if not refusal and not partial:
        refusal = playing.object_to_play(state, seat, Move("play", tuple(named)))
    if refusal:
        raise RulebookError(refusal.message)
    offers = [card for card in named if len(kinds[card].speeds) > 1]
    stated = Value(values, ("values",)).each(most=len(offers))
    picks = [(card, value.choice(kinds[card].speeds, "speed")) for card, value in zip(offers, stated, strict=False)]
    picks += [(card, kinds[card].speeds[-1]) for card in offers[len(picks) :]]
    car.chosen, state.waiting, state.step = tuple(sorted(named)), (seat,), "reveal"
    return state, log, picks


def _paid(log: Log) -> int:
    return sum(event.facts.get("paid", 0) for event in log)


def _drive_on(state: State, wanted: list[str], picks: list[tuple[str, int]], log: Log) -> bool:
    """Play steps 3 to 5 by the real rules. True if chance is needed to go further."""
    while state.phase in ("overshift", "reveal", "react"):
        if MACHINE.is_paused(state):
            move = CONTINUE
        elif state.to_move == CHANCE:
            return True
        elif state.asking == "choose":
            card = state.turn.choosing[0]
            done = sum(name == card for name, _ in state.turn.values)
            move = Move("choose", ([value for name, value in picks if name == card][done],))
        elif options := [move for verb in wanted for move in MACHINE.moves(state) if move.verb == verb]:
            move = options[0]
        else:
            break  # scrapping comes last, where it changes nothing
        log += MACHINE.apply(state, move, pause=True)
    return False


def _branches(state: State) -> Iterator[tuple[State, Fraction]]:
    verb, pile = MACHINE.chance(state)
    if verb == "flip":  # the cards passed over do not change which speed card comes first
        pile = [card for card in pile if card in state.parts.speed_values] or pile[:1]
    for card, copies in Counter(pile).items():
        after = state.copy()
        MACHINE.apply(after, Move(verb, (card,)), pause=True)
        yield after, Fraction(copies, len(pile))


def _settle(state: State, heat: int) -> Outcome:
    car, race = state.mover, state.race
    reached = race.space(car.distance)
    log: Log = []
    spin = check_corners(state, car, log)
    checks = [event.facts for event in log if "corner" in event.facts]
    corners = tuple((facts["corner"], facts["limit"], facts.get("owed", 0)) for facts in checks)
    return Outcome(state.turn.speed, reached, race.space(car.distance), car.distance, corners, heat + _paid(log), spin)
