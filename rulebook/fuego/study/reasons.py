"""What can be said for and against each kind of Fuego move."""

from __future__ import annotations

from rulebook.core.events import listed
from rulebook.core.game import View
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim
from rulebook.fuego.model.cards import FLAME, PLAYS, SUITS
from rulebook.fuego.model.events import SEATS
from rulebook.fuego.model.state import SOLO, State
from rulebook.fuego.study.card_reasons import card_claims


def claims(view: View[State], move: Move) -> list[Claim]:
    state, word = view.state, move.args[0]
    if move.verb == "play":
        return card_claims(state, PLAYS[word], view.seat == view.to_move)
    return [{"keep": _keep, "steal": _steal, "white": _give_white, "heat": _give_heat}[move.verb](state, word)]


def _keep(state: State, token: str) -> Claim:
    uses, weight = [], 0.0
    for half in state.parts.halves[token]:
        if half == FLAME:
            uses.append("add a flame to a trick")
        else:
            uses.append(
                f"make a card {state.parts.suit_names[half]}" if half in SUITS else f"add {int(half)} to a card"
            )
        weight += 0.15 if half == FLAME or half in SUITS else 0.1 * int(half)
    facts = {"token": token, "uses": listed(uses, "or")}
    seat = (f"seat {state.last_player}",)
    return Claim("keep", "It keeps a token that can {uses}.", facts, weight, seat, "fuego.token.limit")


def _steal(state: State, kind: str) -> Claim:
    if kind == "white":
        words, weight = "It takes the white flame from {holder:seat}, and whoever holds that wins a tied round.", 0.5
    else:
        words, weight = "It leaves {holder:seat} the white flame, and whoever holds that wins a tied round.", -0.5
    return Claim("white", words, {"holder": state.white}, weight, (f"seat {state.white}",), "fuego.round.tie")


def _give_white(state: State, name: str) -> Claim:
    seat = SEATS.index(name)
    words = "It gives {leader:seat} the white flame and the first lead, before any card of the next round is dealt."
    return Claim("leader", words, {"leader": seat}, 0, (f"seat {seat}",), "fuego.round.next")


def _give_heat(state: State, name: str) -> Claim:
    seat = SEATS.index(name)
    words = "It puts {holder:'s} flames at risk, and lets {last:seat} play last when {solo:lead|leads}."
    facts = {"holder": seat, "last": 3 - seat, "solo": SOLO}
    return Claim("heat", words, facts, 0, (f"seat {seat}",), "fuego.three.solo-steals")
