"""The lab's form for a Fired Up position."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.engine import Setup
from rulebook.core.errors import require
from rulebook.core.game import View
from rulebook.core.moves import HIDDEN
from rulebook.fired_up.model import positions
from rulebook.fired_up.model.components import HAND_SIZE, MORALES, MOST_DICE, ROUNDS, SLOTS, SPACES, Parts
from rulebook.fired_up.model.events import COLOURS
from rulebook.fired_up.model.state import (
    FACES,
    FULL_INFLUENCE,
    KEPT,
    MOST_STORED,
    PHASES,
    SUPPLY_DICE_A_ROUND,
    State,
    dice_pool,
    fighter_count,
)
from rulebook.fired_up.phases.setting_up import new_fighter
from rulebook_widgets.fired_up.board.pieces import title
from rulebook_widgets.fired_up.tools.editor_by_hand import faces, move
from rulebook_widgets.kit import Editor, Values
from rulebook_widgets.ui import forms

STEPS = {
    "keep": "Keep highlights",
    "roll": "Influence: about to roll",
    "spend": "Influence: dice rolled",
    "morale": "Morale check",
    "start": "Start highlights",
    "attack": "Before an attack",
    "dice": "Rolling a battle",
    "fight": "Fight highlights",
    "end": "End highlights",
    "cleanup": "Clean-up",
}
NEAREST_STEP = {"fighters": "keep", "bets": "keep", "deal": "keep", "injuries": "fight", "over": "cleanup"}
SPENDING = ("roll", "spend")
ROLLING = ("dice", "fight")
BATTLES_BEGUN = ("attack", *ROLLING, "end", "cleanup")
TOTALS = {
    "damage_dealt": "Damage dealt",
    "wounds_dealt": "Wounds dealt",
    "counters_made": "Counters made",
    "knockouts": "Eliminations",
}


def draft(view: View[State]) -> Values:
    """Every fighter in the box gets an entry, ready for the arena. A half-spent held die is left behind."""
    state, parts = view.state.copy(), view.state.parts
    arena = list(dict.fromkeys((*state.fighters, *parts.roster)))[: fighter_count(len(state.seats))]
    state.fighters = {name: state.fighters.get(name) or new_fighter(state, name) for name in parts.fighters}
    values = positions.write(state)
    for name, entry in values["fighters"].items():
        entry["facing"] = None if entry["facing"] == name else entry["facing"]
    for seat in values["seats"]:
        seat["scored"] = KEPT - len(seat["hand"]) if seat["aside"] else 0
        seat |= {pile: [card for card in seat[pile] if card != HIDDEN] for pile in ("hand", "aside")}
    spare = {"seat": 0, "slot": SLOTS[-1], "round": state.round, "fighter": HIDDEN}
    return values | {
        "step": NEAREST_STEP.get(state.step, state.position_step),
        "arena": arena,
        "turn": {"dice": list(state.turn.dice), "rerolled": state.turn.rerolled, "fighter": state.turn.fighter},
        "bet_cards": {slot: state.bet_cards.get(slot, parts.bet_decks[slot][0]) for slot in SLOTS},
        "bet_winners": {slot: state.bet_winners.get(slot) for slot in SLOTS[:-1]},
        "placed": len(state.bets),
        "bets": values["bets"] + [dict(spare) for _ in range(SPACES * len(state.seats))],
    }


def _round_fields(setup: Setup[Parts], values: Values) -> list[forms.Field]:
    group, step, arena, parts = "The round", values["step"], values["arena"], setup.parts
    seats = dict(enumerate(COLOURS[: setup.players]))
    found = [
        forms.number(("round",), "Round", 1, ROUNDS, group),
        forms.choice(("step",), "Phase", STEPS, group),
        forms.choice(("first_player",), "First player", seats, group),
        forms.choice(("seat",), "To move", seats, group),
    ]
    if step == "spend":
        found += [
            forms.items(("turn", "dice"), "Dice rolled", FACES, group, dice_pool(setup.players, 0)),
            forms.flag(("turn", "rerolled"), "Has re-rolled", group),
            forms.choice(("turn", "fighter"), "Influencing", {None: "nobody yet"} | {n: n for n in arena}, group),
        ]
    if step in BATTLES_BEGUN:
        found.append(forms.items(("attacked",), "Have attacked", arena, group, SPACES))
    if step in ROLLING:
        found += [
            forms.items(("attack_roll",), "Attack dice", list(dict.fromkeys(parts.attack_die)), group, MOST_DICE + 1),
            forms.items(
                ("defence_roll",), "Defence dice", list(dict.fromkeys(parts.defence_die)), group, MOST_DICE + 1
            ),
        ]
    if setup.players == 2:
        found.append(forms.items(("supply",), "Supply", FACES, group, len(FACES)))
    return [
        *found,
        forms.items(
            ("arena",),
            "Clockwise",
            [n for n in parts.roster if n not in arena],
            "The arena",
            fighter_count(setup.players),
        ),
        forms.items(("speed_order",), "Fastest first", arena, "The arena", SPACES),
    ]


def _fighter_fields(parts: Parts, values: Values, name: str) -> list[forms.Field]:
    board, path = parts.fighters[name], ("fighters", name)
    facings = {None: "the next on its left"} | {other: other for other in values["arena"] if other != name}
    thumbs = {"cheers": "Thumbs up", "boos": "Thumbs down"} if PHASES[values["step"]] == "influence" else {}
    return [
        forms.choice((*path, "facing"), "Faces", facings, name),
        *(forms.choice((*path, stat), stat.capitalize(), track.values, name) for stat, track in board.tracks.items()),
        forms.choice((*path, "morale"), "Morale", MORALES, name),
        forms.number((*path, "stamina"), "Stamina", 0, board.stamina, name),
        forms.number((*path, "wounds"), "Wounds", 0, board.wound_slots, name),
        forms.number((*path, "influence"), "Influence", 0, FULL_INFLUENCE, name),
        *(forms.number((*path, key), label, 0, 20, name) for key, label in thumbs.items()),
        forms.flag((*path, "hastened"), "Hastened", name),
        forms.flag((*path, "locked"), "Locked", name),
        *(forms.number((*path, key), label, 0, 40, name) for key, label in TOTALS.items()),
    ]


def _seat_fields(setup: Setup[Parts], values: Values, seat: int) -> list[forms.Field]:
    name, path, step = COLOURS[seat], ("seats", seat), values["step"]
    cards, choosing = {card: title(card) for card in setup.parts.deck}, _is_choosing(values, seat)
    found = [
        forms.number((*path, "score"), "Points", 0, 99, name),
        forms.items((*path, "hand"), "Highlights", cards, name, HAND_SIZE if choosing else KEPT),
    ]
    if not choosing:
        found.append(forms.items((*path, "aside"), "Set aside", cards, name, HAND_SIZE - KEPT))
    if PHASES[step] != "influence":
        return [*found, forms.number((*path, "scored"), "Cards scored", 0, KEPT, name)]
    if step == "roll" or (step == "spend" and seat != values["seat"]):
        found.append(forms.number((*path, "dice"), "Dice left", 0, dice_pool(setup.players, 0), name))
    if setup.players == 2:
        found.append(forms.number((*path, "supply_used"), "Supply dice used", 0, SUPPLY_DICE_A_ROUND, name))
    return [*found, forms.number((*path, "stored"), "Stored socials", 0, MOST_STORED, name)]


def _bet_fields(setup: Setup[Parts], values: Values) -> list[forms.Field]:
    names, found = {name: name for name in values["arena"]}, []
    for slot, deck in setup.parts.bet_decks.items():
        found.append(forms.choice(("bet_cards", slot), f"{title(slot)} bet", {c: title(c) for c in deck}, "Bets"))
        if slot in values["bet_winners"]:
            found.append(
                forms.choice(("bet_winners", slot), f"{title(slot)} won by", {None: "nobody yet", **names}, "Bets")
            )
    found.append(forms.number(("placed",), "Cards placed", 0, SPACES * setup.players, "Bets"))
    for n in range(values["placed"]):
        group = f"Betting card {n + 1}"
        found += [
            forms.choice(("bets", n, "seat"), "Player", dict(enumerate(COLOURS[: setup.players])), group),
            forms.choice(("bets", n, "slot"), "Bet", SLOTS, group),
            forms.number(("bets", n, "round"), "Round", 1, ROUNDS, group),
            forms.choice(("bets", n, "fighter"), "Fighter", {HIDDEN: "?", **names}, group),
        ]
    return found


def fields(setup: Setup[Parts], values: Values) -> Sequence[forms.Field]:
    return [
        *_round_fields(setup, values),
        *(field for name in dict.fromkeys(values["arena"]) for field in _fighter_fields(setup.parts, values, name)),
        *(field for seat in range(setup.players) for field in _seat_fields(setup, values, seat)),
        *_bet_fields(setup, values),
    ]


def _is_choosing(values: Values, seat: int) -> bool:
    return bool(values["step"] == "keep" and seat >= values["seat"])


def _standing(parts: Parts, values: Values) -> list[str]:
    entries = ((name, values["fighters"][name]) for name in values["arena"])
    return [name for name, f in entries if f["stamina"] and f["wounds"] < parts.fighters[name].wound_slots]


def _pool(setup: Setup[Parts], values: Values) -> int:
    return dice_pool(setup.players, len(values["arena"]) - len(_standing(setup.parts, values)))


def _sort_cards(values: Values) -> None:
    """Cards move between the hand and the table as the phase needs."""
    for number, seat in enumerate(values["seats"]):
        cards, kept = seat["hand"] + seat["aside"], min(KEPT, len(seat["hand"]))
        seat["hand"], seat["aside"] = (cards, []) if _is_choosing(values, number) else (cards[:kept], cards[kept:])


def make_room(setup: Setup[Parts], values: Values, edited: forms.Field) -> None:
    """Show in the form what follows from a new phase, arena or elimination."""
    _sort_cards(values)
    if edited.path[-1] not in ("step", "arena", "stamina", "wounds"):
        return
    arena, standing = values["arena"], _standing(setup.parts, values)
    values["speed_order"] = [name for name in values["speed_order"] if name in standing]
    values["attacked"] = [name for name in values["attacked"] if name in arena]
    for entry in values["fighters"].values():
        entry["facing"] = entry["facing"] if entry["facing"] in arena else None
    for seat in values["seats"]:
        seat["dice"] = min(seat["dice"], _pool(setup, values))


def _fill_seat(setup: Setup[Parts], values: Values, number: int) -> None:
    """The cards that are not named are dealt."""
    seat, step, choosing = values["seats"][number], values["step"], _is_choosing(values, number)
    scored = seat.pop("scored") * (PHASES[step] != "influence")
    in_hand = HAND_SIZE if choosing else KEPT - scored
    message = f"{COLOURS[number]} kept {KEPT} highlights, so cannot have scored {scored} and hold {len(seat['hand'])}."
    require(not scored or len(seat["hand"]) <= in_hand, "fired_up.highlight.keep", message)
    seat["hand"] += [HIDDEN] * (in_hand - len(seat["hand"]))
    seat["aside"] += [HIDDEN] * (0 if choosing else HAND_SIZE - KEPT - len(seat["aside"]))
    seat["dice"] = _pool(setup, values) if step == "keep" else seat["dice"] if step in SPENDING else 0


def position(setup: Setup[Parts], values: Values) -> Values:
    """Every field on show is used or refused. Those that the chosen phase hides are left out."""
    step, arena, order = values["step"], values["arena"], values["speed_order"]
    for name in order:
        require(order.count(name) == 1, "fired_up.setup.arena", f"{name} can hold only one speed token.")
        message = f"{name} is not standing in the arena, so it has no speed token."
        require(name in _standing(setup.parts, values), "fired_up.battle.eliminated", message)
    _sort_cards(values)
    for number in range(setup.players):
        _fill_seat(setup, values, number)
    fighters = {name: values["fighters"][name] for name in arena}
    for entry in fighters.values():
        entry |= {} if PHASES[step] == "influence" else {"cheers": 0, "boos": 0}
        if entry["facing"] is None:
            del entry["facing"]
    rolls = {key: values.pop(key) for key in ("attack_roll", "defence_roll")}
    bets = sorted(values["bets"][: values.pop("placed")], key=lambda bet: int(bet["round"]))
    edited = {
        "fighters": fighters,
        "attacked": values["attacked"] if step in BATTLES_BEGUN else [],
        "turn": {key: value for key, value in values["turn"].items() if value and step == "spend"},
        "bet_winners": {slot: name for slot, name in values["bet_winners"].items() if name},
        "bets": bets,
        "discard": [c for c in values["discard"] if not any(c in s["hand"] + s["aside"] for s in values["seats"])],
    }
    return values | edited | (rolls if step in ROLLING else {})


EDITOR = Editor(draft, fields, position, make_room, move, faces)
