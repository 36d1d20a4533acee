"""What stays fixed for one race: the track, as its laps, weather, road tokens and event change it."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebook.heat.model.components import NO_TOKEN, Parts, RaceEvent, Weather
from rulebook.heat.model.tracks import Track


class Crossing(NamedTuple):
    """One corner line on one lap."""

    line: int
    """Its distance from the start of the first lap."""
    corner: int
    """Its index in `track.corners`."""
    limit: int
    """The printed limit, as changed by a road token."""
    overheat: int
    press: bool


class Sector(NamedTuple):
    """What road and weather do to a car that stands here."""

    slips: tuple[int, ...] = ()
    cool: int = 0
    free_boost: bool = False
    no_cooldown: bool = False
    no_slipstream: bool = False


@dataclass(frozen=True, repr=False, slots=True)
class Race:
    track: Track
    laps: int
    finish: int
    """A car has finished when its distance reaches this."""
    hand: int
    heat: int
    """Heat cards that each car gets, before upgrades and any handicap."""
    stress: int
    event: RaceEvent
    weather: str
    """The tile's name, or empty."""
    road: tuple[str, ...]
    """The tokens drawn so far, by corner."""
    limits: tuple[int, ...]
    """By corner, with road tokens."""
    press: tuple[int, ...]
    """The indexes of the press corners."""
    sectors: tuple[Sector, ...] = field(compare=False)
    """By space."""
    crossings: tuple[Crossing, ...] = field(compare=False)
    """Every corner line up to the finish."""
    lines: tuple[int, ...] = field(compare=False)

    def crossed(self, start: int, end: int) -> tuple[Crossing, ...]:
        """The corner lines between two distances. Those after the finish do not count."""
        return self.crossings[bisect_right(self.lines, start) : bisect_right(self.lines, end)]

    def ahead(self, distance: int, count: int = 1) -> tuple[Crossing, ...]:
        """The next corner lines: fewer than `count` if the finish comes first."""
        first = bisect_right(self.lines, distance)
        return self.crossings[first : first + count]

    def sector(self, distance: int) -> Sector:
        return self.sectors[distance % self.track.spaces]

    def space(self, distance: int) -> int:
        return distance % self.track.spaces

    def lap(self, distance: int) -> int:
        """0 on the grid, 1 on the first lap."""
        return distance // self.track.spaces + 1


def make_race(parts: Parts, track: Track, laps: int, event: RaceEvent, weather: str, road: tuple[str, ...]) -> Race:
    """`laps` is 0 for the number printed on the track."""
    corners = track.corners
    laps = max(1, (laps or track.laps) + event.laps)
    tile = parts.weather[weather] if weather else Weather()
    tokens = [parts.road_tokens[name] for name in (*road, *[NO_TOKEN] * (len(corners) - len(road)))]
    limits = [max(1, corner.limit + token.limit) for corner, token in zip(corners, tokens, strict=True)]
    press = tuple(sorted({(parts.press_corners[letter] - 1) % len(corners) for letter in event.press}))
    sectors = []
    for token in tokens:
        sky = tile if token.weather else Weather()
        slips = tuple(bonus for bonus in (token.slip, sky.slip) if bonus)
        sectors.append(Sector(slips, sky.cool, token.free_boost, sky.no_cooldown, sky.no_slipstream))
    crossings = tuple(
        Crossing(lap * track.spaces + corner.line, n, limits[n], tokens[n].overheat, n in press)
        for lap in range(-1, laps)
        for n, corner in enumerate(corners)
    )
    return Race(
        track=track,
        laps=laps,
        finish=laps * track.spaces,
        hand=event.hand or parts.hand,
        heat=max(0, track.heat + tile.heat + event.heat),
        stress=max(0, track.stress + tile.stress + event.stress),
        event=event,
        weather=weather,
        road=road,
        limits=tuple(limits),
        press=press,
        sectors=tuple(sectors[track.sector(space)] for space in range(track.spaces)),
        crossings=crossings,
        lines=tuple(crossing.line for crossing in crossings),
    )
