"""A Fuego position in a player's words, for comparing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from rulebook.core.events import listed
from rulebook.fuego.model.state import DOWN, GONE, State
from rulebook_widgets.fuego.board.clicks import play_words
from rulebook_widgets.fuego.tools.editor import TORCH_PLACES
from rulebook_widgets.kit import Fact


def facts(state: State, names: Sequence[str]) -> Iterator[Fact]:
    parts = state.parts

    def cards(pile: Iterable[str]) -> list[str]:
        return [parts.card_names.get(card, card) for card in pile]

    sides = [listed([names[seat] for seat in side]) for side in state.seating.sides]
    trick = [
        f"{names[state.order[slot]]}'s {play_words(play, parts)}{' (face down)' * (slot not in state.face_up)}"
        for slot, play in enumerate(state.trick)
    ]
    yield Fact("Phase", state.phase)
    yield Fact("Rounds won by", [sides[side] for side in state.rounds])
    yield Fact("Caliente card", state.caliente.name)
    yield Fact("Caliente cards used", [parts.caliente[card].name for card in state.caliente_used])
    yield Fact("Tricks played", state.tricks_played)
    yield Fact("Leader", names[state.leader])
    yield Fact("This trick", trick)
    yield Fact("White flame", None if state.white is None else names[state.white])
    yield Fact("Heat token", None if state.heat is None else names[state.heat])
    for seat in range(state.players):
        torch_token = state.torch_tokens[seat]
        yield Fact("flames", state.flames[seat], seat)
        yield Fact("hand", cards(state.hands[seat]), seat)
        yield Fact("strike token", [parts.token_name(token) for token in state.tokens[seat]], seat)
        yield Fact("token on the torch", torch_token and parts.token_name(torch_token), seat)
        for place, card in zip(TORCH_PLACES, cards(state.torches[seat]), strict=False):
            yield Fact(f"torch, {place.lower()}", {DOWN: "face down", GONE: "played"}.get(card, card), seat)
    yield Fact("Spare strike tokens", [parts.token_name(token) for token in state.spare_tokens])
    yield Fact("Played this round", cards(sorted(state.discards)))
    yield Fact("Not dealt, or under a torch", cards(state.stock))
