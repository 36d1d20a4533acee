"""Settling one situation from a real table, step by step, with the real engine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook.core.engine import Components
from rulebook.core.errors import IllegalMove, RulebookError
from rulebook.core.events import Event
from rulebook.core.game import Game
from rulebook.core.moves import CHANCE, Move
from rulebook.core.values import Value
from rulebook.games import from_position
from rulebook.heat.components import GEARS, HEAT
from rulebook.heat.engine import ENGINE
from rulebook.heat.state import State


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
    slipstream: bool | int = False,
    weather: str | None = None,
    road: Sequence[str] = (),
    components: Components = None,
) -> list[Event]:
    """The events of steps 3 to 7 for a car on `space` that plays `cards`, in the gear of that number.

    `engine` is its heat after any cooldown, and `others` are the spaces of the other cars. `flips` are the
    speed cards turned up, in order, and `values` the speeds chosen for cards that offer several.
    `slipstream` may be a length. A step that the rules forbid raises `IllegalMove`.
    """
    parts = ENGINE.box(components).parts
    played = [card.choice(parts.cards, "card") for card in Value(cards, ("cards",)).each(1, len(GEARS))]
    found = Value(flips, ("flips",)).choices(parts.speed_values, "speed card")
    rivals = [{"space": item.raw} for item in Value(others, ("others",)).each(most=5)]
    kinds = {parts.cards[card].kind for card in played}
    options: dict[str, Any] = {"track": track, "laps": laps, "weather": weather}
    if weather is None and "weather" in Value(road, ("road",)).choices(parts.road_tokens, "road token"):
        raise RulebookError("A weather sector needs the race's weather: give 'weather' too.")
    if weather is None and (road or "sponsor" in kinds):
        options["weather"] = "storm"  # some tile is needed, and this one leaves the engine alone
    options["garage"] = "advanced" if kinds & {"basic", "advanced", "sponsor"} else False
    hand = played + [HEAT] * (parts.hand - len(played)) if HEAT in played else played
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
    steps = ["adrenaline"] * bool(position["adrenaline"]) + ["boost"] * Value(boost, ("boost",)).flag()
    if slipstream is not False:
        length = parts.slipstream if slipstream is True else Value(slipstream, ("slipstream",)).integer(1, 40)
        steps.append(f"slipstream {length}")
    chosen = [item.integer(0, 40) for item in Value(values, ("values",)).each()]
    game.play(Move("play", tuple(played)))
    _play_turn(game, steps, found, chosen)
    events = [event for event in game.open_log() if event.seen_by is None and ".season." not in event.rule]
    ends = (n for n, event in enumerate(events) if event.rule.startswith("heat.replenish"))
    return events[: next(ends, None)]


def _play_turn(game: Game[State], steps: list[str], flips: list[str], values: list[int]) -> None:
    while game.phase in ("reveal", "react", "slipstream"):
        state = game.state
        if state.asking == "flip":
            game.play(f"flip {_next(flips, 'speed card to flip', 'flips')}")
        elif state.asking == "choose":
            game.play(f"choose {_next(values, f'speed for {state.turn.choosing[0]}', 'values')}")
        elif game.to_move == CHANCE:
            game.roll()
        elif state.turn.unpaid:
            game.play(f"pay {state.turn.unpaid[0]}")
        elif steps and (game.phase == "slipstream" or not steps[0].startswith("slipstream")):
            game.play(steps.pop(0))
        elif state.turn.unscrapped:
            game.play(f"scrap {state.turn.unscrapped[0]}")
        else:
            game.play("done" if game.phase == "react" else "stay")
    if steps:
        barred = [event for event in game.open_log() if "where" in event.facts or "cluttered" in event.rule]
        if barred:
            raise IllegalMove(barred[0].rule, str(barred[0]))
        if steps[0] == "boost":
            raise IllegalMove("heat.react.boost_heat", "A boost costs 1 heat, and the engine has none.")
        raise IllegalMove("heat.slipstream.range", "No car is in the same space or the very next one.")
    if flips or values:
        raise RulebookError(f"This turn does not use all of the {'flips' if flips else 'values'} given.")


def _next(answers: list[Any], what: str, name: str) -> Any:
    if not answers:
        raise RulebookError(f"This turn needs another {what}: add it to '{name}'.")
    return answers.pop(0)
