"""What can be said of playing one card. Weights are roughly in flames."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rulebook.core.reasons import Claim
from rulebook.fuego.model.cards import FLAME, WILDFIRE, Play
from rulebook.fuego.model.state import (
    DOWN,
    FLAME_PLACES,
    GONE,
    TOKEN_PLACE,
    TRICK_SIZE,
    TRICKS,
    State,
    uncovered,
)
from rulebook.fuego.phases.fire_line import haul, lay, winning_slot
from rulebook.fuego.phases.stealing import victim_of
from rulebook.fuego.study.bot import KNOCKOUT, TOKEN, strength
from rulebook.fuego.study.odds import chance_held, threats_to

LINE = ("fire line",)
ANSWER = "equal or outrank it in {suit}"
LIKELY = 0.7
"""From this chance of an answer, being ahead is no longer a point in a card's favour."""


class Laid:
    """The table just after a card is played, as far as everyone can see it."""

    def __init__(self, state: State, play: Play) -> None:
        self.state, self.play, self.slot = state, play, len(state.trick)
        self.seat = seat = state.order[self.slot]
        self.trick, self.face_up = [*state.trick, play], state.face_up[:]
        self.matched = lay(self.trick, self.face_up, self.slot, state.caliente)
        self.best = winning_slot(self.trick, self.face_up, state.caliente)
        self.is_from_torch = play.card in state.torches[seat]
        self.turned_up = uncovered([GONE if card == play.card else card for card in state.torches[seat]])
        self.flames = state.flames[:]
        self.flames[seat] += sum(place in FLAME_PLACES for place in self.turned_up)
        self.to_come = state.order[self.slot + 1 :]
        self.plays_again = seat in self.to_come or state.tricks_played + 1 < TRICKS

    def is_ours(self, seat: int) -> bool:
        return self.state.seating.side_of[seat] == self.state.seating.side_of[self.seat]

    def theft(self, best: int) -> dict[str, Any]:
        """Who would steal how many flames from whom, if the trick ended now."""
        state, thief = self.state, self.state.order[best]
        victim = victim_of(state, thief)[0]
        owed = sum(haul(self.trick, self.face_up, best, state.caliente, state.parts))
        return {"thief": thief, "victim": victim, "n": min(owed, self.flames[victim])}

    def name(self, play: Play) -> str:
        return self.state.parts.card_names[play.card]


def card_claims(state: State, play: Play, is_mover: bool) -> list[Claim]:
    laid = Laid(state, play)
    trick = _result(laid) if laid.slot == TRICK_SIZE - 1 else _standing(laid, is_mover)
    return [
        *trick,
        *_match(laid),
        *_added_flames(laid),
        *_spent(laid),
        *_torch(laid),
        *(_hand(laid) if is_mover else ()),
    ]


def _result(laid: Laid) -> Iterator[Claim]:
    """The fourth card settles the trick."""
    if laid.best is None:
        words = "It leaves all four cards face down, so nobody steals anything."
        yield Claim("trick", words, {"thief": None, "n": 0}, 0.05, LINE, "fuego.win.nobody")
        return
    facts = laid.theft(laid.best)
    thief, victim, taken = facts["thief"], facts["victim"], facts["n"]
    sign, parts = 1 if laid.is_ours(thief) else -1, (*LINE, f"seat {victim}")
    opening = "It" if laid.matched is None else "It strikes a match, then"
    wins = "It wins the trick" if laid.best == laid.slot else opening + " leaves {thief:seat} to win the trick"
    steals = "steals" if laid.best == laid.slot else "steal"
    if taken == laid.flames[victim]:
        words = f"{wins} and {steals} {{victim:'s}} last {'flame' if taken == 1 else '{n:flame}'}, "
        words += f"which {'wins' if sign > 0 else 'loses'} {{who}} the round."
        yield Claim("trick", words, facts | {"out": True}, sign * KNOCKOUT, parts, "fuego.round.out", sign < 0)
        return
    if taken:
        words = f"{wins} and {steals} {{n:flame}} from {{victim:seat}}."
        yield Claim("trick", words, facts, sign * (taken + 0.1), parts, "fuego.flames.card")
    else:
        yield Claim("trick", f"{wins}, for no flames.", facts, 0.1 if sign > 0 else 0, LINE, "fuego.flames.card")
    if laid.state.tricks_played + 1 == TRICKS:
        ours = sum(flames for seat, flames in enumerate(laid.flames) if laid.is_ours(seat)) + sign * taken
        if lead := 2 * ours - sum(laid.flames):
            words = f"It {'wins' if lead > 0 else 'loses'} the round for {{who}}, by {{ours:flame}} to {{theirs}}."
            weight = KNOCKOUT if lead > 0 else -KNOCKOUT
            yield Claim(
                "round", words, {"ours": ours, "theirs": ours - lead}, weight, ("score",), "fuego.round.most", lead < 0
            )


