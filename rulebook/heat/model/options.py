"""The options of `new_game`, and what they mean for the rules."""

from __future__ import annotations

from typing import NamedTuple

from rulebook.core.engine import Option, Setup
from rulebook.core.errors import RulebookError
from rulebook.core.events import counted
from rulebook.heat.model.components import Parts
from rulebook.heat.model.tracks import MOST_CARS

LEVELS = {
    "basic": ("basic",),
    "quick": ("basic",),
    "advanced": ("basic", "advanced"),
    "advanced-only": ("advanced",),
}
CUSTOM_RACES = 4

OPTIONS = (
    Option("track", "Track", "usa", lambda parts: tuple(parts.tracks)),
    Option("laps", "Laps", "printed", lambda parts: ("printed", *range(1, 10))),
    Option("legends", "Legends (automatic cars)", 0, lambda parts: range(MOST_CARS)),
    Option("legend_bonus", "Extra top speed for Legends", 0, lambda parts: range(3)),
    Option("handicap", "Heat that the first seat gives up", 0, lambda parts: range(3)),
    Option("garage", "Garage", False, lambda parts: (False, True, *LEVELS)),
    Option("weather", "Weather and road conditions", False, lambda parts: (False, True, *parts.weather)),
    Option("championship", "Championship", False, lambda parts: (False, True, *parts.seasons, "custom", "all")),
    Option("tournament", "Tournament (hidden shift)", False),
)


class Modes(NamedTuple):
    """The options, checked against each other. A module that is off is empty or false."""

    players: int
    legends: int
    legend_bonus: int
    handicap: int
    track: str
    laps: int
    """0 for the printed number."""
    garage: str
    weather: bool
    tile: str
    """The weather tile, if the option names one."""
    championship: str
    tournament: bool

    @property
    def opening_phases(self) -> tuple[str, ...]:
        """The phases from the grid to the deal."""
        if self.championship:
            return ("grid", "draft", "swap", "sponsors", "weather", "decks", "deal")
        garage = ("quick-start" if self.garage == "quick" else "draft",) if self.garage else ()
        return ("grid", *(("weather",) if self.weather else ()), *garage, "decks", "deal")


def read_modes(setup: Setup[Parts]) -> Modes:
    options, players = setup.options, setup.players
    if players + options["legends"] > MOST_CARS:
        raise RulebookError(
            f"There are {MOST_CARS} cars, so {players} players leave room for {counted(MOST_CARS - players, 'Legend')}."
        )
    season = next(iter(setup.parts.seasons)) if options["championship"] is True else options["championship"]
    garage = options["garage"] if isinstance(options["garage"], str) else ""
    if garage == "quick" and season:
        raise RulebookError("A Championship drafts before every race. Set the garage to basic, not quick.")
    if garage == "advanced-only" and not season:
        raise RulebookError("Only a Championship drafts without basic upgrades. Set the garage to advanced.")
    return Modes(
        players=players,
        legends=options["legends"],
        legend_bonus=options["legend_bonus"],
        handicap=options["handicap"],
        track=options["track"],
        laps=0 if options["laps"] == "printed" else options["laps"],
        garage=garage or ("basic" if options["garage"] or season else ""),
        weather=bool(options["weather"] or season),
        tile=options["weather"] if isinstance(options["weather"], str) else "",
        championship=season or "",
        tournament=options["tournament"],
    )
