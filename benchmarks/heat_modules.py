"""Random races over random mixes of modules: `python benchmarks/heat_modules.py [RACES]`.

The invariants are checked after every decision. It fails unless every card and effect has fired.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

import rulebook
from rulebook.core.events import Event
from rulebook.heat.engine import ENGINE
from rulebook.heat.model.state import State
from rulebook.heat.phases.slipstreaming import lengths

PARTS = ENGINE.shipped.parts
EVENT_FEATS = ("grandstand", "speed-record", "live-tv", "sponsor-withdraws")


def random_mix(rng: Random) -> dict[str, Any]:
    players = rng.randint(1, 6)
    season = rng.choice([*PARTS.seasons, "custom", "custom", "all"]) if rng.random() < 0.15 else False
    garages = ["basic", "advanced", "advanced-only"] if season else [False, "basic", "advanced", "advanced", "quick"]
    return {
        "players": players,
        "legends": rng.randint(0, 6 - players),
        "legend_bonus": rng.randint(0, 2),
        "track": rng.choice(list(PARTS.tracks)),
        "laps": rng.choice([1, 1, 1, 1, "printed"]),
        "garage": rng.choice(garages),
        "weather": rng.random() < 0.6,
        "championship": season,
        "tournament": rng.random() < 0.3,
    }


def expected() -> set[str]:
    rules = (rule.id for rule in rulebook.rules("heat") if not rule.example.shows and rule.phase != "Set-up")
    refusals = {"shift.range", "play.no_heat", "play.cluttered_limits", "react.boost_heat"}
    refusals |= {"slipstream.range", "slipstream.finish_blocked", "discard.stuck"}
    freaks = {"move.no_speed_card"}  # needs all twelve speed cards in the hand and play area at once
    return {
        *(rule for rule in rules if rule.removeprefix("heat.") not in refusals | freaks),
        *(f"card {card.id}" for card in PARTS.cards.values()),
        *(f"tile {tile}" for tile in PARTS.weather),
        *(f"token {token}" for token in ("limit-up", "limit-down", "overheat", "slip", "free-boost")),
        *(f"event {event}" for event in PARTS.events),
        *(f"feat {event}" for event in EVENT_FEATS),
    }


def longest(state: State) -> int:
    """The slipstream that takes every bonus, and so certainly the sector's."""
    return lengths(state, state.mover)[-1]


def effects(before: State, events: list[Event]) -> Iterator[str]:
    """What one decision set off."""
    race = before.race
    sector = race.sector(before.mover.distance)
    for event in events:
        facts = event.facts
        yield event.rule
        if event.rule == "heat.move.reveal":
            yield from (f"card {card}" for card in facts["cards"])
        if event.rule == "heat.weather.road" and "printed" in facts:
            yield "token limit-up" if facts["limit"] > facts["printed"] else "token limit-down"
        if event.rule == "heat.weather.road" and "extra" in facts:
            yield "token overheat"
        if event.rule == "heat.weather.sector" and "free" in event.template:
            yield "token free-boost"
        elif event.rule == "heat.weather.sector":
            yield f"tile {race.weather}"
        if event.rule == "heat.garage.slip" and sector.slips and facts["length"] == longest(before):
            token = race.road[race.track.sector(before.mover.distance)]
            yield f"tile {race.weather}" if token == "weather" else f"token {token}"
        if event.rule == "heat.season.events" and event.seat is not None:
            yield f"feat {before.season.events[before.season.race]}"
    if before.asking == "react" and sector.no_cooldown and before.turn.cooldown and "heat" in before.mover.hand:
        yield f"tile {race.weather}"
    if before.asking == "play":
        yield from (f"card {card}" for card in before.mover.upgrades if PARTS.cards[card].is_heat)
        yield from (f"event {event}" for event in before.season.events[before.season.race :][:1])


def main(races: int) -> None:
    rng, run, decisions = Random(1), 0, 0
    fired: Counter[str] = Counter()
    while run < races:
        game = rulebook.new_game("heat", seed=rng.getrandbits(32), **random_mix(rng))
        fired.update(event.rule for event in game.open_log())
        while not game.is_over:
            before = game.state.copy()
            game.play(rng.choice(game.legal_moves()))
            ENGINE.check(game.state)
            fired.update(effects(before, list(game.entry.events)))
            decisions += 1
        run += len(game.state.season.results) or 1
    wanted = expected()
    print(f"{run} races, {decisions:,} decisions, no invariant broken.")
    print(f"{len(wanted & set(fired))} of {len(wanted)} cards and effects fired. The rarest:")
    for name in sorted(wanted, key=lambda name: (fired[name], name))[:8]:
        print(f"  {fired[name]:6} {name}")
    sys.exit(not wanted <= set(fired))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