def _standing(laid: Laid, is_mover: bool) -> Iterator[Claim]:
    """Who is ahead with cards still to come. Only the mover is given odds, as they rest on its hand."""
    if laid.best is None:
        words = "It clears the fire line, so {next:play|plays} a new lead."
        yield Claim("ahead", words, {"thief": None, "next": laid.to_come[0]}, 0, LINE, "fuego.match.new-lead")
        return
    facts: dict[str, Any] = laid.theft(laid.best) | {"card": laid.name(laid.trick[laid.best])}
    worth = facts["n"] + 0.3
    if laid.best == laid.slot:
        ahead = "It puts {who} ahead in the trick" if laid.state.face_up else "It leads the trick"
    else:
        ahead = "It leaves {thief:'s} {card} ahead"
    ahead += " with {n:flame} at stake" if facts["n"] else " with no flames at stake yet"
    if not laid.is_ours(facts["thief"]):
        can_reply = any(map(laid.is_ours, laid.to_come))
        yield Claim("ahead", f"{ahead}.", facts, -worth / (3 if can_reply else 1), LINE, "fuego.win.highest")
    elif not is_mover:
        yield Claim("ahead", f"{ahead}.", facts, worth / 2, LINE, "fuego.win.highest")
    else:
        yield from _safety(laid, laid.best, ahead, facts)


def _safety(laid: Laid, slot: int, ahead: str, facts: dict[str, Any]) -> Iterator[Claim]:
    """How likely the opponents still to play are to have an answer to our side's best card."""
    state, best = laid.state, laid.trick[slot]
    threats = {seat: threats_to(state, seat, best) for seat in laid.to_come if not laid.is_ours(seat)}
    risk, suit = chance_held(state, threats), state.parts.suit_names[best.suit or WILDFIRE]
    facts = facts | {"risk": risk, "rival": min(threats), "suit": suit}
    holds = "{rival:hold|holds}" if len(threats) == 1 else "an opponent holds"
    danger = f"{'{risk:odds} ' * (risk < 1)}{holds} a card that can {ANSWER}"
    if risk >= LIKELY:
        opening = "It is not safe" if slot == laid.slot else "It leaves {thief:'s} {card} exposed"
        yield Claim("ahead", f"{opening}, as {danger}.", facts, -0.3 * float(risk), LINE, "fuego.win.highest")
    else:
        safety = f"though {danger}" if risk else f"and no opponent still to play holds a card that can {ANSWER}"
        weight = (facts["n"] + 0.5) * float(1 - risk)
        yield Claim("ahead", f"{ahead}, {safety}.", facts, weight, LINE, "fuego.win.highest")
    if risk and slot == laid.slot:  # high cards show few flames, so a card that only they answer is cheap to lose with
        most = max(state.parts.flames[card] for cards in threats.values() for card in cards)
        if most > 1:
            words = "It could lose to a card that shows as many as {most:flame}."
        else:
            shows = "at most one flame" if most else "no flames"
            words = f"Any card that an opponent could use to {ANSWER} shows {shows}, which limits their haul."
        yield Claim("ahead", words, {"most": most, "suit": suit}, 0.15 * (1.5 - most), LINE, "fuego.flames.card")


def _match(laid: Laid) -> Iterator[Claim]:
    if laid.matched is None:
        return
    state, owner = laid.state, laid.state.order[laid.matched]
    was_ahead = laid.matched == winning_slot(state.trick, state.face_up, state.caliente)
    facts: dict[str, Any] = {
        "owner": owner,
        "card": laid.name(laid.trick[laid.matched]),
        "token": bool(state.spare_tokens),
    }
    words = "It strikes a match that turns {owner:'s} {card} face down"
    if was_ahead and laid.is_ours(owner):
        yield Claim("match", f"{words}, though that card was ahead.", facts, -0.6, LINE, "fuego.match.strike")
    else:
        words += " while it is ahead" * was_ahead + (", and earns a strike token." if facts["token"] else ".")
        yield Claim("match", words, facts, TOKEN * facts["token"] + 0.8 * was_ahead, LINE, "fuego.match.strike")


