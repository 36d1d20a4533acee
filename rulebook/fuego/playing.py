"""Playing a card, and what it sets off: a match, a torch card turning up, a strike token gained."""

from __future__ import annotations

from rulebook.fuego.cards import PLAYS
from rulebook.fuego.events import Event, tell_token
from rulebook.fuego.fire_line import lay, tell_match, tell_play
from rulebook.fuego.scoring import finish_trick
from rulebook.fuego.state import FLAME_PLACES, GONE, TOKEN_PLACE, TRICK_SIZE, State, uncovered


def play_card(state: State, notation: str) -> list[Event]:
    play, trick, lead = PLAYS[notation], state.trick, state.lead_suit
    slot = len(trick)
    seat = state.order[slot]
    torch = state.torches[seat]
    if torch and play.card in torch:
        torch[torch.index(play.card)] = GONE
    else:
        state.hands[seat].remove(play.card)
    if play.half:
        state.tokens[seat] = ()
    if lead is None:
        state.lead_suit = play.suit
    elif play.suit != lead and state.caliente.follow_suit and lead not in state.voids[seat]:
        state.voids[seat] += lead
    trick.append(play)
    events = tell_play(play, seat, lead, not slot, state.parts)
    matched = lay(trick, state.face_up, slot, state.caliente)
    if matched is not None:
        if not state.face_up:
            state.lead_suit = None
        events.append(tell_match(seat, play.value, matched, slot))
        state.match_prize = bool(state.spare_tokens)
        if not state.match_prize:
            events.append(Event("fuego.match.token", "No strike token is left for {who} to gain.", seat))
    elif not torch and slot + 1 < TRICK_SIZE:
        state.to_move = state.order[slot + 1]
        return events
    return _carry_on(state, seat, events)


def turn_up(state: State, card: str) -> list[Event]:
    seat = last_player(state)
    torch = state.torches[seat]
    place = uncovered(torch)[0]
    state.stock.remove(card)
    torch[place] = card
    events = [Event("fuego.torch.turn-up", "{who}'s torch turns up {card}.", seat, card=state.parts.card_names[card])]
    if place in FLAME_PLACES:
        state.flames[seat] += 1
        events.append(Event("fuego.torch.tokens", "{who} gains the flame that lay on it.", seat))
    if place == TOKEN_PLACE and (token := state.torch_tokens[seat]):
        state.torch_tokens[seat] = None
        state.tokens[seat] += (token,)
        words = "{who} gains the strike token that lay on it: {token}."
        events.append(tell_token("fuego.torch.tokens", words, seat, token, state.parts))
    return _carry_on(state, seat, events)


def draw_token(state: State, token: str) -> list[Event]:
    seat = last_player(state)
    state.spare_tokens.remove(token)
    state.tokens[seat] += (token,)
    state.match_prize = False
    words = "For the match, {who} gains a strike token: {token}."
    return _carry_on(state, seat, [tell_token("fuego.match.token", words, seat, token, state.parts)])


def keep_token(state: State, token: str) -> list[Event]:
    seat = last_player(state)
    state.tokens[seat] = (token,)
    words = "{who} may hold only one strike token, and keeps {token}."
    return _carry_on(state, seat, [tell_token("fuego.token.limit", words, seat, token, state.parts)])


def last_player(state: State) -> int:
    return state.order[len(state.trick) - 1]


def _carry_on(state: State, seat: int, events: list[Event]) -> list[Event]:
    """Wait for whatever the card just played still owes, or go on to the next."""
    if state.torches[seat] and uncovered(state.torches[seat]):
        state.wait("turn-up")
    elif state.match_prize:
        state.wait("draw-token")
    elif len(state.tokens[seat]) > 1:
        state.wait("keep-token", seat)
    elif len(state.trick) < TRICK_SIZE:
        state.wait("play", state.order[len(state.trick)])
    else:
        events += finish_trick(state)
    return events
