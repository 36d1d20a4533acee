"""Do advice's figures come true? The figure for the move played, against how often that seat then wins.

python -m benchmarks.calibration [GAME...] [--players N...] [--games N] [--seconds N]

Heuristic bots play games on seeds that the fit never saw. Decisions are sampled by the evaluation of the mover's own
view, more often where that is rare, so that every band fills. At each, advice weighs the bot's move over DEALS deals,
and the true position is played to its end CONTINUATIONS times with fresh luck.

Sorting a few deals' mean into bands would put the lucky ones at the ends. So each deal is sorted by the mean of the
others: that estimates, without bias, what advice would say of the band's decisions given any number of deals.
"""

from __future__ import annotations

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import inf, sqrt
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import rulebook
from rulebook.core.moves import CHANCE
from rulebook.registry import engine_named
from rulebook.study.advice import Adviser
from rulebook.study.intervals import Z_95
from rulebook.study.search import play_out

FIRST_SEED = 1_000_000
BANDS = 5
DEALS = 8
CONTINUATIONS = 4
LOOKS_A_GAME = 25
PICKS_A_BAND = 0.6
"""How many decisions of each band a game should give, on average."""
TARGET = 0.05


class Moment(NamedTuple):
    game: int
    deals: Sequence[float]
    """Advice's result in each deal."""
    won: float


class Band(NamedTuple):
    decisions: float
    said: float
    won: float
    margin: float
    """Half the 95% interval of `won` less `said`, with each game's decisions taken as one cluster."""


def band_of(chance: float) -> int:
    return min(BANDS - 1, int(chance * BANDS))


class Sampler:
    """Picks each decision on its own, from what its mover can see: to look at secrets or the future would bias it."""

    def __init__(self, name: str, players: int) -> None:
        self.engine, self.players = engine_named(name), players
        self.games = self.decisions = 0
        self.looks: Counter[int] = Counter()

    def moments(self, seed: int) -> Iterator[Moment]:
        engine, game, rng = self.engine, rulebook.new_game(self.engine.name, self.players, seed), Random(seed)
        self.games += 1
        picked = []

        def watch(state: Any) -> bool:
            if state.to_move != CHANCE and self._is_picked(state, rng):
                picked.append(state.copy())
            return False

        play_out(engine, game.state, rng.getrandbits(48), watch)
        for state in picked:
            seat = state.to_move
            view = rulebook.View(engine, game.setup, seat, engine.mask(state, seat))
            move = engine.heuristic(view.state, view.legal_moves(), rng)
            adviser = Adviser(view, rng.getrandbits(48), moves=[move])
            for _ in range(DEALS):
                adviser.think()
            engine.machine.apply(state, move)
            ends = [play_out(engine, state.copy(), rng.getrandbits(48), lambda _: False) for _ in range(CONTINUATIONS)]
            yield Moment(seed, adviser.results[move], fmean(end[seat] for end in ends))

    def _is_picked(self, state: Any, rng: Random) -> bool:
        engine, seat = self.engine, state.to_move
        self.decisions += 1
        if rng.random() * self.decisions > LOOKS_A_GAME * self.games or len(engine.machine.moves(state)) < 2:
            return False
        guess = engine.mask(state, seat)
        engine.fill(guess, rng)
        band = band_of(engine.prospects(guess)[seat])
        self.looks[band] += 1
        return rng.random() < min(0.5, PICKS_A_BAND * self.games / self.looks[band])


def bands(moments: Sequence[Moment]) -> dict[int, Band]:
    entries = defaultdict(list)
    for game, deals, won in moments:
        for said in deals:
            entries[band_of((sum(deals) - said) / (len(deals) - 1))].append((game, said, won))
    found = {}
    for band, rows in sorted(entries.items()):
        said, won = fmean(row[1] for row in rows), fmean(row[2] for row in rows)
        by_game: dict[int, float] = defaultdict(float)
        for game, each_said, each_won in rows:
            by_game[game] += (each_won - each_said - (won - said)) / len(rows)
        games = len(by_game)
        margin = Z_95 * sqrt(sum(part**2 for part in by_game.values()) * games / (games - 1)) if games > 1 else inf
        found[band] = Band(len(rows) / len(moments[0].deals), said, won, margin)
    return found


def report(name: str, players: int, games: int, seconds: float, first_seed: int) -> None:
    sampler, started = Sampler(name, players), time.process_time()
    moments: list[Moment] = []
    while sampler.games < games and time.process_time() - started < seconds:
        moments += sampler.moments(first_seed + sampler.games)
    games, spent = sampler.games, time.process_time() - started
    print(f"{name}, {players} players: {len(moments)} decisions, {games} games from seed {first_seed}, {spent:.0f} s")
    found = bands(moments)
    for number in range(BANDS):
        label = f"  {100 * number // BANDS}-{100 * (number + 1) // BANDS}%:"
        if (band := found.get(number)) is None:
            print(label, "no decisions")
            continue
        miss = band.won - band.said
        verdict = "within 5" if abs(miss) <= TARGET else "MISSED"
        print(
            f"{label} said {band.said:.1%}, won {band.won:.1%}, {100 * miss:+.1f} ± {100 * band.margin:.1f} points "
            f"({band.decisions:.0f} decisions), {verdict}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="GAME", help="by default, every game")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--games", type=int, default=400, help="at each table size")
    parser.add_argument("--seconds", type=float, default=inf, help="stop early, after this much processor time a size")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first game's")
    asked = parser.parse_args()
    try:
        for name in asked.names or rulebook.GAMES:
            for players in asked.players:
                report(name, players, asked.games, asked.seconds, asked.seed)
    except rulebook.RulebookError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