def _added_flames(laid: Laid) -> Iterator[Claim]:
    added = laid.play.is_wild * laid.state.caliente.wildfire_flames + (laid.play.half == FLAME)
    if not added or laid.best is None or laid.matched is not None:
        return
    ahead, rule = laid.state.order[laid.best], "fuego.flames." + ("wildfire" if laid.play.is_wild else "token")
    if laid.to_come:
        words = "It adds {n:flame} to the haul while it stays face up, whoever wins the trick."
        weight = -0.5 if not laid.is_ours(ahead) else 0.0
    elif (theft := laid.theft(laid.best))["n"] == laid.flames[theft["victim"]]:
        return  # the victim may have fewer than the haul
    else:
        words, weight = "It adds {n:flame} to {thief:'s} haul.", 0.5 if laid.is_ours(ahead) else -0.5
    yield Claim("added", words, {"n": added, "thief": ahead}, weight * added, LINE, rule)


def _spent(laid: Laid) -> Iterator[Claim]:
    if not laid.plays_again:
        return
    play, own = laid.play, (f"seat {laid.seat}",)
    if play.half:
        yield Claim("token", "It uses up {who:'s} strike token.", {}, -TOKEN, own, "fuego.token.use")
    if play.is_wild:
        words = "It uses up a Wildfire, which could count as any suit later."
        yield Claim("wildfire", words, {}, -0.3, own, "fuego.wildfire.follow")
    elif _strength(laid.state, play.card) >= 7 and laid.matched is None:
        spends, facts = "It spends a strong card, the {card}", {"card": laid.name(play)}
        if laid.best != laid.slot:
            yield Claim("card", f"{spends}, without getting ahead in the trick.", facts, -0.4, own)
        elif not laid.theft(laid.slot)["n"]:
            yield Claim("card", f"{spends}, on a trick with no flames at stake.", facts, -0.25, own)


def _torch(laid: Laid) -> Iterator[Claim]:
    torch = laid.state.torches[laid.seat]
    if not laid.is_from_torch or DOWN not in torch:
        return
    flames = laid.flames[laid.seat] - laid.state.flames[laid.seat]
    facts = {"cards": len(laid.turned_up), "n": flames}
    if flames:
        words = "It uncovers more of {who:'s} torch, which gains {who} {n:flame}."
    elif TOKEN_PLACE in laid.turned_up and laid.state.torch_tokens[laid.seat]:
        words = "It uncovers the strike token on {who:'s} torch."
    else:
        words = "It takes a card off {who:'s} torch, one step nearer to the flames that lie on it."
    yield Claim("torch", words, facts, 0.5 + flames, ("torch",), "fuego.torch.tokens")


def _hand(laid: Laid) -> Iterator[Claim]:
    """What only the mover knows."""
    state, play, own = laid.state, laid.play, (f"seat {laid.seat}",)
    rest = [card for card in state.playable(laid.seat) if card != play.card]
    if play.is_wild or not rest or not laid.plays_again:
        return
    rank = _strength(state, play.card)
    if rank <= 4 and not play.half and any(_strength(state, card) >= rank + 3 for card in rest):
        words = "It spends only a weak card, the {card}" + ("." if laid.matched is None else ", and strikes a match.")
        yield Claim("card", words, {"card": laid.name(play)}, 0.2, own)
    stays_void = DOWN not in state.torches[laid.seat] and all(card[0] != play.card[0] for card in rest)
    if stays_void and state.caliente.follow_suit and len(rest) > 1:
        words = "It is {who:'s} last {suit} card, so {who} may play anything when {suit} is led."
        yield Claim("void", words, {"suit": state.parts.suit_names[play.card[0]]}, 0.15, own, "fuego.trick.off-suit")


def _strength(state: State, card: str) -> int:
    return strength(int(card[1]), state.caliente.low_wins)
