"""Record seeded games of every player count and option, so that any change to how a game plays shows in a diff.

python tools/playthroughs.py record [GAME]      rewrite tests/playthroughs/, after a change that is meant
python tools/playthroughs.py show GAME NUMBER   print one playthrough whole, to diff between two checkouts
"""

from __future__ import annotations

import hashlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import rulebook

FOLDER = Path(__file__).parent.parent / "tests" / "playthroughs"
POSITION_EVERY = 5
READABLE_MOVES = 150
VARIANTS: dict[str, list[dict[str, Any]]] = {
    "fuego": [
        {"players": players, "caliente": caliente}
        for caliente in ("none", "random", "each-round", "embers")
        for players in (4, 3, 2)
    ],
    "heat": [
        {"players": 2},
        {"players": 1, "legends": 2, "legend_bonus": 1, "laps": 1},
        {"players": 3, "track": "italy", "handicap": 1, "laps": 1},
        {"players": 5, "legends": 1, "track": "great_britain", "laps": 1},
        {"players": 6, "garage": True, "laps": 1},
        {"players": 4, "garage": "advanced", "weather": True, "track": "france", "laps": 1},
        {"players": 2, "weather": "rain", "laps": 1},
        {"players": 3, "garage": "quick", "tournament": True, "laps": 1},
        {"players": 2, "championship": 1961, "laps": 2},
        {"players": 1, "legends": 1, "championship": "custom", "garage": "advanced", "laps": 1},
        {"players": 2, "championship": "all", "garage": "advanced-only", "laps": 1},
    ],
    "blood-rage": [{"players": players, "first_draft": draft} for draft in (True, False) for players in (4, 3, 2)] * 2,
    "fired-up": [
        {"players": players, "powers": options, "delayed_reveal": options and players != 4}
        for options in (False, True)
        for players in (4, 3, 2, 5)
    ],
}


class Line(NamedTuple):
    kind: str
    """`moves`, `events` or `positions`."""
    text: str


def play_through(name: str, number: int) -> Iterator[Line]:
    """One move in three is random and the rest sensible. Every third game stops at each chance step."""
    chance = "manual" if number % 3 == 2 else "seed"
    game = rulebook.new_game(name, seed=number, chance=chance, **VARIANTS[name][number])
    rng, bot, count = Random(number), rulebook.make_bot("heuristic", number), 0
    events = game.open_log()
    while True:
        for event in events:
            public = event.as_seen_by(None)
            yield Line("events", f"    {event.rule}: {event}" + ("" if public is event else f" [others: {public}]"))
        if count % POSITION_EVERY == 0 or game.is_over:
            yield Line("positions", json.dumps([game.position(), game.view(count % game.players).to_dict()]))
        if (seat := game.to_move) is None:
            break
        legal = game.legal_moves()
        yield Line("moves", f"{game.phase}, seat {seat}, of {len(legal)}: {digest(map(str, legal))}")
        if seat == rulebook.CHANCE:
            game.roll()
        else:
            game.play(rng.choice(legal) if rng.random() < 1 / 3 else bot(game.view(seat), legal))
        yield Line("moves", f"  {game.entry.move}")
        events, count = list(game.entry.events), count + 1
    yield Line("moves", f"won by {game.winners}")


def digest(texts: Iterator[str]) -> str:
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:12]


def summary(name: str, number: int) -> str:
    """A whole game as one line. A record that is too big to review would not be reviewed."""
    lines = list(play_through(name, number))
    digests = (
        f"{kind} {digest(line.text for line in lines if line.kind == kind)}"
        for kind in ("moves", "events", "positions")
    )
    return f"{number} {json.dumps(VARIANTS[name][number])}: {', '.join(digests)}"


def opening(name: str) -> list[str]:
    """The start of the first playthrough, in words."""
    lines = (line.text for line in play_through(name, 0) if line.kind != "positions")
    return [text for text, _ in zip(lines, range(4 * READABLE_MOVES), strict=False)]


def record(name: str) -> str:
    return "\n".join([*(summary(name, number) for number in range(len(VARIANTS[name]))), "", *opening(name), ""])


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["show"]:
        print(*(line.text for line in play_through(arguments[1], int(arguments[2]))), sep="\n")
    elif arguments[:1] == ["record"]:
        for name in arguments[1:] or VARIANTS:
            (FOLDER / f"{name}.txt").write_text(record(name), encoding="utf-8")
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
