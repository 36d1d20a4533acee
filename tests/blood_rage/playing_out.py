"""Answers that the engine gives by playing on, against which claims are checked. Nothing here reads study/."""

from rulebook.blood_rage.engine import MACHINE
from rulebook.blood_rage.model.figures import strength_in, strength_there
from rulebook.core.moves import Move

DECLINE = Move("decline")


def step(state, move=None):
    """One step, in place: this move, or else the step's default."""
    MACHINE.settle(state)
    moves = MACHINE.moves(state)
    return MACHINE.apply(state, move or (DECLINE if DECLINE in moves else moves[0]), pause=True)


def played(start, move):
    """With the deaths that a monster's arrival brings, and any rescue paid for."""
    state = start.copy()
    step(state, move)
    while move.verb in ("invade", "revive") and state.pending and state.pending[0].kind == "fate":
        step(state, Move("save") if state.step == "fate" else None)
    return state


def strengths(state, province):
    return [strength_in(state, seat, province) for seat in range(state.players)]


def lead(state, seat, province):
    found = strengths(state, province)
    return found.pop(seat) - max(found)


def glory_from(start, seat, phase, until):
    """What a clan would gain if the game jumped to this phase."""
    state = start.copy()
    state.phase, state.pillage, state.pending = phase, None, ()
    for clan in state.clans:
        clan.revealed = ()
    while state.phase != until:
        step(state)
    return state.clans[seat].glory - start.clans[seat].glory


def quest_glory(start, seat, *cards):
    state = start.copy()
    state.clans[seat].quests = tuple(card.id for card in cards)
    return glory_from(state, seat, "quest", "ragnarok")


def ragnarok_glory(state, seat):
    return glory_from(state, seat, "ragnarok", "valhalla")


def final_bonus(start, seat):
    state = start.copy()
    state.age = 3
    state.clans[seat].set_upgrades((), state.parts)
    return glory_from(state, seat, "valhalla", "over")


def through_the_call(start, joining):
    """The clans in `joining` send in their strongest figures, and the others nobody."""
    state = start.copy()
    while state.pillage.stage == "call":
        joins = [move for move in MACHINE.moves(state) if move.verb == "join" and state.to_move in joining]
        seat, province = state.to_move, state.pillage.province
        step(state, max(joins, key=lambda move: strength_there(state, seat, move.args[0], province), default=None))
    return state


def fought(start, cards, adding=(), until="reward"):
    """The battle, once these cards are laid. The clans in `adding` play every late card. None if all play again."""
    state = start.copy()
    for seat, card in cards.items():
        clan = state.clans[seat]
        hand = list(clan.hand + clan.face_down)
        if card in hand:
            hand.remove(card)
        clan.hand, clan.face_down = tuple(hand) if seat in adding else (), (card,) if card else ()
    while state.pillage.stage != until:
        if state.step == "cards" or any(event.facts.get("cards") for event in step(state, answer(state))):
            return None
    return state


def answer(state):
    MACHINE.settle(state)
    moves = MACHINE.moves(state)
    if state.step == "spare":
        return max(moves, key=lambda move: strength_there(state, state.to_move, move.args[0], state.pillage.province))
    return moves[0]


def totals(start):
    """Each fighter's strength, if it were compared now."""
    state = start.copy()
    state.pending, state.pillage.stage, state.pillage.passes = (), "late", state.players
    return {event.seat: event.facts["total"] for event in step(state) if "terms" in event.facts}
