"""Rerun the comparison behind each strategy tip, and store the results in the game's data/strategy.toml.

python -m benchmarks.strategy [GAME...] [--only TIP...] [--changed]

It fails if an interval does not support its tip.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

import tomli_w

import rulebook
from rulebook.registry import engine_named
from rulebook.study.strategy import Tip, findings, tips_of


def rerun(game: str, chosen: Sequence[Tip]) -> bool:
    """Whether every chosen tip holds. The file is written after each, so a run can be stopped."""
    path = Path(str(files(engine_named(game).package) / "data" / "strategy.toml"))
    stored, holds = findings(game), True
    for tip in chosen:
        started = time.process_time()
        stored[tip.name] = found = tip.test()
        holds &= found.low > 0
        tables = {each.name: stored[each.name]._asdict() for each in tips_of(game) if each.name in stored}
        path.write_text(f"# Written by `python -m benchmarks.strategy {game}`.\n\n{tomli_w.dumps(tables)}", "utf-8")
        verdict = "holds" if found.low > 0 else "NOT SUPPORTED"
        print(f"{game} {tip.name} {verdict} ({time.process_time() - started:.0f} s). {tip.evidence}", flush=True)
    return holds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="GAME", help="by default, every game")
    parser.add_argument("--only", nargs="+", metavar="TIP", help="by name")
    parser.add_argument("--changed", action="store_true", help="only the tips that have no stored result")
    asked = parser.parse_args()
    try:
        tips = {game: tips_of(game) for game in asked.names or rulebook.GAMES}
    except rulebook.RulebookError as error:
        parser.error(str(error))
    if unknown := set(asked.only or ()) - {tip.name for listed in tips.values() for tip in listed}:
        parser.error(f"There is no tip named {min(unknown)}.")

    def is_wanted(tip: Tip) -> bool:
        return (not asked.only or tip.name in asked.only) and not (asked.changed and tip.finding)

    holds = [rerun(game, list(filter(is_wanted, listed))) for game, listed in tips.items()]
    sys.exit(not all(holds))


if __name__ == "__main__":
    main()
