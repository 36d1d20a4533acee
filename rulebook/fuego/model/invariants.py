"""What is true of every Fuego position."""

from __future__ import annotations

from collections import Counter

from rulebook.core.errors import require
from rulebook.fuego.model.cards import DECK
from rulebook.fuego.model.events import SEATS
from rulebook.fuego.model.positions import BEFORE_THE_DEAL
from rulebook.fuego.model.secrets import all_cards
from rulebook.fuego.model.state import (
    COVERED_BY,
    DOWN,
    FLAME_PLACES,
    FLAMES_EACH,
    GONE,
    ROUNDS_TO_WIN,
    TOKEN_PLACE,
    TRICK_SIZE,
    TRICKS,
    State,
    uncovered,
)
from rulebook.fuego.phases.round_end import round_result
from rulebook.fuego.phases.stealing import trick_result, white_is_optional


def check(state: State) -> None:
    _check_step(state)
    whole = sorted(all_cards(state)) == list(DECK) and len(state.discards) % TRICK_SIZE == 0
    require(whole, "fuego.setup.deck", f"The cards must be the deck's {len(DECK)}, discarded in whole tricks.")
    if state.phase == "set-up":
        _check_set_up(state)
    if state.step not in {*BEFORE_THE_DEAL, "deal"}:
        _check_hands(state)
    _check_torches(state)
    _check_tokens(state)
    _check_flames(state)
    _check_progress(state)


def _check_step(state: State) -> None:
    step, full = state.step, len(state.trick) == TRICK_SIZE
    require(step != "play" or not full, "fuego.trick.turn", "The trick has its four cards, so no more can be played.")
    require(step != "judge" or full, "fuego.win.highest", "A trick is judged once it has its four cards.")
    require(step != "give-white" or state.rounds, "fuego.round.next", "No round has been won yet.")
    if step == "steal":
        thief, flames = trick_result(state, []) if full else (None, 0)
        require(thief is not None, "fuego.steal.white", "Stealing needs a full trick that somebody has won.")
        optional = thief is not None and white_is_optional(state, thief, flames)
        require(optional, "fuego.steal.white", "This trick leaves no choice about the white flame.")


def _check_set_up(state: State) -> None:
    untouched = not (state.trick or state.discards or any(state.voids) or GONE in sum(state.torches, []))  # noqa: RUF017
    require(untouched, "fuego.setup.deal", "No card is played during set-up.")
    dealt, sizes = sum(map(len, state.hands)), state.seating.hand_sizes
    in_order = all(
        len(hand) == max(0, min(sizes[seat], dealt - sum(sizes[:seat]))) for seat, hand in enumerate(state.hands)
    )
    unlit = [torch[0] == DOWN for torch in state.torches if torch]
    bare = () in state.tokens or any(state.torch_tokens[seat] is None for seat in state.seating.torch_seats)
    fits = {
        "deal": dealt < sum(sizes) and all(unlit),
        "light-torches": any(unlit),
        "give-heat": state.players == 3 and state.heat is None and not any(unlit),
    }.get(state.step, dealt == 0 and all(unlit) and bare)
    require(in_order and fits, "fuego.setup.deal", f"The table does not fit the set-up step '{state.step}'.")
    if state.step in BEFORE_THE_DEAL:
        due = state.tokens.count(()) + sum(not state.torch_tokens[seat] for seat in state.seating.torch_seats)
        require(len(state.spare_tokens) >= due, "fuego.setup.tokens", "Too few strike tokens are left to deal.")


def _check_hands(state: State) -> None:
    for seat, hand in enumerate(state.hands):
        held = len(hand) + sum(card != GONE for card in state.torches[seat])
        due = (TRICKS - state.tricks_played) * state.order.count(seat) - state.order[: len(state.trick)].count(seat)
        message = f"{SEATS[seat]} has {held} cards to play, but would have {due} at this point of the round."
        require(held == due, "fuego.round.tricks", message)
        for card in hand:
            message = f"{SEATS[seat]} did not follow that suit, so cannot hold {state.parts.card_names[card]}."
            require(card[0] not in state.voids[seat], "fuego.trick.follow", message)


def _check_torches(state: State) -> None:
    for seat, torch in enumerate(state.torches):
        for place, card in enumerate(torch):
            clear = all(torch[cover] == GONE for cover in COVERED_BY[place])
            require(card == DOWN or clear, "fuego.torch.turn-up", "A covered torch card must be face down.")
        if state.phase != "set-up":
            turning = state.step == "turn-up" and seat == state.last_player
            require(bool(uncovered(torch)) == turning, "fuego.torch.turn-up", "Uncovered torch cards turn up.")
        covered = bool(torch) and torch[TOKEN_PLACE] == DOWN
        require(covered or not state.torch_tokens[seat], "fuego.torch.tokens", "That token has left its torch.")


def _check_tokens(state: State) -> None:
    places = (*state.tokens, state.torch_tokens, state.spare_tokens)
    extra = Counter(token for held in places for token in held if token) - Counter(state.parts.tokens)
    require(not extra, "fuego.token.set", f"The set has too few of the strike token {', '.join(extra)}.")
    gaining = state.step in ("turn-up", "draw-token", "keep-token")
    require(state.trick or not gaining, "fuego.trick.turn", f"'{state.step}' comes after playing a card.")
    for seat, held in enumerate(state.tokens):
        choosing = gaining and seat == state.last_player
        require(len(held) <= 1 or choosing, "fuego.token.limit", "A player holds one strike token at most.")
    if state.step == "keep-token":
        require(len(state.tokens[state.last_player]) > 1, "fuego.token.limit", "There is no token to give up.")
    owed = state.step == "draw-token" or (state.step == "turn-up" and state.match_prize)
    require(owed == state.match_prize, "fuego.match.token", "A match's token is drawn straight after it.")
    require(state.spare_tokens or not owed, "fuego.match.token", "No strike token is left to draw.")


def _check_flames(state: State) -> None:
    gained = sum(torch[place] != DOWN for torch in state.torches if torch for place in FLAME_PLACES)
    total = FLAMES_EACH * state.players + gained
    message = f"Flames only change hands: the players hold {total} in all, not {sum(state.flames)}."
    require(sum(state.flames) == total, "fuego.setup.flames", message)
    holds = state.white is None or state.flames[state.white] > 0
    require(holds, "fuego.steal.white", "The white flame is one of its holder's flames.")


def _check_progress(state: State) -> None:
    wins = [state.rounds.count(side) for side in (0, 1)]
    decided = bool(state.rounds) and wins[state.rounds[-1]] == ROUNDS_TO_WIN
    fits = decided if state.step == "over" else max(wins) < ROUNDS_TO_WIN
    require(fits, "fuego.game.best-of-three", f"The game ends when a side has won {ROUNDS_TO_WIN} rounds.")
    if state.step in ("end-round", "give-white", "over"):
        ended = not state.trick and state.flames.count(0) == 1 if 0 in state.flames else state.tricks_played == TRICKS
        won = ended and (state.step == "end-round" or round_result(state)[0] == state.rounds[-1])
        require(won, "fuego.round.most", "The table does not show the last round's winners winning it.")
        return
    require(0 not in state.flames, "fuego.round.out", "A player with no flames has already lost the round.")
    require(state.tricks_played < TRICKS, "fuego.round.tricks", f"A round has {TRICKS} tricks at most.")
