"""Tracks: reading one from its table, and finding the way round it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from rulebook.core.values import Value

if TYPE_CHECKING:
    import networkx as nx

SIDES = ("left", "right")
SPOTS = ("line", "outside")
"""A car's `spot` indexes this: 0 is on the race line."""
MOST_CARS = 6


class Corner(NamedTuple):
    line: int
    """The corner line lies between space `line - 1` and space `line`."""
    limit: int
    legend_line: int
    turn: str


@dataclass(frozen=True, eq=False)
class Track:
    """Spaces count from 0, just past the finish line."""

    id: str
    name: str
    spaces: int
    laps: int
    heat: int
    stress: int
    corners: tuple[Corner, ...]
    race_line: tuple[str, ...]
    """The side of the race line in each space."""
    grid: tuple[tuple[int, str], ...]
    """The space and side of each start place, pole first."""

    def __repr__(self) -> str:
        return f"<Track {self.name}: {self.spaces} spaces, {len(self.corners)} corners, {self.laps} laps>"

    def side(self, space: int, spot: int) -> str:
        """Whether a spot is on the left or the right, as the driver sees it."""
        return SIDES[SIDES.index(self.race_line[space % self.spaces]) ^ spot]

    def to_corner(self, space: int) -> int:
        """The number printed beside a space: 0 is the last space before a corner line."""
        return min((corner.line - 1 - space) % self.spaces for corner in self.corners)

    def sector(self, space: int) -> int:
        """The index of the corner whose line is the last behind this space."""
        space %= self.spaces
        return (sum(corner.line <= space for corner in self.corners) - 1) % len(self.corners)

    def start(self, place: int) -> tuple[int, int]:
        """A start place as a distance from the finish line, which is negative, and a spot."""
        space, side = self.grid[place]
        return space - self.spaces, int(side != self.race_line[space])

    @property
    def graph(self) -> nx.DiGraph[int]:
        """A frozen ring of spaces. An edge that crosses a corner line has its `limit`."""
        import networkx as nx

        graph: nx.DiGraph[int] = nx.DiGraph(name=self.name)
        for space in range(self.spaces):
            graph.add_node(space, race_line=self.race_line[space], to_corner=self.to_corner(space))
        nx.add_cycle(graph, range(self.spaces))
        graph.edges[self.spaces - 1, 0]["finish"] = True
        for corner in self.corners:
            graph.edges[corner.line - 1, corner.line]["limit"] = corner.limit
        nx.freeze(graph)
        return graph


def read_track(key: str, value: Value) -> Track:
    table = value.table("name", "spaces", "laps", "heat", "stress", "corners", "race_line", "grid")
    spaces = table["spaces"].integer(10, 300)
    race_line = _read_race_line(table.get("race_line", [{"first": 0, "last": spaces - 1}]), spaces)
    track = Track(
        id=key,
        name=table.get("name", key).text(60),
        spaces=spaces,
        laps=table["laps"].integer(1, 9),
        heat=table["heat"].integer(0, 20),
        stress=table["stress"].integer(0, 20),
        corners=_read_corners(table["corners"], spaces),
        race_line=race_line,
        grid=_read_grid(table.get("grid"), race_line),
    )
    places = [track.start(place) for place in range(len(track.grid))]
    if places != sorted(set(places), key=lambda place: (-place[0], place[1])):
        table["grid"].fail("list each start place once, front to back, the race line's side first.")
    return track


def _read_corners(value: Value, spaces: int) -> tuple[Corner, ...]:
    corners: list[Corner] = []
    for item in value.each(1, 40):
        table = item.table("line", "limit", "legend_line", "turn")
        corner = Corner(
            table["line"].integer(1, spaces - 1),
            table["limit"].integer(1, 30),
            table["legend_line"].integer(0, spaces - 1),
            table.get("turn", "right").choice(SIDES, "turn"),
        )
        if corners and corner.line <= corners[-1].line:
            table["line"].fail(f"corners go in driving order, so this line must be after {corners[-1].line}.")
        if corner.legend_line == corner.line:
            table["legend_line"].fail(f"must lie before its corner line, at {corner.line - 1} or earlier.")
        corners.append(corner)
    return tuple(corners)


def _read_race_line(value: Value, spaces: int) -> tuple[str, ...]:
    sides: dict[int, str] = {}
    for item in value.each(1):
        table = item.table("first", "last", "side")
        first = table["first"].integer(0, spaces - 1)
        for space in range(first, table["last"].integer(first, spaces - 1) + 1):
            if space in sides:
                item.fail(f"space {space} already has a race line.")
            sides[space] = table.get("side", "right").choice(SIDES, "side")
    if missing := [space for space in range(spaces) if space not in sides]:
        value.fail(f"space {missing[0]} has no race line. Cover every space from 0 to {spaces - 1}.")
    return tuple(sides[space] for space in range(spaces))


def _read_grid(value: Value, race_line: tuple[str, ...]) -> tuple[tuple[int, str], ...]:
    last = len(race_line) - 1
    if value.is_none:
        rows = range(last, last - MOST_CARS // 2, -1)
        return tuple((row, SIDES[SIDES.index(race_line[row]) ^ spot]) for row in rows for spot in (0, 1))
    pairs = [item.each(2, 2) for item in value.each(MOST_CARS, 20)]
    return tuple((space.integer(3, last), side.choice(SIDES, "side")) for space, side in pairs)
