"""The race's particulars: its track, lap, event and weather."""

from __future__ import annotations

from textwrap import wrap

from rulebook.core.events import counted
from rulebook.heat.model.state import State
from rulebook_widgets.heat.board import pieces
from rulebook_widgets.heat.board.pieces import CREAM, GOLD, ICE, fitted
from rulebook_widgets.heat.board.wording import event_rule, weather_effect
from rulebook_widgets.playing.motion import enlarges
from rulebook_widgets.playing.regions import Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup

LINE = 14


def _stage(scene: Scene[State]) -> list[str]:
    state, race = scene.state, scene.state.race
    if state.phase == "over":
        return ["Race over"]
    lap = min(race.laps, max(1, race.lap(state.cars[scene.me].distance)))
    return [f"Lap {lap} of {race.laps}", f"Round {state.round}"] if state.round else [counted(race.laps, "lap")]


def _conditions(state: State) -> list[tuple[str, str]]:
    """Words and their colour."""
    race, found = state.race, []
    if state.modes.championship and state.season.events:
        found.append((f"Race {state.season.race + 1} of {len(state.season.events)}: {race.event.name[:24]}", GOLD))
    if race.weather:
        found.append((f"{race.weather.capitalize()} sectors: {weather_effect(state.parts.weather[race.weather])}", ICE))
    return found


def _part(scene: Scene[State], width: float, height: float, *drawn: object) -> Markup:
    state = scene.state
    rule = enlarges(f"This event: {event_rule(state.race.event)}.") if state.modes.championship else {}
    ground = halo(3, 3, width - 6, height - 6), pieces.box(0, 0, width, height, "transparent")
    return scene.part("race", ground, drawn, **rule, **scene.shows("Round", "Weather"))


def column(scene: Scene[State], width: float) -> Markup:
    race, drawn, y = scene.state.race, [], 14
    for line in wrap(race.track.name, 10, max_lines=2, placeholder="…"):
        drawn.append(fitted(7, y, line, width - 9, 15, CREAM, font_weight=800))
        y += 18
    paragraphs = [(_stage(scene), CREAM)]
    paragraphs += [(wrap(words, 14, max_lines=4, placeholder="…"), ink) for words, ink in _conditions(scene.state)]
    for lines, ink in paragraphs:
        drawn += [fitted(7, y + LINE * n, line, width - 9, 11, ink) for n, line in enumerate(lines)]
        y += LINE * len(lines) + 6
    if race.weather:
        drawn.append(pieces.sky(race.weather, 19, y + 2))
    return _part(scene, width, y + 16 if race.weather else y - 8, drawn)


def banner(scene: Scene[State], width: float) -> Piece:
    race = scene.state.race
    lines = [(" · ".join([race.track.name[:24], *_stage(scene)]), CREAM), *_conditions(scene.state)]
    drawn = (
        fitted(6, 9 + LINE * n, words, width - 36, 12, ink, font_weight=None if n else 700)
        for n, (words, ink) in enumerate(lines)
    )
    height = LINE * len(lines) + 4
    sky = bool(race.weather) and pieces.sky(race.weather, width - 16, height / 2)
    return Piece(width, height, _part(scene, width, height, drawn, sky))
