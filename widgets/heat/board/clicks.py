"""How clicks become Heat moves. `picked` holds the cards raised for step 2, or the upgrade to swap away."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook.core.events import counted, listed
from rulebook.core.moves import Move
from rulebook.heat.model.components import HEAT, STRESS
from rulebook.heat.model.piles import less, without
from rulebook.heat.model.state import State
from rulebook_widgets.heat.board.wording import card_name, names_of, token_mark
from rulebook_widgets.playing.scene import Choice, Scene
from rulebook_widgets.ui.markup import Markup

PROMPTS = {
    "shift": "Step 1: click a gear. It is the number of cards that you will play.",
    "react": "React: use what you like, in any order. Then finish reacting.",
    "slipstream": "Step 6: you are beside or right behind a car. Slipstream?",
    "discard": "Step 8: click any cards to discard them. Then end your turn.",
    "refresh": "Step 9: a card with refresh may go on top of your deck.",
    "take": "Click an upgrade to take it.",
    "swap": "You may swap: click one of your upgrades, then a leftover.",
    "keep": "Click the one upgrade to keep for the new season.",
}
LABELS = {
    "gear": "Gear {}",
    "choose": "Add {} speed",
    "adrenaline": "Adrenaline: +1 speed",
    "cool": "Cool 1 heat",
    "reduce": "Discard 1 stress",
    "accelerate": "Accelerate",
    "stay": "Stay here",
    "end": "End my turn",
    "continue": "Continue",
    "discard": "Discard {}",
    "salvage": "Salvage {}",
    "direct": "Play {} now",
    "refresh": "Put {} on the deck",
    "take": "Take {}",
    "keep": "Keep {}",
    "swap": "Swap {} for {}",
    "draw": "Draw {}",
    "flip": "Flip {}",
    "scrapped": "Scrap {}",
    "drop": "Lose {}",
    "upgrade": "{}",
    "sponsor": "{}",
}
ON_THE_BOARD = ("play", "discard", "take", "keep", "swap")


def hand_card(scene: Scene[State], card: str, raised: bool, face: Markup, **more: Any) -> Markup:
    state, words = scene.state, f"Card {card_name(scene.state.parts.cards[card])}"
    if state.asking == "play" and scene.moves:
        return _pick(scene, card, raised, words, face, **more)
    move = f"play {card}" if state.asking == "shift" else f"discard {card}"
    if state.asking == "react" and card == HEAT:
        move = "cool"
    elif state.asking == "react" and state.modes.garage:
        move = "reduce" if card == STRESS else f"direct {card}"
    return scene.plays(move, words, face, name=card, **more)


def _pick(scene: Scene[State], card: str, raised: bool, words: str, face: Markup, **more: Any) -> Markup:
    car = scene.state.cars[scene.me]
    if card == HEAT and not any(HEAT in move.args for move in scene.moves):
        rest = [*scene.picked, *less(car.hand, scene.picked)]
        tried = Move("play", (*[other for other in rest if other != HEAT][: car.gear - 1], HEAT))
        return scene.plays(tried, words, face, name=card, **more)
    picked = without(scene.picked, card) if raised else tuple(sorted((*scene.picked, card)))
    lit = any(not less(picked, move.args) for move in scene.moves)
    return scene.picks(picked, words, face, lit=lit, chosen=raised, name=card, **more)


def played_card(scene: Scene[State], card: str, face: Markup, **more: Any) -> Markup:
    """A card in the play area does whatever it has left to do."""
    uses = (move for move in scene.moves if move.verb in ("pay", "scrap", "refresh") and move.args == (card,))
    if move := next(uses, None):
        return scene.plays(move, label(scene, move), face, **more)
    return scene.part("", face, **more)


def upgrade(scene: Scene[State], card: str, owned: bool, face: Markup, **more: Any) -> Markup:
    asking, words = scene.state.asking, card_name(scene.state.parts.cards[card])
    if asking == "swap" and owned:
        lit = any(move.args[:1] == (card,) for move in scene.moves)
        return scene.picks((card,), f"Your {words}", face, lit=lit, chosen=card in scene.picked, **more)
    if asking == "swap" and scene.picked:
        return scene.plays(f"swap {scene.picked[0]} {card}", words, face, **more)
    if owned and asking != "keep":
        return scene.part("", face, **more)
    return scene.plays(f"{'keep' if owned else 'take'} {card}", words, face, **more)


def prompt(scene: Scene[State]) -> str:
    state = scene.state
    if state.asking == "choose":
        return f"Step 3: how much does {state.parts.cards[state.turn.choosing[0]].name} add to your speed?"
    if state.asking == "swap" and scene.picked:
        return f"Click the leftover that you take in place of {card_name(state.parts.cards[scene.picked[0]])}."
    if state.asking != "play":
        return PROMPTS.get(state.asking, "The game is paused.")
    if state.modes.tournament:
        return "Step 2: click your cards, then play them. Their number is your new gear."
    return f"Step 2: click {counted(state.cars[scene.me].gear, 'card')} in your hand, then play."


def choices(scene: Scene[State]) -> Sequence[Choice]:
    moves = [move for move in scene.moves if move.verb not in ON_THE_BOARD]
    if scene.state.asking == "play" and scene.picked:
        moves = [Move("play", scene.picked)]
    if scene.state.asking == "react":  # offered even when not allowed, so that a click says why not
        usual = ["boost", *["cool"] * (HEAT in scene.state.mover.hand), "done"]
        moves = sorted(dict.fromkeys([*moves, *map(Move, usual)]), key=lambda move: move.verb == "done")
    return [Choice(label(scene, move), move) for move in moves]


def label(scene: Scene[State], move: Move) -> str:
    state, (verb, args) = scene.state, move
    parts = state.parts
    if verb in LABELS:
        return LABELS[verb].format(*(args if verb in ("gear", "choose") else names_of(parts, args)))
    if verb == "play":
        return f"Play {listed(names_of(parts, args))}"
    if verb in ("pay", "scrap"):
        card = parts.cards[args[0]]
        return f"Pay {card.heat} heat for {card.name}" if verb == "pay" else f"Scrap {card.scrap} for {card.name}"
    if verb == "boost":
        return "Boost: free" if state.race.sector(state.mover.distance).free_boost else "Boost: pay 1 heat"
    if verb == "done":
        return "Keep my upgrades" if state.phase == "swap" else "Finish reacting"
    if verb == "slipstream":
        return f"Slipstream {args[0] if args else parts.slipstream}"
    if verb == "road":
        return f"Road token: {token_mark(parts.road_tokens[args[0]]) or args[0]}"
    if verb in ("track", "event"):
        return parts.tracks[args[0]].name if verb == "track" else parts.events[args[0]].name
    return {"grid": "{} lines up next", "legend": "Legend card {}", "weather": "Weather: {}"}[verb].format(*args)
