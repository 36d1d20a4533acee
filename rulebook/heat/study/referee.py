"""Settling one situation from a real table, step by step, with the real engine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, NoReturn

from rulebook.core.errors import IllegalMove, RulebookError
from rulebook.core.events import Event, listed
from rulebook.core.game import Game
from rulebook.core.moves import Move
from rulebook.core.showing import Rows
from rulebook.core.values import Value
from rulebook.files.boxes import Components, read_box
from rulebook.games import from_position
from rulebook.heat.engine import ENGINE
from rulebook.heat.model.components import GEARS, HEAT, Parts
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.piles import less
from rulebook.heat.model.state import State

ORDER_RULE = "heat.react.order"
MOST_DIRECT = 2


def referee_turn(
    cards: Sequence[str | int] | str,
    space: int,
    *,
    track: str = "usa",
    lap: int = 1,
    laps: int | None = None,
    engine: int | None = None,
    others: Sequence[int] = (),
    flips: Sequence[int] = (),
    values: Sequence[int] = (),
    adrenaline: bool = False,
    boost: bool = False,
    accelerate: bool = False,
    direct: Sequence[str] = (),
    order: Sequence[str] = (),
    slipstream: bool | int = False,
    weather: str | None = None,
    road: Sequence[str] = (),
    components: Components = None,
) -> list[Event]:
    """The events of steps 3 to 7 for a car on `space` that plays `cards`, in the gear of that number.

    `engine` is its heat after any cooldown, and `others` are the spaces of the other cars. `flips` are the
    speed cards turned up, in order, and `values` the speeds chosen for cards that offer several.
    `slipstream` may be a length. A step that the rules forbid raises `IllegalMove`.

    `direct` are cards played from hand in step 5, and `order` lists all of that step's moves, such as
    `["boost", "adrenaline", "pay wings-3"]`. Without it, cards are paid for first and adrenaline comes before a
    boost; if that choice matters, the first event says so, and its fact `orders` has one order for each result.
    """
    parts = read_box(ENGINE, components).parts
    played = [card.choice(parts.cards, "card") for card in Value(cards, ("cards",)).each(1, len(GEARS))]
    found = Value(flips, ("flips",)).choices(parts.speed_values, "speed card")
    rivals = [{"space": item.raw} for item in Value(others, ("others",)).each(most=5)]
    extras = Value(direct, ("direct",)).choices(parts.cards, "card", MOST_DIRECT)
    kinds = {parts.cards[card].kind for card in played + extras}
    options: dict[str, Any] = {"track": track, "laps": laps, "weather": weather}
    if weather is None and "weather" in Value(road, ("road",)).choices(parts.road_tokens, "road token"):
        raise RulebookError("A weather sector needs the race's weather: give the weather too.")
    if weather is None and (road or "sponsor" in kinds):
        options["weather"] = "storm"  # some tile is needed, and this one leaves the engine alone
    options["garage"] = "advanced" if kinds & {"basic", "advanced", "sponsor"} else False
    hand = played + [HEAT] * (parts.hand - len(played)) if HEAT in played else played + extras
    car = {"space": space, "lap": lap, "gear": len(played), "engine": engine, "hand": hand}
    position: dict[str, Any] = {"game": "heat", "players": 1 + len(rivals), "options": options}
    position |= {"phase": "play", "waiting": [0], "cars": [car, *rivals], "road": road or None}
    position["adrenaline"] = [0] * Value(adrenaline, ("adrenaline",)).flag()
    if "sponsor" in kinds:  # sponsors exist only in a Championship, so stage one and leave out its events
        options["championship"] = "custom"
        position["season"] = {"tracks": [track], "events": ["title-sponsor"]}
    if found:
        car["deck"] = found
    game = from_position(position, 0, components=components, chance="manual")
    game.play(Move("play", tuple(played)))
    steps = [f"pay {card}" for card in sorted(played) if parts.cards[card].heat and HEAT not in played]
    for card in extras:
        steps += [f"direct {card}", *[f"pay {card}"] * bool(parts.cards[card].heat)]
    steps += ["adrenaline"] * bool(position["adrenaline"]) + ["boost"] * Value(boost, ("boost",)).flag()
    if Value(accelerate, ("accelerate",)).flag():
        steps += ["accelerate"] * max(1, sum(parts.cards[card].accelerate for card in played + extras))
    tow = 0
    if slipstream is not False:
        tow = parts.slipstream if slipstream is True else Value(slipstream, ("slipstream",)).integer(1, 40)
    turn = _Turn(game, found, _picks(parts, played, extras, values), tow)
    if stated := Value(order, ("order",)).choices(steps, "step"):
        if sorted(stated) != sorted(steps):
            raise RulebookError(f"'order' must list each step of this turn once: {listed(steps)}.")
        for step in stated:
            turn = turn.after(step)
        return Rows(turn.finished().events())
    return Rows(_in_any_order(turn, steps))


def _picks(parts: Parts, played: list[str], extras: list[str], values: Sequence[int]) -> list[tuple[str, int]]:
    """Each value with its card: in the order given or, if only that fits, in the order of the cards' ids."""
    speeds = [item.integer(0, 40) for item in Value(values, ("values",)).each()]
    offers = [card for card in played + extras if len(parts.cards[card].speeds) > 1]
    if len(speeds) > len(offers):
        raise RulebookError("This turn does not use all of the values given.")
    given, by_id = (list(zip(cards, speeds, strict=False)) for cards in (offers, sorted(offers)))
    fitting = (picks for picks in (given, by_id) if all(n in parts.cards[card].speeds for card, n in picks))
    return next(fitting, given)


