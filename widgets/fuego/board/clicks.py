"""How clicks become Fuego moves. `picked` may hold a token's half, and a Wildfire waiting for its suit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook.core.moves import Move
from rulebook.fuego.model.cards import DECK, PLAYS, SUITS, WILDFIRE, Play
from rulebook.fuego.model.components import Parts
from rulebook.fuego.model.events import SEATS
from rulebook.fuego.model.state import State
from rulebook_widgets.playing.scene import Choice, Scene
from rulebook_widgets.ui.markup import Markup

PROMPTS = {
    "keep-token": "You may hold one strike token. Which do you keep?",
    "steal": "You won the trick. Is the white flame one of those you steal?",
    "give-white": "The round is yours. Who takes the white flame and leads the next?",
    "give-heat": "Which of your team takes the heat token?",
}


def _half(scene: Scene[State]) -> str:
    return next((word for word in scene.picked if word not in DECK), "")


def _plays(scene: Scene[State]) -> list[Play]:
    return [PLAYS[move.args[0]] for move in scene.moves if move.verb == "play"]


def _notation(*pieces: str) -> str:
    return "play " + "/".join(filter(None, pieces))


def card(scene: Scene[State], name: str, face: Markup, **attributes: Any) -> Markup:
    half, words = _half(scene), scene.state.parts.card_names[name]
    if name[0] != WILDFIRE or scene.state.step != "play":
        return scene.plays(_notation(name, half), words, face, name=name, **attributes)
    lit = any((play.card, play.half) == (name, half) for play in _plays(scene))
    # A Wildfire needs no suit token, so clicking one unselects a suit token that was picked.
    picked = (name, half) if half and half not in SUITS else (name,)
    return scene.picks(picked, words, face, lit=lit, chosen=name in scene.picked, name=name, **attributes)


def token(scene: Scene[State], name: str, half: str, face: Markup, place: str) -> Markup:
    words = f"Strike token: {scene.state.parts.half_name(half)}"
    if scene.state.step == "keep-token":
        return scene.plays(f"keep {name}", words, face, name="token", transform=place)
    lit, chosen = any(play.half == half for play in _plays(scene)), half == _half(scene)
    return scene.picks(() if chosen else (half,), words, face, lit=lit, chosen=chosen, name="token", transform=place)


def prompt(scene: Scene[State]) -> str:
    state, half = scene.state, _half(scene)
    if state.step != "play":
        return PROMPTS[state.step]
    if set(scene.picked) & set(DECK):
        return "Which suit is your Wildfire?"
    if half:
        return f"Now click the card to put {state.parts.half_name(half)} on."
    token = " To use your strike token, click one half of it first." if state.tokens[scene.me] else ""
    return f"Click a card to play it.{token}"


def choices(scene: Scene[State]) -> Sequence[Choice]:
    state = scene.state
    if state.step != "play":
        return [Choice(label(scene, move), move) for move in scene.moves]
    wildfire = next((word for word in scene.picked if word in DECK), None)
    if wildfire is None:
        return []
    suits = (state.lead_suit, "") if state.lead_suit else SUITS
    names = state.parts.suit_names
    return [Choice(f"As {names.get(suit, 'no suit')}", _notation(wildfire, suit, _half(scene))) for suit in suits]


def play_words(play: Play, parts: Parts) -> str:
    suit = f" as {parts.suit_names.get(play.suit or '', 'no suit')}" if play.suit != play.card[0] else ""
    half = f" with {parts.half_name(play.half)}" if play.half and play.half not in SUITS else ""
    return parts.card_names[play.card] + suit + half


def label(scene: Scene[State], move: Move) -> str:
    parts, word = scene.state.parts, move.args[0]
    if move.verb == "play":
        return f"Play {play_words(PLAYS[word], parts)}"
    if move.verb == "steal":
        return "Take the white flame" if word == "white" else "Leave the white flame"
    if move.verb in ("white", "heat"):
        name = scene.names[SEATS.index(word)]
        return f"{name} leads" if move.verb == "white" else f"{name} takes the heat"
    if move.verb in ("keep", "token"):
        return f"{move.verb.capitalize()} “{parts.token_name(word)}”"
    return parts.caliente[word].name if move.verb == "caliente" else parts.card_names[word]
