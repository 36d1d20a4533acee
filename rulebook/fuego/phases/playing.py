"""Playing a card, and what it sets off: a match, a torch card turning up, a strike token gained."""

from __future__ import annotations

from rulebook.core.events import Log
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Chance, Decision, Verb
from rulebook.fuego.model.cards import PLAYS
from rulebook.fuego.model.events import Event
from rulebook.fuego.model.state import FLAME_PLACES, GONE, TOKEN_PLACE, TRICK_SIZE, State, uncovered
from rulebook.fuego.phases.fire_line import lay, tell_match, tell_play
from rulebook.fuego.phases.legality import card_moves, card_objection


def play_card(state: State, seat: int, move: Move, log: Log) -> None:
    play, slot, lead, torch = PLAYS[move.args[0]], len(state.trick), state.lead_suit, state.torches[seat]
    if play.card in torch:
        torch[torch.index(play.card)] = GONE
    else:
        state.hands[seat].remove(play.card)
    if play.half:
        state.tokens[seat] = ()
    if lead and play.suit != lead and state.caliente.follow_suit and lead not in state.voids[seat]:
        state.voids[seat] += lead
    state.trick.append(play)
    tell_play(play, seat, lead, slot, state.parts, log)
    if (matched := lay(state.trick, state.face_up, slot, state.caliente)) is not None:
        log.append(tell_match(seat, play.value, matched, slot))
        state.match_prize = bool(state.spare_tokens)
        if not state.match_prize:
            log.append(Event("fuego.match.token", "No strike token is left for {who} to gain.", seat))
    state.step = _next_step(state, seat)


def turn_up(state: State, card: str, log: Log) -> None:
    seat = state.last_player
    torch = state.torches[seat]
    place = uncovered(torch)[0]
    state.stock.remove(card)
    torch[place] = card
    log.append(Event("fuego.torch.turn-up", "{who}'s torch turns up {card}.", seat, card=state.parts.card_names[card]))
    if place in FLAME_PLACES:
        state.flames[seat] += 1
        log.append(Event("fuego.torch.tokens", "{who} gains the flame that lay on it.", seat))
    if place == TOKEN_PLACE and (token := state.torch_tokens[seat]):
        state.torch_tokens[seat] = None
        state.tokens[seat] += (token,)
        words = "{who} gains the strike token that lay on it: {token}."
        log.append(Event("fuego.torch.tokens", words, seat, token=state.parts.token_name(token)))
    state.step = _next_step(state, seat)


def draw_token(state: State, token: str, log: Log) -> None:
    seat = state.last_player
    state.spare_tokens.remove(token)
    state.tokens[seat] += (token,)
    state.match_prize = False
    words = "For the match, {who} gains a strike token: {token}."
    log.append(Event("fuego.match.token", words, seat, token=state.parts.token_name(token)))
    state.step = _next_step(state, seat)


def keep_token(state: State, seat: int, move: Move, log: Log) -> None:
    state.tokens[seat] = move.args
    words = "{who} may hold only one strike token, and keeps {token}."
    log.append(Event("fuego.token.limit", words, seat, token=state.parts.token_name(move.args[0])))
    state.step = _next_step(state, seat)


def _next_step(state: State, seat: int) -> str:
    """Whatever the card just played still owes, then the next card or the end of the trick."""
    if state.torches[seat] and uncovered(state.torches[seat]):
        return "turn-up"
    if state.match_prize:
        return "draw-token"
    if len(state.tokens[seat]) > 1:
        return "keep-token"
    return "play" if len(state.trick) < TRICK_SIZE else "judge"


STEPS = (
    Decision[State](
        name="play", title="Play a card", rule="fuego.trick.turn",
        seat=lambda state: state.order[len(state.trick)],
        candidates=card_moves, candidates_are_legal=True,
        verbs=(Verb("play", "play", play_card, card_objection),),
        then=("play", "turn-up", "draw-token", "judge"),
    ),
    Chance[State](
        name="turn-up", title="Turn up an uncovered torch card", rule="fuego.torch.turn-up",
        verb="turn", argument="card", pile=lambda state: state.stock, effect=turn_up,
        then=("play", "turn-up", "draw-token", "keep-token", "judge"),
    ),
    Chance[State](
        name="draw-token", title="Draw a strike token for the match", rule="fuego.match.token",
        verb="token", argument="token", pile=lambda state: state.spare_tokens, effect=draw_token,
        then=("play", "keep-token", "judge"),
    ),
    Decision[State](
        name="keep-token", title="Choose the one strike token to keep", rule="fuego.token.limit",
        seat=lambda state: state.last_player,
        candidates=lambda state, seat: moves_with("keep", sorted(state.tokens[seat])),
        verbs=(Verb("keep", "token", keep_token),),
        then=("play", "judge"),
    ),
)  # fmt: skip
