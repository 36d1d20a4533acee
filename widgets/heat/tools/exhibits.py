"""Heat's charts for notebooks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rulebook import Game, RulebookError, make_bot, new_game
from rulebook.core.components import Box
from rulebook.core.events import counted, listed
from rulebook.heat import race_history, season_history
from rulebook.heat.model.components import HEAT, Parts, RaceEvent
from rulebook.heat.model.events import COLOURS
from rulebook.heat.model.race import make_race
from rulebook.heat.model.state import State
from rulebook_widgets.heat.board import circuit
from rulebook_widgets.heat.tools.charts import race_charts, season_chart
from rulebook_widgets.playing.log import stand_in_notice
from rulebook_widgets.ui import charts
from rulebook_widgets.ui.markup import join, prose, svg, tag
from rulebook_widgets.ui.panel import Exhibit, Panel

MOST_ROUNDS = 300
PLACES = ("Engine", "Discards", "Deck", "Hand")
ROUTES = (
    ("Engine", "Discards", "you pay: shift, boost, corner"),
    ("Discards", "Deck", "you reshuffle"),
    ("Deck", "Hand", "you draw it"),
    ("Hand", "Engine", "you cool down"),
)


def _driven(game: Game[State]) -> Iterator[State]:
    """Let sensible bots play to the end, showing the state before each move and after the last."""
    bot = make_bot("heuristic", 1)
    while (seat := game.to_move) is not None:
        if game.state.round > MOST_ROUNDS:
            raise RulebookError(
                f"With your box's values, the bots have not finished after {MOST_ROUNDS} rounds. "
                "Check that the slowest cards can take every corner."
            )
        yield game.state
        game.play(bot(game.view(seat), game.legal_moves()))
    yield game.state


def _cycle_graph() -> Any:
    spots = dict(zip(PLACES, ((0.0, 1.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 0.0)), strict=True))
    notes = []
    for start, end, why in ROUTES:
        (ax, ay), (x, y) = spots[start], spots[end]
        ends = {"ax": ax, "ay": ay, "x": x, "y": y, "axref": "x", "ayref": "y", "standoff": 44, "startstandoff": 44}
        notes.append(ends | {"text": "", "arrowhead": 2, "arrowwidth": 2.5, "arrowcolor": charts.INK})
        side = "left" if ax + x > 0 else "right"
        notes.append({"x": (ax + x) * 0.56, "y": (ay + y) * 0.6, "text": why, "showarrow": False, "xanchor": side})
    nodes = {
        "type": "scatter",
        "mode": "markers+text",
        "x": [x for x, _ in spots.values()],
        "y": [y for _, y in spots.values()],
        "text": list(spots),
        "textfont": {"color": "#fff", "size": 15},
        "marker": {"size": 80, "color": charts.COLOURS[: len(spots)]},
        "hoverinfo": "skip",
    }
    hidden = {"visible": False, "range": [-1.4, 1.4]}
    return charts.figure("How heat travels", [nodes], annotations=notes, xaxis=hidden, yaxis=hidden, height=440)


def heat_cycle(box: Box[Parts]) -> Panel:
    rounds: dict[int, Counter[str]] = {}
    for state in _driven(new_game("heat", 2, 1, components=box)):
        car = state.cars[0]
        counts = (car.engine, *(pile.count(HEAT) for pile in (car.discard, car.deck, car.hand)))
        rounds.setdefault(state.round, Counter(dict(zip(PLACES, counts, strict=True))))
    bars = [
        {"type": "bar", "name": place, "x": list(rounds), "y": [row[place] for row in rounds.values()]}
        | {"marker": {"pattern": {"shape": shape}}}
        for place, shape in zip(PLACES, ("", "/", ".", "x"), strict=True)
    ]
    words = (
        f"A car owns {rounds[1].total()} heat cards, and never gains or loses one. Heat is useful only in the "
        "**engine**. Once paid, it has to go all the way round, and it can come home only from your **hand**, by "
        "cooldown.\n\nThere are two ways back to the discards: from the deck when a flip turns it up, and from a "
        "cluttered hand when it is played."
    )
    stacked = charts.figure(
        "One bot's heat through a race", bars, "Round", "Heat cards", barmode="stack", xaxis_dtick=1
    )
    facts = "\n".join(f"round {n}: {dict(row)}" for n, row in rounds.items())
    return Exhibit("Where does heat go?", prose(words), [_cycle_graph(), stacked], facts)


def tracks(box: Box[Parts]) -> Panel:
    tiles, facts = [], []
    for track in box.parts.tracks.values():
        scenery = circuit.scenery(make_race(box.parts, track, 0, RaceEvent(), "", ()), box.parts, circuit.WIDE)
        limits = listed([str(corner.limit) for corner in track.corners])
        facts.append(f"{track.name}: {counted(track.laps, 'lap')} of {track.spaces} spaces; limits {limits}.")
        picture = tag("div", svg(*circuit.WIDE, track.name, scenery), class_="board heat")
        tiles.append(tag("div", tag("h4", facts[-1]), picture))
    caveat = prose("Spaces, corners and race lines are the game's. The shapes are our own, so your board will differ.")
    return Exhibit("The tracks", join(caveat, tag("div", tiles, class_="halves")), facts="\n".join(facts))


def race(box: Box[Parts]) -> Panel:
    game = new_game("heat", 3, 1, components=box, legends=2)
    *_, end = _driven(game)
    order = listed([COLOURS[seat] for seat in end.hall])
    words = f"Three sensible bots raced two Legends. After {end.round} rounds the order was **{order}**."
    facts = "\n".join(f"{row['car']}: place {row['place']}" for row in race_history(game.open_log())[-len(end.cars) :])
    return Exhibit("A race in charts", prose(words), race_charts(game.open_log()), facts)


def season(box: Box[Parts]) -> Panel:
    game = new_game("heat", 3, 1, components=box, legends=1, championship=True)
    *_, end = _driven(game)
    words = f"Three sensible bots and a Legend drove the {len(end.season.tracks)} races of {end.modes.championship}."
    facts = "\n".join(f"race {row['race']}, {row['car']}: {row['points']}" for row in season_history(game.open_log()))
    return Exhibit(
        "A season in charts", join(prose(words), stand_in_notice(box)), [season_chart(game.open_log())], facts
    )


EXHIBITS = {"heat-cycle": heat_cycle, "tracks": tracks, "race": race, "season": season}
