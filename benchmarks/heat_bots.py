"""The heuristic bot against Legends: `python benchmarks/heat_bots.py [RACES]`."""

import sys
from typing import Any

import rulebook

TRACKS = ("usa", "italy", "france", "great_britain")


def measure(races: int, **options: Any) -> str:
    """The bot's results, over the four tracks in turn."""
    wins = spins = places = 0
    for seed in range(races):
        game = rulebook.new_game("heat", 1, seed, track=TRACKS[seed % len(TRACKS)], **options)
        driver = rulebook.make_bot("heuristic", seed)
        while (seat := game.to_move) is not None:
            game.play(driver(game.view(seat), game.legal_moves()))
        wins += game.winners == (0,)
        places += game.state.hall.index(0) + 1
        spins += sum(event.rule == "heat.corner.spin" and event.seat == 0 for event in game.open_log())
    return f"wins {wins} of {races}, mean place {places / races:.2f}, {spins / races:.2f} spins a race"


def main(races: int) -> None:
    print("Against 1 Legend:", measure(races, legends=1))
    print("Against 5 Legends:", measure(races, legends=5))
    print("Against 5 Legends, with the Garage:", measure(races, legends=5, garage="advanced"))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
