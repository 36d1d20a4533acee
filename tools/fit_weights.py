"""Fit a game's evaluation to games between heuristic bots, and write its data/weights.toml.

python tools/fit_weights.py GAME [--games N] [--keep FILE]

The model is a conditional logit. Each stage's weights are drawn towards those of the whole game, and each player
count's towards its stage's. `--keep` stores the positions, so that a change of features needs no new games.
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import tomli_w
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

import rulebook
from rulebook.core.engine import Engine
from rulebook.core.evaluation import ANY, Evaluation
from rulebook.core.moves import CHANCE, Move
from rulebook.core.values import Value
from rulebook.registry import engine_named

Array = NDArray[Any]
Weights = dict[tuple[str, str], Array]
MID_ROUND = 12
"""Decisions sampled from each game, besides the places where playouts stop."""
MOST_STOPS = 24
"""A game whose playouts stop more often than this gives a sample of those places."""
PULLS = {"game": 0.1, "stage": 0.3, "players": 3.0}
"""The ridge penalty at each level, for features scaled to a spread of 1, where a game counts as one observation."""
FOLDS = 4


class Sample(NamedTuple):
    """One row a position. The second axis is its sides, then its outsiders, then padding."""

    features: Array
    present: Array
    outside: Array
    won: Array
    """Each side's share of the win; all 0 if an outsider won."""
    game: Array
    stage: Array
    players: Array
    is_stop: Array
    weight: Array
    """A long game gives no more mid-round positions than a short one, so each of them stands for more."""

    def where(self, chosen: Array) -> Sample:
        return Sample(*(column[chosen] for column in self))


def self_play(engine: Engine[Any, Any], table: dict[str, Any], seed: int) -> dict[str, Any]:
    """One game's winners, with the positions at which playouts would stop, and some between."""
    state, rng, machine = rulebook.new_game(engine.name, seed=seed, **table).state, Random(seed), engine.machine
    between: list[dict[str, Any]] = []
    stops, decisions, far_enough = [], 0, None
    while (seat := state.to_move) is not None:
        if far_enough is not None and far_enough(state):
            stops.append(engine.write(state))
            far_enough = None
        if seat == CHANCE:
            verb, pile = machine.chance(state)
            machine.apply(state, Move(verb, (rng.choice(pile),)))
            continue
        far_enough = far_enough or engine.horizon(state.copy())
        decisions += 1
        if len(between) < MID_ROUND:
            between.append(state.copy())
        elif (place := rng.randrange(decisions)) < MID_ROUND:
            between[place] = state.copy()
        legal = machine.moves(state)
        machine.apply(state, legal[0] if len(legal) == 1 else engine.heuristic(state, legal, rng))
    stops = stops if len(stops) <= MOST_STOPS else rng.sample(stops, MOST_STOPS)
    written = [engine.write(each) for each in between]
    return {"seed": seed, "table": table, "winners": list(state.winners), "stops": stops, "between": written}


def played(engine: Engine[Any, Any], tables: Sequence[Any], games: int, keep: Path | None) -> Iterator[dict[str, Any]]:
    lines = keep.read_text(encoding="utf-8").splitlines() if keep and keep.exists() else []
    kept = {(game["seed"], json.dumps(game["table"])): game for game in map(json.loads, lines)}
    for seed in range(games):
        table = dict(tables[seed % len(tables)])
        if (game := kept.get((seed, json.dumps(table)))) is None:
            game = self_play(engine, table, seed)
            if keep:
                with keep.open("a", encoding="utf-8") as file:
                    print(json.dumps(game), file=file)
        yield game


def measured(engine: Engine[Any, Any], evaluation: Evaluation[Any], games: Iterator[dict[str, Any]]) -> Sample:
    found, setups = [], {}
    for game in games:
        if (key := json.dumps(game["table"])) not in setups:
            setups[key] = rulebook.new_game(engine.name, seed=0, **game["table"]).setup
        for at, position in enumerate(game["stops"] + game["between"]):
            state = engine.read(setups[key], Value(position))
            engine.machine.settle(state)
            won = [side[0] in game["winners"] for side in evaluation.sides(state)]
            is_stop = at < len(game["stops"])
            weight = 1.0 if is_stop else (len(game["stops"]) + 1) / MID_ROUND
            labels = game["seed"], evaluation.stage(state), str(setups[key].players), is_stop, weight
            found.append((evaluation.rows(state), won, labels))
    shape = len(found), max(len(rows) for rows, _, _ in found)
    features, wins = np.zeros((*shape, len(evaluation.features))), np.zeros(shape)
    present, outside = np.zeros(shape, bool), np.zeros(shape, bool)
    for at, (rows, won, _) in enumerate(found):
        features[at, : len(rows)] = rows - np.mean(rows, axis=0)
        present[at, : len(rows)] = outside[at, len(won) : len(rows)] = True
        wins[at, : len(won)] = np.divide(won, max(1, sum(won)))
    sample = Sample(features, present, outside, wins, *map(np.array, zip(*(row[2] for row in found), strict=True)))
    return sample.where(np.logical_or(wins.any(axis=1), outside.any(axis=1)))


def chances(sample: Sample, weights: Array) -> Array:
    found: Array = softmax(np.where(sample.present, sample.features @ weights, -np.inf), axis=1)
    return found