@dataclass
class _Turn:
    """A turn under way, with the answers that it has yet to use."""

    game: Game[State]
    flips: list[str]
    picks: list[tuple[str, int]]
    slipstream: int
    order: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self._answer()

    def after(self, step: str) -> _Turn:
        game = self.game.copy()
        if game.phase != "react":
            self._refuse(step)
        game.play(step)
        return _Turn(game, self.flips[:], self.picks[:], self.slipstream, (*self.order, step))

    def finished(self) -> _Turn:
        """After the rest of steps 5 to 7. Scrapping comes last, as the flips are given anyway."""
        turn = replace(self, game=self.game.copy(), flips=self.flips[:])
        game = turn.game
        while game.phase == "react":
            game.play(f"scrap {game.state.turn.unscrapped[0]}" if game.state.turn.unscrapped else "done")
            turn._answer()
        if game.phase == "slipstream":
            game.play(f"slipstream {turn.slipstream}" if turn.slipstream else "stay")
        elif turn.slipstream:
            turn._refuse("slipstream")
        if turn.flips or turn.picks:
            raise RulebookError(f"This turn does not use all of the {'flips' if turn.flips else 'values'} given.")
        return turn

    def events(self) -> list[Event]:
        """Steps 3 to 7, without the cards that were made up to stage them."""
        log = takewhile(lambda event: not event.rule.startswith("heat.replenish"), self.game.open_log())
        return [event for event in log if event.seen_by is None and not _is_made_up(event)]

    def result(self) -> tuple[object, ...]:
        """What the order can change: where the car ends, the heat it pays, and each corner check."""
        facts = [event.facts for event in self.events()]
        ends = [(each["end"], each["spot"]) for each in facts if "end" in each]
        checks = [(each["speed"], each["limit"]) for each in facts if "corner" in each]
        lost = sorted(event.facts["card"] for event in self.events() if "owed" in event.facts and "card" in event.facts)
        return (*ends[-1:], sum(each.get("paid", 0) for each in facts), *checks, *lost)

    def _answer(self) -> None:
        game = self.game
        while game.phase in ("reveal", "react") and game.state.asking != "react":
            if game.state.asking == "flip":
                if not self.flips:
                    raise RulebookError("This turn needs another speed card to flip: add it to the flips.")
                game.play(f"flip {self.flips.pop(0)}")
            elif game.state.asking == "choose":
                card = game.state.turn.choosing[0]
                if not (picks := [pick for pick in self.picks if pick[0] == card]):
                    raise RulebookError(f"This turn needs another speed for {card}: add it to the values.")
                self.picks.remove(picks[0])
                game.play(f"choose {picks[0][1]}")
            else:
                game.roll()

    def _refuse(self, step: str) -> NoReturn:
        """Say why a step that the game has passed over was not on offer."""
        for event in self.game.open_log():
            if "cluttered" in event.rule or (step == "slipstream" and "where" in event.facts):
                raise IllegalMove(event.rule, str(event))
        if step == "boost":
            raise IllegalMove("heat.react.boost_heat", "A boost costs 1 heat, and the engine has none.")
        if step == "slipstream":
            raise IllegalMove("heat.slipstream.range", "No car is in the same space or the very next one.")
        if step == "accelerate":
            raise IllegalMove("heat.garage.accelerate", "Accelerating needs a card with that symbol, and a flip.")
        raise IllegalMove(ORDER_RULE, f"The order has {step} at a point of the turn where it is not possible.")


def _is_made_up(event: Event) -> bool:
    scrapped = event.rule == "heat.garage.scrap" and "lost" in event.facts
    return scrapped or event.rule == "heat.cards.reshuffle" or ".season." in event.rule


def _in_any_order(turn: _Turn, steps: list[str]) -> list[Event]:
    """The events of the first order that works, led by a warning if another ends differently."""
    refusals: list[RulebookError] = []
    results: dict[object, _Turn] = {}
    for ended in _endings(turn, steps, refusals, set()):
        results.setdefault(ended.result(), ended)
    if not results:
        raise refusals[0]
    first, *others = results.values()
    if not others:
        return first.events()
    words = "The order in step 5 changes the result. This is for: {used}. To choose another, give the order."
    orders = tuple(ended.order for ended in results.values())
    return [HeatEvent(ORDER_RULE, words, used=", then ".join(first.order), orders=orders), *first.events()]


def _endings(turn: _Turn, steps: list[str], refusals: list[RulebookError], met: set[str]) -> Iterator[_Turn]:
    """The turn finished in every order that the rules allow, but for orders that meet on the way."""
    car = turn.game.state.cars[0]
    place = repr((steps, turn.game.state.turn, car.distance, car.spot, car.engine, sorted(car.played)))
    if place in met:
        return
    met.add(place)
    try:
        if not steps:
            yield turn.finished()
    except RulebookError as error:
        refusals.append(error)
    for step in dict.fromkeys(steps):
        try:
            yield from _endings(turn.after(step), less(steps, [step]), refusals, met)
        except RulebookError as error:
            refusals.append(error)
