"""Heat, as the core sees it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rulebook.core.component_files import SHEET_ENDINGS
from rulebook.core.components import Box, pack_box
from rulebook.core.engine import Components, Engine
from rulebook.core.errors import BadData
from rulebook.core.files import as_path, check_nesting, check_table_size, naming_lines, parse_toml, read_text
from rulebook.core.files import tidy as tidy_text
from rulebook.core.moves import Move, Words
from rulebook.core.values import Value, fold
from rulebook.heat import bot, flow, invariants, positions, secrets
from rulebook.heat.components import Parts, build_parts
from rulebook.heat.events import COLOURS, HeatEvent
from rulebook.heat.options import OPTIONS
from rulebook.heat.state import State
from rulebook.heat.tracks import MOST_CARS

GRAMMAR = {
    "gear": "number",
    "play": "card*",
    "choose": "number",
    "slipstream": "number?",
    "swap": "card card",
    "grid": "colour",
    "legend": "legend",
    "weather": "weather",
    "road": "token",
    "track": "track",
    "event": "event",
    **dict.fromkeys(("adrenaline", "boost", "cool", "reduce", "accelerate", "done", "stay", "end"), ""),
    **dict.fromkeys(("discard", "pay", "scrap", "salvage", "direct", "refresh", "take", "keep"), "card"),
    **dict.fromkeys(("draw", "flip", "scrapped", "drop", "upgrade", "sponsor"), "card"),
}


def words(state: State) -> Words:
    parts = state.parts
    return {
        "number": range(41),
        "card": [card.id for card in parts.cards.values() if state.modes.garage or not card.copies],
        "colour": COLOURS,
        "legend": parts.legend_cards.keys(),
        "weather": parts.weather.keys(),
        "token": parts.road_tokens.keys(),
        "track": parts.tracks.keys(),
        "event": parts.events.keys(),
    }


def tidy(state: State, move: Move) -> Move:
    if move.verb == "play":
        return Move("play", tuple(sorted(move.args)))
    return Move("slipstream") if move == ("slipstream", (state.parts.slipstream,)) else move


class HeatEngine(Engine[State, Parts]):
    """Also takes tracks as top-level tables, so that a file of tracks needs no `tracks.` prefix."""

    def box(self, components: Components = None) -> Box[Parts]:
        if components is None or isinstance(components, Box):
            return super().box(components)
        if isinstance(components, Mapping):
            check_nesting(components, "components")
            return self._pack(Value(components, ("components",)))
        text, name = read_text(components), as_path(components).name
        check_table_size(text, name)
        if name.lower().endswith(SHEET_ENDINGS) or not (text := tidy_text(text)).strip():
            return super().box(components)
        with naming_lines(text, name):
            written = Value(parse_toml(text, name))
            try:
                return self._pack(written)
            except BadData as error:  # name the value as the file has it, so that its line can be found
                top_level = error.path[:1] == ("tracks",) and any(key in written.raw for key in error.path[1:2])
                raise BadData(error.problem, error.path[top_level:]) from None

    def _pack(self, overrides: Value) -> Box[Parts]:
        sections: dict[str, Any] = {}
        tracks: dict[str, Any] = {}
        for key, value in overrides.entries().items():
            (tracks if self._is_track(fold(key), value.raw) else sections)[key] = value.raw
        if tracks:
            sections = Value(sections, overrides.path).table(*self.shipped.sections).raw
            stated = Value(sections, overrides.path).get("tracks", {}).entries()
            sections["tracks"] = {key: value.raw for key, value in stated.items()} | tracks
        return pack_box(self.shipped.sections, Value(sections, overrides.path), self.build_parts)

    def _is_track(self, key: str, table: object) -> bool:
        if key in self.shipped.sections or not isinstance(table, Mapping):
            return False
        fields = {fold(str(field)) for field in table}
        return key in self.shipped.parts.tracks or bool(fields & {"spaces", "corners"})


ENGINE = HeatEngine(
    name="heat",
    title="Heat",
    credit="Heat: Pedal to the Metal is by Asger Harding Granerud and Daniel Skjold Pedersen, "
    "published by Days of Wonder.",
    package="rulebook.heat",
    players=range(1, MOST_CARS + 1),
    default_players=4,
    options=OPTIONS,
    event=HeatEvent,
    turn_rule="heat.round.steps",
    end_rule="heat.finish.winner",
    build_parts=build_parts,
    start=flow.start,
    grammar=GRAMMAR,
    words=words,
    tidy=tidy,
    moves=flow.moves,
    objection=flow.objection,
    chance=flow.chance,
    apply=flow.apply,
    quick_chance=flow.quick_chance,
    mask=secrets.mask,
    fill=secrets.fill,
    write=positions.write,
    read=positions.read,
    check=invariants.check,
    heuristic=bot.heuristic,
    prospects=bot.prospects,
    horizon=bot.horizon,
    search_iterations=60,
)
