"""What the picked cards, or a boost, would lead to. Every figure is the engine's."""

from __future__ import annotations

from rulebook import RulebookError
from rulebook.core.moves import Move
from rulebook.heat.model.state import State
from rulebook.heat.phases.corners import grip_of, heat_owed
from rulebook.heat.phases.reacting import cooldown_left
from rulebook.heat.study.naming import span
from rulebook.heat.study.odds import PlayOdds, boost_odds, play_odds
from rulebook_widgets.heat.board.pieces import CREAM, FAINT, GOLD, ICE, ORANGE
from rulebook_widgets.heat.board.wording import exactly, ordinal
from rulebook_widgets.playing.scene import Scene

Line = tuple[str, str]
"""Words and their colour."""
DANGER = "#ff8f8f"


def picked_odds(scene: Scene[State]) -> PlayOdds | None:
    if not (scene.moves and scene.picked and scene.state.phase == "play"):
        return None
    try:
        return play_odds(scene.view, scene.picked, leaders_gone=True)
    except RulebookError:  # too many cards, which trying the move will explain
        return None


def lines(scene: Scene[State], odds: PlayOdds | None) -> list[Line]:
    state = scene.state
    if odds:
        return _picked(odds)
    in_play = scene.moves or scene.events  # if not, these figures could give away the answer to a question
    if in_play and state.phase in ("react", "slipstream") and state.mover.seat == scene.me:
        return _so_far(scene)
    return _ahead(state, scene.me)


def _picked(odds: PlayOdds) -> list[Line]:
    checks = [check for outcome in odds.outcomes for check in outcome.corners]
    found = [(f"Speed {span(odds.speed)}", GOLD)]
    for number, limit in list(dict.fromkeys(check[:2] for check in checks))[:2]:
        owed = [sum(c[2] for c in outcome.corners if c[0] == number) for outcome in odds.outcomes]
        found.append((f"Corner {number}, limit {limit}: {span(owed)} heat", ORANGE if max(owed) else CREAM))
    found += [] if checks else [("No corner crossed", CREAM)]
    if len(odds.heat) > 1 and len(found) < 3:
        found.append((f"No heat paid: {exactly(odds.heat.get(0, 0 * odds.spin))}", CREAM))
    found.append((f"Spin-out: {exactly(odds.spin)}", DANGER if odds.spin else CREAM))
    return [*found, ("If you cool, and the road clears", FAINT)]


def _so_far(scene: Scene[State]) -> list[Line]:
    state, car, turn = scene.state, scene.state.mover, scene.state.turn
    found = [(f"Speed {turn.speed}", GOLD)]
    if crossed := state.race.crossed(turn.start, car.distance):
        owed = sum(heat_owed(crossing, turn.speed, grip_of(state, car)) for crossing in crossed)
        words = f"Step 7 will cost {owed} heat" + (": too much!" if owed > car.engine else "")
        found.append((words, DANGER if owed > car.engine else ORANGE if owed else CREAM))
    else:
        found += _ahead(state, car.seat)[1:3]
    if state.phase == "react":
        found.append((f"Cooldown left: {cooldown_left(state, car)}", ICE))
    if Move("boost") in scene.moves:
        spin = boost_odds(scene.view).spin
        found.append((f"Spin if you boost: {exactly(spin)}", DANGER if spin else CREAM))
    return found


def _ahead(state: State, seat: int) -> list[Line]:
    car, race = state.cars[seat], state.race
    if not car.on_track:
        return [(f"Finished {ordinal(state.hall.index(seat) + 1)}", GOLD)] if seat in state.hall else []
    if car.distance >= race.finish:
        return [("Over the line", GOLD)]
    if not (ahead := race.ahead(car.distance)):
        return [("Ahead", GOLD), (f"Moving {race.finish - car.distance} or more finishes", CREAM)]
    gap = ahead[0].line - car.distance
    return [
        ("Ahead", GOLD),
        (f"Next: corner {ahead[0].corner + 1}, limit {ahead[0].limit}", CREAM),
        (f"Moving {gap} or more crosses it", CREAM),
    ]
