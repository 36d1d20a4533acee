"""Write a game's `data/link-words.txt`, the dictionary that makes its links short: python tools/link_words.py GAME

It is the game's component values and some positions, as a link would write them. Every link made with it needs the
very same file, so one that exists is never replaced.
"""

import json
import sys
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

import rulebook
from rulebook.files.addresses import WORDS_FILE
from rulebook.files.linked_games import position_content, study_content, view_content
from rulebook.games import engine_named

ZLIB_WINDOW = 32_768
ROOM_FOR_THE_LINK = 6_000
SEED = 2026
FULLEST: dict[str, dict[str, Any]] = {
    "fuego": {"caliente": "each-round"},
    "heat": {"players": 4, "legends": 2, "championship": "1961", "garage": "advanced", "laps": 1},
    "fired-up": {"powers": True},
}
"""Options that bring the most words into a position."""


def samples(name: str) -> Iterator[Any]:
    """The most useful first."""
    game = rulebook.new_game(name, seed=SEED, **{"players": engine_named(name).players[-1], **FULLEST.get(name, {})})
    bot, moments = rulebook.make_bot("heuristic", SEED), []
    while game.to_move is not None:
        moments.append(game.copy())
        game.play(bot(game.view(game.to_move), game.legal_moves()))
    yield position_content(moments[len(moments) * 3 // 4])
    yield {"components": game.components}
    yield view_content(moments[len(moments) // 3].view(0))
    study = study_content(game, game.entry.line(), {})["study"]
    yield {"study": study | {"position": {}, "steps": study["steps"][len(moments) // 2 :][:40]}}
    yield from (position_content(moments[len(moments) * tenths // 10]) for tenths in (9, 5, 1))


def words(name: str) -> str:
    """zlib reaches the end most cheaply."""
    written = [json.dumps(sample, separators=(",", ":")) for sample in samples(name)]
    return "".join(reversed(written))[ROOM_FOR_THE_LINK - ZLIB_WINDOW :]


if __name__ == "__main__":
    file = Path(str(files(engine_named(sys.argv[1]).package) / "data" / WORDS_FILE))
    if file.exists():
        sys.exit(f"{file} exists, and links that have been sent depend on it.")
    file.write_text(words(sys.argv[1]) + "\n", encoding="ascii")
