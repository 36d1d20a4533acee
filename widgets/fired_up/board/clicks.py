"""What clicks mean. `picked` is a die's face and then what it is aimed at, a re-roll, or a card to keep."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.events import counted, listed
from rulebook.core.moves import Move
from rulebook.fired_up.model.state import State
from rulebook.fired_up.phases.faces import FACE_OF
from rulebook.fired_up.phases.highlights import level_met
from rulebook.fired_up.phases.turns import may_let_go
from rulebook_widgets.fired_up.board.pieces import fighter_names, title
from rulebook_widgets.playing.scene import Choice, Scene

FACE_SPENT = FACE_OF | {"bet": "social", "store": "social", "multitask": "social", "double": "x2"}
LABELS = {
    "buff": "Buff {0}'s {1}",
    "cheer": "Cheer {0}",
    "boo": "Boo {0}",
    "sprint": "Sprint {0} ahead",
    "hasten": "Hasten {0}",
    "rotate": "Turn {0} to face {1}",
    "lock": "Lock {0}",
    "unlock": "Unlock {0} and face {1}",
    "bet": "Bet on {1} ({0})",
    "store": "Store a social",
    "recall": "Use a stored social",
    "multitask": "Multitask into {0}",
    "double": "Double the {0}",
    "take": "Take the supply's {0}",
    "discard": "Discard a die",
    "end": "End my turn",
    "pass": "Pass",
    "enter": "{0} enters",
    "roll": "Roll {0}",
    "attack": "Attack die: {0}",
    "defend": "Defence die: {0}",
    "check": "Check morale",
    "begin": "Begin the next attack",
    "resolve": "Line up the dice",
    "apply": "Apply the injuries",
    "finish": "Finish the round",
}
PROMPTS = {
    "": "Click a die to spend it.",
    "buff": "On a fighter's board, click + Attack or + Defence.",
    "morale": "On a fighter's board, click Cheer or Boo.",
    "sprint": "On a fighter's board, click Overtake or Hasten.",
    "target": "On a fighter's board, click Turn or Lock.",
    "social": "Click the early, mid or late bet; or store or multitask.",
    "x2": "Click the die to double.",
    "multitask": "Click the face that you want.",
    "reroll": "Click each die to re-roll, then roll them.",
}


def label(scene: Scene[State], move: Move) -> str:
    verb, args = move
    if verb in LABELS:
        return LABELS[verb].format(*args)
    names = list(args) if verb == "reroll" else [title(name) for name in args]
    return f"{'Re-roll' if verb == 'reroll' else verb.capitalize()} {listed(names)}"


def must_spend(state: State) -> str:
    """The face of the held die, unless there is none or it may be given up."""
    return "" if may_let_go(state) else state.turn.held or ""


def aim(scene: Scene[State]) -> tuple[str, str]:
    """The face being spent, and the fighter or bet chosen for it. A held die needs no click."""
    if not scene.moves or scene.state.step != "spend":
        return "", ""
    face, chosen, *_ = (*(scene.picked or (must_spend(scene.state),)), "", "")
    return face, chosen


def can(scene: Scene[State], verbs: str, *args: str) -> bool:
    """Whether a legal move has one of these verbs, and starts with these arguments."""
    wanted = verbs.split()
    return any(move.verb in wanted and move.args[: len(args)] == args for move in scene.moves)


def can_spend(scene: Scene[State], face: str) -> bool:
    return any(FACE_SPENT.get(move.verb) == face for move in scene.moves)


def marked_for_reroll(scene: Scene[State]) -> list[str]:
    """The places in the roll of the dice picked so far."""
    places = map(str, range(len(scene.state.turn.dice)))
    return [place for place in places if place in scene.picked[1:]]


def turn_towards(scene: Scene[State], name: str) -> Move | None:
    """The move that clicking this fighter makes, once another has been picked to turn."""
    face, turning = aim(scene)
    if face != "target" or turning not in scene.state.fighters or turning == name:
        return None
    return Move("unlock" if scene.state.fighters[turning].locked else "rotate", (turning, name))


def fighter_buttons(scene: Scene[State], name: str) -> list[tuple[Choice, bool]]:
    """What the die being spent offers on one fighter's board, and whether each leads to a legal move."""
    (face, chosen), short = aim(scene), fighter_names(scene.state)[name]
    if face == "target" and not chosen:
        turn = Choice("Unlock…" if scene.state.fighters[name].locked else "Turn…", (face, name))
        return [
            (turn, can(scene, "rotate unlock", name)),
            (Choice("Lock", Move("lock", (name,))), can(scene, "lock", name)),
        ]
    moves = {
        "buff": {"+ Attack": Move("buff", (name, "attack")), "+ Defence": Move("buff", (name, "defence"))},
        "morale": {"Cheer": Move("cheer", (name,)), "Boo": Move("boo", (name,))},
        "sprint": {"Overtake": Move("sprint", (name,)), "Hasten": Move("hasten", (name,))},
        "social": {f"Bet on {short}": Move("bet", (chosen, name))} if chosen else {},
    }.get(face, {})
    if turning := turn_towards(scene, name):
        moves = {f"Face {short}": turning}
    return [(Choice(caption, move), str(move) in scene.legal) for caption, move in moves.items()]


def choices(scene: Scene[State]) -> Sequence[Choice]:
    state, (face, _) = scene.state, aim(scene)
    if not scene.moves or state.step == "keep":
        return ()
    if state.step != "spend":
        cards = [state.parts.highlights[move.args[0]] for move in scene.moves if move.args]
        worth = [counted(card.levels[level_met(state, card) - 1].points, "point") for card in cards]
        scores = [Choice(f"{title(c.name)}: {w}", Move("score", (c.name,))) for c, w in zip(cards, worth, strict=True)]
        return [*scores, Choice("Pass" if scores else "Continue", Move("pass"))]
    if face == "reroll":
        dice = tuple(state.turn.dice[int(place)] for place in marked_for_reroll(scene))
        return [Choice(f"Roll {counted(len(dice), 'die/dice')}", Move("reroll", dice))] if dice else []
    if face == "social":
        multitask = ("multitask",) if can(scene, "multitask") else Move("multitask", ("buff",))
        return [Choice("Store it", Move("store")), Choice("Multitask…", multitask)]
    if face:
        return ()
    reroll = [Choice("Re-roll…", ("reroll",))] if can(scene, "reroll") else []
    return reroll + [Choice(LABELS[verb], Move(verb)) for verb in ("end", "discard") if verb in scene.legal]


def prompt(scene: Scene[State]) -> str:
    state, (face, chosen) = scene.state, aim(scene)
    if state.step == "keep":
        missed = " To look back at the last round, click See every battle." * (state.round > 1)
        return f"Click the two highlights to keep for this round.{missed}"
    if state.step != "spend":
        if len(scene.moves) > 1:
            return "You can score a highlight now. Click it, or pass."
        return f"You have no {state.step} highlight to score now."
    if face == "target" and chosen:
        return f"Click the fighter that {chosen} should face."
    if face == "social" and chosen:
        return f"Click the fighter to back on the {chosen} bet."
    if state.turn.held and not face:
        return (
            f"Your spare {state.turn.held} icon needs another die. Click it to use it, or do anything else and lose it."
        )
    held = f"You hold {counted(state.turn.held_icons, f'{face} icon')}. " * (face == state.turn.held)
    return held + PROMPTS.get(face, PROMPTS[""])
