"""How clicks become moves.

`picked` is the start of a move's notation: `invade FIGURE`, `revive FIGURE`, `march FIGURE FROM`, `upgrade CARD`
or `sacrifice`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook.blood_rage.engine import MACHINE
from rulebook.blood_rage.model.components import Parts
from rulebook.blood_rage.model.events import figure_name
from rulebook.blood_rage.model.figures import strength_of
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases.invasion import cost_to_invade
from rulebook.blood_rage.phases.ragnarok import runaways
from rulebook.core.moves import Move
from rulebook_widgets.blood_rage.board import pieces
from rulebook_widgets.blood_rage.board.pieces import card_title
from rulebook_widgets.playing.scene import Choice, Scene
from rulebook_widgets.ui.markup import Markup, tag

FINGERTIP = pieces.target(-20, -20, 40, 40, class_="fingertip")
TOKEN_FINGERTIP = pieces.target(-28, -29, 56, 40, class_="fingertip")
SACRIFICING = ("sacrifice",)
CARD_VERBS = {"gifts": "pick", "cards": "play", "late": "play", "discard": "keep"}
FIGURE_VERBS = {"call": "join", "spare": "spare", "sacrifice": "sacrifice"}
BUTTON_VERBS = ("pass", "decline", "continue", "raise", "boost", "save", "flee", "bring")
DECLINES = {
    "call": "Bring nobody",
    "late": "Add no card",
    "march": "End the march",
    "land": "Do not invade",
    "escort": "Do not invade",
    "fate": "Let it die",
    "ragnarok": "Stay and die",
    "quest_step": "Raise nothing",
}
LABELS = {
    "token": "{0} token",
    "ruin": "{0} is destroyed",
    "doom": "{0} is doomed",
    "deal": "{0}",
    "pick": "Pick {0}",
    "invade": "Invade {1} with {0}",
    "revive": "Invade {1} with {0} from Valhalla",
    "march": "March {0} from {1} to {2}",
    "bring": "Bring {0} too",
    "upgrade": "Upgrade: {0}",
    "quest": "Lay {0}",
    "pillage": "Pillage {0}",
    "challenge": "Pillage {0} again",
    "join": "Join with {0} from {1}",
    "play": "Play {0}",
    "raise": "Raise {0}",
    "keep": "Keep {0}",
    "sacrifice": "Sacrifice {0} in {1}",
    "spare": "Keep {0} in {1}",
    "boost": "Count the quest as strength",
    "save": "Pay to save it",
    "flee": "Flee to Yggdrasil",
    "continue": "Continue",
}
HOW = {
    "action": "Click a reserve figure to invade, one on the map to march, a card, or a token to pillage.",
    "gifts": "Click the card of this pack that you want to keep. Hover over a card, or hold it, to read it.",
    "cards": "Click a card in your hand to play it face down.",
    "discard": "Click the one card that you keep for the next age.",
}


def heading_for(scene: Scene[State]) -> tuple[str, ...]:
    """The move that waits only for a place to be clicked, if there is one."""
    state = scene.state
    if not scene.moves:
        return ()
    if state.step in ("land", "escort"):
        return "invade", state.pending[0].figure
    if state.step == "move_on":
        return "march", state.pending[0].figure, state.pending[0].place
    return scene.picked if scene.picked[:1] not in (("upgrade",), SACRIFICING) else ()


def _starting(scene: Scene[State], words: tuple[str, ...]) -> list[Move]:
    return [move for move in scene.moves if move.verb == words[0] and move.args[: len(words) - 1] == words[1:]]


def _picks(scene: Scene[State], words: tuple[str, ...], tip: str, face: Any, lit: bool, **more: Any) -> Markup:
    chosen = scene.picked == words
    return scene.picks(() if chosen else words, tip, face, lit=lit and not scene.picked, chosen=chosen, **more)


def place(scene: Scene[State], name: str, *children: Any) -> Markup:
    called = f"{name} fjord" if name in scene.state.parts.fjords else name
    marks = {**scene.place(name, called, "figure"), **scene.shows(f"{name} destroyed")}
    if heading := heading_for(scene):
        return scene.plays(" ".join((*heading, name)), called, children, name=name, **marks)
    fought_over = scene.state.pillage is not None and scene.state.pillage.province == name
    return scene.part(name, children, data_focus=fought_over, **marks)


def token(scene: Scene[State], province: str, face: Markup, where: str) -> Markup:
    marks = {"transform": where, **scene.shows(f"Pillage token of {province}", f"{province} pillaged")}
    if scene.picked or scene.state.step not in ("action", "strike"):
        return scene.part("token", face, **marks)
    verb = "challenge" if f"challenge {province}" in scene.legal else "pillage"
    reach = TOKEN_FINGERTIP if scene.narrow else pieces.target(-26, -13, 52, 25)
    return scene.plays(f"{verb} {province}", f"Pillage {province}", reach, face, name="token", **marks)


def _within_reach(scene: Scene[State], face: Markup) -> Markup:
    return FINGERTIP + face if scene.narrow else face


def standing(scene: Scene[State], seat: int, figure: str, spot: str, face: Markup, **marks: Any) -> Markup:
    """A figure on the map. While a destination is wanted, a click on it is a click on its province."""
    state, words = scene.state, ("march", figure, spot)
    tip = f"{scene.names[seat]}'s {figure_name(figure)} in {spot}"
    marks |= scene.piece("figure", f"{seat} {figure}", spot, tip)
    if seat == scene.me and scene.moves and (scene.picked == words or not heading_for(scene)):
        large = _within_reach(scene, face)
        if scene.picked == SACRIFICING:
            return scene.plays(f"sacrifice {figure} {spot}", tip, large, **marks)
        if state.step == "action":
            return _picks(scene, words, tip, large, bool(_starting(scene, words)), **marks)
        if state.step in FIGURE_VERBS:
            return scene.plays(f"{FIGURE_VERBS[state.step]} {figure} {spot}", tip, large, **marks)
        if state.step == "march" and spot == state.pending[0].place:
            return scene.plays(f"bring {figure}", tip, large, **marks)
    return scene.part("", tag("title", tip), face, **marks)


def off_board(scene: Scene[State], seat: int, figure: str, place: str, count: int, where: str) -> Markup:
    """Like figures in the "reserve" or in "valhalla"."""
    dead = place == "valhalla"
    tip = f"{scene.names[seat]}'s {figure_name(figure)} in {'Valhalla' if dead else 'reserve'}"
    face = pieces.figure(seat, figure, strength_of(scene.state, seat, figure), count)
    marks = {"transform": where, **scene.piece("figure", f"{seat} {figure}", place, tip)}
    if seat != scene.me or scene.state.step != "action":
        return scene.part("", tag("title", tip), face, **marks)
    words = ("revive" if dead else "invade", figure)
    return _picks(scene, words, tip, _within_reach(scene, face), bool(_starting(scene, words)), **marks)


def card(scene: Scene[State], word: str, face: Markup, **marks: Any) -> Markup:
    state = scene.state
    held = state.parts.cards[word]
    tip = card_title(held)
    if state.step == "action" and len(_starting(scene, ("upgrade", word))) > 1:
        return _picks(scene, ("upgrade", word), tip, face, True, name=word, **marks)
    verb = held.kind if state.step == "action" and held.kind != "battle" else CARD_VERBS.get(state.step, "play")
    if state.step == "retain":
        return scene.part(word, face, **marks)
    return scene.plays(f"{verb} {word}", tip, face, name=word, **marks)


def prompt(scene: Scene[State]) -> str:
    state, picked = scene.state, scene.picked
    if MACHINE.is_paused(state):
        return "Nobody has anything to decide here."
    if picked[:1] == ("upgrade",):
        return f"Which slot does {state.parts.cards[picked[1]]} take?"
    if picked == SACRIFICING:
        return "Click the first of two figures to give up. Then you raise a stat."
    if picked:
        name = figure_name(picked[1])
        if not _starting(scene, picked):
            return f"Your {name} can go nowhere now. Click a place to be told why."
        if picked[0] == "invade":
            return f"Click where your {name} invades, for {cost_to_invade(state, scene.me, picked[1])} rage."
        return f"Click where your {name} goes."
    if state.step == "call":
        return f"Call to battle in {state.battle.province}: click a lit figure to send it in, or bring nobody."
    if state.step == "ragnarok":
        name = figure_name(runaways(state)[0][1])
        return f"Ragnarok strikes {state.doom[0]}. Your {name} may flee, but then earns no glory there."
    asked = f"{MACHINE.steps[state.step].title}."
    if state.pending:
        choice = state.pending[0]
        cause = f"{state.parts.cards[choice.card]}: " if choice.card else ""
        if choice.kind == "fate":
            return f"{cause}Your {figure_name(choice.figure)} in {choice.place} is about to die. Do you rescue it?"
        return cause + asked + " Click a lit place." * bool(heading_for(scene))
    return HOW.get(state.step) or asked


def choices(scene: Scene[State]) -> Sequence[Choice]:
    picked = scene.picked
    if picked[:1] == ("upgrade",):
        return [Choice(label(scene, m) if m.args[1:] else "An empty slot", m) for m in _starting(scene, picked)]
    if picked:
        return []
    step = scene.state.step
    extra = {"retain": "keep", "strike": "pillage"}.get(step)
    buttons = [Choice(label(scene, move), move) for move in scene.moves if move.verb in (*BUTTON_VERBS, extra)]
    if step == "action" and _starting(scene, SACRIFICING):
        buttons.insert(0, Choice("Sacrifice two figures…", SACRIFICING))
    return buttons


def label(scene: Scene[State], move: Move) -> str:
    if move.verb == "decline":
        return DECLINES.get(scene.state.step, "Decline")
    if move.verb == "save" and (shields := scene.state.clans[scene.me].powers.get("protect")):
        return f"Pay {shields[0].amount} rage to save it"
    return move_label(scene.state.parts, move)


def move_label(parts: Parts, move: Move) -> str:
    cards = parts.cards
    if move.verb == "pass":
        return "Pass, and give up all rage"
    words = [card_title(cards[word]) if word in cards else word for word in move.args]
    if move.verb == "upgrade" and len(words) > 1:
        return f"{words[0]} in place of {words[1]}"
    return LABELS[move.verb].format(*words)
