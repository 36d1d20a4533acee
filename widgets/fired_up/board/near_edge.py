"""What lies beside the hand: the dice that matter now, or a notice of what comes next."""

from __future__ import annotations

from typing import Any

from rulebook.core.events import counted, listed
from rulebook.fired_up.model import battle
from rulebook.fired_up.model.state import State
from rulebook.fired_up.model.strength import dice_counts
from rulebook_widgets.fired_up.board.line_up import Fought, battles_in, line_up
from rulebook_widgets.fired_up.board.pieces import (
    EDGE,
    GOLD,
    NEAR_HEIGHT,
    NEAR_WIDTH,
    WHITE,
    fighter_names,
    fitted,
    plate,
    words,
)
from rulebook_widgets.fired_up.board.tray import dice_tray
from rulebook_widgets.playing.motion import moves, rolls
from rulebook_widgets.playing.regions import Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, join

NOTICES = {
    "keep": ("Keeping highlights", ["The other players are choosing theirs."]),
    "attack": ("The next attack", ["The fastest fighter yet to attack rolls next."]),
    "end": ("The round's battles are over", ["End highlights can be scored now."]),
    "cleanup": ("The round is over", ["Next comes clean-up, or the end of the game."]),
}


def near_edge(scene: Scene[State]) -> Piece:
    state = scene.state
    if state.step in ("roll", "spend"):
        return Piece(NEAR_WIDTH, NEAR_HEIGHT, dice_tray(scene))
    if state.position_step in ("dice", "fight", "injuries"):
        attacker, defender = state.duel
        under_way = Fought(attacker.name, defender.name, battle.line_up(state.attack_roll, state.defence_roll))
        drawn = _battle(scene, under_way, resolved=state.battle is not None, live=True)
    elif (fought := battles_in(scene.events)) and (state.step != "over" or "battle" in scene.point_at):
        drawn = _battle(scene, fought[-1], resolved=True, live=False)
    else:
        heading, lines = _notice(scene)
        drawn = join(
            plate(0, 0, NEAR_WIDTH, NEAR_HEIGHT, stroke=EDGE),
            fitted(14, 16, heading, NEAR_WIDTH - 28, 14, GOLD, "start"),
            (words(14, 39 + 19 * n, line, 13, WHITE, "start") for n, line in enumerate(lines)),
        )
    return Piece(NEAR_WIDTH, NEAR_HEIGHT, scene.part("battle", halo(0, 0, NEAR_WIDTH, NEAR_HEIGHT), drawn))


def _battle(scene: Scene[State], fought: Fought, resolved: bool, live: bool) -> Markup:
    """Each die is thrown from its fighter and lands in its line. The dice of a `live` battle are still in the state."""
    sides = {
        "attack": (fought.attacker, scene.state.attack_roll),
        "defence": (fought.defender, scene.state.defence_roll),
    }

    def tagger(side: str, face: str, earlier: int) -> dict[str, Any]:
        thrower, roll = sides[side]
        thrown = moves(f"{side} {fought.attacker} {face} {earlier}", comes_from=thrower) | rolls("thrown")
        if not live:
            return thrown
        place = [n for n, rolled in enumerate(roll) if rolled == face][earlier]
        return thrown | scene.piece(f"{side} die", f"{place} {face}", "rolled", f"{side.capitalize()} die: {face}")

    return line_up(fought, resolved, tagger)


def _notice(scene: Scene[State]) -> tuple[str, list[str]]:
    state, short, players = scene.state, fighter_names(scene.state), scene.short_names(16)
    if state.step == "over":
        ranked = sorted(enumerate(state.seats), key=lambda entry: -entry[1].score)
        lines = [f"{players[n]}: {counted(seat.score, 'point')}" for n, seat in ranked]
        return f"Won by {listed([players[seat] for seat in state.winners])}", lines
    if state.step == "morale":
        swayed = (fighter for fighter in state.fighters.values() if fighter.cheers or fighter.boos)
        lines = [f"{short[one.name]}: {counted(one.cheers, 'thumb')} up, {one.boos} down" for one in swayed]
        return "The morale check is next", lines or ["Nobody was cheered or booed."]
    if state.step != "start":
        return NOTICES.get(state.step, ("Dealing", []))
    lines = []
    for attacker in (state.fighters[name] for name in state.speed_order):
        defender = state.fighters[attacker.facing]
        line = f"{short[attacker.name]} faces an empty space"
        if not defender.fallen:
            attack, defence = dice_counts(state, attacker, defender)
            dice = f"{counted(attack, 'die/dice')} against {defence}"
            line = f"{short[attacker.name]} attacks {short[defender.name]}: {dice}"
        lines.append(line)
    return "The battles to come", lines
