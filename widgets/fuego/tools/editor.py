"""The lab's form for a Fuego position."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.engine import Setup
from rulebook.core.game import View
from rulebook.core.moves import HIDDEN
from rulebook.fuego.model.cards import DECK, PLAYS
from rulebook.fuego.model.components import Parts
from rulebook.fuego.model.events import SEATS
from rulebook.fuego.model.state import DOWN, GONE, SEATING, TRICK_SIZE, TRICKS, State, playing_order
from rulebook_widgets.fuego.tools.editor_by_hand import move
from rulebook_widgets.fuego.tools.referee import ORDINALS, as_notation, as_values, play_fields
from rulebook_widgets.kit import Editor, Values
from rulebook_widgets.ui import forms

SPARE_PLAYS = ("Y1", "Y2", "Y3")
ROUND_SCORES = {
    (): "first round",
    (0,): "Ash's side leads 1-0",
    (1,): "Birch's side leads 1-0",
    (0, 1): "1-1",
}
TORCH_PLACES = ("Bottom", "Row 2, left", "Row 2, right", "Row 3", "Row 4, left", "Row 4, right", "Top")


def draft(view: View[State]) -> Values:
    """Editing always gives a position with a card to be played, so half-made choices are left behind."""
    state, position = view.state, view.to_dict()
    plays = state.trick[: TRICK_SIZE - 1]
    values = {key: position[key] for key in ("torches", "flames", "leader", "caliente")}
    return values | {
        "rounds": (0, 1) if len(state.rounds) > 1 else state.rounds,
        "tricks_played": min(state.tricks_played, TRICKS - 1),
        "white": state.white or 0,
        "heat": state.heat or 1,
        "hands": [[card for card in hand if card != HIDDEN] for hand in state.hands],
        "tokens": [held[0] if held else None for held in state.tokens],
        "played": len(plays),
        "trick": [as_values(play) for play in (*plays, *map(PLAYS.__getitem__, SPARE_PLAYS))],
    }


def fields(setup: Setup[Parts], values: Values) -> Sequence[forms.Field]:
    parts, seats = setup.parts, dict(enumerate(SEATS[: setup.players]))
    cards = {card: parts.card_names[card] for card in DECK}
    caliente = {None: "none"} | {name: card.name for name, card in parts.caliente.items()}
    found = [
        forms.choice(("rounds",), "Rounds", ROUND_SCORES, "The round"),
        forms.number(("tricks_played",), "Tricks played", 0, TRICKS - 1, "The round"),
        forms.choice(("white",), "White flame", seats, "The round"),
        *(
            [forms.choice(("heat",), "Heat token", {1: SEATS[1], 2: SEATS[2]}, "The round")]
            if setup.players == 3
            else []
        ),
        forms.choice(("caliente",), "Caliente card", caliente, "The round"),
        forms.choice(("leader",), "Leader", seats, "This trick"),
        forms.number(("played",), "Cards played", 0, TRICK_SIZE - 1, "This trick"),
    ]
    for slot, entry in enumerate(values["trick"][: values["played"]]):
        found += play_fields(parts, ("trick", slot), entry, f"{ORDINALS[slot]} card", "This trick")
    for seat, name in seats.items():
        tokens = {None: "none"} | {token: parts.token_name(token) for token in parts.halves}
        found += [
            forms.items(("hands", seat), "Hand", cards, name, most=10),
            forms.number(("flames", seat), "Flames", 0, 12, name),
            forms.choice(("tokens", seat), "Strike token", tokens, name),
        ]
        if seat in SEATING[setup.players].torch_seats:
            places = {DOWN: "face down", GONE: "played", HIDDEN: "any card", **cards}
            found += [
                forms.choice(("torches", seat, n), f"Torch: {place}", places, name)
                for n, place in enumerate(TORCH_PLACES)
            ]
    return found


def _hand_size(setup: Setup[Parts], values: Values, seat: int) -> int:
    order = playing_order(setup.players, values["leader"], values["heat"])
    due = (TRICKS - values["tricks_played"]) * order.count(seat) - order[: values["played"]].count(seat)
    return int(max(0, due - sum(card != GONE for card in values["torches"][seat])))


def make_room(setup: Setup[Parts], values: Values, edited: forms.Field) -> None:
    """A card put somewhere leaves the hand that held it, and a hand that is too big drops its oldest cards."""
    placed = {entry["card"] for entry in values["trick"][: values["played"]]}.union(*values["torches"])
    newest = forms.value_at(values, edited.path) if edited.path[0] == "hands" else None
    for seat, hand in enumerate(values["hands"]):
        size = _hand_size(setup, values, seat)
        if hand is newest:  # what was just entered stays, for the rules to refuse if it cannot be there
            kept, size = list(dict.fromkeys(values["hands"][seat])), max(1, size)
        else:
            kept = [card for card in hand if card not in placed.union(newest or ())]
        values["hands"][seat] = kept[max(0, len(kept) - size) :]


def position(setup: Setup[Parts], values: Values) -> Values:
    """A hand with too few cards is made up from what remains."""
    for seat, hand in enumerate(values["hands"]):
        hand += [HIDDEN] * (_hand_size(setup, values, seat) - len(hand))
    played = values.pop("played")
    return values | {
        "trick": [as_notation(entry) for entry in values["trick"][:played]],
        "tokens": [[token] if token else [] for token in values["tokens"]],
        "heat": values["heat"] if setup.players == 3 else None,
        "caliente": values["caliente"] or "none",
    }


EDITOR = Editor(draft, fields, position, make_room, move)
