"""A guided first game of Fuego: four players, no Caliente cards."""

from __future__ import annotations

from rulebook.fuego.model.cards import FLAME, PLAYS, SUITS, WILDFIRE
from rulebook.fuego.model.state import State
from rulebook_widgets.learning.guide import Guide, Tip, at_step, has_picked
from rulebook_widgets.playing.scene import Scene

LINE, TOKEN, FLAMES = ("fire line",), ("token",), ("flames",)


def leads(scene: Scene[State]) -> bool:
    return scene.state.step == "play" and not scene.state.trick


def follows(scene: Scene[State]) -> bool:
    return scene.state.step == "play" and scene.state.lead_suit is not None


def holds(scene: Scene[State], suit: str | None) -> bool:
    return any(card[0] == suit for card in scene.state.playable(scene.me))


def picked_a_wildfire(scene: Scene[State]) -> bool:
    return any(word[0] == WILDFIRE for word in scene.picked)


def can_match(scene: Scene[State]) -> bool:
    state = scene.state
    plays = (PLAYS[move.args[0]] for move in scene.moves)
    return follows(scene) and any(not p.half and p.value == state.trick[state.face_up[-1]].value for p in plays)


def may_use_a_token(scene: Scene[State]) -> bool:
    """Not in the first two tricks, which have enough that is new."""
    state = scene.state
    reaches_for_it = bool(scene.picked) and not picked_a_wildfire(scene)
    return state.step == "play" and bool(state.tokens[scene.me]) and (reaches_for_it or state.tricks_played > 1)


GUIDE = Guide(
    goal="Win tricks to steal the other side's **flames**. Put out one opponent's last flame, or have more when the "
    "cards run out, and the round is yours. **Two rounds** win the game.",
    goal_covers=("game.goal", "game.best-of-three"),
    setup={"players": 4},
    seed=1112,
    tips=(
        Tip("setup.teams", lambda scene: scene.state.players == 4, ("seat 0", "seat 2")),
        Tip("trick.turn", at_step("play"), LINE),
        Tip("trick.lead", leads, LINE),
        Tip("trick.follow", lambda scene: follows(scene) and holds(scene, scene.state.lead_suit), LINE),
        Tip("trick.off-suit", lambda scene: follows(scene) and not holds(scene, scene.state.lead_suit), LINE),
        Tip(
            "match.new-lead", lambda scene: scene.state.step == "play" and not leads(scene) and not follows(scene), LINE
        ),
        Tip("win.highest", at_step("play"), LINE),
        Tip("wildfire.lead", lambda scene: not follows(scene) and picked_a_wildfire(scene)),
        Tip("wildfire.follow", lambda scene: follows(scene) and holds(scene, WILDFIRE)),
        Tip("wildfire.optional", lambda s: follows(s) and holds(s, WILDFIRE) and not holds(s, s.state.lead_suit)),
        Tip("match.strike", can_match, LINE),
        Tip("token.use", may_use_a_token, TOKEN),
        Tip("token.number", lambda scene: any(word.startswith("+") for word in scene.picked), TOKEN, "token.use"),
        Tip("token.suit", has_picked(*SUITS), TOKEN, "token.use"),
        Tip("token.flame", has_picked(FLAME), TOKEN, "token.use"),
        Tip("round.out", lambda scene: 1 in scene.state.flames, FLAMES),
        Tip("round.most", lambda scene: scene.state.tricks_played > 4, ("score",)),
        Tip("round.tie", at_step("steal"), FLAMES),
        Tip("token.limit", point_at=TOKEN),
        Tip("steal.left", point_at=FLAMES),
        Tip("steal.white", point_at=FLAMES),
        Tip("flames.card", point_at=LINE),
        Tip("flames.wildfire", point_at=LINE),
        Tip("win.tie", point_at=LINE),
    ),
    routine=("setup",),
)