def losses(sample: Sample, shares: Array) -> tuple[Array, Array]:
    """Each position's log loss, and who is taken to have won: an outsider's win is shared by their chances."""
    to_outsider = 1 - sample.won.sum(axis=1, keepdims=True)
    outsiders = (shares * sample.outside).sum(axis=1, keepdims=True) + 1e-12
    loss = -(sample.won * np.log(shares + 1e-12)).sum(axis=1) - (to_outsider * np.log(outsiders))[:, 0]
    return loss, sample.won + to_outsider * shares * sample.outside / outsiders


def fit_one(sample: Sample, prior: Array, pull: float, signs: Sequence[int]) -> Array:
    """Positions from one game share its result, so an average game's count as one.

    To make each game count the same would bias it: how long a game lasts depends on who wins it.
    """
    counts = sample.weight * len(set(sample.game)) / sample.weight.sum()

    def objective(weights: Array) -> tuple[float, Array]:
        shares = chances(sample, weights)
        loss, won = losses(sample, shares)
        slope = np.tensordot(counts[:, None] * (shares - won), sample.features, 2)
        away = weights - prior
        return counts @ loss + pull * away @ away / 2, slope + pull * away

    bounds = [(0 if sign > 0 else None, 0 if sign < 0 else None) for sign in signs]
    best: Array = minimize(objective, prior, jac=True, method="L-BFGS-B", bounds=bounds).x
    return best


def fit(sample: Sample, signs: Sequence[int]) -> Weights:
    spread = np.sqrt((sample.features**2).sum(axis=(0, 1)) / sample.present.sum())
    spread[spread < 1e-9] = 1
    scaled = sample._replace(features=sample.features / spread)
    found = {(ANY, ANY): fit_one(scaled, np.zeros(len(signs)), PULLS["game"], signs)}
    for stage in sorted(set(map(str, sample.stage))):
        staged = scaled.where(sample.stage == stage)
        found[stage, ANY] = fit_one(staged, found[ANY, ANY], PULLS["stage"], signs)
        for players in sorted(set(map(str, staged.players))):
            table = staged.where(staged.players == players)
            found[stage, players] = fit_one(table, found[stage, ANY], PULLS["players"], signs)
    return {key: weights / spread for key, weights in found.items()}


def cross_validated(sample: Sample, signs: Sequence[int]) -> Array:
    """Each position's chances, by weights that were fitted without its game."""
    shares = np.zeros(sample.won.shape)
    fold_of = np.random.default_rng(0).integers(FOLDS, size=sample.game.max() + 1)[sample.game]
    for fold in range(FOLDS):
        weights = fit(sample.where(fold_of != fold), signs)
        for stage, players in set(zip(sample.stage, sample.players, strict=True)):
            chosen = (fold_of == fold) & (sample.stage == stage) & (sample.players == players)
            nearest = next(key for key in ((stage, players), (stage, ANY), (ANY, ANY)) if key in weights)
            shares[chosen] = chances(sample.where(chosen), weights[nearest])
    return shares


def report(sample: Sample, shares: Array) -> None:
    loss = losses(sample, shares)[0]
    print(
        "Held-out log loss:", ", ".join(f"{s} {loss[sample.stage == s].mean():.3f}" for s in sorted(set(sample.stage)))
    )
    print("Held-out chances where playouts stop, as said/won (count):")
    for players in sorted(set(sample.players)):
        chosen = (sample.is_stop & (sample.players == players))[:, None] & sample.present & ~sample.outside
        said, won = shares[chosen], sample.won[chosen]
        bands = [np.minimum(4, (5 * said).astype(int)) == band for band in range(5)]
        cells = (f"{said[band].mean():.0%}/{won[band].mean():.0%} ({band.sum()})" for band in bands if band.any())
        print(f"  {players} players:", "  ".join(cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=list(rulebook.GAMES))
    parser.add_argument("--games", type=int, help="how many, from seed 0; by default, as many as last time")
    parser.add_argument("--keep", type=Path, help="a file of positions, to reuse and add to")
    asked = parser.parse_args()
    engine = engine_named(asked.game)
    if (evaluation := engine.evaluation) is None:
        parser.error(f"{engine.title} has no evaluation to fit.")
    games = evaluation.fitted.get("fit", {}).get("games", 600) if asked.games is None else asked.games
    if games < 5 * FOLDS:
        parser.error(f"A fit needs at least {5 * FOLDS} games.")
    tables = evaluation.fitted_on or [{"players": players} for players in engine.players]
    sample = measured(engine, evaluation, played(engine, tables, games, asked.keep))
    signs = [feature.sign for feature in evaluation.features]
    shares = cross_validated(sample, signs)
    report(sample, shares)
    weights: dict[str, dict[str, dict[str, float]]] = {}
    for (stage, players), values in fit(sample, signs).items():
        named = zip(evaluation.features, values, strict=True)
        weights.setdefault(stage, {})[players] = {feature.name: float(f"{value:.4g}") for feature, value in named}
    method = {
        "games": games,
        "seeds": f"0 to {games - 1}",
        "positions": len(sample.game),
        "held_out_log_loss": round(float(losses(sample, shares)[0].mean()), 4),
    }
    path = Path(str(files(evaluation.package) / "data" / "weights.toml"))
    heading = f"# Written by `python tools/fit_weights.py {engine.name}`. The tables are weights.STAGE.PLAYERS.\n\n"
    path.write_text(heading + tomli_w.dumps({"fit": method, "weights": weights}), encoding="utf-8")
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
