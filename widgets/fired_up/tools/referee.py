"""Settle one battle, one morale check or one bet."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.components import Box
from rulebook.core.game import View
from rulebook.fired_up import line_up_battle
from rulebook.fired_up.model.battle import ATTACK_FACES, DEFENCE_FACES
from rulebook.fired_up.model.components import MORALES, MOST_DICE, ROUNDS, Parts
from rulebook.fired_up.model.events import COLOURS
from rulebook.fired_up.model.state import State
from rulebook.fired_up.model.strength import MORALE_POWERS
from rulebook.fired_up.study.referee import referee_battle, referee_bet, referee_morale
from rulebook_widgets.fired_up.board.line_up import Fought, battle_picture, outcome_words
from rulebook_widgets.kit import Referee, Values, Verdict
from rulebook_widgets.ui import forms

KINDS = {"battle": "A battle", "morale": "A morale check", "bet": "A bet"}
SIDES = {"attack": ATTACK_FACES[:-1], "defence": DEFENCE_FACES[:-1]}
"""Blanks change nothing, so they are not asked for."""
EXAMPLE = ("head", "torso", "torso", "special"), ("torso", "wild")
MOST_CARDS = 10


def start(box: Box[Parts], view: View[State] | None) -> Values:
    rolls = (view.state.attack_roll, view.state.defence_roll) if view and view.state.attack_roll else EXAMPLE
    counts = {side: {face: roll.count(face) for face in SIDES[side]} for side, roll in zip(SIDES, rolls, strict=True)}
    board = box.parts.fighters[box.parts.roster[0]]
    tracks = {stat: track.caps[1] for stat, track in board.tracks.items()}
    return counts | {
        "kind": "battle",
        "fighter": board.name,
        "check": {"morale": MORALES[1], "cheers": 1, "boos": 2, **tracks},
        "powers": bool(view and view.state.powers),
        "placed": 2,
        "cards": [
            {"player": COLOURS[n % len(COLOURS)], "round": 1, "right": n < len(COLOURS)} for n in range(MOST_CARDS)
        ],
    }


def fields(box: Box[Parts], values: Values) -> Sequence[forms.Field]:
    found = [forms.choice(("kind",), "Settle", KINDS)]
    if values["kind"] == "battle":
        return found + [
            forms.number((side, face), face.capitalize(), 0, MOST_DICE, f"{side.capitalize()} dice")
            for side, faces in SIDES.items()
            for face in faces
        ]
    if values["kind"] == "morale":
        board = box.parts.fighters[values["fighter"]]
        tracks, powers = board.tracks, forms.flag(("powers",), f"Its power, {board.power}, is in use")
        return [
            *found,
            forms.choice(("fighter",), "Fighter", box.parts.roster),
            forms.choice(("check", "morale"), "Morale before", MORALES),
            forms.number(("check", "cheers"), "Thumbs up", 0, 20),
            forms.number(("check", "boos"), "Thumbs down", 0, 20),
            *(forms.choice(("check", stat), stat.capitalize(), track.values) for stat, track in tracks.items()),
            *[powers] * (board.power in MORALE_POWERS),
        ]
    found.append(forms.number(("placed",), "Cards on the bet", 1, MOST_CARDS))
    for n in range(values["placed"]):
        group = f"Card {n + 1}, in the order placed"
        found += [
            forms.choice(("cards", n, "player"), "Player", COLOURS, group),
            forms.number(("cards", n, "round"), "Round", 1, ROUNDS, group),
            forms.flag(("cards", n, "right"), "Correct", group),
        ]
    return found


def _judge_bet(box: Box[Parts], values: Values) -> Verdict:
    winner = "the winner"
    cards = [
        {
            "player": card["player"],
            "round": card["round"],
            "fighter": winner if card["right"] else f"a loser (card {n})",
        }
        for n, card in enumerate(values["cards"][: values["placed"]], 1)
    ]
    events = referee_bet(winner, cards, components=box)
    return Verdict(", ".join(f"{COLOURS[event.seat or 0]} {event.facts['points']}" for event in events) + ".", events)


def judge(box: Box[Parts], values: Values) -> Verdict:
    if values["kind"] == "bet":
        return _judge_bet(box, values)
    if values["kind"] == "morale":
        events = referee_morale(values["fighter"], components=box, powers=values["powers"], **values["check"])
        after = values["check"] | {
            e.facts.get("stat", "morale"): e.facts["after"] for e in events if "after" in e.facts
        }
        return Verdict("Morale is {morale}, with attack {attack} and defence {defence}.".format(**after), events)
    attack, defence = ([face for face, dice in values[side].items() for _ in range(dice)] for side in SIDES)
    battle = line_up_battle(attack, defence, components=box)
    picture = battle_picture(Fought("Red", "Blue", battle))
    return Verdict(f"{outcome_words(battle)}.", referee_battle(attack, defence, components=box), picture)


REFEREE = Referee("Set up a battle", start, fields, judge)
